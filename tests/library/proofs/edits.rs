//! Checks a proof that is written out in a test, as it is and with one change.

use bitsweep::proof::{Verdict, VerifyError, verify};

pub fn verdicts(proof: &str) -> Result<Vec<Verdict>, VerifyError> {
    let mut verdicts = Vec::new();
    let count = verify(proof.as_bytes(), |verdict| verdicts.push(verdict))?;
    assert_eq!(count, verdicts.len() as u64);
    Ok(verdicts)
}

pub fn edit(proof: &str, old: &str, new: &str) -> String {
    assert_eq!(proof.matches(old).count(), 1, "{old:?} must occur once");
    proof.replace(old, new)
}

/// Each case is the old text, the new text, the line that must fail and a part of its message.
#[track_caller]
pub fn assert_rejected(proof: &str, cases: &[(&str, &str, u64, &str)]) {
    for &(old, new, line, cause) in cases {
        let error = verdicts(&edit(proof, old, new)).expect_err(new);
        assert!(error.to_string().contains(cause), "{new:?}: {error}");
        assert_eq!(
            (error.line(), error.is_io()),
            (line, false),
            "{new:?}: {error}"
        );
    }
}
