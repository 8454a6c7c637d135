//! Puzzles whose rows or sets cross a word, and the largest ones.

use bitsweep::{Engine, Game, Limits, Status};

use crate::cases::engines;
use crate::reference::{Gathering, Maze, Random, Rules, Shape, ShapedBoard};
use crate::support::Twin;
use crate::support::referee::{Question, referee};

const SHAPES: [Shape; 3] = [Shape::Four, Shape::Eight, Shape::Hex];

/// Asks everything at the start and after a good move.
fn check(case: &impl Twin, engines: &mut [Engine]) {
    let mut case = referee(case, usize::MAX).unwrap();
    for _ in 0..2 {
        for engine in engines.iter_mut() {
            case.ask(engine, Question::Prove, None);
            case.ask(engine, Question::Hints, None);
        }
        case.play_well(0).unwrap();
    }
}

#[test]
fn rows_that_cross_a_word_are_flooded_optimally_on_every_shape() {
    let (mut random, mut engines) = (Random::new(1), engines());
    for long in [63, 64, 65, 128] {
        for shape in SHAPES {
            for size in [(long, 1), (long, 2), (2, long), (long, 3)] {
                let board = random.shaped_board(size, 3, 0, shape.clone());
                // From an end the flood has one front, which keeps the reference's search small.
                let start = [0, board.cells.len() - 1][random.below(2)];
                check(
                    &ShapedBoard::new(size.0, board.cells, start, shape.clone()),
                    &mut engines,
                );
            }
        }
    }
}

#[test]
fn tall_boards_whose_rows_cross_a_word_are_flooded_optimally() {
    let (mut random, mut engines) = (Random::new(2), engines());
    for (width, height) in [(63, 17), (64, 16), (65, 20), (128, 9), (128, 128)] {
        for shape in SHAPES {
            // With two colours every move is forced, so the reference manages any size.
            let holes = 2 * random.below(2);
            check(
                &random.shaped_board((width, height), 2, holes, shape),
                &mut engines,
            );
        }
    }
}

#[test]
fn a_region_on_the_last_bit_of_each_set_type_is_flooded() {
    let (mut random, mut engines) = (Random::new(3), engines());
    for words in [1, 2, 3, 4, 6, 8, 12, 16] {
        for regions in [64 * words, 64 * words + 1] {
            // Every vertex of a tree is a region if it differs from its parent.
            let (mut colors, mut edges) = (vec![0], Vec::new());
            for vertex in 1..regions {
                let parent = random.below(vertex.min(24));
                colors.push((colors[parent] + 1 + random.below(3) as u8) % 4);
                edges.push((parent, vertex));
            }
            let cells = colors.into_iter().map(Some).collect();
            check(
                &ShapedBoard::new(regions, cells, 0, Shape::Graph(edges)),
                &mut engines,
            );
        }
    }
}

#[test]
fn walkers_in_the_corners_of_mazes_that_fill_a_set_type_are_led_optimally() {
    let (mut random, mut engines) = (Random::new(4), engines());
    for (width, height) in [
        (8, 8),
        (13, 5),
        (32, 4),
        (13, 10),
        (16, 16),
        (20, 13),
        (32, 32),
    ] {
        let cells = width * height;
        let mut tiles = random.free_form_maze(width, height, 8, 0, cells / 25).tiles;
        (tiles[0], tiles[cells - 1]) = (b'S', b'S');
        check(&Maze::new(width, height, tiles.clone()), &mut engines);
        let goal = |&tile: &u8| if tile == b'E' { b'G' } else { tile };
        check(
            &Gathering::new(width, height, tiles.iter().map(goal).collect()),
            &mut engines,
        );
    }
}

#[test]
fn the_largest_boards_get_a_solution_and_a_bound_from_a_few_nodes() {
    let mut random = Random::new(5);
    let chessboard = (0..128 * 128).map(|cell| Some(((cell / 128 + cell) % 2) as u8));
    let boards = [
        random.shaped_board((128, 128), 64, 0, Shape::Hex),
        random.graph(128 * 128, 10, 40_000),
        ShapedBoard::new(128, chessboard.collect(), 0, Shape::Four),
    ];
    for board in boards {
        let game = board.game();
        let answer = Engine::new().solve(&game, Limits::nodes(20));
        assert!(matches!(answer.status(), Status::Bounded | Status::Optimal));
        assert!(board.is_solved_by(answer.moves()));
        assert!((game.moves().len() - 1..=answer.moves().len()).contains(&answer.lower_bound()));
    }
}
