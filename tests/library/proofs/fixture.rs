//! A proof in version 1 of the format. Every later release must read it, so never rewrite the file.

use bitsweep::proof::{Verdict, verify};

use crate::support::proof_text::audit;

const PROOF: &[u8] = include_bytes!("../../data/version-1.proof");

#[test]
fn the_version_1_proof_still_verifies() {
    let mut verdicts = Vec::new();
    let puzzles = verify(PROOF, |verdict| verdicts.push(verdict)).unwrap();
    let optimal = |length| Verdict::Optimal { length };
    let bounded = |lower_bound, length| Verdict::Bounded {
        lower_bound,
        length,
    };
    let floods = [
        optimal(0),
        optimal(3),
        optimal(6),
        optimal(7),
        bounded(8, 9),
    ];
    let mazes = [
        optimal(2),
        optimal(6),
        optimal(0),
        Verdict::Unsolvable,
        bounded(4, 8),
    ];
    let expected = [floods, mazes].concat();
    assert_eq!(verdicts, expected);
    assert_eq!(puzzles, expected.len() as u64);
    assert!(audit(PROOF, usize::MAX));
}

#[test]
fn a_proof_cut_at_any_byte_is_rejected() {
    for length in 0..PROOF.len() {
        let error = verify(&PROOF[..length], drop).unwrap_err();
        assert!(error.to_string().contains("cut short"), "{length}: {error}");
    }
}

#[test]
fn any_byte_after_the_end_is_rejected() {
    for byte in 0..=u8::MAX {
        assert!(verify(&[PROOF, &[byte]].concat()[..], drop).is_err());
    }
}

/// The first release's command wrote these proofs, from the files beside them.
#[cfg(feature = "text")]
#[test]
fn the_first_releases_proofs_verify_against_their_files() {
    use bitsweep::text::{self, Options, Reader};
    use bitsweep::{Aim, Game};

    fn verdicts(proof: &[u8], file: Reader<impl Game>) -> Vec<Verdict> {
        let (games, mut verdicts) = (file.map(|found| found.unwrap().puzzle), Vec::new());
        bitsweep::proof::verify_against(proof, games, |verdict| verdicts.push(verdict)).unwrap();
        verdicts
    }
    let (options, optimal) = (Options::new(), |length| Verdict::Optimal { length });
    let boards = text::boards(include_str!("../../data/released/boards.txt"), &options);
    let proof = include_bytes!("../../data/released/boards.proof");
    assert_eq!(verdicts(proof, boards), [5, 13].map(optimal));
    let mazes = include_str!("../../data/released/mazes.txt");
    let mazes = text::mazes(mazes, Aim::Escape, &options);
    let proof = include_bytes!("../../data/released/mazes.proof");
    assert_eq!(verdicts(proof, mazes), [14, 13].map(optimal));
}
