//! The commands and their options.

mod values;

use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, Subcommand, ValueHint};
use clap_complete::Shell;

use crate::generate::GenerateArgs;
use crate::input::{FloodFormat, MazeFormat};
pub use values::{Start, duration};

const OVERVIEW: &str = "\
Examples:
  echo 012112221 | bitsweep flood --moves
  bitsweep escape --show mazes.txt
  bitsweep generate flood --size 14 --count 100 | bitsweep flood --proof floods.proof
  bitsweep verify floods.proof
  bitsweep completions bash

Exit codes:
  0  Every answer is proven optimal, or the proof holds
  1  Some puzzle is unsolvable or only bounded, or the proof fails
  2  Bad usage, bad input or a failed write";

const FLOOD_EXAMPLES: &str = "\
Examples:
  echo 012112221 | bitsweep flood --moves
  echo 3x3:012112221,4 | bitsweep flood --show
  bitsweep flood --start center --time-limit 500ms --json boards.txt";

const ESCAPE_EXAMPLES: &str = "\
Examples:
  printf '#####\\n#S.E#\\n#####\\n' | bitsweep escape
  bitsweep escape --moves --svg mazes.svg mazes.txt";

const VERIFY_EXAMPLES: &str = "\
Example:
  bitsweep flood --proof boards.proof boards.txt
  bitsweep verify boards.proof";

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
    Flood(PuzzleArgs<BoardReading>),

    /// Find the shortest sequence that gets every walker out of each maze
    #[command(after_help = ESCAPE_EXAMPLES)]
    Escape(PuzzleArgs<MazeReading>),

    /// Make seeded puzzles
    Generate(GenerateArgs),

    /// Check a proof that `--proof` wrote
    #[command(after_help = VERIFY_EXAMPLES)]
    Verify {
        /// The proof, or `-` for standard input
        #[arg(value_hint = ValueHint::FilePath)]
        proof: PathBuf,
    },

    /// Print a completion script for a shell
    #[command(after_help = COMPLETIONS_EXAMPLES)]
    Completions {
        /// The shell that will read the script
        shell: Shell,
    },
}

#[derive(clap::Args)]
pub struct PuzzleArgs<Reading: clap::Args> {
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub solve: SolveArgs,
}

/// How to read boards.
#[derive(Clone, Copy, clap::Args)]
pub struct BoardReading {
    /// Name the input form instead of having it detected
    #[arg(long, value_name = "FORM", help_heading = "Input")]
    pub format: Option<FloodFormat>,

    /// Where the flood starts: top-left, top-right, bottom-left, bottom-right, center, or
    /// ROW,COLUMN from 0 [default: the file's start, or top-left]
    #[arg(long, value_name = "CELL", help_heading = "Input")]
    pub start: Option<Start>,
}

/// How to read mazes.
#[derive(Clone, Copy, clap::Args)]
pub struct MazeReading {
    /// Name the input form instead of having it detected
    #[arg(long, value_name = "FORM", help_heading = "Input")]
    pub format: Option<MazeFormat>,
}

/// The options that both puzzles take.
#[derive(clap::Args)]
pub struct SolveArgs {
    /// Files of puzzles; none, or `-`, means standard input
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub files: Vec<PathBuf>,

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

    /// Puzzles to solve at once [default: every core]
    #[arg(long, value_name = "N", value_parser = values::threads, help_heading = "Search")]
    pub threads: Option<usize>,

    /// The size of each thread's fact store, such as 0, 4K or 64M
    #[arg(long, value_name = "SIZE", value_parser = values::bytes, help_heading = "Search")]
    #[arg(default_value = "16M")]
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
