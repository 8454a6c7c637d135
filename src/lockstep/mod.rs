//! Lockstep mazes: walkers who all take the same steps, to [`escape`] or to [`gather`].
//!
//! A [`FloorPlan`] is a maze without its walkers, and knows the steps and the bound by [`pairs`]. The
//! [`rules`] join both games to the search. The engine plays either game as `walkers`. It recalls facts by `lanes` in a small maze, and makes them
//! `minimal` in a large or hard one. It adds `triples` to the `bound` of a hard maze, and looks for `traps` in
//! one that may have no solution.

#[cfg(feature = "alloc")]
mod bound;
mod build;
mod costs;
mod escape;
mod gather;
#[cfg(feature = "alloc")]
pub(crate) mod lanes;
#[cfg(feature = "alloc")]
mod minimal;
mod pairs;
mod plan;
mod rules;
#[cfg(feature = "alloc")]
mod traps;
#[cfg(feature = "alloc")]
mod triples;
#[cfg(feature = "alloc")]
mod walkers;

#[cfg(feature = "alloc")]
pub(crate) use build::bits_needed;
pub use escape::Escape;
pub use gather::Gather;
#[cfg(feature = "alloc")]
pub(crate) use minimal::Minimal;
pub(crate) use plan::{FloorPlan, direction};
#[cfg(feature = "alloc")]
pub(crate) use traps::{Decide, Decider, Decision};
#[cfg(feature = "alloc")]
pub(crate) use walkers::Walkers;
