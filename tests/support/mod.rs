//! Joins the library to the reference. The tests and the fuzz targets share these checks.
//!
//! The includer provides `crate::reference`.

// Each includer uses a part.
#![allow(dead_code, unused_imports, unused_macros)]

mod case;
#[cfg(feature = "std")]
pub mod proof_text;
#[cfg(feature = "std")]
pub mod proving;
#[cfg(feature = "std")]
pub mod referee;
pub mod rules;
pub mod sets;
mod solving;
#[cfg(feature = "std")]
mod twin;

pub use case::{Case, Word, cell_at, tile};
pub use solving::{Outcome, Setup, check_against, solve};
#[cfg(feature = "std")]
pub use twin::Twin;

/// Compares `found` with a file in `tests/data`, after writing it there if `UPDATE_SIGNATURE` is set.
pub fn assert_recorded(name: &str, found: &str) {
    let file = format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_SIGNATURE").is_some() {
        std::fs::write(&file, found).unwrap();
    }
    let recorded = std::fs::read_to_string(file).unwrap().replace('\r', "");
    assert!(
        found == recorded,
        "found\n{found}expected\n{recorded}If that is meant, run the test with UPDATE_SIGNATURE=1."
    );
}
