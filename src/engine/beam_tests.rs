//! The beams against breadth-first search and the games' own moves, and their pace and memory.

use alloc::boxed::Box;
use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use super::flood::beam::{self as floods, Floods};
use super::maze::beam as mazes;
use crate::beam::{Beam, Pace, Search, Time};
use crate::game::{Aim, Board, Game, Maze, Neighbors, RegionGraph, Sealed};
use crate::grid::{Cell, Tile};
use crate::random::Random;

const MAZE_KINDS: [(Aim, Tile); 3] = [
    (Aim::Escape, Tile::Exit),
    (Aim::Gather, Tile::Floor),
    (Aim::Gather, Tile::Goal),
];

fn labels(count: usize, colors: u8, seed: u64) -> Vec<u8> {
    let mut cells = vec![0; count];
    Random::new(seed).fill(colors, &mut cells);
    cells
}

fn board(side: usize, colors: u8, seed: u64) -> Board {
    Board::new(side, side, &labels(side * side, colors, seed)).unwrap()
}

fn flood_beam(board: &Board) -> Search<Floods> {
    floods::new(&RegionGraph::new(board))
}

/// A maze with a wall on about one cell in five, whose first cell is `target`.
fn maze(aim: Aim, side: usize, target: Tile, seed: u64) -> Maze {
    let tile = |label: u8| {
        [
            Tile::Wall,
            Tile::Walker,
            Tile::Walker,
            Tile::Floor,
            Tile::Floor,
        ][usize::from(label)]
    };
    let mut tiles: Vec<Tile> = labels(side * side, 5, seed).into_iter().map(tile).collect();
    tiles[0] = target;
    Maze::new(aim, side, side, &tiles).unwrap()
}

/// A maze with a pillar on every fourth cell and a walker on the rest, whose first cell is `target`.
fn pillared_maze(aim: Aim, side: usize, target: Tile) -> Maze {
    let tile = |cell: usize| match (cell / side % 2, cell % side % 2) {
        _ if cell == 0 => target,
        (1, 1) => Tile::Wall,
        _ => Tile::Walker,
    };
    Maze::new(
        aim,
        side,
        side,
        &(0..side * side).map(tile).collect::<Vec<_>>(),
    )
    .unwrap()
}

fn finish(beam: &mut dyn Beam, width: usize, to_beat: usize) -> Option<Vec<u8>> {
    beam.start(width, to_beat);
    beam.run(u64::MAX);
    assert!(beam.is_finished());
    beam.solution().map(<[u8]>::to_vec)
}

fn after<G: Game>(game: &G, moves: &[u8]) -> G {
    let mut game = game.clone();
    for &next in moves {
        game.play(<G as Sealed<G::Move>>::move_from(next)).unwrap();
    }
    game
}

/// The length of a shortest solution, by breadth-first search over the game's own moves.
fn shortest<G: Game, K: Ord>(game: &G, key: impl Fn(&G) -> K) -> Option<usize> {
    let (mut layer, mut seen) = (vec![game.clone()], BTreeSet::new());
    for depth in 0.. {
        if layer.is_empty() || layer.iter().any(G::is_solved) {
            return (!layer.is_empty()).then_some(depth);
        }
        for parent in core::mem::take(&mut layer) {
            for next in parent.moves() {
                let mut child = parent.clone();
                child.play(next).unwrap();
                if seen.insert(key(&child)) {
                    layer.push(child);
                }
            }
        }
    }
    None
}

fn walkers(maze: &Maze) -> Vec<bool> {
    let is_walker = |tile: &Tile| matches!(tile, Tile::Walker | Tile::WalkerOnGoal);
    maze.tiles().iter().map(is_walker).collect()
}

#[test]
fn a_wide_enough_flood_beam_is_shortest_and_its_bound_is_true() {
    for seed in 0..120 {
        let shape = [Neighbors::Four, Neighbors::Eight, Neighbors::Hex][seed as usize % 3];
        let board =
            board(1 + seed as usize % 5, 1 + (seed / 5 % 5) as u8, seed).with_neighbors(shape);
        let mut beam = flood_beam(&board);
        let moves = finish(&mut beam, 2000, usize::MAX).unwrap();
        assert!(after(&board, &moves).is_solved(), "seed {seed}");
        assert_eq!(
            Some(moves.len()),
            shortest(&board, Board::flooded),
            "seed {seed}"
        );
        assert!(beam.lower_bound() <= moves.len(), "seed {seed}");
    }
}

