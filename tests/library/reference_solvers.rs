//! The reference's own two searches, against each other and the judges' samples.

use crate::reference::{Board, Maze, Random, Rules, breadth_first, ida_star};

#[test]
fn both_searches_answer_the_judges_samples() {
    for (rows, length) in [("00 00", 0), ("012 112 221", 3)] {
        let board = Board::parse(rows);
        assert_eq!(breadth_first(&board).unwrap().len(), length);
        assert_eq!(ida_star(&board).unwrap().len(), length);
    }
    let maze = &Maze::parse_judge("4 1101 0001 1100 1001")[0];
    assert_eq!(breadth_first(maze), Some(vec![0, 1]));
    assert_eq!(ida_star(maze), Some(vec![0, 1]));
}

#[test]
fn both_searches_find_the_same_flood() {
    let mut random = Random::new(1);
    for _ in 0..200 {
        let mut board = random.board(5, 4, 4);
        board.start = random.below(20);
        let moves = breadth_first(&board).unwrap();
        assert!(board.is_solved_by(&moves));
        assert_eq!(ida_star(&board), Some(moves), "{board:?}");
    }
}

#[test]
fn both_searches_find_the_same_escape_or_none() {
    let mut random = Random::new(2);
    let mut unsolvable = 0;
    for _ in 0..200 {
        for maze in [
            random.maze(5, 6, 25, 2),
            random.free_form_maze(4, 3, 30, 50, 2),
        ] {
            let moves = breadth_first(&maze);
            assert_eq!(ida_star(&maze), moves, "{maze:?}");
            unsolvable += usize::from(moves.is_none());
        }
    }
    assert!((1..200).contains(&unsolvable));
}
