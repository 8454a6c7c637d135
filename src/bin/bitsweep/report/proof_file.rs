//! The file that `--proof` writes.
//!
//! Each puzzle's section goes to a [`Spool`] of its own, and joins the file whole when its turn
//! comes.

use std::io::{self, BufWriter, Seek};
use std::path::Path;
use std::sync::{Arc, Weak};

use bitsweep::proof;
use tempfile::SpooledTempFile;

use crate::destination::{Destination, Draft};

/// A section longer than this waits on disk.
const SPOOL_MEMORY: usize = 64 << 10;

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
    draft: Draft,
    spool_folder: Arc<Path>,
    sections: u64,
}

impl ProofFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        let destination = Destination::open(path)?;
        let spool_folder = destination.folder().into();
        let mut draft = destination.draft()?;
        proof::write_header(&mut draft.out)?;
        Ok(Self {
            draft,
            spool_folder,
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
        io::copy(&mut section, &mut self.draft.out)?;
        self.sections += 1;
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        proof::write_footer(&mut self.draft.out, self.sections)?;
        self.draft.finish()
    }
}
