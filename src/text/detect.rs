//! Finds the form of an input from its first puzzle.
//!
//! Lists and game IDs show themselves. Beyond those, nearly any text is a grid, and many grids
//! start with numbers that could be a header. So each header's parser is tried, first on one row a
//! line and then on any layout, and is weighed against the grid. The runner-up is named.

use alloc::format;
use alloc::vec::Vec;

use super::Format::{self, Counted, Graph, Grid, Judge, Puchert, Rectangle, Sized};
use super::draft::Draft;
use super::forms::{self, Headed, LONGEST_WAIT};
use super::input::Input;
use super::line::Line;
use super::title;
use super::word::{number, square_side};

/// The forms with a header, best first, and how many numbers are on its first line.
const HEADERS: [(Format, usize); 6] = [
    (Judge, 1),
    (Counted, 1),
    (Sized, 3),
    (Puchert, 2),
    (Rectangle, 2),
    (Graph, 4),
];

/// Moves to the first puzzle. Returns the form that fits best, or whose error will say most, and
/// whether there was a title.
pub fn detect(input: &mut Input) -> (Format, bool) {
    if input.options.aim.is_none() && input.peek(is_commented_sized) {
        return (Sized, false);
    }
    let titled = title::skip(input);
    (
        input.peek(forms::shown).unwrap_or_else(|| weigh(input)),
        titled,
    )
}

/// Whether the input has comments of a kind that only the `sized` form allows.
fn is_commented_sized(input: &mut Input) -> bool {
    let mut commented = false;
    while let Some(mut line) = input.peek_line() {
        let comment = line.text.find('#').map(|mark| line.text.split_off(mark));
        commented |= comment.is_some();
        if !commented {
            break;
        } else if !line.is_blank() {
            // With no space after it, `#` may start a colour such as `#f00`, so the cells must agree.
            return line
                .numbers()
                .is_some_and(|sizes| sizes.len() == 3 && !sizes.contains(&0))
                && (comment.is_some_and(|comment| comment.starts_with("# "))
                    || first_puzzle(&mut Headed::new(Sized), input).is_some());
        }
        commented = input.line().is_ok();
    }
    false
}

fn first_puzzle(parser: &mut Headed, input: &mut Input) -> Option<Draft> {
    parser
        .parse(input)
        .ok()?
        .filter(|draft| draft.fault.is_none())
}

fn weigh(input: &mut Input) -> Format {
    let Some(first) = input.peek_line() else {
        // Only the judge's form has a use for a line that is too long to hold.
        let is_judge = input.peek(|input| first_puzzle(&mut Headed::new(Judge), input).is_some());
        return if is_judge { Judge } else { Grid };
    };
    let (words, is_board) = (first.words(), input.options.aim.is_none());
    if is_board && words.len() == 1 && is_long_square(first.width()) {
        return Format::Line;
    }
    // Alone and with a leading zero, a number is a row of cells.
    let is_row = words.len() == 1 && first.width() > 1 && words[0].text.starts_with('0');
    let starts_number = !is_row && number(&words[0].text).is_some();
    let header = first
        .numbers()
        .filter(|_| starts_number)
        .unwrap_or_default();
    let block = input.peek(Block::measure);
    if header == [0] && input.peek(|input| matches!(Headed::new(Judge).parse(input), Ok(None))) {
        return Judge;
    }
    // Headers are written with spaces, so commas and the like speak for a table.
    let is_table = words.iter().any(|word| word.mark.is_some());
    let known = input.options.formats();
    let forms = HEADERS
        .into_iter()
        .filter(|form| starts_number && known.contains(&form.0));
    let is_own = |length: usize| length == header.len() && !header[..length.min(3)].contains(&0);
    let (own, others): (Vec<_>, Vec<_>) = forms.partition(|form| is_own(form.1));
    let own: Vec<_> = own.into_iter().map(|form| form.0).collect();
    // Under a count, a size has its line to itself and announces the width of the next.
    let has_count = own.contains(&Counted) && input.peek(forms::is_under_count);

    let tries = own.iter().map(|&format| (format, Layout::Rows));
    let tries = tries.chain(
        own.iter()
            .filter(|_| !has_count)
            .map(|&format| (format, Layout::Free)),
    );
    let shared = others
        .iter()
        .filter(|form| matches!(form.0, Judge | Sized | Puchert));
    let mut runner_up = None;
    for (format, layout) in tries.chain(
        shared
            .filter(|_| !has_count)
            .map(|form| (form.0, Layout::Shared)),
    ) {
        let Some(trial) = input.peek(|input| Trial::run(input, format, layout, &block)) else {
            continue;
        };
        match (trial.verdict(format, layout, &block, &header), is_table) {
            (Verdict::Clear, _) if layout != Layout::Shared => return format,
            (Verdict::Clear, false) if own.is_empty() => return format,
            (Verdict::Clear | Verdict::Likely, false) => {
                let advice = "pass --format grid if this is a grid";
                input.doubt(first.number, format!("read in the {format} form; {advice}"));
                return format;
            }
            (Verdict::No, _) | (Verdict::Possible, true) => {}
            _ => runner_up = runner_up.or(Some(format)),
        }
    }

    let closest = match (&own[..], block.widths.get(1)) {
        _ if has_count => Some(Counted),
        ([Puchert, other], second) if second != Some(&2) => Some(*other),
        _ => own.first().copied().filter(|&format| format != Graph),
    };
    if let Some(format) = closest.filter(|_| !is_table && block.follows_a_header()) {
        input.doubt(
            first.number,
            format!("read in the {format} form; --format can name another"),
        );
        return format;
    }
    // A judge's file that is cut short can pass for a single row or column.
    let is_strip = block.misfits() == 0 && !block.is_like_grid() && is_board;
    if is_strip && !is_table && header.first().is_some_and(|size| (2..=100).contains(size)) {
        runner_up = runner_up.or(Some(Judge));
    }
    if let Some(other) = runner_up {
        let advice = format!("pass --format {other} if it starts with a header");
        input.doubt(
            first.number,
            format!("not read in the {other} form; {advice}"),
        );
    }
    if is_board {
        line_or_grid(input, &first, &block)
    } else {
        Grid
    }
}

