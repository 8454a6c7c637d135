//! The `line` form: a square board on each line.

use alloc::format;

use super::{Parser, grid, plain};
use crate::Board;
use crate::text::Result;
use crate::text::draft::Draft;
use crate::text::input::Input;
use crate::text::message::error;
use crate::text::word::square_side;

#[derive(Default)]
pub struct Squares {
    /// Whether the first board had separators.
    spaced: Option<bool>,
    /// The line and the cells of the first board, and how many like it have come in a run.
    run: Option<(u64, usize, usize)>,
}

impl Parser for Squares {
    fn read(&mut self, input: &mut Input) -> Result<Option<Draft>> {
        let Some(board) = self
            .plain(input)
            .map_or_else(|| self.board(input), |b| Ok(Some(b)))?
        else {
            return Ok(None);
        };
        // N boards of N cells look just like one grid. Looking ahead would keep the first waiting.
        let (line, side, rows) = self.run.get_or_insert((board.line, board.cells.len(), 0));
        if (board.line, board.cells.len()) == (*line + *rows as u64, *side) {
            *rows += 1;
            let is_in_doubt = input.options.format.is_none() && self.spaced == Some(false);
            if rows == side
                && *side > super::LONGEST_WAIT
                && is_in_doubt
                && input.peek_line().is_none_or(|next| next.is_blank())
            {
                let advice = format!("pass --format grid for one grid of {side}×{side}");
                input.doubt(
                    *line,
                    format!("read as {side} boards, one a line (--format line); {advice}"),
                );
            }
        }
        Ok(Some(board))
    }
}

impl Squares {
    fn plain(&mut self, input: &mut Input) -> Option<Draft> {
        let length = input
            .buffered()
            .find('\n')
            .filter(|_| input.options.hole.is_none())?;
        let side = square_side(length).filter(|side| (2..=Board::MAX_SIDE).contains(side))?;
        let line = &input.buffered().as_bytes()[..=length];
        let (cells, _) = plain::rows(line, (length, 1), plain::is_color)?;
        let board = Draft {
            cells,
            ..Draft::new(input.line, side)
        };
        input.advance(length + 1, 1);
        self.spaced.get_or_insert(false);
        Some(board)
    }

    fn board(&mut self, input: &mut Input) -> Result<Option<Draft>> {
        let Some(line) = input.filled_line()? else {
            return Ok(None);
        };
        let (words, cells, at) = (line.words(), line.cells(), line.number);
        let (count, spaced) = (cells.len(), words.len() > 1);
        if spaced && !*self.spaced.get_or_insert(spaced) && input.options.format.is_none() {
            let expected = "one character a cell as on the lines above";
            return Err(error!(at, "line has separators, expected {expected}"));
        }
        self.spaced.get_or_insert(spaced);
        grid::check_no_empty_cell(&[(&line, words)])?;
        if count > Board::MAX_VERTICES {
            return Err(error!(
                at,
                "line has {count} cells, but the limit is 128×128"
            ));
        }
        let side = square_side(count).ok_or_else(|| {
            let (below, above) = (count.isqrt().pow(2), (count.isqrt() + 1).pow(2));
            let limit = "the limit for a row of a grid is 128";
            error!(
                at,
                "line has {count} cells, expected a square such as {below} or {above} ({limit})"
            )
        })?;
        let mut board = Draft::new(at, side);
        cells
            .iter()
            .for_each(|cell| board.push(cell, at, &input.options));
        Ok(Some(board))
    }
}
