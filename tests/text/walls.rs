//! Mazes whose walls are named.

use bitsweep::Aim;
use bitsweep::text::{self, Options};

use super::{Reading, check, draw_maze};

fn read(walls: &str, input: &str) -> Reading {
    let options = Options::new().wall(walls);
    Reading::of(text::mazes(input, Aim::Gather, &options), draw_maze)
}

#[test]
fn only_the_named_symbols_are_walls_in_every_form() {
    for (walls, input) in [
        ("0", "001\n101\n"),
        ("0", "2 3\n001\n101\n"),
        ("0", "0,0,1\n1,0.0,1\n"),
        ("0", "[[0, 0, 1], [1, 0, 1]]"),
        ("0", "Level 1\n00#\nO0.\n"),
        ("@T", "@T.\n.@.\n"),
        ("X", "XX.\n X.\n"),
        ("wx", "wx.\n.w.\n"),
        ("+-", "+-.\n.+.\n"),
        ("2", "2 2 0\n1 2 0\n"),
        ("█", "██.\n.█.\n"),
        ("🧱", "🧱🧱.\n.🧱.\n"),
        ("", "##.\n.#.\n"),
    ] {
        let reading = read(walls, input);
        assert_eq!(reading.puzzles, ["##S/S#S"], "{input:?} gave {reading:?}");
    }
}

#[test]
fn walls_hold_for_every_maze_of_an_input() {
    let reading = read("0", &"2\n01\n11\n".repeat(3));
    assert!(reading.is("#S/SS + #S/SS + #S/SS", "", ""), "{reading:?}");
}

#[test]
fn a_symbol_that_is_not_named_is_refused_with_advice() {
    check(
        |input| read("@", input),
        [
            ["@.\n.T\n", "", "", "2: found `T`, expected a wall (`@`)"],
            ["@.\n.%\n", "", "", "--wall"],
            ["+--+\n|  |\n+--+\n", "", "", "walls between cells"],
        ],
    );
    assert!(read("@,T", "@.\n").error.contains("a separator"));
}
