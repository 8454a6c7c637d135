//! Random shapes that hang together: a board with holes, and a graph.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use crate::platform::sorted;
use crate::{Board, Random};

/// The cells beside each cell: the next in its row, those of other rows in order, the one before
/// it in its row. That is east, north, south and west on a plain grid.
pub fn adjacency(board: &Board) -> Vec<Vec<usize>> {
    let mut beside = vec![Vec::new(); board.cells().len()];
    for (one, other) in board.edges() {
        beside[one].push(other);
        beside[other].push(one);
    }
    let row = |cell: usize| board.neighbors().map(|_| cell / board.width());
    for (cell, others) in beside.iter_mut().enumerate() {
        let keyed = others.iter().map(|&other| match row(other) == row(cell) {
            true if other > cell => (0, other),
            false => (1, other),
            true => (2, other),
        });
        *others = sorted(keyed).into_iter().map(|(_, other)| other).collect();
    }
    beside
}

/// `count` cells, never cell 0, whose loss leaves the rest of the connected `board` connected.
///
/// They are leaves of a random spanning tree, taken off one by one, so the rest is still a tree.
pub fn holes(board: &Board, count: usize, random: &mut Random) -> Vec<usize> {
    let beside = adjacency(board);
    let mut parents = vec![None; beside.len()];
    let mut children = vec![0; beside.len()];
    let mut frontier: Vec<_> = beside[0].iter().map(|&cell| (0, cell)).collect();
    while !frontier.is_empty() {
        let (parent, cell) = frontier.swap_remove(random.below(frontier.len()));
        if cell != 0 && parents[cell].is_none() {
            parents[cell] = Some(parent);
            children[parent] += 1;
            frontier.extend(beside[cell].iter().map(|&next| (cell, next)));
        }
    }

    let mut leaves: Vec<_> = (1..beside.len()).filter(|&at| children[at] == 0).collect();
    let mut holes = Vec::new();
    while holes.len() < count && !leaves.is_empty() {
        let leaf = leaves.swap_remove(random.below(leaves.len()));
        holes.push(leaf);
        if let Some(parent @ 1..) = parents[leaf] {
            children[parent] -= 1;
            leaves.extend((children[parent] == 0).then_some(parent));
        }
    }
    holes
}

/// `count` distinct edges that connect the vertices: a random tree, and then random pairs.
///
/// `count` is from `vertices - 1` to the number of pairs.
pub fn edges(vertices: usize, count: usize, random: &mut Random) -> Vec<(usize, usize)> {
    let edge = |one: usize, other: usize| (one.min(other), one.max(other));
    // In a shuffled order, so that the start is no better connected than any other vertex.
    let mut order: Vec<_> = (0..vertices).collect();
    random.shuffle(&mut order);
    let mut edges = BTreeSet::new();
    edges.extend((1..vertices).map(|at| edge(order[at], order[random.below(at)])));
    while edges.len() < count {
        let (one, other) = (random.below(vertices), random.below(vertices));
        edges.extend((one != other).then(|| edge(one, other)));
    }
    edges.into_iter().collect()
}
