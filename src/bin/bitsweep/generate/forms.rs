//! Generated puzzles as text, written so that no reader can take one form for another.

use bitsweep::Tile;

use crate::input::{FloodFormat, MazeFormat};
use crate::puzzle::{Board, MAX_COLORS, MAX_SIDE, Maze};

/// The most colours that Simon Tatham's game takes.
pub const TATHAM_COLORS: usize = 10;

/// The spelling of each label where a form has a header, or is one line.
const DIGITS: &[u8; MAX_COLORS] =
    b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+@";
/// The spelling where digits could pass for another form's header.
const LETTERS: &[u8; MAX_COLORS] =
    b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+@=%&$!?*~^_";

/// What stands between two puzzles, and after the last.
pub struct Separators {
    pub between: &'static str,
    pub after: &'static str,
}

/// One board with labels in `0..colors`. A game ID needs the `length` of its shortest flood.
pub fn board(board: &Board, colors: usize, format: FloodFormat, length: Option<usize>) -> String {
    let (width, height) = (board.width, board.height);
    let spelled = |alphabet: &'static [u8; MAX_COLORS]| {
        move |label: &u8| char::from(alphabet[usize::from(*label)]).to_string()
    };
    let spaced = |spell: &dyn Fn(&u8) -> String| rows(&board.cells, width, " ", spell);
    let line = |alphabet| {
        board
            .cells
            .iter()
            .map(spelled(alphabet))
            .collect::<String>()
    };
    let length = length.map(|length| length.to_string()).unwrap_or_default();
    match format {
        FloodFormat::Judge => format!("{width}\n{}", spaced(&u8::to_string)),
        FloodFormat::Line if board.cells.len() <= MAX_SIDE => line(LETTERS) + "\n",
        FloodFormat::Line => line(DIGITS) + "\n",
        FloodFormat::Grid => spaced(&spelled(LETTERS)),
        FloodFormat::Tatham => format!("{width}x{height}:{},{length}\n", line(DIGITS)),
        FloodFormat::Sized => {
            let cells = spaced(&|label| (label + 1).to_string());
            format!("{height} {width} {colors}\n{cells}")
        }
        FloodFormat::Puchert => format!("{height} {width}\n0 0\n{}", spaced(&spelled(LETTERS))),
    }
}

pub fn board_separators(format: FloodFormat, cells: usize) -> Separators {
    let (between, after) = match format {
        FloodFormat::Judge => ("", "0\n"),
        // Short lines that touch would be the rows of one grid.
        FloodFormat::Line if cells <= MAX_SIDE => ("\n", ""),
        FloodFormat::Line | FloodFormat::Tatham => ("", ""),
        FloodFormat::Grid | FloodFormat::Sized | FloodFormat::Puchert => ("\n", ""),
    };
    Separators { between, after }
}

pub fn maze(maze: &Maze, format: MazeFormat) -> String {
    let drawn = |[wall, exit, free]: [&str; 3]| {
        rows(&maze.tiles, maze.width, "", &|tile| match tile {
            Tile::Wall => wall.to_owned(),
            Tile::Exit => exit.to_owned(),
            _ => free.to_owned(),
        })
    };
    match format {
        MazeFormat::Judge => format!("{}\n{}", maze.width, drawn(["1", "0", "0"])),
        MazeFormat::Grid => drawn(["#", "E", "."]),
    }
}

pub fn maze_separators(format: MazeFormat) -> Separators {
    let between = match format {
        MazeFormat::Judge => "",
        MazeFormat::Grid => "\n",
    };
    Separators { between, after: "" }
}

fn rows<T>(cells: &[T], width: usize, gap: &str, spell: &dyn Fn(&T) -> String) -> String {
    let row = |row: &[T]| row.iter().map(spell).collect::<Vec<_>>().join(gap) + "\n";
    cells.chunks(width).map(row).collect()
}
