//! The `arbitrary` feature makes a puzzle from any bytes.

use std::collections::HashSet;

use arbitrary::{Arbitrary, Unstructured};
use bitsweep::{Aim, Board, Engine, Escape, Flood, Game, Gather, Limits, Maze, Status, Tile, Wide};

mod reference;

use reference::Random;

fn samples<T: for<'a> Arbitrary<'a>>() -> impl Iterator<Item = T> {
    let mut random = Random::new(1);
    (0..300).map(move |round| {
        let bytes: Vec<u8> = (0..4 * round).map(|_| random.below(256) as u8).collect();
        T::arbitrary(&mut Unstructured::new(&bytes)).unwrap()
    })
}

#[test]
fn arbitrary_floods_range_from_solved_to_as_large_as_fits() {
    let cells = samples::<Flood<u64, 6>>().map(|flood| flood.width() * flood.height());
    assert_eq!(cells.max(), Some(64));
    let lengths = samples::<Flood<Wide<16>, 64>>().map(|flood| flood.quick_solution().count());
    let lengths: Vec<_> = lengths.collect();
    assert!(lengths.contains(&0) && lengths.iter().any(|&length| length > 64));
}

#[test]
fn arbitrary_mazes_are_often_solvable_and_sometimes_not() {
    let mazes: Vec<Escape> = samples()
        .filter(|maze: &Escape| !maze.is_solved())
        .collect();
    let solvable = mazes
        .iter()
        .filter(|maze| maze.sealed_walker().is_none())
        .count();
    assert!(
        (50..mazes.len()).contains(&solvable),
        "{solvable} of {}",
        mazes.len()
    );
}

#[test]
fn a_type_that_fits_no_board_gives_an_error() {
    assert!(Flood::<u64, 0>::arbitrary(&mut Unstructured::new(&[7; 9])).is_err());
}

#[test]
fn arbitrary_gatherings_are_solved_open_or_stranded() {
    let kind = |maze: Gather<u64>| (maze.is_solved(), maze.stranded().is_some());
    let kinds = HashSet::from_iter(samples().map(kind));
    assert_eq!(kinds, [(true, false), (false, false), (false, true)].into());
}

fn statuses<G: Game>(games: impl Iterator<Item = G>) -> HashSet<Status> {
    let mut engine = Engine::new();
    let status = |game| engine.solve(&game, Limits::nodes(1000)).status();
    games.map(status).collect()
}

#[test]
fn arbitrary_boards_have_every_shape_with_holes_or_none() {
    let shape = |board: Board| (board.neighbors(), board.cells().contains(&None));
    // A graph has no holes.
    assert_eq!(samples().map(shape).collect::<HashSet<_>>().len(), 7);
    let small = samples().filter(|board: &Board| board.cells().len() < 50);
    assert!(statuses(small).is_superset(&[Status::Optimal, Status::Unsolvable].into()));
}

#[test]
fn arbitrary_mazes_have_either_aim_with_goals_or_none() {
    let kind = |maze: Maze| (maze.aim(), maze.tiles().contains(&Tile::Goal));
    let (escape, gather) = (Aim::Escape, Aim::Gather);
    let due = [(escape, false), (gather, false), (gather, true)];
    assert_eq!(HashSet::from_iter(samples().map(kind)), due.into());
    let small = samples().filter(|maze: &Maze| maze.tiles().len() < 50);
    assert!(statuses(small).is_superset(&[Status::Optimal, Status::Unsolvable].into()));
}
