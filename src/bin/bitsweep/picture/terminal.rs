//! A story as text, with its frames side by side. Colour only adds to what the characters say.

use std::env;
use std::io::{self, Write};

use bitsweep::Tile;
use console::{Term, measure_text_width, truncate_str};

use super::frames_per_row;
use super::palette::{Ink, Rgb};
use super::story::{Frame, Scene, Story};

/// Columns between frames.
const GAP: usize = 3;
/// The columns that a label may take above a narrower frame.
const LABEL_ROOM: usize = 20;

/// Draws `story` for the width and the colours of standard output.
pub fn show(story: &Story, out: &mut dyn Write) -> io::Result<()> {
    Screen::detect().draw(story, out)
}

struct Screen {
    columns: usize,
    depth: Depth,
}

#[derive(Clone, Copy, PartialEq)]
enum Depth {
    Plain,
    Indexed,
    True,
}

impl Screen {
    fn detect() -> Self {
        let columns = (Term::stdout().size_checked())
            .map(|(_, columns)| columns)
            .or_else(|| env::var("COLUMNS").ok()?.parse().ok())
            .filter(|columns| *columns > 0);
        let refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let depth = if refused || !console::colors_enabled() {
            Depth::Plain
        } else if console::true_colors_enabled() {
            Depth::True
        } else {
            Depth::Indexed
        };
        let columns = columns.map_or(80, usize::from);
        Self { columns, depth }
    }

    fn draw(&self, story: &Story, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", story.title)?;
        self.draw_key(story, out)?;

        // Two columns make a cell about square.
        let cell_width = if 2 * story.width <= self.columns {
            2
        } else {
            1
        };
        let board_width = cell_width * story.width;
        let room = board_width.max(LABEL_ROOM).min(self.columns);
        let labels: Vec<String> = (0..story.frames.len())
            .map(|number| truncate_str(&story.label(number), room, "…").into_owned())
            .collect();
        let label_widths = labels.iter().map(|label| measure_text_width(label));
        let pitch = label_widths.fold(board_width, usize::max) + GAP;
        let per_row = frames_per_row(labels.len(), (self.columns + GAP) / pitch);

        for (labels, frames) in labels.chunks(per_row).zip(story.frames.chunks(per_row)) {
            writeln!(out)?;
            write_columns(labels.iter().cloned(), pitch, out)?;
            for row in 0..story.height {
                let line = |frame| -> String {
                    (row * story.width..(row + 1) * story.width)
                        .map(|at| self.cell(story, frame, at, cell_width))
                        .collect()
                };
                write_columns(frames.iter().map(line), pitch, out)?;
            }
        }
        writeln!(out)
    }

    /// Says what each symbol means, unless it is its own name.
    fn draw_key(&self, story: &Story, out: &mut dyn Write) -> io::Result<()> {
        let entry = |look: String, name: &str| format!("{} {name}", look.trim_end());
        let entries: Vec<String> = match &story.scene {
            Scene::Flood { inks, .. } => (inks.iter().filter(|ink| !ink.is_own_symbol()))
                .map(|ink| entry(self.unflooded(ink, 2), &ink.name))
                .chain((self.depth == Depth::Plain).then(|| "· flooded".to_owned()))
                .collect(),
            Scene::Escape { .. } => [
                (Tile::Walker, "walker"),
                (Tile::Exit, "exit"),
                (Tile::Wall, "wall"),
            ]
            .map(|(tile, name)| entry(self.tile(tile, 2), name))
            .into(),
        };
        let widths = entries.iter().map(|entry| measure_text_width(entry));
        let pitch = widths.max().unwrap_or(0) + GAP;
        entries
            .chunks(((self.columns + GAP) / pitch).max(1))
            .try_for_each(|line| write_columns(line.iter().cloned(), pitch, out))
    }

    fn cell(&self, story: &Story, frame: &Frame, at: usize, width: usize) -> String {
        match &story.scene {
            Scene::Flood { inks, cells } => match story.flood_ink(frame) {
                Some(ink) if frame.held[at] => self.patch(self.blank_or("·"), ink.color, width),
                _ => self.unflooded(&inks[cells[at]], width),
            },
            Scene::Escape { tiles } => match tiles[at] {
                _ if frame.held[at] => self.tile(Tile::Walker, width),
                Tile::Walker => self.tile(Tile::Floor, width),
                tile => self.tile(tile, width),
            },
        }
    }

    fn unflooded(&self, ink: &Ink, width: usize) -> String {
        self.patch(&ink.symbol.to_string(), ink.color, width)
    }

    fn tile(&self, tile: Tile, width: usize) -> String {
        match tile {
            Tile::Wall => self.patch(self.blank_or("##"), Rgb::WALL, width),
            Tile::Walker => self.patch("o", Rgb::WALKER, width),
            Tile::Exit => self.patch("E", Rgb::EXIT, width),
            _ => self.patch("", Rgb::FLOOR, width),
        }
    }

    /// Nothing where colour can speak, and else `text`.
    fn blank_or(&self, text: &'static str) -> &'static str {
        if self.depth == Depth::Plain { text } else { "" }
    }

    /// `text` in exactly `width` columns, on `color`.
    fn patch(&self, text: &str, color: Rgb, width: usize) -> String {
        let code: fn(Rgb) -> String = match self.depth {
            Depth::Plain => return format!("{text:width$.width$}"),
            Depth::Indexed => |color| format!("5;{}", nearest_index(color)),
            Depth::True => |Rgb([red, green, blue])| format!("2;{red};{green};{blue}"),
        };
        let (front, back) = (code(color.lettering()), code(color));
        format!("\x1b[38;{front};48;{back}m{text:width$.width$}\x1b[0m")
    }
}

/// Writes one line whose parts begin `pitch` columns apart.
fn write_columns(
    parts: impl Iterator<Item = String>,
    pitch: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut line = String::new();
    for part in parts {
        line += &console::pad_str(&part, pitch, console::Alignment::Left, None);
    }
    writeln!(out, "{}", line.trim_end())
}

/// The nearest entry of a 256-colour terminal's colour cube or grey ramp.
fn nearest_index(Rgb(wanted): Rgb) -> u8 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let shown = |index: u8| match index - 16 {
        cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        gray => [8 + 10 * (gray - 216); 3],
    };
    let error = |index: &u8| -> u32 {
        let pairs = shown(*index).into_iter().zip(wanted);
        pairs.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (16..=255).min_by_key(error).unwrap_or(16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colors_that_a_terminal_has_get_their_own_index() {
        let indices = [0xff0000, 0x5f87af, 0x444444].map(|hex| nearest_index(Rgb::hex(hex)));
        assert_eq!(indices, [196, 67, 238]);
    }
}
