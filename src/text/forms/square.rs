//! The `line` form: a square board on each line.

use super::{Next, plain, rows};
use crate::Board;
use crate::text::{Draft, Input, opening::LONGEST_WAIT, word::square_side};

#[derive(Default)]
pub struct Squares {
    /// Whether the first board had separators.
    spaced: Option<bool>,
    /// The line and the cells of the first board, and how many like it have come in a run.
    run: Option<(u64, usize, usize)>,
}

impl Squares {
    pub fn read(&mut self, input: &mut Input, board: &mut Draft) -> Next {
        if !self.board(input, board)? {
            return Ok(false);
        }
        // N boards of N cells look just like one grid. Looking ahead would keep the first waiting.
        let (line, side, rows) = self.run.get_or_insert((board.line, board.cells.len(), 0));
        let is_row = (board.line, board.cells.len()) == (*line + *rows as u64, *side);
        *rows += usize::from(is_row);
        let is_last = is_row && rows == side && *side > LONGEST_WAIT && self.spaced == Some(false);
        if is_last && input.options.format.is_none() && input.peek_line().is_blank() {
            doubt!(input, *line => "read as {side} boards, one a line (--format line); \
                pass --format grid for one grid of {side}×{side}");
        }
        Ok(true)
    }

    fn board(&mut self, input: &mut Input, board: &mut Draft) -> Next {
        // Short boards have an empty line between them, and should take the quick way too.
        let length = (input.buffered().trim_ascii_start().find('\n')).unwrap_or(0);
        if let Some(side @ 2..=Board::MAX_SIDE) = square_side(length)
            && self.spaced.is_some()
        {
            board.begin(0, [side, side]);
            let cells = &mut board.cells;
            if plain::rows(input, [length, 1], b'\n', &plain::DIGITS_AND_LETTERS, cells).is_some() {
                board.line = input.line;
                input.advance(1, 1);
                return Ok(true);
            }
        }
        let Some(line) = input.filled_line()? else {
            return Ok(false);
        };
        let (at, cells, spaced) = (line.number, line.cells(), line.words.len() > 1);
        let (count, side) = (cells.len(), cells.len().isqrt());
        ensure!(*self.spaced.get_or_insert(spaced) || !spaced || input.options.format.is_some(),
            at => "line has separators, expected one character a cell as on the lines above");
        rows::check_no_empty_cell(core::slice::from_ref(&line))?;
        ensure!(count <= 128 * 128, at => "line has {count} cells, but the limit is 128×128");
        ensure!(side * side == count, at => "line has {count} cells, expected a square such as {} \
            or {} (the limit for a row of a grid is 128)", side.pow(2), (side + 1).pow(2));
        board.begin(at, [side, side]);
        board.extend(&cells, at, &input.options);
        Ok(true)
    }
}
