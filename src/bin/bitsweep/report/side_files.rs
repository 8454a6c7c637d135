//! The files that a run writes beside its answers: `--proof` and `--svg`.
//!
//! When one cannot be written it is given up, and the answers go on.

use std::io;
use std::path::Path;

use bitsweep::picture::printable;
use same_file::Handle;

use super::destination::Destination;
use crate::args::SolveArgs;
use crate::exit::{self, Exit};
use crate::source::Input;

/// A file being written, or nothing if none was asked for or it has failed.
pub struct SideFile<F> {
    pub file: Option<F>,
    /// The start of a message about it.
    failure: String,
}

impl<F> SideFile<F> {
    /// Has `begin` make the file, if one was `opened`. Messages call it `what`. A failure is reported,
    /// and sets `exit`.
    pub fn new(
        opened: Option<(&Path, io::Result<Destination>)>,
        what: &str,
        begin: fn(Destination) -> io::Result<F>,
        exit: &mut Exit,
    ) -> Self {
        let mut failure = String::new();
        let file = opened.and_then(|(path, opened)| {
            failure = format!("{}: cannot write {what}", name(path));
            let fail = |error| *exit = exit::fail(format_args!("{failure}: {error}"));
            opened.and_then(begin).map_err(fail).ok()
        });
        Self { file, failure }
    }

    pub fn write(&mut self, write: impl FnOnce(&mut F) -> io::Result<()>) -> Result<(), String> {
        self.file.as_mut().map_or(Ok(()), write).map_err(|error| {
            self.file = None;
            format!("{}: {error}", self.failure)
        })
    }

    pub fn finish(&mut self, finish: impl FnOnce(F) -> io::Result<()>) -> Result<(), String> {
        let result = self.file.take().map_or(Ok(()), finish);
        result.map_err(|error| format!("{}: {error}", self.failure))
    }
}

/// Refuses to write over an input, over the answers, or twice to one file.
pub fn check_paths(args: &SolveArgs, inputs: &[Input]) -> Result<(), String> {
    for (option, path) in [("--proof", &args.proof), ("--svg", &args.svg)] {
        let Some(path) = path else { continue };
        let refuse = |why| Err(format!("{option} {} {why}; name another file", name(path)));
        if path == Path::new("-") {
            return refuse("would mix with the answers on standard output");
        }
        let Some(target) = regular_file(path) else {
            continue;
        };
        let is_target = |handle: Option<Handle>| handle.is_some_and(|handle| handle == target);
        let open = |input: &Input| match &input.path {
            Some(path) => regular_file(path),
            None => Handle::stdin().ok(),
        };
        if inputs.iter().map(open).any(is_target) {
            return refuse("would overwrite the input");
        }
        if is_target(Handle::stdout().ok()) {
            return refuse("would overwrite the answers");
        }
    }
    match (&args.proof, &args.svg) {
        (Some(proof), Some(svg)) if is_one_file(proof, svg) => Err(format!(
            "--proof and --svg both name {}; each needs its own file",
            name(proof)
        )),
        _ => Ok(()),
    }
}

/// Only regular files are opened, because opening a named pipe may block.
fn regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

fn is_one_file(a: &Path, b: &Path) -> bool {
    if a.exists() {
        regular_file(a).is_some_and(|a| Some(a) == regular_file(b))
    } else {
        std::path::absolute(a).ok() == std::path::absolute(b).ok()
    }
}

fn name(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}
