//! The start-up code and the escape solver.

#![no_std]
#![no_main]

harness::forbid_panics!();

#[harness::entry]
fn main() -> ! {
    harness::size::escape(false);
    semihosting::process::exit(0)
}
