//! The engine's proofs verify, are of the position asked about, and say what its answers do.

use bitsweep::proof::{self, verify};
use bitsweep::{Engine, Game, Limits, Status};

use crate::cases::{cases, engines, two_rooms};
use crate::reference::{Random, Shape};
use crate::support::Twin;
use crate::support::proof_text::audit;
use crate::support::referee::Question;

fn proof_of(game: &impl Game, engine: &mut Engine, limits: Limits) -> String {
    let mut text = Vec::new();
    proof::write_version(&mut text, proof::version(game)).unwrap();
    engine.prove(game, limits, &mut text).unwrap();
    proof::write_footer(&mut text, 1).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn every_kind_of_puzzle_is_proven_at_the_start_and_after_a_move() {
    let [plain, eager, _] = engines();
    let mut engines = [plain, eager, Engine::eager(0)];
    for (index, mut case) in cases(31, 600).enumerate() {
        for _ in 0..2 {
            for engine in &mut engines {
                case.ask(engine, Question::Prove, None);
            }
            if case.play(index / 12).is_err() {
                break;
            }
        }
    }
}

#[test]
fn a_stopped_search_proves_the_bound_that_it_reports() {
    let (mut engines, mut statuses) = (engines(), Vec::new());
    for case in cases(32, 360) {
        for engine in &mut engines {
            for nodes in [0, 1, 3, 8, 20, 60] {
                statuses.push(case.ask(engine, Question::Prove, Some(nodes)).status);
            }
        }
    }
    assert!(statuses.contains(&Status::Bounded) && statuses.contains(&Status::Undecided));
}

#[test]
fn version_1_is_written_wherever_it_can_express_the_puzzle() {
    let mut random = Random::new(1);
    let mut board = |size, holes, shape| random.shaped_board(size, 4, holes, shape).game();
    let boards = [
        (board((32, 32), 0, Shape::Four), 1),
        (board((128, 8), 0, Shape::Four), 1),
        (board((41, 25), 0, Shape::Four), 2),
        (board((5, 5), 30, Shape::Four), 2),
        (board((5, 5), 0, Shape::Eight), 2),
        (board((5, 5), 0, Shape::Hex), 2),
        (random.graph(9, 3, 2).game(), 2),
    ];
    for (board, version) in boards {
        assert_eq!(proof::version(&board), version, "{board:?}");
    }
    assert_eq!(proof::version(&random.maze(32, 32, 30, 1).game()), 1);
    assert_eq!(proof::version(&random.gathering(3, 3, 0, 50, 0).game()), 2);
}

/// Beyond the reference, the checker vouches for the length, and so for the solver's bounds too.
#[test]
fn puzzles_beyond_the_reference_are_proven_at_the_solvers_length() {
    fn check(game: impl Game) {
        let answers = engines().map(|mut engine| {
            let answer = engine.solve(&game, Limits::NONE);
            let mut verdicts = Vec::new();
            let text = proof_of(&game, &mut engine, Limits::NONE);
            verify(text.as_bytes(), |verdict| verdicts.push(verdict)).unwrap();
            let expected = match answer.length() {
                Some(length) => proof::Verdict::Optimal { length },
                None => proof::Verdict::Unsolvable,
            };
            assert_eq!(verdicts, [expected], "{game:?}");
            answer.length()
        });
        assert_eq!(answers[0], answers[1]);
    }
    let mut random = Random::new(2);
    for round in 0..6 {
        check(random.shaped_board((14, 14), 6, 0, Shape::Four).game());
        check(random.shaped_board((9, 9), 12, 3, Shape::Four).game());
        check(random.shaped_board((16, 16), 6, 5, Shape::Hex).game());
        check(random.shaped_board((20, 20), 6, 5, Shape::Eight).game());
        check(random.shaped_board((36, 36), 3, 0, Shape::Four).game());
        check(random.graph(150, 5, 100).game());
        check(random.maze(9, 9, 30, 2).game());
        check(random.gathering(7, 6, 12, 100, round % 3).game());
    }
}

#[test]
fn no_edit_of_a_version_2_proof_proves_a_falsehood() {
    let (mut random, mut engine) = (Random::new(3), Engine::new());
    let (mut proofs, mut accepted, mut rejected) = (Vec::new(), 0, 0);
    for round in 0..12 {
        let limits = [Limits::NONE, Limits::NONE, Limits::nodes(2)][round % 3];
        let shape = [Shape::Four, Shape::Eight, Shape::Hex, Shape::Hex][round % 4].clone();
        for board in [
            random.shaped_board((4, 4), 4, 20, shape),
            random.graph(10, 3, round % 3),
        ] {
            proofs.push(proof_of(&board.game(), &mut engine, limits));
        }
        for maze in [
            random.gathering(3, 3, 15, 50, round % 2),
            two_rooms(&mut random, 2, 2),
        ] {
            proofs.push(proof_of(&maze.game(), &mut engine, limits));
        }
    }
    for keyword in ["\ntrap ", "\nundecided ", "\nunsolvable ", "\nedge "] {
        assert!(
            proofs.iter().any(|proof| proof.contains(keyword)),
            "{keyword}"
        );
    }
    for proof in proofs.iter().flat_map(|proof| [proof; 500]) {
        let mut lines: Vec<Vec<u8>> = proof.split_inclusive('\n').map(Vec::from).collect();
        for _ in 0..=random.below(2) {
            let (line, other) = (random.below(lines.len()), random.below(lines.len()));
            let place = random.below(lines[line].len());
            match random.below(10) {
                0 => drop(lines.remove(line)),
                1 => lines.swap(line, other),
                2..6 => lines[line][place] = b"#.SGB-cf"[random.below(8)],
                _ => lines[line][place] = b'0' + random.below(10) as u8,
            }
        }
        let edited = lines.concat();
        if !audit(&edited, usize::MAX) {
            rejected += 1;
        } else if edited != proof.as_bytes() {
            accepted += 1;
        }
    }
    assert!(
        accepted > 200 && rejected > 15_000,
        "{accepted} and {rejected}"
    );
}
