//! Generated puzzles as text, written so that no reader can take one form for another.

use bitsweep::text::Format;
use bitsweep::{Aim, Board, Maze, Neighbors, Tile};

/// The most colours that Simon Tatham's game takes.
const TATHAM_COLORS: usize = 10;
/// The longest lines that are read as the rows of one grid when they touch.
const SHORT_LINE: usize = 32;

/// The spelling of each label where a form has a header, or is one line.
const DIGITS: &[u8; Board::MAX_COLORS] =
    b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+@";
/// The spelling where digits could pass for another form's header.
const LETTERS: &[u8; Board::MAX_COLORS] =
    b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+@=%&$!?*~^_";

/// A width and a height.
type Size = (usize, usize);

/// The form for boards on a grid: the one `asked` for, if it can hold them. They are `plain` if
/// they have four neighbours and no holes.
pub fn board_format(
    asked: Option<Format>,
    size: Size,
    colors: usize,
    plain: bool,
) -> Result<Format, String> {
    if asked == Some(Format::Tatham) && colors > TATHAM_COLORS {
        return Err(format!(
            "a game ID has at most {TATHAM_COLORS} colours, not {colors}"
        ));
    }
    let unfit = "is for plain boards; use --format grid for holes or other neighbours";
    format_for(asked, size, (!plain).then_some(unfit))
}

/// The form for mazes. They are `plain` if they have no goals and a walker on every free cell.
pub fn maze_format(asked: Option<Format>, size: Size, plain: bool) -> Result<Format, String> {
    let unfit = "cannot mark goals or walkers; use --format grid";
    format_for(asked, size, (!plain).then_some(unfit))
}

/// If the puzzles are not plain, `unfit` says why only a grid will do.
fn format_for(asked: Option<Format>, size: Size, unfit: Option<&str>) -> Result<Format, String> {
    let (width, height) = size;
    match (asked, unfit) {
        (None, None) if width == height => Ok(Format::Judge),
        (None | Some(Format::Grid), _) => Ok(Format::Grid),
        (Some(format), Some(unfit)) => Err(format!("the form {format} {unfit}")),
        (Some(Format::Judge | Format::Line), _) if width != height => Err(format!(
            "that form holds only squares; use --format grid for size {width}x{height}"
        )),
        (Some(format), _) => Ok(format),
    }
}

/// One board with labels in `0..colors`. A game ID needs the `length` of its shortest flood.
pub fn board(board: &Board, colors: usize, format: Format, length: Option<usize>) -> String {
    let (width, height, cells) = (board.width(), board.height(), board.cells());
    let spelled = |alphabet: &'static [u8; Board::MAX_COLORS]| {
        move |label: u8| char::from(alphabet[usize::from(label)]).to_string()
    };
    let spaced = |spell: &dyn Fn(u8) -> String| {
        rows(cells, width, " ", &|cell| cell.map_or("-".into(), spell))
    };
    let line = |alphabet| -> String {
        let labels = cells.iter().flatten().copied();
        labels.map(spelled(alphabet)).collect()
    };
    let from_one = |label: u8| (label + 1).to_string();
    let length = length.map(|length| length.to_string()).unwrap_or_default();
    match format {
        Format::Judge => format!("{width}\n{}", spaced(&|label| label.to_string())),
        Format::Line if cells.len() <= SHORT_LINE => line(LETTERS) + "\n",
        Format::Line => line(DIGITS) + "\n",
        Format::Tatham => format!("{width}x{height}:{},{length}\n", line(DIGITS)),
        Format::Sized => format!("{height} {width} {colors}\n{}", spaced(&from_one)),
        Format::Puchert => format!("{height} {width}\n0 0\n{}", spaced(&spelled(LETTERS))),
        Format::Graph => {
            let (labels, edges) = (Vec::from_iter(cells.iter().flatten()), board.edges());
            let labels = rows(&labels, 1, "", &|&&label| from_one(label));
            let ends = rows(&edges, 1, "", &|(a, b)| format!("{} {}", a + 1, b + 1));
            format!("{width} {} {colors} 1\n{labels}{ends}", edges.len())
        }
        _ => spaced(&spelled(LETTERS)),
    }
}

/// The line that must open a file of boards like this one, if its form alone would mislead.
pub fn settings(board: &Board, format: Format) -> Option<String> {
    let neighbors = match board.neighbors() {
        Some(Neighbors::Eight) => " neighbors=8",
        Some(Neighbors::Hex) => " neighbors=hex",
        _ => "",
    };
    let has_holes = board.cells().contains(&None);
    let hole = if has_holes { " hole=-" } else { "" };
    // Long rows, or many, could be one board a line.
    let is_large = format == Format::Grid && board.width().max(board.height()) > SHORT_LINE;
    (is_large || has_holes || !neighbors.is_empty() || format == Format::Graph)
        .then(|| format!("# bitsweep format={format}{hole}{neighbors}\n"))
}

/// What stands between two puzzles. Only in the form `line` do their `cells` matter.
pub fn between(format: Format, cells: usize) -> &'static str {
    match format {
        Format::Judge | Format::Tatham => "",
        Format::Line if cells > SHORT_LINE => "",
        _ => "\n",
    }
}

