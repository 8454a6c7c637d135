//! Rows under a line that names their sides, whatever else it holds.

use alloc::vec::Vec;

use super::Next;
use super::cells::{self, Layout};
use super::header::bounded;
use crate::text::word::{number, quoted};
use crate::text::{Draft, Format, Input, signs};

/// Which numbers of a header are the height and the width.
pub type Sides = [usize; 2];

/// If the next line names the sides of the rows below it: where it does so, and the line of the
/// last row. That is 0 if the line fits as one more row.
pub fn find(input: &mut Input) -> Option<(Sides, u64)> {
    let top = input.line().ok()?.filter(|top| !top.is_word())?;
    let mut numbers = Vec::from_iter(top.words().filter_map(number).take(16));
    let row = (!numbers.is_empty() && input.skip_remarks()).then(|| input.peek_line())?;
    let (width, options) = (row.width, &input.options);
    // A row of a table may have lost a cell.
    let ends_alike = top.is_marked() && top.columns.last() == row.columns.last();
    let is_wide = top.shape() == row.shape() || ends_alike;
    let is_row = is_wide && (options.aim.is_none() || top.is_drawn(options));
    let is_cells = is_row && top.has(|word| options.is_hole(word));
    let is_labels = top.width == width && signs::counts(top.words());
    let is_sized = match top.numbers()[..] {
        _ if is_cells || is_labels || width < 2 => return None,
        // The headers of `rectangle` and `sized` must keep no complete puzzle waiting.
        [_, columns] if columns == width => return None,
        [rows, columns, third] => !is_row && columns == width && (third != width || rows == width),
        _ => false,
    };
    numbers.truncate(if is_sized { 2 } else { usize::MAX });
    let widths = (0..numbers.len()).filter(|&at| numbers[at] == width);
    // One number at the start may name both sides of a square.
    let pairs = widths.flat_map(|w| (0..numbers.len()).map(move |h| [h, w]));
    let pairs = pairs.filter(|&[h, w]| (h != w || w == 0) && (2..=128).contains(&numbers[h]));
    let most = pairs.clone().map(|[h, _]| numbers[h]).max()? + usize::from(!is_sized);
    let lines = core::iter::from_fn(|| input.line_of_block().ok()?).take(most);
    let rows = lines.take_while(|line| line.shape() == row.shape() && line.words != top.words);
    let (last, height) = rows.zip(1..).last()?;
    let fitting = pairs.filter(|&[h, _]| numbers[h] == height);
    let [h, w] = fitting.min_by_key(|&[h, w]| (h + 1 != w, h == w))?;
    // In the top row of a square, numbers that stand apart name the other rows only by chance.
    let is_chance = is_row && height + 1 == width && h.abs_diff(w) > 1;
    (!is_chance).then_some(([h, w], if is_row { 0 } else { last.number }))
}

/// A puzzle under a header like the first.
pub fn read(input: &mut Input, sides: Sides, draft: &mut Draft) -> Next {
    let (words, line, limit) = (input.row(false)?, input.line, input.options.max_side());
    let numbers = Vec::from_iter(words.iter().filter(|word| number(word).is_some()));
    ensure!(sides.iter().all(|&at| at < numbers.len()), line =>
        "found {}, expected a header like the first", quoted(&words.join(" ")));
    let [height, width] = sides.map(|at| bounded(numbers[at], "side", 1, limit, line));
    draft.begin(line, [width?, height?]);
    cells::read(input, draft, Format::Rectangle, &mut Layout::OnlyRows)?;
    Ok(true)
}
