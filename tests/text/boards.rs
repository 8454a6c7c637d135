//! Boards in every form, cell by cell, with the notices and errors that go with them.

use super::{Format, Reading, Trickle, check};

pub const BOARD: &str = "0 1 2/1 1 2/2 2 1";

pub fn detected(input: &str) -> Reading {
    let reading = Reading::boards(input, None);
    assert_eq!(
        reading,
        Reading::boards(Trickle(input, 1), None),
        "one character at a time"
    );
    reading
}

#[track_caller]
pub fn all_read_as(board: &str, inputs: &[&str]) {
    check(detected, inputs.iter().map(|input| [*input, board, "", ""]));
}

#[track_caller]
pub fn read_quietly(cases: &[[&str; 2]]) {
    check(
        detected,
        cases.iter().map(|&[input, boards]| [input, boards, "", ""]),
    );
}

#[track_caller]
pub fn read_with_notice(cases: &[[&str; 3]]) {
    check(
        detected,
        cases
            .iter()
            .map(|&[input, boards, notice]| [input, boards, notice, ""]),
    );
}

#[test]
fn headers_fit_however_the_cells_are_broken_into_lines() {
    all_read_as(
        BOARD,
        &[
            "3\n0 1 2\n1 1 2\n2 2 1\n0\n",
            "3\n\n0 1 2\n\n1 1 2\n2 2 1",
            "3 0 1 2 1 1 2 2 2 1",
            "3\n0 1\n2 1\n1 2\n2 2\n1\n0",
            "3\n0\n1\n2\n1\n1\n2\n2\n2\n1\n",
            "3\n012\n112\n221\n0\n",
            "3\n012112221\n",
            "3,,\n0,1,2\n1,1,2\n2,2,1\n0,,\n",
            "\"3\"\n\"0 1 2\"\n\"1 1 2\"\n\"2 2 1\"\n",
            "3 3 3\n0 1 2 1 1 2 2 2 1 3\n",
            "3 3 3\n0 1 2\n1 1 2\n2 2 1\n3\n",
            "#\n#3 3\n3 3 3\n0 1 2 #top\n1 1 2\n2 2 1\n3#best\n",
            "3 3 3 # rows, columns and colours\n0 1 2\n1 1 2\n2 2 1\n",
            "3 3 3\n\n012\n112\n221\n",
            "3 3\n0 0\n0 1 2\n1 1 2\n2 2 1\n",
            "3x3c3m0:012112221",
            "3:012112221,4",
            "Game ID: 3x3:012112221,4",
            "\"3x3:012112221,4\"\n",
            "https://example.org/flood.html#3x3:012112221,4\n",
            "https://example.org/flood.html#3:012112221,4\n",
            "https://example.org/flood?id=3x3%3A012112221%2c4\n",
            "[My game](https://example.org/flood.html#3x3:012112221,4)\n",
            "Try `3x3:012112221,4`.\n",
            "**3x3:012112221**\n",
            "ID:3x3:012112221,4\n",
            "name,id\nLevel 1,\"3x3:012112221,4\"\n",
        ],
    );
    read_quietly(&[
        ["2 3\n1 2\na b c\nb c a\n", "a b c/b c a from 1,2"],
        [
            "2 2 2\n1 2 2 1\n2\n1 2 2\n1 2\n\n2 2 2\n1 1 1 2\n",
            "1 2/2 1 + 1 2 + 1 1/1 2",
        ],
        ["2 #f00 #0f0 #0f0 #f00", "#f00 #0f0/#0f0 #f00"],
        ["2\n10 11\n11 10\n", "10 11/11 10"],
        ["3x2:112102,3\n2x1:AB\n", "1 1 2/1 0 2 + A B"],
        ["[[0,1],[1,0]]\n[[0,1],[1,1]]\n", "0 1/1 0 + 0 1/1 1"],
        ["0\n", ""],
    ]);
}

