//! Random puzzles. A setting that is left out keeps the library's default.

use bitsweep::generate::{self, Boards, Mazes};
use bitsweep::{Board, Maze};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::{Engine, limits};
use crate::puzzle::{NEIGHBORS, Puzzle, aim};
use crate::{Result, decode, error};

enum Kind {
    Boards(generate::Series<Board>),
    Mazes(generate::Series<Maze>),
}

#[wasm_bindgen]
pub struct Series(Kind);

fn with<B, T>(builder: B, value: Option<T>, set: fn(B, T) -> B) -> B {
    value.into_iter().fold(builder, set)
}

#[wasm_bindgen]
impl Series {
    pub fn boards(
        width: usize,
        height: usize,
        seed: u64,
        colors: Option<usize>,
        neighbors: Option<u8>,
        holes: Option<usize>,
    ) -> Result<Series> {
        let neighbors = neighbors.map(|code| decode(&NEIGHBORS, code)).transpose()?;
        let boards = with(Boards::new(width, height), colors, Boards::colors);
        let boards = with(boards, neighbors, Boards::neighbors);
        let boards = with(boards, holes, Boards::holes);
        Ok(Self(Kind::Boards(boards.series(seed).map_err(error)?)))
    }

    #[expect(clippy::too_many_arguments, reason = "only numbers cross cheaply")]
    pub fn mazes(
        game: u8,
        width: usize,
        height: usize,
        seed: u64,
        density: Option<usize>,
        exits: Option<usize>,
        goals: Option<usize>,
        walkers: Option<usize>,
    ) -> Result<Series> {
        let mazes = Mazes::new(aim(game)?, width, height);
        let mazes = with(mazes, density, Mazes::density);
        let mazes = with(mazes, exits, Mazes::exits);
        let mazes = with(mazes, goals, Mazes::goals);
        let mazes = with(mazes, walkers, Mazes::walkers);
        Ok(Self(Kind::Mazes(mazes.series(seed).map_err(error)?)))
    }

    pub fn any(&mut self) -> Result<Puzzle> {
        let next = match &mut self.0 {
            Kind::Boards(boards) => boards.next().map(Puzzle::from),
            Kind::Mazes(mazes) => mazes.next().map(Puzzle::from),
        };
        next.ok_or_else(|| error("the series has ended"))
    }

    pub fn of_length(
        &mut self,
        length: usize,
        engine: &mut Engine,
        milliseconds: f64,
        nodes: f64,
    ) -> Result<Puzzle> {
        let (engine, limits) = (&mut engine.0, limits(milliseconds, nodes));
        match &mut self.0 {
            Kind::Boards(boards) => {
                (boards.next_of_length(length, engine, limits)).map(Puzzle::from)
            }
            Kind::Mazes(mazes) => (mazes.next_of_length(length, engine, limits)).map(Puzzle::from),
        }
        .map_err(error)
    }
}
