//! Makes a [`Board`] of a draft or of names, and writes one.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::draft::{Draft, HOLE};
use super::forms::plain;
use super::line::is_fence;
use super::options::SETTINGS;
use super::{Error, Input, Options, Result, signs};
use crate::game::{Names, Shape};
use crate::{Board, Cell, Game, Neighbors};

/// A board from rows of names, which follow the rules of a file's: `1` and `01` are one colour.
///
/// # Errors
///
/// If the rows are uneven or past a limit. The error's line is the row, counted from 1.
pub fn board_from_rows<Row, Name>(rows: &[Row], options: &Options) -> Result<Board>
where
    Row: AsRef<[Name]>,
    Name: AsRef<str>,
{
    let names = rows.iter().map(|row| Vec::from_iter(row.as_ref()));
    let rows: Vec<_> = (1..).zip(names).collect();
    build(&mut Draft::from_rows(&rows, options)?, options)
}

pub(super) fn finish(draft: &mut Draft, input: &mut Input) -> Result<Board> {
    if !input.options.as_drawn && !draft.colors.is_empty() {
        signs::in_names(draft, input);
    }
    build(draft, &input.options)
}

fn build(draft: &mut Draft, options: &Options) -> Result<Board> {
    let (line, (names, zero)) = (draft.line, number_colors(draft));
    let color = |&cell: &u8| (cell != HOLE).then_some(cell.wrapping_sub(zero));
    let cells: Vec<_> = draft.cells.iter().map(color).collect();
    let neighbors = options.neighbors;
    ensure!(draft.edges.is_none() || neighbors.is_none() && !cells.contains(&None), line =>
        "a graph has edges, so holes and neighbors do not apply");
    let refusal = |cause| error!(line => "{cause}");
    let shape = match &draft.edges {
        Some(edges) => Shape::graph(cells.len(), edges).map_err(refusal)?,
        None => Shape::Grid(neighbors.unwrap_or_default()),
    };
    // Each arm builds its own board, so that the usual one is not moved afterwards.
    let build = || Board::build(draft.width, cells, shape, names);
    match options.start.or(draft.start) {
        Some(start) => build()
            .and_then(|board| board.with_start(start))
            .map_err(refusal),
        None => build().map_err(refusal),
    }
}

/// Gives each cell the colour that its name suggests. Returns the names, and the cell of colour 0.
fn number_colors(draft: &mut Draft) -> (Names, u8) {
    let number = |name: &String| {
        let number: u8 = name.parse().ok()?;
        (number != HOLE && number.to_string() == *name).then_some(number)
    };
    let character = |name: &String| <[u8; 1]>::try_from(name.as_bytes()).ok().map(|[byte]| byte);
    if draft.colors.is_empty() {
        return match plain::all(&draft.cells, u8::is_ascii_digit) {
            true => (Names::Numbers, b'0'),
            false => (Names::Ascii, 0),
        };
    }
    let names = Vec::from_iter(draft.colors.drain(..).map(|color| color.0));
    let all = |color: &dyn Fn(&String) -> Option<u8>| names.iter().map(color).collect();
    let (colors, names): (Vec<u8>, _) = match (all(&number), all(&character)) {
        (Some(numbers), _) => (numbers, Names::Numbers),
        (None, Some(characters)) => (characters, Names::Ascii),
        (None, None) => return (Names::Listed(names.into()), 0),
    };
    for cell in draft.cells.iter_mut().filter(|cell| **cell != HOLE) {
        *cell = colors[usize::from(*cell)];
    }
    (names, 0)
}

/// One board in any form. A [`Notice`](super::Notice) is an error here, since nobody would see
/// it, unless the other reading is unlikely; [`text::board`](super::board()) gives both.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        super::board(text, &Options::new())?.beyond_doubt()
    }
}

/// One row a line, under a line of settings and a header if the rows alone would not do. It
/// parses to the same shape, start and names, unless two names are spellings of one colour.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, hole) = rows(self);
        let (width, height, Cell { row, column }) = (self.width(), self.height(), self.start());
        let neighbors = match self.neighbors() {
            Some(Neighbors::Four) => "",
            Some(Neighbors::Eight) => " neighbors=8",
            Some(Neighbors::Hex) => " neighbors=hex",
            None => {
                let (edges, colors) = (self.edges(), self.moves().len());
                let (count, start) = (edges.len(), column + 1);
                writeln!(f, "{SETTINGS}format=graph")?;
                write!(f, "{width} {count} {colors} {start}\n{rows}")?;
                return (edges.iter()).try_for_each(|(a, b)| write!(f, "\n{} {}", a + 1, b + 1));
            }
        };
        let is_same = |read: Self| read.start() == self.start() && self::rows(&read).0 == rows;
        if self.cells().contains(&None) || !neighbors.is_empty() || !rows.parse().is_ok_and(is_same)
        {
            write!(f, "{SETTINGS}format=rectangle hole={hole}{neighbors}")?;
            writeln!(f, " start={row},{column}\n{height} {width}")?;
        }
        f.write_str(&rows)
    }
}

/// The rows of `board`, and the name that they give a hole.
fn rows(board: &Board) -> (String, String) {
    let mut hole = String::from("-");
    while board.move_named(&hole).is_ok() {
        hole.push('-');
    }
    let spell = |cell: &Option<u8>| match cell.map(|color| board.name(color)) {
        Some(name) if !name.contains([' ', ',', ';', '|', '"', '\'', '#']) && !is_fence(&name) => {
            name.into()
        }
        Some(name) => format!("'{}'", name.replace('\'', "''")),
        None => hole.clone(),
    };
    let row = |row: &[Option<u8>]| Vec::from_iter(row.iter().map(spell)).join(" ");
    let rows = Vec::from_iter(board.cells().chunks(board.width()).map(row));
    (rows.join("\n"), hole)
}
