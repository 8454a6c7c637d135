//! Calls the whole firmware tier. It has no allocator and no way to panic, so it links only if the
//! library needs neither.

#![no_std]
#![no_main]

use bitsweep::{
    BoardError, Cell, Direction, Escape, FixedSolver, Flood, Gather, Moves, SolveError, Status,
    Tile, Wide,
};

harness::forbid_panics!();

type Solvers<B> = (
    FixedSolver<Flood<B>, 1, 1>,
    FixedSolver<Escape<B>, 1, 1>,
    FixedSolver<Gather<B>, 1, 1>,
);
type Reports = (
    (Status, BoardError, SolveError),
    (Cell, Tile, Moves<u8>, Moves<Direction>),
);

const _: () = {
    const fn is_send<T: Send>() {}
    is_send::<(Solvers<u64>, Solvers<u128>, Solvers<Wide<3>>, Reports)>();
    #[cfg(feature = "plant-not-send")]
    is_send::<bitsweep::Solver<Flood, *mut u64, *mut u64>>();
};

#[cfg(feature = "defmt")]
const _: () = {
    const fn can_be_logged<T: defmt::Format>() {}
    can_be_logged::<Reports>();
};

#[harness::entry]
fn main() -> ! {
    calls::everything();

    #[cfg(feature = "plant-panic")]
    calls::keep(calls::any::<&[u8]>()[calls::any::<usize>()]);
    #[cfg(feature = "plant-allocation")]
    {
        extern crate alloc;
        calls::keep(alloc::boxed::Box::new(0));
    }
    semihosting::process::exit(0)
}
