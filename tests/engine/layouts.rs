//! Boards on both sides of each limit at which the engine falls back to another layout of the regions.

use bitsweep::{Engine, Limits};

use crate::cases::engines;
use crate::reference::{Random, Shape, ShapedBoard};
use crate::support::Twin;
use crate::support::referee::{Question, referee};

#[test]
fn a_colour_with_as_many_regions_as_its_field_or_lane_has_bits_is_flooded() {
    let (mut random, mut engines) = (Random::new(1), engines());
    for regions in [15, 30, 31, 32, 33] {
        for colors in [2, 3, 6, 7, 8, 9] {
            for spread in [0, colors - 1] {
                // Every other cell of a strip has the `spread` colour, and so is a region of its own.
                let mut cell = |index: usize| match index % 2 {
                    0 => spread,
                    _ => (spread + 1 + random.below(colors - 1)) % colors,
                };
                let cells = (0..2 * regions).map(|index| Some(cell(index) as u8));
                let board = ShapedBoard::new(2 * regions, cells.collect(), 0, Shape::Four);
                let case = referee(&board, usize::MAX).unwrap();
                for engine in &mut engines {
                    case.ask(engine, Question::Hints, None);
                }
            }
        }
    }
}

/// The layouts count a border too, so that a thin grid fills them with fewer cells.
#[test]
fn grids_that_just_fit_a_layout_or_just_do_not_are_flooded() {
    let (mut random, mut engine) = (Random::new(3), Engine::new());
    for places in [160, 320] {
        for thin in 1..=5 {
            let shapes = [
                (thin, places / (thin + 1) - 2),
                (places / (thin + 2) - 1, thin),
            ];
            for (width, height) in shapes
                .into_iter()
                .flat_map(|(w, h)| [(w, h), (w + 1, h), (w, h + 1)])
            {
                let (width, height) = (width.min(128), height.min(128));
                // Blocks of one colour keep the regions few.
                let blocks: Vec<u8> = (0..22 * 22).map(|_| random.below(3) as u8).collect();
                let color = |cell: usize| Some(blocks[cell / width / 6 * 22 + cell % width / 6]);
                let board = ShapedBoard::new(
                    width,
                    (0..width * height).map(color).collect(),
                    0,
                    Shape::Four,
                );
                referee(&board, usize::MAX)
                    .unwrap()
                    .ask(&mut engine, Question::Solve, None);
            }
        }
    }
}

/// A graph never gets a grid's layouts, so the same board as a graph is searched on other code.
#[test]
fn grids_of_every_size_get_the_lengths_and_hints_of_their_graphs() {
    let (mut random, mut engines, mut judge) = (Random::new(2), engines(), Engine::new());
    for round in 0..600 {
        let size = (7 + random.below(11), 7 + random.below(10));
        let cells = random
            .shaped_board(size, 3 + round % 5, 0, Shape::Four)
            .cells;
        let grid = ShapedBoard::new(size.0, cells.clone(), 0, Shape::Four).game();
        let graph = ShapedBoard::new(cells.len(), cells, 0, Shape::Graph(grid.edges())).game();
        let truth = judge.hints(&graph, Limits::NONE);
        let hints = engines[round % 3].hints(&grid, Limits::NONE);
        assert_eq!(hints.answer().length(), truth.answer().length(), "{grid:?}");
        assert_eq!(hints.moves(), truth.moves(), "{grid:?}");
    }
}
