//! A solver that follows a game: its moves, questions and way back, against breadth-first search.

use std::fmt::Debug;

use bitsweep::{
    BoardError, Cell, Direction, Escape, FixedSolver, Flood, Frame, Gather, Playable, Puzzle,
    Reason, Solver, Status, Wide,
};

use crate::reference::{Board, Gathering, Maze, Random, Rules, shortest_from};
use crate::support::{Case, cell_at, tile};

type Game<P> = Solver<P, Vec<Frame<P>>, Vec<u64>>;

const FRAMES: usize = 40;

fn new_game<P: Puzzle>(store_words: usize) -> Game<P> {
    Solver::with_memory(vec![Frame::EMPTY; FRAMES], vec![0; store_words])
}

/// Makes a sliced call until it has a reply, or now and then leaves it half done.
fn sliced<T>(random: &mut Random, mut call: impl FnMut(u64) -> Result<T, Status>) -> Option<T> {
    let (budget, calls) =
        [(u64::MAX, 1), (1, usize::MAX), (7, usize::MAX), (2, 3)][random.below(4)];
    let reply = (0..calls)
        .map(|_| call(budget))
        .find(|reply| !matches!(reply, Err(Status::Paused)));
    assert!(reply.is_some() || calls == 3);
    Some(reply?.unwrap_or_else(|status| panic!("the solver is {status}")))
}

/// Asks some questions in any order, of a position that needs `par` moves.
fn ask<P: Playable>(
    random: &mut Random,
    game: &mut Game<P>,
    moves: &[P::Move],
    par: usize,
    par_after: impl Fn(P::Move) -> Option<usize>,
) {
    let keeps_par = |next| par_after(next).map(|after| after + 1 == par);
    for _ in 0..random.below(4) {
        let (next, most) = (moves[random.below(moves.len())], random.below(par + 12));
        match random.below(3) {
            0 => {
                let reply = sliced(random, |budget| game.is_within(most, budget));
                assert!(reply.is_none_or(|reply| reply == (par <= most)));
            }
            1 => {
                let reply = sliced(random, |budget| game.keeps_par(next, budget));
                assert!(
                    reply
                        .zip(keeps_par(next))
                        .is_none_or(|(reply, truth)| reply == truth)
                );
            }
            _ => {
                let hints = sliced(random, |budget| game.hints(budget).map(Vec::from_iter));
                for (hints, &next) in hints.iter().cycle().zip(moves) {
                    assert!(keeps_par(next).is_none_or(|truth| truth == hints.contains(&next)));
                }
            }
        }
    }
}

