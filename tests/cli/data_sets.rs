//! Checks the public sets against their known answers. `BITSWEEP_DATA` names their folder, and
//! `cargo test --test cli -- --ignored` runs these.
//!
//! The folder holds `flood/NAME.txt` and `escape/NAME.txt`, each with a `NAME.expected`, and
//! `gather/becker.txt`.

use std::path::PathBuf;
use std::{env, fs};

use crate::command::run;

const ALL: usize = usize::MAX;

fn read(name: &str) -> String {
    let folder = env::var_os("BITSWEEP_DATA").expect("BITSWEEP_DATA names the data sets");
    fs::read_to_string(PathBuf::from(folder).join(name)).unwrap()
}

/// Compares the first `count` puzzles of a set, one by one.
fn check(command: &str, name: &str, options: &str, count: usize) {
    let read = |ending| read(&format!("{command}/{name}.{ending}"));
    let (puzzles, expected) = (read("txt"), read("expected"));

    // Only sets of boards are cut short. They have one board a line, or blank lines between grids.
    let between = if puzzles.trim().contains("\n\n") {
        "\n\n"
    } else {
        "\n"
    };
    let input: String = puzzles.split_inclusive(between).take(count).collect();
    let out = run(&format!("{command} {options}"), &input).success();

    let between = if command == "escape" { "\n\n" } else { "\n" };
    let expected: Vec<&str> = expected.split_inclusive(between).take(count).collect();
    let answers: Vec<&str> = out.split_inclusive(between).collect();
    for (index, (answer, expected)) in answers.iter().zip(&expected).enumerate() {
        assert_eq!(answer, expected, "puzzle {} of {name}", index + 1);
    }
    assert!(!answers.is_empty());
    assert_eq!(answers.len(), expected.len());
}

/// Each maze follows a line that begins with its name, and has its length as the fifth word.
#[test]
#[ignore = "needs the data sets in BITSWEEP_DATA"]
fn beckers_mazes_have_their_published_lengths() {
    let text = read("gather/becker.txt");
    let mazes: Vec<&str> = text.split("\nMap").skip(1).collect();
    assert_eq!(mazes.len(), 16);
    for maze in mazes {
        let (header, rows) = maze.split_once('\n').unwrap();
        let answer = run("gather --moves", rows).success();
        assert_eq!(
            answer.split(' ').next(),
            header.split(' ').nth(4),
            "{header}"
        );
    }
}

macro_rules! sets {
    ($($test:ident: $command:literal $name:literal $options:literal $count:expr;)*) => {$(
        #[test]
        #[ignore = "needs the data sets in BITSWEEP_DATA"]
        fn $test() {
            check($command, $name, $options, $count);
        }
    )*};
}

sets! {
    random_8_boards_match: "flood" "random-8" "" ALL;
    pc19_matches: "flood" "pc19" "" ALL;
    tatham_12_matches: "flood" "tatham-12" "" ALL;
    b10c15_matches: "flood" "b10c15" "" 200;
    b10c35_matches: "flood" "b10c35" "" 20;
    b12c12_matches: "flood" "b12c12" "" 30;
    b14c8_matches: "flood" "b14c8" "" 50;
    b18c6_matches: "flood" "b18c6" "" 50;
    b24c4_matches: "flood" "b24c4" "" 200;
    b24c6_matches: "flood" "b24c6" "" 10;
    floodtest_matches: "flood" "floodtest" "--start center" 20;
    random_8_mazes_match: "escape" "random-8" "" ALL;
    one_exit_9_matches: "escape" "one-exit-9" "" ALL;
    two_exits_11_matches: "escape" "two-exits-11" "" ALL;
    hard_mazes_match: "escape" "hard" "" ALL;
}
