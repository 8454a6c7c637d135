//! The proof checker: the order of a proof's lines, and its claims.
//!
//! Only `against` uses anything else in the crate, to read the caller's puzzles, so a bug in the
//! search cannot also hide here. `docs/proofs.md` gives the format and the full argument.

mod against;
mod error;
mod facts;
mod flood;
mod maze;
mod rules;
mod set;
mod stated;
mod text;
mod traps;

use std::io::BufRead;
use std::vec::Vec;

pub use against::verify_against;
pub use error::VerifyError;
use error::{Fault, ensure, fail};
use facts::Facts;
use flood::Board;
use maze::Maze;
use rules::Rules;
use stated::{Aim, Stated};
use text::{Lines, Quoted, Version, Words};
use traps::Traps;

/// What a proof establishes about one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The solution solves the puzzle, and no shorter one does.
    Optimal {
        /// Moves in the solution.
        length: usize,
    },
    /// The solution solves the puzzle, but may not be the shortest.
    Bounded {
        /// No solution has fewer moves than this.
        lower_bound: usize,
        /// Moves in the solution.
        length: usize,
    },
    /// The puzzle has no solution.
    Unsolvable,
    /// The proof has no solution, and does not show that there is none.
    Undecided {
        /// No solution has fewer moves than this.
        lower_bound: usize,
    },
}

/// Checks a proof, and returns how many puzzles it holds.
///
/// Calls `on_proven` for each puzzle in turn, as soon as its claim is checked. That verdict is true
/// even if a later line fails. Time is linear in the facts, and memory in those of one puzzle.
///
/// ```
/// use bitsweep::proof::{Verdict, verify};
///
/// let proof = "\
/// bitsweep proof 1
/// escape 3 1
/// row S.E
/// fact 1 0 4
/// fact 2 0 8
/// fact 3 1 8 1 2 2 2
/// solution east east
/// optimal 2 3
/// end 1
/// ";
/// let mut verdicts = Vec::new();
/// verify(proof.as_bytes(), |verdict| verdicts.push(verdict))?;
/// assert_eq!(verdicts, [Verdict::Optimal { length: 2 }]);
/// # Ok::<(), bitsweep::proof::VerifyError>(())
/// ```
///
/// # Errors
///
/// Reports the first line that cannot be read, is malformed or does not follow. A proof that is cut
/// short anywhere, or that goes on after its `end` line, fails too.
pub fn verify(
    mut input: impl BufRead,
    mut on_proven: impl FnMut(Verdict),
) -> Result<u64, VerifyError> {
    check(&mut input, &mut |_| Ok(()), &mut on_proven)
}

/// Sees each puzzle before its facts, and `None` at the end of the proof. It may object.
type OnStated<'a> = dyn FnMut(Option<&Stated>) -> Result<(), Fault> + 'a;

fn check(
    input: &mut dyn BufRead,
    on_stated: &mut OnStated,
    on_proven: &mut dyn FnMut(Verdict),
) -> Result<u64, VerifyError> {
    let mut lines = Lines::new(input);
    check_proof(&mut lines, on_stated, on_proven)
        .map_err(|fault| VerifyError::new(lines.number(), fault))
}

fn check_proof(
    lines: &mut Lines,
    on_stated: &mut OnStated,
    on_proven: &mut dyn FnMut(Verdict),
) -> Result<u64, Fault> {
    let mut header = lines.next()?;
    header.expect("bitsweep")?;
    let mut version = read_version(header)?;
    let mut puzzles = 0;
    loop {
        // Reading on replaces the line, and a head is still needed then.
        let line = lines.next_line()?.to_vec();
        let mut words = Words::of(&line);
        if words.skip_if("end") {
            let count = words.number("the number of puzzles")? as u64;
            words.end()?;
            ensure!(
                count == puzzles,
                "found {puzzles} puzzles, but the count is {count}"
            );
            on_stated(None)?;
            lines.end()?;
            return Ok(puzzles);
        } else if words.skip_if("bitsweep") {
            version = read_version(words)?;
            ensure!(
                version == Version::Two,
                "found version 1 after the first line, expected 2"
            );
        } else {
            let stated = Stated::read(words, lines, version)?;
            on_stated(Some(&stated))?;
            on_proven(check_puzzle(&stated, version, lines)?);
            puzzles += 1;
        }
    }
}

/// Reads what follows the word `bitsweep`.
fn read_version(mut words: Words) -> Result<Version, Fault> {
    words.expect("proof")?;
    let version = match words.number("a version")? {
        1 => Version::One,
        2 => Version::Two,
        other => fail!("the proof has version {other}, expected 1 or 2"),
    };
    words.end()?;
    Ok(version)
}

/// Checks the lines from a puzzle's first fact to its claim.
fn check_puzzle(stated: &Stated, version: Version, lines: &mut Lines) -> Result<Verdict, Fault> {
    let (rules, has_traps): (&dyn Rules, bool) = match stated {
        Stated::Board(board) => (&Board::new(board, version), false),
        Stated::Maze(maze) => (&Maze::new(maze), maze.aim == Aim::Gather),
    };
    let mut facts = Facts::new(rules);
    loop {
        let mut words = lines.next()?;
        match words.word("a keyword")? {
            b"fact" => facts.read(words)?,
            b"solution" => {
                let moves = words.map(|word| rules.parse_move(word));
                let moves = moves.collect::<Result<Vec<_>, _>>()?;
                ensure!(
                    rules.is_solved_by(&moves),
                    "the moves do not solve the puzzle"
                );
                return check_claim(&facts, moves.len(), lines.next()?);
            }
            b"unsolvable" => {
                rules.check_cut_off(words.cells(rules.cells())?)?;
                words.end()?;
                return Ok(Verdict::Unsolvable);
            }
            b"trap" if has_traps => {
                let mut traps = Traps::default();
                traps.read(rules, words)?;
                traps.finish(rules, lines)?;
                return Ok(Verdict::Unsolvable);
            }
            b"undecided" if version == Version::Two => {
                let lower_bound = words.number("a lower bound")?;
                facts.check_bound(lower_bound, words)?;
                return Ok(Verdict::Undecided { lower_bound });
            }
            other => {
                let rest = match version {
                    Version::One => " or unsolvable",
                    Version::Two if has_traps => ", trap, unsolvable or undecided",
                    Version::Two => ", unsolvable or undecided",
                };
                fail!("found {}, expected fact, solution{rest}", Quoted(other))
            }
        }
    }
}

/// Checks the claim that follows a valid solution of `moves` moves.
fn check_claim(facts: &Facts, moves: usize, mut words: Words) -> Result<Verdict, Fault> {
    let lower_bound = match words.word("a keyword")? {
        b"optimal" => None,
        b"bounded" => Some(words.number("a lower bound")?),
        other => fail!("found {}, expected optimal or bounded", Quoted(other)),
    };
    let length = words.number("a length")?;
    ensure!(
        length == moves,
        "the solution has {moves} moves, but the claim says {length}"
    );
    facts.check_bound(lower_bound.unwrap_or(length), words)?;
    Ok(match lower_bound {
        None => Verdict::Optimal { length },
        Some(lower_bound) => Verdict::Bounded {
            lower_bound,
            length,
        },
    })
}
