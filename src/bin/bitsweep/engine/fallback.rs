//! The answer for a puzzle whose exact search is stopped: the best of the library's quick solution
//! and ever wider beam searches.

use std::time::{Duration, Instant};

use super::beam::{self, Abandoned};
use super::schedule::Inexact;
use super::width::{Packed, Solvable, Task};

/// Each round is this many times wider than the last, if time allows.
const GROWTH: usize = 4;
/// However low the node limit, the beam may grow this wide.
const LEAST_WIDTH_LIMIT: usize = 16;

/// Costs nothing until a solution is asked of it.
pub struct Fallback<'a, G: Solvable> {
    source: &'a G,
    node_limit: Option<u64>,
    rounds: Option<Rounds<G::Move>>,
}

struct Rounds<M> {
    puzzle: Box<dyn Guess<M>>,
    best: Vec<M>,
    width_limit: usize,
    /// The width and the duration of the last round.
    last: Option<(usize, Duration)>,
}

impl<'a, G: Solvable> Fallback<'a, G> {
    pub fn new(source: &'a G, node_limit: Option<u64>) -> Self {
        Self {
            source,
            node_limit,
            rounds: None,
        }
    }

    pub fn into_best(mut self) -> Vec<G::Move> {
        std::mem::take(&mut self.rounds().best)
    }

    fn rounds(&mut self) -> &mut Rounds<G::Move> {
        self.rounds.get_or_insert_with(|| {
            let puzzle = self.source.pack_roughly(&mut Erase);
            let best = puzzle.quick();
            let mut width_limit = puzzle.widest_beam(best.len());
            if let Some(nodes) = self.node_limit {
                // The widest round then expands a quarter as many states as the exact search.
                let width = nodes / 4 / best.len().max(1) as u64;
                let width = usize::try_from(width).unwrap_or(usize::MAX);
                width_limit = width_limit.min(width.max(LEAST_WIDTH_LIMIT));
            }
            Rounds {
                puzzle,
                best,
                width_limit,
                last: None,
            }
        })
    }
}

impl<G: Solvable> Inexact for Fallback<'_, G> {
    fn upper_bound(&self) -> Option<usize> {
        self.rounds.as_ref().map(|rounds| rounds.best.len())
    }

    fn find_any(&mut self) {
        self.rounds();
    }

    fn next_round_time(&self) -> Duration {
        let last = self.rounds.as_ref().and_then(|rounds| rounds.last);
        last.map_or(Duration::ZERO, |(_, took)| took * GROWTH as u32)
    }

    fn improve(&mut self, time: Duration, keep_going: &mut dyn FnMut() -> bool) -> bool {
        let rounds = self.rounds();
        let mut width = 1;
        if let Some((last, took)) = rounds.last {
            let affordable = (0.8 * last as f64 * time.div_duration_f64(took)) as usize;
            width = (last * GROWTH).min(rounds.width_limit).min(affordable);
            if width <= last {
                return false;
            }
        }
        let began = Instant::now();
        let Ok(found) = rounds.puzzle.beam(width, rounds.best.len(), keep_going) else {
            return false;
        };
        rounds.last = Some((width, began.elapsed()));
        if let Some(shorter) = found {
            rounds.best = shorter;
        }
        true
    }

    fn any_shortest_will_do(&self) -> bool {
        !G::BREAKS_TIES
    }
}

/// The inexact searches of one puzzle, with its type hidden.
trait Guess<M> {
    fn quick(&self) -> Vec<M>;
    fn widest_beam(&self, depth: usize) -> usize;
    fn beam(
        &self,
        width: usize,
        to_beat: usize,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Vec<M>>, Abandoned>;
}

impl<P: Packed> Guess<P::Move> for P {
    fn quick(&self) -> Vec<P::Move> {
        self.quick_moves()
    }

    fn widest_beam(&self, depth: usize) -> usize {
        beam::widest::<P>(depth)
    }

    fn beam(
        &self,
        width: usize,
        to_beat: usize,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Vec<P::Move>>, Abandoned> {
        beam::search(self, width, to_beat, keep_going)
    }
}

/// The task of hiding a puzzle's type.
struct Erase;

impl<M> Task<M> for Erase {
    type Output = Box<dyn Guess<M>>;

    fn run<P: Packed<Move = M>>(&mut self, puzzle: P) -> Self::Output {
        Box::new(puzzle)
    }
}
