//! One story as SVG elements. The scene is defined once, and each frame draws over a copy of it.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::hexagons;
use super::outline::{CELL, INSET, RADIUS, outline};
use super::palette::{self, Ink};
use super::rgb::Rgb;
use super::story::{Frame, Scene, Step, Story};
use crate::{Direction, Tile};

// Lengths in pixels.
pub const MARGIN: usize = 24;
/// The width that frames may fill.
const PAGE: usize = 1100;
const GAP: usize = 20;
/// The height of a title or a label.
const LINE: usize = 26;
/// The width of a label's swatch or arrow, with the space after it.
const BADGE: usize = 24;
/// A generous width for a letter, as the reader's font is unknown.
const LETTER: usize = 9;
/// The smallest cell that has room for a symbol. Only a large board gets smaller ones.
const LEGIBLE_CELL: usize = 10;

const TEXT: Rgb = Rgb::hex(0x1f2328);
const MUTED_TEXT: Rgb = Rgb::hex(0x656d76);

/// Draws `story` from `top` down, and returns the right and bottom edges of what it drew.
pub fn draw(story: &Story, top: usize, out: &mut dyn Write) -> Result<(usize, usize), fmt::Error> {
    let side = story.width.max(story.height);
    // Two frames fit side by side, however large the board.
    let cell = ((160 / side).clamp(LEGIBLE_CELL, 24)).min((PAGE - GAP) / 2 / (side + 1));
    let mut canvas = Canvas {
        story,
        has_symbols: cell >= LEGIBLE_CELL && !palette::are_distinct(story.inks()),
        cell,
        id: top,
        out,
    };
    let heading = story.heading();
    let title = escaped(&heading);
    writeln!(
        canvas.out,
        r#"<text class="title" x="{MARGIN}" y="{}" font-size="16" font-weight="600" fill="{TEXT}">{title}</text>"#,
        top + 14
    )?;
    canvas.define_scene()?;

    let (board_width, board_height) = canvas.board_size();
    let labels = story.labels((board_width.saturating_sub(BADGE) / LETTER).max(24));
    let label_widths = labels.iter().map(|label| BADGE + text_width(label));
    let across = label_widths.fold(board_width, usize::max) + GAP;
    let down = LINE + board_height + GAP;
    let per_row = story.frames_per_row((PAGE + GAP) / across);

    let top = top + LINE + 8;
    for (number, (frame, label)) in story.frames.iter().zip(&labels).enumerate() {
        let x = MARGIN + number % per_row * across;
        canvas.frame(frame, label, x, top + number / per_row * down)?;
    }
    let width = (per_row * across - GAP).max(text_width(&heading) * 9 / 8);
    let height = labels.len().div_ceil(per_row) * down - GAP;
    Ok((MARGIN + width, top + height))
}

struct Canvas<'a> {
    story: &'a Story,
    /// Whether colour alone would leave some reader in doubt.
    has_symbols: bool,
    /// A cell's side in pixels.
    cell: usize,
    /// Tells this story's scene from the others in the file.
    id: usize,
    out: &'a mut dyn Write,
}

