//! Compares the puzzles that a proof states with the caller's.

use std::collections::BTreeSet;
use std::io::BufRead;
use std::string::String;
use std::vec::Vec;
use std::{format, iter};

use super::error::{Fault, fail};
use super::stated::{Aim, Board, Maze, Neighbors, Shape, Size, Stated};
use super::{Verdict, VerifyError, check};
use crate::game::{self, Game, Position};

/// Checks a proof as [`verify`](super::verify) does, and that its puzzles are `games`, in order.
///
/// A board's colours may have other numbers in the proof, as long as the same cells share a colour.
/// A game is taken from `games` only when the proof has stated its puzzle, so both can be streams.
///
/// ```
/// use bitsweep::Board;
/// use bitsweep::proof::verify_against;
///
/// let proof = "bitsweep proof 1\nflood 3 1 0 0\nrow 0 1 0\nsolution 1 0\noptimal 2\nend 1\n";
/// assert!(verify_against(proof.as_bytes(), [Board::new(3, 1, b"aba")?], drop).is_ok());
/// assert!(verify_against(proof.as_bytes(), [Board::new(3, 1, b"abc")?], drop).is_err());
/// # Ok::<(), bitsweep::GameError>(())
/// ```
///
/// # Errors
///
/// As for `verify`, and if a puzzle differs from its game or there are more of one than of the other.
pub fn verify_against<G: Game>(
    mut input: impl BufRead,
    games: impl IntoIterator<Item = G>,
    mut on_proven: impl FnMut(Verdict),
) -> Result<u64, VerifyError> {
    let (mut games, mut number) = (games.into_iter(), 0_u64);
    let mut compare = |stated: Option<&Stated>| {
        number += 1;
        let game = games.next();
        match (stated, game.as_ref().map(G::position)) {
            (None, None) => Ok(()),
            (None, Some(_)) => fail!("found the end of the proof, expected puzzle {number}"),
            (Some(_), None) => fail!("found puzzle {number}, expected the end of the proof"),
            (Some(stated), Some(given)) => match difference(stated, &as_stated(given)) {
                Some(cause) => fail!("puzzle {number} is not the one given: {cause}"),
                None => Ok(()),
            },
        }
    };
    check(&mut input, &mut compare, &mut on_proven)
}

/// `game` as a proof would state it.
fn as_stated(game: Position) -> Stated {
    let size = |width, height| Size { width, height };
    match game {
        Position::Board(board) => {
            let grid = |neighbors| Shape::Grid(size(board.width(), board.height()), neighbors);
            Stated::Board(Board {
                cells: board.cells().to_vec(),
                start: board.start().row * board.width() + board.start().column,
                shape: match board.neighbors() {
                    Some(game::Neighbors::Four) => grid(Neighbors::Four),
                    Some(game::Neighbors::Eight) => grid(Neighbors::Eight),
                    Some(game::Neighbors::Hex) => grid(Neighbors::Hex),
                    None => Shape::Graph(board.edges()),
                },
            })
        }
        Position::Maze(maze) => Stated::Maze(Maze {
            aim: match maze.aim() {
                game::Aim::Escape => Aim::Escape,
                game::Aim::Gather => Aim::Gather,
            },
            size: size(maze.width(), maze.height()),
            tiles: Vec::from_iter(maze.tiles().iter().map(|tile| tile.symbol() as u8)),
        }),
    }
}

/// The first way in which the two differ, if any.
fn difference(stated: &Stated, given: &Stated) -> Option<String> {
    let (found, expected) = (outline(stated), outline(given));
    match (stated, given, found == expected) {
        (Stated::Board(stated), Stated::Board(given), true) => board_difference(stated, given),
        (Stated::Maze(stated), Stated::Maze(given), true) => maze_difference(stated, given),
        _ => Some(format!("found {found}, expected {expected}")),
    }
}

/// A puzzle's kind and size, in words that differ wherever those do.
fn outline(puzzle: &Stated) -> String {
    let (kind, Size { width, height }) = match puzzle {
        Stated::Board(board) => match board.shape {
            Shape::Graph(_) => return format!("a graph of {} vertices", board.cells.len()),
            Shape::Grid(size, Neighbors::Four) => ("a flood", size),
            Shape::Grid(size, Neighbors::Eight) => ("an eight-neighbour flood", size),
            Shape::Grid(size, Neighbors::Hex) => ("a hexagonal flood", size),
        },
        Stated::Maze(maze) if maze.aim == Aim::Escape => ("an escape", maze.size),
        Stated::Maze(maze) => ("a gathering", maze.size),
    };
    format!("{kind} of {width} by {height}")
}

/// The boards have the same outline. Cells are named by their numbers in the proof.
fn board_difference(stated: &Board, given: &Board) -> Option<String> {
    let (found, start) = (stated.start, given.start);
    if found != start {
        return Some(format!("it starts at cell {found}, expected cell {start}"));
    }
    // The colours are a renaming if each cell's colour is first seen at the same cell on both boards.
    let (mut first_stated, mut first_given) = ([None; 256], [None; 256]);
    for (cell, pair) in iter::zip(&stated.cells, &given.cells).enumerate() {
        let (found, expected) = match pair {
            (None, None) => continue,
            (None, Some(_)) => return Some(format!("cell {cell} is a hole, expected a colour")),
            (Some(_), None) => return Some(format!("cell {cell} has a colour, expected a hole")),
            (&Some(found), &Some(expected)) => (
                *first_stated[usize::from(found)].get_or_insert(cell),
                *first_given[usize::from(expected)].get_or_insert(cell),
            ),
        };
        if found != expected {
            return Some(if found < expected {
                format!("cells {found} and {cell} have one colour, expected two")
            } else {
                format!("cells {expected} and {cell} have two colours, expected one")
            });
        }
    }
    let (Shape::Graph(edges), Shape::Graph(given)) = (&stated.shape, &given.shape) else {
        return None;
    };
    let found: BTreeSet<_> = (edges.iter().filter(|(one, other)| one != other))
        .map(|&(one, other)| (one.min(other), one.max(other)))
        .collect();
    let expected = BTreeSet::from_iter(given.iter().copied());
    let edge @ (one, other) = found.symmetric_difference(&expected).next()?;
    Some(if found.contains(edge) {
        format!("found an edge between {one} and {other}, expected none")
    } else {
        format!("found no edge between {one} and {other}, expected one")
    })
}

/// The mazes have the same outline.
fn maze_difference(stated: &Maze, given: &Maze) -> Option<String> {
    let cell = iter::zip(&stated.tiles, &given.tiles).position(|(one, other)| one != other)?;
    let [found, expected] = [stated, given].map(|maze| char::from(maze.tiles[cell]));
    Some(format!("cell {cell} is {found}, expected {expected}"))
}
