//! Finds the form of the first board.
//!
//! Nearly any text is a grid, and many grids start with numbers that could be a header. So each
//! form with a header is tried, and weighed against the shape of the first block of lines.

use std::io::Read;

use super::super::FloodFormat::{self, Grid, Judge, Puchert, Sized, Tatham};
use super::super::line::Line;
use super::super::size::judge_size;
use super::super::text::Text;
use super::super::words::{number, plain_number};
use super::block::Block;
use super::counted::Counted;
use super::grid::bracketed_rows;
use super::one_line::{is_game_id, square_side};
use crate::puzzle::{Board, MAX_SIDE};

/// Whether the input has comments of a kind that only the `sized` form allows.
pub fn is_commented_sized(text: &mut Text<impl Read>) -> bool {
    let is_comment = |line: &Line| line.text.trim_start().starts_with('#');
    let mut commented = false;
    let header = loop {
        match text.peek(Text::line) {
            Ok(Some(line)) if is_comment(&line) || line.is_blank() => {
                commented = text.line().is_ok()
            }
            Ok(Some(line)) => break line.text,
            _ => return false,
        }
    };
    let words = header
        .split_whitespace()
        .take_while(|word| !word.starts_with('#'));
    if !words.map(|word| number(word) > Some(0)).eq([true; 3]) {
        return false;
    }
    // With no space after it, `#` may start a colour such as `#f00`, so the cells must agree.
    header.contains(" # ")
        || (commented || header.contains('#'))
            && matches!(Counted::new(Sized).read(text), Ok(Some(_)))
}

/// The form that fits best, or whose error will say most. Doubts are left with `text`.
pub fn detect(text: &mut Text<impl Read>) -> FloodFormat {
    let Ok(Some(first)) = text.peek(Text::line) else {
        // Only the judge's form has a use for a line that is too long to hold.
        return if text.peek(|text| matches!(Counted::new(Judge).read(text), Ok(Some(_)))) {
            Judge
        } else {
            Grid
        };
    };
    let words = first.words();
    if is_game_id(&first) {
        return Tatham;
    }
    if bracketed_rows(&first).is_some() {
        return Grid;
    }
    if words.len() == 1 && first.width() > MAX_SIDE {
        return FloodFormat::Line;
    }
    let numbers: Vec<usize> = words
        .iter()
        .map_while(|word| plain_number(&word.text))
        .collect();
    // The form whose header is a line like this one.
    let headed = [Judge, Puchert, Sized]
        .get(words.len().wrapping_sub(1))
        .copied();
    let headed = headed.filter(|_| numbers.len() == words.len() && !numbers.contains(&0));
    // Headers are written with spaces, so commas and the like speak for a table.
    let is_table = words.iter().any(|word| word.mark.is_some());
    let block = text.peek(Block::measure);
    if numbers == [0] && text.peek(|text| judge_size(text) == Ok(None)) {
        return Judge;
    }

    let (mut runner_up, mut broken) = (None, None);
    let others = [Judge, Sized, Puchert]
        .into_iter()
        .filter(|&format| Some(format) != headed);
    for format in headed
        .into_iter()
        .chain(others)
        .filter(|_| !numbers.is_empty())
    {
        let Some(trial) = text.peek(|text| Trial::run(text, format, &block)) else {
            continue;
        };
        let verdict = if Some(format) == headed {
            trial.with_own_line(&block)
        } else {
            trial.sharing_a_line(format, &block)
        };
        match verdict {
            Verdict::Clear if is_table && headed != Some(format) => {
                runner_up = runner_up.or(Some(format))
            }
            Verdict::Likely if is_table => runner_up = runner_up.or(Some(format)),
            Verdict::Possible | Verdict::Broken if is_table => {}
            Verdict::Clear if headed.is_none_or(|headed| headed == format) => return format,
            Verdict::Clear | Verdict::Likely => {
                text.doubt(
                    first.number,
                    format!(
                        "read in the {} form; pass --format grid if this is a grid",
                        name(format)
                    ),
                );
                return format;
            }
            Verdict::Possible => runner_up = runner_up.or(Some(format)),
            Verdict::Broken => broken = Some(format),
            Verdict::No => {}
        }
    }

    if let Some(format) = headed
        .filter(|&format| !is_table && block.follows_a_header(format))
        .or(broken)
    {
        text.doubt(
            first.number,
            format!(
                "read in the {} form; --format can name another",
                name(format)
            ),
        );
        return format;
    }
    // A judge's file that is cut short can pass for a single row or column.
    let like_a_size = |size: usize| {
        (2..100).contains(&size) || (size > 0 && size.is_multiple_of(100) && !block.starts_square())
    };
    if block.is_strip() && numbers.len() == words.len() && like_a_size(numbers[0]) {
        runner_up = runner_up.or(Some(Judge));
    }
    let format = line_or_grid(text, first.number, &block);
    if let Some(other) = runner_up.map(name) {
        text.doubt(
            first.number,
            format!(
                "not read in the {other} form; pass --format {other} if it starts with a header"
            ),
        );
    }
    format
}

