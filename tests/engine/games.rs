//! Positions one after another, while the engine keeps its facts.

use bitsweep::Engine;

use crate::cases::{MAX_STATES, cases, engines};
use crate::reference::{Random, Shape, ShapedBoard};
use crate::support::referee::{Question, referee};

#[test]
fn hints_are_right_at_every_move_of_a_game_with_mistakes() {
    let (mut random, mut engines) = (Random::new(1), engines());
    for mut case in cases(11, 300) {
        for _ in 0..30 {
            for engine in &mut engines {
                case.ask(engine, Question::Hints, None);
            }
            let pick = random.below(64);
            let goes_on = match random.chance(25) {
                true => case.play(pick).is_ok(),
                false => case.play_well(pick).unwrap_or(false),
            };
            if !goes_on {
                break;
            }
        }
    }
}

#[test]
fn any_order_of_questions_moves_and_undoing_gets_true_answers() {
    let mut random = Random::new(2);
    let [plain, eager, portable] = engines();
    let mut engines = [plain, eager, portable, Engine::eager(4000)];
    for mut case in cases(12, 360) {
        for _ in 0..16 {
            let near = (case.optimum().unwrap_or(5) + 1).saturating_sub(random.below(4));
            let question = match random.below(12) {
                0..3 => Question::Solve,
                3..6 => Question::Hints,
                6..10 => Question::Within(near),
                10 => Question::Approximate,
                _ => Question::Prove,
            };
            let nodes = [0, 1, 3, 10, 40, 3000][random.below(6)];
            for engine in &mut engines {
                case.ask(engine, question, Some(nodes));
            }
            // A position that is too hard for the reference is not entered.
            match random.below(6) {
                0 | 1 => drop(case.play(random.below(64))),
                2 => drop(case.play_well(random.below(64))),
                3 => case.undo(),
                _ => {}
            }
        }
    }
}

#[test]
fn facts_are_not_carried_over_to_a_board_that_differs_in_one_thing() {
    let (mut random, mut engines) = (Random::new(3), engines());
    let shapes = [Shape::Four, Shape::Eight, Shape::Hex];
    let mut board = random.shaped_board((5, 4), 4, 0, Shape::Four);
    let colors = board.colors_where(|_| true);
    for _ in 0..1500 {
        let (mut width, mut cells) = (board.width, board.cells);
        let (mut start, mut shape, cell) = (board.start, board.shape, random.below(20));
        match random.below(12) {
            0 => width = 9 - width,
            1 => shape = shapes[random.below(3)].clone(),
            2 if cells[cell].is_some() => start = cell,
            3 if cell != start => cells[cell] = None,
            4 => cells[start] = Some(colors[random.below(colors.len())]),
            _ => cells[cell] = Some(colors[random.below(colors.len())]),
        }
        board = ShapedBoard::new(width, cells, start, shape);
        let case = referee(&board, MAX_STATES).unwrap();
        for engine in &mut engines {
            case.ask(engine, Question::Hints, None);
        }
    }
}

#[test]
fn facts_stay_true_when_walkers_are_put_anywhere_in_the_same_maze() {
    let (mut random, mut engines) = (Random::new(4), engines());
    for round in 0..120 {
        let mut escape = random.free_form_maze(5, 4, 28, 0, 2);
        let mut gathering = random.gathering(5, 4, 28, 0, round % 4);
        for _ in 0..8 {
            for tile in escape.tiles.iter_mut().chain(&mut gathering.tiles) {
                let has_walker = usize::from(random.chance(18));
                *tile = match *tile {
                    b'.' | b'S' => b".S"[has_walker],
                    b'G' | b'B' => b"GB"[has_walker],
                    other => other,
                };
            }
            let case = match round % 3 {
                0 => referee(&escape, usize::MAX),
                _ => referee(&gathering, usize::MAX),
            };
            let case = case.unwrap();
            for engine in &mut engines {
                case.ask(engine, Question::Hints, None);
            }
        }
    }
}
