//! What the questions cost beside one solve, in nodes, on 14×14 boards of six colours.

use bitsweep::{Board, Engine, Game, Limits};

use crate::reference::Random;

const BOARDS: usize = 60;

/// The nodes that `work` takes over all the boards, for each node of solving them. It is given a
/// board, its shortest length and an engine that has not seen it.
fn cost(mut work: impl FnMut(Board, usize, &mut Engine) -> u64) -> f64 {
    let (mut random, mut engine) = (Random::new(14), Engine::new());
    let (mut solving, mut working) = (0, 0);
    for _ in 0..BOARDS {
        let board = Board::new(14, 14, &random.board(14, 14, 6).cells).unwrap();
        let answer = engine.solve(&board, Limits::NONE);
        engine.forget();
        solving += answer.nodes();
        working += work(board, answer.moves().len(), &mut engine);
    }
    let ratio = working as f64 / solving as f64;
    println!("{working} nodes against {solving}: {ratio:.2}");
    ratio
}

#[test]
fn the_hints_of_the_first_position_cost_at_most_two_solves() {
    let ratio = cost(|board, _, engine| engine.hints(&board, Limits::NONE).answer().nodes());
    assert!(ratio <= 2.0, "{ratio}");
}

#[test]
fn hints_at_every_move_of_a_game_cost_at_most_four_solves() {
    for takes_the_last in [false, true] {
        let ratio = cost(|mut board, length, engine| {
            let mut nodes = 0;
            for left in (1..=length).rev() {
                let hints = engine.hints(&board, Limits::NONE);
                assert_eq!(hints.answer().length(), Some(left));
                nodes += hints.answer().nodes();
                let place = usize::from(takes_the_last) * (hints.moves().len() - 1);
                board.play(hints.moves()[place]).unwrap();
            }
            assert!(board.is_solved());
            nodes
        });
        assert!(ratio <= 4.0, "{ratio}");
    }
}

#[test]
fn within_costs_far_less_than_a_solve_away_from_the_optimum() {
    for offset in [-3, 3] {
        let ratio = cost(|board, length, engine| {
            let most = length.saturating_add_signed(offset);
            let answer = engine.within(&board, most, Limits::NONE);
            assert_eq!(answer.is_within(most), Some(offset > 0));
            answer.nodes()
        });
        assert!(ratio <= 0.25, "{ratio} at {offset}");
    }
}
