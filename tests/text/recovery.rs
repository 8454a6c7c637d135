//! After a bad puzzle, a reader goes on wherever the form lets it find the next.

use bitsweep::Aim;
use bitsweep::text::{self, Error, Found, Options};

use super::{draw_board, draw_maze};

/// Each puzzle, or the line of its error.
fn outline<P>(
    reader: impl Iterator<Item = Result<Found<P>, Error>>,
    draw: fn(&P) -> String,
) -> String {
    let items = reader
        .map(|item| item.map_or_else(|e| format!("!{}", e.line()), |found| draw(&found.puzzle)));
    items.collect::<Vec<_>>().join(" + ")
}

#[test]
fn a_bad_board_is_one_error_among_the_boards() {
    let (a, b) = ("0 1/1 0", "1 1/0 1");
    for (input, line) in [
        ("2\n0 1\n1 0\n2\n0 x\n1 0\n2\n1 1\n0 1\n0\n", 5),
        ("2\n0 1\n1 0\n3\n0 1 2\n1 1\n2 2 1\n2\n1 1\n0 1\n", 6),
        ("2\n0 1\n1 0\n3\n0 1 2\n1 1 2 2\n2 2 1\n2\n1 1\n0 1\n", 6),
        ("2\n0 1\n1 0\n3\n0 1 2\n1 1 2\n2 2 1 1\n2\n1 1\n0 1\n", 7),
        ("2\n0 1\n1 0\n3\n0 1 2\n1 1 2\n2\n1 1\n0 1\n", 7),
        ("2\n0 1\n1 0\n2\n0\n1 1\n2\n1 1\n0 1\n", 5),
        ("2\n0 1\n1 0\n999\n0 1\n2\n1 1\n0 1\n", 4),
        ("2\n0 1\n1 0\noops\n2\n1 1\n0 1\n", 4),
        ("2\n0 1\n1 0\n2\n0 \u{1b}\n1 0\n2\n1 1\n0 1\n", 5),
        ("2 0 1 1 0 2 0 x 1 0 2 1 1 0 1", 1),
        ("3\n2\n01\n10\n3\n123\n12\n321\n2\n11\n01\n", 7),
        ("2 2 2\n0 1\n1 0\n2 2 2\n0 1\n2 3\n2 2 2\n1 1\n0 1\n", 4),
        (
            "2 2\n0 0\n01\n10\n2 2\n5 5\n1 1\n1 1\n2 2\n0 0\n1 1\n0 1\n",
            6,
        ),
        ("01\n10\n\n012\n11\n221\n\n11\n01\n", 5),
        ("01\n10\n\n0\u{7}\n11\n\n11\n01\n", 4),
        ("0110\n\n01101\n1101\n", 3),
        ("2x2:0110\n2x2#1\n2x2:1101\n", 2),
        ("[[[0,1],[1,0]],\n[[0,1],[1]],\n[[1,1],[0,1]]]", 2),
        ("[[0,1],[1,0]]\n[[0,1],[1 0]]\n[[1,1],[0,1]]", 2),
    ] {
        let outline = outline(text::boards(input, &Options::new()), draw_board);
        assert_eq!(outline, format!("{a} + !{line} + {b}"), "{input:?}");
    }
}

#[test]
fn the_first_puzzle_may_be_bad_and_so_may_two_in_a_row() {
    let long = "0".repeat(36);
    for (input, due) in [
        ("3\n0 1 2\n1 1\n2 2 1\n2\n0 x\n1 0\n1\n5\n", "!3 + !6 + 5"),
        ("2\n3\n123\n12\n321\n2\n55\n56\n", "!4 + 5 5/5 6"),
        ("012\n11\n221\n\n01\n1\n\n5\n", "!2 + !6 + 5"),
        (
            &format!("{}\n{long}\n", &long[1..]),
            &format!("!1 + {}", ["0 0 0 0 0 0"; 6].join("/")),
        ),
    ] {
        assert_eq!(
            outline(text::boards(input, &Options::new()), draw_board),
            due
        );
    }
}

#[test]
fn a_bad_maze_is_one_error_among_the_mazes() {
    for (input, line) in [
        ("2\n10\n01\n3\n101\n1?1\n111\n2\n00\n11\n", 6),
        ("2\n10\n01\n3\n101\n11\n111\n2\n00\n11\n", 6),
        ("2\n10\n01\n3\n101\n111\n2\n00\n11\n", 7),
        ("#.\n.#\n\n#x\n..\n\n..\n##\n", 4),
    ] {
        let outline = outline(text::mazes(input, Aim::Escape, &Options::new()), draw_maze);
        assert_eq!(outline, format!("#E/E# + !{line} + EE/##"), "{input:?}");
    }
}