#[test]
fn separators_quotes_and_empty_spreadsheet_cells_change_nothing() {
    all_read_as(
        BOARD,
        &[
            "0\t1\t2\n1\t1\t2\n2\t2\t1\n",
            "0, 1, 2\n1,\t1, 2\n2 , 2 , 1",
            "| 0 | 1 | 2 |\n| 1 | 1 | 2 |\n| 2 | 2 | 1 |\n",
            "\"0\",\"1\",\"2\"\n'1','1','2'\n“2”,‘2’,\" 1 \"\n",
            "\"012\"\n\"112\"\n\"221\"\n",
            "\"0,1,2\"\n\"1,1,2\"\n\"2,2,1\"\n",
            ";;;;\n;0;1;2;\n;1;1;2;\n;2;2;1;\n;;;;\n\"\";\"\"\n",
            "sep=;\n0;1;2\n1;1;2\n2;2;1\n",
            "012,,\n112,,\n221,,\n",
            "0\u{a0}1\u{202f}2\u{a0}\n1\u{3000}1 2\n2 2\u{200b} 1\n\u{1a}",
            "０，１，２\n１、１、２\n２；２；１\n",
            "0\t\t1\t\t2\n1\t\t1\t\t2\n2\t\t2\t\t1\n",
            "012\r112\r221\r",
            "012\r\n112\n221\r",
            "\n \n  012  \n\t112\n221\n\n\n",
            "```csv\n0,1,2\n1,1,2\n2,2,1\n```\n",
            "```\n3\n0 1 2\n1 1 2\n2 2 1\n0\n```\n",
            "[[0, 1, 2], [1, 1, 2], [2, 2, 1]]",
            "[[0 1 2]\n [1 1 2]\n [2 2 1]]\n",
            "0 1 2\n01 1.0 2\n2 2.00 1\n",
        ],
    );
}

#[test]
fn whole_numbers_may_be_saved_as_decimals() {
    read_quietly(&[
        ["0 12 2\n0.000e+00 1.2E+01 2E+00\n", "0 12 2/0 12 2"],
        ["2.0\n0.5 1\n1e0 1\n", "0.5 1/1e0 1"],
        ["2x1:01,1.0\n", "0 1"],
    ]);
}

#[test]
fn titles_and_comments_change_nothing() {
    all_read_as(
        BOARD,
        &[
            "Level 1\n0 1 2\n1 1 2\n2 2 1\n",
            "Level 1,,\n,,\n0,1,2\n1,1,2\n2,2,1\n",
            "My very first level\n0 1 2\n1 1 2\n2 2 1\n",
            "Puzzle\n012\n112\n221\n",
            "Test\n012112221\n",
            "Puzzles\nBy Ann\n\n012\n112\n221\n",
            "Уровень 2\n3\n0 1 2\n1 1 2\n2 2 1\n",
            "1 hard board\n3x3:012112221,4\n",
            "# Exported: today\n# Source: here\n0,1,2\n1,1,2\n2,2,1\n",
            "第一关\n0 1 2\n1 1 2\n2 2 1\n",
            "3x3\n0 1 2\n1 1 2\n2 2 1\n",
        ],
    );
    read_quietly(&[
        [
            "Level 1\nab\nba\n\nLevel 2\n\naa\nab\n\nbb\nab\n",
            "a b/b a + a a/a b + b b/a b",
        ],
        ["Hard level 7\nred blue\nblue red\n", "red blue/blue red"],
        ["abc\nbca\ncab\n", "a b c/b c a/c a b"],
        ["aaa\nbbb\n", "a a a/b b b"],
        ["red tan\nblue RED\n", "red tan/blue red"],
        ["2,1,2\n1,2,1\n2,1,2\n", "2 1 2/1 2 1/2 1 2"],
        ["7 8 9\n0 1 2\n", "7 8 9/0 1 2"],
        ["# . #\n. # .\n", "# . #/. # ."],
        ["#f00 #00f\n#00F #F00\n", "#f00 #00f/#00f #f00"],
    ]);
    read_with_notice(&[
        [
            "red red\nblue blue\n",
            "red red/blue blue",
            "1: `red red` is read as cells",
        ],
        [
            "My level\nred blue\nblue red\n",
            "red blue/blue red",
            "1: `My level` is read as a title",
        ],
        ["Top\n012\n112\n221\n", BOARD, "title"],
        ["3x3\n012\n112\n221\n", BOARD, "title"],
        ["A,B,C\nred,tan,red\n", "A B C/red tan red", "heading"],
        ["0,1,2,3\n0,1,1,0\n", "0 1 2 3/0 1 1 0", "heading"],
        ["Map 1\n0 1\nMap 2\n1 0\n", "Map 1/0 1/Map 2/1 0", "heading"],
        ["Level 7\n", "Level 7", "not as a title"],
    ]);
}

