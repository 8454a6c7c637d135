//! The source of chance. A seed's puzzles never change, so neither may any result here.

/// A series of random puzzles, which a seed fixes on every platform and in every release.
///
/// It needs no heap and never panics, so firmware can make the boards of `bitsweep generate`.
///
/// ```
/// // The first board of `bitsweep generate flood --size 4 --colors 6 --seed 1`.
/// let mut cells = [0; 4 * 4];
/// bitsweep::Random::new(1).fill(6, &mut cells);
/// assert_eq!(cells, [2, 5, 0, 4, 1, 4, 3, 1, 1, 1, 3, 5, 0, 4, 4, 2]);
/// ```
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    /// The series of `seed`, before its first puzzle.
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// Makes the next board of the series, row by row, with labels from 0 to `colors - 1`.
    /// No colours count as one.
    pub fn fill(&mut self, colors: u8, cells: &mut [u8]) {
        self.split().draw_cells(colors, cells);
    }

    /// A generator for one puzzle, so that later puzzles do not depend on how much it draws.
    pub(crate) fn split(&mut self) -> Self {
        Self(self.next())
    }

    pub(crate) fn draw_cells(&mut self, colors: u8, cells: &mut [u8]) {
        for cell in cells {
            *cell = self.below(colors.into()) as u8;
        }
    }

    /// A number in `0..limit`, or 0 if that is empty. The limit fits in 32 bits.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        // The high 64 bits of the product, by halves, which spares a chip 128-bit arithmetic.
        let (bits, limit) = (self.next(), u64::from(limit as u32));
        let (high, low) = ((bits >> 32) * limit, (bits & 0xffff_ffff) * limit);
        ((high + (low >> 32)) >> 32) as usize
    }

    /// SplitMix64, by Steele, Lea and Flood.
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sequence_is_splitmix64() {
        let mut random = Random::new(0);
        assert_eq!(random.next(), 0xe220_a839_7b1d_cdaf);
        assert_eq!(random.next(), 0x6e78_9e6a_a1b9_65f4);
    }

    #[test]
    fn a_number_below_a_limit_is_the_high_half_of_the_product() {
        let mut random = Random::new(1);
        for limit in [0, 1, 6, 16384, u32::MAX as usize].repeat(100) {
            let product = u128::from(random.clone().next()) * limit as u128;
            assert_eq!(random.below(limit) as u128, product >> 64);
        }
    }
}
