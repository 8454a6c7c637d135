//! The reference's rules again, with a position in one word, for grids of at most 128 cells.
//!
//! On plain arrays, breadth-first search would take nearly all of a run. The solutions that are
//! found here, and those of the library, are replayed on those arrays.

use crate::reference::{
    Board, EXIT, Maze, Rules, TooHard, WALKER, WALL, breadth_first_within, neighbor,
};

/// A search gives up after this many states.
const MAX_STATES: usize = 1000;

/// A bit for each cell, row by row.
type Cells = u128;

/// A puzzle on plain arrays that has such rules too.
pub trait Masked: Rules {
    fn masks(&self) -> impl Rules<Move = Self::Move>;

    /// The first shortest solution, or `None` if there is no solution.
    fn truth(&self) -> Result<Option<Vec<Self::Move>>, TooHard> {
        let truth = breadth_first_within(&self.masks(), MAX_STATES)?;
        assert!(truth.as_ref().is_none_or(|moves| self.is_solved_by(moves)));
        Ok(truth)
    }
}

fn cells_where(count: usize, test: impl Fn(usize) -> bool) -> Cells {
    let cells = (0..count).filter(|&cell| test(cell));
    cells.map(|cell| 1 << cell).sum()
}

struct Steps {
    width: usize,
    /// For each direction, the cells that have an open one next to them.
    movers: [Cells; 4],
}

impl Steps {
    fn new(width: usize, height: usize, is_open: impl Fn(usize) -> bool) -> Self {
        let can_go = |cell, way| neighbor(width, height, cell, way).is_some_and(&is_open);
        let movers = [0, 1, 2, 3].map(|way| cells_where(width * height, |cell| can_go(cell, way)));
        Self { width, movers }
    }

    /// Where those of `cells` arrive that can step east, north, south or west (0 to 3).
    fn arrivals(&self, cells: Cells, direction: usize) -> Cells {
        let movers = cells & self.movers[direction];
        match direction {
            0 => movers << 1,
            1 => movers >> self.width,
            2 => movers << self.width,
            _ => movers >> 1,
        }
    }

    fn around(&self, cells: Cells) -> Cells {
        (0..4).fold(0, |all, way| all | self.arrivals(cells, way)) & !cells
    }
}

struct FloodMasks {
    steps: Steps,
    first: Cells,
    all: Cells,
    labels: Vec<u8>,
    by_label: Vec<Cells>,
}

impl Masked for Board {
    fn masks(&self) -> impl Rules<Move = u8> {
        let mut by_label = vec![0; 256];
        for (cell, &label) in self.cells.iter().enumerate() {
            by_label[usize::from(label)] |= 1 << cell;
        }
        let flooded = self.start();
        FloodMasks {
            steps: Steps::new(self.width, self.height, |_| true),
            first: cells_where(flooded.len(), |cell| flooded[cell]),
            all: cells_where(flooded.len(), |_| true),
            labels: self.colors_where(|_| true),
            by_label,
        }
    }
}

impl Rules for FloodMasks {
    type State = Cells;
    type Move = u8;

    fn start(&self) -> Cells {
        self.first
    }

    fn moves(&self, flooded: &Cells) -> Vec<u8> {
        let shore = self.steps.around(*flooded);
        let is_beside = |label: &u8| shore & self.by_label[usize::from(*label)] != 0;
        self.labels.iter().copied().filter(is_beside).collect()
    }

    fn play(&self, &(mut flooded): &Cells, label: u8) -> Cells {
        loop {
            match self.steps.around(flooded) & self.by_label[usize::from(label)] {
                0 => return flooded,
                more => flooded |= more,
            }
        }
    }

    fn is_solved(&self, flooded: &Cells) -> bool {
        *flooded == self.all
    }

    fn bound(&self, flooded: &Cells) -> usize {
        usize::from(!self.is_solved(flooded))
    }
}

struct MazeMasks {
    steps: Steps,
    walkers: Cells,
    exits: Cells,
}

impl Masked for Maze {
    fn masks(&self) -> impl Rules<Move = usize> {
        let all = |tile| cells_where(self.tiles.len(), |cell| self.tiles[cell] == tile);
        MazeMasks {
            steps: Steps::new(self.width, self.height, |cell| self.tiles[cell] != WALL),
            walkers: all(WALKER),
            exits: all(EXIT),
        }
    }
}

impl Rules for MazeMasks {
    type State = Cells;
    type Move = usize;

    fn start(&self) -> Cells {
        self.walkers
    }

    fn moves(&self, _: &Cells) -> Vec<usize> {
        vec![0, 1, 2, 3]
    }

    fn play(&self, &walkers: &Cells, direction: usize) -> Cells {
        let blocked = walkers & !self.steps.movers[direction];
        (blocked | self.steps.arrivals(walkers, direction)) & !self.exits
    }

    fn is_solved(&self, walkers: &Cells) -> bool {
        *walkers == 0
    }

    fn bound(&self, walkers: &Cells) -> usize {
        usize::from(!self.is_solved(walkers))
    }
}
