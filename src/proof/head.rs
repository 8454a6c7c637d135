//! How a puzzle and its moves are spelled in a proof.

use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use crate::game::{Aim, Board, Neighbors, Position};
use crate::grid::{Cell, Direction, Tile};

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
            Some(neighbors) => flood(board.width(), board.start(), neighbors, board.cells()),
            None => graph(board),
        },
        Position::Maze(at) => maze(at.aim(), at.width(), at.tiles()),
    }
}

pub(super) fn flood(
    width: usize,
    start: Cell,
    neighbors: Neighbors,
    cells: &[Option<u8>],
) -> String {
    let (height, Cell { row, column }) = (cells.len() / width, start);
    let neighbors = match neighbors {
        Neighbors::Four => "",
        Neighbors::Eight => "neighbors 8\n",
        Neighbors::Hex => "neighbors hex\n",
    };
    let rows: String = cells.chunks(width).map(labels).collect();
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

pub(super) fn maze(aim: Aim, width: usize, tiles: &[Tile]) -> String {
    let kind = match aim {
        Aim::Escape => "escape",
        Aim::Gather => "gather",
    };
    let mut text = format!("{kind} {width} {}\n", tiles.len() / width);
    for row in tiles.chunks(width) {
        text += "row ";
        text.extend(row.iter().map(|tile| tile.symbol()).chain(['\n']));
    }
    text
}

/// The moves that a fact cites for, in the format's order.
pub(crate) fn cited_moves(position: Position<'_>) -> Vec<u8> {
    match position {
        Position::Board(board) => distinct_labels(board.cells()),
        Position::Maze(_) => Direction::ALL.map(|next| next as u8).to_vec(),
    }
}

pub(super) fn distinct_labels(cells: &[Option<u8>]) -> Vec<u8> {
    let mut labels: Vec<u8> = cells.iter().flatten().copied().collect();
    labels.sort_unstable();
    labels.dedup();
    labels
}

pub(crate) fn spell(position: Position<'_>, next: u8) -> String {
    match position {
        Position::Board(_) => next.to_string(),
        Position::Maze(_) => Direction::ALL[usize::from(next)].to_string(),
    }
}
