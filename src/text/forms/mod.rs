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

/// Gives the next puzzle, or `None` at the end. After an error, it first finds its place again.
pub type Parser = Box<dyn FnMut(&mut Input) -> Next>;
type Next = Result<Option<Draft>>;

pub fn parser(format: Format) -> Parser {
    let (mut grids, mut squares, mut json) = Default::default();
    let mut headed = Headed::new(format, Layout::Rows);
    Box::new(move |input| match (format, input.options.sides) {
        (Format::Grid | Format::Table, _) => grid::Grids::read(&mut grids, input),
        (Format::Line, _) => square::Squares::read(&mut squares, input),
        (Format::Json, _) => json::Json::read(&mut json, input),
        (Format::Tatham | Format::ColorFill, _) | (_, Some(_)) if !input.skip_remarks() => Ok(None),
        (Format::Tatham, _) => id::tatham(input).map(Some),
        (Format::ColorFill, _) => id::colorfill(input).map(Some),
        (_, Some(sides)) => body::read(input, sides).map(Some).map_err(Error::finally),
        _ => headed.read(input),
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
