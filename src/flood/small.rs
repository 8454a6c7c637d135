//! A small plain grid, with a bit for each region and the regions of each colour in [`Fields`].

use alloc::boxed::Box;

use super::fields::Fields;
use super::marks::{BORDER, MOST_COLORS, Marks, PER_COLOR, ROOM};
use super::regions::{Adjacent, Cells, Colors};
use super::rules::Rules;
use super::state::FloodState;
use crate::bits::{Bits, Sealed, Words};
use crate::game::{Board, Neighbors};

pub(crate) type SmallFlood<F> = Rules<<F as Fields>::Set, Rows<F>, Sorted<F>>;

/// Sets that start where a vector may.
#[derive(Clone)]
#[repr(align(32))]
struct Sets<B, const LEN: usize>([B; LEN]);

impl<B: Bits, const LEN: usize> Sets<B, LEN> {
    /// On the heap, since they would overflow the stack of a small thread.
    fn new() -> Box<Self> {
        Box::new(Self([B::EMPTY; LEN]))
    }
}

/// The union of each subset of the colours' sets.
type Unions<B> = Sets<B, { 1 << MOST_COLORS }>;

impl<B: Bits> Unions<B> {
    /// Fills the table for the sets of so many `colors`.
    #[inline(always)]
    fn fill(&mut self, sets: &[B; MOST_COLORS], colors: usize) {
        self.0[..2].copy_from_slice(&[B::EMPTY, sets[0]]);
        self.add::<2>(sets[1]);
        self.add::<4>(sets[2]);
        self.add::<8>(sets[3]);
        // Each further colour doubles the table, a block of sixteen at a time.
        for (further, &set) in sets[4..colors.clamp(4, MOST_COLORS)].iter().enumerate() {
            let (known, new) = self.0.as_chunks_mut::<16>().0.split_at_mut(1 << further);
            for (known, new) in known.iter().zip(new) {
                *new = *known;
                new.iter_mut().for_each(|union| *union |= set);
            }
        }
    }

    /// Follows the first `LEN` unions by the same with `set`.
    #[inline(always)]
    fn add<const LEN: usize>(&mut self, set: B) {
        for subset in 0..LEN {
            self.0[LEN + subset] = self.0[subset] | set;
        }
    }

    #[inline(always)]
    fn of(&self, colors: u64) -> B {
        self.0[usize::from(colors as u8)]
    }
}

/// The colours of a [`SmallFlood`].
#[derive(Clone)]
pub(crate) struct Sorted<F: Fields> {
    fields: F,
    len: usize,
    labels: [u8; MOST_COLORS],
    regions: [F::Set; MOST_COLORS],
    unions: Box<Unions<F::Set>>,
}

impl<F: Fields> Colors<F::Set> for Sorted<F> {
    const POSSIBLE: u64 = (1 << MOST_COLORS) - 1;

    #[inline(always)]
    fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    fn label(&self, color: usize) -> u8 {
        self.labels[color % MOST_COLORS]
    }

    #[inline(always)]
    fn regions(&self, color: usize) -> F::Set {
        self.regions[color % MOST_COLORS]
    }

    #[inline(always)]
    fn union(&self, colors: u64) -> F::Set {
        self.unions.of(colors)
    }

    #[inline(always)]
    fn missing(&self, colors: u64, set: F::Set) -> u64 {
        colors & !self.fields.colors_in(set)
    }

    #[inline(always)]
    fn first_in(&self, colors: u64, set: F::Set) -> Option<usize> {
        (colors & self.fields.colors_in(set)).first()
    }
}

/// Which regions of a [`SmallFlood`] touch.
#[derive(Clone)]
pub(crate) struct Rows<F: Fields> {
    fields: F,
    marks: Box<Marks>,
    colors: usize,
    /// What turns a mark of each colour into its bit.
    offsets: [u8; MOST_COLORS],
    /// Each region with its neighbours. A bit that is no region has an empty row.
    rows: Box<Sets<F::Set, 256>>,
    /// What is around all the regions of each set of colours.
    around_colors: Box<Unions<F::Set>>,
    /// Room for the region of each place, as a set.
    singles: Box<Sets<F::Set, ROOM>>,
}

impl<F: Fields> Cells for Rows<F> {
    fn bit(&self, cell: usize) -> Option<usize> {
        Some(bit(self.marks.of_cell(cell), &self.offsets).into())
    }
}

#[inline(always)]
fn bit(mark: u8, offsets: &[u8; MOST_COLORS]) -> u8 {
    mark.wrapping_add(offsets[usize::from(mark / PER_COLOR)])
}

impl<F: Fields> Rows<F> {
    /// What is around the members of one word of `regions`. It takes `BATCH` at a time, so that the
    /// loop's end is easier to predict. Once the members have run out it reads an empty row.
    #[inline(always)]
    fn around_word<const BATCH: usize>(&self, regions: F::Set, index: usize) -> F::Set {
        let (mut word, mut around) = (regions.word(index), F::Set::EMPTY);
        loop {
            for _ in 0..BATCH {
                around |= self.rows.0[(64 * index + F::first_or_spare(word)) % 256];
                word &= word.wrapping_sub(1);
            }
            if word == 0 {
                return around;
            }
        }
    }

