//! Makes a [`Board`] of a draft or of names, and writes one.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;
use core::str::FromStr;

use super::draft::{Draft, HOLE};
use super::input::Input;
use super::message::error;
use super::options::{NEIGHBORS, SETTINGS};
use super::word::key;
use super::{Error, Options, Result, signs};
use crate::game::Names;
use crate::{Board, Game, Neighbors};

/// A board from rows of names, which follow the rules of a file's: `1` and `01` are one colour.
///
/// # Errors
///
/// If the rows are uneven or past a limit. The error's line is the row, counted from 1.
pub fn board_from_rows<Row: AsRef<[Name]>, Name: AsRef<str>>(
    rows: &[Row],
    options: &Options,
) -> Result<Board> {
    let names = rows
        .iter()
        .map(|row| row.as_ref().iter().map(Name::as_ref).collect());
    let rows: Vec<(u64, Vec<&str>)> = (1..).zip(names).collect();
    build(Draft::from_rows(&rows, options)?, options)
}

pub(super) fn finish(draft: Draft, input: &mut Input) -> Result<Board> {
    if draft.fault.is_none() {
        signs::in_names(&draft, input);
    }
    build(draft, &input.options)
}

fn build(draft: Draft, options: &Options) -> Result<Board> {
    let (line, width, height) = (draft.line, draft.width, draft.height());
    let Draft {
        mut cells, colors, ..
    } = draft;
    if let Some(fault) = draft.fault {
        return Err(fault);
    }
    let names = if colors.iter().any(|color| color.name.len() > 1) {
        Names::Listed(colors.into_iter().map(|color| color.name).collect())
    } else if colors.is_empty() {
        Names::Ascii
    } else {
        for cell in cells.iter_mut().filter(|cell| **cell != HOLE) {
            *cell = colors[usize::from(*cell)].name.as_bytes()[0];
        }
        Names::Ascii
    };
    let board = match (draft.edges, options.hole.is_some()) {
        (Some(_), _) if options.neighbors.is_some() || cells.contains(&HOLE) => {
            return Err(error!(
                line,
                "a graph has edges, so holes and neighbors do not apply"
            ));
        }
        (Some(edges), _) => Board::graph(&cells, &edges),
        (None, false) => Board::new(width, height, &cells),
        (None, true) => {
            let cells: Vec<_> = cells.iter().map(|&c| (c != HOLE).then_some(c)).collect();
            Board::with_holes(width, height, &cells)
        }
    };
    let board = match options.start.or(draft.start) {
        Some(start) => board.and_then(|board| board.with_start(start)),
        None => board,
    };
    let board = board.map_err(|cause| error!(line, "{cause}"))?.named(names);
    Ok(board.with_neighbors(options.neighbors.unwrap_or(Neighbors::Four)))
}

/// One board in any form. A [`Notice`](super::Notice) is an error here, since nobody would see
/// it; [`text::board`](super::board()) gives both.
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
        let names: Vec<_> = self
            .moves()
            .into_iter()
            .map(|color| self.name(color))
            .collect();
        let mut hole = String::from("-");
        while names.iter().any(|name| key(name) == hole) {
            hole.push('-');
        }
        let spell = |cell: &Option<u8>| match cell.map(|color| self.name(color)) {
            Some(name) if name.contains([' ', ',', ';', '|', '"', '\'', '#', '`']) => {
                format!("'{}'", name.replace('\'', "''"))
            }
            Some(name) => name.into_owned(),
            None => hole.clone(),
        };
        let row = |row: &[Option<u8>]| row.iter().map(spell).collect::<Vec<_>>().join(" ");
        let rows: Vec<_> = self.cells().chunks(self.width()).map(row).collect();
        let (rows, start) = (rows.join("\n"), self.start());

        let Some(neighbors) = self.neighbors() else {
            let (edges, colors) = (self.edges(), names.len());
            let (vertices, count, start) = (self.width(), edges.len(), start.column + 1);
            write!(
                f,
                "{SETTINGS}format=graph\n{vertices} {count} {colors} {start}\n{rows}"
            )?;
            return (edges.iter())
                .try_for_each(|(one, other)| write!(f, "\n{} {}", one + 1, other + 1));
        };
        let mut settings = vec!["format=rectangle".to_string()];
        if self.cells().contains(&None) {
            settings.push(format!("hole={hole}"));
        }
        let unusual = NEIGHBORS[1..].iter().filter(|known| known.1 == neighbors);
        settings.extend(unusual.map(|known| format!("neighbors={}", known.0)));
        if self.cells().iter().position(Option::is_some) != Some(self.start_index()) {
            settings.push(format!("start={},{}", start.row, start.column));
        }
        let is_same = |read: Self| {
            let same_name = |(a, b): (&Option<u8>, &Option<u8>)| {
                a.map(|color| read.name(color)) == b.map(|color| self.name(color))
            };
            (read.width(), read.height(), read.start())
                == (self.width(), self.height(), self.start())
                && read.cells().iter().zip(self.cells()).all(same_name)
        };
        if settings.len() > 1 || !rows.parse().is_ok_and(is_same) {
            let (settings, height, width) = (settings.join(" "), self.height(), self.width());
            writeln!(f, "{SETTINGS}{settings}\n{height} {width}")?;
        }
        f.write_str(&rows)
    }
}
