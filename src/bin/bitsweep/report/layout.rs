//! The text of an answer on standard output.

use std::borrow::Cow;

use bitsweep::{Answer, Game, Hints, Question, Reply, Status};
use serde::Serialize;
use serde_json::Value;

use crate::args::SolveArgs;
use crate::kind::Kind;
use crate::names::{MORE, quoted};

/// One way to print answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// One line a puzzle, with only what was asked.
    Brief,
    /// One move a line, with a blank line between puzzles.
    MovePerLine,
    /// As `Brief`, and the moves.
    Moves,
    /// One JSON object a line.
    Json,
}

/// The object of `--json`.
#[derive(Default, Serialize)]
struct Record<'a> {
    status: &'a str,
    length: Option<usize>,
    lower_bound: Option<usize>,
    moves: Vec<Cow<'a, str>>,
    nodes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<Vec<Cow<'a, str>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hints_complete: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    within: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
}

impl Layout {
    pub fn choose<G: Kind>(args: &SolveArgs) -> Self {
        match args {
            SolveArgs { json: true, .. } => Self::Json,
            SolveArgs { moves: true, .. } => Self::Moves,
            _ if G::BREAKS_TIES && !args.hints && args.within.is_none() => Self::MovePerLine,
            _ => Self::Brief,
        }
    }

    /// What stands between two answers.
    pub fn separator(self) -> &'static str {
        if self == Self::MovePerLine { "\n" } else { "" }
    }

    /// `start` is the one that the search chose for its solution, if it had the choice.
    pub fn write<G: Game>(
        self,
        puzzle: &G,
        reply: &Reply<G::Move>,
        start: Option<Value>,
        out: &mut String,
    ) {
        let answer = reply.answer();
        match (self, reply.question(), reply.hints()) {
            (Self::MovePerLine, ..) => {
                for &next in answer.moves() {
                    out.extend([&*puzzle.name(next), "\n"]);
                }
                return;
            }
            (Self::Json, ..) => push_json(&record(puzzle, reply, start), out),
            (Self::Brief, _, Some(hints)) => push_hints(puzzle, hints, out),
            (_, Question::Within(_), _) if reply.is_within() != Some(true) => *out += within(reply),
            (_, question, hints) => {
                match question {
                    Question::Within(_) => *out += within(reply),
                    _ => push_length(answer, out),
                }
                if let Some(start) = start {
                    out.extend([" ", start.to_string().trim_matches(['[', ']'])]);
                }
                if self == Self::Moves {
                    push_moves(puzzle, answer.moves(), out);
                }
                if let Some(hints) = hints {
                    out.push('\n');
                    push_hints(puzzle, hints, out);
                }
            }
        }
        out.push('\n');
    }

    /// Stands in for the answer to a puzzle that could not be read.
    pub fn write_error(self, message: &str, out: &mut String) {
        let record = Record {
            status: "error",
            message: Some(message),
            ..Record::default()
        };
        match self {
            Self::Json => push_json(&record, out),
            _ => out.push_str(record.status),
        }
        out.push('\n');
    }
}

fn record<'a, G: Game>(puzzle: &'a G, reply: &Reply<G::Move>, start: Option<Value>) -> Record<'a> {
    let names = |moves: &[G::Move]| moves.iter().map(|&next| puzzle.name(next)).collect();
    let answer = reply.answer();
    Record {
        status: answer.status().name(),
        length: answer.length(),
        lower_bound: (answer.status() != Status::Unsolvable).then(|| answer.lower_bound()),
        moves: names(answer.moves()),
        nodes: answer.nodes(),
        start,
        hints: reply.hints().map(|hints| names(hints.moves())),
        hints_complete: reply.hints().map(Hints::is_complete),
        within: matches!(reply.question(), Question::Within(_)).then(|| within(reply)),
        message: None,
    }
}

fn within<M>(reply: &Reply<M>) -> &'static str {
    match reply.is_within() {
        Some(true) => "yes",
        Some(false) => "no",
        None => "unknown",
    }
}

fn push_json(record: &Record, out: &mut String) {
    out.push_str(&serde_json::to_string(record).expect("a record holds only text and numbers"));
}

fn push_length<M: Copy>(answer: &Answer<M>, out: &mut String) {
    let Some(length) = answer.length() else {
        return out.push_str(answer.status().name());
    };
    if answer.status() != Status::Optimal {
        out.extend([itoa::Buffer::new().format(answer.lower_bound()), ".."]);
    }
    out.push_str(itoa::Buffer::new().format(length));
}

fn push_moves<G: Game>(puzzle: &G, moves: &[G::Move], out: &mut String) {
    for &next in moves {
        out.extend([" ", &quoted(&puzzle.name(next))]);
    }
}

fn push_hints<G: Game>(puzzle: &G, hints: &Hints<G::Move>, out: &mut String) {
    if hints.answer().status() == Status::Unsolvable {
        return out.push_str(Status::Unsolvable.name());
    }
    let mut line = String::new();
    push_moves(puzzle, hints.moves(), &mut line);
    if !hints.is_complete() {
        line.extend([" ", MORE]);
    }
    out.push_str(line.trim_start());
}
