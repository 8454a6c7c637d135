//! Joins the library to the reference. The tests and the fuzz targets share these checks.
//!
//! The includer provides `crate::reference`.

// Each includer uses a part.
#![allow(dead_code, unused_imports)]

#[cfg(feature = "std")]
pub mod proof_text;
