//! Help, completions, and options that are refused.

use crate::command::run;
use crate::puzzles::BOARDS;

#[test]
fn help_shows_an_example_of_each_command() {
    let overview = run("--help", "").success();
    for command in [
        "flood",
        "escape",
        "gather",
        "generate",
        "verify",
        "completions",
    ] {
        for help in [&overview, &run(&format!("{command} --help"), "").success()] {
            let (_, examples) = help.split_once("Example").expect(command);
            assert!(examples.contains(&format!("bitsweep {command}")), "{help}");
        }
    }
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = run(&format!("completions {shell}"), "").success();
        assert!(script.contains("time-limit"), "{shell}");
    }
}

#[test]
fn bad_options_are_refused_with_what_would_be_right() {
    for (options, message) in [
        ("--threads 0", "from 1 to 1024"),
        ("--threads 1000000", "from 1 to 1024"),
        ("--memory lots", "such as 0, 4K or 64M"),
        ("--memory 99999999999999999999", "more memory than"),
        ("--memory 8000000T", "memory"),
        ("--time-limit 5", "such as 500ms"),
        ("--node-limit many", "--node-limit"),
        ("--start middle", "ROW,COLUMN"),
        ("--start 2,0", "<stdin>:1: --start 2,0 is outside the board"),
        ("--neighbors 6", "4, 8, hex"),
        ("--after 1,,2", "a move before each comma"),
        ("--within few", "--within"),
        ("--hints --within 3", "cannot be used with"),
        ("--hints --proof p", "cannot be used with"),
        ("--within 3 --proof p", "cannot be used with"),
        ("--json --show", "cannot be used with"),
    ] {
        assert_eq!(
            run(&format!("flood {options}"), BOARDS).ends(2, message),
            ""
        );
    }
    run("escape --start center", "").ends(2, "--start");
    run("verify p --start center", "").ends(2, "--against");
    run("", "").ends(2, "Usage");
}
