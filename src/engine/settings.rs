//! What is fixed when an engine is made.

use crate::platform;
use crate::processor::Vectors;

#[derive(Clone, Copy)]
pub(super) struct Settings {
    /// The words of the store.
    pub(super) words: usize,
    /// The bytes for the beams, and again for deciding whether there is a solution.
    pub(super) spare_bytes: usize,
    /// Whether the dearer methods begin at once, so that tests reach them on small puzzles.
    pub(super) is_eager: bool,
    /// The instructions to run on. With none, it keeps to the few set types that every processor gets.
    pub(super) vectors: Option<Vectors>,
    /// Whether helpers take turns on the thread that was called, and only its nodes are counted.
    pub(super) is_in_turns: bool,
}

impl Settings {
    /// The instructions to run on, if the engine has its many set types for them.
    #[inline(always)]
    pub(super) fn vectors(self) -> Option<Vectors> {
        self.vectors.filter(|_| !platform::DOWNLOADED)
    }
}
