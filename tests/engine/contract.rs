//! The contract checker names each broken law, and passes this crate's puzzles.

use bitsweep::contract::{self, Law};
use bitsweep::{Bits, Cell, Gather, Puzzle, Reason, Wide};

use crate::reference::Random;
use crate::support::{Case, tile};

/// Each switch puts some lamps out. `flaw` is what the puzzle gets wrong.
struct Lamps {
    flaw: Flaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flaw {
    None,
    TooManyMoves,
    UnknownMove,
    UnknownFreeMove,
    StalePeek,
    Relights,
    StuckWhenAlone,
    GoalAtThreeLamps,
    PullsBackTooLittle,
    PullsBackUnlitLamps,
    ConcludesNothing,
    ConcludesTooLittle,
    ConcludesUnlitLamps,
    SkipsAUsefulMove,
    UselessFreeMove,
    EndlessFreeMoves,
    FreeMoveBreaksReason,
    MiscountsFreeMoves,
    CountsLampsAsMoves,
    PrunesTooMuch,
    PrunesWithoutReason,
    TrustsItsTable,
    GivesUp,
}

/// The last switch is useless, since the one before it does more.
const SWITCHES: [u64; 5] = [0b00001, 0b00010, 0b00100, 0b11000, 0b10000];

/// The moves that `lit` needs.
fn needed(lit: u64) -> usize {
    SWITCHES[..4]
        .iter()
        .filter(|&&lamps| lit & lamps != 0)
        .count()
}

impl Puzzle for Lamps {
    type Set = u64;
    type Note = ();
    type State = u64;
    type Move = usize;

    const SHRINKS: bool = true;

    fn initial(&self) -> u64 {
        0b11111
    }

    fn set(&self, lit: &u64) -> u64 {
        *lit
    }

    fn move_count(&self) -> usize {
        if self.flaw == Flaw::TooManyMoves {
            65
        } else {
            5
        }
    }

    fn step(&self, &lit: &u64, switch: usize) -> u64 {
        match self.flaw {
            Flaw::Relights => lit ^ SWITCHES[switch],
            Flaw::StuckWhenAlone if lit == 1 => lit,
            _ => lit & !SWITCHES[switch],
        }
    }

    fn peek(&self, lit: &u64, switch: usize) -> u64 {
        if self.flaw == Flaw::StalePeek {
            *lit
        } else {
            self.step(lit, switch)
        }
    }

    fn label(&self, switch: usize) -> usize {
        switch
    }

    fn is_goal(&self, &lit: &u64) -> bool {
        lit == 0 || (self.flaw == Flaw::GoalAtThreeLamps && lit.len() == 3)
    }

    fn pull_back(&self, _: &u64, _: usize, child: &Reason<u64>, reason: &mut Reason<u64>) {
        reason.set |= match self.flaw {
            Flaw::PullsBackTooLittle => child.set & !0b100,
            Flaw::PullsBackUnlitLamps => u64::MAX,
            _ => child.set,
        };
    }

    fn conclude(&self, &lit: &u64, level: usize, reason: &mut Reason<u64>) {
        reason.set = match (self.flaw, level) {
            (Flaw::ConcludesNothing, 0) => 0,
            (Flaw::ConcludesUnlitLamps, 0) => 0b11111,
            (_, 0) | (Flaw::ConcludesTooLittle, _) => u64::single(lit.first().unwrap()),
            _ => reason.set,
        };
    }

    fn moves(&self, &lit: &u64) -> u64 {
        match self.flaw {
            Flaw::UnknownMove => 0b111111,
            Flaw::SkipsAUsefulMove if lit & 1 == 1 => 0b11110,
            _ => 0b11111,
        }
    }

    fn free_move(&self, &lit: &u64) -> Option<usize> {
        match self.flaw {
            Flaw::UnknownFreeMove => Some(5),
            Flaw::EndlessFreeMoves => Some(0),
            Flaw::UselessFreeMove => (lit == 0b11111).then_some(4),
            // Here the same lamp costs a paid move in one state, and none in a larger one.
            Flaw::FreeMoveBreaksReason => (lit == 0b11111).then_some(0),
            Flaw::MiscountsFreeMoves => (lit & 1 == 1).then_some(0),
            _ => None,
        }
    }

    fn free_move_count(&self) -> usize {
        usize::from(self.flaw == Flaw::FreeMoveBreaksReason)
    }

    fn least_moves(&self, &lit: &u64) -> usize {
        if self.flaw == Flaw::CountsLampsAsMoves {
            lit.len()
        } else {
            needed(lit)
        }
    }

    fn is_unsolvable(&self) -> bool {
        self.flaw == Flaw::GivesUp
    }

    /// The table's one word is the most switches that its level can press.
    fn prune(&self, lit: &u64, level: usize, table: &[u64], reason: &mut Reason<u64>) -> u64 {
        let most = match self.flaw {
            Flaw::PrunesTooMuch => level.saturating_sub(1),
            _ => table.first().map_or(level, |&most| most as usize),
        };
        let fails = |&switch: &usize| needed(self.step(lit, switch)) > most;
        let pruned = (0..5).filter(fails).map(u64::single).sum();
        if pruned != 0 && self.flaw != Flaw::PrunesWithoutReason {
            reason.set |= lit;
        }
        pruned
    }

