//! Facts on their way from one probe to another of the same puzzle.
//!
//! A *parcel* is words. For each level that has facts in it, they are that level, the number of words
//! that follow for it, and the facts' rows.

use alloc::vec::Vec;
use core::mem::replace;

use super::Probe;
use crate::bits::{Bits, Words};
use crate::puzzle::{Puzzle, Reason};
use crate::search::crowd::{Company, Crowd};
use crate::search::frame::Frame;
use crate::search::recall::Recall;
use crate::search::store::Store;

/// Searches side by side often learn the same at once. So a fact from another is dropped if one of so
/// many of the newest says as much.
const NEWEST: usize = 32;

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

    /// Stores the facts of `parcel`, and takes the query in hand out of any node below its root that
    /// they refute.
    pub(crate) fn import(&mut self, words: &mut [u64], parcel: &[u64]) {
        let Some((highest, _)) = levels(parcel).last() else {
            return;
        };
        let (recall, mut sent) = (self.recall, core::mem::take(&mut self.sent));
        let (mut progress, frames) = (self.progress, self.depth);
        sent.resize(sent.len().max(highest + 1), 0);
        let mut kernel = self.ready(words, highest, highest + 1);
        kernel.ready_levels(highest);
        for (level, rows) in levels(parcel) {
            let depth = progress.limit.wrapping_sub(level);
            let on_path = Frame::node(kernel.frames, depth).filter(|_| depth > 0);
            let reached = on_path.map(|node| kernel.puzzle.set(&node.state));
            for row in rows.chunks_exact(Self::ROW_WORDS) {
                let (set, note): (P::Set, _) = Words::read(row);
                let (own, head) = recall.rows(&mut kernel.store, level);
                let own = own.chunks_exact(Self::ROW_WORDS).take(head);
                let mut newest = own.rev().take(NEWEST).map(P::Set::read);
                if !newest.any(|own| own.is_subset(set)) {
                    recall.keep(&mut kernel.store, &Reason { set, note }, level);
                }
                if reached.is_some_and(|reached| set.is_subset(reached)) {
                    progress.depth = progress.depth.min(depth - 1);
                }
            }
            sent[level] = recall.rows(&mut kernel.store, level).1;
        }
        (self.progress, self.depth, self.sent) = (progress, frames, sent);
        // The new facts may refute their open moves, and may have replaced some that they have listed.
        Frame::make_stale(&mut self.frames[..progress.depth]);
    }

    /// The moves from the root to the node that is to be expanded next.
    pub(crate) fn current_path(&self) -> Vec<u8> {
        let frames = self.frames.iter().take(self.progress.depth);
        frames.map(Frame::current).collect()
    }

    /// Has the search keep away from `crowd`, from the first node of its path at which it could have.
    pub(crate) fn avoid(&mut self, crowd: Crowd) {
        self.crowd = crowd;
        let (mut crowd, path) = (&mut self.crowd, self.progress.depth);
        let is_crowded = |&depth: &usize| {
            Frame::node(&mut self.frames, depth).is_none_or(|node| {
                let choices = crowd.choices(depth, node.open());
                crowd.follow(depth, node.current.into());
                !choices.contains(node.current.into())
            })
        };
        self.progress.depth = (0..path).find(is_crowded).unwrap_or(path);
    }
}

/// Each level of `parcel` with its rows.
fn levels(mut parcel: &[u64]) -> impl Iterator<Item = (usize, &[u64])> {
    core::iter::from_fn(move || {
        let ([level, len], rest) = parcel.split_first_chunk()?;
        let rows;
        (rows, parcel) = rest.split_at(*len as usize);
        Some((*level as usize, rows))
    })
}
