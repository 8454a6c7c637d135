//! Naive solvers on plain arrays, against which the library is tested and timed.
//!
//! Nothing here uses the library. Benches and fuzz targets include this file with `#[path]`.

// Each includer uses a part.
#![allow(dead_code, unused_imports)]

mod escape;
mod flood;
mod gather;
mod random;
mod search;
mod shapes;

pub use escape::{DIRECTIONS, EXIT, FLOOR, Maze, WALKER, WALL};
pub use flood::Board;
pub use gather::{GOAL, Gathering, WALKER_ON_GOAL};
pub use random::Random;
pub use search::{
    Rules, Shortest, TooHard, breadth_first, breadth_first_within, ida_star, shortest_from,
};
pub use shapes::{Shape, ShapedBoard};

/// The cell one step east, north, south or west (0 to 3) of `cell`, unless that is off the grid.
pub fn neighbor(width: usize, height: usize, cell: usize, direction: usize) -> Option<usize> {
    let (row, column) = (cell / width, cell % width);
    match direction {
        0 => (column + 1 < width).then(|| cell + 1),
        1 => (row > 0).then(|| cell - width),
        2 => (row + 1 < height).then(|| cell + width),
        3 => (column > 0).then(|| cell - 1),
        _ => panic!("there is no direction {direction}"),
    }
}