impl Canvas<'_> {
    /// The width and height of the puzzle in pixels.
    fn board_size(&self) -> (usize, usize) {
        let (columns, rows) = (self.story.width as isize, self.story.height as isize);
        let (width, height) = if self.story.is_hex {
            let height = (rows - 1) * hexagons::ROW + hexagons::HEIGHT;
            (columns * CELL + CELL / 2, height)
        } else {
            (columns * CELL, rows * CELL)
        };
        let pixels = |units: isize| (units as usize * self.cell).div_ceil(CELL as usize);
        (pixels(width), pixels(height))
    }

    fn define_scene(&mut self) -> fmt::Result {
        writeln!(self.out, r#"<defs><g id="scene{}">"#, self.id)?;
        match &self.story.scene {
            Scene::Flood { inks, cells, .. } if self.cell < LEGIBLE_CELL => {
                // One path for all the cells of a colour makes the file a quarter of the size.
                for (index, ink) in inks.iter().enumerate() {
                    let places = (0..cells.len()).filter(|at| cells[*at] == Some(index));
                    let path: String = places.map(|at| self.speck(at)).collect();
                    writeln!(self.out, r#"<path fill="{}" d="{path}"/>"#, ink.color)?;
                }
            }
            Scene::Flood { inks, cells, .. } => {
                for (at, ink) in cells.iter().enumerate() {
                    match ink {
                        Some(ink) if self.story.is_hex => self.hexagon(at, &inks[*ink])?,
                        Some(ink) => self.swatch(self.corner(at), &inks[*ink])?,
                        None => {}
                    }
                }
            }
            Scene::Maze { tiles, .. } => {
                for (at, tile) in tiles.iter().enumerate() {
                    match tile {
                        Tile::Wall => {}
                        Tile::Exit => self.square(self.corner(at), Rgb::TARGET, Some('E'))?,
                        Tile::Goal => self.square(self.corner(at), Rgb::TARGET, Some('G'))?,
                        _ => self.square(self.corner(at), Rgb::FLOOR, None)?,
                    }
                }
                let walls: Vec<bool> = tiles.iter().map(|tile| *tile == Tile::Wall).collect();
                let path = outline(self.story.width, &walls);
                writeln!(self.out, r#"<path fill="{}" d="{path}"/>"#, Rgb::WALL)?;
            }
        }
        writeln!(self.out, "</g></defs>")
    }

    fn frame(&mut self, frame: &Frame, label: &str, x: usize, y: usize) -> fmt::Result {
        writeln!(
            self.out,
            r#"<g class="frame" transform="translate({x} {y})">"#
        )?;
        self.label(frame.step, label)?;
        writeln!(
            self.out,
            r##"<g transform="translate(0 {LINE}) scale({})"><use xlink:href="#scene{}"/>"##,
            self.cell as f64 / CELL as f64,
            self.id
        )?;
        match self.story.flood_ink(frame) {
            Some(ink) => self.flood(frame, ink)?,
            None => self.walkers(frame)?,
        }
        writeln!(self.out, "</g></g>")
    }

    fn label(&mut self, step: Option<Step>, label: &str) -> fmt::Result {
        match step {
            Some(Step::Color(ink)) => self.swatch((0, 0), &self.story.inks()[ink])?,
            Some(Step::Walk(direction)) => self.arrow(direction)?,
            None => {}
        }
        let x = if step.is_some() { BADGE + 1 } else { 1 };
        let label = escaped(label);
        let (number, name) = label.split_at(label.find(' ').unwrap_or(0));
        writeln!(
            self.out,
            r#"<text class="label" xml:space="preserve" x="{x}" y="15" fill="{MUTED_TEXT}">{number}<tspan font-weight="600" fill="{TEXT}">{name}</tspan></text>"#
        )
    }

    fn flood(&mut self, frame: &Frame, ink: &Ink) -> fmt::Result {
        let path = match self.story.is_hex {
            true => hexagons::outline(self.story.width, &frame.held),
            false => outline(self.story.width, &frame.held),
        };
        writeln!(
            self.out,
            r#"<path class="flood" fill="{}" stroke="{TEXT}" stroke-width="2" d="{path}"/>"#,
            ink.color
        )
    }

    /// Each walker is a line of no length, whose round ends make a disc.
    fn walkers(&mut self, frame: &Frame) -> fmt::Result {
        let path: String = (0..frame.held.len())
            .filter(|at| frame.held[*at])
            .map(|at| self.corner(at))
            .map(|(x, y)| format!("M{} {}h.01", x + CELL / 2, y + CELL / 2))
            .collect();
        writeln!(
            self.out,
            r#"<path class="walkers" stroke="{}" stroke-width="12" stroke-linecap="round" d="{path}"/>"#,
            Rgb::WALKER
        )
    }

    fn arrow(&mut self, direction: Direction) -> fmt::Result {
        let angle = match direction {
            Direction::East => 0,
            Direction::South => 90,
            Direction::West => 180,
            Direction::North => 270,
        };
        writeln!(
            self.out,
            r#"<path transform="rotate({angle} 10 10)" fill="none" stroke="{}" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round" d="M4 10h12m-5 -5l5 5l-5 5"/>"#,
            Rgb::WALKER
        )
    }

    fn swatch(&mut self, corner: (isize, isize), ink: &Ink) -> fmt::Result {
        self.square(corner, ink.color, self.has_symbols.then_some(ink.symbol))
    }

    fn square(&mut self, (x, y): (isize, isize), fill: Rgb, symbol: Option<char>) -> fmt::Result {
        let (left, top, side) = (x + INSET, y + INSET, CELL - 2 * INSET);
        writeln!(
            self.out,
            r#"<rect x="{left}" y="{top}" width="{side}" height="{side}" rx="{RADIUS}" fill="{fill}"/>"#
        )?;
        self.symbol((x + CELL / 2, y + CELL / 2), fill, symbol)
    }

    fn hexagon(&mut self, at: usize, ink: &Ink) -> fmt::Result {
        let middle = hexagons::middle(self.story.width, at);
        let path = hexagons::tile(middle);
        writeln!(self.out, r#"<path fill="{}" d="{path}"/>"#, ink.color)?;
        self.symbol(middle, ink.color, self.has_symbols.then_some(ink.symbol))
    }

    /// Path data for a cell that is too small for a gap or round corners to show.
    fn speck(&self, at: usize) -> String {
        if self.story.is_hex {
            return hexagons::tile(hexagons::middle(self.story.width, at));
        }
        let (x, y) = self.corner(at);
        format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z")
    }

    fn symbol(&mut self, (x, y): (isize, isize), fill: Rgb, symbol: Option<char>) -> fmt::Result {
        let Some(symbol) = symbol else { return Ok(()) };
        writeln!(
            self.out,
            r#"<text class="symbol" x="{x}" y="{}" text-anchor="middle" fill="{}">{}</text>"#,
            y + 5,
            fill.lettering(),
            escaped(&symbol.to_string())
        )
    }

    /// The top left corner of a cell of the scene.
    fn corner(&self, at: usize) -> (isize, isize) {
        let (row, column) = (at / self.story.width, at % self.story.width);
        (column as isize * CELL, row as isize * CELL)
    }
}

fn text_width(text: &str) -> usize {
    text.width() * LETTER
}

/// Printable `text` as the content of an element.
fn escaped(text: &str) -> String {
    (text.replace('&', "&amp;").replace('<', "&lt;")).replace('>', "&gt;")
}
