//! The start-up code, both solvers and their quick solutions.

#![no_std]
#![no_main]

harness::forbid_panics!();

#[harness::entry]
fn main() -> ! {
    harness::size::flood(true);
    harness::size::escape(true);
    semihosting::process::exit(0)
}
