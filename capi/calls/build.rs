//! Turns the list in the variable `BITSWEEP_ONLY` into the settings that `src/solvers.rs` reads.

const SOLVERS: &str = "flood64 flood128 large_flood128 large_flood192 large_flood256 \
    escape64 escape128 gather64 gather128";

fn main() {
    println!("cargo::rerun-if-env-changed=BITSWEEP_ONLY");
    println!("cargo::rustc-check-cfg=cfg(solver, only_solver, values(any()))");
    let list = std::env::var("BITSWEEP_ONLY").unwrap_or_default();
    let mut names = Vec::from_iter(list.split([',', ' ']).filter(|name| !name.is_empty()));
    match names[..] {
        [] => names.extend(SOLVERS.split(' ')),
        [name] => println!("cargo::rustc-cfg=only_solver\ncargo::rustc-cfg=only_solver={name:?}"),
        _ => {}
    }
    for name in names {
        if SOLVERS.split(' ').any(|known| known == name) {
            println!("cargo::rustc-cfg=solver={name:?}");
        } else {
            println!("cargo::error=BITSWEEP_ONLY has `{name}`, expected some of: {SOLVERS}");
        }
    }
}
