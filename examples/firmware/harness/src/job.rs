//! The work that is measured, the same for every puzzle, and the checks of its answers.

use bitsweep::{
    Bits, BoardError, Cell, Direction, Escape, Flood, Frame, Gather, Playable, Solver, Status,
};

use crate::{cases::Case, meter::Meter, replay};

/// Few enough that the instruction counter cannot wrap in one run.
pub const NODES_PER_POLL: u64 = 5000;

/// A list of colours, or of the numbers of directions.
pub struct Answer {
    moves: [u8; 255],
    length: usize,
}

impl Answer {
    pub const EMPTY: Self = Self {
        moves: [0; 255],
        length: 0,
    };

    pub fn moves(&self) -> &[u8] {
        &self.moves[..self.length]
    }

    /// Keeps as many of the moves as fit.
    pub fn fill(&mut self, moves: impl Iterator<Item = u8>) {
        self.length = 0;
        for (slot, next) in self.moves.iter_mut().zip(moves) {
            *slot = next;
            self.length += 1;
        }
    }

    pub fn push(&mut self, next: u8) {
        self.moves[self.length] = next;
        self.length += 1;
    }

    /// Spoils an answer that should be the shortest, if a feature asks for that.
    fn plant_fault(&mut self) {
        if cfg!(feature = "plant-wrong-move") {
            self.moves[self.length - 1] ^= 1;
        }
        if cfg!(feature = "plant-long-answer") {
            self.length += 1;
        }
    }
}

/// A kind of puzzle, as the harness sees it.
pub trait Job: Playable + Sized {
    fn start(
        solver: &mut Solver<Self, impl Memory<Frame<Self>>, impl Memory<u64>>,
        side: usize,
        cells: &[u8],
    ) -> Result<(), BoardError>;
    /// A move that differs from `next`.
    fn another(next: Self::Move) -> Self::Move;
    fn number(next: Self::Move) -> u8;
    fn solve_quickly(&self, answer: &mut Answer);
    fn solves(case: &Case, moves: &[u8]) -> bool;
    fn shortest_length(case: &Case) -> usize;
    fn wins_tie_break(case: &Case, moves: &[u8]) -> bool;
}

impl<B: Bits, const COLORS: usize, const CELLS: usize> Job for Flood<B, COLORS, CELLS> {
    fn start(
        solver: &mut Solver<Self, impl Memory<Frame<Self>>, impl Memory<u64>>,
        side: usize,
        cells: &[u8],
    ) -> Result<(), BoardError> {
        solver.start_flood(side, side, cells, Cell::new(0, 0))
    }

    fn another(color: u8) -> u8 {
        color ^ 1
    }

    fn number(color: u8) -> u8 {
        color
    }

    fn solve_quickly(&self, answer: &mut Answer) {
        answer.fill(self.quick_solution());
    }

    fn solves(case: &Case, moves: &[u8]) -> bool {
        replay::floods(case, moves)
    }

    fn shortest_length(case: &Case) -> usize {
        case.answer.parse().expect("a length")
    }

    fn wins_tie_break(_: &Case, _: &[u8]) -> bool {
        // Floods have none.
        true
    }
}

macro_rules! maze_job {
    ($maze:ident, $solves:path) => {
        impl<B: Bits> Job for $maze<B> {
            fn start(
                solver: &mut Solver<Self, impl Memory<Frame<Self>>, impl Memory<u64>>,
                side: usize,
                walls: &[u8],
            ) -> Result<(), BoardError> {
                Self::new(side, side, walls).map(|maze| solver.start(maze))
            }

            fn another(direction: Direction) -> Direction {
                Direction::ALL[direction as usize ^ 1]
            }

            fn number(direction: Direction) -> u8 {
                direction as u8
            }

            fn solve_quickly(&self, answer: &mut Answer) {
                if let Ok(directions) = self.quick_solution() {
                    answer.fill(directions.map(Self::number));
                }
            }

            fn solves(case: &Case, moves: &[u8]) -> bool {
                $solves(case, moves)
            }

            fn shortest_length(case: &Case) -> usize {
                case.answer.len()
            }

            fn wins_tie_break(case: &Case, moves: &[u8]) -> bool {
                let initials = moves
                    .iter()
                    .map(|&next| replay::INITIALS[usize::from(next)]);
                if cfg!(feature = "plant-other-tie-break") {
                    return initials.rev().eq(case.answer.bytes());
                }
                initials.eq(case.answer.bytes())
            }
        }
    };
}

maze_job!(Escape, replay::escapes);
maze_job!(Gather, replay::gathers);

/// A solver's frames or store.
pub trait Memory<T>: AsRef<[T]> + AsMut<[T]> {}
impl<T, M: AsRef<[T]> + AsMut<[T]>> Memory<T> for M {}

/// The whole job, from an array of cells to an array of moves.
#[inline(never)]
pub fn solve<P: Job>(
    meter: &Meter,
    solver: &mut Solver<P, impl Memory<Frame<P>>, impl Memory<u64>>,
    side: usize,
    cells: &[u8],
    answer: &mut Answer,
) {
    if P::start(solver, side, cells).is_ok() {
        finish(meter, solver);
        read_solution(solver, answer);
    }
}

/// Searches to the end.
pub fn finish<P: Job>(
    meter: &Meter,
    solver: &mut Solver<P, impl Memory<Frame<P>>, impl Memory<u64>>,
) {
    while solver.run(NODES_PER_POLL) == Status::Paused {
        meter.poll();
    }
}

pub fn read_solution<P: Job>(
    solver: &Solver<P, impl Memory<Frame<P>>, impl Memory<u64>>,
    answer: &mut Answer,
) {
    if let Some(moves) = solver.solution() {
        answer.fill(moves.map(P::number));
    }
}

/// Ends the run unless the answer is the right one.
pub fn check_shortest<P: Job>(case: &Case, answer: &mut Answer) {
    answer.plant_fault();
    let (cells, moves) = (case.cells(), answer.moves());
    assert!(P::solves(case, moves), "{moves:?} does not solve {cells:?}");
    assert!(
        moves.len() == P::shortest_length(case),
        "{moves:?} has the wrong length for {cells:?}"
    );
    assert!(
        P::wins_tie_break(case, moves),
        "{moves:?} is not the first shortest answer to {cells:?}"
    );
}