    /// Fills the rows of a grid that has been marked, and returns what is around each colour.
    #[inline(always)]
    fn connect(&mut self) -> [F::Set; MOST_COLORS] {
        let (marks, stride, singles) = (
            self.marks.of_rows(),
            self.marks.stride(),
            &mut self.singles.0,
        );
        let mut bits = [0; ROOM];
        for ((&mark, place), single) in marks.iter().zip(&mut bits).zip(&mut singles[stride..]) {
            *place = bit(mark, &self.offsets);
            *single = F::Set::single(usize::from(*place) % F::Set::CAPACITY);
        }
        for place in (stride - 1..marks.len()).step_by(stride) {
            (bits[place], singles[stride + place]) = (BORDER, F::Set::EMPTY);
        }
        singles[..stride].fill(F::Set::EMPTY);
        singles[stride + marks.len()..][..stride].fill(F::Set::EMPTY);

        let rows = &mut self.rows.0;
        rows[..F::Set::CAPACITY.min(self.colors.max(2) * usize::from(PER_COLOR))]
            .fill(F::Set::EMPTY);
        let [above, left, here, right, below] = [0, stride - 1, stride, stride + 1, 2 * stride]
            .map(|first| &singles[first..][..marks.len()]);
        // The border has a row and a colour of its own, which are thrown away.
        let mut around_colors = [F::Set::EMPTY; 2 * MOST_COLORS];
        for (place, (&bit, &color)) in bits
            .iter()
            .zip(self.marks.colors_of_rows())
            .enumerate()
            .take(marks.len())
        {
            let around = above[place] | left[place] | here[place] | right[place] | below[place];
            rows[usize::from(bit)] |= around;
            around_colors[usize::from(color) % (2 * MOST_COLORS)] |= around;
        }
        rows[usize::from(BORDER)] = F::Set::EMPTY;
        core::array::from_fn(|color| around_colors[color])
    }
}

impl<F: Fields> Adjacent<F::Set> for Rows<F> {
    const RANKED_FROM: usize = F::RANKED_FROM;

    #[inline(always)]
    fn around(&self, regions: F::Set) -> F::Set {
        if F::Set::WORDS == 1 {
            return self.around_word::<6>(regions, 0);
        }
        let mut around = F::Set::EMPTY;
        for index in 0..F::Set::WORDS {
            if 2 * index < self.colors {
                around |= self.around_word::<4>(regions, index);
            }
        }
        around
    }

    #[inline(always)]
    fn around_some_of(&self, color: usize, regions: F::Set) -> F::Set {
        self.around_word::<4>(regions, color / 2 % F::Set::WORDS)
    }

    #[inline(always)]
    fn around_all_of(&self, colors: u64, _: F::Set) -> F::Set {
        self.around_colors.of(colors)
    }

    /// Within a field, the regions are numbered row by row.
    #[inline(always)]
    fn far_region(&self, regions: F::Set) -> (F::Set, F::Set) {
        let bit = self.fields.last(regions);
        (F::Set::single(bit), self.rows.0[bit % 256])
    }
}

impl<F: Fields> SmallFlood<F> {
    /// Room for a board, to [`load`](Self::load).
    pub(crate) fn blank(fields: F) -> Self {
        Self {
            regions: Rows {
                fields: fields.clone(),
                marks: Box::new(Marks::NONE),
                colors: 0,
                offsets: [0; _],
                rows: Sets::new(),
                around_colors: Sets::new(),
                singles: Sets::new(),
            },
            palette: Sorted {
                fields,
                len: 0,
                labels: [0; _],
                regions: [F::Set::EMPTY; _],
                unions: Sets::new(),
            },
            state: FloodState::SOLVED,
        }
    }

    /// Whether `board` is a plain grid with few enough cells and colours.
    pub(crate) fn may_fit(board: &Board) -> bool {
        board.neighbors() == Some(Neighbors::Four)
            && Marks::fits(board, F::PLACES)
            && board.colors().len() <= MOST_COLORS
    }

    /// Becomes `board`, which [`may_fit`](Self::may_fit), or returns `None` if it has holes or too
    /// many regions.
    #[inline(always)]
    pub(crate) fn load(&mut self, board: &Board) -> Option<()> {
        let (sorted, rows) = (&mut self.palette, &mut self.regions);
        let mut colors = 0;
        for label in board.colors().members() {
            sorted.labels[colors % MOST_COLORS] = label as u8;
            rows.marks.name(label as u8, colors);
            colors += 1;
        }
        (sorted.len, rows.colors) = (colors, colors);
        rows.marks.load(board, F::PLACES)?;

        sorted.fields.clear(colors);
        for color in 0..colors.min(MOST_COLORS) {
            let count = rows.marks.count(color);
            let first = sorted.fields.add(color, count)?;
            rows.offsets[color] = (first as u8).wrapping_sub(color as u8 * PER_COLOR);
            sorted.regions[color] = (!(!F::Set::EMPTY).shift_up(count)).shift_up(first);
        }
        let around_colors = rows.connect();
        sorted.unions.fill(&sorted.regions, colors);
        rows.around_colors.fill(&around_colors, colors);
        self.flood(F::Set::single(self.regions.bit(board.start_index())?));
        Some(())
    }
}
