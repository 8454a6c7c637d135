//! Stands in for `picture` until that module exists: every attempt to draw fails.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::Path;

use bitsweep::Direction;

use crate::puzzle::{Board, Maze};

pub struct Story;

impl Story {
    pub fn flood(_: &Board, _: &[u8], _: String) -> Self {
        Self
    }

    pub fn escape(_: &Maze, _: &[Direction], _: String) -> Self {
        Self
    }
}

pub fn show(_: &Story, _: &mut dyn Write) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub struct SvgFile;

impl SvgFile {
    pub fn create(_: &Path) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn add(&mut self, _: &Story) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn finish(self) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

pub fn printable(name: &str) -> Cow<'_, str> {
    name.replace(char::is_control, "?").into()
}