/// What stands after the last board.
pub fn closing(format: Format) -> &'static str {
    if format == Format::Judge { "0\n" } else { "" }
}

pub fn maze(maze: &Maze, format: Format) -> String {
    let is_judge = format == Format::Judge;
    let symbol = |tile: &Tile| match tile {
        Tile::Wall if is_judge => "1",
        _ if is_judge => "0",
        Tile::Wall => "#",
        Tile::Exit => "E",
        Tile::Goal => "G",
        Tile::WalkerOnGoal => "B",
        // With no `S`, every free cell holds a walker.
        Tile::Walker if maze.aim() == Aim::Gather => "S",
        _ => ".",
    };
    let size = is_judge.then(|| format!("{}\n", maze.width()));
    size.unwrap_or_default() + &rows(maze.tiles(), maze.width(), "", &|tile| symbol(tile).into())
}

fn rows<T>(cells: &[T], width: usize, gap: &str, spell: &dyn Fn(&T) -> String) -> String {
    let row = |row: &[T]| row.iter().map(spell).collect::<Vec<_>>().join(gap) + "\n";
    cells.chunks(width).map(row).collect()
}

#[cfg(test)]
mod tests {
    use bitsweep::generate::{Boards, Mazes};
    use bitsweep::text::{self, Options};

    use super::*;

    fn sizes(sides: &[usize]) -> impl Iterator<Item = (usize, usize)> {
        (sides.iter()).flat_map(move |&width| sides.iter().map(move |&height| (width, height)))
    }

    /// A board without its spelling: its colours are numbered as they first appear.
    fn shape(board: &Board) -> impl PartialEq + use<> {
        let mut seen = vec![None];
        let number = |cell: &Option<u8>| {
            seen.extend((!seen.contains(cell)).then_some(*cell));
            seen.iter().position(|other| other == cell)
        };
        let cells: Vec<_> = board.cells().iter().map(number).collect();
        let edges = board.neighbors().is_none().then(|| board.edges());
        (board.width(), board.neighbors(), edges, cells)
    }

    fn assert_read_back(family: &Boards, colors: usize, format: Format) {
        for count in [1, 4] {
            let series = family.clone().colors(colors).series(count as u64).unwrap();
            let made: Vec<_> = series.take(count).collect();
            let texts: Vec<_> =
                (made.iter().map(|made| board(made, colors, format, Some(9)))).collect();
            let all = texts.join(between(format, made[0].cells().len()));
            let text = settings(&made[0], format).unwrap_or_default() + &all + closing(format);

            let read = text::boards(&*text, &Options::new()).map(|found| found.expect(&text));
            let shapes = read.map(|found| shape(&found.puzzle));
            assert!(shapes.eq(made.iter().map(shape)), "{text}");
        }
    }

    #[test]
    fn boards_are_detected_and_read_as_they_were_made() {
        use Format::{Grid, Judge, Line, Puchert, Sized, Tatham};
        let large = [(64, 64), (36, 2), (4, 33), (128, 3)];
        for size in sizes(&[1, 2, 3, 4, 5, 6, 9, 16, 25, 32]).chain(large) {
            for format in [Judge, Line, Grid, Tatham, Sized, Puchert] {
                for colors in [1, 2, 3, 10, 64] {
                    if board_format(Some(format), size, colors, true).is_ok() {
                        assert_read_back(&Boards::new(size.0, size.1), colors, format);
                    }
                }
            }
        }
    }

    #[test]
    fn holes_neighbors_and_graphs_are_read_back_with_no_option() {
        for colors in [1, 3, 64] {
            for (width, height) in sizes(&[1, 2, 5, 36]) {
                for neighbors in [Neighbors::Four, Neighbors::Eight, Neighbors::Hex] {
                    let family = Boards::new(width, height).neighbors(neighbors);
                    assert_read_back(&family, colors, Format::Grid);
                    assert_read_back(&family.holes(60), colors, Format::Grid);
                }
            }
            for (vertices, edges) in [(1, 0), (2, 1), (200, 400)] {
                assert_read_back(&Boards::graph(vertices, edges), colors, Format::Graph);
            }
        }
    }

    #[test]
    fn mazes_are_detected_and_read_as_they_were_made() {
        for size @ (width, height) in sizes(&[3, 4, 10, 11, 32]) {
            let gatherings = Mazes::new(Aim::Gather, width, height);
            for (family, plain) in [
                (Mazes::new(Aim::Escape, width, height).exits(2), true),
                (gatherings.clone(), true),
                (gatherings.clone().goals(1), false),
                (gatherings.goals(1).walkers(1), false),
            ] {
                let made: Vec<_> = family.series(0).unwrap().take(3).collect();
                for format in [Format::Judge, Format::Grid] {
                    if maze_format(Some(format), size, plain).is_ok() {
                        let texts: Vec<_> = made.iter().map(|made| maze(made, format)).collect();
                        let text = texts.join(between(format, 0));
                        let read = text::mazes(&*text, made[0].aim(), &Options::new());
                        let read = read.map(|found| found.expect(&text).puzzle);
                        assert!(read.eq(made.clone()), "{text}");
                    }
                }
            }
        }
    }
}
