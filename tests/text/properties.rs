//! What holds for random boards in every form, and for random text.

use bitsweep::{Aim, text};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Format, Reading, Trickle};

/// Rows of few small numbers, which are the likeliest to pass for headers.
fn rows(square: bool) -> impl Strategy<Value = Vec<Vec<String>>> {
    (1..7usize, 1..7usize, 0..2u8, 2..6u8).prop_flat_map(move |(width, height, low, colors)| {
        let cell = (low..low + colors).prop_map(|color| color.to_string());
        prop::collection::vec(
            prop::collection::vec(cell, width),
            if square { width } else { height },
        )
    })
}

fn join(rows: &[Vec<String>], cells: &str, lines: &str) -> String {
    rows.iter()
        .map(|row| row.join(cells))
        .collect::<Vec<_>>()
        .join(lines)
}

fn scraps() -> impl Strategy<Value = String> {
    let pieces = [
        "0", "1", "2", "3", " ", " ", "\n", "\n", "\r", ",", "\t", "\"", "'", "#", "red", "Level",
        "2x2:", "[", "]", ":", ".", "S", "O", "🟥", "\u{301}", "```", "0110", "1 0\n",
    ];
    let piece = prop::sample::select(pieces.to_vec());
    prop::collection::vec(piece, 0..24).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 200, ..ProptestConfig::default() })]

    #[test]
    fn a_grid_is_read_as_written_or_with_a_notice(rows in rows(false), separator in "[ ,]?") {
        let (width, height) = (rows[0].len(), rows.len());
        prop_assume!(width > 1 && height > 1);
        let (text, drawn) = (join(&rows, &separator, "\n"), join(&rows, " ", "/"));
        prop_assert_eq!(&Reading::boards(&*text, Some(Format::Grid)).puzzles, &[&*drawn]);
        let twice = format!("{text}\n\n{text}\n\n");
        let whole = Reading::boards(&*twice, Some(Format::Grid));
        prop_assert!(whole.is(&[&*drawn; 2].join(" + "), "", ""));
        prop_assert_eq!(whole.lines, [1, height as u64 + 2]);
        // A header above just the rows that it announces is no ambiguity: the header wins.
        let header_lines = if width == 2 { 2 } else { 1 };
        let announces = width <= 3 && rows[0][1] == width.to_string() && rows[0][0] == (height - header_lines).to_string();
        let reading = Reading::boards(&*text, None);
        prop_assert!(reading.puzzles == [drawn] || reading.notices.contains("--format grid") || announces, "{:?} gave {:?}", text, reading);
    }

    #[test]
    fn square_boards_survive_every_form(boards in prop::collection::vec(rows(true), 1..4), detect: bool) {
        use Format::{Judge, Puchert, Sized, Tatham};
        prop_assume!(!detect || boards[0].len() > 1);
        let drawn: Vec<_> = boards.iter().map(|rows| join(rows, " ", "/")).collect();
        for format in [Judge, Sized, Puchert, Tatham] {
            let write = |rows: &Vec<Vec<String>>| match (format, rows.len(), join(rows, " ", "\n")) {
                (Judge, n, cells) => format!("{n}\n{cells}\n"),
                (Sized, n, cells) => format!("{n} {n} 6\n{cells}\n"),
                (Puchert, n, cells) => format!("{n} {n}\n0 0\n{cells}\n"),
                (_, n, _) => format!("{n}x{n}:{},9\n", join(rows, "", "")),
            };
            let text: String = boards.iter().map(write).collect();
            let reading = Reading::boards(&*text, (!detect).then_some(format));
            prop_assert!(reading.is(&drawn.join(" + "), "", ""), "{:?} gave {:?}", text, reading);
        }
    }

    /// Input that comes byte by byte is never whole enough for the quick readers.
    #[test]
    fn the_size_of_the_reads_changes_nothing(text in scraps(), size in 1..4usize) {
        for format in Format::BOARDS.iter().copied().map(Some).chain([None]) {
            let options = super::options(format);
            let boards = text::boards(&*text, &options);
            prop_assert!(boards.eq(text::boards(Trickle(&text, size), &options)), "{:?} {:?}", text, format);
            let mazes = text::mazes(&*text, Aim::Gather, &options);
            prop_assert!(mazes.eq(text::mazes(Trickle(&text, size), Aim::Gather, &options)), "{:?} {:?}", text, format);
        }
    }

    /// The same for files of like puzzles, which those readers are for. A counting edge may be labels.
    #[test]
    fn like_puzzles_read_the_same_the_quick_way(
        (width, height) in (1..7usize, 1..7usize),
        alphabet in prop::sample::select(&["012345", "123456", "aBcDef", "01", "#.E", "#.SG", "01O", "ab1"][..]),
        separator in prop::sample::select(&["", " ", ",", "\t"][..]),
        header in prop::sample::select(&["", "{h}\n", "{h} {w}\n", "{h} {w} 4\n", "{h} {w}\n0 0\n"][..]),
        puzzles in prop::collection::vec((0..6u8, prop::collection::vec(0..4usize, 36)), 2..5),
    ) {
        let mut text = String::new();
        for (edge, cells) in puzzles {
            text += &header.replace("{h}", &height.to_string()).replace("{w}", &width.to_string());
            for row in 0..height {
                let cell = |column| match edge {
                    0 if column == 0 => row,
                    1 if row == 0 => column,
                    2 if row == 0 => width - 1 - column,
                    _ => cells[row * width + column],
                } % alphabet.len();
                let names: Vec<_> = (0..width).map(|column| &alphabet[cell(column)..][..1]).collect();
                text += &(names.join(separator) + "\n");
            }
            text += "\n";
        }
        let options = super::options(None);
        prop_assert!(text::boards(&*text, &options).eq(text::boards(Trickle(&text, 1), &options)), "{:?}", text);
        for aim in [Aim::Escape, Aim::Gather] {
            let mazes = text::mazes(&*text, aim, &options);
            prop_assert!(mazes.eq(text::mazes(Trickle(&text, 1), aim, &options)), "{:?}", text);
        }
    }
}