#[test]
fn colours_are_words_in_any_script_or_characters_as_a_reader_sees_them() {
    read_quietly(&[
        ["aA\nAa\n", "a A/A a"],
        ["éÉ\nÉe\u{301}\n", "é É/É é"],
        [
            "Синий красный\nКРАСНЫЙ синий\n",
            "Синий красный/красный Синий",
        ],
        [
            "weiß yeşil kırmızı\nKIRMIZI WEISS YEŞİL\n",
            "weiß yeşil kırmızı/kırmızı weiß yeşil",
        ],
        ["红蓝\n蓝红\n", "红 蓝/蓝 红"],
        ["红色、蓝色\n蓝色、红色\n", "红色 蓝色/蓝色 红色"],
        ["🟥⬜\u{fe0f}\n⬜🟥\n", "🟥 ⬜\u{fe0f}/⬜\u{fe0f} 🟥"],
        ["🇫🇷🇩🇪👩‍🚀👍🏽\n", "🇫🇷 🇩🇪/👩‍🚀 👍🏽"],
        [
            "\"sky blue\" red\nred 'Sky Blue'\n",
            "sky blue red/red sky blue",
        ],
        ["sky blue,red\nred,red\n", "sky blue red/red red"],
        ["\"a\"\"b\",c\nc,\"a\"\"b\"\n", "a\"b c/c a\"b"],
        ["\"]]>\",':('\n':(',\"]]>\"\n", "]]> :(/:( ]]>"],
        ["<b>&x</b> c\nc <b>&x</b>\n", "<b>&x</b> c/c <b>&x</b>"],
    ]);
}

#[test]
fn a_given_format_settles_doubts_and_still_allows_a_title() {
    use Format::{Grid, Judge, Line, Puchert, Sized, Tatham};
    for (format, input, boards) in [
        (Line, "0110\n1001\n", "0 1/1 0 + 1 0/0 1"),
        (Line, "Level 1\n0,1,1,0\nabcd\n", "0 1/1 0 + a b/c d"),
        (Grid, "0110\n1001\n", "0 1 1 0/1 0 0 1"),
        (
            Grid,
            "Level 7\n\n2 3 3\n1 2 3\n2 2 1\n",
            "2 3 3/1 2 3/2 2 1",
        ),
        (Judge, "Level 1\n1 0\n1 0\n", "0 + 0"),
        (Sized, "Level 1\n2 3 3\n1 2 3\n2 2 1\n", "1 2 3/2 2 1"),
        (Puchert, "1 2 0 1 a b", "a b from 0,1"),
        (Tatham, "My games\n\n2x1:01,1\n", "0 1"),
    ] {
        let read = |input: &str| Reading::boards(input, Some(format));
        check(
            read,
            [
                [input, boards, "", ""],
                ["", "", "", ""],
                ["\n\n", "", "", ""],
            ],
        );
    }
}

#[test]
fn boards_know_the_line_on_which_they_begin() {
    assert_eq!(
        detected("\n2\n0 0\n0 0\n\n\n2\n10 0\n0 0\n1 4\n").lines,
        [2, 7, 10]
    );
    assert_eq!(
        detected("Level 1\r\n\r\nab\r\nba\r\n\r\n\r\naa\r\nab").lines,
        [3, 7]
    );
    assert_eq!(detected("0110\n\n0110\n0110\n").lines, [1, 3, 4]);
}
