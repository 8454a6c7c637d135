//! Writes a file so that an earlier one of its name stays until the new one is complete.
//!
//! The new file grows under a temporary name in the same folder, and is renamed in one step.
//! A pipe or a device cannot be replaced, so it is written as it is.

use std::env;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind};
use std::path::{self, Path, PathBuf};

use tempfile::TempPath;

const BUFFER: usize = 64 << 10;

/// Where a file will go. Nothing there has changed yet.
pub enum Destination {
    /// A regular file, which need not exist.
    Named(PathBuf),
    /// A pipe or a device.
    Stream(File),
}

/// A file being written. Dropping it without [`finish`](Self::finish) removes it.
pub struct Draft {
    pub out: BufWriter<File>,
    /// The temporary name and the real one, unless the destination is a stream.
    rename: Option<(TempPath, PathBuf)>,
}

impl Destination {
    pub fn open(path: &Path) -> io::Result<Self> {
        // Opening without truncating shows that an earlier file may be replaced, and leaves it be.
        match File::options().write(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() => Ok(Self::Stream(file)),
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => Ok(Self::Named(follow_links(path::absolute(path)?))),
        }
    }

    /// The folder for temporary files.
    pub fn folder(&self) -> PathBuf {
        match self {
            Self::Named(path) => path.parent().unwrap_or(path).to_owned(),
            Self::Stream(_) => env::temp_dir(),
        }
    }

    /// Begins the file, with the permissions of the one that it will replace.
    pub fn draft(self) -> io::Result<Draft> {
        let folder = self.folder();
        let (file, rename) = match self {
            Self::Stream(file) => (file, None),
            Self::Named(path) => {
                let (file, temporary) = tempfile::Builder::new()
                    .prefix(".bitsweep-")
                    .make_in(folder, |name| File::create_new(name))?
                    .into_parts();
                if let Ok(earlier) = fs::metadata(&path) {
                    file.set_permissions(earlier.permissions())?;
                }
                (file, Some((temporary, path)))
            }
        };
        let out = BufWriter::with_capacity(BUFFER, file);
        Ok(Draft { out, rename })
    }
}

impl Draft {
    pub fn finish(self) -> io::Result<()> {
        let file = self.out.into_inner()?;
        if let Some((temporary, path)) = self.rename {
            // Some file systems report a full disk only now.
            file.sync_data()?;
            temporary.persist(path)?;
        }
        Ok(())
    }
}

/// The file that `path` leads to, which need not exist. Renaming onto a link would replace it.
fn follow_links(mut path: PathBuf) -> PathBuf {
    // Opening the path has already failed if the links form a loop.
    while let Ok(target) = fs::read_link(&path) {
        path.pop();
        path.push(target);
    }
    path
}
