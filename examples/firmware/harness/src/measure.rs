//! Solves puzzles in one call, a node at a time, quickly and as a game, and keeps the figures.

use bitsweep::{FixedSolver, Status};
use semihosting::println;

use crate::{
    cases::Case,
    job::{self, Answer, Job},
    meter::Meter,
};

/// Reading the counter is slow under QEMU, so the rest of a long search goes in larger slices.
const NODES_TIMED_ALONE: u64 = 100_000;

#[derive(Default)]
struct Tally {
    count: u64,
    total: u64,
    worst: u64,
}

impl Tally {
    fn add(&mut self, value: u64) {
        self.count += 1;
        self.total += value;
        self.worst = self.worst.max(value);
    }

    fn mean(&self) -> u64 {
        self.total.div_ceil(self.count)
    }
}

/// Checks and measures a set of puzzles, and prints its figures.
pub fn report<P: Job, const FRAMES: usize, const WORDS: usize>(
    set: &str,
    solver: &mut FixedSolver<P, FRAMES, WORDS>,
    cases: impl Iterator<Item = Case>,
) {
    let (meter, mut figures) = (Meter::calibrated(), Figures::default());
    for case in cases {
        figures.add(&meter, solver, &case);
    }
    figures.print(set, solver);
}

/// The figures of a set of puzzles.
#[derive(Default)]
pub struct Figures {
    whole: Tally,
    nodes: Tally,
    moves: Tally,
    stack: Tally,
    start: Tally,
    one_node: Tally,
    read: Tally,
    quick: Tally,
    quick_moves: Tally,
    detour: Tally,
}

impl Figures {
    /// Checks and measures one puzzle, and returns the instructions of the whole job.
    pub fn add<P: Job, const FRAMES: usize, const WORDS: usize>(
        &mut self,
        meter: &Meter,
        solver: &mut FixedSolver<P, FRAMES, WORDS>,
        case: &Case,
    ) -> u64 {
        let (side, cells) = (case.side, case.cells());
        let mut answer = Answer::EMPTY;
        let cost = meter.cost(|| job::solve(meter, solver, side, cells, &mut answer));
        job::check_shortest::<P>(case, &mut answer);
        self.whole.add(cost.instructions);
        self.stack.add(cost.stack_bytes as u64);
        self.nodes.add(solver.nodes());
        self.moves.add(answer.moves().len() as u64);

        self.add_sliced(meter, solver, case);
        self.add_quick(meter, solver.puzzle().expect("a started solver"), case);
        self.add_game(meter, solver, case);
        cost.instructions
    }

    #[inline(never)]
    fn add_sliced<P: Job, const FRAMES: usize, const WORDS: usize>(
        &mut self,
        meter: &Meter,
        solver: &mut FixedSolver<P, FRAMES, WORDS>,
        case: &Case,
    ) {
        let (side, cells) = (case.side, case.cells());
        let start = || P::start(solver, side, cells).expect("a valid puzzle");
        self.start.add(meter.instructions(start));

        let shortest = P::shortest_length(case);
        let (mut status, mut proven) = (Status::Paused, 0);
        while status == Status::Paused {
            if solver.nodes() < NODES_TIMED_ALONE {
                let one_node = || status = solver.run(1);
                self.one_node.add(meter.instructions(one_node));
            } else {
                status = solver.run(job::NODES_PER_POLL);
            }
            let bound = solver.lower_bound() + usize::from(cfg!(feature = "plant-high-bound"));
            assert!(
                (proven..=shortest).contains(&bound),
                "the lower bound {bound} is outside {proven}..={shortest} for {cells:?}"
            );
            proven = bound;
        }
        assert!(proven == shortest, "the bound ends short for {cells:?}");

        let mut answer = Answer::EMPTY;
        let read = || job::read_solution(solver, &mut answer);
        self.read.add(meter.instructions(read));
        job::check_shortest::<P>(case, &mut answer);
    }

    #[inline(never)]
    fn add_quick<P: Job>(&mut self, meter: &Meter, puzzle: &P, case: &Case) {
        let cells = case.cells();
        let mut answer = Answer::EMPTY;
        let cost = meter.cost(|| puzzle.solve_quickly(&mut answer));
        let length = answer.moves().len() - usize::from(cfg!(feature = "plant-short-fallback"));
        assert!(
            P::solves(case, &answer.moves()[..length]),
            "the quick solution fails on {cells:?}"
        );
        self.quick.add(cost.instructions);
        self.stack.add(cost.stack_bytes as u64);
        self.quick_moves.add(length as u64);
    }

    /// Plays a solved puzzle: by the hints, but for one detour at the third move.
    #[inline(never)]
    fn add_game<P: Job, const FRAMES: usize, const WORDS: usize>(
        &mut self,
        meter: &Meter,
        solver: &mut FixedSolver<P, FRAMES, WORDS>,
        case: &Case,
    ) {
        let (cells, mut played) = (case.cells(), Answer::EMPTY);
        while let Some(hint) = solver.hint() {
            let left = solver.lower_bound();
            let is_detour = played.moves().len() == 2;
            let next = if is_detour || cfg!(feature = "plant-idle-hint") {
                P::another(hint)
            } else {
                hint
            };
            played.push(P::number(next));
            let turn = || {
                solver.play(next);
                job::finish(meter, solver);
            };
            if is_detour {
                let cost = meter.cost(turn);
                self.detour.add(cost.instructions);
                self.stack.add(cost.stack_bytes as u64);
            } else {
                meter.instructions(turn);
                assert!(
                    solver.lower_bound() + 1 == left,
                    "a hint gains no move on {cells:?}"
                );
            }
        }
        assert!(
            P::solves(case, played.moves()),
            "the hints fail on {cells:?}"
        );
    }

    pub fn print<P: Job, const FRAMES: usize, const WORDS: usize>(
        &self,
        set: &str,
        solver: &FixedSolver<P, FRAMES, WORDS>,
    ) {
        for (name, value) in [
            ("puzzles", self.whole.count),
            ("mean_instructions", self.whole.mean()),
            ("worst_instructions", self.whole.worst),
            ("mean_detour_instructions", self.detour.mean()),
            ("total_nodes", self.nodes.total),
            ("total_moves", self.moves.total),
            ("total_quick_moves", self.quick_moves.total),
        ] {
            println!("{set}_{name} {value}");
        }
        self.print_limits(set, solver);
    }

    /// Prints only the memory and the longest calls.
    pub fn print_limits<P: Job, const FRAMES: usize, const WORDS: usize>(
        &self,
        set: &str,
        solver: &FixedSolver<P, FRAMES, WORDS>,
    ) {
        let static_bytes = size_of_val(solver) as u64;
        for (name, value) in [
            ("frames", FRAMES as u64),
            ("store_words", WORDS as u64),
            ("ram_bytes", static_bytes + self.stack.worst),
            ("static_bytes", static_bytes),
            ("stack_bytes", self.stack.worst),
            ("longest_start_instructions", self.start.worst),
            ("longest_node_instructions", self.one_node.worst),
            ("longest_solution_instructions", self.read.worst),
            ("longest_quick_instructions", self.quick.worst),
        ] {
            println!("{set}_{name} {value}");
        }
    }
}
