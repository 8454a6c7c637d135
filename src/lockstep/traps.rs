//! Decides whether a gathering has any solution, which the search for a shortest one cannot.
//!
//! Walkers in separate rooms may each be able to reach a goal, yet never all at once. The evidence is
//! a family of *traps*: unsolved sets such that the start contains one, and each move takes each to a
//! set that contains one. Every position that can be reached then contains a trap, and is unsolved.
//!
//! The positions that some of the walkers can reach are such a family, if none of them is solved. So
//! only a few *tracked* walkers are followed. When they find a solution that leaves another walker off
//! its goal, that one is tracked too. Two things keep the families small:
//!
//! - A position that holds a *dead pair*, two walkers who can never be done together, is cut down to
//!   that pair.
//! - The first attempt starts after a [`Chase`] has left one walker in each room. That may spoil a
//!   solution, so if it fails, a second starts from the maze as it stands.

#[cfg(feature = "std")]
use alloc::boxed::Box;
use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::gather::{Chase, Gather};
use crate::bits::Bits;
use crate::grid::Direction;
use crate::lockstep::direction;
use crate::puzzle::Puzzle;

/// What a [`Decider`] knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    /// The budget ran out. Run it again.
    Paused,
    Solvable,
    Unsolvable,
    /// The positions do not fit the memory, so the maze stays undecided.
    OutOfMemory,
}

/// A [`Decider`], with its set type hidden.
pub(crate) trait Decide: Send {
    /// Works on, for at most `budget` nodes, and returns how many it took.
    fn run(&mut self, budget: u64) -> (u64, Decision);

    /// Some solution, once the decision is [`Decision::Solvable`].
    fn solution(&self) -> Vec<u8>;

    /// The words of each trap, once the decision is [`Decision::Unsolvable`].
    #[cfg(feature = "std")]
    fn trap_words(&self) -> Box<dyn Iterator<Item = Vec<u64>> + '_>;
}

enum Stage<B> {
    Chasing(Chase<B>),
    /// Sweeping over the bits for live pairs, until a whole sweep finds none.
    Pairing {
        bit: usize,
        found: bool,
    },
    Exploring,
    Done(Decision),
}

/// A search for any solution, or for traps. It can be paused, and keeps to a given memory.
pub(crate) struct Decider<B: Bits> {
    maze: Gather<B>,
    stage: Stage<B>,
    /// For each bit, the cells with which it is no dead pair.
    live: Vec<B>,
    /// The moves to `root`, and in the end the solution.
    moves: Vec<Direction>,
    /// Where this attempt starts, and the walkers there that it follows.
    root: B,
    tracked: B,
    reached: Reached<B>,
}

impl<B: Bits> Decider<B> {
    /// A decider whose tables take at most `memory` bytes.
    pub(crate) fn new(maze: &Gather<B>, memory: usize) -> Self {
        let bits = maze.plan().floor.last().map_or(0, |bit| bit + 1);
        let left = memory.checked_sub(bits * size_of::<B>());
        Self {
            maze: maze.clone(),
            stage: Stage::Chasing(Chase::new(maze.initial())),
            live: (0..left.map_or(0, |_| bits))
                .map(|bit| maze.solved_with(bit))
                .collect(),
            moves: Vec::new(),
            root: maze.initial(),
            tracked: B::EMPTY,
            reached: Reached::new(left.unwrap_or(0)),
        }
    }

    fn traps(&self) -> &[B] {
        &self.reached.positions
    }

    /// Plays the chase's next move, or goes on from its end.
    fn follow(&mut self, next: Option<Direction>) {
        if let Some(direction) = next {
            self.moves.push(direction);
            self.root = self.maze.plan().walk(self.root, direction);
        } else if self.maze.is_goal(&self.root) {
            self.stage = Stage::Done(Decision::Solvable);
        } else if self.live.is_empty() {
            self.stage = Stage::Done(Decision::OutOfMemory);
        } else {
            self.stage = Stage::Pairing {
                bit: 0,
                found: false,
            };
        }
    }

