//! The file that `--proof` writes.
//!
//! Each puzzle's [`Section`] is spooled on its own, and joins the file whole when its turn comes.

use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;
use std::sync::{Arc, Weak};

use bitsweep::proof;
use tempfile::{SpooledData, SpooledTempFile};

use super::destination::{Destination, Draft};

/// A section longer than this waits on disk.
const SPOOL_MEMORY: usize = 64 << 10;

/// One puzzle's part of the proof, not yet in the file.
pub struct Section {
    pub text: BufWriter<SpooledTempFile>,
    /// The least version of the format that can express it.
    version: u32,
}

/// Makes sections for as long as the proof file lives.
pub struct Spooler {
    folder: Weak<Path>,
}

impl Spooler {
    /// `None` once the proof file has failed, since proving would then be wasted.
    pub fn section(&self, version: u32) -> Option<Section> {
        let folder = self.folder.upgrade()?;
        let text = BufWriter::new(SpooledTempFile::new_in(SPOOL_MEMORY, folder));
        Some(Section { text, version })
    }
}

/// Dropping this without [`finish`](Self::finish) leaves nothing that verifies.
pub struct ProofFile {
    draft: Draft,
    spool_folder: Arc<Path>,
    sections: u64,
    /// The version that the file has declared so far, or 0.
    version: u32,
}

impl ProofFile {
    pub fn new(destination: Destination) -> io::Result<Self> {
        Ok(Self {
            spool_folder: destination.folder().into(),
            draft: destination.draft()?,
            sections: 0,
            version: 0,
        })
    }

    pub fn spooler(&self) -> Spooler {
        Spooler {
            folder: Arc::downgrade(&self.spool_folder),
        }
    }

    pub fn append(&mut self, section: Section) -> io::Result<()> {
        self.declare(section.version)?;
        match section.text.into_inner()?.into_inner() {
            SpooledData::InMemory(text) => self.draft.out.write_all(text.get_ref())?,
            // Given two files, the system copies by itself.
            SpooledData::OnDisk(mut file) => {
                file.rewind()?;
                io::copy(&mut file, &mut self.draft.out)?;
            }
        }
        self.sections += 1;
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.declare(1)?;
        proof::write_footer(&mut self.draft.out, self.sections)?;
        self.draft.finish()
    }

    /// Moves to a later version only once a puzzle needs it.
    fn declare(&mut self, version: u32) -> io::Result<()> {
        if version > self.version {
            proof::write_version(&mut self.draft.out, version)?;
            self.version = version;
        }
        Ok(())
    }
}
