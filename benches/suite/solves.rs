//! Whole solves, set-up included, beside two classical IDA* searches.
//!
//! Each solver is timed twice: under `solves/` an element is one puzzle, and under `nodes/` it is one
//! node. The puzzles are thousands, so that the branch predictor cannot learn them. The classical
//! searches are so slow that they get only the first few, and share the reference's rules and bound.

use std::cell::Cell;
use std::hint::black_box;

use bitsweep::{Engine, Escape, Flood, Limits, Status, Wide};
use criterion::Criterion;
use pathfinding::directed::idastar::idastar;

use crate::inputs::{self, COLORS, Twin, boards, mazes};
use crate::reference::{Rules, ida_star};
use crate::timing::time;

const MANY: usize = 4000;
/// The store of a solver: 16 KiB.
const WORDS: usize = 2048;

/// A solver by name, the puzzles that it gets, and the length and nodes of its solution of one.
type Contender<'a, R> = (
    &'a str,
    usize,
    Box<dyn FnMut(usize, &R) -> (usize, u64) + 'a>,
);

pub fn bench(criterion: &mut Criterion) {
    let puzzles = boards(8, MANY);
    let ours = vec![
        kernel::<Flood<u64, COLORS>>("u64", WORDS),
        kernel::<Flood<u64, COLORS>>("u64, no store", 0),
        kernel::<Flood<u128, COLORS>>("u128", WORDS),
        kernel::<Flood<Wide<2>, COLORS>>("Wide<2>", WORDS),
        engine(puzzles.iter().map(inputs::game_of_board).collect()),
    ];
    compare(criterion, "flood/8x8", &puzzles, ours, 32);

    let puzzles = boards(9, MANY);
    let ours = vec![
        kernel::<Flood<u128, COLORS>>("u128", WORDS),
        kernel::<Flood<Wide<2>, COLORS>>("Wide<2>", WORDS),
        engine(puzzles.iter().map(inputs::game_of_board).collect()),
    ];
    compare(criterion, "flood/9x9", &puzzles, ours, 8);

    for (case, side, few) in [("escape/8x8", 8, 8), ("escape/9x9", 9, 3)] {
        let puzzles = mazes(side, MANY);
        let ours = vec![
            kernel::<Escape<u64>>("u64", 32 * WORDS),
            engine(puzzles.iter().map(inputs::game_of_maze).collect()),
        ];
        compare(criterion, case, &puzzles, ours, few);
    }
}

/// Every solver must give the lengths that the first does.
fn compare<R: Rules>(
    criterion: &mut Criterion,
    case: &str,
    puzzles: &[R],
    mut contenders: Vec<Contender<'_, R>>,
    few: usize,
) {
    contenders.push(("textbook", few, Box::new(|_, rules| textbook(rules))));
    contenders.push(("pathfinding", few, Box::new(|_, rules| pathfinding(rules))));
    let mut lengths = Vec::new();
    for (name, count, mut solve) in contenders {
        let mut solve_all = || -> (Vec<usize>, Vec<u64>) {
            let puzzles = black_box(&puzzles[..count]).iter().enumerate();
            puzzles.map(|(index, puzzle)| solve(index, puzzle)).unzip()
        };
        let (found, nodes) = solve_all();
        if lengths.is_empty() {
            lengths.clone_from(&found);
        }
        assert_eq!(found, lengths[..count], "{case}, {name}");
        for (group, elements) in [("solves", count as u64), ("nodes", nodes.iter().sum())] {
            time(
                criterion,
                group,
                &format!("{case}/{name}"),
                elements,
                &mut || {
                    assert_eq!(solve_all().0, found);
                },
            );
        }
    }
}

fn kernel<P: Twin + 'static>(name: &str, store_words: usize) -> Contender<'_, P::Plain> {
    let mut solver = inputs::solver::<P>(store_words);
    let solve = move |_, plain: &P::Plain| {
        solver.start(P::pack(plain));
        assert_eq!(solver.run(u64::MAX), Status::Optimal);
        (solver.solution().unwrap().count(), solver.nodes())
    };
    (name, MANY, Box::new(solve))
}

/// `games` are the puzzles as the engine takes them.
fn engine<'a, R>(games: Vec<impl bitsweep::Game + 'a>) -> Contender<'a, R> {
    let mut engine = Engine::new();
    let solve = move |index: usize, _: &R| {
        let answer = engine.solve(&games[index], Limits::NONE);
        (answer.moves().len(), answer.nodes())
    };
    ("engine", MANY, Box::new(solve))
}

/// Rules that count the positions whose moves are asked for, as nodes.
struct Counted<'a, R>(&'a R, Cell<u64>);

impl<R: Rules> Rules for Counted<'_, R> {
    type State = R::State;
    type Move = R::Move;

    fn start(&self) -> R::State {
        self.0.start()
    }

    fn moves(&self, state: &R::State) -> Vec<R::Move> {
        self.1.update(|nodes| nodes + 1);
        self.0.moves(state)
    }

    fn play(&self, state: &R::State, choice: R::Move) -> R::State {
        self.0.play(state, choice)
    }

    fn is_solved(&self, state: &R::State) -> bool {
        self.0.is_solved(state)
    }

    fn bound(&self, state: &R::State) -> usize {
        self.0.bound(state)
    }
}

fn textbook<R: Rules>(rules: &R) -> (usize, u64) {
    let rules = Counted(rules, Cell::new(0));
    (ida_star(&rules).unwrap().len(), rules.1.get())
}

fn pathfinding<R: Rules>(rules: &R) -> (usize, u64) {
    let rules = Counted(rules, Cell::new(0));
    let found = idastar(
        &rules.start(),
        |state| rules.successors(state),
        |state| rules.bound(state),
        |state| rules.is_solved(state),
    );
    (found.unwrap().1, rules.1.get())
}
