//! What the engine said of one puzzle, and how that is judged.

use bitsweep::{Answer, Hints, Status};

use crate::exit::count;
use crate::kind::Kind;

/// The reply to the run's question.
pub enum Reply<M> {
    Shortest(Answer<M>),
    Hints(Hints<M>),
    /// With the number of moves that was asked about.
    Within(Answer<M>, usize),
}

impl<M: Copy> Reply<M> {
    pub fn answer(&self) -> &Answer<M> {
        match self {
            Self::Shortest(answer) | Self::Within(answer, _) => answer,
            Self::Hints(hints) => hints.answer(),
        }
    }

    /// Why this is not the proven reply that was hoped for, if it is not.
    pub fn shortfall<G: Kind<Move = M>>(&self, puzzle: &G) -> Option<String> {
        let answer = self.answer();
        let low = answer.lower_bound();
        Some(match (self, answer.status(), answer.length()) {
            (Self::Within(_, moves), ..) => match answer.is_within(*moves) {
                Some(_) => return None,
                None => format!("is not decided: it needs at least {}", moves_of(low)),
            },
            (_, Status::Unsolvable, _) => format!("is unsolvable: {}", obstacle(puzzle, answer)),
            (Self::Hints(hints), ..) => match hints.is_complete() {
                true => return None,
                false => "may have more hints: the search was stopped".to_owned(),
            },
            (_, Status::Optimal, _) => return None,
            (.., None) => format!(
                "is undecided: no solution was found, and any has at least {}",
                moves_of(low)
            ),
            (.., Some(length)) if length == low => format!(
                "is not proven in full: {length} moves is the shortest length, \
                 but another sequence of that length may come first"
            ),
            (.., Some(length)) => {
                format!("is not proven optimal: the shortest solution has {low} to {length} moves")
            }
        })
    }

    /// A few words for the title of a picture.
    pub fn caption<G: Kind<Move = M>>(&self, puzzle: &G) -> String {
        let answer = self.answer();
        let low = answer.lower_bound();
        match (answer.status(), answer.length()) {
            (Status::Unsolvable, _) => obstacle(puzzle, answer).replace(" (counted from 0)", ""),
            (Status::Optimal, _) => format!("{}, optimal", moves_of(low)),
            (_, Some(length)) => format!("{}, at least {low} needed", moves_of(length)),
            (_, None) => format!("at least {} needed", moves_of(low)),
        }
    }
}

fn obstacle<G: Kind>(puzzle: &G, answer: &Answer<G::Move>) -> String {
    match answer.stranded() {
        Some(cell) => puzzle.obstacle(cell),
        None => "no sequence puts every walker on a goal at once".to_owned(),
    }
}

fn moves_of(number: usize) -> String {
    count(number as u64, "move")
}
