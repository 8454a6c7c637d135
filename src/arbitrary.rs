//! Puzzles from a fuzzer's bytes.
//!
//! Which puzzle given bytes make may change between releases.

use std::vec::Vec;

use ::arbitrary::{Arbitrary, Error, Result, Unstructured};

use crate::{Bits, Cell, Escape, Flood, Tile};

const MAX_SIDE: usize = 32;

/// A board of up to 32×32 that fits the type, with any start cell. It may be very hard, so solve it
/// on a budget.
impl<'a, B: Bits, const COLORS: usize, const CELLS: usize> Arbitrary<'a>
    for Flood<B, COLORS, CELLS>
{
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let (width, height) = size::<B>(bytes)?;
        let start = Cell::new(bytes.choose_index(height)?, bytes.choose_index(width)?);
        let last_color = bytes.choose_index(COLORS)? as u8;
        let cells = (0..width * height).map(|_| bytes.int_in_range(0..=last_color));
        let cells = cells.collect::<Result<Vec<_>>>()?;
        Self::with_start(width, height, &cells, start).map_err(|_| Error::IncorrectFormat)
    }
}

/// A maze of up to 32×32 that fits the type, with exits and walkers on any cells. It may be
/// unsolvable or very hard, so solve it on a budget.
impl<'a, B: Bits> Arbitrary<'a> for Escape<B> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let (width, height) = size::<B>(bytes)?;
        let tile = |byte: u8| match byte % 16 {
            0..=6 => Tile::Floor,
            7..=11 => Tile::Walker,
            12..=14 => Tile::Wall,
            _ => Tile::Exit,
        };
        let tiles = (0..width * height).map(|_| bytes.arbitrary().map(tile));
        let tiles = tiles.collect::<Result<Vec<_>>>()?;
        Self::from_fn(width, height, |cell| tiles[cell.row * width + cell.column])
            .map_err(|_| Error::IncorrectFormat)
    }
}

/// A width and a height that leave a bit for every cell, which is enough for either puzzle.
fn size<B: Bits>(bytes: &mut Unstructured<'_>) -> Result<(usize, usize)> {
    let width = 1 + bytes.choose_index(MAX_SIDE)?;
    let height = 1 + bytes.choose_index(MAX_SIDE.min(B::CAPACITY / width))?;
    Ok((width, height))
}
