//! Faults planted in random puzzles: whenever one misleads the solver, `contract::check` fails.

use std::collections::{HashMap, VecDeque};
use std::fmt::Debug;

use bitsweep::contract::{self, Law};
use bitsweep::{Bits, Frame, Note, Puzzle, Reason, Solver, Status};

use crate::reference::Random;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    None,
    PullsBackInPlace,
    PullsBackOneMember,
    PullsBackThroughTheFirstMove,
    OverwritesTheReason,
    ForgetsMemberZero,
    ConcludesOneMember,
    ConcludesWithoutTheLast,
    SkipsMovesThatMergeNothing,
    SkipsMovesThatChangeNothing,
    PeeksAtTheFirstMove,
    TakesAMergeForFree,
    BoundsByTheMembers,
    PrunesByTheMembers,
    PrunesWithoutReason,
    TableLagsALevel,
    GivesUpWithoutAFirstMerge,
}

const FAULTS: [Fault; 16] = [
    Fault::PullsBackInPlace,
    Fault::PullsBackOneMember,
    Fault::PullsBackThroughTheFirstMove,
    Fault::OverwritesTheReason,
    Fault::ForgetsMemberZero,
    Fault::ConcludesOneMember,
    Fault::ConcludesWithoutTheLast,
    Fault::SkipsMovesThatMergeNothing,
    Fault::SkipsMovesThatChangeNothing,
    Fault::PeeksAtTheFirstMove,
    Fault::TakesAMergeForFree,
    Fault::BoundsByTheMembers,
    Fault::PrunesByTheMembers,
    Fault::PrunesWithoutReason,
    Fault::TableLagsALevel,
    Fault::GivesUpWithoutAFirstMerge,
];

/// Each move maps the members, and all must come together. The note has no meaning, but keeps the
/// check from making up reasons.
#[derive(Clone, Debug)]
struct Merging<N> {
    /// For each move, where each member goes.
    maps: Vec<Vec<usize>>,
    start: u64,
    fault: Fault,
    _note: N,
}

/// The search for a reset word of a random automaton.
fn automaton(random: &mut Random) -> (Vec<Vec<usize>>, u64) {
    let (size, letters) = (4 + random.below(5), 2 + random.below(2));
    let map = |_| Vec::from_iter((0..size).map(|_| random.below(size)));
    ((0..letters).map(map).collect(), (1 << size) - 1)
}

/// Balls on a 4×4 board, which roll until they meet a wall.
fn tilt_maze(random: &mut Random) -> (Vec<Vec<usize>>, u64) {
    let floor: u64 = (0..16).map(|at| u64::from(random.below(5) > 0) << at).sum();
    let roll = |(down, across): (isize, isize), mut at: usize| loop {
        let (row, column) = (at as isize / 4 + down, at as isize % 4 + across);
        let is_inside = (0..4).contains(&row) && (0..4).contains(&column);
        if !is_inside || !floor.contains((4 * row + column) as usize) {
            return at;
        }
        at = (4 * row + column) as usize;
    };
    let map = |way| Vec::from_iter((0..16).map(|at| roll(way, at)));
    ([(0, 1), (-1, 0), (1, 0), (0, -1)].map(map).into(), floor)
}

impl<N: Note> Merging<N> {
    fn merges(&self, set: u64, number: usize) -> bool {
        self.step(&set, number).len() < set.len()
    }

    fn moves_that(&self, is_such: impl Fn(usize) -> bool) -> u64 {
        let moves = (0..self.maps.len()).filter(|&number| is_such(number));
        moves.map(u64::single).sum()
    }

    /// By breadth-first search.
    fn shortest(&self) -> Option<usize> {
        let mut distances = HashMap::from([(self.start, 0)]);
        let mut queue = VecDeque::from([self.start]);
        while let Some(set) = queue.pop_front() {
            let distance = distances[&set];
            if self.is_goal(&set) {
                return Some(distance);
            }
            for child in (0..self.maps.len()).map(|number| self.step(&set, number)) {
                distances.entry(child).or_insert_with(|| {
                    queue.push_back(child);
                    distance + 1
                });
            }
        }
        None
    }

    /// Whether the solver goes wrong in any of some stores, most of which the check does not try.
    fn misleads(&self) -> bool {
        let is_wrong = |shortest: usize, words: usize| {
            let mut solver = Solver::with_memory([Frame::EMPTY; 40], vec![0; words]);
            solver.start(self.clone());
            let is_sane = matches!(solver.run(3000), Status::Optimal | Status::Paused);
            let length = solver.solution().map_or(0, Iterator::count);
            !is_sane || length.max(solver.lower_bound()) > shortest
        };
        let stores = [0, 50, 100, 200, 500, 3000, 1 << 16];
        (self.shortest()).is_some_and(|shortest| stores.iter().any(|&w| is_wrong(shortest, w)))
    }
}

impl<N: Note> Puzzle for Merging<N> {
    type Set = u64;
    type Note = N;
    type State = u64;
    type Move = usize;

    fn initial(&self) -> u64 {
        self.start
    }

    fn set(&self, set: &u64) -> u64 {
        *set
    }

    fn move_count(&self) -> usize {
        self.maps.len()
    }

    fn step(&self, set: &u64, number: usize) -> u64 {
        let targets = set.members().map(|member| self.maps[number][member]);
        targets.fold(0, |after, target| after | u64::single(target))
    }

    fn peek(&self, set: &u64, number: usize) -> u64 {
        match self.fault {
            Fault::PeeksAtTheFirstMove => self.step(set, 0),
            _ => self.step(set, number),
        }
    }

