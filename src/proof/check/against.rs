//! Compares the puzzles that a proof states with the caller's.

use std::collections::BTreeSet;
use std::io::BufRead;
use std::string::String;
use std::{format, iter};

use super::error::{Fault, fail};
use super::stated::{self, Shape, Size, Stated};
use super::{Verdict, VerifyError, check};
use crate::game::{Aim, Board, Game, Maze, Neighbors, Position};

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
            (Some(stated), Some(given)) => match difference(stated, given) {
                Some(cause) => fail!("puzzle {number} is not the one given: {cause}"),
                None => Ok(()),
            },
        }
    };
    check(&mut input, &mut compare, &mut on_proven)
}

/// The first way in which the two differ, if any.
fn difference(stated: &Stated, given: Position) -> Option<String> {
    let (found, expected) = (Outline::of_stated(stated), Outline::of_given(given));
    match (stated, given) {
        (Stated::Board(stated), Position::Board(given)) if found == expected => {
            board_difference(stated, given)
        }
        (Stated::Maze(stated), Position::Maze(given)) if found == expected => {
            maze_difference(stated, given)
        }
        _ => Some(format!(
            "found {}, expected {}",
            found.describe(),
            expected.describe()
        )),
    }
}

/// A puzzle's kind and size. A graph is one row.
#[derive(PartialEq, Eq)]
struct Outline(Kind, Size);

#[derive(PartialEq, Eq)]
enum Kind {
    Grid(Neighbors),
    Graph,
    Maze(Aim),
}

impl Outline {
    fn new(kind: Kind, width: usize, height: usize) -> Self {
        Self(kind, Size { width, height })
    }

    fn of_stated(stated: &Stated) -> Self {
        match stated {
            Stated::Board(board) => match board.shape {
                Shape::Graph(_) => Self::new(Kind::Graph, board.cells.len(), 1),
                Shape::Grid(size, neighbors) => {
                    let neighbors = match neighbors {
                        stated::Neighbors::Four => Neighbors::Four,
                        stated::Neighbors::Eight => Neighbors::Eight,
                        stated::Neighbors::Hex => Neighbors::Hex,
                    };
                    Self(Kind::Grid(neighbors), size)
                }
            },
            Stated::Maze(maze) => match maze.aim {
                stated::Aim::Escape => Self(Kind::Maze(Aim::Escape), maze.size),
                stated::Aim::Gather => Self(Kind::Maze(Aim::Gather), maze.size),
            },
        }
    }

    fn of_given(given: Position) -> Self {
        match given {
            Position::Board(board) => {
                let kind = board.neighbors().map_or(Kind::Graph, Kind::Grid);
                Self::new(kind, board.width(), board.height())
            }
            Position::Maze(maze) => Self::new(Kind::Maze(maze.aim()), maze.width(), maze.height()),
        }
    }

    fn describe(&self) -> String {
        let Size { width, height } = self.1;
        let kind = match self.0 {
            Kind::Graph => return format!("a graph of {width} vertices"),
            Kind::Grid(Neighbors::Four) => "a flood",
            Kind::Grid(Neighbors::Eight) => "an eight-neighbour flood",
            Kind::Grid(Neighbors::Hex) => "a hexagonal flood",
            Kind::Maze(Aim::Escape) => "an escape",
            Kind::Maze(Aim::Gather) => "a gathering",
        };
        format!("{kind} of {width} by {height}")
    }
}

/// The boards have the same outline. Cells are named by their numbers in the proof.
fn board_difference(stated: &stated::Board, given: &Board) -> Option<String> {
    let start = given.start().row * given.width() + given.start().column;
    if stated.start != start {
        let found = stated.start;
        return Some(format!("it starts at cell {found}, expected cell {start}"));
    }
    // The colours are a renaming if each cell's colour is first seen at the same cell on both boards.
    let (mut first_stated, mut first_given) = ([None; 256], [None; 256]);
    for (cell, pair) in iter::zip(&stated.cells, given.cells()).enumerate() {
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
    let Shape::Graph(edges) = &stated.shape else {
        return None;
    };
    let found: BTreeSet<_> = (edges.iter().filter(|(one, other)| one != other))
        .map(|&(one, other)| (one.min(other), one.max(other)))
        .collect();
    let expected = BTreeSet::from_iter(given.edges());
    let edge @ (one, other) = found.symmetric_difference(&expected).next()?;
    Some(if found.contains(edge) {
        format!("found an edge between {one} and {other}, expected none")
    } else {
        format!("found no edge between {one} and {other}, expected one")
    })
}

/// The mazes have the same outline.
fn maze_difference(stated: &stated::Maze, given: &Maze) -> Option<String> {
    let pairs = iter::zip(&stated.tiles, given.tiles());
    (pairs.map(|(&found, expected)| (char::from(found), expected.symbol())))
        .enumerate()
        .find(|(_, (found, expected))| found != expected)
        .map(|(cell, (found, expected))| format!("cell {cell} is {found}, expected {expected}"))
}
