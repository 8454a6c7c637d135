//! The start-up code and both solvers.

#![no_std]
#![no_main]

harness::forbid_panics!();

#[harness::entry]
fn main() -> ! {
    harness::size::flood(false);
    harness::size::escape(false);
    semihosting::process::exit(0)
}
