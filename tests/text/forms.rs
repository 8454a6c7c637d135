//! Counts, short headers, JSON, game IDs, graphs, holes and large boards.

use bitsweep::Neighbors;
use bitsweep::text::{self, Format, Options};

use super::boards::{BOARD, all_read_as, detected, read_quietly, read_with_notice};
use super::detection::refused;
use super::{Reading, check, draw_board};

#[test]
fn a_count_of_puzzles_may_come_first() {
    all_read_as(
        BOARD,
        &[
            "1\n3\n012\n112\n221\n",
            "1\n\n3\n0 1 2\n1 1 2\n2 2 1\n",
            "1\n3 3\n0 1 2\n1 1 2\n2 2 1\n",
            "1\n3 3 3\n0 1 2\n1 1 2\n2 2 1\n",
        ],
    );
    read_quietly(&[
        ["2\n2\n13\n11\n2\n22\n12\n", "1 3/1 1 + 2 2/1 2"],
        ["2\n\n2\n1 3\n1 1\n\n1\n2\n", "1 3/1 1 + 2"],
        ["2\n1\n5\n2\n13\n11\n", "5 + 1 3/1 1"],
        ["1\n2\n2\n0 1\n1 0\n0\n", "2 + 0 1/1 0"],
    ]);
    check(
        detected,
        [
            ["3\n2\n13\n11\n", "1 3/1 1", "", "2 short of its count"],
            [
                "1\n2\n13\n11\n2\n11\n12\n",
                "1 3/1 1",
                "",
                "5: found more puzzles",
            ],
        ],
    );
}

#[test]
fn a_header_may_be_rows_and_columns_alone() {
    all_read_as(
        BOARD,
        &[
            "3 3\n012\n112\n221\n",
            "3,3\n0,1,2\n1,1,2\n2,2,1\n",
            "3 3\n0 1 2 1 1 2 2 2 1\n",
        ],
    );
    read_quietly(&[
        ["2 3\n0 1 2\n1 1 0\n1 2\na b\n", "0 1 2/1 1 0 + a b"],
        ["2 2\n01\n10\n", "0 1/1 0"],
        ["1 2\n2 1\n", "1 2/2 1"],
        ["1 2\n3 4\n", "1 2/3 4"],
    ]);
    read_with_notice(&[
        ["2 2\n0 1\n1 0\n", "0 1/1 0", "--format grid"],
        ["2 2\n2 1\n1 2\n", "2 2/2 1/1 2", "--format rectangle"],
        ["3 2\n0 1 2\n1 1 0\n", "0 1 2/1 1 0", "columns and rows"],
        ["4 2 3\n0120\n1102\n", "0 1 2 0/1 1 0 2", "columns and rows"],
    ]);
}

#[test]
fn json_is_read_in_any_layout() {
    all_read_as(
        BOARD,
        &[
            "[\n[\n0,\n1,\n2\n],\n\n[1,1,2],[2,\n2,1]]",
            "[[\"0\",\"1\",\"2\"],\n [1,1.0,2],\n [2,2,1]\n]\n",
            "[\"012\", \"112\", \"221\"]",
            "[\"012\",\n \"112\",\n \"221\"]",
            "[\"0 1 2\", \"1 1 2\", \"2 2 1\"]",
            "[[[0,1,2],[1,1,2],[2,2,1]]]",
            "[[\"012\", \"112\", \"221\"]]",
            "```json\n[\n  \"012\",\n  \"112\",\n  \"221\"\n]\n```\n",
            "[['0', '1', '2'], ['1', '1', '2'], ['2', '2', '1']]",
            "[0, 1, 2]\n[1, 1, 2]\n[2, 2, 1]\n",
        ],
    );
    read_quietly(&[
        ["[[\"red\",\"tan\"],[\"tan\",\"red\"]]", "red tan/tan red"],
        [
            "[[\"#f00\",\"#00f\"],[\"#0f0\",\"#f00\"]]",
            "#f00 #00f/#0f0 #f00",
        ],
        ["[[\"a]\\\"\",\"\\u00e9\"]]", "a]\" é"],
        ["[[\"ab\",\"ba\"],[\"abc\"]]", "a b/b a + a b c"],
        ["[[[0,1]],[\"ab\",\"ba\"]]", "0 1 + a b/b a"],
        ["[[0],[1]]", "0/1"],
    ]);
    read_with_notice(&[
        [
            "[\"red\", \"tan\", \"red\"]",
            "r e d/t a n/r e d",
            "each string is read as a row",
        ],
        ["[0, 1, 2, 1, 1, 2, 2, 2, 1]", BOARD, "flat list"],
        [
            "[[\"ab\",\"ba\"],[\"aa\",\"ab\"]]",
            "a b/b a + a a/a b",
            "each string is read as a row",
        ],
    ]);
    refused(&[
        [
            "[\n[0, 1],\n[1]\n]",
            "3: row has 1 cell, expected 2 as on line 2",
        ],
        ["[\n[0, 1]\n[1, 0]\n]", "3: the JSON is broken"],
        ["[[0, 1],\n[1, 0],\n", "not closed"],
        ["[[0, 1], [1, 0", "the JSON is broken"],
        [
            "[[[0, 1], [1, NaN]], [[0, 1], [1, 0]]]",
            "the JSON is broken",
        ],
        ["[[0, null]]", "found `null`"],
        ["[[\"a\\u001b[31m\", \"b\"]]", "terminal escape code"],
        ["[[\"\", \"b\"]]", "expected the name of a colour"],
        ["{\n \"board\": [[0, 1]]\n}", "expected a list"],
        ["[]", "empty list"],
    ]);
}

