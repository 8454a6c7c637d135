//! Hexagonal cells as SVG paths. They stand on a point, and odd rows sit half a cell to the right.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::Write;
use core::mem::replace;

use super::outline::CELL;
use crate::platform::sorted;

/// From one row to the next, in the units of the path.
pub const ROW: isize = 18;
/// From a hexagon's top to its bottom.
pub const HEIGHT: isize = 24;

/// The corners around the middle, clockwise from the top. Whole numbers make neighbours share
/// theirs exactly, at the price of a hexagon 4% taller than a regular one.
const CORNERS: [(isize, isize); 6] = [(0, -12), (10, -6), (10, 6), (0, 12), (-10, 6), (-10, -6)];

/// The middle of the cell with index `at`.
pub fn middle(width: usize, at: usize) -> (isize, isize) {
    let (row, column) = ((at / width) as isize, (at % width) as isize);
    (
        column * CELL + (1 + row % 2) * CELL / 2,
        row * ROW + HEIGHT / 2,
    )
}

/// Path data for one hexagon, a little smaller than its cell.
pub fn tile((x, y): (isize, isize)) -> String {
    format!("M{x} {}l9 5.5v11l-9 5.5-9-5.5v-11z", y - 11)
}

/// Path data that encloses the true `cells` of a grid `width` wide, holes included.
pub fn outline(width: usize, cells: &[bool]) -> String {
    // Two cells run along the side between them in opposite ways, and the two runs cancel.
    let mut sides = Vec::new();
    for at in (0..cells.len()).filter(|at| cells[*at]) {
        let (x, y) = middle(width, at);
        let corners = CORNERS.map(|(dx, dy)| (x + dx, y + dy));
        sides.extend((0..6).map(|index| (corners[index], corners[(index + 1) % 6])));
    }
    let all = sorted(sides.into_iter());
    let is_left = |&(from, to): &_| all.binary_search(&(to, from)).is_err();
    let sides = Vec::from_iter(all.iter().copied().filter(is_left));
    let (mut path, mut drawn) = (String::new(), vec![false; sides.len()]);
    for first in 0..sides.len() {
        let (mut side, mut command) = (first, 'M');
        while !replace(&mut drawn[side], true) {
            let ((x, y), to) = sides[side];
            let _ = write!(path, "{command}{x} {y}");
            // Only three cells meet at a corner, so just one side that is left leads away from it.
            (side, command) = (sides.partition_point(|side| side.0 < to), 'L');
        }
        path.extend((command == 'L').then_some('Z'));
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    fn loops_and_sides(width: usize, drawing: &str) -> (usize, usize) {
        let cells: Vec<bool> = drawing.bytes().map(|cell| cell == b'#').collect();
        let path = outline(width, &cells);
        (path.matches('Z').count(), path.matches(['M', 'L']).count())
    }

    #[test]
    fn odd_rows_touch_the_cells_to_their_right() {
        assert_eq!(loops_and_sides(2, ".##."), (1, 10));
        assert_eq!(loops_and_sides(2, "#..#"), (2, 12));
    }

    #[test]
    fn a_hole_has_a_loop_of_its_own() {
        assert_eq!(loops_and_sides(3, ".###.#.##"), (2, 24));
    }
}
