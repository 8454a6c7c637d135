//! The facts of a shelf that refute moves of the node above it, noted in the shelf's own words.
//!
//! The words hold the number of entries, all the moves that they refute, and then the entries.

/// The most entries, so that a word has a bit for each.
pub(super) const MOST_MATCHES: usize = 64;

/// A fact's slot, and the moves that it refutes.
pub(super) struct Match {
    pub(super) slot: usize,
    pub(super) refuted: u64,
}

/// With no words, a list is both empty and full.
pub(super) struct List<'a> {
    head: Option<&'a mut [u64; 2]>,
    entries: &'a mut [[u64; 2]],
}

impl<'a> List<'a> {
    #[inline(always)]
    pub(super) fn new(words: &'a mut [u64]) -> Self {
        let Some((head, entries)) = words.as_chunks_mut().0.split_first_mut() else {
            return Self {
                head: None,
                entries: &mut [],
            };
        };
        let room = entries.len().min(MOST_MATCHES);
        Self {
            head: Some(head),
            entries: entries.get_mut(..room).unwrap_or_default(),
        }
    }

    #[inline(always)]
    fn len(&self) -> usize {
        self.head.as_ref().map_or(0, |[len, _]| *len as usize)
    }

    /// The moves that some entry refutes.
    #[inline(always)]
    pub(super) fn moves(&self) -> u64 {
        self.head.as_ref().map_or(0, |[_, moves]| *moves)
    }

    /// Each entry's slot and moves.
    #[inline(always)]
    pub(super) fn matches(&self) -> &[[u64; 2]] {
        self.entries.get(..self.len()).unwrap_or_default()
    }

    #[inline(always)]
    pub(super) fn is_full(&self) -> bool {
        self.len() >= self.entries.len()
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        if let Some(head) = &mut self.head {
            **head = [0; 2];
        }
    }

    /// Adds an entry, unless it refutes nothing. Returns whether there was room.
    #[inline(always)]
    pub(super) fn push(&mut self, Match { slot, refuted }: Match) -> bool {
        let len = self.len();
        let (Some(head), Some(entry)) = (&mut self.head, self.entries.get_mut(len)) else {
            return false;
        };
        *entry = [slot as u64, refuted];
        **head = [head[0] + u64::from(refuted != 0), head[1] | refuted];
        true
    }
}
