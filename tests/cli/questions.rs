//! `--after`, `--hints` and `--within` agree with breadth-first search.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::command::{bitsweep, json_lines, run, run_command, run_in};
use crate::puzzles::*;
use crate::reference::{DIRECTIONS, Random, Rules, WALKER, shortest_from};

/// Asks all three questions of `puzzles`, whose text is `input`, after the moves in `after`.
fn check<R: Rules<Move: Ord>>(
    command: &str,
    (puzzles, input): (&[R], &str),
    after: &[R::Move],
    name: impl Fn(R::Move) -> String,
) {
    let names = |moves: &[R::Move]| moves.iter().map(|&next| name(next)).collect::<Vec<_>>();
    let command = format!("{command} --format grid --after={}", names(after).join(","));
    let search = |rules: &R| shortest_from(rules, &rules.replay(after), usize::MAX).unwrap();
    let truths: Vec<_> = puzzles.iter().map(search).collect();

    let answers = json_lines(&run(&format!("{command} --json --hints"), input).out);
    assert_eq!(answers.len(), puzzles.len());
    for (answer, truth) in answers.iter().zip(&truths) {
        let openings: Vec<_> = truth
            .iter()
            .flat_map(|truth| &truth.openings)
            .copied()
            .collect();
        assert_eq!(
            answer["length"],
            json!(truth.as_ref().map(|truth| truth.moves.len()))
        );
        assert_eq!(answer["hints"], json!(names(&openings)), "{command}");
        assert_eq!(answer["hints_complete"], true);
    }
    for moves in 0..12 {
        let verdicts = truths.iter().map(|truth| match truth {
            Some(truth) if truth.moves.len() <= moves => "yes\n",
            _ => "no\n",
        });
        let out = run(&format!("{command} --within {moves}"), input).success();
        assert_eq!(out, verdicts.collect::<String>(), "{command} {moves}");
    }
}

#[test]
fn boards_answer_as_the_reference_does() {
    let mut random = Random::new(20);
    let mut boards: Vec<_> = (0..60).map(|_| random.board(5, 4, 4)).collect();
    boards.retain(|board| board.colors_where(|_| true).len() == 4);
    let input: String = boards.iter().map(grid).collect();
    for after in [&[][..], &[2], &[1, 3, 3, 0]] {
        check("flood", (&boards, &input), after, |color| color.to_string());
    }
}

#[test]
fn escapes_answer_as_the_reference_does() {
    let mut random = Random::new(21);
    let mut mazes: Vec<_> = (0..60).map(|_| random.maze(6, 5, 25, 2)).collect();
    mazes.retain(|maze| maze.tiles.contains(&WALKER));
    let input: String = mazes.iter().map(drawn).collect();
    for after in [&[][..], &[3], &[0, 1, 1, 2]] {
        check("escape", (&mazes, &input), after, |next| {
            DIRECTIONS[next].to_owned()
        });
    }
}

#[test]
fn gatherings_answer_as_the_reference_does() {
    let mut random = Random::new(22);
    let mut mazes: Vec<_> = (0..60)
        .map(|index| random.gathering(5, 4, 20, 30, index % 3))
        .collect();
    mazes.retain(|maze| maze.tiles.contains(&WALKER));
    let input: String = mazes
        .iter()
        .map(|maze| rows(&maze.tiles, maze.width))
        .collect();
    for after in [&[][..], &[2, 0]] {
        check("gather", (&mazes, &input), after, |next| {
            DIRECTIONS[next].to_owned()
        });
    }
}

#[test]
fn hints_are_one_line_and_follow_the_moves() {
    let open = "#E#\n#SE\n###\n\n";
    assert_eq!(
        run("escape --hints", &open.repeat(2)).success(),
        "east north\neast north\n"
    );
    assert_eq!(
        run("escape --hints --moves", open).success(),
        "1 east\neast north\n"
    );
    assert_eq!(run("escape --hints --after east", open).success(), "\n");
    assert_eq!(
        run("escape --hints", SEALED_MAZE).ends(1, "sealed"),
        "unsolvable\n"
    );
}

#[test]
fn hints_that_a_limit_cuts_short_say_so() {
    let ask = |options| {
        let arguments = format!("flood --hints --node-limit 9 {options}");
        run(&arguments, &judge(&hard_board())).ends(1, "board 1 may have more hints")
    };
    assert!(ask("").ends_with("...\n"));
    assert_eq!(json_lines(&ask("--json"))[0]["hints_complete"], false);
}

#[test]
fn within_gives_its_moves_and_its_field() {
    assert_eq!(
        run("flood --within 3 --moves", EASY_BOARD).success(),
        "yes 1 2 1\n"
    );
    assert_eq!(
        run("flood --within 2 --moves", EASY_BOARD).success(),
        "no\n"
    );
    let answers = json_lines(&run("flood --within 2 --json", BOARDS).success());
    let verdicts: Vec<&Value> = answers.iter().map(|answer| &answer["within"]).collect();
    assert_eq!(verdicts, ["yes", "no"]);
}

#[test]
fn within_decides_a_board_too_hard_to_solve_unless_the_number_is_close() {
    let board = judge(&hard_board());
    assert_eq!(run("flood --within 300", &board).success(), "yes\n");
    assert_eq!(run("flood --within 20", &board).success(), "no\n");
    let bound = lower_bound(&json_lines(&run("flood --json --node-limit 9", &board).out)[0]);
    let close = run(
        &format!("flood --node-limit 9 --within {}", bound + 3),
        &board,
    );
    assert_eq!(close.ends(1, "board 1 is not decided"), "unknown\n");
}

#[test]
fn a_move_that_the_puzzle_lacks_is_named() {
    let message = "<stdin>:1: move 2 of --after: the puzzle has no move '7'; it has 0, 1, 2";
    assert_eq!(run("flood --after 1,7", EASY_BOARD).ends(2, message), "");
    run("escape --after east,onward", MAZE).ends(2, "no move 'onward'");
}

#[test]
fn a_name_with_a_space_is_quoted_and_can_be_played() {
    let board = r#"[["red", "sky blue", "green"]]"#;
    assert_eq!(
        run("flood --moves", board).success(),
        "2 \"sky blue\" green\n"
    );
    assert_eq!(run("flood --hints", board).success(), "\"sky blue\"\n");
    for moves in ["sky blue", "\"sky blue\"", "red, \"sky blue\""] {
        let run = run_command(bitsweep("flood --moves --after").arg(moves), board);
        assert_eq!(run.success(), "1 green\n");
    }
}

#[test]
fn a_proof_after_moves_is_of_the_position_that_they_leave() {
    let folder = tempdir().unwrap();
    assert_eq!(
        run_in(&folder, "flood --after 1 --proof p", EASY_BOARD).success(),
        "2\n"
    );
    let out = run_in(&folder, "verify p --against - --after 1", EASY_BOARD).success();
    assert_eq!(out, "puzzle 1: optimal 2\n");
    run_in(&folder, "verify p --against -", EASY_BOARD).ends(1, "the proof fails");
}
