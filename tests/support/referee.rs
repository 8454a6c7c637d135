//! Plays a game on the engine's puzzle and the reference's at once, and holds everything that the
//! engine says of a position against breadth-first search. A contradiction is a panic.

use std::fmt::{self, Debug};

use bitsweep::proof::{self, Verdict};
use bitsweep::{Answer, Engine, Game, Hints, Limits, Status};

use super::case::cell_at;
use super::twin::Twin;
use crate::reference::{Shortest, TooHard, shortest_from};

/// What an engine can be asked about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Solve,
    Hints,
    Within(usize),
    /// One of those three, through [`Engine::ask`].
    Ask(bitsweep::Question),
    Approximate,
    Prove,
    /// Solve, and merge the answer with that of a second engine's beams.
    Merge,
}

/// An answer that the referee has accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub status: Status,
    pub moves: Vec<usize>,
    pub lower_bound: usize,
    pub nodes: u64,
    /// Whether the question is answered in full.
    pub is_settled: bool,
}

/// A game of any kind.
pub trait Referee: Debug {
    /// Asks about the position, with a limit on nodes or with none.
    fn ask(&self, engine: &mut Engine, question: Question, nodes: Option<u64>) -> Reply {
        let reply = self.ask_under(engine, question, nodes.map_or(Limits::NONE, Limits::nodes));
        let has_kept_to_it = match nodes {
            Some(most) => reply.nodes <= most,
            None => reply.is_settled || question == Question::Approximate,
        };
        assert!(
            has_kept_to_it,
            "{reply:?}, for {question:?} in {nodes:?} nodes on {self:?}"
        );
        reply
    }
    /// The same under any limits, without checking that it kept to them.
    fn ask_under(&self, engine: &mut Engine, question: Question, limits: Limits) -> Reply;
    /// The length of a shortest solution, if there is a solution.
    fn optimum(&self) -> Option<usize>;
    /// Plays one of the game's moves, which may be useless. Any number picks one.
    fn play(&mut self, pick: usize) -> Result<(), TooHard>;
    /// Plays one of the moves that start a shortest solution, and says whether there was any.
    fn play_well(&mut self, pick: usize) -> Result<bool, TooHard>;
    /// Takes the last move back, if there is one.
    fn undo(&mut self);
}

/// A referee whose searches may each visit `max_states`.
pub fn referee<T: Twin>(case: &T, max_states: usize) -> Result<Box<dyn Referee>, TooHard> {
    let mut referee = Twins {
        case: case.clone(),
        max_states,
        played: Vec::new(),
        positions: Vec::new(),
    };
    referee.enter(case.start(), case.game())?;
    Ok(Box::new(referee))
}

type GameMove<T> = <<T as Twin>::Game as Game>::Move;

struct Twins<T: Twin> {
    case: T,
    max_states: usize,
    played: Vec<T::Move>,
    /// The start, and the position after each move.
    positions: Vec<Position<T>>,
}

struct Position<T: Twin> {
    state: T::State,
    game: T::Game,
    truth: Option<Shortest<T::Move>>,
}

impl<T: Twin> Debug for Twins<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, truth) = (&self.positions[0].game, &self.now().truth);
        write!(f, "{game:?}\nafter {:?}, where {truth:?}", self.played)
    }
}

impl<T: Twin> Twins<T> {
    fn now(&self) -> &Position<T> {
        self.positions.last().unwrap()
    }

    fn enter(&mut self, state: T::State, game: T::Game) -> Result<(), TooHard> {
        assert_eq!(game.is_solved(), self.case.is_solved(&state), "{game:?}");
        let truth = shortest_from(&self.case, &state, self.max_states)?;
        self.positions.push(Position { state, game, truth });
        Ok(())
    }

