//! The two changes of spelling that take Unicode's tables.
//!
//! A program whose host already has those tables can leave them out. It builds with
//! `--cfg bitsweep_host_unicode` and defines the functions that are declared here, as the npm package
//! does in `bindings/web/rust/unicode.rs`. That is no part of the stable API.

use alloc::string::String;

#[cfg(bitsweep_host_unicode)]
#[expect(unsafe_code, reason = "a foreign boundary")]
// SAFETY: whoever sets the flag defines both, with these signatures.
unsafe extern "Rust" {
    #[link_name = "bitsweep_fold_case"]
    pub safe fn fold_case(word: &str) -> String;
    #[link_name = "bitsweep_decompose"]
    pub safe fn decompose(character: char, parts: &mut String);
}

/// `word` in small letters. The way through capitals joins ß with ss and ı with i.
#[cfg(not(bitsweep_host_unicode))]
pub fn fold_case(word: &str) -> String {
    word.to_lowercase().to_uppercase().to_lowercase()
}

/// Appends the canonical decomposition of `character` to `parts`.
#[cfg(not(bitsweep_host_unicode))]
pub fn decompose(character: char, parts: &mut String) {
    unicode_normalization::char::decompose_canonical(character, |part| parts.push(part));
}
