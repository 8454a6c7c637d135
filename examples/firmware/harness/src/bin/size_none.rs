//! The start-up code alone.

#![no_std]
#![no_main]

harness::forbid_panics!();

#[harness::entry]
fn main() -> ! {
    semihosting::process::exit(0)
}
