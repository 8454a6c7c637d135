//! First lines that could be taken for something else: odd headers, and rows that look like titles.

use bitsweep::text::{self, Format, Options};
use bitsweep::{Board, Random};

use super::boards::{BOARD, detected, read_quietly, read_with_notice};
use super::detection::refused;
use super::{Reading, check, draw_board};

const AS_HEADER: &str = "1: read as a header of the rows below";

#[test]
fn a_line_that_names_the_sides_below_it_is_a_header() {
    let mut random = Random::new(22);
    for round in 0..240 {
        let (height, width, gap) = (4 + round % 5, 6 + round % 7, [" ", "", ","][round % 3]);
        let mut cells = vec![0; width * height];
        random.fill(5, &mut cells);
        let rows = |gap: &str, end: &str| {
            let row = |row: &[u8]| Vec::from_iter(row.iter().map(u8::to_string)).join(gap);
            Vec::from_iter(cells.chunks(width).map(row)).join(end)
        };
        for header in [
            format!("{height} {width} 9 N"),
            format!("1 {height} {width}"),
            format!("{height} {width} 2"),
            format!("{height} {width} 0"),
            format!("{width} {height} 5 30 1"),
        ] {
            let (once, board) = (format!("{header}\n{}\n", rows(gap, "\n")), rows(" ", "/"));
            let reading = Reading::boards(&*once.repeat(2), None);
            let both = format!("{board} + {board}");
            assert!(reading.is(&both, AS_HEADER, ""), "{once}{reading:?}");
        }
    }
}

#[test]
fn wrapped_cells_may_begin_with_a_rectangle_that_their_header_names() {
    read_quietly(&[[
        "3 6 5\n3 4 1 4 1\n3 1 3 2 3\n2 2 2 1 1\n1 2 3\n",
        "3 4 1 4 1 3/1 3 2 3 2 2/2 1 1 1 2 3",
    ]]);
}

#[test]
fn later_puzzles_are_held_to_the_first_header() {
    let first = "3 3 9 N\n012\n112\n221\n";
    let two = format!("{BOARD} + a b c");
    for (rest, boards, error) in [
        ("1 3 9 Y\nabc\n", &*two, ""),
        ("3 3 9 Y\nabc\nbca\n", BOARD, "7: the input ends after 2"),
        ("2 3 9 Y\nabc\nbc\n", BOARD, "7: row has 2 cells"),
        ("done\n", BOARD, "5: found `done`, expected a header"),
    ] {
        let input = format!("{first}{rest}");
        check(detected, [[&*input, boards, AS_HEADER, error]]);
    }
}

#[test]
fn a_maze_may_have_such_a_header_too() {
    let read = |input: &str| Reading::mazes(input, None);
    let inputs = ["2 3 7 Y\n###\n#S.\n", "2 3 9\n1 1 1\n1 S 0\n"];
    check(read, inputs.map(|input| [input, "###/#SE", AS_HEADER, ""]));
}

#[test]
fn a_header_that_fits_as_a_row_is_one_with_a_notice() {
    let input = "2 4 9 7\n0 1 2 2\n1 1 2 0\n";
    let rows = "2 4 9 7/0 1 2 2/1 1 2 0";
    read_with_notice(&[[input, rows, "names the sides of the rows below"]]);
    refused(&[["2,,4,0\n0,1,2,2\n1,1,2,0\n", "1: column 2 is empty"]]);
    assert!(Reading::boards(input, Some(Format::Grid)).is(rows, "", ""));
    assert_eq!(draw_board(&input.parse::<Board>().unwrap()), rows);
}

#[test]
fn a_line_as_wide_as_the_rows_is_not_dropped_in_silence() {
    let rows = "0 1 2\n1 1 2\n2 2 1\n";
    for top in ["My first level", "# red blue", "NaN NULL none"] {
        let (input, notice) = (format!("{top}\n{rows}"), format!("1: `{top}` is read as"));
        read_with_notice(&[[&input, BOARD, &notice]]);
        assert_eq!(draw_board(&input.parse::<Board>().unwrap()), BOARD);
    }
    for top in ["#N/A,7,8", "level,7,8", "Easy,3x2,8"] {
        let (input, notice) = (format!("{top}\n0,1,2\n1,1,2\n"), format!("1: `{top}` is"));
        read_with_notice(&[[&input, "0 1 2/1 1 2", &notice]]);
        assert_eq!(draw_board(&input.parse::<Board>().unwrap()), "0 1 2/1 1 2");
    }
    read_with_notice(&[
        [
            "5,null\n2,2\n0,1\n1,2\n1,0\n",
            "1 2/1 0 from 0,1",
            "1: `5,null`",
        ],
        ["1\n\n2\n#f00 #00f\n#00f #00f\n", "2", "5: `#00f #00f`"],
        ["#,0,5\n1,3,4\n7,4,2\n", "7 4 2", "1: `#,0,5` is read as"],
        ["2 2 2\n0 1\n# 1\n1 0\n", "0 1/1 0", "3: `# 1` is read as"],
    ]);
    read_quietly(&[
        ["2 2 2 # size\n0 1\n1 0\n", "0 1/1 0"],
        ["1\n2\n#f00 #00f\n#00f #00f\n", "#f00 #00f/#00f #00f"],
    ]);
}

#[test]
fn a_hole_is_a_cell_on_the_first_line_too() {
    for (hole, input, board) in [
        ("#", "#,2,4\n1,1,1\n2,4,1\n", "_ 2 4/1 1 1/2 4 1 from 0,1"),
        ("#", "# 0 5\n1 3 4\n# 4 #\n", "_ 0 5/1 3 4/_ 4 _ from 0,1"),
        (
            "#",
            "#,2,4,3\n1,1,1,1\n\n2,4\n4,4\n",
            "_ 2 4 3/1 1 1 1 from 0,1 + 2 4/4 4",
        ),
        ("wall", "wall,2,0\n0,4,4\n", "_ 2 0/0 4 4 from 0,1"),
        ("None", "7 None none\n0 4 4\n", "7 _ _/0 4 4"),
        ("#N/A", "#N/A;7\n1;2\n", "_ 7/1 2 from 0,1"),
    ] {
        let detecting = Options::new().hole(hole);
        for options in [detecting.clone().format(Format::Grid), detecting] {
            let read = |input: &str| Reading::of(text::boards(input, &options), draw_board);
            check(read, [[input, board, "", ""]]);
        }
    }
}

#[test]
fn no_answer_comes_before_the_lines_around_it_are_accounted_for() {
    refused(&[
        ["PNG\n\0\0\n", "2: found a zero byte"],
        ["GIF89a\n\u{1}\u{2}\n", "2: found the control character"],
        ["3 2\na b c d e\nb c d e a\nc d e a b\n", "3: found `c`"],
    ]);
}

#[test]
fn boards_in_whole_rows_are_not_lost_to_a_later_slip() {
    let reading = detected("2 3 2\na b b\na b a\n2 3 2\nb a b\nb b\n2 3 2\nb\n");
    assert_eq!(reading.puzzles, ["a b b/a b a"]);
    assert!(reading.error.starts_with("6: row has 2 cells"));
}
