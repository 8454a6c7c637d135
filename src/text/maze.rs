//! Makes a [`Maze`] of a draft, with its exits and walkers worked out, and writes one.

use alloc::string::String;
use alloc::vec::Vec;
use core::{fmt, hint::select_unpredictable, str::FromStr};

use super::options::SETTINGS;
use super::{Draft, Error, Input, Options, Result, forms::plain};
use crate::{Aim, Maze, Tile};

pub(super) fn finish(draft: &mut Draft, input: &mut Input) -> Result<Maze> {
    let (width, height, symbols) = (draft.width, draft.height, &mut draft.cells[..]);
    let (aim, as_drawn) = (input.options.aim, input.options.as_drawn);
    let has_walkers = as_drawn || !plain::all(symbols, |symbol| !matches!(symbol, b'S' | b'B'));
    let (has_exits, mut has_margin) = (aim == Some(Aim::Escape) && !as_drawn, false);
    // The top row and the left column. Counted from the end, they are the bottom and the right.
    for near in (0..width).chain((1..height).map(|row| row * width)) {
        for index in [near, symbols.len() - 1 - near] {
            has_margin |= symbols[index] == b' ';
            let is_exit = has_exits & matches!(symbols[index], b'.' | b'0');
            symbols[index] = select_unpredictable(is_exit, b'E', symbols[index]);
        }
    }
    if has_margin && !has_walkers {
        doubt!(input, draft.line => "spaces on the border hold walkers; write # outside the maze");
    }
    // A table, because walls fall at random and a `match` would mispredict.
    let mut table = [Tile::Floor.with_walker(!has_walkers); 256];
    for tile in [Tile::Wall, Tile::Walker, Tile::Exit, Tile::WalkerOnGoal] {
        table[tile.symbol() as usize] = tile;
    }
    table[usize::from(b'G')] = Tile::Goal.with_walker(!has_walkers);
    (table[usize::from(b'1')], table[usize::from(b'O')]) = (Tile::Wall, Tile::Wall);
    let tiles = Vec::from_iter(symbols.iter().map(|&symbol| table[usize::from(symbol)]));
    Ok(Maze::unchecked(aim.unwrap_or(Aim::Escape), width, tiles))
}

/// One maze in any form: to gather in if it has a goal or the setting `aim=gather`, and else to
/// escape from. A [`Notice`](super::Notice) is an error here, since nobody would see it, unless
/// the other reading is unlikely; [`text::maze`](super::maze()) gives both.
impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let read = |aim| super::maze(text, aim, &Options::new())?.beyond_doubt();
        read(Aim::Escape).or_else(|refusal| match read(Aim::Gather) {
            Ok(maze) if maze.tiles().iter().any(|tile| tile.is_goal()) => Ok(maze),
            outcome if text.contains("aim=gather") => outcome,
            _ => Err(refusal),
        })
    }
}

/// One row a line, under a line of settings if the rows alone would parse to another maze.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |row: &[Tile]| row.iter().map(|tile| tile.symbol()).collect::<String>();
        let rows: Vec<_> = self.tiles().chunks(self.width()).map(row).collect();
        let rows = rows.join("\n");
        match (rows.parse().as_ref() == Ok(self), self.aim()) {
            (true, _) => {}
            (false, Aim::Escape) => writeln!(f, "{SETTINGS}aim=escape")?,
            (false, Aim::Gather) => writeln!(f, "{SETTINGS}aim=gather")?,
        }
        f.write_str(&rows)
    }
}
