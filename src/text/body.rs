//! The rectangle below a first line that names its sides. Its shape outranks a guess about that line.

use alloc::vec::Vec;

use super::{Input, signs, word::number};

pub struct Body {
    /// Which numbers of the first line are the height and the width.
    pub sides: [usize; 2],
    pub last_line: u64,
    /// Whether the first line fits as one more row.
    pub may_have_top: bool,
}

impl Body {
    /// Reads as many rows as the next line could name, if that names their width.
    pub fn read(input: &mut Input) -> Option<Self> {
        let top = input.line().ok()?.filter(|top| !top.is_word())?;
        let mut numbers = Vec::from_iter(top.words().filter_map(number).take(16));
        let row = (!numbers.is_empty() && input.skip_remarks()).then(|| input.peek_line())?;
        // Headers of the known forms have their own parsers, and keep no complete puzzle waiting.
        let is_sized = match top.numbers()[..] {
            [_, columns] if columns == row.width => return None,
            [rows @ (2..), columns, third] => {
                columns == row.width && (third != columns || rows == third)
            }
            _ => false,
        };
        numbers.truncate(if is_sized { 2 } else { usize::MAX });
        let widths = (0..numbers.len()).filter(|&at| numbers[at] == row.width && row.width > 1);
        // One number at the start may name both sides of a square.
        let pairs = widths.flat_map(|width| (0..numbers.len()).map(move |height| [height, width]));
        let pairs = pairs.filter(|&[h, w]| (h != w || w == 0) && (2..=128).contains(&numbers[h]));
        let most = pairs.clone().map(|pair| numbers[pair[0]]).max()? + usize::from(!is_sized);
        let lines = core::iter::from_fn(|| input.line_of_block().ok()?).take(most);
        let (last, height) = lines
            .take_while(|line| line.shape() == row.shape() && line.words != top.words)
            .zip(1..)
            .last()?;
        let fitting = pairs.filter(|pair| numbers[pair[0]] == height);
        let is_cells = input.options.aim.is_none() || top.is_drawn(&input.options);
        (top.width < 3 || !signs::counts(top.words())).then_some(Self {
            sides: fitting.min_by_key(|&[h, w]| (h + 1 != w, h == w))?,
            last_line: last.number,
            may_have_top: is_cells && top.shape() == row.shape(),
        })
    }
}
