//! When the readers ask their source for more, and how much of an endless one they take.

use std::io::{self, ErrorKind, Read};

use super::{BoardReader, FloodFormat, MazeFormat, MazeReader, Reading, utf16};

/// A pipe whose other end waits for an answer: to read it now would hang.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("read past a complete puzzle");
    }
}

/// Repeats a pattern for ever, and counts the bytes.
struct Endless {
    pattern: &'static [u8],
    given: usize,
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        for byte in buffer.iter_mut() {
            *byte = self.pattern[self.given % self.pattern.len()];
            self.given += 1;
        }
        assert!(self.given < 8 << 20, "still reading {:?}", self.pattern);
        Ok(buffer.len())
    }
}

/// Fails once with each kind of error, last first, and then ends.
struct Failing(Vec<ErrorKind>);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.pop().map_or(Ok(0), |kind| Err(kind.into()))
    }
}

/// `puzzle` once and twice, with each line end and encoding, and how many puzzles that makes.
fn spellings(puzzle: &str) -> Vec<(Vec<u8>, usize)> {
    let mut all = Vec::new();
    for (count, line_end) in [(1, "\n"), (2, "\n"), (1, "\r"), (2, "\r\n")] {
        let text = puzzle.repeat(count).replace('\n', line_end);
        all.push((utf16(&text, u16::to_le_bytes), count));
        all.push((text.into_bytes(), count));
    }
    all
}

#[test]
fn with_a_format_a_complete_puzzle_is_yielded_without_another_read() {
    use FloodFormat::{Grid, Judge, Line, Puchert, Sized, Tatham};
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
        (Tatham, "2x1:01,1\n"),
        (Sized, "2 2 2\n1 2 2 1\n"),
        (Sized, "1 2 2\n1 2\n1\n"),
        (Puchert, "1 2\n0 0\nred blue\n"),
    ] {
        for (bytes, count) in spellings(board) {
            let reader = BoardReader::new(bytes.chain(Waiting), Some(format));
            assert_eq!(reader.take(count).flatten().count(), count, "{board:?}");
        }
    }
    for (format, maze) in [
        (MazeFormat::Judge, "3\n101\n101\n111\n"),
        (MazeFormat::Judge, "2 0 1 1 0 "),
        (MazeFormat::Judge, "1\n0\n"),
        (MazeFormat::Grid, "#S.\n\n"),
        (MazeFormat::Grid, "101\n101\n111\n\n"),
    ] {
        for (bytes, count) in spellings(maze) {
            let reader = MazeReader::new(bytes.chain(Waiting), Some(format));
            assert_eq!(reader.take(count).flatten().count(), count, "{maze:?}");
        }
    }
}

#[test]
fn detection_does_not_wait_where_the_form_is_plain() {
    let line = "01".repeat(32) + "\n";
    for board in [
        "3\n0 1 2\n1 1 2\n2 2 1\n",
        "2\n0 1\n1 0\n",
        "2x1:01,1\n",
        "012\n112\n\n",
        "ab\nba\n\n",
        &line,
    ] {
        let first = BoardReader::new(board.as_bytes().chain(Waiting), None).next();
        assert!(matches!(first, Some(Ok(_))), "{board:?}");
    }
    for maze in ["3\n101\n101\n111\n", "#S.\n\n"] {
        let first = MazeReader::new(maze.as_bytes().chain(Waiting), None).next();
        assert!(matches!(first, Some(Ok(_))), "{maze:?}");
    }
}

#[test]
fn endless_input_that_holds_no_puzzle_is_refused() {
    use FloodFormat::{Grid, Judge, Line, Puchert, Sized, Tatham};
    for pattern in [
        &b"\0"[..],
        b"1",
        b"a",
        b" ",
        b",",
        b"0 ",
        b"\"",
        b"\"\" ",
        b"#",
        b"\xff",
        b"\xe2\x80\x8b",
        b"abc\n",
    ] {
        let source = || Endless { pattern, given: 0 };
        for format in [
            None,
            Some(Judge),
            Some(Line),
            Some(Grid),
            Some(Tatham),
            Some(Sized),
            Some(Puchert),
        ] {
            assert!(Reading::boards(source(), format).puzzles.is_empty());
        }
        for format in [None, Some(MazeFormat::Judge), Some(MazeFormat::Grid)] {
            assert_ne!(Reading::mazes(source(), format).error, "");
        }
    }
}

#[test]
fn more_empty_rows_than_any_buffer_could_hold_change_nothing() {
    let gap = format!("{}\n", ",".repeat(999)).repeat(5000);
    for board in [
        "2\n0 1\n1 0\n",
        "0,1\n1,0\n",
        "2 2 2\n0 1 1 0\n",
        "2x2:0110,2\n",
    ] {
        let reading = Reading::boards([board, &gap].concat().repeat(2).as_bytes(), None);
        assert!(reading.is("0 1/1 0 + 0 1/1 0", "", ""), "{reading:?}");
    }
}

#[test]
fn one_line_may_hold_more_judge_puzzles_than_any_buffer_could() {
    for pattern in [&b"2 0 1 1 0 "[..], b"2 10 11 11 10 "] {
        let boards = BoardReader::new(Endless { pattern, given: 0 }, None);
        assert_eq!(boards.take(500_000).flatten().count(), 500_000);
    }
    let mazes = MazeReader::new(
        Endless {
            pattern: b"2 01 10 ",
            given: 0,
        },
        None,
    );
    assert_eq!(mazes.take(700_000).flatten().count(), 700_000);
}

#[test]
fn a_failed_read_comes_after_the_boards_before_it() {
    let faults = Failing(vec![ErrorKind::PermissionDenied, ErrorKind::Interrupted]);
    let reading = Reading::boards(b"2\n0 1\n1 0\n2\n".chain(faults), None);
    assert!(
        reading.is("0 1/1 0", "", "5: cannot read: permission denied"),
        "{reading:?}"
    );
}