    fn label(&self, number: usize) -> usize {
        number
    }

    fn is_goal(&self, set: &u64) -> bool {
        set.len() <= 1
    }

    fn pull_back(
        &self,
        set: &u64,
        number: usize,
        child: &Reason<u64, N>,
        reason: &mut Reason<u64, N>,
    ) {
        let sources = |number: usize, wanted: u64| -> u64 {
            let source = |target| set.members().find(|&at| self.maps[number][at] == target);
            wanted.members().filter_map(source).map(u64::single).sum()
        };
        let first = child.set.first().map_or(0, u64::single);
        reason.set = match self.fault {
            Fault::PullsBackInPlace => reason.set | child.set & set,
            Fault::PullsBackOneMember => reason.set | sources(number, first),
            Fault::PullsBackThroughTheFirstMove => reason.set | sources(0, child.set),
            Fault::OverwritesTheReason => sources(number, child.set),
            Fault::ForgetsMemberZero => reason.set | sources(number, child.set) & !1,
            _ => reason.set | sources(number, child.set),
        };
    }

    fn conclude(&self, set: &u64, level: usize, reason: &mut Reason<u64, N>) {
        match (self.fault, level) {
            (Fault::ConcludesOneMember, 0) => reason.set = set.first().map_or(0, u64::single),
            (Fault::ConcludesWithoutTheLast, 1..) if reason.set.len() > 2 => {
                reason.set ^= reason.set.last().map_or(0, u64::single);
            }
            (_, 0) => reason.set = *set,
            _ => {}
        }
    }

    fn moves(&self, set: &u64) -> u64 {
        let merging = self.moves_that(|number| self.merges(*set, number));
        self.moves_that(|number| match self.fault {
            Fault::SkipsMovesThatMergeNothing => merging == 0 || merging.contains(number),
            Fault::SkipsMovesThatChangeNothing => self.step(set, number) != *set,
            _ => true,
        })
    }

    fn free_move(&self, set: &u64) -> Option<usize> {
        (self.fault == Fault::TakesAMergeForFree && self.merges(*set, 0)).then_some(0)
    }

    fn least_moves(&self, set: &u64) -> usize {
        match self.fault {
            Fault::BoundsByTheMembers => set.len().saturating_sub(1),
            _ => usize::from(!self.is_goal(set)),
        }
    }

    fn is_unsolvable(&self) -> bool {
        self.fault == Fault::GivesUpWithoutAFirstMerge && !self.merges(self.start, 0)
    }

    /// Cuts the moves whose child is no goal and cannot merge anything, if at most one move is left.
    /// The table's one word is its level.
    fn prune(&self, set: &u64, level: usize, table: &[u64], reason: &mut Reason<u64, N>) -> u64 {
        let level = table.first().map_or(level, |&level| level as usize);
        let pruned = self.moves_that(|number| {
            let child = self.step(set, number);
            let is_stuck = || self.moves_that(|next| self.merges(child, next)) == 0;
            match self.fault {
                Fault::PrunesByTheMembers => child.len() > level + 1,
                _ => level <= 1 && !self.is_goal(&child) && is_stuck(),
            }
        });
        if pruned != 0 && self.fault != Fault::PrunesWithoutReason {
            reason.set |= set;
        }
        pruned
    }

    fn table_words(&self) -> usize {
        1
    }

    fn fill_table(&self, level: usize, _: &[u64], table: &mut [u64]) -> bool {
        let lag = usize::from(self.fault == Fault::TableLagsALevel);
        table[0] = level.saturating_sub(lag) as u64;
        true
    }
}

/// Automata and tilt mazes in turn.
fn cases<N: Note>(fault: Fault, note: N) -> impl Iterator<Item = Merging<N>> {
    let mut random = Random::new(7);
    (0..200).map(move |round| {
        let (maps, start) = [automaton, tilt_maze][round % 2](&mut random);
        Merging {
            maps,
            start,
            fault,
            _note: note,
        }
    })
}

#[test]
fn sound_puzzles_pass_and_are_solved_rightly() {
    for (plain, noted) in cases(Fault::None, ()).zip(cases(Fault::None, 0_u64)) {
        assert_eq!(contract::check(&plain), Ok(()), "{plain:?}");
        assert_eq!(contract::check(&noted), Ok(()), "{noted:?}");
        assert!(!plain.misleads(), "{plain:?}");
    }
}

/// Asserts that the check fails on each case that misleads the solver, and counts those.
fn caught<N: Note + Debug>(fault: Fault, note: N) -> usize {
    let misleading = cases(fault, note).filter(Merging::misleads);
    let assert_fails = |case: &Merging<N>| assert!(contract::check(case).is_err(), "{case:?}");
    misleading.inspect(assert_fails).count()
}

#[test]
fn every_case_that_misleads_the_solver_fails_the_check() {
    for fault in FAULTS {
        let count = caught(fault, ()) + caught(fault, 0_u64);
        assert!(count > 0, "{fault:?} does no harm");
    }
}

#[test]
fn a_pullback_that_ignores_the_move_is_named_even_where_it_does_no_harm() {
    let law = |case| contract::check(&case).err().and_then(|error| error.law());
    let laws = Vec::from_iter(cases(Fault::PullsBackInPlace, ()).map(law));
    let named = laws.iter().filter(|&&law| law == Some(Law::Pullback));
    assert!(named.count() > 180, "{laws:?}");
}
