//! An SVG file that holds any number of stories, one below the other.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use super::story::Story;
use super::svg::{self, MARGIN};
use crate::destination::Destination;

/// A picture in the making. Nothing appears under its name before [`finish`](Self::finish).
pub struct SvgFile {
    destination: Destination,
    /// The stories wait in a nameless file, since the picture must open with its size.
    body: BufWriter<File>,
    width: usize,
    height: usize,
}

impl SvgFile {
    /// Fails at once if `path` cannot be written, before any work is spent on the picture.
    pub fn create(path: &Path) -> io::Result<Self> {
        let destination = Destination::open(path)?;
        let body = tempfile::tempfile_in(destination.folder())?;
        Ok(Self {
            destination,
            body: BufWriter::new(body),
            width: 2 * MARGIN,
            height: MARGIN,
        })
    }

    pub fn add(&mut self, story: &Story) -> io::Result<()> {
        let (right, bottom) = svg::draw(story, self.height, &mut self.body)?;
        self.width = self.width.max(right + MARGIN);
        self.height = bottom + MARGIN;
        Ok(())
    }

    pub fn finish(self) -> io::Result<()> {
        let (width, height) = (self.width, self.height);
        let mut body = self.body.into_inner()?;
        body.rewind()?;
        let mut draft = self.destination.draft()?;
        writeln!(
            draft.out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="system-ui, Helvetica, Arial, sans-serif" font-size="14">
<rect width="{width}" height="{height}" rx="12" fill="white"/>"#
        )?;
        io::copy(&mut body, &mut draft.out)?;
        writeln!(draft.out, "</svg>")?;
        draft.finish()
    }
}
