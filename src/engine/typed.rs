//! The [`Exact`] search on each set type. Every type that it is used with is one more copy of the kernel.

use alloc::borrow::ToOwned;
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;

#[cfg(feature = "std")]
use super::exact::Member;
use super::exact::{Exact, Finding, Length, Prospect, Route};
use crate::bits::{Bits, Sealed};
use crate::processor::Instructions;
use crate::puzzle::Puzzle;
use crate::search::{Probe, Recall};
#[cfg(feature = "std")]
use crate::{bits::Words, proof::Lines, search::Crowd};

/// A puzzle whose bits stand for the cells of a game. See [`Exact`] for the methods of the same name.
pub(super) trait Mapped: Puzzle<Move = u8, Set: Send, State: Send> + Send + 'static {
    /// The most nodes between two looks at [`is_backlogged`](Self::is_backlogged).
    const STRIDE: u64 = u64::MAX;

    /// The bit of `cell`, if it has one.
    fn bit(&self, cell: usize) -> Option<usize>;

    fn go_to(&mut self, marked: Self::Set) -> bool;

    /// The free moves that every solution from `state` has.
    fn free_moves(&self, state: &Self::State) -> usize;

    fn prospect(&self) -> Prospect;

    /// A part of the position to search for once that proves hard. No solution of the whole is shorter
    /// than one of a part, and the first in order of a part's is the first of the whole if it solves that.
    fn first_tracked(&self) -> Self::State {
        self.initial()
    }

    /// More to search for, if `moves` solve the `tracked` part and not the whole.
    fn stray<'a>(
        &self,
        _tracked: &Self::State,
        _moves: &[u8],
        _tables: impl Iterator<Item = &'a [u64]> + Clone,
    ) -> Option<Self::Set> {
        None
    }

    /// The `tracked` part, and `more`.
    fn widen(&self, tracked: &Self::State, _more: Self::Set) -> Self::State {
        *tracked
    }

    /// How to copy the puzzle for another thread. One that writes a proof cannot be.
    #[cfg(feature = "std")]
    const COPY: Option<fn(&Self) -> Self> = None;

    /// Is told that a new query begins.
    fn begin_query(&mut self) {}

    /// Whether so many lines of a proof await writing that the slice should end.
    fn is_backlogged(&mut self) -> bool {
        false
    }

    #[cfg(feature = "std")]
    fn lines(&mut self) -> Option<&mut Lines<Vec<u8>>> {
        None
    }
}

/// The search in use, and the two before it. A batch of like puzzles seldom needs a fourth type, and
/// so allocates nothing.
#[derive(Default)]
pub(super) struct Searches(Vec<Box<dyn Exact>>);

impl Searches {
    /// Takes up the search of these types, with no facts, and lets `load` put a puzzle in it. If
    /// there is no such search yet, it is made around a `blank` puzzle.
    #[inline(always)]
    pub(super) fn load<P: Mapped, R: Recall<P> + Send + 'static, I: Instructions, T>(
        &mut self,
        (recall, instructions): (R, I),
        blank: impl FnOnce() -> P,
        load: impl FnOnce(&mut P) -> T,
    ) -> T {
        let is_wanted = |search: &dyn Any| search.is::<Typed<P, R, I>>();
        match self.0.iter().position(|search| is_wanted(&**search)) {
            Some(index) => self.0.swap(0, index),
            None => {
                self.0.truncate(2);
                self.0.insert(0, Typed::boxed(blank, recall, instructions));
            }
        }
        let search: &mut dyn Any = self.current();
        let search: &mut Typed<P, R, I> = search.downcast_mut().expect("it was chosen by its type");
        let loaded = load(&mut search.probe.puzzle);
        search.restart();
        loaded
    }

    /// The search that was loaded last.
    pub(super) fn current(&mut self) -> &mut dyn Exact {
        &mut *self.0[0]
    }
}

/// The nodes for a whole position before the search turns to a part. The tables that tell which part is
/// hard are filled by then.
const WHOLE_NODES: u64 = 4000;

/// The number of a move that the puzzle does not have.
const NO_MOVE: u8 = u8::MAX;

