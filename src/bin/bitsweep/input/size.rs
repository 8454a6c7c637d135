//! Reads the sizes that headers give, and holds them to the limit.

use std::io::Read;

use super::text::Text;
use super::words::{number, quoted};
use super::{InputError, Result};
use crate::puzzle::MAX_SIDE;

/// The size that starts a judge's puzzle, or `None` at the end of the input or its closing 0.
pub fn judge_size(text: &mut Text<impl Read>) -> Result<Option<usize>> {
    let Some(word) = text.word(true)? else {
        return Ok(None);
    };
    let line = text.line_number();
    if number(&word) != Some(0) {
        return side(&word, "size", line).map(Some);
    }
    let Some(next) = text.word(true)? else {
        return Ok(None);
    };
    let (next, below) = (quoted(&next), text.line_number());
    let message = format!("a size of 0 ends the input, but {next} follows it on line {below}");
    Err(InputError::new(line, message))
}

/// `word`, which is on `line`, as the length of a side. An error calls it `what`.
pub fn side(word: &str, what: &str, line: u64) -> Result<usize> {
    let message = match number(word) {
        Some(side @ 1..=MAX_SIDE) => return Ok(side),
        Some(1..) => format!("{what} {} is over the limit of {MAX_SIDE}", quoted(word)),
        _ => format!(
            "found {}, expected a {what} from 1 to {MAX_SIDE}",
            quoted(word)
        ),
    };
    Err(InputError::new(line, message))
}
