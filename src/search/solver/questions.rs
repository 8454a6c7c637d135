//! What a game asks a [`Solver`] besides the shortest solution. Nothing else calls this code, so a
//! program that asks none of it links none.
//!
//! Whether some moves are enough is one pass of the solver's own search. The [hints](super::super::tried)
//! come after that search has ended, so its frames are free for a *trial* of each move: a pass from the
//! position after it.

use super::Solver;
use crate::bits::Bits;
use crate::puzzle::{Playable, Puzzle};
use crate::search::frame::Frame;
use crate::search::kernel::{Asked, Progress};
use crate::search::status::Status;
use crate::search::tried::{Tried, without_first};

impl<P, Frames, Store> Solver<P, Frames, Store>
where
    P: Puzzle,
    Frames: AsRef<[Frame<P>]> + AsMut<[Frame<P>]>,
    Store: AsMut<[u64]>,
{
    /// Whether some solution has at most so many `moves`. It [`run`](Self::run)s for at most `budget`
    /// nodes, and often needs far fewer than a shortest solution would.
    ///
    /// ```
    /// use bitsweep::{FixedSolver, Flood, Status};
    ///
    /// let mut solver = FixedSolver::<Flood<u64, 3>, 8, 64>::new();
    /// solver.start(Flood::new(3, 3, b"abcbbcccb")?);
    /// while solver.is_within(3, 8) == Err(Status::Paused) { /* feed the watchdog */ }
    /// assert_eq!(solver.is_within(3, 0), Ok(true));
    /// assert_eq!(solver.is_within(2, u64::MAX), Ok(false));
    /// # Ok::<(), bitsweep::BoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Status::Paused`] if the budget ran out: the same call goes on from there. Any other status is
    /// why the solver cannot tell.
    pub fn is_within(&mut self, moves: usize, mut budget: u64) -> Result<bool, Status> {
        let free = self.puzzle.as_ref().ok_or(Status::Idle)?.free_move_count();
        loop {
            let best = self.progress.best().map(|paid| paid + free);
            match self.progress.status {
                Status::Unsolvable => return Ok(false),
                Status::TooManyMoves => return Err(Status::TooManyMoves),
                _ if self.lower_bound() > moves => return Ok(false),
                _ if best.is_some_and(|best| best <= moves) => return Ok(true),
                Status::Paused if budget > 0 => budget -= 1,
                status => return Err(status),
            }
            if let Some(mut kernel) = self.kernel() {
                kernel.aim_at(moves - free);
            }
            self.run(1);
        }
    }

    /// Every move that starts a shortest solution, in order of their numbers. It [`run`](Self::run)s
    /// for at most `budget` nodes: until the position is solved, and then to try the moves.
    ///
    /// ```
    /// use bitsweep::{FixedSolver, Flood, Status};
    ///
    /// let mut solver = FixedSolver::<Flood<u64, 4>, 8, 64>::new();
    /// solver.start(Flood::new(2, 2, b"abcd")?);
    /// while solver.hints(8).err() == Some(Status::Paused) { /* feed the watchdog */ }
    /// assert!(solver.hints(0).unwrap().eq(*b"bc"));
    /// # Ok::<(), bitsweep::BoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Status::Paused`] if the budget ran out: the same call goes on from there. Any other status is
    /// why there is no shortest solution to start.
    pub fn hints(&mut self, budget: u64) -> Result<impl Iterator<Item = P::Move>, Status> {
        let hints = self.try_moves(|_, _| true, budget)?;
        let puzzle = self.puzzle.as_ref().ok_or(Status::Idle)?;
        Ok(hints.members().map(|number| puzzle.label(number)))
    }

    /// Whether `next` is one of the [`hints`](Self::hints), so that a game can still end in the least
    /// number of moves after it. No other move is tried.
    ///
    /// # Errors
    ///
    /// As for [`hints`](Self::hints).
    pub fn keeps_par(&mut self, next: P::Move, budget: u64) -> Result<bool, Status>
    where
        P: Playable,
    {
        let is_next = |puzzle: &P, number| puzzle.label(number) == next;
        Ok(self.try_moves(is_next, budget)? != 0)
    }

    /// The hints among the moves that are `wanted`.
    fn try_moves(
        &mut self,
        wanted: impl Fn(&P, usize) -> bool,
        budget: u64,
    ) -> Result<u64, Status> {
        let ends = self.progress.nodes.saturating_add(budget);
        let (Status::Optimal, Some(puzzle)) = (self.run(budget), &self.puzzle) else {
            return Err(self.progress.status);
        };
        let numbers = (0..puzzle.move_count()).filter(|&number| wanted(puzzle, number));
        let moves = numbers.fold(0, |moves, number| moves | u64::single(number));
        let mut tried = self.tried;
        if self.progress.asked == Asked::Nothing {
            self.progress.asked = Asked::Some;
            let failed = self
                .kernel()
                .map_or(0, |kernel| kernel.failed_first_moves());
            tried = Tried { hints: 0, failed };
        }
        let hints = tried.try_all(moves, |number| self.try_move(number, ends));
        self.tried = tried;
        hints.ok_or(Status::Paused)
    }

    /// Whether move `number` is a hint, unless the count of nodes `ends` before that is known.
    #[inline(never)]
    fn try_move(&mut self, number: usize, ends: u64) -> Option<bool> {
        let mut verdict = None;
        while verdict.is_none() && self.progress.nodes < ends {
            verdict = match self.progress.asked == Asked::Trial(number as u8) {
                true => self.run_trial(number, ends - self.progress.nodes),
                false => self.begin_trial(number),
            };
        }
        verdict
    }

    /// Judges move `number` with no search, or else sets up its trial. This counts as a node.
    fn begin_trial(&mut self, number: usize) -> Option<bool> {
        self.progress.nodes += 1;
        let (puzzle, paid) = (self.puzzle.as_ref()?, self.progress.to_beat);
        let position = puzzle.initial();
        if puzzle.set(&puzzle.step(&position, number)) == puzzle.set(&position) {
            return Some(false);
        }
        // Where a move is free, this one may be so too, and then takes the place of no paid move.
        let is_paid = puzzle.free_move(&position).is_none();
        let solution = Frame::kept_path(self.frames.as_ref(), paid);
        let rest = without_first(solution, is_paid.then_some(number));
        if self.length(number, rest) == Some(self.lower_bound()) {
            return Some(true);
        }
        self.pose_trial(number, paid.checked_sub(is_paid.into()))
    }

    /// Sets up a search for `level` paid moves after move `number`, unless that is bound to fail.
    fn pose_trial(&mut self, number: usize, level: Option<usize>) -> Option<bool> {
        let puzzle = self.puzzle.as_ref()?;
        let mut child = puzzle.step(&puzzle.initial(), number);
        puzzle.play_free_moves(&mut child);
        // Free moves that end the game have been counted, and were too many.
        let Some(level) = level.filter(|_| !puzzle.is_goal(&child)) else {
            return Some(false);
        };
        self.progress.asked = Asked::Trial(number as u8);
        self.on_trial(level, |solver| {
            solver
                .kernel()
                .map(|mut kernel| kernel.deepen_from(child, level))
        });
        None
    }

    /// Goes on with the trial of move `number` for at most `budget` nodes.
    fn run_trial(&mut self, number: usize, budget: u64) -> Option<bool> {
        let par = self.lower_bound();
        let (status, paid, length) = self.on_trial(self.progress.limit, |solver| {
            let (status, paid) = (solver.run(budget), solver.progress.to_beat);
            let solution = || Frame::kept_path(solver.frames.as_ref(), paid);
            let length = (status == Status::Optimal).then(|| solver.length(number, solution()));
            (status, paid, length.flatten())
        });
        if status == Status::Paused {
            return None;
        }
        self.progress.asked = Asked::Some;
        match length.map(|length| length.saturating_sub(par)) {
            Some(0) => Some(true),
            // All solutions have as many free moves as this one, so it has so many paid moves too many.
            Some(excess) => self.pose_trial(number, paid.checked_sub(excess)),
            None => Some(false),
        }
    }

    /// Does `work` as a solver whose search is a trial at `level`. Its own bounds and solution are set
    /// aside meanwhile.
    fn on_trial<T>(&mut self, level: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        let solved = self.progress;
        self.progress = solved.resumed(Progress::within(level));
        Frame::swap_solutions(self.frames.as_mut());
        let result = work(self);
        Frame::swap_solutions(self.frames.as_mut());
        self.progress = self.progress.resumed(solved);
        result
    }

    /// The moves that it takes to a goal, if move `number` and then the `paid` moves lead to one.
    fn length(&self, number: usize, mut paid: impl Iterator<Item = usize>) -> Option<usize> {
        let puzzle = self.puzzle.as_ref()?;
        let (mut state, mut length) = (puzzle.step(&puzzle.initial(), number), 1);
        while !puzzle.is_goal(&state) {
            state = puzzle.step(&state, puzzle.free_move(&state).or_else(|| paid.next())?);
            length += 1;
        }
        Some(length)
    }
}
