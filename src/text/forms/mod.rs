//! One strict parser for each form.

mod cells;
mod grid;
mod header;
mod id;
mod json;
pub mod plain;
mod rows;
mod square;

use alloc::boxed::Box;

pub use cells::{IS_COMMENT, Layout};
pub use grid::has_corner;
pub use header::Headed;

use super::{Draft, Format, Input, Line, Options, Result};

/// Gives the next puzzle, or `None` at the end. After an error, it first finds its place again.
pub type Parser = Box<dyn FnMut(&mut Input) -> Next>;
type Next = Result<Option<Draft>>;

pub fn parser(format: Format, options: &Options) -> Parser {
    match (format, options.sides) {
        (_, Some(sides)) => stateless(move |input| header::loosely(input, sides)),
        (Format::Grid | Format::Table, _) => with(Default::default(), grid::Grids::read),
        (Format::Line, _) => with(Default::default(), square::Squares::read),
        (Format::Tatham, _) => stateless(id::tatham),
        (Format::ColorFill, _) => stateless(id::colorfill),
        (Format::Json, _) => with(Default::default(), json::Json::read),
        _ => with(Headed::new(format, Layout::Rows), Headed::read),
    }
}

fn with<T: 'static>(mut state: T, read: fn(&mut T, &mut Input) -> Next) -> Parser {
    Box::new(move |input| read(&mut state, input))
}

/// The parser of a form in which `read` takes one puzzle, whatever came before it.
fn stateless(read: impl Fn(&mut Input) -> Result<Draft> + 'static) -> Parser {
    Box::new(move |input| input.skip_remarks().then(|| read(input)).transpose())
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
