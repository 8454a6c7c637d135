//! Flood-It in a terminal, against the true par and with hints.
//!
//! ```sh
//! cargo run --release --example game_loop [SEED]
//! ```

use std::error::Error;
use std::io::{self, BufRead};
use std::time::Duration;

use bitsweep::generate::Boards;
use bitsweep::{Board, Engine, Game, Hints, Limits};

/// What the search may take of each frame.
const FRAME: Limits = Limits::time(Duration::from_millis(10));

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(1), |seed| seed.parse())?;
    let mut boards = Boards::new(14, 14).colors(6).series(seed)?;
    let mut board = boards.next().ok_or("a series has no end")?;
    // One engine for the whole game, so that each move reuses the facts of the last.
    let mut engine = Engine::new();
    let par = think(&mut engine, &board).answer().lower_bound();
    println!("Par is {par}. Type a colour, or ? for a hint.");

    let (mut lines, mut played) = (io::stdin().lock().lines(), 0);
    while !board.is_solved() {
        let hints = think(&mut engine, &board);
        let best = played + hints.answer().lower_bound();
        println!("{board}\n{played} played, and the best finish is {best}.");
        let Some(line) = lines.next().transpose()? else {
            return Ok(());
        };
        match (line.trim(), board.move_named(line.trim())) {
            ("?", _) => println!("Play one of {:?}.", hints.moves()),
            (_, Ok(color)) => {
                board.play(color)?;
                played += 1;
            }
            (_, Err(error)) => println!("{error}"),
        }
    }
    println!("Flooded in {played}, against a par of {par}.");
    Ok(())
}

/// Each call goes on where the last one stopped. A game would draw a frame between them.
fn think(engine: &mut Engine, board: &Board) -> Hints<u8> {
    loop {
        let hints = engine.hints(board, FRAME);
        if hints.is_complete() {
            return hints;
        }
        println!("At least {} moves...", hints.answer().lower_bound());
    }
}
