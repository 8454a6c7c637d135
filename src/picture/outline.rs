//! The outline of a set of cells, as an SVG path with rounded corners.

use alloc::string::String;
use alloc::vec;
use core::fmt::Write;
use core::mem::replace;

/// A cell's side, in the units of the path.
pub const CELL: isize = 20;
/// How far the outline lies inside its cells.
pub const INSET: isize = 1;
/// The radius of a corner.
pub const RADIUS: isize = 4;

/// East, south, west and north as `(x, y)`: each is a right turn from the one before.
const HEADINGS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// Path data that encloses the true `cells` of a grid `width` wide, holes included.
pub fn outline(width: usize, cells: &[bool]) -> String {
    let columns = width as isize;
    let inside = |x: isize, y: isize| {
        (0..columns).contains(&x) && y >= 0 && cells.get((y * columns + x) as usize) == Some(&true)
    };
    // An edge is a cell and a heading. It runs along the cell's side with the outside on its left.
    let is_edge = |x, y, heading: usize| {
        let (dx, dy) = HEADINGS[heading];
        inside(x, y) && !inside(x + dy, y - dx)
    };
    let (rows, mut drawn) = (
        cells.len() as isize / columns,
        vec![[false; 4]; cells.len()],
    );
    let mut draw =
        |x, y, heading: usize| !replace(&mut drawn[(y * columns + x) as usize][heading], true);

    let mut path = String::new();
    for at in 0..4 * columns * rows {
        let (mut x, mut y, mut heading) = (at / 4 / rows, at / 4 % rows, at as usize % 4);
        let mut command = 'M';
        while is_edge(x, y, heading) && draw(x, y, heading) {
            let (dx, dy) = HEADINGS[heading];
            // Along the heading and to its left, from the middle of the cell to the corner.
            let (middle_x, middle_y) = (x * CELL + CELL / 2, y * CELL + CELL / 2);
            let (mut ahead, left) = (CELL / 2 - INSET, CELL / 2 - INSET);
            if !inside(x + dx, y + dy) {
                heading = (heading + 1) % 4;
            } else if inside(x + dx + dy, y + dy - dx) {
                (x, y, heading) = (x + dx + dy, y + dy - dx, (heading + 3) % 4);
                ahead += 2 * INSET;
            } else {
                (x, y) = (x + dx, y + dy);
                continue;
            }
            let from_x = middle_x + dx * (ahead - RADIUS) + dy * left;
            let from_y = middle_y + dy * (ahead - RADIUS) - dx * left;
            let (bend_x, bend_y) = (dx * RADIUS, dy * RADIUS);
            let to_x = bend_x + HEADINGS[heading].0 * RADIUS;
            let to_y = bend_y + HEADINGS[heading].1 * RADIUS;
            let _ = write!(
                path,
                "{command}{from_x} {from_y}q{bend_x} {bend_y} {to_x} {to_y}"
            );
            command = 'L';
        }
        path.extend((command == 'L').then_some('Z'));
    }
    path
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    fn loops_and_corners(width: usize, drawing: &str) -> (usize, usize) {
        let cells: Vec<bool> = drawing.bytes().map(|cell| cell == b'#').collect();
        let path = outline(width, &cells);
        (path.matches('Z').count(), path.matches('q').count())
    }

    #[test]
    fn one_cell_is_a_rounded_square() {
        let path = "M15 1q4 0 4 4L19 15q0 4 -4 4L5 19q-4 0 -4 -4L1 5q0 -4 4 -4Z";
        assert_eq!(outline(1, &[true]), path);
    }

    #[test]
    fn a_hole_has_a_loop_of_its_own() {
        assert_eq!(loops_and_corners(3, "####.####"), (2, 8));
    }

    #[test]
    fn cells_that_meet_at_a_corner_or_across_the_edge_stay_apart() {
        assert_eq!(loops_and_corners(2, ".##."), (2, 8));
    }
}
