//! What differs between boards and mazes, so that the rest is written once for both.

use bitsweep::picture::{PictureError, Story};
use bitsweep::text::{self, Format, Reader, Source};
use bitsweep::{Aim, Board, Cell, Direction, Engine, Game, Limits, Maze, Question, Reply, Tile};
use serde_json::{Value, json};

use crate::args::{Reading, Start};

/// What the command needs to know of a kind of puzzle.
pub trait Kind: Game + Send + Sync + 'static {
    /// What messages call one puzzle.
    const NOUN: &str;
    /// Whether the answer is one particular sequence, as opposed to any of the shortest length.
    /// The plain output is then that sequence.
    const BREAKS_TIES: bool;

    /// What to tell someone who is about to type a puzzle.
    fn typing_hint(reading: &Reading) -> &'static str;

    fn read<'a>(source: impl Source + 'a, reading: &Reading) -> Reader<'a, Self>;

    fn starting_at(&self, start: Start) -> Result<Self, String>;

    /// Moves the start to the best cell, if the puzzle has a start, and replies for that.
    fn take_best_start(
        &mut self,
        engine: &mut Engine,
        question: Question,
        limits: Limits,
    ) -> Reply<Self::Move> {
        engine.ask(self, question, limits)
    }

    /// The start as the input names it: a row and a column from 0, or a graph's vertex from 1.
    fn start_name(&self) -> Option<Value> {
        None
    }

    /// A rough measure of the memory that the puzzle takes, in cells.
    fn weight(&self) -> usize;

    /// Why the puzzle is unsolvable, given the cell that the engine names.
    fn obstacle(&self, stranded: Cell) -> String;

    fn story(&self, moves: &[Self::Move]) -> Result<Story, PictureError>;
}

impl Kind for Board {
    const NOUN: &str = "board";
    const BREAKS_TIES: bool = false;

    fn typing_hint(reading: &Reading) -> &'static str {
        match reading.format {
            None => "a game ID such as 3x3:012112221,4, or rows and then a blank line",
            Some(Format::Judge) => "a size N, and then N rows of N colours",
            Some(Format::Line) => "all its cells on one line, such as 012112221",
            Some(Format::Grid) => "rows, and then a blank line",
            Some(format) => format.summary(),
        }
    }

    fn read<'a>(source: impl Source + 'a, reading: &Reading) -> Reader<'a, Self> {
        text::boards(source, &reading.options())
    }

    fn starting_at(&self, start: Start) -> Result<Self, String> {
        if self.neighbors().is_none() {
            return Err("--start is for grids; a graph names its start in its header".to_owned());
        }
        let cell = start.locate(self.width(), self.height())?;
        (self.clone().with_start(cell)).map_err(|error| error.to_string())
    }

    fn take_best_start(
        &mut self,
        engine: &mut Engine,
        question: Question,
        limits: Limits,
    ) -> Reply<u8> {
        let within = match question {
            Question::Within(moves) => Some(moves),
            _ => None,
        };
        let (start, reply) = engine.best_start(self, within, limits);
        *self = (self.clone().with_start(start)).expect("the start is one of the board's cells");
        reply
    }

    fn start_name(&self) -> Option<Value> {
        let Cell { row, column } = self.start();
        Some(
            self.neighbors()
                .map_or(json!(column + 1), |_| json!([row, column])),
        )
    }

    fn weight(&self) -> usize {
        match self.neighbors() {
            Some(_) => self.cells().len(),
            // As many edges as the graph can have.
            None => self.width().pow(2),
        }
    }

    fn obstacle(&self, stranded: Cell) -> String {
        match self.neighbors() {
            Some(_) => format!("the flood cannot reach the cell at {stranded} (counted from 0)"),
            None => format!("the flood cannot reach vertex {}", stranded.column + 1),
        }
    }

    fn story(&self, moves: &[u8]) -> Result<Story, PictureError> {
        Story::flood(self, moves)
    }
}

impl Kind for Maze {
    const NOUN: &str = "maze";
    const BREAKS_TIES: bool = true;

    fn typing_hint(reading: &Reading) -> &'static str {
        match (reading.format, reading.aim) {
            (Some(Format::Grid) | None, Some(Aim::Escape)) => {
                "rows of # (wall), . (floor) and E (exit), and then a blank line"
            }
            (Some(Format::Grid) | None, _) => {
                "rows of # (wall), . (floor), S (walker) and G (goal), and then a blank line"
            }
            (Some(Format::Judge), _) => "a size N, and then N rows of 1 (wall) and 0 (free)",
            (Some(format), _) => format.summary(),
        }
    }

    fn read<'a>(source: impl Source + 'a, reading: &Reading) -> Reader<'a, Self> {
        text::mazes(
            source,
            reading.aim.expect("a maze has one"),
            &reading.options(),
        )
    }

    fn starting_at(&self, _: Start) -> Result<Self, String> {
        Err("--start is for boards, and this is a maze".to_owned())
    }

    fn weight(&self) -> usize {
        self.tiles().len()
    }

    fn obstacle(&self, stranded: Cell) -> String {
        let has = |tile| self.tiles().contains(&tile);
        let fate = match self.aim() {
            Aim::Escape if has(Tile::Exit) => "is sealed in",
            Aim::Escape => "is sealed in, since the maze has no exit",
            _ if has(Tile::Goal) || has(Tile::WalkerOnGoal) => "is sealed off from every goal",
            _ => "is sealed off from the room with the most walkers",
        };
        format!("the walker at {stranded} (counted from 0) {fate}")
    }

    fn story(&self, moves: &[Direction]) -> Result<Story, PictureError> {
        Story::maze(self, moves)
    }
}
