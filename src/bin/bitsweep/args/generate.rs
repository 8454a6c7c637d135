//! The options of `generate`.

use std::time::Duration;

use bitsweep::text::Format;
use bitsweep::{Board, Maze, Neighbors};
use clap::builder::RangedU64ValueParser;

use super::values;

/// The forms that can be written.
const BOARD_FORMATS: &[Format] = &[
    Format::Judge,
    Format::Line,
    Format::Grid,
    Format::Tatham,
    Format::Sized,
    Format::Puchert,
    Format::Graph,
];
const MAZE_FORMATS: &[Format] = &[Format::Judge, Format::Grid];

pub const EXAMPLES: &str = "\
Examples:
  bitsweep generate flood --size 14 --count 100 --seed 1 | bitsweep flood
  bitsweep generate escape --size 9 --length 30 | bitsweep escape --show";

const FLOOD_EXAMPLES: &str = "\
Examples:
  bitsweep generate flood --size 14 --count 100 --seed 1 | bitsweep flood
  bitsweep generate flood --size 12x8 --colors 4 --length 15
  bitsweep generate flood --size 12 --format tatham
  bitsweep generate flood --neighbors hex --holes 10 | bitsweep flood --show
  bitsweep generate flood --vertices 40 | bitsweep flood";

const ESCAPE_EXAMPLES: &str = "\
Examples:
  bitsweep generate escape --density 40 --exits 2 --count 10 --seed 1 | bitsweep escape
  bitsweep generate escape --size 9 --length 30 --format grid";

const GATHER_EXAMPLES: &str = "\
Examples:
  bitsweep generate gather --size 7 --seed 1 | bitsweep gather --show
  bitsweep generate gather --size 12x9 --goals 3 --walkers 4 --length 20";

#[derive(clap::Subcommand)]
pub enum Wanted {
    /// Make Flood-It boards
    #[command(after_help = FLOOD_EXAMPLES)]
    Flood(BoardArgs),

    /// Make solvable mazes to escape from
    #[command(after_help = ESCAPE_EXAMPLES)]
    Escape {
        #[command(flatten)]
        maze: MazeArgs,

        /// Exits in the outer wall
        #[arg(long, value_name = "N", default_value_t = 1)]
        exits: usize,
    },

    /// Make solvable mazes to gather in
    #[command(after_help = GATHER_EXAMPLES)]
    Gather {
        #[command(flatten)]
        maze: MazeArgs,

        /// Goals; with none, the walkers meet on any one cell
        #[arg(long, value_name = "N", default_value_t = 0)]
        goals: usize,

        /// Walkers [default: one on every free cell]
        #[arg(long, value_name = "N")]
        walkers: Option<usize>,
    },
}

#[derive(clap::Args)]
pub struct BoardArgs {
    /// N for a square, or WIDTHxHEIGHT
    #[arg(long, default_value = "8", value_parser = size::<{ Board::MAX_SIDE }>)]
    pub size: (usize, usize),

    #[command(flatten)]
    pub series: SeriesArgs,

    /// The colours to draw from
    #[arg(long, value_name = "N", default_value_t = 6)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::from(1..=Board::MAX_COLORS as u64))]
    pub colors: usize,

    /// Which cells touch
    #[arg(long, value_name = "WHICH", default_value = "4", value_parser = values::neighbors())]
    pub neighbors: Neighbors,

    /// The share of the cells that are holes, which are written as `-`
    #[arg(long, value_name = "PERCENT", default_value_t = 0, value_parser = percent)]
    pub holes: usize,

    /// Make a graph of this many vertices instead of a grid
    #[arg(long, value_name = "N", conflicts_with_all = ["size", "neighbors", "holes"])]
    pub vertices: Option<usize>,

    /// The edges of the graph [default: twice the vertices]
    #[arg(long, value_name = "N", requires = "vertices")]
    pub edges: Option<usize>,

    /// The form to write [default: judge for a plain square, and else grid or graph]
    #[arg(long, value_name = "FORM", value_parser = values::format(BOARD_FORMATS))]
    pub format: Option<Format>,
}

#[derive(clap::Args)]
pub struct MazeArgs {
    /// N for a square, or WIDTHxHEIGHT
    #[arg(long, default_value = "8", value_parser = size::<{ Maze::MAX_SIDE }>)]
    pub size: (usize, usize),

    #[command(flatten)]
    pub series: SeriesArgs,

    /// The share of the inner cells that are wall, such as 30 or 0.3; --length may shift it
    #[arg(long, value_name = "PERCENT", default_value_t = 30, value_parser = percent)]
    pub density: usize,

    /// The form to write [default: judge for a plain square, and else grid]
    #[arg(long, value_name = "FORM", value_parser = values::format(MAZE_FORMATS))]
    pub format: Option<Format>,
}

/// The options that every puzzle takes.
#[derive(clap::Args)]
pub struct SeriesArgs {
    /// Puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u64,

    /// Gives the same puzzles on every platform and in every release [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// Make puzzles whose shortest solution has exactly this many moves
    #[arg(long, value_name = "N")]
    pub length: Option<usize>,

    /// Give up on --length after this long on one puzzle
    #[arg(long, value_name = "TIME", default_value = "5s")]
    #[arg(value_parser = values::duration)]
    pub time_limit: Duration,
}

/// A width and a height, neither above `LONGEST`.
fn size<const LONGEST: usize>(text: &str) -> Result<(usize, usize), String> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|side| (1..=LONGEST).contains(side))
    };
    side(width).zip(side(height)).ok_or_else(|| {
        format!("expected N or WIDTHxHEIGHT, such as 8 or 12x9, with sides from 1 to {LONGEST}")
    })
}

/// A whole percentage, or a fraction with at most two decimals.
fn percent(text: &str) -> Result<usize, &'static str> {
    let percent = match text.split_once('.') {
        Some(("" | "0", decimals)) if decimals.len() <= 2 => format!("{decimals:0<2}").parse(),
        _ => text.strip_suffix('%').unwrap_or(text).parse(),
    };
    (percent.ok().filter(|percent| *percent < 100))
        .ok_or("expected a whole percentage from 0 to 99, such as 35, 35% or 0.35")
}

#[cfg(test)]
mod tests {
    use super::percent;

    #[test]
    fn a_density_is_a_percentage_or_a_fraction() {
        for text in ["30", "30%", "0.3", ".30"] {
            assert_eq!(percent(text), Ok(30), "{text}");
        }
        assert_eq!(percent("0.05"), Ok(5));
        for text in ["", "100", "1.5", "0.333", "0.3%", "-1"] {
            assert!(percent(text).is_err(), "{text}");
        }
    }
}
