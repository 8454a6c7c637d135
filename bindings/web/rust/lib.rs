//! The WebAssembly half of the npm package: bitsweep's public API, in the numbers and arrays that
//! cross to JavaScript cheaply. It is private to the package, whose own API is in `src/`.

#![no_std]

extern crate alloc;

mod engine;
mod generate;
mod puzzle;
mod runtime;
mod text;
mod unicode;

use alloc::string::ToString;
use core::fmt::Display;

use wasm_bindgen::JsError;

/// Becomes a JavaScript `Error`, and leaves the module working.
type Result<T> = core::result::Result<T, JsError>;

fn error(cause: impl Display) -> JsError {
    JsError::new(&cause.to_string())
}

/// The value that a code from JavaScript stands for.
fn decode<T: Copy>(values: &[T], code: u8) -> Result<T> {
    (values.get(usize::from(code)).copied()).ok_or_else(|| error("unknown code"))
}

/// The code that JavaScript knows `value` by.
fn encode<T: PartialEq>(values: &[T], value: &T) -> u8 {
    values.iter().take_while(|known| *known != value).count() as u8
}
