//! What escaping and gathering have in common: walkers who all take the same steps.
//!
//! [`FloorPlan`] is a maze without its walkers, and knows the steps and the pair bound.

mod build;
mod pairs;
mod plan;

#[cfg(feature = "alloc")]
pub(crate) use build::bits_needed;
#[cfg(feature = "alloc")]
pub(crate) use pairs::PairTable;
pub(crate) use plan::{FloorPlan, direction};