/// [`Exact`], for one type of puzzle, way to recall facts and set of instructions.
struct Typed<P: Mapped, R, I> {
    probe: Probe<P, R>,
    instructions: I,
    /// The number of each move.
    numbers: [u8; 256],
    /// The part of the position that the kernel is asked about.
    tracked: P::State,
    /// The nodes so far, until it has turned from the whole to a part.
    whole_nodes: Option<u64>,
    /// Whether another search chooses the part for it. Its solutions may then be of that part alone.
    is_twin: bool,
    /// The first moves of the last query, and then the paid moves of its solution.
    moves: Vec<u8>,
    /// The state after each of those first moves. The next query often shares many.
    states: Vec<P::State>,
    /// The length of the query that is under way, and its first and free moves.
    pending: Option<(Length, usize)>,
}

impl<P: Mapped, R: Recall<P> + Send + 'static, I: Instructions> Typed<P, R, I> {
    /// Never inlined, which keeps the stack frame of a wide puzzle out of the narrow ones' way.
    #[inline(never)]
    fn boxed(blank: impl FnOnce() -> P, recall: R, instructions: I) -> Box<Self> {
        let puzzle = blank();
        Box::new(Self {
            tracked: puzzle.initial(),
            whole_nodes: None,
            is_twin: false,
            probe: Probe::new(puzzle, recall),
            instructions,
            numbers: [NO_MOVE; _],
            moves: Vec::new(),
            states: Vec::new(),
            pending: None,
        })
    }

    /// Forgets all that it knew of the puzzle before.
    fn restart(&mut self) {
        self.probe.forget();
        self.track_whole();
        self.numbers = [NO_MOVE; _];
        for number in 0..self.probe.puzzle.move_count() {
            self.numbers[usize::from(self.probe.puzzle.label(number))] = number as u8;
        }
    }

    fn track_whole(&mut self) {
        self.track(self.probe.puzzle.initial());
        self.whole_nodes = Some(0);
    }

    /// Turns from the whole position to a part, if this search does that and the whole has had so many `nodes`.
    fn narrow(&mut self, nodes: u64) {
        if R::TRACKS && self.whole_nodes.take_if(|whole| *whole >= nodes).is_some() {
            self.track(self.probe.puzzle.first_tracked());
        }
    }

    /// Turns to a part of the position, and drops the query under way.
    fn track(&mut self, part: P::State) {
        (self.tracked, self.pending) = (part, None);
        self.states.clear();
    }

    /// Tracks more of the position, if `moves` solve the tracked part and not the whole. Returns
    /// whether it has.
    fn track_stray(&mut self, words: &[u64], moves: &[u8]) -> bool {
        if !R::TRACKS {
            return false;
        }
        let (puzzle, tables) = (&self.probe.puzzle, self.probe.tables(words));
        let stray = puzzle.stray(&self.tracked, moves, tables);
        let part = stray.map(|stray| puzzle.widen(&self.tracked, stray));
        part.map(|part| self.track(part)).is_some()
    }

    /// The state after the move `next`. One that the puzzle does not have changes nothing.
    #[inline(always)]
    fn after(&self, state: &P::State, next: u8) -> P::State {
        match self.numbers[usize::from(next)] {
            NO_MOVE => *state,
            number => self.probe.puzzle.step(state, number.into()),
        }
    }

    /// Does `work`, which is inlined, on the search's instructions.
    #[inline(always)]
    fn quickly<A, T>(&self, argument: A, work: impl FnOnce(&Self, A) -> T) -> T {
        self.instructions.call(
            (self, argument, (), (), ()),
            #[inline(always)]
            |search, argument, (), (), ()| work(search, argument),
        )
    }

    /// Plays the `first` moves of a new query, and returns the states before the free moves that
    /// follow and after them.
    fn play_first(&mut self, first: &[u8]) -> [P::State; 2] {
        let shared = (self.moves.iter().zip(first)).take_while(|(old, new)| old == new);
        let mut states = core::mem::take(&mut self.states);
        states.truncate(shared.count());
        let ends = self.quickly(
            &mut states,
            #[inline(always)]
            |search, states| {
                let mut state = states.last().copied().unwrap_or(search.tracked);
                for &next in &first[states.len()..] {
                    state = search.after(&state, next);
                    states.push(state);
                }
                let mut root = state;
                search.probe.puzzle.play_free_moves(&mut root);
                [state, root]
            },
        );
        self.states = states;
        first.clone_into(&mut self.moves);
        ends
    }

    /// Whether this is the query under way. One for the shortest may have raised its bound since.
    fn is_pending(&self, first: &[u8], length: Length) -> bool {
        let is_same = |(asked, unpaid)| match (asked, length) {
            (Length::Shortest(_), Length::Shortest(least)) => least <= unpaid + self.probe.floor(),
            _ => asked == length,
        };
        self.pending.is_some_and(is_same) && self.moves == first
    }

    /// Puts a new query to the kernel, or returns whether it has a solution if that takes no search.
    fn pose(&mut self, words: &mut [u64], first: &[u8], length: Length) -> Option<bool> {
        let [state, root] = self.play_first(first);
        let unpaid = first.len() + self.probe.puzzle.free_moves(&state);
        self.probe.puzzle.begin_query();
        self.pending = Some((length, unpaid));
        match length {
            Length::AtMost(most) if most < unpaid => return Some(false),
            _ if self.probe.puzzle.is_goal(&root) => return Some(true),
            // The position itself is always searched, since a proof needs a fact of its own for it.
            Length::AtMost(most)
                if !first.is_empty() && self.probe.refutes(words, &root, most - unpaid) =>
            {
                return Some(false);
            }
            Length::AtMost(most) => self.probe.ask_within(words, root, most - unpaid),
            Length::Shortest(least) => {
                self.probe
                    .ask_shortest(words, root, least.saturating_sub(unpaid))
            }
        }
        None
    }

    /// Runs the kernel for at most `budget` nodes, and returns them with its reply.
    fn run(&mut self, words: &mut [u64], budget: u64) -> (u64, Option<bool>) {
        let mut nodes = 0;
        loop {
            let stride = P::STRIDE.min(budget - nodes);
            let (more, is_solved) = self.probe.run(self.instructions, words, stride);
            nodes += more;
            let is_spent = more < stride || nodes == budget;
            if is_solved.is_some() || is_spent || self.probe.puzzle.is_backlogged() {
                return (nodes, is_solved);
            }
        }
    }

    /// [`Exact::search`], for the tracked part of the position.
    fn search_part(
        &mut self,
        words: &mut [u64],
        first: &[u8],
        length: Length,
        budget: u64,
    ) -> Finding {
        let at_once = (!self.is_pending(first, length)).then(|| self.pose(words, first, length));
        let (nodes, is_solved) = match at_once.flatten() {
            Some(is_solved) => (0, Some(is_solved)),
            None => self.run(words, budget),
        };
        let bound = match (self.pending, is_solved) {
            _ if !first.is_empty() => 0,
            (Some((Length::AtMost(most), _)), Some(false)) => most + 1,
            (Some((Length::Shortest(_), unpaid)), _) if nodes > 0 => unpaid + self.probe.floor(),
            _ => 0,
        };
        if is_solved == Some(true) && at_once.flatten().is_none() {
            let paid = self.probe.path();
            (self.moves).extend(paid.map(|number| self.probe.puzzle.label(number)));
        }
        self.pending.take_if(|_| is_solved.is_some());
        Finding {
            nodes,
            bound,
            is_solved,
        }
    }
}

