//! An SVG picture that holds any number of stories, one below the other.

use alloc::format;
use alloc::string::String;
use core::fmt::{self, Write};

use super::story::Story;
use super::svg::{self, MARGIN};

/// The layout of an SVG picture of many stories, none of which need be kept.
///
/// A picture opens with its size, which is known last. So it is the [`opening`](Self::opening),
/// then all that [`add`](Self::add) wrote, then [`CLOSING`](Self::CLOSING).
#[derive(Clone, Debug)]
pub struct Sheet {
    width: usize,
    height: usize,
}

impl Sheet {
    /// The end of every picture.
    pub const CLOSING: &str = "</svg>\n";

    /// A sheet with nothing on it.
    pub fn new() -> Self {
        Self {
            width: 2 * MARGIN,
            height: MARGIN,
        }
    }

    /// Writes `story` to `body`, placed below the earlier ones.
    ///
    /// # Errors
    ///
    /// If `body` fails.
    pub fn add(&mut self, story: &Story, body: &mut dyn Write) -> fmt::Result {
        let (right, bottom) = svg::draw(story, self.height, body)?;
        self.width = self.width.max(right + MARGIN);
        self.height = bottom + MARGIN;
        Ok(())
    }

    /// The start of a picture of the stories added so far.
    pub fn opening(&self) -> String {
        let Self { width, height } = self;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="system-ui, Helvetica, Arial, sans-serif" font-size="14">
<rect width="{width}" height="{height}" rx="12" fill="white"/>
"#
        )
    }
}

impl Default for Sheet {
    fn default() -> Self {
        Self::new()
    }
}

impl Story {
    /// An SVG picture of this story alone.
    pub fn svg(&self) -> String {
        let (mut sheet, mut body) = (Sheet::new(), String::new());
        (sheet.add(self, &mut body)).expect("writing to a string cannot fail");
        sheet.opening() + &body + Sheet::CLOSING
    }
}
