//! Boards that could be read in two ways, or in none.

use super::boards::{BOARD, detected, read_quietly, read_with_notice};
use super::{Format, Reading, check};

#[track_caller]
pub fn refused(cases: &[[&str; 2]]) {
    check(
        detected,
        cases.iter().map(|&[input, error]| [input, "", "", error]),
    );
}

#[test]
fn grids_that_start_like_a_header_are_grids() {
    read_quietly(&[
        ["0 0\n0 1\n", "0 0/0 1"],
        ["0\n0\n1\n", "0/0/1"],
        ["0 1 2\n", "0 1 2"],
        ["10\n01\n", "1 0/0 1"],
        ["11\n10\n", "1 1/1 0"],
        ["1 0 1\n0 1 0\n1 0 1\n", "1 0 1/0 1 0/1 0 1"],
        ["2 1 2\n1 2 2\n2 1 2\n", "2 1 2/1 2 2/2 1 2"],
        [
            "3 3 3\n1 2 3\n2 2 1\n\n1 2 3\n3 2 1\n",
            "3 3 3/1 2 3/2 2 1 + 1 2 3/3 2 1",
        ],
    ]);
}

#[test]
fn a_second_likely_reading_is_named() {
    read_with_notice(&[
        ["1 0\n1 0\n", "1 0/1 0", "--format judge"],
        [
            "2 0 0 0 0\n2 1 1 0 1\n",
            "0 0/0 0 + 1 1/0 1",
            "--format grid",
        ],
        ["2 3 3\n1 2 3\n2 2 1\n", "1 2 3/2 2 1", "--format grid"],
        ["2 2 0 1 a b b a\n", "a b/b a from 0,1", "--format grid"],
        ["0110\n1001\n", "0 1 1 0/1 0 0 1", "--format line"],
        [
            "2 3 2\n1 2 2\n2 2 1\n2 3 2\n",
            "2 3 2/1 2 2/2 2 1/2 3 2",
            "--format sized",
        ],
        ["0 1 1 0\n", "0 1 1 0", "--format line"],
        ["3 0 1 2 1\n", "3 0 1 2 1", "--format judge"],
        [
            "2,3,3\n1,2,3\n2,2,1\n",
            "2 3 3/1 2 3/2 2 1",
            "--format sized",
        ],
        [
            "1,0;2,0\n2,0;1,0\n",
            "1 0 2 0/2 0 1 0",
            "the separators differ",
        ],
        ["about 0 1 2\n0 1 2\n", "0 1 2", "title"],
        [
            "NaN 0 1 2\n0 1 2 2\n",
            "NaN 0 1 2/0 1 2 2",
            "`NaN` is read as a colour",
        ],
        [
            "012112221 3\n011111111 1\n",
            "012112221 3/011111111 1",
            "needs its line to itself",
        ],
        ["2 0 0 0 0 3 0 1", "2 0 0 0 0 3 0 1", "--format judge"],
        ["14\n", "1 4", "--format judge"],
        ["012 112 221\n", "012 112 221", "one row"],
        [
            "0 1 2\n\n1 1 2\n2 2 1\n",
            "0 1 2 + 1 1 2/2 2 1",
            "3: a new puzzle starts here",
        ],
        [
            "3\n0 1 2\n1 1\n2 2 1\n0\n",
            "0 1 2/1 1 2/2 1 0",
            "3: row has 2 cells",
        ],
        ["0:1:2\n1:1:2\n2:2:1\n", BOARD, "`:` is read as a separator"],
        ["red blue\nblue red.\n", "red blue/blue red.", "2: `red.`"],
        ["0 1 2\n1 n/a 2\n", "0 1 2/1 n/a 2", "2: `n/a`"],
        [
            "sky blue,red\nred,sky blue\n",
            "sky blue red/red sky blue",
            "`sky blue`",
        ],
    ]);
}

#[test]
fn lines_are_boards_when_they_cannot_be_one_grid() {
    for side in [2, 3, 4, 5, 6, 32] {
        let line = format!("1{}\n", "0".repeat(side * side - 1));
        let reading = Reading::boards(&*line.repeat(1000), None);
        assert_eq!((reading.puzzles.len(), &*reading.error), (1000, ""));
        assert_eq!(reading.puzzles[999].matches('/').count(), side - 1);
        assert_eq!(
            reading.notices.matches("--format line").count(),
            usize::from(side < 6)
        );
    }
    read_quietly(&[
        ["1221\n012112221\n", "1 2/2 1 + 0 1 2/1 1 2/2 2 1"],
        ["abba\n\n+aa+\n", "a b/b a + + a/a +"],
    ]);
}

#[test]
fn lines_that_make_a_square_over_the_limit_get_a_notice() {
    for side in [36, 49, 64] {
        let lines = |count| format!("1{}\n", "0".repeat(side - 1)).repeat(count);
        let notice = format!("1: read as {side} boards, one a line (--format line)");
        for (input, boards, is_square) in [
            (lines(side), side, true),
            (lines(side) + "\n" + &lines(side), 2 * side, true),
            (lines(side - 1), side - 1, false),
            (lines(side + 1), side + 1, false),
            (lines(1) + "\n" + &lines(side - 1), side, false),
            (lines(side - 1) + "0110\n", side, false),
        ] {
            let reading = detected(&input);
            assert_eq!((reading.puzzles.len(), &*reading.error), (boards, ""));
            assert_eq!(reading.notices.starts_with(&notice), is_square);
            assert_eq!(reading.notices.lines().count(), usize::from(is_square));
        }
        let named = Reading::boards(&*lines(side), Some(Format::Line));
        assert_eq!(named.notices, "");
    }
}

