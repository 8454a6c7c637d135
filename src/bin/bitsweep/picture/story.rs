//! A solution replayed by the library's rules, as the frames that both pictures draw.

use bitsweep::{Cell, Direction, Escape, Flood, Tile, Wide};

use super::palette::{self, Ink};
use super::printable;
use crate::puzzle::{Board, MAX_COLORS, MAX_SIDE, Maze};

/// A set that fits every puzzle the command takes.
type Widest = Wide<{ MAX_SIDE * MAX_SIDE / 64 }>;

/// A puzzle at the start and after each move.
pub struct Story {
    pub(super) title: String,
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) scene: Scene,
    pub(super) frames: Vec<Frame>,
}

/// What stays the same in every frame, cell by cell and row by row.
pub(super) enum Scene {
    /// Each cell is an index into `inks`.
    Flood {
        inks: Vec<Ink>,
        cells: Vec<usize>,
    },
    Escape {
        tiles: Vec<Tile>,
    },
}

pub(super) struct Frame {
    /// The move that led here. The first frame has none.
    pub step: Option<Step>,
    /// For each cell, whether the flood or a walker is on it.
    pub held: Vec<bool>,
}

#[derive(Clone, Copy)]
pub(super) enum Step {
    /// An index into the scene's inks.
    Color(usize),
    Walk(Direction),
}

impl Story {
    pub fn flood(board: &Board, moves: &[u8], title: String) -> Self {
        let mut labels = [&board.cells, moves].concat();
        // By length first, so that 10 comes after 9.
        labels.sort_by_key(|label| {
            let name = board.names.get(label);
            (name.len(), name.to_owned(), *label)
        });
        labels.dedup();
        let names: Vec<&str> = labels.iter().map(|label| board.names.get(label)).collect();
        let ink_of = |label: &u8| labels.iter().take_while(|other| *other != label).count();

        let (width, height) = (board.width, board.height);
        let mut game =
            Flood::<Widest, MAX_COLORS>::with_start(width, height, &board.cells, board.start)
                .expect("boards are within the limits");
        let mut frames = vec![Frame::new(None, width, height, |at| game.is_flooded(at))];
        for color in moves {
            game.play(*color);
            let step = Some(Step::Color(ink_of(color)));
            frames.push(Frame::new(step, width, height, |at| game.is_flooded(at)));
        }
        let scene = Scene::Flood {
            inks: palette::inks(&names),
            cells: board.cells.iter().map(ink_of).collect(),
        };
        Self::new(&title, width, height, scene, frames)
    }

    pub fn escape(maze: &Maze, moves: &[Direction], title: String) -> Self {
        let (width, height) = (maze.width, maze.height);
        let tile = |at: Cell| maze.tiles[at.row * width + at.column];
        let mut game =
            Escape::<Widest>::from_fn(width, height, tile).expect("mazes are within the limits");
        let frame = |step, game: &Escape<Widest>| {
            Frame::new(step, width, height, |at| {
                game.tile(at) == Some(Tile::Walker)
            })
        };
        let mut frames = vec![frame(None, &game)];
        for &direction in moves {
            game.play(direction);
            frames.push(frame(Some(Step::Walk(direction)), &game));
        }
        let tiles = maze.tiles.clone();
        Self::new(&title, width, height, Scene::Escape { tiles }, frames)
    }

    fn new(title: &str, width: usize, height: usize, scene: Scene, frames: Vec<Frame>) -> Self {
        Self {
            title: printable(title).into_owned(),
            width,
            height,
            scene,
            frames,
        }
    }

    /// The board's inks. A maze has none.
    pub(super) fn inks(&self) -> &[Ink] {
        match &self.scene {
            Scene::Flood { inks, .. } => inks,
            Scene::Escape { .. } => &[],
        }
    }

    /// The flood's ink in `frame`. A maze has none.
    pub(super) fn flood_ink(&self, frame: &Frame) -> Option<&Ink> {
        let Scene::Flood { inks, cells } = &self.scene else {
            return None;
        };
        match frame.step {
            Some(Step::Color(ink)) => Some(&inks[ink]),
            _ => Some(&inks[cells[frame.held.iter().position(|held| *held)?]]),
        }
    }

    /// `start`, or the move's number and name.
    pub(super) fn label(&self, number: usize) -> String {
        match self.frames[number].step {
            None => "start".to_owned(),
            Some(Step::Color(ink)) => match &self.inks()[ink].name {
                // Two bare numbers would be easy to mix up.
                name if name.parse::<u32>().is_ok() => format!("{number}: colour {name}"),
                name => format!("{number}: {name}"),
            },
            Some(Step::Walk(direction)) => format!("{number}: {direction}"),
        }
    }
}

impl Frame {
    fn new(step: Option<Step>, width: usize, height: usize, held: impl Fn(Cell) -> bool) -> Self {
        let cells = (0..width * height).map(|at| Cell::new(at / width, at % width));
        let held = cells.map(held).collect();
        Self { step, held }
    }
}
