//! When the readers ask their source for more, and how much of an endless one they take.

use bitsweep::Aim;
use bitsweep::text::{self, Format, Source};

use super::{Reading, options};

/// Gives its text, and then this error. With none, it must not be asked again.
struct Then<'a>(&'a str, Option<&'static str>);

impl Source for Then<'_> {
    fn fill(&mut self, text: &mut String) -> Result<bool, String> {
        match (self.0, self.1) {
            ("", Some(error)) => Err(error.into()),
            ("", None) => panic!("read past a complete puzzle"),
            _ => self.0.fill(text),
        }
    }
}

/// A pipe whose other end waits for an answer after this text: to read on would hang.
fn waiting(text: &str) -> Then<'_> {
    Then(text, None)
}

/// Repeats a pattern for ever, and counts the bytes.
struct Endless(&'static str, usize);

impl Source for Endless {
    fn fill(&mut self, text: &mut String) -> Result<bool, String> {
        let piece = self.0.repeat(4000);
        self.1 += piece.len();
        assert!(self.1 < 12 << 20, "still reading {:?}", self.0);
        text.push_str(&piece);
        Ok(true)
    }
}

/// Some text, and then a pattern for ever.
struct After(&'static str, Endless);

impl Source for After {
    fn fill(&mut self, text: &mut String) -> Result<bool, String> {
        text.push_str(std::mem::take(&mut self.0));
        self.1.fill(text)
    }
}

/// `puzzle` once and twice, with each line end, and how many puzzles that makes.
fn spellings(puzzle: &str) -> [(String, usize); 4] {
    [(1, "\n"), (2, "\n"), (1, "\r"), (2, "\r\n")]
        .map(|(count, end)| (puzzle.repeat(count).replace('\n', end), count))
}

#[test]
fn with_a_format_a_complete_puzzle_is_yielded_without_another_read() {
    use Format::{
        ColorFill, Graph, Grid, Json, Judge, Line, Puchert, Rectangle, Sized, Table, Tatham,
    };
    for (format, board) in [
        (Judge, "2\n0 1\n1 0\n"),
        (Judge, "1 4 "),
        (Judge, "2 10 11 11 10 "),
        (Judge, "2\n01\n10\n"),
        (Line, "0\n"),
        (Line, "abcd\n"),
        (Line, "🟥🟦🟦🟥\n"),
        (Grid, "01\n10\n\n"),
        (Grid, "abc\n\n"),
        (Grid, "red blue\n\n"),
        (Grid, "Level 1\n\nab\nba\n\n"),
        (Table, "x,y\n0,1\n\n"),
        (Tatham, "2x1:01,1\n"),
        (ColorFill, ";ColorFill;2;1;2;-1;12;0;1;\n"),
        (Sized, "2 2 2\n1 2 2 1\n"),
        (Sized, "1 2 2\n1 2\n1\n"),
        (Puchert, "1 2\n0 0\nred blue\n"),
        (Rectangle, "2 3\nabc\ncba\n"),
        (Graph, "2 1 2 1\n1 2\n1 2\n"),
        (Json, "[[0, 1],\n[1, 0]]"),
    ] {
        for (input, count) in spellings(board) {
            let reader = text::boards(waiting(&input), &options(Some(format)));
            assert_eq!(reader.take(count).flatten().count(), count, "{board:?}");
        }
    }
    for (format, maze) in [
        (Judge, "3\n101\n101\n111\n"),
        (Judge, "2 0 1 1 0 "),
        (Judge, "1\n0\n"),
        (Grid, "#S.\n\n"),
        (Grid, "101\n101\n111\n\n"),
    ] {
        for (input, count) in spellings(maze) {
            let reader = text::mazes(waiting(&input), Aim::Escape, &options(Some(format)));
            assert_eq!(reader.take(count).flatten().count(), count, "{maze:?}");
        }
    }
}

#[test]
fn detection_does_not_wait_where_the_form_is_plain() {
    for board in [
        "3\n0 1 2\n1 1 2\n2 2 1\n",
        "2\n0 1\n1 0\n",
        "9\n3\n012\n112\n221\n",
        "2 3\n0 1 2\n1 1 2\n",
        "2x1:01,1\n",
        "012\n112\n\n",
        "ab\nba\n\n",
        "[[0, 1], [1, 0]]\n",
        &("01".repeat(32) + "\n"),
    ] {
        let first = text::boards(waiting(board), &options(None)).next();
        assert!(matches!(first, Some(Ok(_))), "{board:?}");
    }
    for maze in ["3\n101\n101\n111\n", "#S.\n\n", "2\n\n3\nOOO\nO..\nOOO\n"] {
        let first = text::mazes(waiting(maze), Aim::Escape, &options(None)).next();
        assert!(matches!(first, Some(Ok(_))), "{maze:?}");
    }
}

#[test]
fn endless_input_that_holds_no_puzzle_is_refused() {
    for pattern in [
        "\0", "1", "a", " ", ",", "0 ", "\"", "\"\" ", "#", "ÿ", "\u{200b}", "abc\n",
    ] {
        for format in [
            None,
            Some(Format::Sized),
            Some(Format::Grid),
            Some(Format::Json),
        ] {
            let boards = Reading::boards(Endless(pattern, 0), format);
            assert!(
                boards.puzzles.is_empty() && !boards.error.is_empty(),
                "{pattern:?} {format:?}"
            );
            assert_ne!(Reading::mazes(Endless(pattern, 0), format).error, "");
        }
    }
}

#[test]
fn more_empty_rows_than_any_buffer_could_hold_change_nothing() {
    let gap = format!("{}\n", ",".repeat(9999)).repeat(3400);
    for board in ["2\n0 1\n1 0\n", "0,1\n1,0\n", "2 2 2\n0 1 1 0\n"] {
        let reading = Reading::boards(&*[board, &gap, board].concat(), None);
        assert!(reading.is("0 1/1 0 + 0 1/1 0", "", ""), "{reading:?}");
    }
}

#[test]
fn one_line_may_hold_more_puzzles_than_the_limit_of_a_line() {
    for pattern in ["2 0 1 1 0 ", "2 10 11 11 10 "] {
        let boards = text::boards(Endless(pattern, 0), &options(None));
        assert_eq!(boards.take(50_000).flatten().count(), 50_000);
    }
    let mazes = text::mazes(Endless("2 01 10 ", 0), Aim::Escape, &options(None));
    assert_eq!(mazes.take(50_000).flatten().count(), 50_000);
    let list = format!("[{}[[0]]]", "[[0,1],[1,0]],".repeat(30_000));
    assert_eq!(
        text::boards(&*list, &options(None)).flatten().count(),
        30_001
    );
}

#[test]
fn an_endless_row_under_a_header_is_refused() {
    for pattern in [" ", "\"\" ", "a"] {
        let source = After("2\n0 1\nx ", Endless(pattern, 0));
        assert_ne!(Reading::boards(source, Some(Format::Judge)).error, "");
    }
}

#[test]
fn json_past_a_limit_is_refused_long_before_its_end() {
    for (opening, pattern) in [
        ("[", "[1],"),
        ("[", "[1],\n"),
        ("[", "1,"),
        ("[", "\"01\","),
        ("[", "["),
        ("[[", "1,"),
        ("[[", "[1],"),
        ("[\"", "1"),
    ] {
        for format in [None, Some(Format::Json)] {
            let reading = Reading::boards(After(opening, Endless(pattern, 0)), format);
            assert!(reading.is("", "", "limit"), "{pattern:?} {reading:?}");
        }
    }
}

#[test]
fn the_largest_board_in_json_may_be_padded_or_escaped() {
    let escaped = format!("\"{}\"", r"\u0061".repeat(100));
    for cell in [format!("\n{:600}7", ""), escaped, "\"a,b,c,[d],e\"".into()] {
        let row = format!("[{}]", vec![&*cell; 128].join(","));
        let text = format!("[{}]", vec![&*row; 128].join(",\n"));
        let found = text::board(&text, &options(Some(Format::Json))).unwrap();
        assert_eq!(found.puzzle.cells().len(), 128 * 128);
    }
}

#[test]
fn a_failed_read_comes_after_the_boards_before_it_and_ends_the_input() {
    let failing = || Then("2\n0 1\n1 0\n2\n", Some("cannot read"));
    let reading = Reading::boards(failing(), None);
    assert!(reading.is("0 1/1 0", "", "5: cannot read"), "{reading:?}");
    assert_eq!(text::boards(failing(), &options(None)).count(), 2);
}
