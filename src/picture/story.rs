//! A solution replayed by the game's rules, as the frames that both pictures draw.

use alloc::borrow::ToOwned;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::PictureError;
use super::lettering::{printable, shortened};
use super::palette::{self, Ink};
use crate::{Aim, Board, Direction, Game, Maze, Neighbors, Tile};

/// The longest side of a puzzle that gets a frame for every move.
pub(super) const SMALL_SIDE: usize = 32;
/// The frames of a larger one, whose solution may have thousands of moves.
const LARGE_FRAMES: usize = 8;

/// A puzzle at the start and after each move, ready to draw.
///
/// A board with a side above 32 gets at most eight frames, evenly spaced from start to end.
#[derive(Clone, Debug)]
pub struct Story {
    title: String,
    moves: usize,
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) is_hex: bool,
    pub(super) scene: Scene,
    pub(super) frames: Vec<Frame>,
}

/// What stays the same in every frame, cell by cell and row by row.
#[derive(Clone, Debug)]
pub(super) enum Scene {
    /// Each cell is an index into `inks`, or a hole. `first` is the flood's ink at the start.
    Flood {
        inks: Vec<Ink>,
        cells: Vec<Option<usize>>,
        first: usize,
    },
    /// The tiles without their walkers.
    Maze { aim: Aim, tiles: Vec<Tile> },
}

#[derive(Clone, Debug)]
pub(super) struct Frame {
    /// The moves played so far.
    number: usize,
    /// The move that led here. The first frame has none.
    pub step: Option<Step>,
    /// For each cell, whether the flood or a walker is on it.
    pub held: Vec<bool>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    /// An index into the scene's inks.
    Color(usize),
    Walk(Direction),
}

impl Story {
    /// `board`, and what `moves` make of it. They need not solve it.
    ///
    /// # Errors
    ///
    /// If the board is a graph, or lacks one of the moves.
    pub fn flood(board: &Board, moves: &[u8]) -> Result<Self, PictureError> {
        let neighbors = board.neighbors().ok_or(PictureError::Graph)?;
        let mut labels = board.moves();
        // By length first, so that 10 comes after 9.
        labels.sort_by_cached_key(|label| (board.name(*label).len(), board.name(*label)));
        let names: Vec<_> = labels.iter().map(|label| board.name(*label)).collect();
        let ink_of = |label: u8| labels.iter().take_while(|other| **other != label).count();

        let (width, height) = (board.width(), board.height());
        let is_small = width.max(height) <= SMALL_SIDE;
        let most = if is_small { usize::MAX } else { LARGE_FRAMES };
        let step = |color| Step::Color(ink_of(color));
        Ok(Self {
            title: String::new(),
            moves: moves.len(),
            width,
            height,
            is_hex: neighbors == Neighbors::Hex,
            scene: Scene::Flood {
                inks: palette::inks(&names.iter().map(|name| &**name).collect::<Vec<_>>()),
                cells: board.cells().iter().map(|cell| cell.map(ink_of)).collect(),
                first: ink_of(board.flood_color()),
            },
            frames: replay(board, moves, most, step, Board::flooded)?,
        })
    }

    /// `maze`, and what `moves` make of it. They need not solve it.
    ///
    /// # Errors
    ///
    /// If the maze lacks one of the moves.
    pub fn maze(maze: &Maze, moves: &[Direction]) -> Result<Self, PictureError> {
        let walkers = |maze: &Maze| maze.tiles().iter().map(|tile| tile.has_walker()).collect();
        let ground = maze.tiles().iter().map(|tile| tile.with_walker(false));
        Ok(Self {
            title: String::new(),
            moves: moves.len(),
            width: maze.width(),
            height: maze.height(),
            is_hex: false,
            scene: Scene::Maze {
                aim: maze.aim(),
                tiles: ground.collect(),
            },
            frames: replay(maze, moves, usize::MAX, Step::Walk, walkers)?,
        })
    }

    /// The same story, under a heading. Like the names of colours, that is only ever text.
    #[must_use]
    pub fn with_title(mut self, title: &str) -> Self {
        self.title = printable(title).into_owned();
        self
    }

    /// The title, and a remark if frames are left out.
    pub(super) fn heading(&self) -> String {
        let (shown, all) = (self.frames.len(), self.moves + 1);
        if shown == all {
            return self.title.clone();
        }
        let heading = format!("{} ({shown} of {all} frames)", self.title);
        heading.trim_start().to_owned()
    }

    /// The board's inks. A maze has none.
    pub(super) fn inks(&self) -> &[Ink] {
        match &self.scene {
            Scene::Flood { inks, .. } => inks,
            Scene::Maze { .. } => &[],
        }
    }

    /// The flood's ink in `frame`. A maze has none.
    pub(super) fn flood_ink(&self, frame: &Frame) -> Option<&Ink> {
        match (&self.scene, frame.step) {
            (Scene::Flood { inks, .. }, Some(Step::Color(ink))) => Some(&inks[ink]),
            (Scene::Flood { inks, first, .. }, _) => Some(&inks[*first]),
            (Scene::Maze { .. }, _) => None,
        }
    }

    /// For each frame, `start` or the move's number and name, in at most `columns` columns.
    pub(super) fn labels(&self, columns: usize) -> Vec<String> {
        let label = |&Frame { number, step, .. }: &Frame| match step {
            None => "start".to_owned(),
            Some(Step::Color(ink)) => match &self.inks()[ink].name {
                // Two bare numbers would be easy to mix up.
                name if name.parse::<u32>().is_ok() => format!("{number}: colour {name}"),
                name => format!("{number}: {name}"),
            },
            Some(Step::Walk(direction)) => format!("{number}: {direction}"),
        };
        let labels = self.frames.iter().map(label);
        labels.map(|label| shortened(label, columns)).collect()
    }

    /// How many frames go in a row that has room for `room`, so that the rows come out even.
    pub(super) fn frames_per_row(&self, room: usize) -> usize {
        let frames = self.frames.len();
        frames.div_ceil(frames.div_ceil(room.max(1)))
    }
}

/// At most `most` frames of `game`, evenly spaced, with the first and the last among them.
fn replay<G: Game>(
    game: &G,
    moves: &[G::Move],
    most: usize,
    step: impl Fn(G::Move) -> Step,
    held: impl Fn(&G) -> Vec<bool>,
) -> Result<Vec<Frame>, PictureError> {
    let gaps = moves.len().min(most - 1) as u64;
    let mut game = game.clone();
    let (mut frames, mut played) = (Vec::new(), 0);
    for gap in 0..=gaps {
        let number = (gap * moves.len() as u64 / gaps.max(1)) as usize;
        for &next in &moves[played..number] {
            game.play(next).map_err(PictureError::Move)?;
        }
        played = number;
        frames.push(Frame {
            number,
            step: moves[..number].last().map(|&last| step(last)),
            held: held(&game),
        });
    }
    Ok(frames)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_frame_is_left_alone_in_the_last_row() {
        let story = Story::flood(&Board::new(1, 1, &[0]).unwrap(), &[0; 7]).unwrap();
        assert_eq!((story.frames_per_row(7), story.frames_per_row(0)), (4, 1));
    }
}
