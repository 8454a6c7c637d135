//! Plays moves on plain arrays, so that no check of an answer rests on the library.

use crate::cases::{Case, MAX_CELLS};

/// The initials of the directions, in the order of their numbers.
pub const INITIALS: &[u8; 4] = b"ensw";

/// The cell one step away, unless that is off the grid.
fn neighbor(cell: usize, direction: u8, side: usize) -> Option<usize> {
    let (row, column) = (cell / side, cell % side);
    match INITIALS[usize::from(direction)] {
        b'e' => (column + 1 < side).then(|| cell + 1),
        b'n' => (row > 0).then(|| cell - side),
        b's' => (row + 1 < side).then(|| cell + side),
        _ => (column > 0).then(|| cell - 1),
    }
}

/// Whether the colours flood the whole board from its top left corner.
pub fn floods(case: &Case, colors: &[u8]) -> bool {
    let cells = case.cells();
    let mut is_flooded = [false; MAX_CELLS];
    let mut flooded = [0; MAX_CELLS];
    let mut count = 1;
    is_flooded[0] = true;
    for color in cells[..1].iter().chain(colors) {
        let mut visited = 0;
        while visited < count {
            let from = usize::from(flooded[visited]);
            for next in (0..4).filter_map(|direction| neighbor(from, direction, case.side)) {
                if cells[next] == *color && !is_flooded[next] {
                    is_flooded[next] = true;
                    flooded[count] = next as u8;
                    count += 1;
                }
            }
            visited += 1;
        }
    }
    count == cells.len()
}

/// Whether the directions lead a walker to the border from every free cell.
pub fn escapes(case: &Case, directions: &[u8]) -> bool {
    let walls = case.cells();
    let on_border = |cell| (0..4).any(|direction| neighbor(cell, direction, case.side).is_none());
    let step = |cell, &direction| match neighbor(cell, direction, case.side) {
        Some(next) if walls[next] == 0 && !on_border(cell) => next,
        _ => cell,
    };
    (0..walls.len())
        .filter(|&cell| walls[cell] == 0)
        .all(|cell| on_border(directions.iter().fold(cell, step)))
}

/// Whether the directions lead the walkers from all the free cells to one.
pub fn gathers(case: &Case, directions: &[u8]) -> bool {
    let walls = case.cells();
    let step = |cell, &direction| match neighbor(cell, direction, case.side) {
        Some(next) if walls[next] == 0 => next,
        _ => cell,
    };
    let mut ends = (0..walls.len())
        .filter(|&cell| walls[cell] == 0)
        .map(|cell| directions.iter().fold(cell, step));
    let first = ends.next();
    ends.all(|end| Some(end) == first)
}
