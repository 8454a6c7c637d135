//! Whatever a `Solver` is asked, in any order and however its calls are sliced or left half done, all
//! that it says of a position agrees with breadth-first search.

#![no_main]

use std::fmt::Debug;

use arbitrary::Arbitrary;
use bitsweep::{
    Bits, Cell, Direction, Escape, Flood, Frame, Gather, Playable, Solver, Status, Wide,
};
use bitsweep_fuzz::reference::{Board, Gathering, Maze, Rules, Shortest, TooHard, shortest_from};
use bitsweep_fuzz::support::{Case, tile};
use bitsweep_fuzz::{BoardUpTo, GatheringUpTo, Masked, MazeUpTo};
use libfuzzer_sys::{Corpus, fuzz_target};

/// The reference gives up after this many states.
const MAX_STATES: usize = 600;

#[derive(Arbitrary, Clone, Copy, Debug)]
struct Turn {
    call: u8,
    pick: u8,
    budget: u8,
}

#[derive(Arbitrary, Debug)]
struct Script {
    frames: u8,
    words: u8,
    scale: u8,
    turns: [Turn; 12],
}

#[derive(Arbitrary, Debug)]
enum AnyPuzzle {
    Flood(BoardUpTo<64>),
    WideFlood(BoardUpTo<81>),
    Escape(MazeUpTo<81>),
    Gather(GatheringUpTo<49>),
}

/// One puzzle, as the library and the reference each have it.
struct Twins<P: Playable, R: Rules> {
    puzzle: P,
    restart: fn(&mut P),
    rules: R,
    /// Each move in both spellings, in the reference's order.
    moves: Vec<(P::Move, R::Move)>,
    /// Whether the library promises the first shortest solution in order.
    is_in_order: bool,
}

struct Position<R: Rules> {
    state: R::State,
    truth: Option<Shortest<R::Move>>,
}

type Game<P> = Solver<P, Vec<Frame<P>>, Vec<u64>>;

impl<P: Playable<Move: Debug> + Clone, R: Rules<Move: Debug>> Twins<P, R> {
    fn follow(&self, script: &Script) -> Result<(), TooHard> {
        let mut positions = vec![self.position(self.rules.start())?];
        let mut played = Vec::new();
        let frames = usize::from(!script.frames % 32);
        let words = usize::from(!script.words) << 6 >> (script.scale % 14);
        let mut game = Solver::with_memory(vec![Frame::EMPTY; frames], vec![u64::MAX; words]);
        game.start(self.puzzle.clone());
        for turn in script.turns {
            let (now, pick) = (positions.last().unwrap(), usize::from(turn.pick));
            match turn.call % 16 {
                0..10 => self.ask(&mut game, turn, now, frames),
                call @ 10..14 => {
                    let hint = game.hint().filter(|_| call < 12);
                    let next = hint.unwrap_or(self.moves[pick % self.moves.len()].0);
                    // A position that is too hard for the reference is not entered.
                    if let Ok(after) = self.position(self.rules.play(&now.state, self.own(next))) {
                        game.play(next);
                        played.push(next);
                        positions.push(after);
                    }
                }
                call => {
                    played.truncate(played.len().saturating_sub(pick % 4));
                    positions.truncate(played.len() + 1);
                    game.go_back(|puzzle| {
                        match call {
                            14 => (self.restart)(puzzle),
                            _ => puzzle.clone_from(&self.puzzle),
                        }
                        played.iter().for_each(|&next| puzzle.play(next));
                    });
                }
            }
            self.check(&mut game, positions.last().unwrap(), frames);
        }
        Ok(())
    }

    fn position(&self, state: R::State) -> Result<Position<R>, TooHard> {
        let truth = shortest_from(&self.rules, &state, MAX_STATES)?;
        Ok(Position { state, truth })
    }

    fn own(&self, next: P::Move) -> R::Move {
        self.moves.iter().find(|both| both.0 == next).unwrap().1
    }

