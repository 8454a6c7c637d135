//! Runs the library's prover, and has the checker confirm what it says.

use std::io::Write;

use bitsweep::proof::{Prover, Verdict, verify, write_footer, write_header};
use bitsweep::{Bits, Status};

use super::case::{Case, Word, on_word, with_types};

/// A proof of one puzzle, which the checker has accepted.
pub struct Proof {
    pub text: Vec<u8>,
    pub verdict: Verdict,
}

/// Proves what it can in `max_nodes` nodes, unless the puzzle does not fit `word`, which is one of
/// [`Word::PROVEN`].
pub fn prove<C: Case>(case: &C, word: Word, store_words: usize, max_nodes: u64) -> Option<Proof> {
    let write = on_word!(word, write::<C>, U64SixColors | U128 | Wide16);
    let proof = write(case, store_words, max_nodes)?;
    let mut verdicts = Vec::new();
    if let Err(error) = verify(&proof.text[..], |verdict| verdicts.push(verdict)) {
        panic!("{error}, on {word:?} with {store_words} words and {max_nodes} nodes: {case:?}");
    }
    assert_eq!(verdicts, [proof.verdict], "{word:?} on {case:?}");
    Some(proof)
}

fn write<C: Case, B: Bits, const COLORS: usize>(
    case: &C,
    store_words: usize,
    max_nodes: u64,
) -> Option<Proof> {
    let puzzle = case.pack::<B, COLORS>().ok()?;
    let quick = C::quick::<B, COLORS>(&puzzle).unwrap_or_default();
    let mut text = Vec::new();
    write_header(&mut text).unwrap();
    let out: &mut dyn Write = &mut text;
    let mut prover = Prover::new(puzzle, vec![u64::MAX; store_words], out).unwrap();
    let status = prover.run(max_nodes).unwrap();
    let (lower_bound, length) = (prover.lower_bound(), quick.len());
    let verdict = match status {
        Status::Unsolvable => Verdict::Unsolvable,
        Status::Paused if lower_bound < length => Verdict::Bounded {
            lower_bound,
            length,
        },
        Status::Paused | Status::Optimal => Verdict::Optimal {
            length: lower_bound,
        },
        _ => panic!("the prover is {status:?} on {case:?}"),
    };
    if let Some(moves) = prover.solution().map(C::unpack_all) {
        assert!(case.is_solved_by(&moves), "{moves:?} do not solve {case:?}");
    }
    prover.finish(&quick).unwrap();
    write_footer(&mut text, 1).unwrap();
    Some(Proof { text, verdict })
}
