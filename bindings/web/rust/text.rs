//! The command's readers.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use bitsweep::text::{self, Format, Options};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::puzzle::{GAMES, NEIGHBORS, Puzzle};
use crate::{Result, decode, error};

#[wasm_bindgen]
pub struct Found {
    puzzle: Puzzle,
    line: u64,
    notices: Vec<String>,
}

#[wasm_bindgen]
impl Found {
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle.clone()
    }

    pub fn line(&self) -> f64 {
        self.line as f64
    }

    pub fn notices(&self) -> Vec<String> {
        self.notices.clone()
    }
}

type Reading<P> = core::result::Result<text::Found<P>, text::Error>;

fn found<P: Into<Puzzle>>(reading: Reading<P>) -> Result<Found> {
    let found = reading.map_err(error)?;
    Ok(Found {
        line: found.line,
        notices: found.notices.iter().map(ToString::to_string).collect(),
        puzzle: found.puzzle.into(),
    })
}

/// The puzzles of `source`. With `single`, there must be exactly one.
#[wasm_bindgen]
pub fn read(
    game: u8,
    source: &str,
    single: bool,
    format: Option<String>,
    hole: Option<String>,
    neighbors: Option<u8>,
    wall: &str,
) -> Result<Vec<Found>> {
    let mut options = Options::new().wall(wall);
    if let Some(format) = format {
        options = options.format(format.parse().map_err(error)?);
    }
    if let Some(hole) = hole {
        options = options.hole(&hole);
    }
    if let Some(neighbors) = neighbors {
        options = options.neighbors(decode(&NEIGHBORS, neighbors)?);
    }
    match (decode(&GAMES, game)?, single) {
        (None, true) => Ok(vec![found(text::board(source, &options))?]),
        (None, false) => text::boards(source, &options).map(found).collect(),
        (Some(aim), true) => Ok(vec![found(text::maze(source, aim, &options))?]),
        (Some(aim), false) => text::mazes(source, aim, &options).map(found).collect(),
    }
}

/// The names of the forms that a game's puzzles come in.
#[wasm_bindgen]
pub fn formats(game: u8) -> Result<Vec<String>> {
    let formats = decode(&GAMES, game)?.map_or(Format::BOARDS, |_| Format::MAZES);
    Ok(formats.iter().map(|format| format.name().into()).collect())
}
