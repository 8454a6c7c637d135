//! The readers end on any text, in bounded memory, wherever it is cut into pieces. What they say
//! holds no control character, and each puzzle that they give prints as text that parses again.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use bitsweep::text::{self, Error, Format, Found, Options, Source};
use bitsweep::{Aim, Board, Game, Maze};

const MAX_HEAP_BYTES: u64 = 8 << 20;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &*String::from_utf8_lossy(bytes);
    // The length picks the options, so that seeds and findings stay files that the command reads.
    let format = Format::BOARDS[bytes.len() % Format::BOARDS.len()];
    let aim = [Aim::Escape, Aim::Gather][bytes.len() / 3 % 2];
    let hole = Options::new().hole(["-", "#", "0"][bytes.len() / 5 % 3]);
    let heap = allocation_counter::measure(|| {
        for options in [&Options::new(), &Options::new().format(format), &hole] {
            let boards = [
                text::boards(text, options),
                text::boards(Trickle(text), options),
            ];
            check(boards, text, same_board);
            let mazes = [
                text::mazes(text, aim, options),
                text::mazes(Trickle(text), aim, options),
            ];
            check(mazes, text, Maze::eq);
        }
    });
    assert!(heap.bytes_max <= MAX_HEAP_BYTES, "{heap:?}");
});

/// Gives one character at a time, which is never enough for the quick way to read plain rows.
struct Trickle<'a>(&'a str);

impl Source for Trickle<'_> {
    fn fill(&mut self, text: &mut String) -> Result<bool, String> {
        let mut rest = self.0.chars();
        let next = rest.next();
        self.0 = rest.as_str();
        text.extend(next);
        Ok(next.is_some())
    }
}

fn check<P>(readers: [text::Reader<P>; 2], text: &str, is_same: fn(&P, &P) -> bool)
where
    P: Debug + Display + FromStr<Err = Error> + PartialEq,
{
    let [mut whole, mut trickled] = readers;
    for _ in 0..text.len() + 3 {
        let item = whole.next();
        assert_eq!(item, trickled.next());
        let said = match item {
            None => return,
            Some(Err(error)) => error.to_string(),
            Some(Ok(Found {
                puzzle, notices, ..
            })) => {
                let printed = puzzle.to_string();
                assert!(
                    is_same(&printed.parse().expect(&printed), &puzzle),
                    "{printed}"
                );
                let notices = notices.iter().map(ToString::to_string);
                notices.chain([printed.replace('\n', "")]).collect()
            }
        };
        assert!(!said.contains(char::is_control), "{said:?}");
    }
    panic!("the reader gave more items than there are bytes");
}

fn same_board(one: &Board, other: &Board) -> bool {
    let outline = |board: &Board| {
        let name = |cell: &Option<u8>| cell.map(|color| board.name(color).into_owned());
        let names: Vec<_> = board.cells().iter().map(name).collect();
        (names, board.width(), board.start(), board.edges())
    };
    outline(one) == outline(other)
}