    fn play_move(&mut self, next: GameMove<T>) -> Result<(), TooHard> {
        let mut game = self.now().game.clone();
        game.play(next).unwrap();
        self.enter(self.case.play(&self.now().state, T::own_move(next)), game)?;
        self.played.push(T::own_move(next));
        Ok(())
    }

    /// The first thing that is false of an answer, whatever the question.
    fn fault(&self, answer: &Answer<GameMove<T>>) -> Option<&'static str> {
        let Position { state, truth, .. } = self.now();
        let moves: Vec<_> = answer.moves().iter().copied().map(T::own_move).collect();
        let play = |state, &next| self.case.play(&state, next);
        let end = moves.iter().fold(state.clone(), play);
        let (status, bound, optimum) = (answer.status(), answer.lower_bound(), self.optimum());
        let stranded = self.case.stranded(state);
        let is_within = |most| optimum.is_some_and(|optimum| optimum <= most);
        let length = self.case.is_solved(&end).then_some(moves.len());
        let has_right_status = match status {
            Status::Optimal => length == optimum && length == Some(bound),
            // Only a maze can have the shortest length and still look for the first in order.
            Status::Bounded => length.is_some_and(|length| bound < length || T::IN_ORDER),
            Status::Unsolvable => truth.is_none() && moves.is_empty() && bound == 0,
            Status::Undecided => self.case.may_be_undecided() && moves.is_empty(),
            _ => false,
        };
        let is_first = truth.as_ref().is_some_and(|truth| truth.moves == moves);
        let checks = [
            (answer.length() == length, "the length is not the moves'"),
            (
                optimum.is_none_or(|optimum| bound <= optimum),
                "the bound is too high",
            ),
            (has_right_status, "the status is wrong"),
            (
                is_first || !T::IN_ORDER || status != Status::Optimal,
                "the moves are not the first in order",
            ),
            (
                answer.stranded() == stranded.map(|cell| cell_at(self.case.width(), cell)),
                "the stranded cell is wrong",
            ),
            (
                (0..=moves.len().max(bound) + 1)
                    .all(|most| answer.is_within(most) != Some(!is_within(most))),
                "`is_within` is wrong",
            ),
        ];
        checks.iter().find(|check| !check.0).map(|check| check.1)
    }

    fn check_hints(&self, hints: &Hints<GameMove<T>>) -> (Answer<GameMove<T>>, bool) {
        let found: Vec<_> = hints.moves().iter().copied().map(T::own_move).collect();
        let truth = self.now().truth.iter().flat_map(|truth| &truth.openings);
        let expected = truth.filter(|next| hints.is_complete() || found.contains(next));
        assert!(found.iter().eq(expected), "{hints:?} on {self:?}");
        (hints.answer().clone(), hints.is_complete())
    }

    /// Has the checker confirm that the proof is of this position, and says what the answer does.
    fn prove(&self, engine: &mut Engine, limits: Limits) -> Answer<GameMove<T>> {
        let (game, mut text, mut verdicts) = (&self.now().game, Vec::new(), Vec::new());
        proof::write_version(&mut text, proof::version(game)).unwrap();
        let answer = engine.prove(game, limits, &mut text).unwrap();
        proof::write_footer(&mut text, 1).unwrap();
        let games = [game.clone()];
        if let Err(error) = proof::verify_against(&text[..], games, |found| verdicts.push(found)) {
            panic!("{error}, with {limits:?} on {self:?}");
        }
        let lower_bound = answer.lower_bound();
        let expected = match (answer.status(), answer.length()) {
            (Status::Unsolvable, _) => Verdict::Unsolvable,
            (_, None) => Verdict::Undecided { lower_bound },
            (_, Some(length)) if length == lower_bound => Verdict::Optimal { length },
            (_, Some(length)) => Verdict::Bounded {
                lower_bound,
                length,
            },
        };
        assert_eq!(verdicts, [expected], "with {limits:?} on {self:?}");
        answer
    }

    fn merge(&self, engine: &mut Engine, limits: Limits) -> Answer<GameMove<T>> {
        let game = &self.now().game;
        let exact = engine.solve(game, limits);
        let beams = (Engine::with_memory(0).unwrap()).approximate(game, limits.and_nodes(100));
        let length = exact.length().into_iter().chain(beams.length()).min();
        let bound = exact.lower_bound().max(beams.lower_bound());
        let turned = beams.clone().merge(exact.clone());
        assert_eq!(self.fault(&turned), None, "{turned:?} on {self:?}");
        let merged = exact.clone().merge(beams.clone());
        for answer in [&merged, &turned] {
            let is_best = answer.length() == length
                && (answer.lower_bound() == bound || answer.status() == Status::Unsolvable)
                && answer.nodes() == exact.nodes() + beams.nodes()
                && (answer.status() == exact.status() || !is_final(&exact));
            assert!(is_best, "{answer:?} from {exact:?} and {beams:?}");
        }
        merged
    }
}

