//! All that the engine remembers of one puzzle, and how a call takes that up.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem;

use super::answer::Hints;
use super::call::{Call, Spent, Watcher};
use super::hints::Trials;
use super::job::Job;
use super::known::Known;
use super::limits::Allowance;
use super::question::{Question, Reply, Task};
use super::rounds::{Rounds, Schedule};
use super::settings::Settings;
use super::typed::Searches;
use crate::game::{Game, Sealed};
use crate::platform::owned::Anything;

/// What one call is given, apart from its position.
pub(super) struct Means<'a> {
    pub(super) words: &'a mut [u64],
    pub(super) settings: Settings,
    pub(super) allowance: Allowance,
    pub(super) watcher: Option<&'a mut Watcher>,
}

impl<'a> Means<'a> {
    /// The job on a position that has had so much `spent` on it.
    pub(super) fn job(
        self,
        searches: &'a mut Searches,
        known: &'a mut Known,
        spent: Spent,
    ) -> Job<'a> {
        Job {
            call: Call::new(
                self.allowance,
                self.watcher,
                searches.current().slice(),
                spent,
            ),
            searches,
            words: self.words,
            known,
            settings: self.settings,
            #[cfg(feature = "std")]
            team: None,
        }
    }
}

/// The session of whichever game came last. Its type is hidden, so that a program links only the
/// games that it plays.
#[derive(Default)]
pub(super) struct Remembered {
    session: Option<Box<Anything>>,
    /// Whether more of it is of use than its allocations.
    is_valid: bool,
}

impl Remembered {
    pub(super) fn forget(&mut self) {
        self.is_valid = false;
    }

    pub(super) fn ask<S: Schedule>(
        &mut self,
        game: &S::Game,
        task: Task,
        means: Means<'_>,
    ) -> Reply<u8> {
        // If a watcher panics, the store may be left to another puzzle than the session's.
        let is_valid = mem::replace(&mut self.is_valid, false);
        let reply = match self.session.as_mut().and_then(|any| any.downcast_mut()) {
            Some(session) => Session::<S>::ask(session, game, is_valid, task, means),
            None => {
                let mut session = Box::new(Session::<S>::new(game));
                let reply = session.ask(game, false, task, means);
                self.session = Some(session);
                reply
            }
        };
        self.is_valid = true;
        reply
    }
}

struct Session<S: Schedule> {
    /// The position that the sets were laid out for, and the present one if that is another.
    origin: S::Game,
    later: Option<S::Game>,
    searches: Searches,
    /// The rest is about the present position.
    known: Known,
    rounds: Rounds<S>,
    trials: Trials,
    spent: Spent,
}

impl<S: Schedule> Session<S> {
    fn new(game: &S::Game) -> Self {
        Self {
            origin: game.clone(),
            later: None,
            searches: Searches::default(),
            known: Known::new(S::BREAKS_TIES, false),
            rounds: Rounds::default(),
            trials: Trials::default(),
            spent: Spent::default(),
        }
    }

    fn ask(&mut self, game: &S::Game, is_valid: bool, task: Task, means: Means<'_>) -> Reply<u8> {
        let is_resumed = is_valid && game == self.later.as_ref().unwrap_or(&self.origin);
        let earlier_solutions = (!is_resumed).then(|| self.turn_to(game, is_valid, means.settings));
        let job = &mut means.job(&mut self.searches, &mut self.known, self.spent);
        if let Some(solutions) = earlier_solutions {
            self.rounds.begin(game, job);
            // A solution may still be one, as it is or without the move that has been played.
            for moves in solutions {
                job.offer(&moves);
                job.offer(moves.get(1..).unwrap_or_default());
            }
        }

        let (mut moves, mut is_complete) = (Vec::new(), false);
        match task {
            Task::Approximate => self.rounds.approximate(game, job),
            Task::RuleOut(most) => self.rounds.settle(game, Some(most), job),
            Task::Answer(Question::Shortest) => self.rounds.settle(game, None, job),
            Task::Answer(Question::Within(most)) => {
                // A beam often shows at once that so many moves are enough.
                self.rounds.run_compulsory_beams(game, job);
                self.rounds.settle(game, Some(most), job);
            }
            Task::Answer(Question::Hints) => {
                self.rounds.settle(game, None, job);
                moves.extend(game.moves().into_iter().map(S::Game::byte_from));
                is_complete = self.trials.retain_hints(&mut moves, job);
            }
        }
        self.spent = job.call.end();
        let nodes = match job.settings.is_in_turns {
            true => job.call.own_nodes(),
            false => job.call.nodes(),
        };
        Reply {
            question: task.question(),
            hints: Hints {
                moves,
                is_complete,
                answer: job.known.answer(nodes),
            },
            had_time: job.call.goes_on(),
        }
    }

    /// Brings the search to a new position. In the same puzzle the facts hold there too, and the
    /// solutions that it returns may.
    fn turn_to(&mut self, game: &S::Game, is_valid: bool, settings: Settings) -> Vec<Vec<u8>> {
        self.spent = Spent::default();
        let mut solutions = mem::take(&mut self.trials).into_solutions();
        if is_valid
            && game.may_follow(&self.origin)
            && self.searches.current().go_to(&S::marked(game))
        {
            self.later = Some(game.clone());
            solutions.extend(self.known.best().map(<[u8]>::to_vec));
        } else {
            self.origin.clone_from(game);
            self.later = None;
            self.rounds
                .schedule
                .load(game, &mut self.searches, settings);
            solutions.clear();
        }
        solutions
    }
}
