//! One strict parser for each form.

mod cells;
mod grid;
mod header;
mod id;
mod json;
mod plain;
mod rows;
mod square;

use alloc::boxed::Box;

pub use cells::Layout;
pub use grid::has_corner;
pub use header::Headed;

use super::{Draft, Format, Input, Line, Result};

pub trait Parser {
    /// The next puzzle, or `None` at the end. After an error, it first finds its place again.
    fn read(&mut self, input: &mut Input) -> Result<Option<Draft>>;
}

/// With `titled`, the first puzzle had a title, so that later grids may have too.
pub fn parser(format: Format, titled: bool) -> Box<dyn Parser> {
    let mut grids = grid::Grids::default();
    grids.titled = titled;
    match format {
        Format::Grid | Format::Table => Box::new(grids),
        Format::Line => Box::new(square::Squares::default()),
        Format::Tatham => Box::new(id::Tatham),
        Format::ColorFill => Box::new(id::ColorFill),
        Format::Json => Box::new(json::Json::default()),
        _ => Box::new(Headed::new(format, Layout::Rows)),
    }
}

/// The form of a line that can be in no other.
pub fn shown_by(line: &Line) -> Option<Format> {
    if line.text.contains(id::COLORFILL) {
        return Some(Format::ColorFill);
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
