//! All that the threads of a team share.

use core::mem;
use std::borrow::ToOwned;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::vec::Vec;

use crate::engine::exact::{Finding, Length, Member};
use crate::search::Crowd;

/// The most parcels that wait for a thread. One that gets no time to run misses the rest.
const MOST_PARCELS: usize = 1024;

/// Some first moves, and the solution that is wanted after them.
pub(super) type Query = (Vec<u8>, Length);

#[derive(Default)]
pub(super) struct Post(Mutex<Contents>);

#[derive(Default)]
pub(super) struct Contents {
    /// One for each thread, by its number. The leader's is the first.
    places: Vec<Place>,
    /// The first moves of the common query, and the length of every query.
    first: Vec<u8>,
    length: Option<Length>,
    seeds: VecDeque<Vec<u8>>,
    /// The nodes of a turn.
    turn: u64,
    ceiling: Vec<u8>,
    findings: Findings,
}

#[derive(Default)]
struct Place {
    /// The facts of other threads that this one has yet to take.
    parcels: Vec<Arc<Vec<u64>>>,
    /// Where it was in the common query at the end of its last turn.
    path: Vec<u8>,
}

/// What helpers have found since the leader last looked.
#[derive(Default)]
pub(super) struct Findings {
    pub(super) nodes: u64,
    /// No solution of the position is shorter.
    pub(super) bound: usize,
    pub(super) solutions: Vec<Vec<u8>>,
}

impl Post {
    /// A helper's panic reaches the leader when that joins it.
    pub(super) fn lock(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sends the new facts of thread `number` to all others, and gives it theirs. Returns where those
    /// with a lower number are in the common query, unless it is no longer in the team.
    pub(super) fn exchange(
        &self,
        number: usize,
        exact: &mut dyn Member,
        words: &mut [u64],
    ) -> Option<Crowd> {
        let parcel = Arc::new(exact.export(words, false));
        let mut contents = self.lock();
        let path = exact.path(&contents.first);
        let place = contents.places.get_mut(number)?;
        place.path = path;
        let parcels = mem::take(&mut place.parcels);
        for (other, place) in contents.places.iter_mut().enumerate() {
            if other != number && place.parcels.len() < MOST_PARCELS {
                place.parcels.push(Arc::clone(&parcel));
            }
        }
        let paths = contents.places[..number]
            .iter()
            .map(|place| place.path.clone());
        let ceiling = contents.ceiling.strip_prefix(&contents.first[..]);
        let crowd = Crowd::new(paths.collect(), ceiling.unwrap_or_default().to_vec());
        drop(contents);
        parcels.iter().for_each(|facts| exact.import(words, facts));
        Some(crowd)
    }
}

impl Contents {
    /// Leaves places for so many `threads`.
    pub(super) fn resize(&mut self, threads: usize) {
        self.places.resize_with(threads, Place::default);
    }

    /// Adds a place for a helper, who starts with `facts`.
    pub(super) fn join(&mut self, facts: Vec<u64>) {
        self.places.push(Place {
            parcels: [Arc::new(facts)].into(),
            path: Vec::new(),
        });
    }

    /// Sets what to work on, and returns the number of seeds that wait.
    pub(super) fn order(
        &mut self,
        first: &[u8],
        length: Length,
        seeds: Vec<Vec<u8>>,
        ceiling: &[u8],
        turn: u64,
    ) -> usize {
        if self.length.replace(length) != Some(length) {
            self.seeds.clear();
        }
        first.clone_into(&mut self.first);
        ceiling.clone_into(&mut self.ceiling);
        self.seeds.extend(seeds);
        self.turn = turn;
        self.seeds.len()
    }

    /// The common query, once there is one, and the nodes of a turn.
    pub(super) fn common_query(&self) -> Option<(Query, u64)> {
        Some(((self.first.clone(), self.length?), self.turn))
    }

    pub(super) fn take_seed(&mut self) -> Option<Vec<u8>> {
        self.seeds.pop_front()
    }

    /// Adds what a helper has `found`.
    pub(super) fn report(&mut self, found: &Finding, solution: Option<Vec<u8>>) {
        self.findings.nodes += found.nodes;
        self.findings.bound = self.findings.bound.max(found.bound);
        self.findings.solutions.extend(solution);
    }

    pub(super) fn take_findings(&mut self) -> Findings {
        mem::take(&mut self.findings)
    }
}
