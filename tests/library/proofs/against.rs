//! A proof is held against the puzzles that it should be about.

use bitsweep::proof::verify_against;
use bitsweep::{Aim, Board, Cell, Game, Maze, Neighbors, Tile};

const GRID: &str = "flood 3 2 0 0\nrow 0 1 2\nrow 1 1 -\nundecided 0\n";
const GRAPH: &str = "graph 3 4 0\nrow 0 1 1\nedge 1 0\nedge 1 1\nedge 1 2\nedge 2 1\nundecided 0\n";
const MAZE: &str = "gather 3 1\nrow S.S\nundecided 0\n";

/// How many verdicts came, and the error if there was one.
fn check<G: Game>(sections: &[&str], games: &[G]) -> (usize, Option<String>) {
    let (body, count) = (sections.concat(), sections.len());
    let (proof, mut proven) = (format!("bitsweep proof 2\n{body}end {count}\n"), 0);
    let error = verify_against(proof.as_bytes(), games.to_vec(), |_| proven += 1).err();
    assert!(error.as_ref().is_none_or(|error| !error.is_io()));
    (proven, error.map(|error| error.to_string()))
}

#[track_caller]
fn assert_differs(section: &str, game: impl Game, cause: &str) {
    let (proven, error) = check(&[section], &[game]);
    let error = error.expect(cause);
    assert!(error.contains(cause), "{error}");
    assert_eq!(proven, 0, "a verdict came for the wrong puzzle");
}

fn grid(cells: &str) -> Board {
    let cells: Vec<_> = cells.bytes().map(|c| (c != b'-').then_some(c)).collect();
    Board::with_holes(3, 2, &cells).unwrap()
}

#[test]
fn a_board_matches_under_any_names_for_its_colors() {
    for cells in ["abcbb-", "cbabb-", "z0A00-"] {
        assert_eq!(check(&[GRID], &[grid(cells)]), (1, None));
    }
}

#[test]
fn any_other_difference_in_a_board_is_named() {
    assert_differs(GRID, grid("ababb-"), "cells 0 and 2 have two colours");
    assert_differs(GRID, grid("abcbd-"), "cells 1 and 4 have one colour");
    assert_differs(GRID, grid("abcbc-"), "cells 1 and 4 have one colour");
    assert_differs(GRID, grid("abcbbb"), "cell 5 is a hole");
    assert_differs(GRID, grid("abcb--"), "cell 4 has a colour");
    let board = grid("abcbb-");
    let moved = board.clone().with_start(Cell::new(1, 0)).unwrap();
    assert_differs(GRID, moved, "expected cell 3");
    let turned = Board::with_holes(2, 3, board.cells()).unwrap();
    assert_differs(GRID, turned, "expected a flood of 2 by 3");
    assert_differs(GRAPH, board.clone(), "found a graph of 3 vertices");
    assert_differs(MAZE, board.clone(), "found a gathering of 3 by 1");
    for (word, neighbors) in [("8", Neighbors::Eight), ("hex", Neighbors::Hex)] {
        let shaped = board.clone().with_neighbors(neighbors);
        let section = GRID.replacen("row", &format!("neighbors {word}\nrow"), 1);
        assert_differs(GRID, shaped.clone(), "found a flood of 3 by 2");
        assert_differs(&section, board.clone(), "expected a flood of 3 by 2");
        assert_eq!(check(&[&section], &[shaped]), (1, None));
    }
}

#[test]
fn a_graph_matches_by_its_set_of_edges() {
    let graph = |edges: &[(usize, usize)]| Board::graph(&[7, 3, 3], edges).unwrap();
    assert_eq!(check(&[GRAPH], &[graph(&[(2, 1), (0, 1)])]), (1, None));
    assert_differs(GRAPH, graph(&[(0, 1)]), "an edge between 1 and 2");
    let triangle = graph(&[(0, 1), (1, 2), (2, 0)]);
    assert_differs(GRAPH, triangle, "no edge between 0 and 2");
}

#[test]
fn a_maze_matches_tile_for_tile() {
    let tiles = [Tile::Walker, Tile::Floor, Tile::Walker];
    let maze = |aim, tiles: &[Tile]| Maze::new(aim, 3, 1, tiles).unwrap();
    assert_eq!(check(&[MAZE], &[maze(Aim::Gather, &tiles)]), (1, None));
    assert_differs(MAZE, maze(Aim::Escape, &tiles), "expected an escape");
    let crowded = maze(Aim::Gather, &[Tile::Walker; 3]);
    assert_differs(MAZE, crowded, "cell 1 is ., expected S");
}

#[test]
fn the_puzzles_must_be_as_many_and_in_the_same_order() {
    let graph = Board::graph(&[0, 1, 1], &[(0, 1), (1, 2)]).unwrap();
    let games = [grid("abcbb-"), graph];
    assert_eq!(check(&[GRID, GRAPH], &games), (2, None));
    for (sections, proven, cause) in [
        (&[GRAPH, GRID][..], 0, "puzzle 1 is not the one given"),
        (&[GRID, GRID], 1, "puzzle 2 is not the one given"),
        (&[GRID], 1, "expected puzzle 2"),
        (&[], 0, "expected puzzle 1"),
        (&[GRID, GRAPH, GRID], 2, "expected the end of the proof"),
    ] {
        let (found, error) = check(sections, &games);
        assert_eq!(found, proven, "{cause}");
        assert!(error.is_some_and(|error| error.contains(cause)), "{cause}");
    }
}

#[test]
fn a_false_proof_of_the_right_puzzle_is_still_rejected() {
    let section = GRID.replace("undecided 0", "undecided 3");
    assert_differs(&section, grid("abcbb-"), "bound is 2");
}
