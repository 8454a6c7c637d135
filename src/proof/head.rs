//! How a puzzle and its moves are spelled in a proof.

use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use crate::game::{Aim, Board, Game, Maze, Neighbors, Position};
use crate::grid::{Cell, Direction};

/// The most cells of a flood in version 1.
const MOST_CELLS_IN_VERSION_1: usize = 1024;

/// The first version of the format that can express the puzzle.
pub(super) fn version(position: Position<'_>) -> u32 {
    let is_plain = match position {
        Position::Board(board) => {
            board.neighbors() == Some(Neighbors::Four)
                && board.cells().len() <= MOST_CELLS_IN_VERSION_1
                && !board.cells().contains(&None)
        }
        Position::Maze(maze) => maze.aim() == Aim::Escape,
    };
    if is_plain { 1 } else { 2 }
}

/// The lines that open the puzzle's section.
pub(crate) fn describe(position: Position<'_>) -> String {
    match position {
        Position::Board(board) => match board.neighbors() {
            Some(neighbors) => grid(board, neighbors),
            None => graph(board),
        },
        Position::Maze(at) => maze(at),
    }
}

fn grid(board: &Board, neighbors: Neighbors) -> String {
    let (width, height, Cell { row, column }) = (board.width(), board.height(), board.start());
    let neighbors = match neighbors {
        Neighbors::Four => "",
        Neighbors::Eight => "neighbors 8\n",
        Neighbors::Hex => "neighbors hex\n",
    };
    let rows: String = board.cells().chunks(width).map(labels).collect();
    format!("flood {width} {height} {row} {column}\n{neighbors}{rows}")
}

fn graph(board: &Board) -> String {
    let (vertices, edges, start) = (board.width(), board.edges(), board.start().column);
    let mut text = format!("graph {vertices} {} {start}\n", edges.len()) + &labels(board.cells());
    text.extend((edges.iter()).map(|(one, other)| format!("edge {one} {other}\n")));
    text
}

fn labels(cells: &[Option<u8>]) -> String {
    let label = |cell: &Option<u8>| cell.map_or(" -".into(), |color| format!(" {color}"));
    format!("row{}\n", cells.iter().map(label).collect::<String>())
}

fn maze(maze: &Maze) -> String {
    let kind = match maze.aim() {
        Aim::Escape => "escape",
        Aim::Gather => "gather",
    };
    let mut text = format!("{kind} {} {}\n", maze.width(), maze.height());
    for row in maze.tiles().chunks(maze.width()) {
        text += "row ";
        text.extend(row.iter().map(|tile| tile.symbol()).chain(['\n']));
    }
    text
}

/// The moves that a fact cites for, in the format's order.
pub(crate) fn cited_moves(position: Position<'_>) -> Vec<u8> {
    match position {
        // Of the board's colours, moves may have taken some.
        Position::Board(board) => {
            let is_left = |color: &u8| board.cells().contains(&Some(*color));
            board.moves().into_iter().filter(is_left).collect()
        }
        Position::Maze(_) => Direction::ALL.map(|next| next as u8).to_vec(),
    }
}

pub(crate) fn spell(position: Position<'_>, next: u8) -> String {
    match position {
        Position::Board(_) => next.to_string(),
        Position::Maze(_) => Direction::ALL[usize::from(next)].to_string(),
    }
}
