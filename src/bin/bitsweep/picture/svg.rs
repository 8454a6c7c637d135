//! One story as SVG elements. The scene is defined once, and each frame draws over a copy of it.

use std::io::{self, Write};

use bitsweep::{Direction, Tile};
use console::{measure_text_width, truncate_str};

use super::frames_per_row;
use super::outline::{CELL, INSET, RADIUS, outline};
use super::palette::{self, Ink, Rgb};
use super::story::{Frame, Scene, Step, Story};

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

const TEXT: Rgb = Rgb::hex(0x1f2328);
const MUTED_TEXT: Rgb = Rgb::hex(0x656d76);

/// Draws `story` from `top` down, and returns the right and bottom edges of what it drew.
pub fn draw(story: &Story, top: usize, out: &mut dyn Write) -> io::Result<(usize, usize)> {
    let mut canvas = Canvas {
        story,
        has_symbols: !palette::are_distinct(story.inks()),
        cell: (160 / story.width.max(story.height)).clamp(10, 24),
        id: top,
        out,
    };
    let title = escaped(&story.title);
    writeln!(
        canvas.out,
        r#"<text class="title" x="{MARGIN}" y="{}" font-size="16" font-weight="600" fill="{TEXT}">{title}</text>"#,
        top + 14
    )?;
    canvas.define_scene()?;

    let (board_width, board_height) = (story.width * canvas.cell, story.height * canvas.cell);
    let room = (board_width.saturating_sub(BADGE) / LETTER).max(24);
    let labels: Vec<String> = (0..story.frames.len())
        .map(|number| truncate_str(&story.label(number), room, "…").into_owned())
        .collect();
    let label_widths = labels.iter().map(|label| BADGE + text_width(label));
    let across = label_widths.fold(board_width, usize::max) + GAP;
    let down = LINE + board_height + GAP;
    let per_row = frames_per_row(labels.len(), (PAGE + GAP) / across);

    let top = top + LINE + 8;
    for (number, (frame, label)) in story.frames.iter().zip(&labels).enumerate() {
        let x = MARGIN + number % per_row * across;
        canvas.frame(frame, label, x, top + number / per_row * down)?;
    }
    let width = (per_row * across - GAP).max(text_width(&story.title) * 9 / 8);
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
    fn define_scene(&mut self) -> io::Result<()> {
        writeln!(self.out, r#"<defs><g id="scene{}">"#, self.id)?;
        match &self.story.scene {
            Scene::Flood { inks, cells } => {
                for (at, ink) in cells.iter().enumerate() {
                    self.swatch(self.corner(at), &inks[*ink])?;
                }
            }
            Scene::Escape { tiles } => {
                for (at, tile) in tiles.iter().enumerate() {
                    match tile {
                        Tile::Wall => {}
                        Tile::Exit => self.square(self.corner(at), Rgb::EXIT, Some('E'))?,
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

    fn frame(&mut self, frame: &Frame, label: &str, x: usize, y: usize) -> io::Result<()> {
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

    fn label(&mut self, step: Option<Step>, label: &str) -> io::Result<()> {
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

    fn flood(&mut self, frame: &Frame, ink: &Ink) -> io::Result<()> {
        writeln!(
            self.out,
            r#"<path class="flood" fill="{}" stroke="{TEXT}" stroke-width="2" d="{}"/>"#,
            ink.color,
            outline(self.story.width, &frame.held)
        )
    }

    /// Each walker is a line of no length, whose round ends make a disc.
    fn walkers(&mut self, frame: &Frame) -> io::Result<()> {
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

    fn arrow(&mut self, direction: Direction) -> io::Result<()> {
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

    fn swatch(&mut self, corner: (isize, isize), ink: &Ink) -> io::Result<()> {
        self.square(corner, ink.color, self.has_symbols.then_some(ink.symbol))
    }

    fn square(
        &mut self,
        (x, y): (isize, isize),
        fill: Rgb,
        symbol: Option<char>,
    ) -> io::Result<()> {
        let (left, top, side) = (x + INSET, y + INSET, CELL - 2 * INSET);
        writeln!(
            self.out,
            r#"<rect x="{left}" y="{top}" width="{side}" height="{side}" rx="{RADIUS}" fill="{fill}"/>"#
        )?;
        let Some(symbol) = symbol else { return Ok(()) };
        writeln!(
            self.out,
            r#"<text class="symbol" x="{}" y="{}" text-anchor="middle" fill="{}">{}</text>"#,
            x + CELL / 2,
            y + 15,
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
    measure_text_width(text) * LETTER
}

/// Printable `text` as the content of an element.
fn escaped(text: &str) -> String {
    (text.replace('&', "&amp;").replace('<', "&lt;")).replace('>', "&gt;")
}
