//! The functions that bitsweep's `src/text/unicode.rs` declares, on JavaScript's Unicode tables, which
//! need no download.
#![expect(unsafe_code, reason = "the library finds these by name")]

use alloc::string::String;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["String", "prototype", "toLowerCase"], js_name = call)]
    fn lowercase(text: &str) -> String;
    #[wasm_bindgen(js_namespace = ["String", "prototype", "toUpperCase"], js_name = call)]
    fn uppercase(text: &str) -> String;
    #[wasm_bindgen(js_namespace = ["String", "prototype", "normalize"], js_name = call)]
    fn normalize(text: &str, form: &str) -> String;
}

// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
fn bitsweep_fold_case(word: &str) -> String {
    if word.is_ascii() {
        word.to_ascii_lowercase()
    } else {
        lowercase(&uppercase(&lowercase(word)))
    }
}

// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
fn bitsweep_decompose(character: char, parts: &mut String) {
    if character.is_ascii() {
        parts.push(character);
    } else {
        parts.push_str(&normalize(character.encode_utf8(&mut [0; 4]), "NFD"));
    }
}
