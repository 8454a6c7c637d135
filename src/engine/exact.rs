//! The exact search with its set type hidden, so that all above it is compiled once.
//!
//! It answers one kind of question: after these first moves, is there a solution of at most so many
//! in all? Solving, hints and `within` are schedules of such questions. Moves are bytes, and all
//! lengths count free moves too.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::traps::Decide;
use crate::bits::Bits;
use crate::game::Position;
use crate::grid::Cell;
#[cfg(feature = "std")]
use crate::proof::Lines;
use crate::puzzle::{Puzzle, play_free_moves};
use crate::search::{Probe, vectorized};

/// What the engine needs of a puzzle beyond its rules.
pub(super) trait Subject:
    Puzzle<Move = u8, Set: Send, State: Send> + Send + 'static
{
    /// Goes to another position of the same puzzle, if its tables serve there too.
    fn move_to(&mut self, position: Position<'_>) -> bool;

    /// The free moves that every solution from `state` has.
    fn free_moves(&self, state: &Self::State) -> usize;

    /// A cell that shows `position`, which is the present one, to be unsolvable.
    fn stranded(&self, position: Position<'_>) -> Option<Cell>;

    /// The bit of the cell with this index, if it has one.
    #[cfg(feature = "std")]
    fn bit(&self, position: Position<'_>, cell: usize) -> Option<usize>;

    /// The side of the wall that shows the stranded cell to be so.
    #[cfg(feature = "std")]
    fn walled_off(&self) -> Self::Set;

    /// A solution that takes no search, for puzzles on which a beam may find none.
    fn quick(&self) -> Option<Vec<u8>> {
        None
    }

    /// A search for whether there is any solution, for puzzles that have no quick one.
    fn decider(&self, _bytes: usize) -> Option<Box<dyn Decide>> {
        None
    }

    /// Lets the puzzle take up dearer tables as the `effort` grows. Returns whether it has.
    fn adapt(&mut self, _effort: Effort) -> bool {
        false
    }
}

/// How hard a puzzle has turned out to be.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub(super) nodes: u64,
    pub(super) level: usize,
    /// The words that tables may take.
    pub(super) room: usize,
}

/// What the kernel is given: a subject itself, or one wrapped so that it writes a proof.
pub(super) trait Searched:
    Puzzle<Move = u8, Set: Send, State: Send> + Send + 'static
{
    type Subject: Subject;

    /// The most nodes between two looks at the backlog.
    const STRIDE: u64 = u64::MAX;

    fn subject(&self) -> &Self::Subject;

    fn subject_mut(&mut self) -> &mut Self::Subject;

    /// The subject's own state.
    fn plain(state: &Self::State) -> &<Self::Subject as Puzzle>::State;

    /// Is told that a new question begins.
    fn begin(&mut self) {}

    /// Whether so many lines await writing that the slice should end.
    fn is_backlogged(&mut self) -> bool {
        false
    }

    #[cfg(feature = "std")]
    fn lines(&mut self) -> Option<&mut Lines<Vec<u8>>> {
        None
    }
}

impl<S: Subject> Searched for S {
    type Subject = S;

    fn subject(&self) -> &S {
        self
    }

    fn subject_mut(&mut self) -> &mut S {
        self
    }

    fn plain(state: &S::State) -> &S::State {
        state
    }
}

/// The reply to a question.
#[derive(Clone, Debug)]
pub(super) enum Reply {
    Pending,
    No,
    /// With all the moves of a solution, the given first ones too.
    Yes(Vec<u8>),
}

/// A search for one puzzle. See [`Subject`] for the methods of the same name.
pub(super) trait Exact: Send {
    /// Begins a question, and replies if that takes no search.
    fn ask(&mut self, first: &[u8], most: usize) -> Reply;

    /// Goes on with the question for at most `budget` nodes, and returns how many it took.
    fn run(&mut self, budget: u64) -> (u64, Reply);

    /// The least length that the puzzle's bound and the facts allow a solution.
    fn least(&mut self) -> usize;

    /// `moves` without those that change nothing, if they solve the position.
    fn tidy(&self, moves: &[u8]) -> Option<Vec<u8>>;

    /// Whether `next` changes the position.
    fn changes(&self, next: u8) -> bool;

    fn move_count(&self) -> usize;

    /// The nodes that take about half a millisecond.
    fn slice(&self) -> u64;

    /// Gives the store back. No question may follow.
    fn take_words(&mut self) -> Vec<u64>;

    fn move_to(&mut self, position: Position<'_>) -> bool;

    fn stranded(&self, position: Position<'_>) -> Option<Cell>;

    fn quick(&self) -> Option<Vec<u8>>;

    fn decider(&self, bytes: usize) -> Option<Box<dyn Decide>>;

    #[cfg(feature = "std")]
    fn is_walled_off(&self, position: Position<'_>, cell: usize) -> bool;

    /// The lines of the proof, if one is written.
    #[cfg(feature = "std")]
    fn lines(&mut self) -> Option<&mut Lines<Vec<u8>>>;
}

/// [`Exact`], for one type.
pub(super) struct Typed<P: Searched> {
    probe: Probe<P>,
    /// The question in hand.
    first: Vec<u8>,
    most: usize,
    /// The state after each of the first moves so far. The next question often shares many.
    trail: Vec<P::State>,
    nodes: u64,
}

impl<P: Searched> Typed<P> {
    pub(super) fn boxed(puzzle: P, words: Vec<u64>) -> Box<dyn Exact> {
        Box::new(Self {
            probe: Probe::new(puzzle, words),
            first: Vec::new(),
            most: 0,
            trail: Vec::new(),
            nodes: 0,
        })
    }

    fn subject(&self) -> &P::Subject {
        self.probe.puzzle.subject()
    }

    /// Puts the question in hand to the kernel, unless the reply is plain.
    fn pose(&mut self) -> Reply {
        self.probe.puzzle.begin();
        let puzzle = &self.probe.puzzle;
        let shared = self.trail.len();
        let mut state = self.trail.last().copied().unwrap_or(puzzle.initial());
        replay(
            puzzle,
            &mut state,
            &self.first[shared..],
            Some(&mut self.trail),
        );
        let spent = self.first.len() + self.subject().free_moves(P::plain(&state));
        let Some(level) = self.most.checked_sub(spent) else {
            return Reply::No;
        };
        play_free_moves(puzzle, &mut state);
        if !puzzle.is_goal(&state) {
            // The root is always searched, since a proof needs a fact of its own for it.
            if !self.first.is_empty() && self.probe.refutes(&state, level) {
                return Reply::No;
            }
            self.probe.ask(state, level);
            return Reply::Pending;
        }
        Reply::Yes(self.solution(&[]))
    }

    /// The first moves, then the `paid` ones with the free ones between.
    #[inline(never)]
    fn solution(&self, paid: &[usize]) -> Vec<u8> {
        let mut paid = paid.iter().copied();
        let subject = self.subject();
        let mut moves = Vec::with_capacity(self.most.min(256));
        moves.extend(&self.first);
        let mut state = after(subject, subject.initial(), &self.first);
        while let Some(number) = subject.free_move(&state).or_else(|| paid.next()) {
            state = subject.step(&state, number);
            moves.push(subject.label(number));
        }
        moves
    }
}

/// The state after `moves`.
pub(super) fn after<P: Puzzle<Move = u8>>(
    puzzle: &P,
    mut state: P::State,
    moves: &[u8],
) -> P::State {
    replay(puzzle, &mut state, moves, None);
    state
}

/// Plays `moves`, and adds the state after each to `trail`. A move that the puzzle has no number for
/// changes nothing.
#[inline(never)]
fn replay<P: Puzzle<Move = u8>>(
    puzzle: &P,
    state: &mut P::State,
    moves: &[u8],
    mut trail: Option<&mut Vec<P::State>>,
) {
    if moves.is_empty() {
        return;
    }
    let mut numbers = [u8::MAX; 256];
    for number in 0..puzzle.move_count() {
        numbers[usize::from(puzzle.label(number))] = number as u8;
    }
    vectorized(
        #[inline(always)]
        || {
            for number in moves.iter().map(|&next| numbers[usize::from(next)]) {
                if number != u8::MAX {
                    *state = puzzle.step(state, number.into());
                }
                if let Some(trail) = &mut trail {
                    trail.push(*state);
                }
            }
        },
    );
}

impl<P: Searched> Exact for Typed<P> {
    fn ask(&mut self, first: &[u8], most: usize) -> Reply {
        let shared = self
            .first
            .iter()
            .zip(first)
            .take_while(|(old, new)| old == new);
        self.trail.truncate(shared.count());
        self.first.clear();
        self.first.extend(first);
        self.most = most;
        self.pose()
    }

    fn run(&mut self, budget: u64) -> (u64, Reply) {
        let effort = Effort {
            nodes: self.nodes,
            level: self.most,
            room: self.probe.table_room(),
        };
        if self.probe.puzzle.subject_mut().adapt(effort) {
            self.probe.forget();
            return (0, self.pose());
        }
        let mut nodes = 0;
        let reply = loop {
            let stride = P::STRIDE.min(budget - nodes);
            // Vectors gain little where writing takes the time, or the sets' loops are calls.
            let (more, reply) = if const { P::STRIDE == u64::MAX && P::Set::CAPACITY <= 1024 } {
                self.probe.run::<true>(stride)
            } else {
                self.probe.run::<false>(stride)
            };
            nodes += more;
            if reply.is_some()
                || more < stride
                || nodes == budget
                || self.probe.puzzle.is_backlogged()
            {
                break reply;
            }
        };
        self.nodes += nodes;
        let reply = match reply {
            None => Reply::Pending,
            Some(false) => Reply::No,
            Some(true) => {
                let paid: Vec<usize> = self.probe.path().collect();
                Reply::Yes(self.solution(&paid))
            }
        };
        (nodes, reply)
    }

    fn least(&mut self) -> usize {
        let puzzle = &self.probe.puzzle;
        let mut root = puzzle.initial();
        play_free_moves(puzzle, &mut root);
        // On the widest sets the bound takes longer than a beam, which has one of its own.
        let is_cheap = P::Set::CAPACITY <= 1024;
        let bound = if is_cheap {
            puzzle.least_moves(&root)
        } else {
            0
        };
        puzzle.free_move_count() + bound.max(self.probe.known_bound(&root))
    }

    fn tidy(&self, moves: &[u8]) -> Option<Vec<u8>> {
        let subject = self.subject();
        let (mut state, mut kept) = (subject.initial(), Vec::new());
        for &next in moves {
            let child = after(subject, state, &[next]);
            if !subject.is_goal(&state) && subject.set(&child) != subject.set(&state) {
                kept.push(next);
                state = child;
            }
        }
        subject.is_goal(&state).then_some(kept)
    }

    fn changes(&self, next: u8) -> bool {
        let (subject, state) = (self.subject(), self.subject().initial());
        subject.set(&after(subject, state, &[next])) != subject.set(&state)
    }

    fn move_count(&self) -> usize {
        self.probe.puzzle.move_count()
    }

    fn slice(&self) -> u64 {
        let words = P::Set::CAPACITY as u64 / 64;
        (1024 / words / (1 + words / 16)).max(1)
    }

    fn take_words(&mut self) -> Vec<u64> {
        self.probe.take_words()
    }

    fn move_to(&mut self, position: Position<'_>) -> bool {
        self.trail.clear();
        self.probe.puzzle.subject_mut().move_to(position)
    }

    fn stranded(&self, position: Position<'_>) -> Option<Cell> {
        self.subject().stranded(position)
    }

    fn quick(&self) -> Option<Vec<u8>> {
        self.subject().quick()
    }

    fn decider(&self, bytes: usize) -> Option<Box<dyn Decide>> {
        self.subject().decider(bytes)
    }

    #[cfg(feature = "std")]
    fn is_walled_off(&self, position: Position<'_>, cell: usize) -> bool {
        let subject = self.subject();
        (subject.bit(position, cell)).is_some_and(|bit| subject.walled_off().contains(bit))
    }

    #[cfg(feature = "std")]
    fn lines(&mut self) -> Option<&mut Lines<Vec<u8>>> {
        self.probe.puzzle.lines()
    }
}
