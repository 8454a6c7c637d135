//! What each processor gets, decided once.
//!
//! A *large* processor has 64-bit words, caches and room for code. It gets indexed shelves, the
//! cheapest of the matching facts, and hot functions inlined. A small one gets the least code.
//! WebAssembly has 32-bit pointers, but runs on a large processor.

/// Whether the processor is a large one.
pub(crate) const LARGE: bool = cfg!(any(target_pointer_width = "64", target_family = "wasm"));

/// Whether the code is downloaded each time that it is used, so that every copy of the kernel costs.
#[cfg(feature = "alloc")]
pub(crate) const DOWNLOADED: bool = cfg!(target_family = "wasm");

/// A value with several owners, a value of any type, and what such a value must be. They can cross
/// threads wherever there can be threads.
#[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
pub(crate) mod owned {
    pub(crate) use alloc::sync::Arc as Shared;
    pub(crate) use core::marker::Send as Movable;
    pub(crate) type Anything = dyn core::any::Any + Send;
}
#[cfg(all(feature = "alloc", not(target_has_atomic = "ptr")))]
pub(crate) mod owned {
    pub(crate) use alloc::rc::Rc as Shared;
    pub(crate) use core::any::Any as Movable;
    pub(crate) type Anything = dyn core::any::Any;
}

/// Defines a function that a search calls at every node: inlined on a large processor, and compiled
/// once on a small one. Attributes cannot read [`LARGE`], so its condition is repeated here.
macro_rules! hot {
    ($function:item) => {
        #[cfg_attr(
            any(target_pointer_width = "64", target_family = "wasm"),
            inline(always)
        )]
        #[cfg_attr(
            not(any(target_pointer_width = "64", target_family = "wasm")),
            inline(never)
        )]
        $function
    };
}
pub(crate) use hot;

/// As [`hot`], but on a small processor the opt-level decides, since it has few callers.
macro_rules! warm {
    ($function:item) => {
        #[cfg_attr(
            any(target_pointer_width = "64", target_family = "wasm"),
            inline(always)
        )]
        $function
    };
}
pub(crate) use warm;

/// `count`, hidden so that a loop which is seldom run is not written out that many times.
#[inline(always)]
pub(crate) fn rolled(count: usize) -> usize {
    core::hint::black_box(count)
}

/// The part of a set that fits a register.
#[cfg(any(target_pointer_width = "64", target_family = "wasm"))]
pub(crate) type Lane = u64;
#[cfg(not(any(target_pointer_width = "64", target_family = "wasm")))]
pub(crate) type Lane = u32;

/// `items` in order, for where speed does not matter. Each type that a slice is sorted on adds some
/// kilobytes to the code that is [`DOWNLOADED`].
#[cfg(feature = "alloc")]
pub(crate) fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> alloc::vec::Vec<T> {
    alloc::collections::BinaryHeap::from_iter(items).into_sorted_vec()
}
