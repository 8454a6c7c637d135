//! Testing a block of facts at once, and the choice of instructions to do it with.

/// The facts in a block.
pub(super) const BLOCK: usize = 32;

/// One word of every fact in a block.
pub(super) type Column = [u64; BLOCK];

/// A column's number, and the bits that a fact must not have there.
pub(super) type Test = (usize, u64);

pub(super) trait Sieve: Copy {
    /// The first `ROWS` facts of `index` that pass all the `tests`, one bit each. `ROWS` is a
    /// multiple of 8.
    fn sift<const ROWS: usize>(self, index: &[Column], tests: &[Test]) -> u32;
}

/// Plain code, for any processor.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Sieve for Portable {
    #[inline(always)]
    fn sift<const ROWS: usize>(self, index: &[Column], tests: &[Test]) -> u32 {
        let mut clashes = [0; ROWS];
        for &(column, forbidden) in tests {
            for (clash, word) in clashes
                .iter_mut()
                .zip(index.get(column).unwrap_or(&[0; BLOCK]))
            {
                *clash |= word & forbidden;
            }
        }
        clashes
            .iter()
            .rev()
            .fold(0, |passed, &clash| passed << 1 | u32::from(clash == 0))
    }
}