    fn table_words(&self) -> usize {
        1
    }

    fn fill_table(&self, _: usize, below: &[u64], table: &mut [u64]) -> bool {
        let most = below.first().map_or(0, |most| most + 1);
        // The flaw is to count on finding all ones in the table.
        table[0] = if self.flaw == Flaw::TrustsItsTable {
            table[0] & most
        } else {
            most
        };
        true
    }
}

#[track_caller]
fn assert_breaks(law: Law, flaws: &[Flaw]) {
    for &flaw in flaws {
        let error = contract::check(&Lamps { flaw }).expect_err(&format!("{flaw:?}"));
        assert_eq!(error.law(), Some(law), "{flaw:?}: {error}");
        assert!(error.to_string().contains(&law.to_string()), "{error}");
    }
}

#[test]
fn a_puzzle_with_no_flaw_passes() {
    assert_eq!(contract::check(&Lamps { flaw: Flaw::None }), Ok(()));
}

#[test]
fn a_move_out_of_range_breaks_the_numbering() {
    let flaws = [Flaw::TooManyMoves, Flaw::UnknownMove, Flaw::UnknownFreeMove];
    assert_breaks(Law::Numbering, &flaws);
}

#[test]
fn a_peek_that_differs_from_the_step_is_named() {
    assert_breaks(Law::Peek, &[Flaw::StalePeek]);
}

#[test]
fn a_set_that_grows_is_named() {
    assert_breaks(Law::Shrinks, &[Flaw::Relights]);
}

#[test]
fn a_smaller_set_that_is_harder_is_named() {
    assert_breaks(
        Law::Monotone,
        &[Flaw::StuckWhenAlone, Flaw::GoalAtThreeLamps],
    );
}

#[test]
fn a_pullback_that_is_too_small_or_too_large_is_named() {
    assert_breaks(
        Law::Pullback,
        &[Flaw::PullsBackTooLittle, Flaw::PullsBackUnlitLamps],
    );
}

#[test]
fn a_conclusion_that_an_easy_state_contains_is_named() {
    let flaws = [
        Flaw::ConcludesNothing,
        Flaw::ConcludesTooLittle,
        Flaw::ConcludesUnlitLamps,
    ];
    assert_breaks(Law::Conclusion, &flaws);
}

#[test]
fn a_useful_move_that_is_left_out_is_named() {
    assert_breaks(Law::Moves, &[Flaw::SkipsAUsefulMove]);
}

#[test]
fn a_free_move_that_is_not_free_is_named() {
    let flaws = [
        Flaw::UselessFreeMove,
        Flaw::EndlessFreeMoves,
        Flaw::FreeMoveBreaksReason,
    ];
    assert_breaks(Law::FreeMove, &flaws);
}

#[test]
fn a_wrong_count_of_free_moves_is_named() {
    assert_breaks(Law::FreeMoveCount, &[Flaw::MiscountsFreeMoves]);
}

#[test]
fn a_lower_bound_that_is_too_high_is_named() {
    assert_breaks(Law::LeastMoves, &[Flaw::CountsLampsAsMoves]);
}

#[test]
fn a_cut_that_does_not_hold_is_named() {
    let flaws = [
        Flaw::PrunesTooMuch,
        Flaw::PrunesWithoutReason,
        Flaw::TrustsItsTable,
    ];
    assert_breaks(Law::Prune, &flaws);
}

#[test]
fn a_solvable_puzzle_that_says_it_is_not_is_named() {
    assert_breaks(Law::Unsolvable, &[Flaw::GivesUp]);
}

#[test]
fn a_case_with_too_many_states_is_refused() {
    let maze = Random::new(1)
        .maze(12, 12, 30, 1)
        .pack::<u128, 0>()
        .unwrap();
    let error = contract::check(&maze).unwrap_err();
    assert_eq!(error.law(), None);
    assert!(error.to_string().contains("5000 states"), "{error}");
}

#[track_caller]
fn assert_passes(puzzle: &impl Puzzle, case: &dyn std::fmt::Debug) {
    if let Err(error) = contract::check(puzzle) {
        panic!("{error}\n{case:?}");
    }
}

#[test]
fn floods_keep_the_contract() {
    let mut random = Random::new(2);
    for round in 0..150 {
        let mut board = random.board(5, 2 + round % 3, 2 + round % 4);
        board.start = random.below(10);
        assert_passes(&board.pack::<u64, 6>().unwrap(), &board);
        assert_passes(&board.pack::<Wide<2>, 6>().unwrap(), &board);
    }
}

#[test]
fn escapes_keep_the_contract() {
    let mut random = Random::new(3);
    for _ in 0..150 {
        let maze = random.free_form_maze(4, 3, 20, 70, 1);
        assert_passes(&maze.pack::<u64, 0>().unwrap(), &maze);
    }
}

#[test]
fn gatherings_keep_the_contract() {
    let mut random = Random::new(4);
    for round in 0..200 {
        let maze = random.gathering(4, 3, 25, 60, round % 5);
        let tile_at = |cell: Cell| tile(maze.tiles[cell.row * 4 + cell.column]);
        assert_passes(&Gather::<u64>::from_fn(4, 3, tile_at).unwrap(), &maze);
    }
}
