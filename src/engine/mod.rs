//! The solver for programs that have a heap.

pub(crate) mod beam;
pub(crate) mod traps;
