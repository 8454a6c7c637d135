//! An SVG file that holds any number of stories, one below the other.

use std::fs::{self, File};
use std::io::ErrorKind::NotFound;
use std::io::{self, BufWriter, Seek, Write};
use std::path::{self, Path, PathBuf};

use super::story::Story;
use super::svg::{self, MARGIN};

/// A picture in the making. Nothing appears under its name before [`finish`](Self::finish).
pub struct SvgFile {
    target: Target,
    /// The stories wait in a nameless file, since the picture must open with its size.
    body: BufWriter<File>,
    width: usize,
    height: usize,
}

enum Target {
    /// A regular file, to be replaced in one step.
    Named(PathBuf),
    /// A pipe or a device.
    Stream(File),
}

impl SvgFile {
    /// Fails at once if `path` cannot be written, before any work is spent on the picture.
    pub fn create(path: &Path) -> io::Result<Self> {
        let target = match File::options().write(true).open(path) {
            Ok(_) if path.is_file() => Target::Named(path.canonicalize()?),
            Ok(stream) => Target::Stream(stream),
            Err(error) if error.kind() == NotFound => Target::Named(path::absolute(path)?),
            Err(error) => return Err(error),
        };
        let body = match &target {
            Target::Named(path) => tempfile::tempfile_in(folder(path))?,
            Target::Stream(_) => tempfile::tempfile()?,
        };
        Ok(Self {
            target,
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
        let header = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="system-ui, Helvetica, Arial, sans-serif" font-size="14">
<rect width="{width}" height="{height}" rx="12" fill="white"/>"#
        );
        let mut write_to = |out: &mut File| {
            writeln!(out, "{header}")?;
            io::copy(&mut body, out)?;
            writeln!(out, "</svg>")
        };
        let path = match self.target {
            Target::Stream(mut stream) => return write_to(&mut stream),
            Target::Named(path) => path,
        };
        let mut draft =
            tempfile::Builder::new().make_in(folder(&path), |at| File::create_new(at))?;
        if let Ok(earlier) = fs::metadata(&path) {
            draft.as_file().set_permissions(earlier.permissions())?;
        }
        write_to(draft.as_file_mut())?;
        draft.as_file().sync_data()?;
        Ok(draft.into_temp_path().persist(path)?)
    }
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
