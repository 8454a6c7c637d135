//! Every proof that the prover writes verifies, and says what is true.

use std::io::{self, Write};

use bitsweep::proof::{Prover, Verdict, verify, write_footer, write_header};

use crate::reference::{Board, Maze, Random, breadth_first};
use crate::support::proof_text::{allows, board_head, maze_head};
use crate::support::proving::prove;
use crate::support::{Case, Setup, Word, solve};

const ROOMY: usize = 1 << 19;
const ENOUGH_NODES: u64 = 500_000;

/// Proves a puzzle in full, and holds the proof's statement and verdict against the reference.
fn check_small(case: &impl Case, head: &str, word: Word, store_words: usize) {
    let proof = prove(case, word, store_words, ENOUGH_NODES).unwrap();
    assert!(
        proof
            .text
            .starts_with(format!("bitsweep proof 1\n{head}").as_bytes()),
        "{case:?}"
    );
    let expected = breadth_first(case).map_or(Verdict::Unsolvable, |moves| Verdict::Optimal {
        length: moves.len(),
    });
    assert_eq!(proof.verdict, expected, "{word:?} on {case:?}");
}

#[test]
fn small_puzzles_are_proven_on_each_layout() {
    let mut random = Random::new(1);
    for word in Word::PROVEN.into_iter().cycle().take(900) {
        let (width, height, colors) = (
            1 + random.below(6),
            1 + random.below(5),
            1 + random.below(6),
        );
        let mut board = random.board(width, height, colors);
        board.start = random.below(width * height);
        // The format orders moves by label, and the search need not.
        board
            .cells
            .iter_mut()
            .for_each(|label| *label = label.wrapping_mul(101));
        check_small(&board, &board_head(&board), word, 30_000);
        let maze = random.free_form_maze(width, height, 25, 50, 2);
        check_small(&maze, &maze_head(&maze), word, 30_000);
    }
}

/// The cuts of a long corridor take more facts than are written at a time.
#[test]
fn a_cut_that_is_written_in_parts_is_proven() {
    let maze = Maze::parse(&format!("S{0}E{0}S", ".".repeat(60)));
    check_small(&maze, &maze_head(&maze), Word::U128, ROOMY);
}

#[test]
fn any_store_gives_a_proof() {
    let mut random = Random::new(2);
    for store_words in [0, 1, 2, 5, 17, 40, 100, 300].repeat(20) {
        let word = Word::PROVEN[random.below(Word::PROVEN.len())];
        let (board, maze) = (random.board(4, 4, 4), random.maze(4, 4, 20, 2));
        check_small(&board, &board_head(&board), word, store_words);
        check_small(&maze, &maze_head(&maze), word, store_words);
    }
}

#[test]
fn a_search_stopped_after_any_node_proves_its_lower_bound() {
    fn check(case: &impl Case) -> usize {
        let optimum = breadth_first(case).unwrap().len();
        let verdicts = (0..60).map(|nodes| {
            prove(case, Word::U64SixColors, 4000, nodes)
                .unwrap()
                .verdict
        });
        let verdicts: Vec<_> = verdicts.collect();
        assert!(
            verdicts
                .iter()
                .all(|&verdict| allows(verdict, Some(optimum))),
            "{case:?}"
        );
        verdicts
            .iter()
            .filter(|verdict| matches!(verdict, Verdict::Bounded { .. }))
            .count()
    }
    let mut random = Random::new(3);
    for _ in 0..5 {
        assert!(check(&random.board(6, 6, 5)) > 0);
        assert!(check(&random.maze(7, 6, 25, 1)) > 0);
    }
}

/// The solver cuts with bounds and the prover does not, so a proof also vouches for the bounds.
fn check_large(case: &impl Case, word: Word) {
    let length = solve(case, word, &Setup::with_store(ROOMY))
        .unwrap()
        .moves
        .unwrap()
        .len();
    let proof = prove(case, word, ROOMY, ENOUGH_NODES).unwrap();
    assert_eq!(
        proof.verdict,
        Verdict::Optimal { length },
        "{word:?} on {case:?}"
    );
}

