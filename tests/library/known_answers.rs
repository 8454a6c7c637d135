//! Puzzles of the sizes that people solve, with answers from outside the library.

use bitsweep::{Direction, Escape, Flood};

use crate::reference::{
    Board, DIRECTIONS, EXIT, FLOOR, Maze, Random, WALKER, WALL, breadth_first, ida_star,
};
use crate::support::{Case, Setup, Word, check_against, solve};

/// Solves `case` on every word that fits, of which there must be some.
fn check<C: Case>(case: &C, truth: &[C::Move], stores: &[usize]) {
    for &store_words in stores {
        let setup = Setup::with_store(store_words);
        let solved = Word::SEARCHED.map(|word| check_against(case, Some(truth), word, &setup));
        assert!(solved.contains(&true));
    }
}

#[test]
fn the_flood_judges_sample_takes_0_and_3_moves() {
    assert!(
        Flood::<u64, 6>::new(2, 2, &[0; 4])
            .unwrap()
            .solve()
            .unwrap()
            .is_empty()
    );
    let board = Flood::<u128, 64>::new(3, 3, &[0, 1, 2, 1, 1, 2, 2, 2, 1]).unwrap();
    assert_eq!(board.solve().unwrap()[..], [1, 2, 1]);
}

#[test]
fn the_escape_judges_sample_goes_east_then_north() {
    let walls = [1, 1, 0, 1, 0, 0, 0, 1, 1, 1, 0, 0, 1, 0, 0, 1];
    let moves = Escape::<u64>::new(4, 4, &walls).unwrap().solve().unwrap();
    assert_eq!(moves[..], [Direction::East, Direction::North]);
}

#[test]
fn the_five_hard_mazes_get_their_exact_sequences() {
    let mazes = Maze::parse_judge(include_str!("../data/hard.txt"));
    let expected = include_str!("../data/hard.expected").replace('\r', "");
    let number = |name| DIRECTIONS.iter().position(|&known| known == name).unwrap();
    let answers: Vec<Vec<usize>> = expected
        .split("\n\n")
        .map(|text| text.lines().map(number).collect())
        .collect();
    assert!(answers.iter().map(Vec::len).eq([27, 21, 34, 20, 50]));
    assert_eq!(mazes.len(), answers.len());
    for (maze, answer) in mazes.iter().zip(answers) {
        check(maze, &answer, &[1 << 18]);
        let escape = Escape::<u128>::new(maze.width, maze.height, &maze.walls()).unwrap();
        assert_eq!(
            Maze::unpack_all(escape.solve().unwrap().iter().copied()),
            answer
        );
    }
}

#[test]
fn six_color_boards_match_the_textbook_search() {
    let mut random = Random::new(1);
    for side in [7, 7, 7, 7, 8, 8, 8, 8, 8, 8, 9] {
        let board = random.board(side, side, 6);
        check(&board, &ida_star(&board).unwrap(), &[0, 300, 20_000]);
    }
}

#[test]
fn full_size_mazes_match_the_textbook_search() {
    let mut random = Random::new(1);
    for side in [7, 7, 7, 7, 7, 8, 8, 8, 8] {
        let maze = random.maze(side, side, 30, 16);
        check(&maze, &ida_star(&maze).unwrap(), &[0, 300, 20_000]);
    }
}

/// A search that stores its reasons without witnesses calls too long a flood optimal on these.
#[test]
fn boards_that_need_witnesses_are_flooded_optimally() {
    for rows in [
        "312 231 023",
        "031 213 120",
        "3201 0113 1023 2102",
        "3025 4235 3443 4220",
        "44313 03224 00403 33023 30304",
    ] {
        let board = Board::parse(rows);
        check(&board, &breadth_first(&board).unwrap(), &[0, 20_000]);
    }
}

#[test]
fn a_game_under_way_is_solved_from_where_it_stands() {
    let mut random = Random::new(2);
    for _ in 0..50 {
        let mut flood = random.board(7, 7, 5).pack::<u64, 6>().unwrap();
        for left in (1..=flood.solve().unwrap().len()).rev() {
            let moves = flood.solve().unwrap();
            assert_eq!(moves.len(), left, "{flood:?}");
            flood.play(moves[0]);
        }
        assert!(flood.is_solved());

        let mut escape = random.maze(7, 7, 30, 2).pack::<u64, 0>().unwrap();
        let moves = escape.solve().unwrap();
        for (played, &direction) in moves.iter().enumerate() {
            assert_eq!(escape.solve().unwrap()[..], moves[played..], "{escape:?}");
            escape.play(direction);
        }
        assert!(escape.is_solved());
    }
}

/// A corridor that winds through a square, with a walker at each end and the exit half way.
fn winding_corridor(side: usize) -> Maze {
    let mut tiles = vec![WALL; side * side];
    for (row, tiles) in tiles.chunks_mut(side).enumerate() {
        match row % 4 {
            1 => tiles[side - 1] = FLOOR,
            3 => tiles[0] = FLOOR,
            _ => tiles.fill(FLOOR),
        }
    }
    (tiles[0], tiles[side * side - 1]) = (WALKER, WALKER);
    tiles[side * side / 2] = EXIT;
    Maze::new(side, side, tiles)
}

/// These stores hold the pair tables of only a few levels. If the tables stayed at the highest ones,
/// the search would be lost below them for many millions of nodes.
#[test]
fn a_solution_far_longer_than_the_pair_tables_reach_is_found() {
    for (side, word, store_words) in [
        (9, Word::U128, 1_000),
        (13, Word::Wide3, 8_192),
        (21, Word::Wide16, 230_000),
    ] {
        let maze = winding_corridor(side);
        let truth = breadth_first(&maze).unwrap();
        let setup = Setup {
            frames: 256,
            max_nodes: 2_000_000,
            ..Setup::with_store(store_words)
        };
        let outcome = solve(&maze, word, &setup).unwrap();
        assert_eq!(outcome.moves, Some(truth), "{side}x{side}");
    }
}