fn is_long_square(cells: usize) -> bool {
    cells > LONGEST_WAIT && square_side(cells).is_some()
}

/// Lines of square lengths are boards, unless they make one grid of at most 32×32.
fn line_or_grid(input: &mut Input, first: &Line, block: &Block) -> Format {
    let (width, height) = (block.widths[0], block.widths.len());
    let is_square = |width: &&usize| **width > 1 && square_side(**width).is_some();
    let slips = height - block.widths.iter().filter(is_square).count();
    let is_long = block
        .widths
        .iter()
        .take(2)
        .any(|&width| is_long_square(width));
    let other = match (slips, block.packed, height) {
        (1.., true, _) if is_long => return Format::Line,
        (_, true, 1) if width > input.options.max_side() => return Format::Line,
        // One cell too few or too many is a slip, more likely than a board of one row.
        (1, true, 1) if is_long_square(width + 1) || is_long_square(width - 1) => Format::Line,
        (0, _, 1) if block.packed || is_long => return Format::Line,
        (0, false, 2..) if is_long => Grid,
        (0 | 1, true, _) if height > LONGEST_WAIT => Grid,
        (0, true, _) if block.misfits() > 0 => return Format::Line,
        (0, true, _) | (0, _, 1) => Format::Line,
        _ => return Grid,
    };
    let (format, message) = match other {
        Grid => (
            Format::Line,
            "read as one board a line (--format line); pass --format grid for one grid".into(),
        ),
        _ => (
            Grid,
            format!(
                "read as one grid, {width} wide and {height} high; pass --format line for one board a line"
            ),
        ),
    };
    input.doubt(first.number, message);
    format
}

/// The shape of the lines before the first blank one.
struct Block {
    /// The cells on each line.
    widths: Vec<usize>,
    /// Whether no line has a separator, and whether all have.
    packed: bool,
    spaced: bool,
    last_line: u64,
    /// Whether the end of the block was seen.
    whole: bool,
}

impl Block {
    /// Stops as soon as the lines cannot be a grid, even one with a slip in it.
    fn measure(input: &mut Input) -> Self {
        let (widths, last_line) = (Vec::new(), 0);
        let mut block = Self {
            widths,
            packed: true,
            spaced: true,
            last_line,
            whole: false,
        };
        while block.widths.len() <= LONGEST_WAIT && block.misfits() < 2 {
            let line = input.line_of_block();
            block.whole = matches!(line, Ok(None));
            let Ok(Some(line)) = line else { break };
            let is_packed = line.words().len() == 1;
            block.widths.push(line.width());
            (block.packed, block.spaced) = (block.packed && is_packed, block.spaced && !is_packed);
            block.last_line = line.number;
        }
        block
    }

    /// Lines that are not as wide as the first.
    fn misfits(&self) -> usize {
        self.widths
            .iter()
            .filter(|&&width| width != self.widths[0])
            .count()
    }

    /// A rectangle of two or more rows and columns, with at most one row astray.
    fn is_like_grid(&self) -> bool {
        self.widths[0] > 1 && self.misfits() <= 1 && self.widths.len() - self.misfits() > 1
    }

    /// Whether the first line is better taken for a header, though its puzzle cannot be read.
    fn follows_a_header(&self) -> bool {
        match self.widths[..] {
            [width] => width == 1,
            _ if self.misfits() == 0 || self.is_like_grid() => false,
            // A number of three digits or more is a row if the next line is much like it.
            [first, second, ..] if first > 2 && self.packed => {
                first.abs_diff(second) > 2 && square_side(first).and(square_side(second)).is_none()
            }
            _ => true,
        }
    }
}

