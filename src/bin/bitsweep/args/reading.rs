//! The options that say which position a piece of text stands for.

use bitsweep::text::Format;
use bitsweep::{Aim, Neighbors};

use super::values::{self, Start};
use crate::names;

/// Those options, for any kind of puzzle.
#[derive(Clone)]
pub struct Reading {
    pub format: Option<Format>,
    pub start: Option<Start>,
    pub hole: Option<String>,
    pub neighbors: Option<Neighbors>,
    /// These two matter only to mazes.
    pub wall: Option<String>,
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

    /// Where the flood starts: top-left, top-right, bottom-left, bottom-right, center, or
    /// ROW,COLUMN from 0 [default: the file's start, or top-left]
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
pub struct Walls {
    /// In a maze, these characters are the walls, and any other of #, 1 and O is floor
    #[arg(
        long,
        value_name = "SYMBOLS",
        allow_hyphen_values = true,
        help_heading = "Input"
    )]
    pub wall: Option<String>,
}

/// An alias, so that clap takes the whole list for one value.
type Moves = Vec<String>;

#[derive(clap::Args)]
struct After {
    /// Play these moves first, separated by commas, and take the position that they leave
    #[arg(long, value_name = "MOVES", value_parser = names::split, allow_negative_numbers = true)]
    after: Option<Moves>,
}

impl BoardInput {
    pub fn reading(&self) -> Reading {
        Reading {
            format: self.format,
            start: self.start,
            hole: self.hole.clone(),
            neighbors: self.neighbors,
            wall: None,
            aim: Aim::Escape,
            after: self.after.after.clone().unwrap_or_default(),
        }
    }
}

impl MazeInput {
    pub fn reading(&self, aim: Aim) -> Reading {
        Reading {
            format: self.format,
            start: None,
            hole: None,
            neighbors: None,
            wall: self.walls.wall.clone(),
            aim,
            after: self.after.after.clone().unwrap_or_default(),
        }
    }
}
