//! The solver for programs that have a heap.

pub(crate) mod traps;
