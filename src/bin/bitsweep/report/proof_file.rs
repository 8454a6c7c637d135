//! The file that `--proof` writes.
//!
//! Each puzzle's section goes to a [`Spool`] of its own, and joins the file whole when its turn
//! comes. The file grows under a temporary name and takes the real one only when it is complete.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use bitsweep::proof;
use tempfile::{SpooledTempFile, TempPath};

/// A section longer than this waits on disk.
const SPOOL_MEMORY: usize = 64 << 10;
const BUFFER: usize = 64 << 10;

/// One puzzle's section, not yet in the file.
pub type Spool = BufWriter<SpooledTempFile>;

/// Makes spools for as long as the proof file lives.
#[derive(Clone)]
pub struct Spooler {
    folder: Weak<Path>,
}

impl Spooler {
    /// `None` once the proof file has failed, since proving would then be wasted.
    pub fn spool(&self) -> Option<Spool> {
        let folder = self.folder.upgrade()?;
        let file = SpooledTempFile::new_in(SPOOL_MEMORY, folder);
        Some(BufWriter::new(file))
    }
}

/// Dropping this without [`finish`](Self::finish) leaves nothing that verifies.
pub struct ProofFile {
    out: BufWriter<File>,
    /// The temporary name and the real one. `None` for a pipe or a device, which is written as it is.
    rename: Option<(TempPath, PathBuf)>,
    spool_folder: Arc<Path>,
    sections: u64,
}

impl ProofFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        // Opening without truncating shows that an earlier file may be replaced, and leaves it be.
        let earlier = match OpenOptions::new().write(true).open(path) {
            Ok(file) => Some((file.metadata()?, file)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let (file, rename, spool_folder) = match earlier {
            Some((metadata, file)) if !metadata.is_file() => (file, None, std::env::temp_dir()),
            _ => {
                let target = follow_links(std::path::absolute(path)?);
                let folder = target.parent().unwrap_or(&target).to_owned();
                let (file, temporary) = tempfile::Builder::new()
                    .prefix(".bitsweep-")
                    .make_in(&folder, |name| File::create_new(name))?
                    .into_parts();
                if let Some((metadata, _)) = earlier {
                    file.set_permissions(metadata.permissions())?;
                }
                (file, Some((temporary, target)), folder)
            }
        };
        let mut out = BufWriter::with_capacity(BUFFER, file);
        proof::write_header(&mut out)?;
        Ok(Self {
            out,
            rename,
            spool_folder: spool_folder.into(),
            sections: 0,
        })
    }

    pub fn spooler(&self) -> Spooler {
        Spooler {
            folder: Arc::downgrade(&self.spool_folder),
        }
    }

    pub fn append(&mut self, spool: Spool) -> io::Result<()> {
        let mut section = spool.into_inner()?;
        section.rewind()?;
        io::copy(&mut section, &mut self.out)?;
        self.sections += 1;
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        proof::write_footer(&mut self.out, self.sections)?;
        self.out.flush()?;
        if let Some((temporary, target)) = self.rename {
            // Some file systems report a full disk only now.
            self.out.get_ref().sync_data()?;
            temporary.persist(target)?;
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