#[test]
fn a_wide_enough_maze_beam_is_shortest_and_its_bound_is_true() {
    let mut unsolvable = 0;
    for seed in 0..120 {
        let (aim, target) = MAZE_KINDS[seed as usize % 3];
        let maze = maze(aim, 2 + seed as usize / 3 % 3, target, seed);
        let mut beam = mazes::new(&maze);
        let moves = finish(&mut beam, 4000, usize::MAX);
        assert_eq!(
            moves.as_ref().map(Vec::len),
            shortest(&maze, walkers),
            "seed {seed}"
        );
        match moves {
            Some(moves) => {
                assert!(after(&maze, &moves).is_solved(), "seed {seed}");
                assert!(beam.lower_bound() <= moves.len(), "seed {seed}");
            }
            None => unsolvable += 1,
        }
    }
    assert!((1..60).contains(&unsolvable));
}

#[test]
fn the_narrowest_beam_floods_long_dense_and_many_colored_boards() {
    let path: Vec<_> = (1..900_usize)
        .map(|vertex| (vertex.saturating_sub(2), vertex))
        .collect();
    let dense: Vec<_> = (0..200)
        .flat_map(|a| (0..a).step_by(1 + a % 7).map(move |b| (a, b)))
        .collect();
    let chess: Vec<u8> = (0..400)
        .map(|cell| ((cell + cell / 20) % 2 * 255) as u8)
        .collect();
    let parents = labels(3000, 255, 5).into_iter().enumerate().skip(1);
    let tree: Vec<_> = parents
        .map(|(vertex, draw)| (vertex * usize::from(draw) / 255, vertex))
        .collect();
    for board in [
        Board::graph(&labels(3000, 64, 6), &tree).unwrap(),
        Board::graph(&labels(900, 64, 1), &path).unwrap(),
        Board::graph(&labels(200, 64, 2), &dense).unwrap(),
        Board::new(20, 20, &chess).unwrap(),
        Board::new(128, 1, &labels(128, 6, 3)).unwrap(),
        board(40, 64, 4).with_start(Cell::new(20, 20)).unwrap(),
    ] {
        let moves = finish(&mut flood_beam(&board), 1, usize::MAX).unwrap();
        assert!(after(&board, &moves).is_solved());
    }
}

#[test]
fn a_beam_starts_from_the_regions_that_are_flooded() {
    let first = board(10, 5, 1);
    let later = after(&first, &[0, 1, 2, 3, 4, 0]);
    let moves = finish(&mut flood_beam(&later), 8, usize::MAX).unwrap();
    assert!(after(&later, &moves).is_solved());
    assert!(!after(&first, &moves).is_solved());
}

#[test]
fn a_layer_holds_different_positions_at_one_number_of_paid_moves() {
    let board = board(10, 5, 2);
    let mut beam = flood_beam(&board);
    let length = finish(&mut beam, 8, usize::MAX).unwrap().len();
    assert_eq!(beam.trail().layers(), length - 5);
    let mut moves = Vec::new();
    for layer in 0..beam.trail().layers() {
        let mut floods = BTreeSet::new();
        for rank in 0..beam.trail().layer_len(layer) {
            beam.trail().path(layer, rank, &mut moves);
            let position = after(&board, &moves);
            let flooded = position.flooded();
            let left = position
                .cells()
                .iter()
                .zip(&flooded)
                .filter(|(_, is_flooded)| !**is_flooded);
            let colors_left = left.map(|(color, _)| color).collect::<BTreeSet<_>>().len();
            assert_eq!(moves.len(), layer + 5 - colors_left);
            assert!(floods.insert(flooded));
        }
        assert!((1..=8).contains(&floods.len()));
    }
}

#[test]
fn only_a_solution_that_beats_the_length_is_reported() {
    let board = board(5, 4, 3);
    let length = shortest(&board, Board::flooded).unwrap();
    let mut beam = flood_beam(&board);
    assert_eq!(finish(&mut beam, 2000, length), None);
    assert!(beam.was_wide_enough());
    assert_eq!(finish(&mut beam, 2000, length + 1).unwrap().len(), length);
    assert_eq!(finish(&mut beam, 1, usize::MAX).unwrap().len(), length);
}