#[test]
fn errors_give_the_line_what_was_found_and_what_would_be_right() {
    refused(&[
        ["", "no board"],
        ["\u{feff}\n,,\n", "no board"],
        ["3\n", "after 0 of the 9 cells"],
        [
            "3\n0 1 2 1 1\n\n",
            "2: the input ends after 5 of the 9 cells",
        ],
        ["0 1 2\n1 1\n2 2 1\n", "2: row has 2 cells, expected 3"],
        ["1 2 3\n1 1\n2 2 1\n", "2: row has 2 cells, expected 3"],
        ["2 0 1\n1 0\n2 2 1\n", "2: row has 2 cells, expected 3"],
        ["1 0 1\n0 1\n", "2: row has 2 cells, expected 3"],
        ["1000\n011\n0000\n", "2: row has 3 cells, expected 4"],
        ["abcd\nabc\nbca\n", "2: row has 3 cells, expected 4"],
        ["0,1,2\n1,,2\n,2,1\n", "2: column 2 is empty"],
        ["2\n0 1\n1 0 1\n0\n", "3: row has 3 cells, expected 2"],
        [
            "3\n0 1 2\n1 1\n2 2 1\n2\n0 0\n0 1\n",
            "3: row has 2 cells, expected 3",
        ],
        ["0\t\t2\n1\t1\t\n", "1: column 2 is empty"],
        ["|a|b|\n|---|---|\n|b|a|\n", "2: found the rule of a table"],
        ["{\"cells\": [0, 1, 1, 0]}", "brackets"],
        ["1.23457E+13\n3.21012E+13\n", "1: found the rounded number"],
        [";1;2\n1;1;2\n2;2;1\n", "1: column 1 is empty"],
        ["2\n0 1\n1 x\n", "3: found `x`, expected a number"],
        ["2\n0 -1\n1 0\n", "2: found `-1`, expected a number"],
        ["3x3:01211222,4\n", "8 cells, expected 9"],
        ["12x12c6m5#4711\n", "random seed"],
        ["2 2 2\n1 2 3 1\n", "3 colours, but its header says 2"],
        ["2 3\n2 0\na b c\nb c a\n", "2: the start"],
        ["012\n1\u{1b}[31m12\n", "2: found a terminal escape code"],
        ["red\0 blue\nblue red\n", "1: found a zero byte"],
    ]);
    check(
        detected,
        [
            [
                "2\n0 0\n0 0\n0\n2\n0 0\n0 1\n",
                "0 0/0 0",
                "",
                "4: a size of 0 ends the input, but `2` follows",
            ],
            [
                "2\n0 0\n0 0\nx\n",
                "0 0/0 0",
                "",
                "4: found `x`, expected a size from 1",
            ],
            [
                "Level 1\n3\n0 1 2\n1 1 2\n2 2 1\nLevel 2\n",
                BOARD,
                "",
                "6: found `Level`, expected a size",
            ],
            [
                "0110\n\n01101\n",
                "0 1/1 0",
                "",
                "3: line has 5 cells, expected a square such as 4 or 9",
            ],
        ],
    );
}

#[test]
fn limits_are_named() {
    let grid =
        |width: usize, height, cell: &str| (vec![cell; width].join(" ") + "\n").repeat(height);
    let colors = |first: usize, count| {
        (first..first + count)
            .map(|n| format!("{n}{}", if n % 8 == 7 { '\n' } else { ' ' }))
            .collect::<String>()
    };
    refused(&[
        [
            "1000000\n0 1\n",
            "1: size `1000000` is over the limit of 128",
        ],
        ["99999999999999999999999\n0 1\n", "limit of 128"],
        ["140 140 6\n1 2 3 4\n", "limit of 128"],
        ["2 2 65\n1 2 3 4\n", "limit of 64"],
        ["129x1:0,1\n", "limit of 128"],
        [&"0".repeat(129), "128"],
        [&"0".repeat(129 * 129), "limit is 128×128"],
        [
            &grid(129, 129, "1"),
            "1: row has 129 cells, but the limit is 128",
        ],
        [&grid(140, 140, "2"), "limit is 128"],
        [
            &grid(3, 129, "a"),
            "129: the grid has more rows than the limit of 128",
        ],
        [
            &colors(104, 72),
            "9: `168` is one colour more than the limit of 64",
        ],
        [&format!("a {}", "b".repeat(257)), "limit of 256 bytes"],
    ]);
    let two_full_boards = detected(&format!("{}\n{}", colors(104, 64), colors(200, 64)));
    assert_eq!(
        (two_full_boards.puzzles.len(), &*two_full_boards.error),
        (2, "")
    );
    assert_eq!(detected(&grid(128, 128, "red")).puzzles.len(), 1);
}
