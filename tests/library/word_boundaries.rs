//! Whole searches on puzzles that fill a word to its last bit, or spill into the next.

use crate::reference::{Board, EXIT, FLOOR, Maze, Random, WALKER, breadth_first};
use crate::support::{Case, Setup, Word, check_against};

/// A number of bits, and how many of [`Word::SEARCHED`] have room for it.
const BOUNDARIES: [(usize, usize); 7] = [
    (63, 4),
    (64, 4),
    (65, 3),
    (128, 3),
    (129, 2),
    (192, 2),
    (193, 1),
];

/// Checks each word with no store, a small one and a large one, and counts those that fit.
fn words_that_solve(case: &impl Case) -> usize {
    let truth = breadth_first(case).unwrap();
    let solves = |word, store_words, max_nodes| {
        let setup = Setup {
            frames: truth.len() + 1,
            dirt: 1,
            max_nodes,
            ..Setup::with_store(store_words)
        };
        check_against(case, Some(&truth), word, &setup)
    };
    for word in Word::SEARCHED {
        solves(word, 0, 1000);
        solves(word, 3000, 1000);
    }
    Word::SEARCHED
        .into_iter()
        .filter(|&word| solves(word, 300_000, 100_000))
        .count()
}

#[test]
fn corridors_with_a_region_for_every_bit_are_flooded_optimally() {
    let mut random = Random::new(1);
    for (bits, words) in BOUNDARIES {
        let mut cells = vec![0];
        while cells.len() < bits {
            cells.push((cells[cells.len() - 1] + 1 + random.below(3) as u8) % 4);
        }
        for (width, height) in [(bits, 1), (1, bits)] {
            let board = Board::new(width, height, cells.clone(), random.below(12));
            assert_eq!(words_that_solve(&board), words, "{board:?}");
        }
    }
}

#[test]
fn thin_boards_are_flooded_optimally() {
    let mut random = Random::new(2);
    for (width, height) in [(64, 2), (2, 64), (32, 2), (3, 42), (32, 4)] {
        let mut board = random.board(width, height, 3);
        board.start = width * height - 1;
        assert!(words_that_solve(&board) >= 3);
    }
}

#[test]
fn walkers_on_the_first_and_last_bit_escape_optimally() {
    let mut random = Random::new(3);
    for (bits, words) in BOUNDARIES {
        // The thinnest rectangle of this area, and the squarest, turned.
        let squarest = (1..=bits.isqrt()).rfind(|side| bits % side == 0).unwrap();
        for (width, height) in [(1, bits), (bits / squarest, squarest)] {
            let mut tiles = vec![FLOOR; bits];
            for _ in 0..bits / 12 {
                tiles[1 + random.below(bits - 2)] = EXIT;
            }
            for cell in [0, 62, bits - 1] {
                tiles[cell] = WALKER;
            }
            let maze = Maze::new(width, height, tiles);
            assert_eq!(words_that_solve(&maze), words, "{maze:?}");
        }
    }
}

#[test]
fn a_32x32_board_of_1024_regions_and_64_colors_is_flooded_optimally() {
    // Diagonal stripes leave few useful moves, which keeps it within the reference's reach.
    let cells = (0..1024).map(|cell| (cell / 32 + cell % 32) as u8);
    let mut board = Board::new(32, 32, cells.collect(), 0);
    board.cells[1022] = 63;
    assert_eq!(board.colors_where(|_| true).len(), 64);
    assert_eq!(words_that_solve(&board), 1);
}

#[test]
fn a_32x32_chequerboard_is_flooded_optimally_from_the_center() {
    let cells = (0..1024).map(|cell| ((cell / 32 + cell % 32) % 2) as u8);
    assert_eq!(
        words_that_solve(&Board::new(32, 32, cells.collect(), 16 * 32 + 16)),
        1
    );
}

#[test]
fn a_32x32_maze_is_escaped_optimally() {
    let mut tiles = Random::new(4).free_form_maze(32, 32, 15, 0, 25).tiles;
    for cell in [0, 1, 31, 32, 991, 992, 1022, 1023] {
        tiles[cell] = FLOOR;
    }
    for cell in [0, 500, 1023] {
        tiles[cell] = WALKER;
    }
    assert_eq!(words_that_solve(&Maze::new(32, 32, tiles)), 1);
}
