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
