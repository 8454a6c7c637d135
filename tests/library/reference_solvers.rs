//! The reference's own searches, against each other and the judges' samples.

use crate::reference::{
    Board, Gathering, Maze, Random, Rules, Shape, ShapedBoard, breadth_first, ida_star,
    shortest_from,
};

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

#[test]
fn the_openings_are_the_moves_that_leave_one_move_fewer() {
    fn check<R: Rules<Move: std::fmt::Debug>>(rules: &R) {
        let search = |state: &R::State| shortest_from(rules, state, usize::MAX).unwrap();
        let (start, found) = (rules.start(), search(&rules.start()));
        assert_eq!(found.clone().map(|ways| ways.moves), breadth_first(rules));
        let Some(ways) = found else { return };
        let is_opening = |&choice: &R::Move| {
            let rest = search(&rules.play(&start, choice));
            rest.is_some_and(|rest| rest.moves.len() + 1 == ways.moves.len())
        };
        let openings = rules.moves(&start).into_iter().filter(is_opening);
        assert_eq!(ways.openings, openings.collect());
    }
    let mut random = Random::new(3);
    for round in 0..100 {
        check(&random.shaped_board((4, 4), 4, 10, Shape::Hex));
        check(&random.gathering(4, 3, 20, 40, round % 3));
    }
}

#[test]
fn shapes_and_gatherings_have_the_lengths_worked_out_on_paper() {
    let length = |rows, shape| breadth_first(&ShapedBoard::parse(rows, shape)).map(|m| m.len());
    let lengths = |rows| [Shape::Four, Shape::Eight, Shape::Hex].map(|shape| length(rows, shape));
    assert_eq!(lengths("010 101 010"), [Some(4), Some(1), Some(3)]);
    assert_eq!(lengths("0- -1"), [None, Some(1), None]);
    assert_eq!(lengths("0- 1- -2"), [None, Some(2), Some(2)]);
    for (rows, moves) in [
        ("S.S", Some(vec![0, 0])),
        ("GSS", Some(vec![3, 3])),
        ("B.B", Some(vec![])),
        ("B.#SG", None),
    ] {
        assert_eq!(breadth_first(&Gathering::parse(rows)), moves, "{rows}");
    }
}