#[test]
fn game_ids_give_their_cells_and_start() {
    all_read_as(
        BOARD,
        &[
            "3c3:012112221,4",
            "3c3m5:012112221",
            ";ColorFill;3;3;3;-1;012112221;0;0;",
        ],
    );
    for (start, cell) in [
        ("-2", "0,3"),
        ("-3", "1,0"),
        ("-4", "1,3"),
        ("-5", "1,2"),
        ("5", "1,1"),
    ] {
        let id = format!(";ColorFill;4;2;2;{start};12122211;0;1;\n");
        read_quietly(&[[&id, &format!("1 2 1 2/2 2 1 1 from {cell}")]]);
    }
    read_with_notice(&[
        [";ColorFill;2;1;2;-1;12;1;12;", "1 2", "at step 1"],
        ["2#1\n121\n", "2 # 1/1 2 1", "`#` is read as a colour"],
    ]);
    refused(&[
        ["12#4711\n", "random seed"],
        ["12c6m5#4711\n12c6m5#4712\n", "random seed"],
        ["3:01211222,4\n", "8 cells, expected 9"],
        [";ColorFill;2;2;2;-1;122;0;1;", "3 cells, expected 4"],
        [";ColorFill;2;1;2;-6;12;0;1;", "expected a start"],
        [";ColorFill;2;1;", "expected one ID"],
    ]);
}

#[test]
fn a_graph_counts_its_vertices_from_one() {
    let read = |input: &str| Reading::boards(input, Some(Format::Graph));
    let path = "a b a from 0,1 [(0, 1), (1, 2)]";
    check(
        read,
        [
            ["3 2 2 2\na b a\n1 2\n2 3\n", path, "", ""],
            ["3 3 2 2 a\nb\na\n2 1 3 2 1 2", path, "", ""],
            ["1 0 1 1\n7\n1 0 1 1\n8\n", "7 [] + 8 []", "", ""],
            [
                "2 1 2 1\na b\n1 3\n",
                "",
                "",
                "3: found `3`, expected 1 to 2",
            ],
            ["2 1 2 1\na b\n0 1\n", "", "", "3: found `0`"],
            ["2 1 2 3\na b\n1 2\n", "", "", "1: found `3`"],
            ["2 2 2 1\na b\n1 2\n", "", "", "3: the input ends"],
            [
                "2 1 1 1\na b\n1 2\n",
                "",
                "",
                "2 colours, but its header says 1",
            ],
            ["16385 1 1 1\n", "", "", "limit of 16384"],
            ["9 262145 1 1\n", "", "", "limit of 262144"],
        ],
    );
    read_quietly(&[["3 2 2 2\na b a\n1 2\n2 3\n", path]]);
    let hex = Options::new()
        .format(Format::Graph)
        .neighbors(Neighbors::Hex);
    assert!(
        text::board("1 0 1 1 7", &hex)
            .unwrap_err()
            .message()
            .contains("do not apply")
    );
}

#[test]
fn a_hole_is_named_as_a_colour_is() {
    for (hole, input, board) in [
        ("-", "a-b\nb-a\naaa\n", "a _ b/b _ a/a a a"),
        (
            "#",
            "# red blue\nred red #\n",
            "_ red blue/red red _ from 0,1",
        ),
        ("#", "2 2 1\n1 #\n1 1\n", "1 _/1 1"),
        (".", "...\nabb\nbab\n", "_ _ _/a b b/b a b from 1,0"),
        ("0", "2\n1 0\n2 00\n", "1 _/2 _"),
        ("0", "2\n1 0\n2 1\n", "1 _/2 1"),
        ("-1", "2\n1 -1\n2 1\n", "1 _/2 1"),
        ("0", "1021\n", "1 _/2 1"),
        ("None", "red NONE\ntan red\n", "red _/tan red"),
        ("null", "[[1, null]]", "1 _"),
    ] {
        let read =
            |input: &str| Reading::of(text::boards(input, &Options::new().hole(hole)), draw_board);
        check(read, [[input, board, "", ""]]);
    }
}

#[test]
fn large_boards_are_read_whole() {
    for (width, height) in [
        (33, 33),
        (63, 65),
        (100, 100),
        (128, 128),
        (128, 1),
        (1, 128),
    ] {
        let cell = |at: usize| format!("{:02}", (at * at / 7 + at / width) % 20);
        let row = |row| Vec::from_iter((row * width..(row + 1) * width).map(cell)).join(" ");
        let rows = Vec::from_iter((0..height).map(row)).join("\n");
        let drawn = rows.replace('\n', "/");
        read_quietly(&[[&format!("{height} {width} 20\n{rows}\n"), &drawn]]);
        if width > 1 {
            assert!(Reading::boards(&*rows, Some(Format::Grid)).is(&drawn, "", ""));
            assert_eq!(
                detected(&rows).puzzles.len(),
                if width == 100 { 100 } else { 1 }
            );
        }
    }
}

#[test]
fn rows_of_names_make_a_board_by_the_same_rules() {
    let options = Options::new().hole("x");
    let board = text::board_from_rows(&[["Red", "sky blue"], ["x", "RED"]], &options);
    assert_eq!(draw_board(&board.unwrap()), "Red sky blue/_ Red");
    let error = |rows: &[&[&str]]| {
        text::board_from_rows(rows, &options)
            .unwrap_err()
            .to_string()
    };
    assert!(error(&[&["a", "b"], &["a"]]).starts_with("line 2: row has 1 cell, expected 2"));
    assert!(error(&[]).contains("no cells"));
    assert!(error(&[&["\u{7}"]]).contains("U+0007"));
}
