//! The test of node counts alone, for `.ci/arm`. It needs none of the other tests' dependencies.

#[path = "../tests/reference/mod.rs"]
mod reference;
#[path = "../tests/library/signature.rs"]
mod signature;
#[path = "../tests/support/mod.rs"]
mod support;
