//! The file that `--svg` writes, which holds any number of stories, one below the other.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};

use bitsweep::picture::{Sheet, Story};

use super::destination::Destination;

/// A picture in the making. Nothing appears under its name before [`finish`](Self::finish).
pub struct SvgFile {
    destination: Destination,
    sheet: Sheet,
    /// The stories wait in a nameless file, since the picture must open with its size.
    body: BufWriter<File>,
}

impl SvgFile {
    /// Fails at once if the folder cannot be written, before any work is spent on the picture.
    pub fn new(destination: Destination) -> io::Result<Self> {
        Ok(Self {
            body: BufWriter::new(tempfile::tempfile_in(destination.folder())?),
            sheet: Sheet::new(),
            destination,
        })
    }

    pub fn add(&mut self, story: &Story) -> io::Result<()> {
        let mut text = String::new();
        self.sheet.add(story, &mut text).map_err(io::Error::other)?;
        self.body.write_all(text.as_bytes())
    }

    pub fn finish(self) -> io::Result<()> {
        let mut body = self.body.into_inner()?;
        body.rewind()?;
        let mut draft = self.destination.draft()?;
        draft.out.write_all(self.sheet.opening().as_bytes())?;
        io::copy(&mut body, &mut draft.out)?;
        draft.out.write_all(Sheet::CLOSING.as_bytes())?;
        draft.finish()
    }
}
