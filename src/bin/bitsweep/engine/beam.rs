//! A beam search: breadth first, but keeping only the most promising states of each layer.
//!
//! It finds short solutions quickly and proves nothing. The result depends only on the puzzle and
//! the width.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use bitsweep::{Bits, Puzzle};

/// The most memory that one search takes.
const MEMORY: usize = 8 << 20;
/// Slots for each state of a layer in the table that spots duplicates.
const SLOTS: usize = 16;
/// Steps between two calls of `keep_going`.
const STEPS_PER_POLL: usize = 256;

/// The search was told to stop.
pub struct Abandoned;

/// How a state was reached: its parent's place in the layer before, and the move's number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Link(u32);

impl Link {
    fn new(parent: usize, number: usize) -> Self {
        Self((parent << 6 | number) as u32)
    }

    fn parent(self) -> usize {
        self.0 as usize >> 6
    }

    fn number(self) -> usize {
        self.0 as usize & 63
    }
}

struct Candidate<State> {
    rank: usize,
    link: Link,
    hash: u64,
    state: State,
}

/// The greatest width at which a search of `depth` layers stays within its memory.
pub fn widest<P: Puzzle>(depth: usize) -> usize {
    let states = size_of::<P::State>() + 2 * size_of::<Candidate<P::State>>();
    let per_place = states + 2 * SLOTS * size_of::<u64>() + depth * size_of::<Link>();
    (MEMORY / per_place).max(1)
}

/// Looks for a solution of fewer than `to_beat` moves, keeping `width` states a layer.
pub fn search<P: Puzzle>(
    puzzle: &P,
    width: usize,
    to_beat: usize,
    keep_going: &mut dyn FnMut() -> bool,
) -> Result<Option<Vec<P::Move>>, Abandoned> {
    let mut layer = vec![settle(puzzle, puzzle.initial())];
    let mut candidates = Vec::with_capacity(2 * width);
    let mut trail: Vec<Vec<Link>> = Vec::new();
    let (mut offered, mut kept) = (Seen::new(width), Seen::new(width));
    let mut steps = 0;

    for depth in 1..to_beat.saturating_sub(puzzle.free_move_count()) {
        let mut cutoff = usize::MAX;
        for (parent, state) in layer.iter().enumerate() {
            for number in puzzle.moves(state).members() {
                if steps % STEPS_PER_POLL == 0 && !keep_going() {
                    return Err(Abandoned);
                }
                steps += 1;
                if puzzle.peek(state, number) == puzzle.set(state) {
                    continue;
                }
                let link = Link::new(parent, number);
                let state = settle(puzzle, puzzle.step(state, number));
                if puzzle.is_goal(&state) {
                    return Ok(Some(replay(puzzle, &trail, link)));
                }
                let rank = puzzle.rank(&state);
                if rank >= cutoff {
                    continue;
                }
                let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(puzzle.set(&state));
                // A state that an earlier layer dropped may come again, so the depth is in its key.
                if kept.contains(hash) || !offered.insert(hash ^ depth as u64) {
                    continue;
                }
                candidates.push(Candidate {
                    rank,
                    link,
                    hash,
                    state,
                });
                if candidates.len() == 2 * width {
                    cutoff = keep_best(&mut candidates, width);
                }
            }
        }
        if candidates.is_empty() {
            break;
        }
        keep_best(&mut candidates, width);
        trail.push(candidates.iter().map(|candidate| candidate.link).collect());
        layer.clear();
        for candidate in candidates.drain(..) {
            kept.insert(candidate.hash);
            layer.push(candidate.state);
        }
    }
    Ok(None)
}

/// `state` with its free moves played.
fn settle<P: Puzzle>(puzzle: &P, mut state: P::State) -> P::State {
    while let Some(number) = puzzle.free_move(&state) {
        state = puzzle.step(&state, number);
    }
    state
}

/// Keeps the best `width` candidates, best first, and returns the rank of the last.
fn keep_best<State>(candidates: &mut Vec<Candidate<State>>, width: usize) -> usize {
    // States are large, so this sorts their keys and moves each state once.
    candidates.sort_by_cached_key(|candidate| (candidate.rank, candidate.link));
    candidates.truncate(width);
    candidates.last().map_or(usize::MAX, |last| last.rank)
}

/// The moves, free ones included, of the path that ends in `last`.
fn replay<P: Puzzle>(puzzle: &P, trail: &[Vec<Link>], last: Link) -> Vec<P::Move> {
    let mut paid = vec![last];
    for links in trail.iter().rev() {
        paid.push(links[paid[paid.len() - 1].parent()]);
    }
    let mut state = puzzle.initial();
    let mut moves = Vec::new();
    while let Some(number) = (puzzle.free_move(&state)).or_else(|| paid.pop().map(Link::number)) {
        state = puzzle.step(&state, number);
        moves.push(puzzle.label(number));
    }
    moves
}

/// A set of hashes in fixed memory. A newcomer evicts whatever has its slot, which at worst lets a
/// duplicate through.
struct Seen(Vec<u64>);

impl Seen {
    fn new(width: usize) -> Self {
        Self(vec![0; (width * SLOTS).max(1024)])
    }

    fn slot(&self, hash: u64) -> usize {
        (((hash >> 32) * self.0.len() as u64) >> 32) as usize
    }

    fn contains(&self, hash: u64) -> bool {
        self.0[self.slot(hash)] == hash
    }

    /// Returns whether `hash` is new.
    fn insert(&mut self, hash: u64) -> bool {
        let slot = self.slot(hash);
        std::mem::replace(&mut self.0[slot], hash) != hash
    }
}
