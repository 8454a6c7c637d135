//! The best start of a flood, against breadth-first search from every cell.

use bitsweep::{Board, Control, Engine, Game, Limits, Reply, Status};

use crate::cases::engines;
use crate::reference::{Random, Shape, ShapedBoard, breadth_first};
use crate::support::Twin;

/// Boards of every shape, some in pieces, each with its shortest flood from any cell.
fn boards(seed: u64) -> impl Iterator<Item = (Board, Option<usize>)> {
    let mut random = Random::new(seed);
    (0..240).map(move |index| {
        let (size, colors) = (
            (2 + random.below(5), 1 + random.below(5)),
            2 + random.below(4),
        );
        let board = match index % 4 {
            0 => random.shaped_board(size, colors, 15, Shape::Four),
            1 => random.shaped_board(size, colors, 0, Shape::Eight),
            2 => random.shaped_board(size, colors, 10, Shape::Hex),
            _ => random.graph(size.0 * 3, colors, index % 3),
        };
        let from = |start| {
            let (cells, shape) = (board.cells.clone(), board.shape.clone());
            Some(breadth_first(&ShapedBoard::new(board.width, cells, start, shape))?.len())
        };
        let starts = (0..board.cells.len()).filter(|&cell| board.cells[cell].is_some());
        (board.game(), starts.filter_map(from).min())
    })
}

fn random_board(random: &mut Random, side: usize, colors: usize) -> Board {
    Board::new(side, side, &random.board(side, side, colors).cells).unwrap()
}

/// Also checks that a board in one piece gets a solution, which floods it from the start that is named.
fn ask(engine: &mut Engine, board: &Board, within: Option<usize>, limits: Limits) -> Reply<u8> {
    let (start, reply) = engine.best_start(board, within, limits);
    let mut board = board.clone().with_start(start).unwrap();
    for &color in reply.answer().moves() {
        board.play(color).unwrap();
    }
    assert!(board.is_solved() || reply.answer().status() == Status::Unsolvable);
    reply
}

#[test]
fn no_start_does_better_than_the_best() {
    let (mut engines, mut in_pieces) = (engines(), 0);
    for (board, shortest) in boards(1) {
        for engine in &mut engines {
            let reply = ask(engine, &board, None, Limits::NONE);
            let status = shortest.map_or(Status::Unsolvable, |_| Status::Optimal);
            assert_eq!(
                (reply.answer().status(), reply.answer().length()),
                (status, shortest)
            );
        }
        in_pieces += usize::from(shortest.is_none());
    }
    assert!((10..120).contains(&in_pieces), "{in_pieces}");
}

#[test]
fn within_is_decided_for_all_starts_with_or_without_earlier_questions() {
    let mut engine = Engine::new();
    for (board, shortest) in boards(2) {
        for forgets in [true, false] {
            for most in [2, 0, 9, 4, 1, 3, 5, usize::MAX] {
                if forgets {
                    engine.forget();
                }
                let reply = ask(&mut engine, &board, Some(most), Limits::NONE);
                assert_eq!(
                    reply.is_within(),
                    Some(shortest.is_some_and(|best| best <= most))
                );
            }
        }
        assert_eq!(
            ask(&mut engine, &board, None, Limits::NONE)
                .answer()
                .length(),
            shortest
        );
    }
}

#[test]
fn short_calls_close_in_on_the_best_from_both_sides() {
    let (mut random, mut engine, mut calls) = (Random::new(3), Engine::new(), 0);
    for _ in 0..10 {
        let board = random_board(&mut random, 10, 6);
        let from = |cell: usize| {
            board
                .clone()
                .with_start(bitsweep::Cell::new(cell / 10, cell % 10))
        };
        let lengths =
            (0..100).map(|cell| engine.solve(&from(cell).unwrap(), Limits::NONE).length());
        let shortest = lengths.flatten().min().unwrap();
        let mut range = 0..=usize::MAX;
        while range != (shortest..=shortest) {
            let reply = ask(&mut engine, &board, None, Limits::nodes(20));
            let (low, high) = (
                reply.answer().lower_bound(),
                reply.answer().length().unwrap(),
            );
            assert!(range.contains(&low) && range.contains(&high));
            range = low..=high;
            assert!(range.contains(&shortest));
            assert_eq!(reply.is_final(), low == high);
            calls += 1;
        }
    }
    assert!(calls > 100, "{calls}");
}

#[test]
fn a_watcher_stops_the_search_of_all_starts() {
    let (board, mut engine) = (random_board(&mut Random::new(4), 32, 12), Engine::new());
    engine.watch(|_| Control::Stop);
    assert_eq!(
        ask(&mut engine, &board, None, Limits::NONE)
            .answer()
            .status(),
        Status::Bounded
    );
}

#[test]
fn the_best_start_of_a_12_by_12_board_costs_at_most_nine_solves() {
    let (mut random, mut engine, mut solving, mut choosing) =
        (Random::new(12), Engine::new(), 0, 0);
    for _ in 0..100 {
        let board = random_board(&mut random, 12, 6);
        solving += engine.solve(&board, Limits::NONE).nodes();
        engine.forget();
        choosing += ask(&mut engine, &board, None, Limits::NONE)
            .answer()
            .nodes();
    }
    println!("{choosing} nodes against {solving}");
    assert!(choosing <= 9 * solving);
}
