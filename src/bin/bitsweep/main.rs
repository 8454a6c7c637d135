//! The `bitsweep` command.

mod puzzle;

fn main() {}
