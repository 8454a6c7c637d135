//! The start-up code and a whole game of 14×14 floods.

#![no_std]
#![no_main]

harness::forbid_panics!();

#[harness::entry]
fn main() -> ! {
    harness::size::game();
    semihosting::process::exit(0)
}
