//! Why a proof was not accepted.

use std::string::String;
use std::{error, fmt, io};

/// The first line of a proof that fails, and why.
#[derive(Debug)]
pub struct VerifyError {
    line: u64,
    fault: Fault,
}

impl VerifyError {
    pub(super) fn new(line: u64, fault: Fault) -> Self {
        Self { line, fault }
    }

    /// The number of the line, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Whether reading failed or memory ran out, which says nothing about the proof itself.
    pub fn is_io(&self) -> bool {
        matches!(self.fault, Fault::Io(_))
    }
}

impl fmt::Display for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.fault {
            Fault::Io(error) => write!(f, "line {}: {error}", self.line),
            Fault::Invalid(cause) => write!(f, "line {}: {cause}", self.line),
        }
    }
}

impl error::Error for VerifyError {}

/// A failure on the line that was read last.
#[derive(Debug)]
pub(super) enum Fault {
    Io(io::Error),
    Invalid(String),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Rejects the proof with a formatted cause.
macro_rules! fail {
    ($($cause:tt)+) => {
        return Err(Fault::Invalid(std::format!($($cause)+)))
    };
}

/// Rejects the proof unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($cause:tt)+) => {
        if !$condition {
            fail!($($cause)+);
        }
    };
}

pub(super) use {ensure, fail};
