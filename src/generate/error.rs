//! Why no puzzle was made.

use alloc::format;
use alloc::string::String;
use core::fmt;
use core::ops::RangeInclusive;

/// A family that cannot exist, a length that none of its puzzles has, or a search that was stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GenerateError {
    message: String,
    is_limit: bool,
}

impl GenerateError {
    /// Whether limits or a watcher ended the search, so that a longer one might succeed.
    pub fn is_limit(&self) -> bool {
        self.is_limit
    }

    pub(super) fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            is_limit: false,
        }
    }

    /// The search for `target` was stopped, and had seen nothing between `longest` and it.
    pub(super) fn stopped(target: usize, longest: Option<usize>) -> Self {
        let nearest = longest.map(|length| format!(" (the nearest below it had {length})"));
        Self {
            message: format!(
                "found no puzzle of length {target}{}",
                nearest.unwrap_or_default()
            ),
            is_limit: true,
        }
    }
}

/// Refuses a `value` of the setting `name` that is outside `range`.
pub(super) fn require(
    name: &str,
    value: usize,
    range: RangeInclusive<usize>,
) -> Result<(), GenerateError> {
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    Err(GenerateError::new(format!(
        "{name} is {value}, expected {least} to {most}"
    )))
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl core::error::Error for GenerateError {}
