//! Breadth-first search and the textbook IDA*.
//!
//! All try moves in the order given, so all return the lexicographically first shortest solution.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use std::hash::Hash;

/// A puzzle in which every move costs 1.
pub trait Rules {
    type State: Clone + Eq + Hash;
    type Move: Copy + Ord;

    fn start(&self) -> Self::State;
    /// The moves worth trying, in ascending order.
    fn moves(&self, state: &Self::State) -> Vec<Self::Move>;
    fn play(&self, state: &Self::State, choice: Self::Move) -> Self::State;
    fn is_solved(&self, state: &Self::State) -> bool;
    /// No solution is shorter than this. `usize::MAX` if there is none at all.
    fn bound(&self, state: &Self::State) -> usize;

    /// Each next state with its cost, as `pathfinding` takes them.
    fn successors(&self, state: &Self::State) -> Vec<(Self::State, usize)> {
        let moves = self.moves(state).into_iter();
        moves.map(|choice| (self.play(state, choice), 1)).collect()
    }

    /// The state after playing `moves` from the start.
    fn replay(&self, moves: &[Self::Move]) -> Self::State {
        let play = |state, &choice| self.play(&state, choice);
        moves.iter().fold(self.start(), play)
    }

    fn is_solved_by(&self, moves: &[Self::Move]) -> bool {
        self.is_solved(&self.replay(moves))
    }
}

/// The search met more states than it was allowed.
#[derive(Debug)]
pub struct TooHard;

/// A shortest solution, or `None` if there is no solution. Relies on no bound.
pub fn breadth_first<R: Rules>(rules: &R) -> Option<Vec<R::Move>> {
    breadth_first_within(rules, usize::MAX).expect("there is no limit")
}

/// As [`breadth_first`], but gives up after `max_states` states.
pub fn breadth_first_within<R: Rules>(
    rules: &R,
    max_states: usize,
) -> Result<Option<Vec<R::Move>>, TooHard> {
    let mut seen = HashSet::from([rules.start()]);
    let mut queue = VecDeque::from([(rules.start(), Vec::new())]);
    while let Some((state, path)) = queue.pop_front() {
        if rules.is_solved(&state) {
            return Ok(Some(path));
        }
        if seen.len() > max_states {
            return Err(TooHard);
        }
        for choice in rules.moves(&state) {
            let next = rules.play(&state, choice);
            if seen.insert(next.clone()) {
                queue.push_back((next, [&path[..], &[choice]].concat()));
            }
        }
    }
    Ok(None)
}

/// What a position's shortest solutions are like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortest<M> {
    /// The first of them in order.
    pub moves: Vec<M>,
    /// The moves that start one.
    pub openings: BTreeSet<M>,
}

/// Searches from `state` one whole layer at a time, and gives `None` if there is no solution.
pub fn shortest_from<R: Rules>(
    rules: &R,
    state: &R::State,
    max_states: usize,
) -> Result<Option<Shortest<R::Move>>, TooHard> {
    let (moves, openings) = (Vec::new(), BTreeSet::new());
    // A layer is in the order of its paths, and `seen` has each state's depth and place in its layer.
    let mut layer = vec![(state.clone(), Shortest { moves, openings })];
    let mut seen = HashMap::from([(state.clone(), (0, 0))]);
    let mut depth = 0;
    while !layer.is_empty() {
        let solved = layer.iter().filter(|(state, _)| rules.is_solved(state));
        let all = solved
            .map(|(_, ways)| ways.clone())
            .reduce(|mut all, ways| {
                all.openings.extend(ways.openings);
                all
            });
        if all.is_some() {
            return Ok(all);
        }
        depth += 1;
        let mut next = Vec::new();
        for (state, ways) in &layer {
            for choice in rules.moves(state) {
                let child = rules.play(state, choice);
                let (found, place) = *seen.entry(child.clone()).or_insert_with(|| {
                    let moves = [&ways.moves[..], &[choice]].concat();
                    let openings = BTreeSet::from([moves[0]]);
                    next.push((child, Shortest { moves, openings }));
                    (depth, next.len() - 1)
                });
                if found == depth {
                    let openings = &mut next[place].1.openings;
                    openings.extend(ways.openings.iter().chain((depth == 1).then_some(&choice)));
                }
            }
            if seen.len() > max_states {
                return Err(TooHard);
            }
        }
        layer = next;
    }
    Ok(None)
}

/// A shortest solution, or `None` if the bound says that there is no solution.
pub fn ida_star<R: Rules>(rules: &R) -> Option<Vec<R::Move>> {
    let start = rules.start();
    let mut path = Vec::new();
    (rules.bound(&start)..usize::MAX).find(|&limit| descend(rules, &start, limit, &mut path))?;
    Some(path)
}

/// Extends `path` to a solution with at most `left` more moves, or leaves it as it was.
fn descend<R: Rules>(rules: &R, state: &R::State, left: usize, path: &mut Vec<R::Move>) -> bool {
    if rules.is_solved(state) {
        return true;
    }
    if left == 0 || rules.bound(state) > left {
        return false;
    }
    for choice in rules.moves(state) {
        path.push(choice);
        if descend(rules, &rules.play(state, choice), left - 1, path) {
            return true;
        }
        path.pop();
    }
    false
}
