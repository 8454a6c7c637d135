//! The options of `generate`.

use std::time::Duration;

use clap::builder::RangedU64ValueParser;

use super::size::Size;
use crate::input::{FloodFormat, MazeFormat};
use crate::puzzle::MAX_COLORS;

const EXAMPLES: &str = "\
Examples:
  bitsweep generate flood --size 14 --count 100 --seed 1 | bitsweep flood
  bitsweep generate escape --size 9 --length 30 | bitsweep escape --show";

const FLOOD_EXAMPLES: &str = "\
Examples:
  bitsweep generate flood --size 14 --count 100 --seed 1 | bitsweep flood
  bitsweep generate flood --size 12x8 --colors 4 --length 15
  bitsweep generate flood --size 12 --format tatham";

const ESCAPE_EXAMPLES: &str = "\
Examples:
  bitsweep generate escape --density 40 --exits 2 --count 10 --seed 1 | bitsweep escape
  bitsweep generate escape --size 9 --length 30 --format grid";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct GenerateArgs {
    #[command(subcommand)]
    pub(super) kind: Kind,
}

#[derive(clap::Subcommand)]
pub(super) enum Kind {
    /// Make Flood-It boards
    #[command(after_help = FLOOD_EXAMPLES)]
    Flood {
        #[command(flatten)]
        series: Series,

        /// The colours to draw from
        #[arg(long, value_name = "N", default_value_t = 6)]
        #[arg(value_parser = RangedU64ValueParser::<usize>::from(1..=MAX_COLORS as u64))]
        colors: usize,

        /// The form to write [default: judge for a square, and else grid]
        #[arg(long, value_name = "FORM")]
        format: Option<FloodFormat>,
    },

    /// Make solvable mazes
    #[command(after_help = ESCAPE_EXAMPLES)]
    Escape {
        #[command(flatten)]
        series: Series,

        /// The share of the inner cells that are wall, such as 30 or 0.3; --length may shift it
        #[arg(long, value_name = "PERCENT", default_value_t = 30, value_parser = percent)]
        density: usize,

        /// Exits in the outer wall
        #[arg(long, value_name = "N", default_value_t = 1)]
        exits: usize,

        /// The form to write [default: judge for a square, and else grid]
        #[arg(long, value_name = "FORM")]
        format: Option<MazeFormat>,
    },
}

/// The options that both puzzles take.
#[derive(clap::Args)]
pub(super) struct Series {
    /// N for a square, or WIDTHxHEIGHT
    #[arg(long, default_value = "8")]
    pub size: Size,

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
    #[arg(value_parser = crate::args::duration)]
    pub time_limit: Duration,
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
