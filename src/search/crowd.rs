//! Keeps a search away from others that work on the same query. It bears only on the order of moves.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

#[cfg(feature = "alloc")]
use crate::bits::Bits;

/// The searches beside this one.
pub(super) trait Company {
    /// Those of the `open` moves at `depth` that the search should choose among. It asks at each step
    /// down its path, and `last` gives the move that led here.
    fn choices(&mut self, depth: usize, last: impl FnOnce() -> u8, open: u64) -> u64;
}

pub(super) struct Alone;

impl Company for Alone {
    #[inline(always)]
    fn choices(&mut self, _: usize, _: impl FnOnce() -> u8, open: u64) -> u64 {
        open
    }
}

/// Where other searches were last seen.
#[cfg(feature = "alloc")]
#[derive(Clone, Default)]
pub(crate) struct Crowd {
    paths: Vec<Vec<u8>>,
    /// A solution, if only those that come before it in order are of use.
    ceiling: Vec<u8>,
    /// This search's path, as far as it has company.
    own: Vec<u8>,
    /// From this depth on it has none.
    reach: usize,
}

#[cfg(feature = "alloc")]
impl Crowd {
    #[cfg(feature = "std")]
    pub(crate) fn new(paths: Vec<Vec<u8>>, ceiling: Vec<u8>) -> Self {
        Self {
            reach: usize::from(!paths.is_empty()),
            own: Vec::new(),
            paths,
            ceiling,
        }
    }

    /// The moves that have the fewest searches inside, and if possible lead to an earlier solution.
    #[cold]
    fn least_crowded(&mut self, depth: usize, last: u8, open: u64) -> u64 {
        self.own.truncate(depth.saturating_sub(1));
        self.own.extend((depth > 0).then_some(last));
        let next = |path: &Vec<u8>| Some(usize::from(*path.strip_prefix(&self.own[..])?.first()?));
        let (ceiling, inside) = (next(&self.ceiling), || self.paths.iter().filter_map(next));
        let has_company = ceiling.is_some() || inside().next().is_some();
        self.reach = if has_company { depth + 2 } else { depth.max(1) };
        let crowding = |number: usize| {
            let lateness = ceiling.map_or(0, |ceiling| (number + 1).saturating_sub(ceiling));
            (lateness, inside().filter(|&other| other == number).count())
        };
        let least = open.members().map(crowding).min();
        let choices = open
            .members()
            .filter(|&number| Some(crowding(number)) == least);
        choices.fold(0, |choices, number| choices | u64::single(number))
    }
}

#[cfg(feature = "alloc")]
impl Company for &mut Crowd {
    #[inline(always)]
    fn choices(&mut self, depth: usize, last: impl FnOnce() -> u8, open: u64) -> u64 {
        match depth < self.reach {
            true => self.least_crowded(depth, last(), open),
            false => open,
        }
    }
}
