//! The rules of Flood-It, on sets of regions.
//!
//! A state's set holds the regions that the flood neither holds nor borders. A move is free if it
//! takes the last regions of its colour, and paid otherwise.

use std::vec::Vec;
use std::{mem, vec};

use super::error::{Fault, ensure, fail};
use super::rules::Rules;
use super::set::{Set, Sparse};
use super::stated;
use super::text::{Quoted, Version, parse_number};

/// The start region.
const ORIGIN: usize = 0;

pub(super) struct Board {
    /// The region of each cell that is no hole.
    region_of: Vec<Option<usize>>,
    /// The cells that are no hole.
    solid: Set,
    /// For each cell, the cells that it touches.
    touching: Vec<Vec<usize>>,
    /// For each region, the regions beside it.
    beside: Vec<Sparse>,
    /// The distinct labels in ascending order, at most 64. A move is an index into this.
    labels: Vec<u8>,
    /// The move that has each region's colour.
    color_of: Vec<usize>,
    version: Version,
}

impl Board {
    pub(super) fn new(stated: &stated::Board, version: Version) -> Self {
        let cells = &stated.cells;
        let mut touching = vec![Vec::new(); cells.len()];
        for (one, other) in stated.touching() {
            touching[one].push(other);
            touching[other].push(one);
        }
        let mut labels: Vec<u8> = cells.iter().flatten().copied().collect();
        labels.sort_unstable();
        labels.dedup();

        // The start is no hole and goes first, so its region is `ORIGIN`.
        let (mut region_of, mut color_of) = (vec![None; cells.len()], Vec::new());
        let mut pending = Vec::new();
        for first in [stated.start].into_iter().chain(0..cells.len()) {
            let (Some(label), None) = (cells[first], region_of[first]) else {
                continue;
            };
            pending.push(first);
            while let Some(cell) = pending.pop() {
                if region_of[cell].is_none() && cells[cell] == Some(label) {
                    region_of[cell] = Some(color_of.len());
                    pending.extend(&touching[cell]);
                }
            }
            color_of.push(labels.partition_point(|&other| other < label));
        }

        let mut beside = vec![Vec::new(); color_of.len()];
        for (around, &region) in touching.iter().zip(&region_of) {
            let Some(region) = region else { continue };
            let others = around.iter().filter_map(|&next| region_of[next]);
            beside[region].extend(others.filter(|&other| other != region));
        }
        Self {
            solid: Set::of(
                cells.len(),
                (0..cells.len()).filter(|&at| cells[at].is_some()),
            ),
            region_of,
            touching,
            beside: beside.into_iter().map(Sparse::of).collect(),
            labels,
            color_of,
            version,
        }
    }

    fn regions(&self) -> usize {
        self.color_of.len()
    }

    /// The colours of `regions`, one bit each.
    fn colors(&self, regions: impl Iterator<Item = usize>) -> u64 {
        regions.fold(0, |colors, region| colors | 1 << self.color_of[region])
    }

    /// The regions outside `set` that are beside one in it.
    fn border(&self, set: &Set) -> Set {
        let mut border = Set::of(self.regions(), []);
        set.iter()
            .for_each(|region| border.add(&self.beside[region]));
        border.minus(set)
    }

    /// The regions that have one of `cells`.
    fn regions_of(&self, cells: &Set) -> Result<Set, Fault> {
        if let Some(cell) = cells.first_outside(&self.solid) {
            fail!("the set holds cell {cell}, a hole, expected a cell of the board");
        }
        let regions = cells.iter().filter_map(|cell| self.region_of[cell]);
        Ok(Set::of(self.regions(), regions))
    }
}

impl Rules for Board {
    fn cells(&self) -> usize {
        self.region_of.len()
    }

    /// Each colour outside the start region loses its last regions exactly once.
    fn free_move_count(&self) -> usize {
        let others = (0..self.regions()).filter(|&region| region != ORIGIN);
        self.colors(others).count_ones() as usize
    }

    fn start(&self) -> Set {
        let others = (0..self.regions()).filter(|&region| region != ORIGIN);
        let mut set = Set::of(self.regions(), others);
        set.take(&self.beside[ORIGIN]);
        set
    }

    /// A colour with a region in the set cannot be free. Any other might be, so it is played.
    fn core(&self, cells: Set) -> Result<Set, Fault> {
        let mut set = self.regions_of(&cells)?;
        loop {
            let absent = !self.colors(set.iter());
            if absent.trailing_zeros() as usize >= self.labels.len() {
                return Ok(set);
            }
            let before = set.clone();
            for region in self.border(&before).iter() {
                if absent >> self.color_of[region] & 1 == 1 {
                    set.take(&self.beside[region]);
                }
            }
            if set == before {
                return Ok(set);
            }
        }
    }

    fn solved_as(&self, set: &Set) -> Option<&'static str> {
        set.is_empty().then_some("empty once free moves are played")
    }

    /// The flood does not border `set`, so at most it takes the colour's regions outside `set`.
    fn steps(&self, set: &Set, steps: &mut Vec<Set>) {
        steps.resize_with(self.labels.len(), || set.clone());
        steps.iter_mut().for_each(|step| step.copy_from(set));
        let take = |region: usize| steps[self.color_of[region]].take(&self.beside[region]);
        self.border(set).iter().for_each(take);
    }

    fn parse_move(&self, word: &[u8]) -> Result<usize, Fault> {
        let label = parse_number(word).and_then(|number| u8::try_from(number).ok());
        match label.and_then(|label| self.labels.binary_search(&label).ok()) {
            Some(choice) => Ok(choice),
            None => fail!("found {}, expected a label of the board", Quoted(word)),
        }
    }

    fn is_solved_by(&self, moves: &[usize]) -> bool {
        // For each colour, its regions that the flood borders. The start is taken by a move too.
        let mut border = vec![Vec::new(); self.labels.len()];
        let (mut reached, mut flooded) = (vec![false; self.regions()], 0);
        border[self.color_of[ORIGIN]].push(ORIGIN);
        reached[ORIGIN] = true;
        for &choice in [self.color_of[ORIGIN]].iter().chain(moves) {
            for region in mem::take(&mut border[choice]) {
                flooded += 1;
                for next in self.beside[region].iter() {
                    if !mem::replace(&mut reached[next], true) {
                        border[self.color_of[next]].push(next);
                    }
                }
            }
        }
        flooded == self.regions()
    }

    /// The flood starts on one side of the cut, and never reaches the other.
    fn check_cut_off(&self, cells: Set) -> Result<(), Fault> {
        ensure!(
            self.version == Version::Two,
            "found unsolvable, but every flood of version 1 has a solution"
        );
        let regions = self.regions_of(&cells)?.iter().count();
        for cell in cells.iter() {
            if let Some(next) = self.touching[cell].iter().find(|&&at| !cells.contains(at)) {
                fail!("cell {cell} of the set touches cell {next}, which is outside it");
            }
        }
        ensure!(
            (1..self.regions()).contains(&regions),
            "the set holds all of the board or none of it, expected a part"
        );
        Ok(())
    }
}