impl<P: Mapped, R: Recall<P> + Send + 'static, I: Instructions> Exact for Typed<P, R, I> {
    fn search(
        &mut self,
        words: &mut [u64],
        first: &[u8],
        mut length: Length,
        budget: u64,
    ) -> Finding {
        self.narrow(WHOLE_NODES);
        let (mut nodes, mut bound) = (0, 0);
        loop {
            let found = self.search_part(words, first, length, budget - nodes);
            (nodes, bound) = (nodes + found.nodes, bound.max(found.bound));
            self.whole_nodes = self.whole_nodes.map(|before| before + found.nodes);
            let moves = core::mem::take(&mut self.moves);
            let is_partial =
                found.is_solved == Some(true) && !self.is_twin && self.track_stray(words, &moves);
            self.moves = moves;
            if !is_partial {
                return Finding {
                    nodes,
                    bound,
                    ..found
                };
            }
            if let Length::Shortest(least) = &mut length {
                *least = bound.max(*least);
            }
        }
    }

    fn solution(&self) -> Route<'_> {
        let (fixed, paid) = self.moves.split_at(self.states.len());
        Route { fixed, paid }
    }

    fn least(&mut self, words: &mut [u64]) -> (usize, bool) {
        // On the widest sets the bound takes longer than a beam, which has one of its own.
        let is_quick = const { P::Set::CAPACITY <= 1024 };
        let (root, bound) = self.quickly(
            (),
            #[inline(always)]
            |search, ()| {
                let (puzzle, mut root) = (&search.probe.puzzle, search.probe.puzzle.initial());
                puzzle.play_free_moves(&mut root);
                match puzzle.is_goal(&root) {
                    true => (root, None),
                    false if is_quick => (root, Some(puzzle.least_moves(&root))),
                    false => (root, Some(0)),
                }
            },
        );
        let paid = bound.map(|bound| bound.max(self.probe.known_bound(words, &root)));
        let free = self.probe.puzzle.free_move_count();
        (free + paid.unwrap_or(0), paid.is_none())
    }

    fn replay(&self, route: Route<'_>, kept: &mut Vec<u8>) -> bool {
        kept.clear();
        self.quickly(
            kept,
            #[inline(always)]
            |search, kept| {
                let (puzzle, mut state) = (&search.probe.puzzle, search.probe.puzzle.initial());
                let (mut fixed, mut paid) =
                    (route.fixed.iter().copied(), route.paid.iter().copied());
                while !puzzle.is_goal(&state) {
                    let free = || puzzle.free_move(&state).map(|number| puzzle.label(number));
                    let Some(next) = fixed.next().or_else(free).or_else(|| paid.next()) else {
                        return false;
                    };
                    let before = puzzle.set(&state);
                    state = search.after(&state, next);
                    if puzzle.set(&state) != before {
                        kept.push(next);
                    }
                }
                true
            },
        )
    }

    fn move_count(&self) -> usize {
        self.probe.puzzle.move_count()
    }

    fn slice(&self) -> u64 {
        let words = P::Set::CAPACITY as u64 / 64;
        (1024 / words / (1 + words / 16)).max(1)
    }

    fn go_to(&mut self, marked: &[bool]) -> bool {
        let (puzzle, mut set) = (&mut self.probe.puzzle, P::Set::EMPTY);
        let cells = (0..marked.len()).filter(|&cell| marked[cell]);
        cells
            .filter_map(|cell| puzzle.bit(cell))
            .for_each(|bit| set.insert(bit));
        let serves = puzzle.go_to(set);
        self.track_whole();
        serves
    }

    fn prospect(&self) -> Prospect {
        self.probe.puzzle.prospect()
    }

    #[cfg(feature = "std")]
    fn member(&mut self) -> Option<&mut dyn Member> {
        if const { R::IS_SHARED && P::COPY.is_some() } {
            Some(self)
        } else {
            None
        }
    }

    #[cfg(feature = "std")]
    fn lines(&mut self) -> Option<&mut Lines<Vec<u8>>> {
        self.probe.puzzle.lines()
    }
}

