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
    /// Whether the other reading is so unlikely that `FromStr` takes this one.
    pub(super) is_slight: bool,
}

impl Error {
    pub(super) fn finally(mut self) -> Self {
        self.is_final = true;
        self
    }
}

/// An [`Error`] on a line, from the arguments of `format!`.
macro_rules! error {
    ($line:expr => $($text:tt)+) => {
        $crate::text::Error { line: $line, message: alloc::format!($($text)+), is_final: false }
    };
}

/// Returns an [`error!`] unless a condition holds.
macro_rules! ensure {
    ($holds:expr, $($error:tt)+) => { if $holds {} else { return Err(error!($($error)+)) } };
}

/// Gives the puzzle that is being read a [`Notice`], from the arguments of `format!`.
macro_rules! doubt {
    ($input:expr, $line:expr $(, slight: $slight:expr)? => $($text:tt)+) => {{
        let (message, is_slight) = (alloc::format!($($text)+), false $(|| $slight)?);
        $input.notices.push($crate::text::Notice { line: $line, message, is_slight })
    }};
}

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
