//! A puzzle of one's own, on the public trait alone: the shortest sequence of steps that brings all
//! the particles in a maze onto one cell.
//!
//! ```sh
//! cargo run --release --example gather [FILE]
//! ```
//!
//! A file holds mazes. Each is a line `NAME ROWS COLUMNS FREE_CELLS KNOWN_LENGTH ...` and then its
//! rows, with `1` for a wall and `0` for a free cell. Every free cell starts with a particle.

use std::error::Error;

use bitsweep::{Bits, Direction, Frame, Puzzle, Reason, Solver, Status};

const SAMPLE: &str = "\
ring 5 5 8 6
11111
10001
10101
10001
11111
";

/// A maze of up to 128 free cells, one bit each.
struct Gather {
    /// For each free cell, the cell where a step in each direction ends.
    next: Vec<[usize; 4]>,
}

impl Gather {
    fn new(rows: &[&str]) -> Result<Self, String> {
        let mut free: Vec<(isize, isize)> = Vec::new();
        for (row, text) in (0..).zip(rows) {
            let cells = (0..).zip(text.chars());
            free.extend(
                cells
                    .filter(|&(_, cell)| cell == '0')
                    .map(|(column, _)| (row, column)),
            );
        }
        if free.len() > u128::CAPACITY {
            return Err(format!("{} free cells, expected at most 128", free.len()));
        }
        let steps = |(cell, &(row, column)): (usize, &(isize, isize))| {
            [
                (row, column + 1),
                (row - 1, column),
                (row + 1, column),
                (row, column - 1),
            ]
            .map(|target| free.binary_search(&target).unwrap_or(cell))
        };
        Ok(Self {
            next: free.iter().enumerate().map(steps).collect(),
        })
    }

    /// Where the particle on `cell` lands.
    fn landing(&self, cell: usize, direction: usize) -> u128 {
        u128::single(self.next[cell][direction])
    }
}

impl Puzzle for Gather {
    type Set = u128;
    type Note = ();
    type State = u128;
    type Move = Direction;

    fn initial(&self) -> u128 {
        (0..self.next.len()).fold(0, |all, cell| all | u128::single(cell))
    }

    fn set(&self, particles: &u128) -> u128 {
        *particles
    }

    fn move_count(&self) -> usize {
        Direction::ALL.len()
    }

    fn step(&self, particles: &u128, direction: usize) -> u128 {
        particles
            .members()
            .fold(0, |after, cell| after | self.landing(cell, direction))
    }

    fn label(&self, direction: usize) -> Direction {
        Direction::ALL[direction]
    }

    /// For each particle of `child` that `reason` does not account for, one that lands there.
    fn pull_back(
        &self,
        particles: &u128,
        direction: usize,
        child: &Reason<u128>,
        reason: &mut Reason<u128>,
    ) {
        let mut missing = child.set.without(self.step(&reason.set, direction));
        for cell in particles.members() {
            if self.landing(cell, direction).is_subset(missing) {
                missing ^= self.landing(cell, direction);
                reason.set |= u128::single(cell);
            }
        }
    }

    fn is_goal(&self, particles: &u128) -> bool {
        particles.len() <= 1
    }

    /// With no move left, any two particles are reason enough.
    fn conclude(&self, particles: &u128, level: usize, reason: &mut Reason<u128>) {
        if level == 0
            && let (Some(first), Some(last)) = (particles.first(), particles.last())
        {
            reason.set = u128::single(first) | u128::single(last);
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let text = std::env::args()
        .nth(1)
        .map_or(Ok(SAMPLE.into()), std::fs::read_to_string)?;
    let mut lines = text
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    let mut solver = Solver::with_memory(vec![Frame::EMPTY; 256], vec![0; 1 << 20]);
    while let Some(header) = lines.next() {
        let [name, height, _, _, known, ..] = header.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return Err(format!("`{header}` is no header of a maze").into());
        };
        let rows: Vec<&str> = lines.by_ref().take(height.parse()?).collect();
        solver.start(Gather::new(&rows)?);
        if solver.run(u64::MAX) != Status::Optimal {
            return Err(format!("{name} cannot be gathered in under 256 moves").into());
        }
        let moves: Vec<&str> = solver
            .solution()
            .into_iter()
            .flatten()
            .map(Direction::name)
            .collect();
        println!(
            "{name}: {} moves, {} nodes: {}",
            moves.len(),
            solver.nodes(),
            moves.join(" ")
        );
        if moves.len() != known.parse()? {
            return Err(format!("{name} is known to take {known} moves").into());
        }
    }
    Ok(())
}
