//! The proof checker: what facts and claims must satisfy, whichever the puzzle.
//!
//! It uses nothing else in the crate, so a bug in the search cannot also hide here.
//! `docs/proofs.md` gives the format and the full argument.

mod error;
mod escape;
mod flood;
mod set;
mod text;

use std::io::{self, BufRead};
use std::vec::Vec;

pub use error::VerifyError;
use error::{Fault, ensure, fail};
use escape::Maze;
use flood::Board;
use set::Set;
use text::{Lines, Quoted, Words};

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
}

/// Checks a proof, and returns how many puzzles it holds.
///
/// Calls `on_proven` for each puzzle in turn, as soon as its claim is checked. That verdict is true
/// even if a later line fails. Time is linear in the proof, and memory in one puzzle's facts.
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
    let mut lines = Lines::new(&mut input);
    check_proof(&mut lines, &mut on_proven).map_err(|fault| VerifyError::new(lines.number(), fault))
}

/// What the checker needs to know of a puzzle.
///
/// A state has a set, which is empty if the state is solved. Some moves are *paid* and the rest are
/// *free*. A set is *stable* if no free move takes it out of a state that contains it.
trait Rules {
    /// How many cells the grid has.
    fn cells(&self) -> usize;
    /// How many moves there are, numbered from 0.
    fn moves(&self) -> usize;
    /// How many free moves every solution has.
    fn free_move_count(&self) -> usize;
    /// The set of the start state.
    fn start(&self) -> Set;
    /// The largest stable part of the set that `cells` stands for.
    fn core(&self, cells: &Set) -> Result<Set, Fault>;
    /// A set that every state containing `set` contains after the move.
    fn step(&self, set: &Set, choice: usize) -> Set;
    /// The number of the move that `word` names.
    fn parse_move(&self, word: &[u8]) -> Result<usize, Fault>;
    /// Whether playing `moves` from the start solves the puzzle.
    fn is_solved_by(&self, moves: &[usize]) -> bool;
    /// Checks that `cells` shows that there is no solution.
    fn check_trap(&self, cells: &Set) -> Result<(), Fault>;
}

/// Any solution from a state that contains `core` has more than `level` paid moves.
struct Fact {
    level: usize,
    core: Set,
}

fn check_proof(lines: &mut Lines, on_proven: &mut dyn FnMut(Verdict)) -> Result<u64, Fault> {
    let mut header = lines.next()?;
    header.expect("bitsweep")?;
    header.expect("proof")?;
    let version = header.number("a version")?;
    ensure!(version == 1, "the proof has version {version}, expected 1");
    header.end()?;

    let mut puzzles = 0;
    loop {
        let mut words = lines.next()?;
        let verdict = match words.word("a keyword")? {
            b"flood" => {
                let (width, height) = words.size()?;
                let row = words.number_below("the start row", height)?;
                let column = words.number_below("the start column", width)?;
                words.end()?;
                let board = Board::read(lines, width, height, row * width + column)?;
                check_puzzle(&board, lines)?
            }
            b"escape" => {
                let (width, height) = words.size()?;
                words.end()?;
                check_puzzle(&Maze::read(lines, width, height)?, lines)?
            }
            b"end" => {
                let count = words.number("the number of puzzles")? as u64;
                words.end()?;
                ensure!(
                    count == puzzles,
                    "found {puzzles} puzzles, but the count is {count}"
                );
                lines.end()?;
                return Ok(puzzles);
            }
            other => fail!("found {}, expected flood, escape or end", Quoted(other)),
        };
        on_proven(verdict);
        puzzles += 1;
    }
}

/// Checks the lines from the end of a puzzle's rows to its claim.
fn check_puzzle(rules: &dyn Rules, lines: &mut Lines) -> Result<Verdict, Fault> {
    let mut facts = Vec::new();
    loop {
        let mut words = lines.next()?;
        match words.word("a keyword")? {
            b"fact" => {
                let fact = check_fact(rules, &facts, words)?;
                facts.try_reserve(1).map_err(io::Error::from)?;
                facts.push(fact);
            }
            b"solution" => {
                let moves = words.map(|word| rules.parse_move(word));
                let moves = moves.collect::<Result<Vec<_>, _>>()?;
                ensure!(
                    rules.is_solved_by(&moves),
                    "the moves do not solve the puzzle"
                );
                return check_claim(rules, &facts, moves.len(), lines.next()?);
            }
            b"unsolvable" => {
                rules.check_trap(&words.cells(rules.cells())?)?;
                words.end()?;
                return Ok(Verdict::Unsolvable);
            }
            other => fail!(
                "found {}, expected fact, solution or unsolvable",
                Quoted(other)
            ),
        }
    }
}

/// Free moves leave the core in the state, and a solved state holds nothing, so a paid move must
/// come. That is level 0. If each move leads to a fact of level `k - 1`, the level is `k`.
fn check_fact(rules: &dyn Rules, facts: &[Fact], mut words: Words) -> Result<Fact, Fault> {
    let (id, due) = (words.number("the fact's ID")?, facts.len() + 1);
    ensure!(id == due, "found fact {id}, expected fact {due}");
    let level = words.number("a level")?;
    let core = rules.core(&words.cells(rules.cells())?)?;
    ensure!(
        !core.is_empty(),
        "fact {id} is empty once free moves are played"
    );
    if let Some(needed) = level.checked_sub(1) {
        for choice in 0..rules.moves() {
            let (cited_id, cited) = cite(facts, &mut words)?;
            let (found, place) = (cited.level, choice + 1);
            ensure!(
                found >= needed,
                "fact {cited_id} has level {found}, expected at least {needed}"
            );
            ensure!(
                cited.core.is_subset(&rules.step(&core, choice)),
                "citation {place} fails: its move does not lead from fact {id} to fact {cited_id}"
            );
        }
    }
    words.end()?;
    Ok(Fact { level, core })
}

/// Checks the claim that follows a valid solution of `moves` moves.
fn check_claim(
    rules: &dyn Rules,
    facts: &[Fact],
    moves: usize,
    mut words: Words,
) -> Result<Verdict, Fault> {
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

    let mut proven = rules.free_move_count();
    if !words.is_at_end() {
        let (id, fact) = cite(facts, &mut words)?;
        ensure!(
            fact.core.is_subset(&rules.start()),
            "fact {id} does not lie within the start state"
        );
        // A level is less than its fact's ID, so this cannot overflow.
        proven += fact.level + 1;
    }
    words.end()?;
    let claimed = lower_bound.unwrap_or(length);
    ensure!(
        claimed <= proven,
        "the proven lower bound is {proven}, but the claim needs {claimed}"
    );
    Ok(match lower_bound {
        None => Verdict::Optimal { length },
        Some(lower_bound) => Verdict::Bounded {
            lower_bound,
            length,
        },
    })
}

/// Reads the ID of a fact that has been checked already.
fn cite<'a>(facts: &'a [Fact], words: &mut Words) -> Result<(usize, &'a Fact), Fault> {
    let id = words.number("the ID of an earlier fact")?;
    match id.checked_sub(1).and_then(|index| facts.get(index)) {
        Some(fact) => Ok((id, fact)),
        None => fail!("no earlier fact has the ID {id}"),
    }
}
