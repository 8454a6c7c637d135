//! Hands the linker the memory map of the board that goes with the target.

use std::{env, fs, path::Path};

fn main() {
    let memory = match env::var("TARGET").unwrap().as_str() {
        "thumbv6m-none-eabi" => include_str!("memory/microbit.x"),
        "thumbv7em-none-eabihf" => include_str!("memory/mps2-an386.x"),
        "riscv32imac-unknown-none-elf" => include_str!("memory/virt.x"),
        other => {
            println!(
                "cargo::error=no memory map for {other}: add one in build.rs, or pass --target \
                 with thumbv6m-none-eabi, thumbv7em-none-eabihf or riscv32imac-unknown-none-elf"
            );
            return;
        }
    };
    let out = env::var("OUT_DIR").unwrap();
    fs::write(Path::new(&out).join("memory.x"), memory).unwrap();
    println!("cargo::rustc-link-search={out}");
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    // Cargo also runs this script again when a map that it includes changes.
    println!("cargo::rerun-if-changed=Cargo.toml");
}
