//! A story as text, with its frames side by side. Colour only adds to what the characters say.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::palette::Ink;
use super::rgb::Rgb;
use super::story::{Frame, SMALL_SIDE, Scene, Story};
use crate::{Aim, Tile};

/// Columns between frames.
const GAP: usize = 3;
/// The columns that a label may take above a narrower frame.
const LABEL_ROOM: usize = 20;

/// The colours that a terminal shows.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Colors {
    /// Plain text, with no escape codes.
    None,
    /// 256 colours. The function gives the index nearest to a red, green and blue, as the crate
    /// `anstyle-lossy` does.
    Indexed(fn([u8; 3]) -> u8),
    /// 24 bits of colour.
    True,
}

impl Story {
    /// Draws the story for a terminal that is `columns` wide.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_text(&self, out: &mut dyn Write, columns: usize, colors: Colors) -> fmt::Result {
        // Two columns make a cell about square, and let a row of hexagons shift by half a cell.
        let is_roomy = 2 * self.width <= columns || self.is_hex;
        let screen = Screen {
            story: self,
            columns,
            colors,
            cell_width: if is_roomy { 2 } else { 1 },
        };
        screen.draw(out)
    }
}

struct Screen<'a> {
    story: &'a Story,
    columns: usize,
    colors: Colors,
    cell_width: usize,
}

impl Screen<'_> {
    fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let story = self.story;
        writeln!(out, "{}", story.heading())?;
        self.draw_key(out)?;

        // A board that is too wide goes in strips, one below the other.
        let shift = usize::from(story.is_hex);
        let strip = ((self.columns.max(SMALL_SIDE) - shift) / self.cell_width).min(story.width);
        let board_width = self.cell_width * strip + shift;
        let labels = story.labels(board_width.max(LABEL_ROOM).min(self.columns));
        let label_widths = labels.iter().map(|label| label.width());
        let pitch = label_widths.fold(board_width, usize::max) + GAP;
        let per_row = story.frames_per_row(self.columns.saturating_add(GAP) / pitch);

        for (labels, frames) in labels.chunks(per_row).zip(story.frames.chunks(per_row)) {
            writeln!(out)?;
            write_columns(labels.iter().cloned(), pitch, out)?;
            for left in (0..story.width).step_by(strip) {
                if left > 0 {
                    writeln!(out, "from column {left}:")?;
                }
                for row in 0..story.height {
                    let columns = left..story.width.min(left + strip);
                    let line = |frame| self.line(frame, row, columns.clone());
                    write_columns(frames.iter().map(line), pitch, out)?;
                }
            }
        }
        writeln!(out)
    }

    /// Says what each symbol means, unless it is its own name.
    fn draw_key(&self, out: &mut dyn Write) -> fmt::Result {
        let entry = |look: String, name: &str| format!("{} {name}", look.trim_end());
        let entries: Vec<String> = match &self.story.scene {
            Scene::Flood { inks, .. } => (inks.iter().filter(|ink| !ink.is_own_symbol()))
                .map(|ink| entry(self.unflooded(ink, 2), &ink.name))
                .chain(self.is_plain().then(|| "· flooded".into()))
                .collect(),
            Scene::Maze { aim, tiles } => {
                let has_goals = tiles.contains(&Tile::Goal);
                let kinds = [
                    (Tile::Walker, "walker", true),
                    (Tile::Exit, "exit", *aim == Aim::Escape),
                    (Tile::Goal, "goal", has_goals),
                    (Tile::WalkerOnGoal, "walker on goal", has_goals),
                    (Tile::Wall, "wall", true),
                ];
                (kinds.into_iter().filter(|(.., applies)| *applies))
                    .map(|(tile, name, _)| entry(self.tile(tile, 2), name))
                    .collect()
            }
        };
        let widths = entries.iter().map(|entry| visible_width(entry));
        let pitch = widths.max().unwrap_or(0) + GAP;
        entries
            .chunks((self.columns.saturating_add(GAP) / pitch).max(1))
            .try_for_each(|line| write_columns(line.iter().cloned(), pitch, out))
    }

    fn line(&self, frame: &Frame, row: usize, columns: Range<usize>) -> String {
        let mut line = " ".repeat(usize::from(self.story.is_hex) * (row % 2));
        line.extend(columns.map(|column| self.cell(frame, row * self.story.width + column)));
        line
    }

    fn cell(&self, frame: &Frame, at: usize) -> String {
        let width = self.cell_width;
        match &self.story.scene {
            Scene::Flood { inks, cells, .. } => match (self.story.flood_ink(frame), cells[at]) {
                (Some(ink), _) if frame.held[at] => {
                    self.patch(self.blank_or("·"), ink.color, width)
                }
                (_, Some(ink)) => self.unflooded(&inks[ink], width),
                (_, None) => " ".repeat(width),
            },
            Scene::Maze { tiles, .. } => self.tile(tiles[at].with_walker(frame.held[at]), width),
        }
    }

    fn unflooded(&self, ink: &Ink, width: usize) -> String {
        self.patch(&ink.symbol.to_string(), ink.color, width)
    }

    fn tile(&self, tile: Tile, width: usize) -> String {
        let (text, color) = match tile {
            Tile::Wall => (self.blank_or("##"), Rgb::WALL),
            Tile::Floor => ("", Rgb::FLOOR),
            Tile::Walker => ("o", Rgb::WALKER),
            Tile::Exit => ("E", Rgb::TARGET),
            Tile::Goal => ("G", Rgb::TARGET),
            Tile::WalkerOnGoal => ("B", Rgb::WALKER),
        };
        self.patch(text, color, width)
    }

    fn is_plain(&self) -> bool {
        matches!(self.colors, Colors::None)
    }

    /// Nothing where colour can speak, and else `text`.
    fn blank_or(&self, text: &'static str) -> &'static str {
        if self.is_plain() { text } else { "" }
    }

    /// `text` in exactly `width` columns, on `color`.
    fn patch(&self, text: &str, color: Rgb, width: usize) -> String {
        let text = format!("{text:width$.width$}");
        if self.is_plain() {
            return text;
        }
        let code = |Rgb(channels @ [red, green, blue])| match self.colors {
            Colors::Indexed(nearest) => format!("5;{}", nearest(channels)),
            _ => format!("2;{red};{green};{blue}"),
        };
        let (front, back) = (code(color.lettering()), code(color));
        format!("\x1b[38;{front};48;{back}m{text}\x1b[0m")
    }
}

/// The columns that `text` takes. Names are printable, so its only escape codes are a patch's.
fn visible_width(text: &str) -> usize {
    let mut parts = text.split('\x1b');
    let before_any = parts.next();
    let after_each = parts.filter_map(|part| Some(part.split_once('m')?.1));
    (before_any.into_iter().chain(after_each).map(str::width)).sum()
}

/// Writes one line whose parts begin `pitch` columns apart.
fn write_columns(
    parts: impl Iterator<Item = String>,
    pitch: usize,
    out: &mut dyn Write,
) -> fmt::Result {
    let mut line = String::new();
    for part in parts {
        line += &part;
        line += &" ".repeat(pitch.saturating_sub(visible_width(&part)));
    }
    writeln!(out, "{}", line.trim_end())
}
