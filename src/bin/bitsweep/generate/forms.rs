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

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::super::{Boards, Mazes, Random, Recipe, Size};
    use super::*;
    use crate::input::{BoardReader, MazeReader};

    fn sizes(sides: &[usize]) -> impl Iterator<Item = Size> {
        let of_width = move |&width| sides.iter().map(move |&height| Size { width, height });
        sides.iter().flat_map(of_width)
    }

    /// A board without its spelling: for each cell, the first cell of its colour.
    fn shape(board: &Board) -> (usize, Vec<Option<usize>>) {
        let first = |label| board.cells.iter().position(|other| other == label);
        (board.width, board.cells.iter().map(first).collect())
    }

    #[test]
    fn boards_are_detected_and_read_as_they_were_made() {
        let mut random = Random::new(0);
        for size in sizes(&[1, 2, 3, 4, 5, 6, 9, 16, 25, 32]) {
            for &format in FloodFormat::value_variants() {
                for (colors, count) in [1, 2, 3, 10, 64].into_iter().flat_map(|n| [(n, 1), (n, 4)])
                {
                    match format {
                        FloodFormat::Judge | FloodFormat::Line if !size.is_square() => continue,
                        FloodFormat::Tatham if colors > TATHAM_COLORS => continue,
                        _ => {}
                    }
                    let recipe = Boards { size, colors };
                    let made: Vec<_> = (0..count).map(|_| recipe.fresh(&mut random)).collect();
                    let spell = |made| board(made, colors, format, Some(9));
                    let Separators { between, after } = board_separators(format, size.cells());
                    let text = made.iter().map(spell).collect::<Vec<_>>().join(between) + after;

                    let read = BoardReader::new(text.as_bytes(), None).collect();
                    let read: Vec<_> = Result::expect(read, &text);
                    let shapes = read.iter().map(|item| shape(&item.puzzle));
                    assert!(shapes.eq(made.iter().map(shape)), "{text}");
                }
            }
        }
    }

    #[test]
    fn mazes_are_detected_and_read_as_they_were_made() {
        let mut random = Random::new(0);
        for size in sizes(&[3, 4, 10, 11, 32]) {
            let recipe = Mazes {
                size,
                wall_percent: 30,
                exits: 2,
            };
            let made = [(); 3].map(|()| recipe.fresh(&mut random));
            let judge = size.is_square().then_some(MazeFormat::Judge);
            for format in judge.into_iter().chain([MazeFormat::Grid]) {
                let texts = made.each_ref().map(|made| maze(made, format));
                let text = texts.join(maze_separators(format).between);
                let read = MazeReader::new(text.as_bytes(), None).map(|item| item.unwrap().puzzle);
                assert!(read.eq(made.clone()), "{text}");
            }
        }
    }
}