fn name(format: FloodFormat) -> String {
    format!("{format:?}").to_lowercase()
}

fn line_or_grid(text: &mut Text<impl Read>, line: u64, block: &Block) -> FloodFormat {
    let (width, height) = (block.width(), block.height());
    let all_square = block
        .widths
        .iter()
        .all(|&width| width > 1 && square_side(width).is_some());
    if !all_square || !(block.packed || height == 1 || width > MAX_SIDE) {
        return Grid;
    }
    if width > MAX_SIDE && height > 1 {
        text.doubt(
            line,
            format!("read as one board a line, since a row of a grid has at most {MAX_SIDE} cells"),
        );
    } else if width > MAX_SIDE || block.misfits() > 0 || (block.packed && height == 1) {
        return FloodFormat::Line;
    } else if height > MAX_SIDE {
        text.doubt(
            line,
            format!(
                "read as one board a line (--format line), since a grid has at most {MAX_SIDE} rows"
            ),
        );
    } else {
        text.doubt(
            line,
            format!(
                "read as one grid, {width} wide and {height} high; \
                 pass --format line for one board a line"
            ),
        );
        return Grid;
    }
    FloodFormat::Line
}

/// How well a form with a header explains the input.
enum Verdict {
    Clear,
    /// Better than a grid does, which is worth naming.
    Likely,
    /// Worse than a grid does, but worth naming.
    Possible,
    /// The first board fits, but a later one will be an error.
    Broken,
    No,
}

/// What came of reading the first block in a form with a header.
struct Trial {
    first: Board,
    /// Whether the first board is exactly the first line.
    fills_first_line: bool,
    /// Whether whole boards account for the block.
    holds: bool,
    has_one_cell_board: bool,
}

impl Trial {
    /// Returns `None` if not even the first board can be read.
    fn run(text: &mut Text<impl Read>, format: FloodFormat, block: &Block) -> Option<Self> {
        let mut reader = Counted::new(format);
        let first = reader.read(text).ok()??;
        let ends_line = |text: &mut Text<_>| text.at_line_end().unwrap_or(false);
        let fills_first_line = ends_line(text) && text.line_number() == first.line;
        let mut has_one_cell_board = first.puzzle.cells.len() == 1;
        // A blank line may stand between a header and its cells, but seldom among the cells.
        let is_only_header = block.height() <= if format == Puchert { 2 } else { 1 };
        let is_done = |text: &mut Text<_>| {
            text.line_number() >= block.last_line && (!block.whole || ends_line(text))
        };
        let holds = loop {
            if is_done(text) || (reader.skip_optimum(text).is_ok() && is_done(text)) {
                break text.line_number() == block.last_line || !block.whole || is_only_header;
            }
            if text.line_number() > block.last_line {
                break false;
            }
            match reader.read(text) {
                Ok(Some(board)) => has_one_cell_board |= board.puzzle.cells.len() == 1,
                end => break end.is_ok(),
            }
        };
        Some(Self {
            first: first.puzzle,
            fills_first_line,
            holds,
            has_one_cell_board,
        })
    }

    /// The verdict when the header has the first line to itself.
    fn with_own_line(&self, block: &Block) -> Verdict {
        let (width, height) = (block.width(), block.height());
        let laid_out_as_said =
            self.first.width == width && self.first.height > 1 && height != width;
        if !block.is_like_grid() {
            if self.holds || !block.is_grid() {
                Verdict::Clear
            } else {
                Verdict::Possible
            }
        } else if !self.holds {
            if laid_out_as_said && block.misfits() == 0 {
                Verdict::Possible
            } else {
                Verdict::No
            }
        } else if laid_out_as_said || (block.misfits() > 0 && self.first.cells.len() > width) {
            Verdict::Clear
        } else {
            Verdict::Likely
        }
    }

    /// The verdict when cells follow the header on its line, or the header spans lines.
    fn sharing_a_line(&self, format: FloodFormat, block: &Block) -> Verdict {
        let is_tiny = self.first.cells.len() < 4;
        if format != Judge {
            return if self.holds && !is_tiny && !block.is_like_grid() {
                Verdict::Likely
            } else {
                Verdict::No
            };
        }
        if !block.is_like_grid() {
            let is_long_board = block.width() > MAX_SIDE && block.starts_square();
            return match (self.holds, is_tiny) {
                (true, true) if !self.fills_first_line => Verdict::Likely,
                (true, _) => Verdict::Clear,
                (false, false) if !is_long_board => Verdict::Broken,
                (false, _) => Verdict::Possible,
            };
        }
        // Any run of numbers that has no 0 reads as boards until it ends, which proves little.
        let is_telling = if block.whole {
            block.height() != block.width()
        } else {
            self.first.cells.contains(&b'0')
        };
        match self.holds {
            false => Verdict::No,
            true if self.has_one_cell_board => Verdict::Possible,
            true if self.fills_first_line && !block.is_grid() => Verdict::Clear,
            true if self.fills_first_line || (!block.is_grid() && is_telling) => Verdict::Likely,
            true => Verdict::Possible,
        }
    }
}
