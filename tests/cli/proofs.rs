//! `--proof` writes a file that `verify` accepts, or leaves things as they were.

use std::fs;

use tempfile::{TempDir, tempdir};

use crate::command::{run, run_in};
use crate::puzzles::*;
use crate::reference::{FLOOR, Random, WALKER};

const BOARDS_PROVEN: &str = "puzzle 1: optimal 0\npuzzle 2: optimal 3\n";

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn folder_with(name: &str, text: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

fn file_count(folder: &TempDir) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn proofs_verify_in_input_order_whatever_the_threads_and_the_store() {
    let mut random = Random::new(11);
    let board = |index| match index % 100 {
        0 => random.board(16, 16, 6),
        1 => random.board(32, 32, 3),
        _ => random.board(6, 6, 5),
    };
    let input: String = (0..300).map(board).map(|board| judge(&board)).collect();
    let lengths = run("flood", &input).success();
    let claim = |(length, number)| format!("puzzle {number}: optimal {length}\n");
    let claims: String = lengths.lines().zip(1..).map(claim).collect();

    let folder = tempdir().unwrap();
    for options in [
        "--threads 1 --proof a",
        "--threads 3 --proof b",
        "--memory 0 --proof c",
    ] {
        let out = run_in(&folder, &format!("flood {options}"), &input).success();
        assert_eq!(out, lengths);
    }
    assert!(read(&folder, "a") == read(&folder, "b"));
    assert_eq!(run_in(&folder, "verify a", "").success(), claims);
    assert_eq!(run("verify -", &read(&folder, "c")).success(), claims);
    assert_eq!(file_count(&folder), 3);
}

#[test]
fn an_unsolvable_maze_gets_a_proof_that_holds() {
    let folder = tempdir().unwrap();
    let out = run_in(&folder, "escape --proof p", &format!("{SEALED_MAZE}{MAZE}"));
    assert_eq!(out.ends(1, "sealed"), "\neast\nnorth\n");
    let out = run_in(&folder, "verify p", "").success();
    assert_eq!(out, "puzzle 1: unsolvable\npuzzle 2: optimal 2\n");
}

#[test]
fn a_bounded_answer_is_proven_only_as_bounded() {
    let folder = tempdir().unwrap();
    let run = run_in(
        &folder,
        "flood --node-limit 200 --proof p",
        &judge(&hard_board()),
    );
    let range = run.ends(1, "not proven");
    let out = run_in(&folder, "verify p", "").ends(1, "only bounds for 1 of 1");
    assert_eq!(out, format!("puzzle 1: bounded {range}"));
}

#[test]
fn a_proof_that_would_outlast_the_limit_proves_a_weaker_bound() {
    let mut maze = winding_maze();
    maze.tiles
        .iter_mut()
        .filter(|tile| **tile == FLOOR)
        .for_each(|tile| *tile = WALKER);
    let folder = tempdir().unwrap();
    let run = run_in(
        &folder,
        "escape --moves --time-limit 0s --proof p",
        &drawn(&maze),
    );
    let answer = run.ends(1, "not proven");
    let range = answer.split(' ').next().unwrap();
    let out = run_in(&folder, "verify p", "").ends(1, "only bounds");
    assert_eq!(out, format!("puzzle 1: bounded {range}\n"));
}

#[test]
fn a_proof_moves_to_version_2_at_the_first_puzzle_that_needs_it() {
    let folder = tempdir().unwrap();
    let (plain, holed) = ("a b\nb a\n\n", "a b\nx a\n\n");
    for (input, versions) in [
        ([plain, plain], &["1"][..]),
        ([plain, holed], &["1", "2"]),
        ([holed, plain], &["2"]),
    ] {
        run_in(
            &folder,
            "flood --format grid --hole x --proof p",
            &input.concat(),
        )
        .success();
        let proof = read(&folder, "p");
        let declared = proof
            .lines()
            .filter_map(|line| line.strip_prefix("bitsweep proof "));
        assert_eq!(declared.collect::<Vec<_>>(), versions);
        let out = run("verify -", &proof).success();
        assert_eq!(out, "puzzle 1: optimal 2\npuzzle 2: optimal 2\n");
    }
}

#[test]
fn verify_names_the_first_line_that_fails() {
    let folder = tempdir().unwrap();
    run_in(&folder, "flood --proof p", BOARDS).success();
    let proof = read(&folder, "p");
    let last = proof.lines().count();

    let forged = proof.replace("optimal 3", "optimal 2");
    let out = run("verify -", &forged).ends(1, &format!("line {}:", last - 1));
    assert_eq!(out, "puzzle 1: optimal 0\n");
    run("verify -", proof.trim_end_matches("end 2\n")).ends(1, "the proof fails");
    run_in(&folder, "verify gone", "").ends(2, "gone: cannot open");
    run_in(&folder, "verify .", "").ends(2, ".: ");
}

#[test]
fn bad_input_keeps_the_proofs_before_it() {
    let folder = tempdir().unwrap();
    run_in(&folder, "flood --proof p", &format!("{EASY_BOARD}3\n0 1")).ends(2, "<stdin>:");
    assert_eq!(
        run_in(&folder, "verify p", "").success(),
        "puzzle 1: optimal 3\n"
    );
}

#[test]
fn a_run_that_answers_nothing_keeps_earlier_files() {
    for option in ["--proof", "--svg"] {
        let folder = folder_with("p", "earlier");
        run_in(&folder, &format!("flood {option} p gone"), "").ends(2, "gone: cannot open");
        assert_eq!(
            (read(&folder, "p").as_str(), file_count(&folder)),
            ("earlier", 1)
        );
    }
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = folder_with("boards", BOARDS);
    for option in ["--proof", "--svg"] {
        let run = run_in(&folder, &format!("flood {option} ./boards boards"), "");
        assert_eq!(run.ends(2, "would overwrite the input"), "");
    }
    assert_eq!(read(&folder, "boards"), BOARDS);
    run_in(&folder, "flood --proof x --svg ./x boards", "").ends(2, "both name");
    run_in(&folder, "flood --proof - boards", "").ends(2, "standard output");
}

#[test]
fn answers_are_printed_when_the_proof_cannot_be_created() {
    let folder = tempdir().unwrap();
    let run = run_in(&folder, "flood --proof no/folder", BOARDS);
    assert_eq!(run.ends(2, "no/folder: cannot write the proof"), "0\n3\n");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    use std::process::Command;
    use std::thread;

    use super::*;
    use crate::command::{run_command, under_ulimit};

    #[test]
    fn a_failed_write_keeps_the_earlier_file_and_the_answers() {
        let mut random = Random::new(12);
        // The first proof outgrows the limit while it is spooled, the second only in the file.
        let large = judge(&random.board(20, 20, 6));
        let many: String = (0..100).map(|_| judge(&random.board(8, 8, 6))).collect();
        for input in [large, many] {
            let folder = folder_with("p", "earlier");
            let mut command = under_ulimit("-f 8", "flood --proof p");
            command.current_dir(&folder);
            let out = run_command(&mut command, &input).ends(2, "p: cannot write the proof");
            assert_eq!(out, run("flood", &input).success());
            assert_eq!(
                (read(&folder, "p").as_str(), file_count(&folder)),
                ("earlier", 1)
            );
        }
    }

    #[test]
    fn a_small_main_stack_is_enough_for_the_widest_sets() {
        let folder = tempdir().unwrap();
        let board = judge(&Random::new(1).board(32, 32, 64));
        for (arguments, input) in [
            ("flood --threads 1 --node-limit 9 --proof p", board),
            (
                "escape --threads 1 --node-limit 9 --proof p",
                drawn(&hard_maze()),
            ),
        ] {
            let small = |arguments| {
                run_command(
                    under_ulimit("-s 256", arguments).current_dir(&folder),
                    &input,
                )
            };
            small(arguments).ends(1, "not proven");
            small("verify p").ends(1, "only bounds");
        }
    }

    #[test]
    fn a_link_is_followed_and_permissions_are_kept() {
        for option in ["--proof", "--svg"] {
            let folder = folder_with("real", "earlier");
            let path = |name| folder.path().join(name);
            fs::set_permissions(path("real"), fs::Permissions::from_mode(0o640)).unwrap();
            run_in(&folder, &format!("flood {option} plain"), BOARDS).success();
            for (link, target) in [("link", "real"), ("dangling", "new")] {
                symlink(target, path(link)).unwrap();
                run_in(&folder, &format!("flood {option} {link}"), BOARDS).success();
                assert!(path(link).is_symlink(), "{option} {link}");
                assert_eq!(read(&folder, target), read(&folder, "plain"));
                if option == "--proof" {
                    let verdicts = run("verify -", &read(&folder, target)).success();
                    assert_eq!(verdicts, BOARDS_PROVEN);
                }
            }
            let mode = fs::metadata(path("real")).unwrap().permissions().mode();
            assert_eq!(mode & 0o777, 0o640);
        }
    }

    #[test]
    fn a_named_pipe_is_written_to_and_not_replaced() {
        let folder = tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(
            Command::new("mkfifo")
                .arg(&pipe)
                .status()
                .unwrap()
                .success()
        );
        thread::scope(|scope| {
            let checker = scope.spawn(|| run_in(&folder, "verify pipe", ""));
            run_in(&folder, "flood --proof pipe", BOARDS).success();
            assert_eq!(checker.join().unwrap().success(), BOARDS_PROVEN);
        });
        assert!(fs::metadata(pipe).unwrap().file_type().is_fifo());
    }
}