fn is_final<M>(answer: &Answer<M>) -> bool {
    matches!(answer.status(), Status::Optimal | Status::Unsolvable)
}

impl<T: Twin> Referee for Twins<T> {
    fn ask_under(&self, engine: &mut Engine, question: Question, limits: Limits) -> Reply {
        let game = &self.now().game;
        let with_finality = |answer| {
            let is_settled = is_final(&answer);
            (answer, is_settled)
        };
        let within = |answer: Answer<_>, most| {
            let is_settled = answer.is_within(most).is_some();
            (answer, is_settled)
        };
        let (answer, is_settled) = match question {
            Question::Solve => with_finality(engine.solve(game, limits)),
            Question::Approximate => with_finality(engine.approximate(game, limits)),
            Question::Prove => with_finality(self.prove(engine, limits)),
            Question::Merge => with_finality(self.merge(engine, limits)),
            Question::Hints => self.check_hints(&engine.hints(game, limits)),
            Question::Within(most) => within(engine.within(game, most, limits), most),
            Question::Ask(asked) => {
                let reply = engine.ask(game, asked, limits);
                let checked = match asked {
                    bitsweep::Question::Hints => self.check_hints(reply.hints().unwrap()),
                    bitsweep::Question::Within(most) => within(reply.answer().clone(), most),
                    _ => with_finality(reply.answer().clone()),
                };
                assert_eq!(reply.is_settled(), checked.1, "{reply:?} on {self:?}");
                assert!(reply.is_final() || !checked.1, "{reply:?} on {self:?}");
                checked
            }
        };
        if let Some(fault) = self.fault(&answer) {
            panic!("{fault}: {answer:?}, for {question:?} with {limits:?} on {self:?}");
        }
        let number = |&next: &GameMove<T>| T::own_move(next).into();
        Reply {
            status: answer.status(),
            moves: answer.moves().iter().map(number).collect(),
            lower_bound: answer.lower_bound(),
            nodes: answer.nodes(),
            is_settled,
        }
    }

    fn optimum(&self) -> Option<usize> {
        self.now().truth.as_ref().map(|truth| truth.moves.len())
    }

    fn play(&mut self, pick: usize) -> Result<(), TooHard> {
        let moves = self.now().game.moves();
        self.play_move(moves[pick % moves.len()])
    }

    fn play_well(&mut self, pick: usize) -> Result<bool, TooHard> {
        let Position { game, truth, .. } = self.now();
        let mut moves = game.moves();
        let opens = |truth: &Shortest<_>, next| truth.openings.contains(&T::own_move(next));
        moves.retain(|&next| truth.as_ref().is_some_and(|truth| opens(truth, next)));
        match pick.checked_rem(moves.len()) {
            Some(place) => self.play_move(moves[place]).map(|()| true),
            None => Ok(false),
        }
    }

    fn undo(&mut self) {
        if self.played.pop().is_some() {
            self.positions.pop();
        }
    }
}