    fn ask(&self, game: &mut Game<P>, turn: Turn, now: &Position<R>, frames: usize) {
        // From 508 nodes down to none.
        let (budget, before) = (u64::from(!turn.budget).pow(2) / 128, game.nodes());
        let (pick, truth) = (usize::from(turn.pick), now.truth.as_ref());
        let par = truth.map(|truth| truth.moves.len());
        let openings = Vec::from_iter(truth.iter().flat_map(|truth| &truth.openings).copied());
        let is_true = match turn.call % 16 {
            0..2 => Err(game.run(budget)),
            2..5 => {
                let most = (par.unwrap_or(5) + 4).saturating_sub(pick % 8);
                let is_within = par.is_some_and(|par| par <= most);
                game.is_within(most, budget).map(|reply| reply == is_within)
            }
            5..8 => game.hints(budget).map(|hints| {
                let mut hints = Vec::from_iter(hints.map(|next| self.own(next)));
                hints.sort_unstable();
                hints == openings && par.is_some()
            }),
            _ => {
                let (next, own) = self.moves[pick % self.moves.len()];
                (game.keeps_par(next, budget)).map(|reply| reply == openings.contains(&own))
            }
        };
        assert!(game.nodes() - before <= budget, "{turn:?} overspent");
        let is_true = is_true.unwrap_or_else(|status| is_possible(status, par, frames));
        assert!(is_true, "{turn:?} is wrong, where {truth:?}");
    }

    /// Checks what can be read with no search.
    fn check(&self, game: &mut Game<P>, now: &Position<R>, frames: usize) {
        let (status, truth) = (game.run(0), now.truth.as_ref());
        let par = truth.map(|truth| truth.moves.len());
        let is_bound = par.is_none_or(|par| game.lower_bound() <= par);
        assert!(
            is_bound && is_possible(status, par, frames),
            "{game:?} at {}, where {truth:?}",
            game.lower_bound()
        );
        assert_eq!(game.solution().is_some(), status == Status::Optimal);
        if let (Some(solution), Some(truth)) = (game.solution(), truth) {
            let moves = Vec::from_iter(solution.map(|next| self.own(next)));
            let play = |state, &next| self.rules.play(&state, next);
            let solves = (self.rules).is_solved(&moves.iter().fold(now.state.clone(), play));
            let is_shortest = [moves.len(), game.lower_bound()] == [truth.moves.len(); 2];
            let is_first = moves == truth.moves || !self.is_in_order;
            assert!(solves && is_shortest && is_first, "{moves:?}, {truth:?}");
        }
    }
}

fn is_possible(status: Status, par: Option<usize>, frames: usize) -> bool {
    match status {
        Status::Paused => true,
        Status::Optimal => par.is_some(),
        Status::Unsolvable => par.is_none(),
        Status::OutOfDepth => par.is_none_or(|par| frames <= par),
        _ => false,
    }
}

fn directions() -> Vec<(Direction, usize)> {
    Vec::from_iter(Direction::ALL.into_iter().zip(0..))
}

fn flood<B: Bits, const COLORS: usize>(board: &Board, script: &Script) -> Option<()> {
    let colors = board.colors_where(|_| true).into_iter();
    let twins = Twins {
        puzzle: board.pack::<B, COLORS>().ok()?,
        restart: Flood::restart,
        rules: board.masks(),
        moves: colors.map(|color| (color, color)).collect(),
        is_in_order: false,
    };
    twins.follow(script).ok()
}

fn gather(maze: Gathering, script: &Script) -> Option<()> {
    let tile_at = |cell: Cell| tile(maze.tiles[cell.row * maze.width + cell.column]);
    let twins = Twins {
        puzzle: Gather::<u64>::from_fn(maze.width, maze.height, tile_at).ok()?,
        restart: Gather::restart,
        rules: maze,
        moves: directions(),
        is_in_order: true,
    };
    twins.follow(script).ok()
}

fn escape(maze: &Maze, script: &Script) -> Option<()> {
    let twins = Twins {
        puzzle: maze.pack::<u128, 0>().ok()?,
        restart: Escape::restart,
        rules: maze.masks(),
        moves: directions(),
        is_in_order: true,
    };
    twins.follow(script).ok()
}

fuzz_target!(|input: (Script, AnyPuzzle)| -> Corpus {
    let (script, puzzle) = input;
    let followed = match puzzle {
        AnyPuzzle::Flood(BoardUpTo(board)) => flood::<u64, 6>(&board, &script),
        AnyPuzzle::WideFlood(BoardUpTo(board)) => flood::<Wide<2>, 64>(&board, &script),
        AnyPuzzle::Escape(MazeUpTo(maze)) => escape(&maze, &script),
        AnyPuzzle::Gather(GatheringUpTo(maze)) => gather(maze, &script),
    };
    followed.map_or(Corpus::Reject, |()| Corpus::Keep)
});
