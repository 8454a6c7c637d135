//! Whatever one engine is asked, in any order and about either of two games, all that it says of a
//! position agrees with breadth-first search.

#![no_main]

use std::sync::mpsc::{self, Receiver, Sender};

use arbitrary::Arbitrary;
use bitsweep::{Bounds, Control, Engine};
use bitsweep_fuzz::support::referee::{Question, Referee};
use bitsweep_fuzz::{AnyEngine, AnyGame, AnyLimits, GameUpTo, Starts};
use libfuzzer_sys::{Corpus, fuzz_target};

/// A call, and then what happens before the next.
#[derive(Arbitrary, Clone, Copy, Debug)]
struct Turn {
    call: u8,
    limits: AnyLimits,
    action: u8,
}

#[derive(Arbitrary, Debug)]
struct Input {
    engine: AnyEngine,
    turns: [Turn; 8],
    other_game: GameUpTo<12>,
    game: GameUpTo<81>,
}

struct Table<'a> {
    referee: Box<dyn Referee>,
    starts: Option<Starts<'a>>,
}

impl<'a> Table<'a> {
    fn new(game: &'a AnyGame) -> Option<Self> {
        Some(Self {
            referee: game.referee().ok()?,
            starts: match game {
                AnyGame::Flood(board) => Some(Starts::new(board)),
                AnyGame::Escape(_) | AnyGame::Gather(_) => None,
            },
        })
    }

    /// `watched` has what the engine has told its watcher.
    fn ask(&self, engine: &mut Engine, turn: Turn, watched: &Receiver<Bounds>) {
        let optimum = self.referee.optimum();
        let short_by = usize::from(turn.call / 16 % 4);
        let most = (optimum.unwrap_or(5) + 1).saturating_sub(short_by);
        let question = match (turn.call % 16, &self.starts) {
            (call @ 14.., Some(starts)) => {
                let within = (call == 15).then_some(most.saturating_sub(1));
                starts.ask(engine, within, turn.limits);
                // Those bounds were of other starts.
                return watched.try_iter().for_each(drop);
            }
            (2..5, _) => Question::Hints,
            (5..8, _) => Question::Within(most),
            (8, _) => Question::Ask(bitsweep::Question::Shortest),
            (9, _) => Question::Ask(bitsweep::Question::Hints),
            (10, _) => Question::Ask(bitsweep::Question::Within(most)),
            (11, _) => Question::Approximate,
            (12, _) => Question::Merge,
            (13, _) => Question::Prove,
            _ => Question::Solve,
        };
        let reply = (self.referee).ask_under(engine, question, turn.limits.build());
        assert!(reply.nodes <= turn.limits.nodes(), "{reply:?}");
        for bounds in watched.try_iter() {
            let possible = bounds.lower_bound()..=bounds.length().unwrap_or(usize::MAX);
            let optimum = optimum.unwrap_or(usize::MAX);
            assert!(possible.contains(&optimum), "{bounds:?}");
        }
    }
}

fn watch(engine: &mut Engine, pick: usize, sender: Sender<Bounds>) {
    use Control::{Continue, ExactOnly, Stop};
    let controls = [
        (Continue, 1),
        (Stop, 2),
        (ExactOnly, 1),
        (Continue, 3),
        (Continue, 0),
    ];
    let mut controls = controls.into_iter().cycle().step_by(1 + pick);
    engine.watch_with_threads(move |bounds| {
        sender.send(bounds).unwrap();
        controls.next().unwrap()
    });
}

fuzz_target!(|input: Input| -> Corpus {
    let [Some(mut table), Some(mut other)] = [&input.game.0, &input.other_game.0].map(Table::new)
    else {
        return Corpus::Reject;
    };
    let (sender, watched) = mpsc::channel();
    let mut engine = input.engine.build();
    for turn in input.turns {
        table.ask(&mut engine, turn, &watched);
        // A position that is too hard for the reference is not entered.
        let pick = usize::from(turn.action / 16);
        match turn.action % 16 {
            0..4 => drop(table.referee.play_well(pick)),
            4..7 => drop(table.referee.play(pick)),
            7 | 8 => table.referee.undo(),
            9 => std::mem::swap(&mut table, &mut other),
            10 => engine.forget(),
            11 => watch(&mut engine, pick, sender.clone()),
            _ => {}
        }
    }
    Corpus::Keep
});
