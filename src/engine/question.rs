//! What an engine can be asked, and its reply.

use alloc::vec::Vec;

use super::answer::{Answer, Hints};
use crate::search::Status;

/// What [`Engine::ask`](crate::Engine::ask) is to find out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// A shortest solution.
    Shortest,
    /// That, and every move that starts one.
    Hints,
    /// Whether some solution has at most this many moves.
    Within(usize),
}

/// What an engine has found out about a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply<M> {
    pub(super) question: Question,
    /// It has no moves unless the question was for them.
    pub(super) hints: Hints<M>,
    /// Whether the engine stopped before the limits did.
    pub(super) had_time: bool,
}

impl<M> Reply<M> {
    /// The question that this replies to.
    pub fn question(&self) -> Question {
        self.question
    }

    /// The best solution found, and how short one can be.
    pub fn answer(&self) -> &Answer<M> {
        &self.hints.answer
    }

    /// The hints, if they were asked for.
    pub fn hints(&self) -> Option<&Hints<M>> {
        (self.question == Question::Hints).then_some(&self.hints)
    }

    /// Whether the moves are enough, if that was asked and is settled.
    pub fn is_within(&self) -> Option<bool> {
        match self.question {
            Question::Within(moves) => self.answer().is_within(moves),
            Question::Shortest | Question::Hints => None,
        }
    }

    /// Whether the question is answered in full, and proven.
    pub fn is_settled(&self) -> bool {
        let answer = self.answer();
        match self.question {
            Question::Shortest => matches!(answer.status, Status::Optimal | Status::Unsolvable),
            Question::Hints => self.hints.is_complete,
            Question::Within(_) => self.is_within().is_some(),
        }
    }

    /// Whether asking again is of no use: the question is settled, or needs more memory than the
    /// engine has. A loop of short calls ends on this.
    pub fn is_final(&self) -> bool {
        self.had_time || self.is_settled()
    }
}

/// The answer as the reply to [`Question::Shortest`], which is final only if it is settled.
impl<M> From<Answer<M>> for Reply<M> {
    fn from(answer: Answer<M>) -> Self {
        Self {
            question: Question::Shortest,
            hints: Hints {
                moves: Vec::new(),
                is_complete: false,
                answer,
            },
            had_time: false,
        }
    }
}

impl Reply<u8> {
    /// The same with a game's own moves in place of bytes.
    #[inline]
    pub(super) fn map<M>(self, move_from: impl Fn(u8) -> M) -> Reply<M> {
        Reply {
            question: self.question,
            hints: Hints {
                moves: self.hints.moves.into_iter().map(&move_from).collect(),
                is_complete: self.hints.is_complete,
                answer: self.hints.answer.map(move_from),
            },
            had_time: self.had_time,
        }
    }
}

/// What one call is to do.
#[derive(Clone, Copy)]
pub(super) enum Task {
    Answer(Question),
    /// [`Question::Within`] where the answer is likely no, so that the search goes before any beam.
    RuleOut(usize),
    /// Run beams alone.
    Approximate,
}

impl Task {
    pub(super) fn question(self) -> Question {
        match self {
            Self::Answer(question) => question,
            Self::RuleOut(most) => Question::Within(most),
            Self::Approximate => Question::Shortest,
        }
    }
}
