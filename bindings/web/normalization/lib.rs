//! The one function of `unicode-normalization` that bitsweep calls, done by JavaScript, whose
//! Unicode tables need no download. Unicode never changes a decomposition, so both agree.

/// Functions on one character.
pub mod char {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = ["String", "prototype", "normalize"], js_name = call)]
        fn normalize(text: &str, form: &str) -> String;
    }

    /// Calls `emit` with each part of the canonical decomposition of `character`.
    pub fn decompose_canonical(character: char, mut emit: impl FnMut(char)) {
        if character.is_ascii() {
            emit(character);
        } else {
            let parts = normalize(character.encode_utf8(&mut [0; 4]), "NFD");
            parts.chars().for_each(emit);
        }
    }
}
