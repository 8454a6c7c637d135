//! Seeded puzzles, the same on every platform.

use super::{
    Board, EXIT, FLOOR, GOAL, Gathering, Maze, Rules, Shape, ShapedBoard, WALKER, WALKER_ON_GOAL,
    WALL,
};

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

    /// A maze with walls, walkers and up to `goals` goals on any cells. It may be unsolvable.
    pub fn gathering(
        &mut self,
        width: usize,
        height: usize,
        wall_percent: usize,
        walker_percent: usize,
        goals: usize,
    ) -> Gathering {
        let mut tiles = (self.free_form_maze(width, height, wall_percent, walker_percent, 0)).tiles;
        for _ in 0..goals {
            let tile = &mut tiles[self.below(width * height)];
            *tile = match *tile {
                WALKER | WALKER_ON_GOAL => WALKER_ON_GOAL,
                _ => GOAL,
            };
        }
        Gathering::new(width, height, tiles)
    }

    /// A board with scattered labels and any start. Its holes may cut it in two.
    pub fn shaped_board(
        &mut self,
        (width, height): (usize, usize),
        colors: usize,
        hole_percent: usize,
        shape: Shape,
    ) -> ShapedBoard {
        let (start, spread) = (self.below(width * height), self.below(256) as u8);
        let cell = |index| {
            let label = (self.below(colors) as u8).wrapping_mul(spread | 1) ^ spread;
            (index == start || !self.chance(hole_percent)).then_some(label)
        };
        ShapedBoard::new(width, (0..width * height).map(cell).collect(), start, shape)
    }

    /// A tree and `extra` more edges, loops and repeats among them. With none extra, it may be cut.
    pub fn graph(&mut self, vertices: usize, colors: usize, extra: usize) -> ShapedBoard {
        let mut edges: Vec<_> = (1..vertices).map(|at| (at, self.below(at))).collect();
        edges.extend((0..extra).map(|_| (self.below(vertices), self.below(vertices))));
        if extra == 0 {
            edges.retain(|_| self.chance(95));
        }
        self.shaped_board((vertices, 1), colors, 0, Shape::Graph(edges))
    }
}
