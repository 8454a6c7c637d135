//! A solver that follows a game: `play`, `hint` and `start_flood`, against breadth-first search.

use std::fmt::Debug;

use bitsweep::{
    BoardError, Cell, Direction, FixedSolver, Flood, Frame, Gather, Playable, Puzzle, Solver,
    Status, Wide,
};

use crate::reference::{Board, Gathering, Maze, Random, Rules, shortest_from};
use crate::support::{Case, cell_at, tile};

type Game<P> = Solver<P, Vec<Frame<P>>, Vec<u64>>;

const FRAMES: usize = 40;

fn new_game<P: Puzzle>(store_words: usize) -> Game<P> {
    Solver::with_memory(vec![Frame::EMPTY; FRAMES], vec![0; store_words])
}

/// Plays hints and other `moves` in any order, some of them in the middle of a search.
fn follow<R: Rules<Move: Debug>, P: Playable>(
    random: &mut Random,
    game: &mut Game<P>,
    rules: &R,
    moves: &[P::Move],
    unpack: impl Fn(P::Move) -> R::Move,
    is_first_shortest: bool,
) {
    let mut state = rules.start();
    for _ in 0..12 {
        let Ok(Some(shortest)) = shortest_from(rules, &state, 20_000) else {
            return;
        };
        assert!(game.lower_bound() <= shortest.moves.len());
        let budget = if random.chance(25) { 2 } else { u64::MAX };
        if game.run(budget) == Status::Paused {
            assert!(game.hint().is_none());
        } else {
            let found: Vec<_> = game.solution().unwrap().map(&unpack).collect();
            let play = |state, &next| rules.play(&state, next);
            assert!(rules.is_solved(&found.iter().fold(state.clone(), play)));
            assert_eq!(found.len(), shortest.moves.len());
            assert_eq!(game.lower_bound(), found.len());
            assert_eq!(game.hint().map(&unpack), found.first().copied());
            assert!(!is_first_shortest || found == shortest.moves);
        }
        let hint = game.hint().filter(|_| random.chance(50));
        let next = hint.unwrap_or_else(|| moves[random.below(moves.len())]);
        let status = game.play(next);
        assert!(hint.is_none() || status == Status::Optimal);
        state = rules.play(&state, unpack(next));
    }
}

#[test]
fn a_flood_stays_shortest_after_any_moves() {
    let mut random = Random::new(1);
    for round in 0..120 {
        let board = random.board(3 + round % 3, 4, 2 + round % 4);
        let start = cell_at(board.width, board.start);
        let store_words = [0, 64, 4096][round / 3 % 3];
        // The last colour is on no board.
        let colors = [&board.cells[..], &[251]].concat();
        let mut packed = new_game::<Flood<u64, 6>>(store_words);
        packed
            .start_flood(board.width, board.height, &board.cells, start)
            .unwrap();
        follow(&mut random, &mut packed, &board, &colors, u8::from, false);
        let mut tabled = new_game::<Flood<Wide<3>, 64>>(store_words);
        tabled.start(board.pack().unwrap());
        follow(&mut random, &mut tabled, &board, &colors, u8::from, false);
    }
}

#[test]
fn an_escape_stays_the_first_shortest_after_any_moves() {
    let mut random = Random::new(2);
    for round in 0..90 {
        let maze = random.maze(6, 5, 25, 1);
        let mut game = new_game([0, 200, 4096][round % 3]);
        game.start(maze.pack::<u64, 0>().unwrap());
        let moves = &Direction::ALL;
        follow(&mut random, &mut game, &maze, moves, Maze::unpack, true);
    }
}

fn pack(maze: &Gathering) -> Gather<u64> {
    let tile_at = |cell: Cell| tile(maze.tiles[cell.row * maze.width + cell.column]);
    Gather::from_fn(maze.width, maze.height, tile_at).unwrap()
}

#[test]
fn a_gathering_stays_the_first_shortest_after_any_moves() {
    let mut random = Random::new(3);
    let mut game = new_game(1024);
    for round in 0..90 {
        let maze = random.gathering(4, 3, 15, 30, round % 4);
        game.start(pack(&maze));
        let moves = &Direction::ALL;
        follow(&mut random, &mut game, &maze, moves, Maze::unpack, true);
    }
}

