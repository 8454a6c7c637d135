//! The `grid` and `table` forms: a block of lines, whose cells are characters or words.

use alloc::vec::Vec;

use super::plain::{self, Alphabet};
use super::{Next, rows};
use crate::text::word::is_lettered;
use crate::text::{Draft, Format, Input, Line, Result, signs, title};
use crate::{Aim, Board};

#[derive(Default)]
pub struct Grids {
    /// The width and height of the last grid, which are 0 after an error.
    last: Option<[usize; 2]>,
    /// Whether the cursor is still inside a block that was refused.
    inside: bool,
    was_cut: bool,
}

impl Grids {
    pub fn read(&mut self, input: &mut Input, draft: &mut Draft) -> Next {
        while self.inside {
            self.inside = match input.line_of_block() {
                Err(error) if error.is_final => return Err(error),
                line => !matches!(line, Ok(None)),
            };
        }
        if input.options.has_titles && self.last.is_some() {
            title::skip(input);
        }
        let last = self.last.replace([0, 0]);
        let plain = |size| input.attempt(|input| plain_grid(input, size, draft).ok_or(()));
        match last.map(plain) {
            Some(Ok(())) => {}
            _ if !input.skip_remarks() => return Ok(false),
            _ => *draft = grid(self.block(input)?, last, input)?,
        }
        input.dropped = None;
        let [width, height] = *self.last.insert([draft.width, draft.height]);
        let [other, above] = last.unwrap_or_default();
        let is_cut = above.min(height) == 1 || (above + height == width && above != height);
        let is_like = other == width || (other + 1 == width && above == 1);
        if is_like && is_cut && !core::mem::replace(&mut self.was_cut, true) {
            doubt!(input, draft.line => "a new puzzle starts here, after a blank line; \
                remove that line if the rows belong together");
        }
        Ok(true)
    }

    /// The rows up to a blank line, the end of an array, the next maze's title, or a limit.
    fn block(&mut self, input: &mut Input) -> Result<Vec<Line>> {
        let ends_at_title = input.options.has_titles && input.options.aim.is_some();
        let (mut lines, mut open) = (Vec::new(), None);
        self.inside = true;
        while let Some(line) = input.line_of_block()? {
            // Names with spaces, or marks that are no separators, make a row seem wider than it is.
            let is_too_wide = line.width > 8 * Board::MAX_SIDE;
            let (rows, text) = (line.bracketed_rows(), line.text.trim_matches([',', ' ']));
            let ends_array = rows.is_some() && text.ends_with("]]");
            let opens_array = (rows.is_some() && text.starts_with("[[")).then_some(line.number);
            open = open.or(opens_array).filter(|_| !ends_array);
            lines.extend(rows.unwrap_or_else(|| alloc::vec![line]));
            if ends_array || ends_at_title && input.peek_line().is_prose(&input.options) {
                break;
            } else if is_too_wide || lines.len() > Board::MAX_SIDE + 1 {
                return Ok(lines);
            }
        }
        self.inside = false;
        ensure!(open.is_none(), open.unwrap_or(1) => "the list is not closed by `]]`");
        Ok(lines)
    }
}

/// A puzzle of the last one's `size`, and the empty line after it. Labels would be of another kind
/// than the cells, or would count from the corner of a board that is larger than 3×3.
fn plain_grid(input: &mut Input, size: [usize; 2], draft: &mut Draft) -> Option<()> {
    static ESCAPE: Alphabet = Alphabet::of("#.01SE");
    static GATHER: Alphabet = Alphabet::of("#.01SGB");
    let first = *input.bytes().first()?;
    let alphabet = match input.options.aim {
        None => Alphabet::like(first),
        Some(Aim::Escape) => &ESCAPE,
        Some(Aim::Gather) => &GATHER,
    };
    let is_usual = size[0].min(size[1]) > 1 && input.options.format != Some(Format::Table);
    (is_usual && input.dropped.is_none() && alphabet.has(first)).then_some(())?;
    draft.begin(input.line, size);
    plain::rows(input, size, b'\n', alphabet, &mut draft.cells)?;
    // The low bits of a letter are its place in the alphabet, in either case.
    let place = |cell: usize| usize::from(draft.cells[cell] & 31);
    let counts =
        |step, side: usize| (1..side.min(4)).all(|at| place(at * step).abs_diff(place(0)) == at);
    let has_labels = draft.cells.len() > 9 && (counts(1, size[0]) || counts(size[0], size[1]));
    (input.bytes().starts_with(b"\n\n") && !has_labels).then(|| input.advance(2, 2))
}

/// Whether `top` is a header row above an index: its first cell is missing, or names the index.
pub fn has_corner(top: &Line, below: &Line) -> bool {
    let is_shifted = top.columns[0] > below.columns[0] && top.columns == below.columns[1..];
    let counts = signs::counts(top.words()) && top.words[0] == below.words[0];
    let is_named = is_lettered(&top.words[0]) && signs::counts(top.words().skip(1));
    match below.words.len().checked_sub(top.words.len()) {
        Some(0) => top.words.len() > 2 && top.is_marked() && is_named,
        missing => top.words.len() > 1 && missing == Some(1) && (is_shifted || counts),
    }
}

fn grid(mut lines: Vec<Line>, last: Option<[usize; 2]>, input: &mut Input) -> Result<Draft> {
    let look = |line: &Line| (line.shape(), line.is_marked());
    if let Some(line) = input.dropped.take_if(|line| look(line) == look(&lines[0])) {
        signs::passed_over(&line, input);
    }
    // `,1,2` above `1,…` and `2,…` may as well have lost a cell.
    let is_long = lines.len() > 3 || lines[0].words[0] != "1" && lines.len() > 1;
    let has_index = signs::counts(lines[1..].iter().map(|line| &*line.words[0]));
    let is_table = is_long && has_index && has_corner(&lines[0], &lines[1]);
    lines.drain(..usize::from(is_table));
    let cells = rows::split(&lines, input)?;
    let mut rows: Vec<_> = lines.iter().map(|line| line.number).zip(cells).collect();
    if is_table {
        rows.iter_mut().for_each(|row| drop(row.1.remove(0)));
    } else if rows.iter().all(|row| row.1.len() == rows[0].1.len()) {
        signs::on_edges(&mut rows, &lines[0], last, input)?;
    }
    let (draft, options) = (Draft::from_rows(&rows, &input.options)?, &input.options);
    let letter = draft.cells.iter().position(|&cell| cell == b'O');
    if let Some(index) = letter.filter(|_| draft.cells.iter().any(|cell| b"#10".contains(cell))) {
        ensure!(options.aim.is_none(), rows[index / draft.width].0 =>
            "the letter `O` could be a wall or a zero here; write # or .");
    }
    let is_prose = draft.colors.len() == lines[0].words.len() && lines[0].has(is_lettered);
    if is_prose && !lines[0].is_word() && rows.len() == 1 && options.format.is_none() {
        doubt!(input, draft.line => "read as a board of one row, not as a title");
    }
    Ok(draft)
}
