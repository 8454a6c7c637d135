//! Runs wasm-bindgen's generator, and compresses its module: `bindgen MODULE FOLDER`.
//!
//! Built here, it has the version of the `wasm-bindgen` crate, as it must, because one lock file
//! holds both. It also leaves out the test runner and web server of the `wasm-bindgen` command.

use std::{env, error::Error, fs::File, path::Path};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("expected two arguments: MODULE FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name("glue")
        .web(true)?
        .omit_default_module_path(true)
        .reset_state_function(true)
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    let folder = Path::new(folder);
    // Zopfli writes plain gzip, some 4% smaller than `gzip -9` does.
    zopfli::compress(
        zopfli::Options::default(),
        zopfli::Format::Gzip,
        File::open(folder.join("glue_bg.wasm"))?,
        File::create(folder.join("glue_bg.wasm.gz"))?,
    )?;
    Ok(())
}
