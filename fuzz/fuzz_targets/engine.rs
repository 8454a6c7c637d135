//! In any game, all that one engine says of each position agrees with breadth-first search.

#![no_main]

use arbitrary::Arbitrary;
use bitsweep_fuzz::support::referee::Question;
use bitsweep_fuzz::{AnyEngine, GameUpTo};
use libfuzzer_sys::{Corpus, fuzz_target};

#[derive(Arbitrary, Debug)]
struct Turn {
    question: u8,
    nodes: u8,
    action: u8,
}

fuzz_target!(|input: (AnyEngine, [Turn; 6], GameUpTo<81>)| -> Corpus {
    let (engine, turns, GameUpTo(game)) = input;
    let Ok(mut referee) = game.referee() else {
        return Corpus::Reject;
    };
    let mut engine = engine.build();
    for turn in turns {
        let short_by = usize::from(turn.question / 8 % 4);
        let question = match turn.question % 8 {
            0 => Question::Solve,
            1 | 2 => Question::Hints,
            3 | 4 => {
                Question::Within((referee.optimum().unwrap_or(5) + 1).saturating_sub(short_by))
            }
            5 => Question::Approximate,
            6 => Question::Merge,
            _ => Question::Prove,
        };
        // From 1,016 nodes down to none.
        let nodes = u64::from(!turn.nodes).pow(2) / 64;
        referee.ask(&mut engine, question, Some(nodes));

        // A position that is too hard for the reference is not entered.
        let pick = usize::from(turn.action / 8);
        match turn.action % 8 {
            0..3 => drop(referee.play_well(pick)),
            3 | 4 => drop(referee.play(pick)),
            5 => referee.undo(),
            _ => {}
        }
    }
    Corpus::Keep
});
