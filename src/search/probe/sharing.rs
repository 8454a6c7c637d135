//! Facts on their way from one probe to another of the same puzzle.
//!
//! A *parcel* is words. For each level that has facts in it, they are that level, the number of words
//! that follow for it, and the facts' rows.

use alloc::vec::Vec;
use core::mem::replace;

use super::Probe;
use crate::bits::Words;
use crate::puzzle::{Puzzle, Reason};
use crate::search::crowd::Crowd;
use crate::search::frame::Frame;
use crate::search::recall::Recall;
use crate::search::store::Store;

impl<P: Puzzle, R: Recall<P>> Probe<P, R> {
    const ROW_WORDS: usize = P::Set::WORDS + P::Note::WORDS;

    /// Adds to `parcel` `all` facts, or those that it has learned since the last parcel in or out. It
    /// leaves out the latter for a shelf that has begun again since.
    pub(crate) fn export(&mut self, words: &mut [u64], all: bool, parcel: &mut Vec<u64>) {
        let mut store = Store::<P>::new(&mut self.plan, words);
        self.sent.resize(store.levels(), 0);
        for (level, sent) in self.sent.iter_mut().enumerate() {
            let (rows, head) = self.recall.rows(&mut store, level);
            let new = replace(sent, head) * Self::ROW_WORDS..head * Self::ROW_WORDS;
            let rows = if all {
                rows
            } else {
                rows.get(new).unwrap_or_default()
            };
            if !rows.is_empty() {
                parcel.extend([level as u64, rows.len() as u64]);
                parcel.extend(rows);
            }
        }
    }

    /// Stores the facts of `parcel`. They may replace some that the query in hand has listed, so
    /// that is dropped.
    pub(crate) fn import(&mut self, words: &mut [u64], mut parcel: &[u64]) {
        let mut levels = Vec::new();
        while let [level, len, rest @ ..] = parcel {
            let rows;
            (rows, parcel) = rest.split_at(*len as usize);
            levels.push((*level as usize, rows));
        }
        let Some(&(highest, _)) = levels.last() else {
            return;
        };
        let (recall, mut sent) = (self.recall, core::mem::take(&mut self.sent));
        sent.resize(sent.len().max(highest + 1), 0);
        let mut kernel = self.ready(words, highest, highest + 1);
        kernel.ready_levels(highest);
        for (level, rows) in levels {
            for (set, note) in rows.chunks_exact(Self::ROW_WORDS).map(Words::read) {
                recall.keep(&mut kernel.store, &Reason { set, note }, level);
            }
            sent[level] = recall.rows(&mut kernel.store, level).1;
        }
        self.sent = sent;
    }

    /// The moves from the root to the node that is to be expanded next.
    pub(crate) fn current_path(&self) -> Vec<u8> {
        let frames = self.frames.iter().take(self.progress.depth);
        frames.map(Frame::current).collect()
    }

    /// Has queries from now on keep away from `crowd`.
    pub(crate) fn avoid(&mut self, crowd: Crowd) {
        self.crowd = crowd;
    }
}
