//! What each processor gets, decided once.
//!
//! A *large* processor has 64-bit words, caches and room for code. It gets indexed shelves, the
//! cheapest of the matching facts, and hot functions inlined. A small one gets the least code.
//! WebAssembly has 32-bit pointers, but runs on a large processor.

/// Whether the processor is a large one.
pub(crate) const LARGE: bool = cfg!(any(target_pointer_width = "64", target_family = "wasm"));

/// A value with several owners, which can cross threads wherever there can be threads.
#[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
pub(crate) type Shared<T> = alloc::sync::Arc<T>;
#[cfg(all(feature = "alloc", not(target_has_atomic = "ptr")))]
pub(crate) type Shared<T> = alloc::rc::Rc<T>;