/// Where a trial lets the line breaks fall.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// After the header and after each row.
    Rows,
    /// After the header, and anywhere among the cells.
    Free,
    /// Anywhere.
    Shared,
}

/// How well a form with a header explains the input.
enum Verdict {
    Clear,
    /// Better than a grid does, which is worth naming.
    Likely,
    /// Worse than a grid does, but worth naming.
    Possible,
    No,
}

/// What came of reading the first block in a form with a header.
struct Trial {
    first: Draft,
    fills_first_line: bool,
    /// Whether whole puzzles account for the block, and whether all have the size of the first.
    holds: bool,
    alike: bool,
}

impl Trial {
    /// Returns `None` if not even the first puzzle can be read.
    fn run(input: &mut Input, format: Format, layout: Layout, block: &Block) -> Option<Self> {
        let mut parser = Headed::new(format);
        parser.by_rows = layout == Layout::Rows;
        let first = first_puzzle(&mut parser, input)?;
        let ends_line = |input: &mut Input| input.at_line_end(false) == Ok(true);
        let fills_first_line = input.line == first.line && ends_line(input);
        // A blank line may stand between a header and its cells, but seldom among the cells.
        let is_only_header =
            block.widths.len() <= 1 + usize::from(matches!(format, Puchert | Counted));
        let is_done =
            |input: &mut Input| input.line >= block.last_line && (!block.whole || ends_line(input));
        // One cell under a lone `1` proves nothing: that may be a count, and a size.
        let (mut alike, mut proven) = (true, first.cells.len() > 1 || !is_only_header);
        let holds = loop {
            if proven && (is_done(input) || (parser.skip_optimum(input).is_ok() && is_done(input)))
            {
                break input.line == block.last_line || !block.whole || is_only_header;
            } else if proven && input.line > block.last_line {
                break false;
            }
            match parser.parse(input) {
                Ok(Some(next)) if next.fault.is_none() => {
                    alike &= next.cells.len() == first.cells.len()
                }
                end => break matches!(end, Ok(None)),
            }
            proven = true;
        };
        Some(Self {
            first,
            fills_first_line,
            holds,
            alike,
        })
    }

    fn verdict(&self, format: Format, layout: Layout, block: &Block, header: &[usize]) -> Verdict {
        use Verdict::{Clear, Likely, No, Possible};
        let (first, holds) = (&self.first, self.holds);
        let (width, height) = (block.widths[0], block.widths.len());
        let is_even = block.misfits() == 0 && (block.packed || block.spaced);
        let (is_rival, is_tiny) = (
            block.is_like_grid() && (block.packed || block.spaced),
            first.cells.len() < 4,
        );
        // A grid of these lines would be square, or would not be as wide as the header says.
        let is_laid_out = first.width == width && first.height() > 1 && height != width;
        let is_cell = |size: &usize| match first.colors.is_empty() {
            true => first
                .cells
                .iter()
                .any(|&cell| usize::from(cell) == size + usize::from(b'0')),
            false => first
                .colors
                .iter()
                .any(|color| number(&color.name) == Some(*size)),
        };
        match (format, layout) {
            (Counted, Layout::Rows) if is_tiny => No,
            (Counted | Rectangle | Graph, _) if !holds || (is_even && first.height() == 1) => No,
            (Rectangle, Layout::Rows) if is_even && header.iter().all(is_cell) => Possible,
            (Rectangle, Layout::Rows) if is_even => Likely,
            (Counted | Rectangle | Graph, _) if is_rival && first.height() == 1 => No,
            (Counted | Rectangle | Graph, _) if is_even && is_rival => No,

            (_, Layout::Rows | Layout::Free) => match (holds, is_rival) {
                (true, true) if !is_laid_out && (is_even || first.cells.len() <= width) => Likely,
                (true, _) => Clear,
                (false, _) if is_even && (is_laid_out || !is_rival) => Possible,
                (false, _) => No,
            },

            (Judge, _) if !is_rival => match (holds, is_tiny) {
                (true, true) if !self.fills_first_line || height == 1 => Likely,
                (true, _) => Clear,
                // The first board fits, and the error of a later one will say more than a grid's.
                (false, false)
                    if width <= LONGEST_WAIT
                        || (!is_even || width > 128) && !is_long_square(width) =>
                {
                    Likely
                }
                (false, _) => Possible,
            },
            // Any run of numbers without a 0 reads as boards, but seldom as boards of one size.
            (Judge, _) if !holds || (!self.alike && is_even) => No,
            (Judge, _)
                if is_tiny
                    || first.cells.iter().all(|&cell| cell == first.cells[0])
                        && !self.fills_first_line
                        && !block.whole =>
            {
                Possible
            }
            (Judge, _) if self.fills_first_line && !(is_even && block.whole) => Clear,
            (Judge, _) if self.fills_first_line || !(is_even && block.whole) => Likely,
            (Judge, _) => Possible,
            _ if holds && !is_tiny && !is_rival => Likely,
            _ => No,
        }
    }
}