    /// A pair is live if it is solved, or some move makes it a live pair.
    fn pair(&mut self, bit: usize, mut found: bool) {
        let plan = self.maze.plan();
        for direction in Direction::ALL {
            if let Some(landing) = plan.landing(bit, direction) {
                let partners = plan.sources(self.live[landing], direction);
                found |= !partners.is_subset(self.live[bit]);
                self.live[bit] |= partners;
            }
        }
        if bit + 1 < self.live.len() {
            self.stage = Stage::Pairing {
                bit: bit + 1,
                found,
            };
        } else if found {
            self.stage = Stage::Pairing {
                bit: 0,
                found: false,
            };
        } else if self.dead_pair(self.maze.initial()).is_some() {
            self.attempt_from_start();
        } else {
            self.attempt();
        }
    }

    fn dead_pair(&self, walkers: B) -> Option<B> {
        walkers.members().find_map(|bit| {
            let partner = walkers.without(self.live[bit]).first()?;
            Some(B::single(bit) | B::single(partner))
        })
    }

    fn attempt_from_start(&mut self) {
        self.moves.clear();
        self.root = self.maze.initial();
        self.attempt();
    }

    fn attempt(&mut self) {
        self.track(self.dead_pair(self.root).unwrap_or(B::EMPTY));
    }

    fn track(&mut self, walkers: B) {
        (self.tracked, self.stage) = (walkers, Stage::Exploring);
        self.reached.clear();
        if !self.reached.insert(walkers, 0, 0) {
            self.stage = Stage::Done(Decision::OutOfMemory);
        }
    }

    /// Takes the open position that looks nearest to a solution, and opens those after it.
    fn explore(&mut self) {
        let Some(Reverse((_, index))) = self.reached.open.pop() else {
            let start = self.maze.initial();
            if self.traps().iter().any(|trap| trap.is_subset(start)) {
                self.stage = Stage::Done(Decision::Unsolvable);
            } else {
                self.attempt_from_start();
            }
            return;
        };
        let position = self.reached.positions[index as usize];
        if self.maze.is_goal(&position) {
            return self.replay(&self.reached.path_to(index));
        }
        for number in 0..Direction::ALL.len() {
            let child = self.maze.step(&position, number);
            let (child, rank) = match self.dead_pair(child) {
                Some(pair) => (pair, u32::MAX),
                None => (child, self.maze.rank(&child) as u32),
            };
            if !self.reached.insert(child, index * 4 + number as u32, rank) {
                if self.moves.is_empty() {
                    self.stage = Stage::Done(Decision::OutOfMemory);
                } else {
                    self.attempt_from_start();
                }
                return;
            }
        }
    }

    /// Tries on all the walkers a `path` that solves the tracked ones. Dead pairs lead only to dead
    /// pairs, so no position on it was cut down.
    fn replay(&mut self, path: &[Direction]) {
        let plan = self.maze.plan();
        let after = |walkers| path.iter().fold(walkers, |set, &step| plan.walk(set, step));
        if self.maze.is_goal(&after(self.root)) {
            self.moves.extend_from_slice(path);
            self.stage = Stage::Done(Decision::Solvable);
            return;
        }
        let untracked = self.root.without(self.tracked);
        let more = untracked.members().map(|bit| self.tracked | B::single(bit));
        let spoiled = { more }.find(|&walkers| !self.maze.is_goal(&after(walkers)));
        self.track(spoiled.unwrap_or(self.root));
    }
}

impl<B: Bits> Decide for Decider<B> {
    fn run(&mut self, budget: u64) -> (u64, Decision) {
        for nodes in 0.. {
            match self.stage {
                Stage::Done(decision) => return (nodes, decision),
                _ if nodes == budget => break,
                Stage::Chasing(ref mut chase) => {
                    let next = chase.next_move(&self.maze);
                    self.follow(next);
                }
                Stage::Pairing { bit, found } => self.pair(bit, found),
                Stage::Exploring => self.explore(),
            }
        }
        (budget, Decision::Paused)
    }

