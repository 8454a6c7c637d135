//! Seeded puzzles, the same on every platform.

use super::{Board, EXIT, FLOOR, Maze, Rules, WALKER, WALL};

/// A 64-bit linear congruential generator with Knuth's MMIX constants.
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        // Spread the seed out, or nearby seeds would begin alike.
        Self(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29))
    }

    /// A number in `0..limit`, for a limit of up to 2³².
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005);
        self.0 = self.0.wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * limit as u64) >> 32) as usize
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// A board with labels in `0..colors`, flooded from the top left.
    pub fn board(&mut self, width: usize, height: usize, colors: usize) -> Board {
        let cells = (0..width * height).map(|_| self.below(colors) as u8);
        Board::new(width, height, cells.collect(), 0)
    }

    /// A solvable maze by the judge's rules, with at least one walker. Both sides are 3 or more.
    pub fn maze(&mut self, width: usize, height: usize, wall_percent: usize, exits: usize) -> Maze {
        assert!(width >= 3 && height >= 3 && wall_percent < 100 && exits > 0);
        loop {
            let mut walls = vec![1; width * height];
            for row in 1..height - 1 {
                for column in 1..width - 1 {
                    walls[row * width + column] = u8::from(self.chance(wall_percent));
                }
            }
            for _ in 0..exits {
                let (row, column) = (1 + self.below(height - 2), 1 + self.below(width - 2));
                let sides = [
                    (0, column),
                    (height - 1, column),
                    (row, 0),
                    (row, width - 1),
                ];
                let (row, column) = sides[self.below(4)];
                walls[row * width + column] = 0;
            }
            let draft = Maze::from_walls(width, height, &walls);
            for cell in (0..walls.len()).filter(|&cell| draft.is_sealed(cell)) {
                walls[cell] = 1;
            }
            let maze = Maze::from_walls(width, height, &walls);
            // Walling up sealed cells must not leave a trivial stub.
            if 2 * maze.start().len() >= draft.start().len().max(1) {
                return maze;
            }
        }
    }

    /// A maze with walls, walkers and up to `exits` exits on any cells. It may be unsolvable.
    pub fn free_form_maze(
        &mut self,
        width: usize,
        height: usize,
        wall_percent: usize,
        walker_percent: usize,
        exits: usize,
    ) -> Maze {
        let mut tiles = vec![FLOOR; width * height];
        for tile in &mut tiles {
            if self.chance(wall_percent) {
                *tile = WALL;
            } else if self.chance(walker_percent) {
                *tile = WALKER;
            }
        }
        for _ in 0..exits {
            tiles[self.below(width * height)] = EXIT;
        }
        Maze::new(width, height, tiles)
    }
}
