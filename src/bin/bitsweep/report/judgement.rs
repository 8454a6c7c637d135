//! How the engine's reply is judged.

use bitsweep::{Answer, Question, Reply, Status};

use crate::exit::count;
use crate::kind::Kind;

/// Why `reply` is not the proven one that was hoped for, if it is not.
pub fn shortfall<G: Kind>(puzzle: &G, reply: &Reply<G::Move>) -> Option<String> {
    let answer = reply.answer();
    let low = answer.lower_bound();
    Some(match (reply.question(), answer.status(), answer.length()) {
        (Question::Shortest | Question::Hints, Status::Unsolvable, _) => {
            format!("is unsolvable: {}", obstacle(puzzle, answer))
        }
        _ if reply.is_settled() => return None,
        (Question::Within(_), ..) => format!("is not decided: it needs at least {}", moves_of(low)),
        (Question::Hints, ..) => "may have more hints: the search was stopped".to_owned(),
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
pub fn caption<G: Kind>(puzzle: &G, answer: &Answer<G::Move>) -> String {
    let low = answer.lower_bound();
    match (answer.status(), answer.length()) {
        (Status::Unsolvable, _) => obstacle(puzzle, answer).replace(" (counted from 0)", ""),
        (Status::Optimal, _) => format!("{}, optimal", moves_of(low)),
        (_, Some(length)) => format!("{}, at least {low} needed", moves_of(length)),
        (_, None) => format!("at least {} needed", moves_of(low)),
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