    fn solution(&self) -> Vec<u8> {
        self.moves.iter().map(|&next| next as u8).collect()
    }

    #[cfg(feature = "std")]
    fn trap_words(&self) -> Box<dyn Iterator<Item = Vec<u64>> + '_> {
        let words = |trap: &B| (0..B::WORDS).map(|index| trap.word(index)).collect();
        Box::new(self.traps().iter().map(words))
    }
}

/// The positions that the tracked walkers have reached, each once.
struct Reached<B> {
    positions: Vec<B>,
    /// For each position, four times the index of the one before it, plus the move between them.
    links: Vec<u32>,
    /// The rank and index of each position whose moves are yet to be tried.
    open: BinaryHeap<Reverse<(u32, u32)>>,
    /// A hash table of indices, at most half full.
    slots: Vec<u32>,
    most: usize,
}

impl<B: Bits> Reached<B> {
    const VACANT: u32 = u32::MAX;

    fn new(memory: usize) -> Self {
        // A position has a link, an entry in `open` and two slots.
        let most = memory / (size_of::<B>() + 5 * size_of::<u32>());
        Self {
            positions: Vec::new(),
            links: Vec::new(),
            open: BinaryHeap::new(),
            slots: Vec::new(),
            most: most.min(u32::MAX as usize / 4),
        }
    }

    fn clear(&mut self) {
        self.positions.clear();
        self.links.clear();
        self.open.clear();
        self.slots.clear();
    }

    /// Opens `position` if it is new. Returns whether there was room.
    fn insert(&mut self, position: B, link: u32, rank: u32) -> bool {
        let index = self.positions.len();
        if 2 * index == self.slots.len() && !self.grow() {
            return false;
        }
        let slot = self.slot(position);
        if self.slots[slot] == Self::VACANT {
            self.slots[slot] = index as u32;
            self.positions.push(position);
            self.links.push(link);
            self.open.push(Reverse((rank, index as u32)));
        }
        true
    }

    /// Doubles the room, or takes what is left. Returns whether there was any.
    fn grow(&mut self) -> bool {
        let len = self.positions.len();
        let room = (2 * len).max(64).min(self.most);
        self.positions.reserve_exact(room - len);
        self.links.reserve_exact(room - len);
        self.open.reserve_exact(room - self.open.len());
        self.slots.clear();
        self.slots.reserve_exact(2 * room);
        self.slots.resize(2 * room, Self::VACANT);
        for index in 0..len {
            let slot = self.slot(self.positions[index]);
            self.slots[slot] = index as u32;
        }
        room > len
    }

