//! The engine's node counts on hard puzzles, so that any change to its schedule is a deliberate one.
//!
//! ```sh
//! UPDATE_SIGNATURE=1 cargo test signature
//! ```

use bitsweep::{Aim, Board, Engine, Game, Limits, Maze, Status, Tile};

use crate::reference::Random;
use crate::support::assert_recorded;

fn line(name: &str, games: &[impl Game]) -> String {
    let (mut engine, mut nodes, mut moves) = (Engine::new(), 0, 0);
    for game in games {
        let answer = engine.solve(game, Limits::NONE);
        assert_eq!(answer.status(), Status::Optimal);
        (nodes, moves) = (nodes + answer.nodes(), moves + answer.moves().len());
    }
    format!("{name}: {moves} moves, {nodes} nodes\n")
}

#[test]
fn node_counts_match_the_signature() {
    let mut random = Random::new(1);
    let mut boards = |count, side, colors| {
        let board = |_| Board::new(side, side, &random.board(side, side, colors).cells).unwrap();
        (0..count).map(board).collect::<Vec<_>>()
    };
    let open = include_str!("../data/open-9.txt")
        .split_whitespace()
        .flat_map(str::chars);
    let tile = |symbol| match symbol {
        '#' => Tile::Wall,
        'E' => Tile::Exit,
        _ => Tile::Walker,
    };
    let open = Maze::new(Aim::Escape, 9, 9, &open.map(tile).collect::<Vec<_>>()).unwrap();
    let found = [
        line("14x14 floods of 8 colours", &boards(20, 14, 8)),
        line("24x24 floods of 8 colours", &boards(1, 24, 8)),
        line("32x32 floods of 6 colours", &boards(2, 32, 6)),
        line("48x48 floods of 4 colours", &boards(1, 48, 4)),
        line("the open 9x9 maze", &[open]),
    ];
    assert_recorded("signature-engine.txt", &found.concat());
}
