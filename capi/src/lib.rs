//! The static library: the C functions, and the panic handler that a program with no `std` needs.
//!
//! The functions are a crate of their own, so that the fuzz target can link them beside `std`.

#![no_std]

pub use bitsweep_calls::*;

/// Rust requires a handler, though a release build has no path to it. `.ci/capi` shows that by
/// building with `--cfg forbid_panics`, under which such a path fails the link.
#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    #[cfg(forbid_panics)]
    {
        // SAFETY: nothing defines this function, so no program that calls it is ever built.
        unsafe extern "C" {
            safe fn a_panic_path_is_linked();
        }
        a_panic_path_is_linked();
    }
    loop {
        core::hint::spin_loop();
    }
}

/// A PC's `core` names this beside its panics, which a debug build keeps. Nothing ever unwinds.
#[cfg(debug_assertions)]
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}
