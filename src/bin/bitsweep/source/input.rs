//! The names of the places that text comes from.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use bitsweep::picture::printable;

/// A file, or standard input.
pub struct Input {
    /// `None` is standard input.
    pub path: Option<PathBuf>,
    /// What messages call it.
    pub name: String,
}

impl Input {
    pub fn new(path: &Path) -> Self {
        if path.as_os_str() == "-" {
            let name = "<stdin>".to_owned();
            return Self { path: None, name };
        }
        let name = printable(&path.to_string_lossy()).into_owned();
        let path = Some(path.to_owned());
        Self { path, name }
    }

    /// They last for the whole run, so that a puzzle on any thread can name its own.
    pub fn list(paths: &[PathBuf]) -> &'static [Self] {
        Vec::leak(match paths {
            [] => vec![Self::new(Path::new("-"))],
            _ => paths.iter().map(|path| Self::new(path)).collect(),
        })
    }

    /// A `message` about one line.
    pub fn at(&self, line: u64, message: impl Display) -> String {
        format!("{}:{line}: {message}", self.name)
    }

    /// The message for a failure to do `what`.
    pub fn cannot(&self, what: &str, error: io::Error) -> String {
        format!("{}: cannot {what}: {error}", self.name)
    }

    /// Whether somebody types this input.
    pub fn is_typed(&self) -> bool {
        self.path.is_none() && io::stdin().is_terminal()
    }

    /// Whether this input can be read again, and never keeps its reader waiting.
    pub fn is_regular_file(&self) -> bool {
        self.path.as_deref().is_some_and(Path::is_file)
    }
}
