//! What `std` would provide. Its panic handler keeps every panic's message and place in the download,
//! though a browser never shows them.
#![expect(unsafe_code, reason = "the allocator is a foreign boundary")]

use core::alloc::{GlobalAlloc, Layout};

use dlmalloc::GlobalDlmalloc;

/// The allocator of `std`, kept from being inlined into its hundreds of callers.
struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

// SAFETY: each method passes its caller's terms on to the same method of `GlobalDlmalloc`.
unsafe impl GlobalAlloc for Allocator {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        unsafe { GlobalDlmalloc.alloc(layout) }
    }

    #[inline(never)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        unsafe { GlobalDlmalloc.alloc_zeroed(layout) }
    }

    #[inline(never)]
    unsafe fn realloc(&self, start: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        unsafe { GlobalDlmalloc.realloc(start, layout, size) }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, start: *mut u8, layout: Layout) {
        unsafe { GlobalDlmalloc.dealloc(start, layout) }
    }
}

/// A failed allocation ends here too. `src/traps.ts` turns the trap into an `Error`.
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