    /// The slot that holds `position`, or the vacant one where it belongs.
    fn slot(&self, position: B) -> usize {
        let mix = |hash: u64, bit| {
            (hash.rotate_left(29) ^ bit as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = position.members().fold(1, mix);
        let mut slot = (((hash >> 32) * self.slots.len() as u64) >> 32) as usize;
        while self.slots[slot] != Self::VACANT
            && self.positions[self.slots[slot] as usize] != position
        {
            slot = (slot + 1) % self.slots.len();
        }
        slot
    }

    fn path_to(&self, mut index: u32) -> Vec<Direction> {
        let mut path = Vec::new();
        while index != 0 {
            let link = self.links[index as usize];
            path.push(direction(link as usize % 4));
            index = link / 4;
        }
        path.reverse();
        path
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::grid::Tile;
    use crate::random::Random;
    use crate::search::{Frame, Solver, Status};

    /// A small maze, often of several rooms. One in four has no goal.
    fn maze(seed: u64) -> Gather<u64> {
        let mut rolls = [0; 24];
        Random::new(seed).fill(12, &mut rolls);
        let tiles = rolls.map(|roll| match roll {
            0..4 => Tile::Wall,
            4 | 5 if !seed.is_multiple_of(4) => Tile::Goal,
            6 if !seed.is_multiple_of(4) => Tile::WalkerOnGoal,
            7 => Tile::Walker,
            8 if seed.is_multiple_of(2) => Tile::Walker,
            _ => Tile::Floor,
        });
        Gather::from_fn(6, 4, |cell| tiles[cell.row * 6 + cell.column]).unwrap()
    }

    /// The first of the shortest solutions, by breadth-first search.
    fn shortest(maze: &Gather<u64>) -> Option<Vec<Direction>> {
        let mut seen = HashSet::from([maze.initial()]);
        let mut queue = std::collections::VecDeque::from([(maze.initial(), Vec::new())]);
        while let Some((walkers, path)) = queue.pop_front() {
            if maze.is_goal(&walkers) {
                return Some(path);
            }
            for number in 0..4 {
                let child = maze.step(&walkers, number);
                if seen.insert(child) {
                    queue.push_back((child, [&path[..], &[direction(number)]].concat()));
                }
            }
        }
        None
    }

    fn solves(maze: &Gather<u64>, moves: impl IntoIterator<Item = Direction>) -> bool {
        let mut maze = maze.clone();
        moves.into_iter().for_each(|step| maze.play(step));
        maze.is_solved()
    }

    #[test]
    fn verdicts_match_breadth_first_search_and_come_with_evidence() {
        let mut beyond_pairs = 0;
        for seed in 0..6000 {
            let maze = maze(seed);
            let mut decider = Decider::new(&maze, 1 << 20);
            while decider.run(7).1 == Decision::Paused {}
            if shortest(&maze).is_some() {
                assert_eq!(decider.run(0).1, Decision::Solvable, "{maze:?}");
                assert!(solves(&maze, decider.moves.iter().copied()), "{maze:?}");
                continue;
            }
            assert_eq!(decider.run(0).1, Decision::Unsolvable, "{maze:?}");
            let trapped = |set: u64| decider.traps().iter().any(|trap| trap.is_subset(set));
            assert!(trapped(maze.initial()), "{maze:?}");
            for trap in decider.traps() {
                assert!(!maze.is_goal(trap), "{maze:?}");
                assert!(
                    (0..4).all(|number| trapped(maze.step(trap, number))),
                    "{maze:?}"
                );
            }
            beyond_pairs += usize::from(decider.dead_pair(maze.initial()).is_none());
        }
        assert!(beyond_pairs > 0, "no maze needed more than a dead pair");
    }

    #[test]
    fn too_little_memory_gives_no_wrong_verdict() {
        let mut undecided = 0;
        for seed in 0..2000 {
            let (maze, memory) = (maze(seed), seed as usize % 500);
            let mut decider = Decider::new(&maze, memory);
            match decider.run(u64::MAX).1 {
                Decision::OutOfMemory => undecided += 1,
                verdict => assert_eq!(verdict == Decision::Solvable, shortest(&maze).is_some()),
            }
            assert!((decider.reached.positions.capacity() + decider.live.len()) * 8 <= memory);
        }
        assert!(undecided > 0);
    }

    #[test]
    fn solver_and_quick_solution_agree_with_breadth_first_search() {
        let mut solver = Solver::with_memory([Frame::EMPTY; 64], std::vec![0; 1 << 13]);
        for maze in (0..3000).map(maze) {
            let quick = maze.quick_solution().map(|moves| solves(&maze, moves));
            let Some(expected) = shortest(&maze) else {
                assert!(quick.is_err(), "{maze:?}");
                continue;
            };
            assert!(
                matches!(quick, Ok(true) | Err(crate::SolveError::Apart(_))),
                "{maze:?}"
            );
            solver.start(maze.clone());
            assert_eq!(solver.run(u64::MAX), Status::Optimal, "{maze:?}");
            assert!(solver.solution().unwrap().eq(expected), "{maze:?}");
        }
    }
}
