//! The `bitsweep` command.

mod input;
mod puzzle;

fn main() {}
