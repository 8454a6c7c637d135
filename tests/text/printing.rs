//! `FromStr` and `Display`: what is printed parses to the same puzzle.

use bitsweep::{Aim, Board, Cell, Maze, Neighbors, Tile};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use super::draw_board;

#[test]
fn plain_puzzles_print_as_their_rows() {
    let board: Board = "012\n112\n221".parse().unwrap();
    assert_eq!(board.to_string(), "0 1 2\n1 1 2\n2 2 1");
    for (rows, aim) in [
        ("####\n#S.E\n####", Aim::Escape),
        ("#S.G\n#B.#", Aim::Gather),
    ] {
        let maze: Maze = rows.parse().unwrap();
        assert_eq!((maze.aim(), &*maze.to_string()), (aim, rows));
    }
}

#[test]
fn parsing_takes_exactly_one_puzzle_beyond_doubt() {
    for side in [4, 9, 64] {
        let board: Board = format!("1{}\n", "0".repeat(side - 1))
            .repeat(side)
            .replacen("00", "01", 1)
            .parse()
            .unwrap();
        assert_eq!((board.width(), board.height()), (side, side));
    }
    assert_eq!("0110".parse::<Board>().unwrap().height(), 2);
    let error = |text: &str| text.parse::<Board>().unwrap_err().to_string();
    assert_eq!(error(""), "line 1: the input holds no board");
    assert!(error("01\n10\n\n11\n10").starts_with("line 4: found a second board"));
    assert!(error("0:1\n1:0").contains("ambiguous"));
    assert!(error("# bitsweep size=3\n01\n10").contains("`size=3` is no setting"));
    assert!(error("01\n10\n\n# bitsweep start=1,1\n01\n10").contains("only the first line"));
}

#[test]
fn a_colour_named_like_a_code_fence_reads_back() {
    for (width, height) in [(1, 1), (1, 2), (2, 1), (2, 2)] {
        let board = Board::new(width, height, &[0, 1, 1, 0][..width * height]).unwrap();
        let board = board.with_names(vec!["```".into(), "```sh".into()]);
        let board = board.unwrap();
        let read: Board = board.to_string().parse().unwrap();
        assert_eq!(draw_board(&read), draw_board(&board));
    }
}

fn boards() -> impl Strategy<Value = Board> {
    let names = [
        "0", "1", "2", "3", "12", "a", "A", "red", "Level", "sky blue", "-", "#", "#f00", "it's",
        "a,b", "\"", "[", "🟥", "2x2:0110", "```",
    ];
    let shapes = select(vec![
        None,
        Some(Neighbors::Four),
        Some(Neighbors::Four),
        Some(Neighbors::Eight),
        Some(Neighbors::Hex),
    ]);
    let cells = prop::collection::vec(prop::option::weighted(0.95, 0..4u8), 25);
    let edges = prop::collection::vec((0..25usize, 0..25usize), 0..6);
    let parts = (
        1..6usize,
        1..6usize,
        cells,
        subsequence(names.to_vec(), 4),
        shapes,
        edges,
        0..3usize,
    );
    parts.prop_filter_map(
        "no board",
        |(width, height, cells, names, shape, edges, start)| {
            let board = match shape {
                Some(shape) => Board::with_holes(width, height, &cells[..width * height])
                    .ok()?
                    .with_neighbors(shape),
                None => {
                    let edges: Vec<_> = edges.iter().map(|(a, b)| (a % width, b % width)).collect();
                    Board::graph(
                        &Vec::from_iter(cells.into_iter().flatten().take(width)),
                        &edges,
                    )
                    .ok()?
                }
            };
            let board = board.with_start(Cell::new(0, start / 2)).ok()?;
            board
                .with_names(names.into_iter().map(String::from).collect())
                .ok()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(2), failure_persistence: None, max_shrink_iters: 200, ..ProptestConfig::default() })]

    #[test]
    fn a_printed_board_parses_to_the_same_names_and_shape(board in boards()) {
        let text = board.to_string();
        let parsed = text.parse::<Board>().map(|read| (draw_board(&read), read.neighbors(), read.edges()));
        prop_assert_eq!(parsed, Ok((draw_board(&board), board.neighbors(), board.edges())), "{}", text);
    }

    #[test]
    fn a_printed_maze_parses_to_itself(width in 1..6usize, height in 1..6usize, kinds: [u8; 25], gathers: bool) {
        use Tile::{Exit, Floor, Goal, Walker, WalkerOnGoal, Wall};
        let (aim, own) = if gathers { (Aim::Gather, [Goal, WalkerOnGoal]) } else { (Aim::Escape, [Exit; 2]) };
        let tiles = kinds.map(|kind| [Wall, Wall, Floor, Floor, Walker, own[0], own[1]][usize::from(kind % 7)]);
        let maze = Maze::new(aim, width, height, &tiles[..width * height]).unwrap();
        prop_assert_eq!(maze.to_string().parse(), Ok(maze.clone()), "{}", maze);
    }
}

#[test]
fn colours_that_are_named_by_numbers_are_those_numbers() {
    for (text, colors) in [
        ("01\n12", [0, 1, 2]),
        ("3 0\n0 9", [0, 3, 9]),
        ("10 2\n2 200", [2, 10, 200]),
        ("ab\nb7", *b"7ab"),
    ] {
        let board: bitsweep::Board = text.parse().unwrap();
        assert_eq!(bitsweep::Game::moves(&board), colors, "{text}");
    }
}
