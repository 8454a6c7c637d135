//! What a reader has to say about a line.

use alloc::string::String;
use core::fmt;

/// Why a puzzle cannot be read: where, what was found and what would be right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub(super) line: u64,
    pub(super) message: String,
    /// Whether nothing after it can be read.
    pub(super) is_final: bool,
}

/// A doubt about how a puzzle was read, which names the other reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub(super) line: u64,
    pub(super) message: String,
}

/// An [`Error`] on a line, from the arguments of `format!`.
macro_rules! error {
    ($line:expr, $($message:tt)+) => {
        $crate::text::Error { line: $line, message: alloc::format!($($message)+), is_final: false }
    };
}
pub(super) use error;

macro_rules! about_a_line {
    ($($name:ident),+) => {$(
        impl $name {
            /// The line that it is about, counted from 1.
            pub fn line(&self) -> u64 {
                self.line
            }

            /// The text, without the line.
            pub fn message(&self) -> &str {
                &self.message
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "line {}: {}", self.line, self.message)
            }
        }
    )+};
}
about_a_line!(Error, Notice);

impl core::error::Error for Error {}