/// A parcel starts with the set of the tracked part, so that all threads search for the same.
#[cfg(feature = "std")]
impl<P: Mapped, R: Recall<P> + Send + 'static, I: Instructions> Member for Typed<P, R, I> {
    fn twin(&mut self) -> Box<dyn Member> {
        self.narrow(0);
        let copy = || P::COPY.expect("it is a member")(&self.probe.puzzle);
        let mut twin = Self::boxed(copy, self.probe.recall, self.instructions);
        twin.restart();
        (twin.tracked, twin.whole_nodes, twin.is_twin) = (self.tracked, None, true);
        twin
    }

    fn export(&mut self, words: &mut [u64], all: bool) -> Vec<u64> {
        let tracked = self.probe.puzzle.set(&self.tracked);
        let mut parcel = (0..P::Set::WORDS)
            .map(|index| tracked.word(index))
            .collect();
        self.probe.export(words, all, &mut parcel);
        parcel
    }

    fn import(&mut self, words: &mut [u64], parcel: &[u64]) {
        let (tracked, facts) = parcel.split_at(P::Set::WORDS);
        let (puzzle, before) = (&self.probe.puzzle, &self.tracked);
        let tracked = puzzle.widen(before, Words::read(tracked));
        if self.is_twin && puzzle.set(&tracked) != puzzle.set(before) {
            self.track(tracked);
        }
        self.probe.import(words, facts);
    }

    fn heed(&mut self, words: &[u64], moves: &[u8]) {
        self.track_stray(words, moves);
    }

    fn path(&self, first: &[u8]) -> Vec<u8> {
        let pending = self.pending.filter(|_| self.moves == first);
        pending.map_or_else(Vec::new, |_| self.probe.current_path())
    }

    fn avoid(&mut self, crowd: Crowd) {
        self.probe.avoid(crowd);
    }
}
