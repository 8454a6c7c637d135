//! The rules of Flood-It, on sets of regions.
//!
//! A state's set holds the regions that the flood neither holds nor borders. A move is free if it
//! takes the last regions of its colour, and paid otherwise.

use std::vec;
use std::vec::Vec;

use super::Rules;
use super::error::{Fault, ensure, fail};
use super::set::{Set, neighbors};
use super::text::{Lines, Quoted, parse_number};

const MAX_COLORS: usize = 64;

pub(super) struct Board {
    /// The region of each cell.
    region_of: Vec<usize>,
    /// For each region, the regions beside it.
    beside: Vec<Set>,
    /// The distinct labels in ascending order. A move is an index into this.
    labels: Vec<usize>,
    /// For each move, the regions of its colour.
    colors: Vec<Set>,
    /// The start region, alone.
    origin: Set,
}

impl Board {
    /// Reads the rows of a board.
    pub(super) fn read(
        lines: &mut Lines,
        width: usize,
        height: usize,
        start: usize,
    ) -> Result<Self, Fault> {
        let (mut cells, mut labels) = (Vec::new(), Vec::new());
        for _ in 0..height {
            let mut words = lines.row()?;
            for _ in 0..width {
                let label = words.number_below("a label", 256)?;
                cells.push(label);
                if let Err(place) = labels.binary_search(&label) {
                    labels.insert(place, label);
                }
            }
            words.end()?;
            let count = labels.len();
            ensure!(
                count <= MAX_COLORS,
                "found {count} colours, expected at most {MAX_COLORS}"
            );
        }

        let around = |cell| neighbors(width, height, cell).into_iter().flatten();
        let (region_of, regions) = find_regions(&cells, around);
        let mut beside = vec![Set::EMPTY; regions];
        let mut colors = vec![Set::EMPTY; labels.len()];
        for (cell, &region) in region_of.iter().enumerate() {
            colors[labels.partition_point(|&label| label < cells[cell])].insert(region);
            for next in around(cell).filter(|&next| region_of[next] != region) {
                beside[region].insert(region_of[next]);
            }
        }
        let origin = Set::from_iter([region_of[start]]);
        Ok(Self {
            region_of,
            beside,
            labels,
            colors,
            origin,
        })
    }

    /// The regions beside any of `regions`.
    fn border(&self, regions: &Set) -> Set {
        regions.iter().fold(Set::EMPTY, |border, region| {
            border.union(&self.beside[region])
        })
    }
}

/// The region of each cell, and the number of regions.
fn find_regions<I: Iterator<Item = usize>>(
    cells: &[usize],
    around: impl Fn(usize) -> I,
) -> (Vec<usize>, usize) {
    const UNSEEN: usize = usize::MAX;
    let mut region_of = vec![UNSEEN; cells.len()];
    let (mut regions, mut pending) = (0, Vec::new());
    for first in 0..cells.len() {
        if region_of[first] == UNSEEN {
            pending.push(first);
            while let Some(cell) = pending.pop() {
                if region_of[cell] == UNSEEN && cells[cell] == cells[first] {
                    region_of[cell] = regions;
                    pending.extend(around(cell));
                }
            }
            regions += 1;
        }
    }
    (region_of, regions)
}

impl Rules for Board {
    fn cells(&self) -> usize {
        self.region_of.len()
    }

    fn moves(&self) -> usize {
        self.colors.len()
    }

    /// Each colour outside the start region loses its last regions exactly once.
    fn free_move_count(&self) -> usize {
        self.colors
            .iter()
            .filter(|color| !color.is_subset(&self.origin))
            .count()
    }

    fn start(&self) -> Set {
        let all: Set = (0..self.beside.len()).collect();
        all.minus(&self.origin).minus(&self.border(&self.origin))
    }

    /// A colour with a region in the set cannot be free. Any other might be, so it is played.
    fn core(&self, cells: &Set) -> Result<Set, Fault> {
        let mut set: Set = cells.iter().map(|cell| self.region_of[cell]).collect();
        loop {
            let before = set.clone();
            for (choice, color) in self.colors.iter().enumerate() {
                if color.intersection(&set).is_empty() {
                    set = self.step(&set, choice);
                }
            }
            if set == before {
                return Ok(set);
            }
        }
    }

    /// The flood does not border `set`, so at most it takes the colour's regions outside `set`.
    fn step(&self, set: &Set, choice: usize) -> Set {
        set.minus(&self.border(&self.colors[choice].minus(set)))
    }

    fn parse_move(&self, word: &[u8]) -> Result<usize, Fault> {
        match parse_number(word).and_then(|label| self.labels.binary_search(&label).ok()) {
            Some(choice) => Ok(choice),
            None => fail!("found {}, expected a label of the board", Quoted(word)),
        }
    }

    fn is_solved_by(&self, moves: &[usize]) -> bool {
        let mut flooded = self.origin.clone();
        let mut reached = self.border(&flooded);
        for &choice in moves {
            let taken = reached.intersection(&self.colors[choice]).minus(&flooded);
            flooded = flooded.union(&taken);
            reached = reached.union(&self.border(&taken));
        }
        self.colors.iter().all(|color| color.is_subset(&flooded))
    }

    fn check_trap(&self, _: &Set) -> Result<(), Fault> {
        fail!("found unsolvable, but every flood has a solution")
    }
}
