//! The commands and their options.

pub mod generate;
mod reading;
mod values;

use std::path::PathBuf;
use std::time::Duration;

use bitsweep::Engine;
use clap::{ArgGroup, Parser, Subcommand, ValueHint};
use clap_complete::Shell;

use reading::MazeInput;
pub use reading::Reading;
pub use values::Start;

const OVERVIEW: &str = "\
Examples:
  echo 012112221 | bitsweep flood --moves
  bitsweep escape --show mazes.txt
  bitsweep generate gather --size 7 | bitsweep gather --hints
  bitsweep generate flood --size 14 --count 100 | bitsweep flood --proof floods.proof
  bitsweep verify floods.proof
  bitsweep completions bash

Exit codes:
  0  Every answer is proven optimal, --within is decided, or the proof holds
  1  Some puzzle is unsolvable, bounded or undecided, or the proof fails
  2  Bad usage, bad input or a failed write";

const FLOOD_EXAMPLES: &str = "\
Examples:
  echo 012112221 | bitsweep flood --moves
  echo 3x3:012112221,4 | bitsweep flood --show
  echo 012112221 | bitsweep flood --after 1 --hints
  bitsweep flood --start center --time-limit 500ms --json boards.txt";

const ESCAPE_EXAMPLES: &str = "\
Examples:
  printf '#####\\n#S.E#\\n#####\\n' | bitsweep escape
  bitsweep escape --moves --svg mazes.svg mazes.txt";

const GATHER_EXAMPLES: &str = "\
Examples:
  printf '#####\\n#S.S#\\n#####\\n' | bitsweep gather
  printf '#####\\n#S G#\\n#####\\n' | bitsweep gather --within 2";

const VERIFY_EXAMPLES: &str = "\
Example:
  bitsweep flood --proof boards.proof boards.txt
  bitsweep verify boards.proof --against boards.txt";

const COMPLETIONS_EXAMPLES: &str = "\
Examples:
  source <(bitsweep completions bash)
  bitsweep completions fish > ~/.config/fish/completions/bitsweep.fish";

/// Provably shortest solutions to Flood-It boards and lockstep mazes
#[derive(Parser)]
#[command(name = "bitsweep", version, after_help = OVERVIEW)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Find the shortest flood of each board
    #[command(after_help = FLOOD_EXAMPLES)]
    Flood(PuzzleArgs<Reading>),

    /// Find the shortest sequence that gets every walker out of each maze
    #[command(after_help = ESCAPE_EXAMPLES)]
    Escape(PuzzleArgs<MazeInput>),

    /// Find the shortest sequence that brings all walkers onto one cell, or onto goals
    #[command(after_help = GATHER_EXAMPLES)]
    Gather(PuzzleArgs<MazeInput>),

    /// Make seeded puzzles
    #[command(subcommand, after_help = generate::EXAMPLES)]
    Generate(generate::Wanted),

    /// Check a proof that `--proof` wrote
    #[command(after_help = VERIFY_EXAMPLES)]
    Verify(VerifyArgs),

    /// Print a completion script for a shell
    #[command(after_help = COMPLETIONS_EXAMPLES)]
    Completions {
        /// The shell that will read the script
        shell: Shell,
    },
}

#[derive(clap::Args)]
pub struct PuzzleArgs<Input: clap::Args> {
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    pub solve: SolveArgs,
}

#[derive(clap::Args)]
#[command(group = ArgGroup::new("reading").multiple(true).requires("against")
    .args(["format", "start", "hole", "wall", "neighbors", "after"]))]
pub struct VerifyArgs {
    /// The proof, or `-` for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub proof: PathBuf,

    /// Also check that the proof's puzzles are those of this file, in order; repeat for more files
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Input")]
    pub against: Vec<PathBuf>,

    #[command(flatten)]
    pub input: Reading,
    #[command(flatten)]
    pub walls: reading::Walls,
}

/// The options that every puzzle takes.
#[derive(clap::Args)]
#[command(next_help_heading = None::<&str>)]
pub struct SolveArgs {
    /// Files of puzzles; none, or `-`, means standard input
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub files: Vec<PathBuf>,

    /// Answer `error` for a bad puzzle, and go on with the next
    #[arg(long, help_heading = "Input")]
    pub keep_going: bool,

    /// List every move that starts a shortest solution
    #[arg(long, conflicts_with_all = ["within", "proof"], help_heading = "Questions")]
    pub hints: bool,

    /// Say whether K moves are enough: yes, no or unknown
    #[arg(
        long,
        value_name = "K",
        conflicts_with = "proof",
        help_heading = "Questions"
    )]
    pub within: Option<usize>,

    /// Print one line a puzzle: the length, then the moves
    #[arg(long, help_heading = "Output")]
    pub moves: bool,

    /// Print one JSON object a puzzle: status, length, lower_bound, moves and nodes
    #[arg(long, conflicts_with = "show", help_heading = "Output")]
    pub json: bool,

    /// Draw each solution step by step
    #[arg(long, help_heading = "Output")]
    pub show: bool,

    /// Draw the solutions in an SVG file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Output")]
    pub svg: Option<PathBuf>,

    /// Write proofs that `bitsweep verify` can check
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Output")]
    pub proof: Option<PathBuf>,

    /// Report nodes, time and nodes a second on standard error
    #[arg(long, help_heading = "Output")]
    pub stats: bool,

    /// Threads to use; each solves a puzzle of its own, or joins in a hard one [default: every core]
    #[arg(long, value_name = "N", value_parser = values::threads, help_heading = "Search")]
    pub threads: Option<usize>,

    /// Let threads join in a hard puzzle even where its nodes or moves may then vary between runs
    #[arg(long, help_heading = "Search")]
    pub share: bool,

    /// The memory of each thread's search, such as 0, 4K or 64M
    #[arg(long, value_name = "SIZE", value_parser = values::bytes, help_heading = "Search")]
    #[arg(default_value = format!("{}M", Engine::DEFAULT_MEMORY >> 20))]
    pub memory: usize,

    /// Settle for the best answer known after this long on one puzzle, such as 500ms or 2m
    #[arg(long, value_name = "TIME", value_parser = values::duration, help_heading = "Search")]
    pub time_limit: Option<Duration>,

    /// Settle for the best answer known after this many nodes on one puzzle
    #[arg(long, value_name = "NODES", help_heading = "Search")]
    pub node_limit: Option<u64>,
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::Args;

    #[test]
    fn options_are_consistent() {
        Args::command().debug_assert();
    }
}