/// Plays hints and other `moves`, asks and goes back in any order, often in the middle of a search.
fn follow<R: Rules<Move: Debug>, P: Playable>(
    random: &mut Random,
    game: &mut Game<P>,
    rules: &R,
    moves: &[P::Move],
    (unpack, restart): (impl Fn(P::Move) -> R::Move, fn(&mut P)),
    is_first_shortest: bool,
) {
    let mut played = Vec::new();
    for _ in 0..12 {
        if random.chance(15) {
            played.truncate(random.below(played.len() + 1));
            game.go_back(|puzzle| {
                restart(puzzle);
                played.iter().for_each(|&next| puzzle.play(next));
            });
        }
        let state = rules.replay(&Vec::from_iter(played.iter().copied().map(&unpack)));
        let Ok(Some(shortest)) = shortest_from(rules, &state, 20_000) else {
            return;
        };
        ask(random, game, moves, shortest.moves.len(), |next| {
            let after = shortest_from(rules, &rules.play(&state, unpack(next)), 20_000);
            Some(after.ok()??.moves.len())
        });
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
        played.push(next);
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
        follow(
            &mut random,
            &mut packed,
            &board,
            &colors,
            (u8::from, Flood::restart),
            false,
        );
        let mut tabled = new_game::<Flood<Wide<3>, 64>>(store_words);
        tabled.start(board.pack().unwrap());
        follow(
            &mut random,
            &mut tabled,
            &board,
            &colors,
            (u8::from, Flood::restart),
            false,
        );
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
        follow(
            &mut random,
            &mut game,
            &maze,
            moves,
            (Maze::unpack, Escape::restart),
            true,
        );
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
        follow(
            &mut random,
            &mut game,
            &maze,
            moves,
            (Maze::unpack, Gather::restart),
            true,
        );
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

#[test]
fn going_back_keeps_the_facts_and_the_floods_first_colour() {
    let mut random = Random::new(6);
    let (mut first, mut again) = (0, 0);
    let mut game = new_game::<Flood<Wide<3>, 64>>(1 << 16);
    for _ in 0..10 {
        game.start(random.board(12, 12, 6).pack().unwrap());
        game.run(u64::MAX);
        let (nodes, par) = (game.nodes(), game.lower_bound());
        let board = format!("{:?}", game.puzzle());
        game.play(game.hint().unwrap());
        game.go_back(Flood::restart);
        assert_eq!(format!("{:?}", game.puzzle()), board);
        assert_eq!(
            (game.run(u64::MAX), game.lower_bound()),
            (Status::Optimal, par)
        );
        (first, again) = (first + nodes, again + game.nodes() - nodes);
    }
    assert!(3 * again < first, "{again} nodes, against {first}");
}

#[test]
fn a_question_with_no_answer_gives_the_status() {
    let mut game = Solver::with_memory(vec![Frame::EMPTY; 3], vec![0; 64]);
    assert_eq!(game.is_within(1, 9), Err(Status::Idle));
    assert_eq!(game.keeps_par(b'a', 9), Err(Status::Idle));
    assert_eq!(game.go_back(Flood::restart), Status::Idle);
    game.start(Flood::<u64, 6>::new(7, 1, b"abababa").unwrap());
    assert_eq!(game.is_within(4, u64::MAX), Ok(false));
    assert_eq!(game.is_within(6, u64::MAX), Err(Status::OutOfDepth));
    assert_eq!(game.hints(u64::MAX).err(), Some(Status::OutOfDepth));

    let mut game = new_game(64);
    game.start(pack(&Gathering::parse("S#S")));
    assert_eq!(game.is_within(usize::MAX, 0), Ok(false));
    assert_eq!(game.hints(0).err(), Some(Status::Unsolvable));
}

/// Each switch turns some lamps off.
#[derive(Clone)]
struct Lamps(u64, [u64; 5]);

impl Puzzle for Lamps {
    type Set = u64;
    type Note = ();
    type State = u64;
    type Move = usize;

    fn initial(&self) -> u64 {
        self.0
    }
    fn set(&self, lit: &u64) -> u64 {
        *lit
    }
    fn move_count(&self) -> usize {
        self.1.len()
    }
    fn step(&self, lit: &u64, switch: usize) -> u64 {
        lit & !self.1[switch]
    }
    fn label(&self, switch: usize) -> usize {
        switch
    }
    fn pull_back(&self, _: &u64, _: usize, child: &Reason<u64>, reason: &mut Reason<u64>) {
        reason.set |= child.set;
    }
}

impl Playable for Lamps {
    fn play(&mut self, switch: usize) {
        self.0 = self.step(&self.0, switch);
    }
}

#[test]
fn a_puzzle_of_ones_own_has_hints_and_goes_back_by_a_copy() {
    let lamps = Lamps(0b1111, [0b0110, 0b0011, 0b1100, 0b0101, 0b1010]);
    let mut game = new_game(64);
    game.start(lamps.clone());
    assert!(game.hints(u64::MAX).unwrap().eq([1, 2, 3, 4]));
    game.play(3);
    assert!(game.hints(u64::MAX).unwrap().eq([4]));
    game.go_back(|puzzle| *puzzle = lamps);
    assert_eq!(game.keeps_par(0, u64::MAX), Ok(false));
    assert!(game.solution().unwrap().eq([1, 2]));
}