#[test]
fn pausing_changes_no_solution() {
    let board = board(24, 8, 4);
    let mut mazes = (0..100).map(|seed| maze(Aim::Escape, 10, Tile::Exit, seed));
    let maze = mazes
        .find(|maze| finish(&mut mazes::new(maze), 32, 200).is_some())
        .unwrap();
    let makers: [&dyn Fn() -> Box<dyn Beam>; 2] = [&|| Box::new(flood_beam(&board)), &|| {
        Box::new(mazes::new(&maze))
    }];
    for make in makers {
        let mut paused = make();
        paused.start(32, 200);
        let mut runs = 0;
        while !paused.is_finished() {
            paused.run(1);
            runs += 1;
        }
        assert!(runs > 20 && paused.solution().is_some());
        assert_eq!(paused.solution(), finish(&mut *make(), 32, 200).as_deref());
    }
}

#[test]
fn the_last_beam_ends_near_the_limit_and_within_it() {
    for limit in [5_000, 12_000, 30_000] {
        let (mut beam, mut pace) = (flood_beam(&board(32, 12, 5)), Pace::new(1 << 26));
        let mut spent = 0;
        while let Some(used) = pace.run(
            &mut beam,
            usize::MAX,
            100,
            Some(Time {
                spent,
                left: limit - spent,
                is_spare: false,
                is_last: true,
            }),
        ) {
            spent += used;
            assert!(spent <= limit, "{spent} of {limit}");
        }
        assert!(spent > limit / 2, "{spent} of {limit}");
    }
}

#[test]
fn with_no_limit_the_beams_widen_until_the_memory_is_full() {
    let bytes = 1 << 18;
    let (mut beam, mut pace) = (flood_beam(&board(20, 8, 6)), Pace::new(bytes));
    let mut widths = Vec::new();
    while pace.run(&mut beam, usize::MAX, u64::MAX, None).is_some() {
        widths.push(
            (0..beam.trail().layers())
                .map(|layer| beam.trail().layer_len(layer))
                .max()
                .unwrap(),
        );
    }
    assert_eq!(widths[..3], [1, 16, 64]);
    assert!((65..=beam.widest(bytes)).contains(widths.last().unwrap()));
}

#[test]
fn the_bound_of_two_walkers_is_their_shortest_solution() {
    let mut solvable = 0;
    for seed in 0..90 {
        let (aim, target) = MAZE_KINDS[seed as usize % 3];
        let mut tiles = maze(aim, 6, target, seed).tiles().to_vec();
        let walkers_last_first = tiles.iter_mut().rev().filter(|tile| **tile == Tile::Walker);
        walkers_last_first
            .skip(2)
            .for_each(|tile| *tile = Tile::Floor);
        let maze = Maze::new(aim, 6, 6, &tiles).unwrap();
        if let Some(length) = shortest(&maze, walkers) {
            let mut beam = mazes::new(&maze);
            finish(&mut beam, 1, usize::MAX);
            assert_eq!(beam.lower_bound(), length, "seed {seed}");
            solvable += 1;
        }
    }
    assert!(solvable > 45);
}

#[test]
fn a_narrow_beam_solves_a_maze_that_is_full_of_walkers() {
    for (aim, target) in MAZE_KINDS {
        let maze = pillared_maze(aim, 15, target);
        let mut beam = mazes::new(&maze);
        let moves = finish(&mut beam, 64, usize::MAX).unwrap();
        assert!(after(&maze, &moves).is_solved());
        assert!((20..=moves.len()).contains(&beam.lower_bound()));
    }
}

#[test]
fn the_widest_beam_keeps_within_its_bytes() {
    let bytes = 1 << 20;
    let beams: [Box<dyn Beam>; 3] = [
        Box::new(flood_beam(&board(32, 4, 7))),
        Box::new(flood_beam(&board(24, 30, 8))),
        Box::new(mazes::new(&pillared_maze(Aim::Escape, 15, Tile::Exit))),
    ];
    for mut beam in beams {
        let mut pace = Pace::new(bytes);
        let used = allocation_counter::measure(|| {
            while pace.run(&mut *beam, usize::MAX, u64::MAX, None).is_some() {}
        });
        assert!(
            (bytes as u64 / 8..=bytes as u64).contains(&used.bytes_max),
            "{used:?}"
        );
    }
}

#[test]
fn a_beam_that_fills_the_memory_runs_again_only_in_spare_time() {
    let beams_run = |is_spare: bool| {
        let (mut beam, mut pace) = (flood_beam(&board(20, 8, 6)), Pace::new(1 << 16));
        let time = Some(Time {
            spent: 0,
            left: 1 << 30,
            is_spare,
            is_last: true,
        });
        (0..12)
            .map_while(|_| pace.run(&mut beam, usize::MAX, u64::MAX, time))
            .count()
    };
    assert!(beams_run(false) <= 4);
    assert_eq!(beams_run(true), 12);
}
