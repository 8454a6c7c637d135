//! The options that say which position a piece of text stands for.

use bitsweep::text::{Format, Options};
use bitsweep::{Aim, Neighbors};

use super::SolveArgs;
use super::values::{self, Start};
use crate::names;

/// Those options, for any kind of puzzle.
#[derive(Clone)]
pub struct Reading {
    /// What the readers are told. The form is part of it.
    pub options: Options,
    pub format: Option<Format>,
    pub start: Option<Start>,
    /// Matters only to mazes.
    pub aim: Aim,
    /// The names of the moves to play first.
    pub after: Vec<String>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub struct BoardInput {
    /// Name the input form instead of having it detected
    #[arg(long, value_name = "FORM", value_parser = values::format(Format::BOARDS))]
    format: Option<Format>,

    /// Where the flood starts: top-left, top-right, bottom-left, bottom-right, center,
    /// ROW,COLUMN from 0, or any for the best [default: the file's start, or top-left]
    #[arg(long, value_name = "CELL")]
    start: Option<Start>,

    /// Cells of this name are not part of the board
    #[arg(long, value_name = "NAME", allow_negative_numbers = true)]
    hole: Option<String>,

    /// Which cells touch; on hex, odd rows sit half a cell to the right [default: 4]
    #[arg(long, value_name = "WHICH", value_parser = values::neighbors())]
    neighbors: Option<Neighbors>,

    #[command(flatten)]
    after: After,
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

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub struct Walls {
    /// In a maze, these characters are the walls, and any other of #, 1 and O is floor
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    wall: Option<String>,
}

/// An alias, so that clap takes the whole list for one value.
type Moves = Vec<String>;

#[derive(clap::Args)]
struct After {
    /// Play these moves first, separated by commas, and take the position that they leave
    #[arg(long, value_name = "MOVES", value_parser = names::split, allow_negative_numbers = true)]
    after: Option<Moves>,
}

impl After {
    /// The reading in which nothing else is given but the form.
    fn reading(&self, format: Option<Format>, aim: Aim) -> Reading {
        Reading {
            options: format.into_iter().fold(Options::new(), Options::format),
            format,
            start: None,
            aim,
            after: self.after.clone().unwrap_or_default(),
        }
    }
}

impl Reading {
    /// Whether the search is to choose the start, which then is no part of reading.
    pub fn take_any_start(&mut self, args: &SolveArgs) -> Result<bool, &'static str> {
        let is_any = self.start.take_if(|start| *start == Start::Any).is_some();
        if is_any && (args.hints || args.proof.is_some() || !self.after.is_empty()) {
            return Err("--hints, --proof and --after need one start, so not --start any");
        }
        Ok(is_any)
    }
}

impl BoardInput {
    pub fn reading(&self) -> Reading {
        let mut reading = self.after.reading(self.format, Aim::Escape);
        let options = (self.hole.as_deref().into_iter()).fold(reading.options, Options::hole);
        reading.options = self.neighbors.into_iter().fold(options, Options::neighbors);
        reading.start = self.start;
        reading
    }
}

impl MazeInput {
    pub fn reading(&self, aim: Aim) -> Reading {
        self.walls.apply(self.after.reading(self.format, aim))
    }
}

impl Walls {
    pub fn apply(&self, mut reading: Reading) -> Reading {
        reading.options = (reading.options).wall(self.wall.as_deref().unwrap_or_default());
        reading
    }
}
