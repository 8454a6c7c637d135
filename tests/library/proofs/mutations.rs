//! Edits honest proofs. Whatever the checker still accepts must be true by the reference.

use std::fmt::Display;

use crate::reference::{Board, DIRECTIONS, Maze, Random, breadth_first};
use crate::support::proof_text::{audit, board_head, maze_head};
use crate::support::proving::prove;
use crate::support::{Case, Word};

fn honest(case: &impl Case) -> String {
    String::from_utf8(
        prove(case, Word::U64SixColors, 20_000, u64::MAX)
            .unwrap()
            .text,
    )
    .unwrap()
}

fn is_accepted(proof: &str) -> bool {
    audit(proof.as_bytes(), usize::MAX)
}

fn small_proofs(seed: u64, rounds: usize) -> Vec<String> {
    let mut random = Random::new(seed);
    let mut proofs = Vec::new();
    for _ in 0..rounds {
        proofs.push(honest(&random.board(4, 4, 4)));
        proofs.push(honest(&random.free_form_maze(4, 3, 20, 50, 1)));
    }
    proofs
}

#[test]
fn no_edit_of_a_few_bytes_or_lines_proves_a_falsehood() {
    let mut random = Random::new(1);
    let (mut accepted, mut rejected) = (0, 0);
    for proof in small_proofs(1, 20) {
        for _ in 0..500 {
            let mut lines: Vec<Vec<u8>> = proof.split_inclusive('\n').map(Vec::from).collect();
            for _ in 0..=random.below(2) {
                let (line, other) = (random.below(lines.len()), random.below(lines.len()));
                let place = random.below(lines[line].len());
                match random.below(10) {
                    0 => drop(lines.remove(line)),
                    1 => lines.swap(line, other),
                    2 => lines.insert(other, lines[line].clone()),
                    3 => lines[line][place] = random.below(256) as u8,
                    4 | 5 => lines[line][place] = b"#.SE cf"[random.below(7)],
                    _ => lines[line][place] = b'0' + random.below(10) as u8,
                }
            }
            let edited = lines.concat();
            if !audit(&edited, usize::MAX) {
                rejected += 1;
            } else if edited != proof.as_bytes() {
                accepted += 1;
            }
        }
    }
    assert!(
        accepted > 50 && rejected > 10_000,
        "{accepted} accepted, {rejected} rejected"
    );
}

/// A proof that sets the facts of `proof` under `head`, and claims that `moves` are optimal.
fn transplant(proof: &str, head: &str, moves: &[impl Display]) -> String {
    let facts: Vec<_> = proof
        .split_inclusive('\n')
        .filter(|line| line.starts_with("fact"))
        .collect();
    let words: String = moves.iter().map(|word| format!(" {word}")).collect();
    let claim = proof
        .lines()
        .rfind(|line| line.starts_with("optimal"))
        .unwrap();
    let cited = claim
        .split(' ')
        .nth(2)
        .map(|id| format!(" {id}"))
        .unwrap_or_default();
    let (facts, length) = (facts.concat(), moves.len());
    format!("bitsweep proof 1\n{head}{facts}solution{words}\noptimal {length}{cited}\nend 1\n")
}

/// A shortest solution, padded with `filler` to at least `length` moves.
fn padded<C: Case>(case: &C, length: usize, filler: C::Move) -> Option<Vec<C::Move>> {
    let mut moves = breadth_first(case)?;
    moves.resize(moves.len().max(length), filler);
    Some(moves)
}

#[test]
fn the_facts_of_a_board_prove_nothing_false_of_its_neighbors() {
    let mut random = Random::new(2);
    let mut easier = 0;
    for _ in 0..40 {
        let board = random.board(4, 4, 4);
        let (proof, length) = (honest(&board), breadth_first(&board).unwrap().len());
        let claim = |board: &Board, length| {
            let moves = padded(board, length, board.cells[0]).unwrap();
            is_accepted(&transplant(&proof, &board_head(board), &moves))
        };
        assert!(claim(&board, length) && !claim(&board, length + 1));
        for cell in 0..16 {
            let mut recolored = board.clone();
            recolored.cells[cell] = (board.cells[cell] + 1 + random.below(3) as u8) % 4;
            for neighbor in [
                recolored,
                Board {
                    start: cell,
                    ..board.clone()
                },
            ] {
                claim(&neighbor, length);
                easier += usize::from(breadth_first(&neighbor).unwrap().len() < length);
            }
        }
    }
    assert!(easier > 100, "only {easier} claims were false");
}

#[test]
fn the_facts_of_a_maze_prove_nothing_false_of_its_neighbors() {
    let mut random = Random::new(3);
    let mut easier = 0;
    for _ in 0..20 {
        let maze = random.maze(5, 5, 25, 1);
        let (proof, length) = (honest(&maze), breadth_first(&maze).unwrap().len());
        let claim = |maze: &Maze, length| {
            padded(maze, length, 0).is_some_and(|moves| {
                let names: Vec<_> = moves.iter().map(|&way| DIRECTIONS[way]).collect();
                is_accepted(&transplant(&proof, &maze_head(maze), &names))
            })
        };
        assert!(claim(&maze, length) && !claim(&maze, length + 1));
        for cell in 0..25 {
            for tile in *b"#.SE" {
                let mut tiles = maze.tiles.clone();
                tiles[cell] = tile;
                let neighbor = Maze::new(5, 5, tiles);
                claim(&neighbor, length);
                easier +=
                    usize::from(breadth_first(&neighbor).is_some_and(|moves| moves.len() < length));
            }
        }
    }
    assert!(easier > 100, "only {easier} claims were false");
}
