//! `bitsweep gather`.

use serde_json::json;
use tempfile::tempdir;

use crate::command::{json_lines, run, run_in};
use crate::puzzles::rows;
use crate::reference::{DIRECTIONS, Random, WALKER, breadth_first};

/// Each room has a goal, but no sequence has both walkers on theirs at once.
const OUT_OF_STEP: &str = "######\n#SG###\n######\n#GS###\n######\n";

#[test]
fn sequences_match_the_reference_and_are_proven() {
    let mut random = Random::new(40);
    let mut mazes: Vec<_> = (0..90)
        .map(|index| random.gathering(5, 4, 25, 40, index % 3))
        .collect();
    mazes.retain(|maze| maze.tiles.contains(&WALKER));
    let input: String = mazes
        .iter()
        .map(|maze| rows(&maze.tiles, maze.width))
        .collect();
    let line = |maze| match breadth_first(maze) {
        None => "unsolvable\n".to_owned(),
        Some(moves) => {
            let names: String = moves
                .iter()
                .flat_map(|&next: &usize| [" ", DIRECTIONS[next]])
                .collect();
            format!("{}{names}\n", moves.len())
        }
    };
    let expected: String = mazes.iter().map(line).collect();
    let folder = tempdir().unwrap();
    for options in ["", "--proof p"] {
        let run = run_in(
            &folder,
            &format!("gather --format grid --moves {options}"),
            &input,
        );
        assert_eq!(run.ends(1, "is unsolvable"), expected);
    }
    let claims = run_in(&folder, "verify p --format grid --against -", &input).success();
    assert_eq!(claims.lines().count(), mazes.len());
}

#[test]
fn the_plain_output_is_one_move_a_line() {
    assert_eq!(
        run("gather", "#####\n#S G#\n#####\n").success(),
        "east\neast\n"
    );
}

#[test]
fn a_maze_with_no_solution_is_unsolvable_or_at_a_limit_undecided() {
    let out = run("gather --moves", OUT_OF_STEP).ends(1, "is unsolvable: no sequence");
    assert_eq!(out, "unsolvable\n");

    let folder = tempdir().unwrap();
    let stopped = |options| {
        let arguments = format!("gather --node-limit 0 {options}");
        run_in(&folder, &arguments, OUT_OF_STEP).ends(1, "maze 1 is undecided")
    };
    assert_eq!(stopped("--moves --proof p"), "undecided\n");
    assert!(
        run_in(&folder, "verify p", "")
            .ends(1, "only bounds")
            .contains("undecided")
    );
    let answer = &json_lines(&stopped("--json"))[0];
    assert_eq!(
        [&answer["status"], &answer["length"]],
        [&json!("undecided"), &json!(null)]
    );
    assert!(answer["lower_bound"].is_u64());
}

#[test]
fn an_unsolvable_maze_names_its_true_cause() {
    let walled_in = "#######/#S#S#S#/###S#S#/#SSS#S#/#SSSSS#/###S#S#/#######";
    let alone = "row 1, column 1 (counted from 0) is sealed off from the room with the most";
    for (command, maze, cause) in [
        ("gather", walled_in, alone),
        ("gather", "#####/#S#S#/###S#", alone),
        ("gather", "#####/#S#S#/#S###", "row 1, column 3"),
        ("gather", "#####/#S#S#/#####", "row 1, column 3"),
        ("gather", "S#G/##S", "is sealed off from every goal"),
        ("gather", OUT_OF_STEP, "every walker on a goal at once"),
        ("escape", "####/#SS#/####", "the maze has no exit"),
        ("escape", "####/#S#E/####", "is sealed in\n"),
    ] {
        let (folder, maze) = (tempdir().unwrap(), maze.replace('/', "\n"));
        run_in(&folder, &format!("{command} --proof p"), &maze).ends(1, cause);
        let claim = run_in(&folder, "verify p --against -", &maze).success();
        assert_eq!(claim, "puzzle 1: unsolvable\n");
    }
}
