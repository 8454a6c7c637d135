//! The `bitsweep` command.
//!
//! A puzzle passes through [`input`], which reads it, [`engine`], which solves it, and [`report`],
//! which prints the answer. [`batch`] moves the puzzles along, on one thread or several.

mod args;
mod batch;
mod destination;
mod engine;
mod exit;
mod game;
mod generate;
mod input;
mod interrupt;
mod picture;
mod puzzle;
mod report;
mod verify;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;

use args::{Args, Command};
use exit::Exit;
use puzzle::{Board, Maze};

fn main() -> ExitCode {
    let exit = match Args::parse().command {
        Command::Flood(args) => batch::run::<Board>(&args.solve, args.reading),
        Command::Escape(args) => batch::run::<Maze>(&args.solve, args.reading),
        Command::Generate(args) => generate::run(&args),
        Command::Verify { proof } => verify::run(&proof),
        Command::Completions { shell } => print_completions(shell),
    };
    exit.into()
}

fn print_completions(shell: Shell) -> Exit {
    // The generator panics when a write fails, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "bitsweep", &mut script);
    match io::stdout().write_all(&script) {
        Ok(()) => Exit::Proven,
        Err(error) => exit::output_failed(&error),
    }
}
