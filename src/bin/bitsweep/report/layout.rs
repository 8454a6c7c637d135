//! The text of an answer on standard output.

use crate::engine::{Answer, Outcome};
use crate::game::Game;
use crate::picture::printable;

/// One way to print answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// One length a line.
    Length,
    /// One move a line, with a blank line between puzzles.
    MovePerLine,
    /// One line a puzzle: the length, then the moves.
    Moves,
    /// One JSON object a line.
    Json,
}

impl Layout {
    pub fn write<G: Game>(
        self,
        puzzle: &G,
        answer: &Answer<G::Move>,
        is_first: bool,
        out: &mut String,
    ) {
        let moves = answer.moves.iter().map(|step| puzzle.spell(step));
        match self {
            Self::Length => {
                push_length(answer, out);
                out.push('\n');
            }
            Self::MovePerLine => {
                if !is_first {
                    out.push('\n');
                }
                moves.for_each(|name| out.extend([name, "\n"]));
            }
            Self::Moves => {
                push_length(answer, out);
                moves.for_each(|name| out.extend([" ", &printable(name)]));
                out.push('\n');
            }
            Self::Json => push_json(answer, moves, out),
        }
    }
}

fn push_number(number: impl itoa::Integer, out: &mut String) {
    out.push_str(itoa::Buffer::new().format(number));
}

fn push_length<M>(answer: &Answer<M>, out: &mut String) {
    match answer.outcome {
        Outcome::Optimal => push_number(answer.length, out),
        Outcome::Bounded => {
            push_number(answer.lower_bound, out);
            out.push_str("..");
            push_number(answer.length, out);
        }
        Outcome::Sealed(_) => out.push_str("unsolvable"),
    }
}

fn push_json<'a, M>(answer: &Answer<M>, moves: impl Iterator<Item = &'a str>, out: &mut String) {
    let status = match answer.outcome {
        Outcome::Optimal => "optimal",
        Outcome::Bounded => "bounded",
        Outcome::Sealed(_) => "unsolvable",
    };
    out.extend([r#"{"status":""#, status, "\""]);
    for (key, number) in [
        ("length", answer.length),
        ("lower_bound", answer.lower_bound),
    ] {
        out.extend([",\"", key, "\":"]);
        match answer.outcome {
            Outcome::Sealed(_) => out.push_str("null"),
            _ => push_number(number, out),
        }
    }
    out.push_str(r#","moves":["#);
    for (position, name) in moves.enumerate() {
        if position > 0 {
            out.push(',');
        }
        push_json_string(name, out);
    }
    out.push_str(r#"],"nodes":"#);
    push_number(answer.nodes, out);
    out.push_str("}\n");
}

/// Escapes every control character, not only those that JSON requires, since terminals obey them.
fn push_json_string(text: &str, out: &mut String) {
    out.push('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            _ if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') => {
                out.push_str(&format!("\\u{:04x}", u32::from(c)));
            }
            _ => out.push(c),
        }
    }
    out.push('"');
}

#[cfg(test)]
mod tests {
    use super::push_json_string;

    #[test]
    fn json_strings_escape_quotes_and_controls_only() {
        let mut out = String::new();
        push_json_string("a\"b\\c\x1b\u{9b}é🟥", &mut out);
        assert_eq!(out, r#""a\"b\\c\u001b\u009bé🟥""#);
    }
}
