//! The `bitsweep` command: arguments, files, signals, threads and progress around the library.
//!
//! [`source`] streams the puzzles, [`batch`] has engines answer them on one thread or several,
//! and [`report`] prints the answers in input order. Each imports only those before it in the
//! order `args`, `kind`, `source`, `report`, `batch`.

mod args;
mod batch;
mod decode;
mod exit;
mod generate;
mod interrupt;
mod kind;
mod names;
mod report;
mod source;
mod threads;
mod verify;

use std::io::{self, Write};
use std::process::ExitCode;

use bitsweep::{Aim, Board, Maze};
use clap::{CommandFactory, Parser};
use clap_complete::Shell;

use args::{Args, Command};
use exit::{Exit, Outcome};

fn main() -> ExitCode {
    threads::abort_on_panic();
    ExitCode::from(threads::on_known_stack(run) as u8)
}

fn run() -> Exit {
    let outcome = match Args::parse().command {
        Command::Flood(args) => batch::run::<Board>(&args.solve, args.input),
        Command::Escape(args) => batch::run::<Maze>(&args.solve, args.input.reading(Aim::Escape)),
        Command::Gather(args) => batch::run::<Maze>(&args.solve, args.input.reading(Aim::Gather)),
        Command::Generate(wanted) => generate::run(&wanted),
        Command::Verify(args) => verify::run(args),
        Command::Completions { shell } => print_completions(shell),
    };
    outcome.unwrap_or_else(|early| early)
}

fn print_completions(shell: Shell) -> Outcome {
    // The generator panics when a write fails, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "bitsweep", &mut script);
    io::stdout()
        .write_all(&script)
        .map_err(exit::output_failed)?;
    Ok(Exit::Proven)
}
