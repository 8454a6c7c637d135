//! Every tiny puzzle, against breadth-first search.

use bitsweep::Escape;

use crate::reference::{Board, EXIT, FLOOR, Maze, WALKER, WALL, breadth_first};
use crate::support::{Case, Setup, Word, cell_at, check_against, solve};

/// Checks a packed word with no store, and both layouts with one.
fn check(case: &impl Case) {
    let truth = breadth_first(case);
    for (word, store_words) in [
        (Word::U64SixColors, 0),
        (Word::U128, 1500),
        (Word::Wide3, 1500),
    ] {
        let setup = Setup {
            frames: 16,
            ..Setup::with_store(store_words)
        };
        let is_finished = check_against(case, truth.as_deref(), word, &setup);
        // Only a board of seven colours does not fit.
        assert!(is_finished || store_words == 0 && solve(case, word, &setup).is_none());
    }
}

/// Every list of `length` values.
fn lists(values: &[u8], length: usize) -> impl Iterator<Item = Vec<u8>> {
    let base = values.len();
    (0..base.pow(length as u32)).map(move |number| {
        (0..length as u32)
            .map(|place| values[number / base.pow(place) % base])
            .collect()
    })
}

/// Every colouring with up to `colors` colours, apart from renaming them.
fn colorings(cells: usize, colors: u8) -> Vec<Vec<u8>> {
    let mut colorings = vec![vec![0]];
    for _ in 1..cells {
        let longer = |start: &Vec<u8>| {
            let choices = 0..colors.min(start.iter().max().unwrap() + 2);
            choices
                .map(|color| [start, &[color][..]].concat())
                .collect::<Vec<_>>()
        };
        colorings = colorings.iter().flat_map(longer).collect();
    }
    colorings
}

#[test]
fn every_board_of_up_to_seven_cells_from_every_start() {
    for width in 1..=7 {
        for height in 1..=7 / width {
            for cells in colorings(width * height, 7) {
                for start in 0..cells.len() {
                    check(&Board::new(width, height, cells.clone(), start));
                }
            }
        }
    }
}

#[test]
fn every_3x3_board_from_a_corner_an_edge_and_the_center() {
    let colorings = colorings(9, 4);
    assert_eq!(colorings.len(), 11_051);
    for cells in colorings {
        for start in [0, 1, 4] {
            check(&Board::new(3, 3, cells.clone(), start));
        }
    }
}

#[test]
fn every_4x4_board_of_two_colors() {
    for cells in colorings(16, 2) {
        check(&Board::new(4, 4, cells, 0));
    }
}

#[test]
fn every_4x4_maze() {
    for walls in lists(&[0, 1], 16) {
        let maze = Maze::from_walls(4, 4, &walls);
        check(&maze);
        let by_the_judges_rules = Escape::<u64>::new(4, 4, &walls).unwrap();
        let by_tiles = maze.pack::<u64, 0>().unwrap();
        for cell in (0..16).map(|index| cell_at(4, index)) {
            assert_eq!(
                by_the_judges_rules.tile(cell),
                by_tiles.tile(cell),
                "{maze:?}"
            );
        }
    }
}

#[test]
fn every_maze_of_up_to_six_cells_with_any_exits_and_walkers() {
    for width in 1..=6 {
        for height in 1..=6 / width {
            for tiles in lists(&[WALL, FLOOR, WALKER, EXIT], width * height) {
                check(&Maze::new(width, height, tiles));
            }
        }
    }
}
