//! Keeps a search away from others that work on the same query. It bears only on the order of moves.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

#[cfg(feature = "alloc")]
use crate::bits::Bits;

/// The searches beside this one.
pub(super) trait Company {
    /// Some of the `open` moves at `depth`, for the search to choose among.
    #[inline(always)]
    fn choices(&mut self, _depth: usize, open: u64) -> u64 {
        open
    }

    /// Is told the one that it has chosen.
    #[inline(always)]
    fn follow(&mut self, _depth: usize, _number: usize) {}
}

pub(super) struct Alone;

impl Company for Alone {}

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
    fn least_crowded(&mut self, depth: usize, open: u64) -> u64 {
        self.own.resize(depth + 1, 0);
        let next = |path: &Vec<u8>| {
            Some(usize::from(
                *path.strip_prefix(&self.own[..depth])?.first()?,
            ))
        };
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
    fn choices(&mut self, depth: usize, open: u64) -> u64 {
        match depth < self.reach {
            true => self.least_crowded(depth, open),
            false => open,
        }
    }

    #[inline(always)]
    fn follow(&mut self, depth: usize, number: usize) {
        if let Some(own) = self.own.get_mut(depth) {
            *own = number as u8;
        }
    }
}
