//! What the programs in `bin/` share. `.ci/firmware` builds them, runs them and reads their figures.
//!
//! `whole_api` and the `size_*` programs are only linked. The others run under QEMU, and print one
//! `name value` a line.

#![no_std]

pub mod cases;
pub mod job;
pub mod measure;
pub mod meter;
pub mod replay;
pub mod size;

use bitsweep::{Escape, FixedSolver, Flood, Gather, Wide};
#[cfg(target_arch = "arm")]
pub use cortex_m_rt::entry;
#[cfg(target_arch = "riscv32")]
pub use riscv_rt::entry;

pub type Board8 = Flood<u64, 6>;
pub type Board9 = Flood<u128, 6>;
pub type Regions9 = Flood<Wide<2>, 6, 81>;
pub type Board12 = Flood<Wide<2>, 6, 144>;
pub type Board14 = Flood<Wide<3>, 6, 196>;
pub type Maze = Escape<u64>;
pub type Gathering = Gather<u64>;

pub const FLOOD_FRAMES: usize = 14;
pub const FLOOD_WORDS: usize = 98;
pub const FLOOD9_FRAMES: usize = 16;
pub const FLOOD12_FRAMES: usize = 20;
pub const FLOOD14_FRAMES: usize = 22;
pub const ESCAPE_FRAMES: usize = 40;
pub const ESCAPE_WORDS: usize = 600;

/// The workspaces that the budgets apply to.
pub type FloodSolver = FixedSolver<Board8, FLOOD_FRAMES, FLOOD_WORDS>;
pub type Flood9Solver = FixedSolver<Board9, FLOOD9_FRAMES, 384>;
pub type Regions9Solver = FixedSolver<Regions9, FLOOD9_FRAMES, 384>;
pub type Flood12Solver = FixedSolver<Board12, FLOOD12_FRAMES, 560>;
pub type Flood14Solver = FixedSolver<Board14, FLOOD14_FRAMES, 600>;
pub type EscapeSolver = FixedSolver<Maze, ESCAPE_FRAMES, ESCAPE_WORDS>;
pub type GatherSolver = FixedSolver<Gathering, 48, 600>;

/// Makes a failed check print its message and end the run with a non-zero status.
#[macro_export]
macro_rules! report_panics {
    () => {
        #[panic_handler]
        fn report(info: &core::panic::PanicInfo) -> ! {
            semihosting::eprintln!("{info}");
            semihosting::process::exit(1)
        }
    };
}

/// Makes the link fail if any path to a panic is left in the program.
///
/// To see the path, build with `cargo rustc` and pass the compiler
/// `-Clink-arg='--why-live=*rust_begin_unwind*'`.
#[macro_export]
macro_rules! forbid_panics {
    () => {
        #[panic_handler]
        fn forbid(_: &core::panic::PanicInfo) -> ! {
            // SAFETY: nothing defines this function, so no program that calls it is ever built.
            unsafe extern "C" {
                safe fn a_panic_path_is_linked() -> !;
            }
            a_panic_path_is_linked()
        }
    };
}
