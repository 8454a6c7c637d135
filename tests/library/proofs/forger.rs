//! Asks the checker for every fact that it will take about a tiny puzzle, and claims all it can.
//!
//! The best claim must be the true optimum: more is unsound, and less would reject honest proofs.

use bitsweep::proof::{VerifyError, verify};

use crate::reference::{DIRECTIONS, Random, Shape, breadth_first};
use crate::support::proof_text::{board_head, gathering_head, maze_head, shaped_head};

struct Forger {
    text: String,
    cells: usize,
    moves: usize,
    facts: usize,
}

impl Forger {
    fn new(head: &str, cells: usize, moves: usize) -> Self {
        let text = format!("bitsweep proof 2\n{head}");
        Self {
            text,
            cells,
            moves,
            facts: 0,
        }
    }

    /// The error in `lines`, if they were appended.
    fn objection(&self, lines: &str) -> Option<VerifyError> {
        let text = self.text.clone() + lines;
        let error = verify(text.as_bytes(), drop).expect_err("there is no end line");
        (error.line() <= text.lines().count() as u64).then_some(error)
    }

    fn hex(&self, set: u32) -> String {
        let digits = self.cells.div_ceil(4);
        format!("{:0digits$x}", set << (4 * digits - self.cells))
    }

    /// Adds a fact, if some choice of citations among `first..=last` makes the checker take it.
    fn try_fact(&mut self, level: usize, set: u32, first: usize, last: usize) -> bool {
        let mut citations = vec![first; if level == 0 { 0 } else { self.moves }];
        loop {
            let cited: String = citations.iter().map(|id| format!(" {id}")).collect();
            let line = format!("fact {} {level} {}{cited}\n", self.facts + 1, self.hex(set));
            let Some(error) = self.objection(&line) else {
                self.text += &line;
                self.facts += 1;
                return true;
            };
            let error = error.to_string();
            match (0..citations.len()).find(|at| error.contains(&format!("citation {} ", at + 1))) {
                Some(at) if citations[at] < last => citations[at] += 1,
                _ => return false,
            }
        }
    }

    /// Adds every minimal fact of each level in turn.
    fn saturate(&mut self, levels: usize) {
        let mut first = 1;
        for level in 0..levels {
            let (last, mut taken) = (self.facts, Vec::new());
            for set in 0..1 << self.cells {
                let is_minimal = taken.iter().all(|smaller| smaller & !set != 0);
                if is_minimal && self.try_fact(level, set, first, last) {
                    taken.push(set);
                }
            }
            first = last + 1;
        }
    }

    /// The highest lower bound that the checker grants beside a valid solution.
    fn best_bound(&mut self, solution: &[String]) -> usize {
        let length = solution.len();
        self.saturate(length + 1);
        let moves: String = solution.iter().map(|word| format!(" {word}")).collect();
        let granted = |bound: &usize| {
            let mut ids = (1..=self.facts)
                .map(|id| format!(" {id}"))
                .chain([String::new()]);
            let claim = |id| format!("solution{moves}\nbounded {bound} {length}{id}\n");
            ids.any(|id| self.objection(&claim(id)).is_none())
        };
        (0..=length + 1).rfind(granted).expect("0 is a lower bound")
    }

    /// Whether the checker takes some set as cut off from the rest.
    fn has_cut(&self) -> bool {
        let claim = |set| format!("unsolvable {}\n", self.hex(set));
        (0..1 << self.cells).any(|set| self.objection(&claim(set)).is_none())
    }

    /// Whether the checker takes some list of traps. Those that it objects to are left out in turn.
    fn has_traps(&self) -> bool {
        let lines = (0..1 << self.cells).map(|set| format!("trap {}\n", self.hex(set)));
        let mut traps: Vec<_> = lines
            .filter(|trap| self.objection(trap).is_none())
            .collect();
        while let Some(error) = self.objection(&(traps.concat() + "unsolvable\n")) {
            let error = error.to_string();
            let Some((_, rest)) = error.split_once("from trap ") else {
                return false;
            };
            let number: usize = rest.split(' ').next().unwrap().parse().unwrap();
            traps.remove(number - 1);
        }
        true
    }
}

#[test]
fn the_best_flood_bound_that_can_be_forged_is_the_optimum() {
    let mut random = Random::new(1);
    for round in 0..36 {
        let (width, height) = [(8, 1), (4, 2), (3, 3)][round % 3];
        let mut board = random.board(width, height, 2 + round % 4);
        board.start = random.below(width * height / 2);
        let solution: Vec<_> = breadth_first(&board)
            .unwrap()
            .iter()
            .map(u8::to_string)
            .collect();
        let colors = board.colors_where(|_| true).len();
        let mut forger = Forger::new(&board_head(&board), width * height, colors);
        assert_eq!(forger.best_bound(&solution), solution.len(), "{board:?}");
    }
}

#[test]
fn the_best_maze_claim_that_can_be_forged_is_the_truth() {
    let mut random = Random::new(2);
    for round in 0..60 {
        let (width, height) = [(7, 1), (4, 2), (3, 3)][round % 3];
        let maze = random.free_form_maze(width, height, 20, 60, 1);
        let mut forger = Forger::new(&maze_head(&maze), width * height, 4);
        let solution = breadth_first(&maze);
        assert_eq!(forger.has_cut(), solution.is_none(), "{maze:?}");
        if let Some(moves) = solution {
            assert_eq!(forger.best_bound(&names(&moves)), moves.len(), "{maze:?}");
        }
    }
}

fn names(moves: &[usize]) -> Vec<String> {
    moves.iter().map(|&way| DIRECTIONS[way].into()).collect()
}

#[test]
fn the_best_claim_that_can_be_forged_on_any_shape_is_the_truth() {
    let (mut random, mut cut) = (Random::new(3), 0);
    for round in 0..80 {
        let size = [(4, 2), (2, 4), (3, 3)][round % 3];
        let board = match round % 4 {
            0 => random.shaped_board(size, 3, 30, Shape::Four),
            1 => random.shaped_board(size, 4, 20, Shape::Eight),
            2 => random.shaped_board(size, 3, 20, Shape::Hex),
            _ => random.graph(8, 3, round % 3),
        };
        let colors = board.colors_where(|_| true).len();
        let mut forger = Forger::new(&shaped_head(&board), board.cells.len(), colors);
        let solution = breadth_first(&board);
        assert_eq!(forger.has_cut(), solution.is_none(), "{board:?}");
        cut += usize::from(solution.is_none());
        if let Some(moves) = solution {
            let words: Vec<_> = moves.iter().map(u8::to_string).collect();
            assert_eq!(forger.best_bound(&words), moves.len(), "{board:?}");
        }
    }
    assert!((5..40).contains(&cut), "{cut} boards were cut");
}

#[test]
fn the_best_gathering_claim_that_can_be_forged_is_the_truth() {
    let (mut random, mut only_traps) = (Random::new(4), 0);
    for round in 0..150 {
        let (width, height) = [(7, 1), (4, 2), (1, 6)][round % 3];
        let maze = random.gathering(width, height, 25, 60, round % 5);
        let mut forger = Forger::new(&gathering_head(&maze), width * height, 4);
        let solution = breadth_first(&maze);
        assert_eq!(forger.has_traps(), solution.is_none(), "{maze:?}");
        match solution {
            Some(moves) => {
                assert!(!forger.has_cut(), "{maze:?}");
                assert_eq!(forger.best_bound(&names(&moves)), moves.len(), "{maze:?}");
            }
            None => only_traps += usize::from(!forger.has_cut()),
        }
    }
    assert!(only_traps > 0, "no maze needed traps");
}
