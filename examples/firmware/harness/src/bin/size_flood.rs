//! The start-up code and the flood solver.

#![no_std]
#![no_main]

harness::forbid_panics!();

#[harness::entry]
fn main() -> ! {
    harness::size::flood(false);
    semihosting::process::exit(0)
}