#[test]
fn floods_beyond_the_reference_are_proven_at_the_solvers_length() {
    let mut random = Random::new(4);
    let kinds = [
        (30, 8, 6, Word::U64SixColors),
        (30, 11, 6, Word::U128),
        (5, 8, 64, Word::U128),
        (3, 9, 15, Word::U128),
        (10, 14, 6, Word::Wide16),
        (2, 24, 4, Word::Wide16),
        (2, 32, 3, Word::Wide16),
    ];
    for (count, side, colors, word) in kinds {
        for _ in 0..count {
            let mut board = random.board(side, side, colors);
            board.start = [0, side * side / 2 + side / 2][random.below(2)] % (side * side);
            check_large(&board, word);
        }
    }
}

#[test]
fn mazes_beyond_the_reference_are_proven_at_the_solvers_length() {
    for maze in &Maze::parse_judge(include_str!("../../data/hard.txt"))[..3] {
        check_large(maze, Word::U128);
    }
    let mut random = Random::new(5);
    for _ in 0..10 {
        check_large(&random.maze(8, 8, 30, 2), Word::U64SixColors);
    }
}

#[test]
fn the_largest_puzzles_get_a_bounded_proof() {
    let mut random = Random::new(6);
    let board: Board = random.board(32, 32, 64);
    assert_eq!(board.colors_where(|_| true).len(), 64);
    let flood = prove(&board, Word::Wide16, ROOMY, 300).unwrap().verdict;
    assert!(
        matches!(
            flood,
            Verdict::Bounded {
                lower_bound: 65..,
                ..
            }
        ),
        "{flood:?}"
    );
    let escape = prove(&random.maze(32, 32, 20, 2), Word::Wide16, ROOMY, 300)
        .unwrap()
        .verdict;
    assert!(
        matches!(
            escape,
            Verdict::Bounded {
                lower_bound: 2..,
                ..
            }
        ),
        "{escape:?}"
    );
}

#[test]
fn slicing_does_not_change_a_proof() {
    let board = Random::new(7).board(8, 8, 6);
    let mut text = Vec::new();
    write_header(&mut text).unwrap();
    let out: &mut dyn Write = &mut text;
    let mut prover = Prover::new(board.pack::<u64, 6>().unwrap(), vec![0; 4000], out).unwrap();
    while prover.run(1).unwrap() == bitsweep::Status::Paused {}
    prover.finish(&[]).unwrap();
    write_footer(&mut text, 1).unwrap();
    assert!(
        text == prove(&board, Word::U64SixColors, 4000, u64::MAX)
            .unwrap()
            .text
    );
}

/// Fails the one write that crosses `room` bytes, and then works again, as a full disk may.
struct Hiccup {
    written: Vec<u8>,
    room: usize,
}

impl Write for Hiccup {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.written.len() + bytes.len() > self.room {
            self.room = usize::MAX;
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.written.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_failed_write_is_reported_wherever_it_falls() {
    let board = Random::new(8).board(5, 5, 4);
    let write = |out: &mut dyn Write| {
        write_header(&mut *out)?;
        let section: &mut dyn Write = &mut *out;
        let mut prover = Prover::new(board.pack::<u64, 6>().unwrap(), vec![0; 4000], section)?;
        // A caller who misses this error must still get one from `finish`.
        let _ = prover.run(u64::MAX);
        write_footer(prover.finish(&[])?, 1)
    };
    let length = prove(&board, Word::U64SixColors, 4000, u64::MAX)
        .unwrap()
        .text
        .len();
    for room in 0..=length {
        let mut out = Hiccup {
            written: Vec::new(),
            room,
        };
        let expected = (room < length).then_some(io::ErrorKind::StorageFull);
        assert_eq!(write(&mut out).err().map(|error| error.kind()), expected);
        assert_eq!(verify(&out.written[..], drop).is_ok(), room == length);
    }
}

#[test]
fn a_board_that_play_has_given_65_colors_is_refused() {
    let cells: Vec<u8> = (0..64).chain([0]).collect();
    let mut board = bitsweep::Flood::<u64, 64>::new(64, 1, &cells[..64]).unwrap();
    board.play(200);
    assert!(Prover::new(board, [0; 0], Vec::new()).is_ok());

    let mut board = bitsweep::Flood::<u128, 64>::new(65, 1, &cells).unwrap();
    board.play(200);
    let error = Prover::new(board, [0; 0], Vec::new()).unwrap_err();
    assert_eq!(error.kind(), std::io::ErrorKind::InvalidInput);
}
