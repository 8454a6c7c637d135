//! One strict parser for each form.

pub mod body;
mod cells;
mod grid;
mod header;
mod id;
mod json;
pub mod plain;
mod rows;
mod square;

use alloc::boxed::Box;

pub use cells::Layout;
pub use grid::has_corner;
pub use header::Headed;

use super::{Draft, Error, Format, Input, Line, Result};

/// Reads the next puzzle into a draft, which serves for all in turn. After an error, it first finds its
/// place again.
pub type Parser = Box<dyn FnMut(&mut Input, &mut Draft) -> Next>;
/// Whether there was a puzzle.
type Next = Result<bool>;

pub fn parser(format: Format) -> Parser {
    let (mut grids, mut squares, mut json) = Default::default();
    let mut headed = Headed::new(format, Layout::Rows);
    Box::new(move |input, draft| match (format, input.options.sides) {
        (Format::Grid | Format::Table, _) => grid::Grids::read(&mut grids, input, draft),
        (Format::Line, _) => square::Squares::read(&mut squares, input, draft),
        (Format::Json, _) => json::Json::read(&mut json, input, draft),
        (Format::Tatham | Format::ColorFill, _) | (_, Some(_)) if !input.skip_remarks() => {
            Ok(false)
        }
        (Format::Tatham, _) => id::tatham(input, draft),
        (Format::ColorFill, _) => id::colorfill(input, draft),
        (_, Some(sides)) => body::read(input, sides, draft).map_err(Error::finally),
        _ => headed.read(input, draft),
    })
}

/// The form of a line that can be in no other.
pub fn shown_by(line: &Line) -> Option<Format> {
    if line.text.contains(id::COLORFILL) {
        return Some(Format::ColorFill);
    } else if line.text.starts_with("{\"") {
        return Some(Format::Json);
    }
    id::is_tatham(line, false).then_some(Format::Tatham)
}

/// The form of an input that shows it at once. The cursor is left anywhere.
pub fn shown(input: &mut Input) -> Option<Format> {
    if input.peek(json::is_json) {
        return Some(Format::Json);
    }
    let line = input.line().ok()?.filter(|_| input.options.aim.is_none())?;
    if line.bracketed_rows().is_some() {
        return Some(Format::Grid);
    }
    // `12#4711` is a seed, unless it is one of several rows with `#` among their cells.
    let is_row = |next: Line| next.width == line.width && !id::is_tatham(&next, true);
    shown_by(&line).or_else(|| {
        let is_brief = id::is_tatham(&line, true) && !input.options.is_hole("#");
        (is_brief && !is_row(input.peek_line())).then_some(Format::Tatham)
    })
}
