//! Every proof by the engine verifies and is of the puzzle given, and no other engine contradicts it.
//! The puzzles are too large for breadth-first search.

#![no_main]

use bitsweep::proof::{self, Verdict};
use bitsweep::{Limits, Status};
use bitsweep_fuzz::support::Twin;
use bitsweep_fuzz::support::proof_text::allows;
use bitsweep_fuzz::{AnyEngine, AnyGame, GameUpTo};

fn check<T: Twin>(case: &T, [prover, solver]: [AnyEngine; 2], limits: Limits) {
    let (game, mut text, mut verdicts) = (case.game(), Vec::new(), Vec::new());
    proof::write_version(&mut text, proof::version(&game)).unwrap();
    prover.build().prove(&game, limits, &mut text).unwrap();
    proof::write_footer(&mut text, 1).unwrap();
    proof::verify_against(&text[..], [game.clone()], |verdict| verdicts.push(verdict)).unwrap();

    let answer = solver.build().solve(&game, limits);
    let moves: Vec<_> = answer.moves().iter().copied().map(T::own_move).collect();
    assert_eq!(answer.length().is_some(), case.is_solved_by(&moves));
    let agrees = match answer.status() {
        Status::Optimal | Status::Unsolvable => allows(verdicts[0], answer.length()),
        // Some length within the answer's bounds must be one that the proof allows.
        _ => match (verdicts[0], answer.length()) {
            (verdict, Some(length)) => {
                (answer.lower_bound()..=length).any(|optimum| allows(verdict, Some(optimum)))
            }
            (Verdict::Optimal { length } | Verdict::Bounded { length, .. }, None) => {
                answer.lower_bound() <= length
            }
            (_, None) => true,
        },
    };
    assert!(agrees, "{answer:?} against {verdicts:?}");
}

libfuzzer_sys::fuzz_target!(|input: ([AnyEngine; 2], u8, GameUpTo<1300>)| {
    let (engines, nodes, GameUpTo(game)) = input;
    let limits = Limits::nodes(u64::from(!nodes).pow(2) / 64);
    match game {
        AnyGame::Flood(board) => check(&board, engines, limits),
        AnyGame::Escape(maze) => check(&maze, engines, limits),
        AnyGame::Gather(maze) => check(&maze, engines, limits),
    }
});
