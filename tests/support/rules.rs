//! Plays the same moves on the library's puzzle and the reference's, and compares every cell.

use bitsweep::{Bits, BoardError, Direction, Tile};

use super::case::{Case, Word, cell_at, on_word, tile, with_types};
use crate::reference::{Board, FLOOR, Maze, Rules, WALKER, neighbor};

/// Checks each of `moves` and then a quick solution, or that the board is rightly refused.
pub fn check_flood(board: &Board, word: Word, moves: &[u8]) {
    on_word!(word, play_flood)(board, word, moves);
}

/// Checks each of `moves` and then a quick solution, or that the maze is rightly refused.
pub fn check_escape(maze: &Maze, word: Word, moves: &[usize]) {
    on_word!(word, play_escape)(maze, moves);
}

fn play_flood<B: Bits, const COLORS: usize>(board: &Board, word: Word, moves: &[u8]) {
    let bits = match word {
        Word::U64SixColors | Word::U64 | Word::U128SixColors | Word::U128 => board.cells.len(),
        _ => count_regions(board),
    };
    let colors = board.colors_where(|_| true).len();
    let mut flood = match board.pack::<B, COLORS>() {
        Ok(flood) if bits <= B::CAPACITY && colors <= COLORS => flood,
        Err(BoardError::TooLarge { needed, .. }) if needed == bits && bits > B::CAPACITY => return,
        Err(BoardError::TooManyColors { .. }) if colors > COLORS => return,
        other => panic!("{other:?} on {word:?} for {bits} bits and {colors} colours: {board:?}"),
    };
    let (mut flooded, mut current) = (board.start(), board.cells[board.start]);
    for played in 0..=moves.len() {
        let context = || format!("{word:?} after {:?} on {board:?}", &moves[..played]);
        for (index, &is_flooded) in flooded.iter().enumerate() {
            let cell = cell_at(board.width, index);
            let color = if is_flooded {
                current
            } else {
                board.cells[index]
            };
            let found = (flood.is_flooded(cell), flood.color(cell));
            assert_eq!(found, (is_flooded, Some(color)), "{cell}, {}", context());
        }
        let mut frontier: Vec<u8> = flood.frontier_colors().collect();
        frontier.sort_unstable();
        assert_eq!(frontier, board.moves(&flooded), "{}", context());
        assert_eq!(
            flood.is_solved(),
            board.is_solved(&flooded),
            "{}",
            context()
        );
        if let Some(&color) = moves.get(played) {
            flood.play(color);
            (flooded, current) = (board.play(&flooded, color), color);
        }
    }
    let quick = Board::quick(&flood).expect("every flood has a solution");
    assert!(
        board.is_solved_by(&[moves, &quick].concat()),
        "{quick:?} after {moves:?} on {board:?}"
    );
}

fn play_escape<B: Bits, const COLORS: usize>(maze: &Maze, moves: &[usize]) {
    let bits = floor_rectangle(maze);
    let mut escape = match maze.pack::<B, COLORS>() {
        Ok(escape) if bits <= B::CAPACITY => escape,
        Err(BoardError::TooLarge { needed, .. }) if needed == bits && bits > B::CAPACITY => return,
        other => panic!("{other:?} on {} bits for {bits}: {maze:?}", B::CAPACITY),
    };
    let mut walkers = maze.start();
    for played in 0..=moves.len() {
        let context = || {
            format!(
                "{} bits after {:?} on {maze:?}",
                B::CAPACITY,
                &moves[..played]
            )
        };
        for (index, &symbol) in maze.tiles.iter().enumerate() {
            let expected = match symbol {
                _ if walkers.binary_search(&index).is_ok() => Tile::Walker,
                WALKER => Tile::Floor,
                _ => tile(symbol),
            };
            let cell = cell_at(maze.width, index);
            assert_eq!(escape.tile(cell), Some(expected), "{cell}, {}", context());
        }
        let sealed = walkers.iter().find(|&&index| maze.is_sealed(index));
        let sealed = sealed.map(|&index| cell_at(maze.width, index));
        assert_eq!(escape.sealed_walker(), sealed, "{}", context());
        assert_eq!(escape.is_solved(), walkers.is_empty(), "{}", context());
        if let Some(&direction) = moves.get(played) {
            escape.play(Direction::ALL[direction]);
            walkers = maze.play(&walkers, direction);
        }
    }
    match Maze::quick::<B, COLORS>(&escape).map(Maze::unpack_all) {
        Some(quick) => assert!(
            maze.is_solved_by(&[moves, &quick].concat()),
            "{quick:?} after {moves:?} on {maze:?}"
        ),
        None => assert!(
            escape.sealed_walker().is_some(),
            "no quick solution for {maze:?}"
        ),
    }
}

fn count_regions(board: &Board) -> usize {
    let mut seen = vec![false; board.cells.len()];
    let mut regions = 0;
    while let Some(first) = seen.iter().position(|&seen| !seen) {
        let mut pending = vec![first];
        while let Some(cell) = pending.pop() {
            if !seen[cell] && board.cells[cell] == board.cells[first] {
                seen[cell] = true;
                pending.extend(
                    (0..4).filter_map(|way| neighbor(board.width, board.height, cell, way)),
                );
            }
        }
        regions += 1;
    }
    regions
}

/// The area of the smallest rectangle around the floor.
fn floor_rectangle(maze: &Maze) -> usize {
    let span = |coordinate: &dyn Fn(usize) -> usize| {
        let floor =
            (0..maze.tiles.len()).filter(|&cell| matches!(maze.tiles[cell], FLOOR | WALKER));
        let (least, most) = (
            floor.clone().map(coordinate).min(),
            floor.map(coordinate).max(),
        );
        least.zip(most).map_or(0, |(least, most)| most - least + 1)
    };
    span(&|cell| cell / maze.width) * span(&|cell| cell % maze.width)
}