#[test]
fn a_maze_that_starts_solved_uses_no_fact_of_the_one_before() {
    let mut game = new_game(1024);
    game.start(pack(&Gathering::parse("GSSSS")));
    assert_eq!(game.run(u64::MAX), Status::Optimal);
    game.start(pack(&Gathering::parse("..B..")));
    assert_eq!(game.play(Direction::East), Status::Paused);
    assert_eq!(game.run(u64::MAX), Status::Optimal);
    assert!(game.solution().unwrap().eq([Direction::West]));
}

#[test]
fn kept_facts_make_the_next_search_shorter() {
    let mut random = Random::new(4);
    let (mut kept, mut afresh) = (0, 0);
    let mut game = new_game::<Flood<Wide<3>, 64>>(1 << 16);
    for _ in 0..10 {
        game.start(random.board(12, 12, 6).pack().unwrap());
        game.run(u64::MAX);
        let (before, hint) = (game.nodes(), game.hint());
        let mut board = game.puzzle().unwrap().clone();
        let Some(detour) = board.frontier_colors().find(|&color| Some(color) != hint) else {
            continue;
        };
        game.play(detour);
        game.run(u64::MAX);
        kept += game.nodes() - before;
        board.play(detour);
        game.start(board);
        game.run(u64::MAX);
        afresh += game.nodes();
    }
    assert!(3 * kept < afresh, "{kept} nodes, against {afresh}");
}

#[test]
fn moves_bring_a_deep_puzzle_within_the_frames() {
    let mut game = Solver::with_memory(vec![Frame::EMPTY; 3], vec![0; 64]);
    game.start(Flood::<u64, 6>::new(7, 1, b"abababa").unwrap());
    assert_eq!(game.run(u64::MAX), Status::OutOfDepth);
    game.play(b'b');
    game.play(b'a');
    assert_eq!(game.run(u64::MAX), Status::Optimal);
    assert!(game.solution().unwrap().eq(*b"baba"));
}

#[test]
fn a_board_built_in_place_keeps_nothing_of_the_last() {
    let mut random = Random::new(5);
    let mut game = new_game::<Flood<Wide<3>, 64>>(256);
    for (width, height, colors) in [(11, 11, 9), (3, 2, 2), (1, 1, 1), (5, 9, 4)] {
        let Board { cells, start, .. } = random.board(width, height, colors);
        let start = cell_at(width, start);
        let new = Flood::with_start(width, height, &cells, start).unwrap();
        game.start_flood(width, height, &cells, start).unwrap();
        assert_eq!(format!("{:?}", game.puzzle().unwrap()), format!("{new:?}"));
        game.run(u64::MAX);
        let mut fresh = new_game::<Flood<Wide<3>, 64>>(256);
        fresh.start(new);
        fresh.run(u64::MAX);
        assert!(game.solution().unwrap().eq(fresh.solution().unwrap()));
        assert_eq!(game.nodes(), fresh.nodes());
    }
}

#[test]
fn a_refused_board_leaves_the_solver_idle() {
    let mut game = FixedSolver::<Flood<u64, 6>, 4, 0>::new();
    let start = Cell::new(0, 0);
    game.start_flood(2, 1, b"ab", start).unwrap();
    assert_eq!(game.hint(), Some(b'b'));
    let error = game.start_flood(7, 1, b"abcdefg", start);
    assert_eq!(error, Err(BoardError::TooManyColors { capacity: 6 }));
    assert!(game.puzzle().is_none() && game.hint().is_none());
    assert_eq!((game.play(b'b'), game.run(1)), (Status::Idle, Status::Idle));
    assert_eq!(game.lower_bound(), 0);
}

#[test]
fn a_type_takes_exactly_its_number_of_cells() {
    type Small = Flood<Wide<1>, 2, 15>;
    let chessboard: Vec<u8> = (0..16).map(|cell| cell % 2).collect();
    for cells in [&chessboard[..15], &[1; 15]] {
        let board = Small::with_start(5, 3, cells, Cell::new(2, 4)).unwrap();
        assert!((0..15).all(|cell| board.color(cell_at(5, cell)) == Some(cells[cell])));
        let moves = board.quick_solution().count();
        assert_eq!(moves, if cells[0] == 0 { 6 } else { 0 });
    }
    let error = Small::new(4, 4, &chessboard).unwrap_err();
    assert_eq!(error.to_string(), "board has more than 15 cells");
}
