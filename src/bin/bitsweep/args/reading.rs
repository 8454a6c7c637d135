//! The options that say which position a piece of text stands for.

use bitsweep::text::{Format, Options};
use bitsweep::{Aim, Neighbors};

use super::SolveArgs;
use super::values::{self, Start};
use crate::names;

// Those for a board, and what a maze has in their place.
#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Input")]
pub struct Reading {
    /// Name the input form instead of having it detected
    #[arg(long, value_name = "FORM", value_parser = values::format(Format::BOARDS))]
    pub format: Option<Format>,

    /// Where the flood starts: top-left, top-right, bottom-left, bottom-right, center,
    /// ROW,COLUMN from 0, or, when solving, any for the best [default: the file's start, or top-left]
    #[arg(long, value_name = "CELL")]
    pub start: Option<Start>,

    /// Cells of this name are not part of the board
    #[arg(long, value_name = "NAME", allow_negative_numbers = true)]
    hole: Option<String>,

    /// Which cells touch; on hex, odd rows sit half a cell to the right [default: 4]
    #[arg(long, value_name = "WHICH", value_parser = values::neighbors())]
    neighbors: Option<Neighbors>,

    #[command(flatten)]
    after: After,

    #[arg(skip)]
    pub walls: Walls,
    #[arg(skip)]
    pub aim: Option<Aim>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub struct MazeInput {
    /// Name the input form instead of having it detected
    #[arg(long, value_name = "FORM", value_parser = values::format(Format::MAZES))]
    format: Option<Format>,

    #[command(flatten)]
    walls: Walls,

    #[command(flatten)]
    after: After,
}

#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Input")]
pub struct Walls {
    /// In a maze, these characters are the walls, and any other of #, 1 and O is floor
    #[arg(long, value_name = "SYMBOLS")]
    wall: Option<String>,
}

/// An alias, so that clap takes the whole list for one value.
type Moves = Vec<String>;

#[derive(Clone, Default, clap::Args)]
struct After {
    /// Play these moves first, separated by commas, and take the position that they leave
    #[arg(long, value_name = "MOVES", value_parser = names::split, allow_negative_numbers = true)]
    after: Option<Moves>,
}

impl Reading {
    /// What the readers are told.
    pub fn options(&self) -> Options {
        let options = Options::new().wall(self.walls.wall.as_deref().unwrap_or_default());
        let options = self.format.into_iter().fold(options, Options::format);
        let options = (self.hole.as_deref().into_iter()).fold(options, Options::hole);
        self.neighbors.into_iter().fold(options, Options::neighbors)
    }

    /// The names of the moves to play first.
    pub fn after(&self) -> &[String] {
        self.after.after.as_deref().unwrap_or_default()
    }

    /// Whether the search is to choose the start, which then is no part of reading.
    pub fn take_any_start(&mut self, args: &SolveArgs) -> Result<bool, &'static str> {
        let is_any = self.start.take_if(|start| *start == Start::Any).is_some();
        if is_any && (args.hints || args.proof.is_some() || !self.after().is_empty()) {
            return Err("--hints, --proof and --after need one start, so not --start any");
        }
        Ok(is_any)
    }
}

impl MazeInput {
    pub fn reading(self, aim: Aim) -> Reading {
        Reading {
            format: self.format,
            walls: self.walls,
            after: self.after,
            aim: Some(aim),
            ..Reading::default()
        }
    }
}
