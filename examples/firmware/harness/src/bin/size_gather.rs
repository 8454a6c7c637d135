//! The start-up code and the solver for gatherings.

#![no_std]
#![no_main]

harness::forbid_panics!();

#[harness::entry]
fn main() -> ! {
    harness::size::gather();
    semihosting::process::exit(0)
}
