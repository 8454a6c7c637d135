//! Flood-It over the serial port: 14×14, with par and hints, in 16 KiB of RAM.
//!
//! With QEMU installed, run `cargo run --release --bin game --target thumbv6m-none-eabi` in the
//! package's folder.

#![no_std]
#![no_main]

mod serial;

use core::fmt::{self, Write};

use bitsweep::{Cell, FixedSolver, Flood, Random, Status, Wide};
#[cfg(target_arch = "arm")]
use cortex_m_rt::entry;
#[cfg(target_arch = "riscv32")]
use riscv_rt::entry;
use serial::Serial;
use static_cell::ConstStaticCell;

const SIDE: usize = 14;
const COLORS: u8 = 6;
/// The boards are those of `bitsweep generate flood --size 14 --seed 14`. A real game would take
/// its seed from a timer.
const SEED: u64 = 14;
/// How much the search may do before the keys are read again.
const NODES_PER_SLICE: u64 = 8;

type Board = Flood<Wide<3>, { COLORS as usize }, { SIDE * SIDE }>;
type Solver = FixedSolver<Board, 22, 600>;

/// The solver holds the only copy of the board.
static SOLVER: ConstStaticCell<Solver> = ConstStaticCell::new(Solver::new());

#[entry]
fn main() -> ! {
    let mut game = Game {
        serial: Serial::open(),
        solver: SOLVER.take(),
        boards: Random::new(SEED),
        played: 0,
        par: None,
    };
    semihosting::process::exit(game.run().is_err().into())
}

struct Game {
    serial: Serial,
    solver: &'static mut Solver,
    boards: Random,
    played: usize,
    /// Unknown if the player has moved before the search found it.
    par: Option<usize>,
}

impl Game {
    /// The main loop: answers each key at once, and searches while none is pressed.
    fn run(&mut self) -> fmt::Result {
        self.deal()?;
        loop {
            match self.serial.key() {
                Some(digit @ b'0'..) if digit - b'0' < COLORS => self.play(digit - b'0')?,
                Some(b'h') => self.hint()?,
                Some(b'n') => self.deal()?,
                Some(b'q') => return Ok(()),
                Some(b' ' | b'\r' | b'\n') => {}
                Some(_) => self.help()?,
                None if self.solver.run(0) == Status::Paused => self.think()?,
                None => core::hint::spin_loop(),
            }
        }
    }

    fn deal(&mut self) -> fmt::Result {
        let mut cells = [0; SIDE * SIDE];
        self.boards.fill(COLORS, &mut cells);
        (self.played, self.par) = (0, None);
        if let Err(error) = self.solver.start_flood(SIDE, SIDE, &cells, Cell::new(0, 0)) {
            return writeln!(self.serial, "{error}; press n for another board");
        }
        self.draw()?;
        self.help()?;
        self.think()
    }

    fn play(&mut self, color: u8) -> fmt::Result {
        if self.solver.puzzle().is_none_or(Board::is_solved) {
            return self.help();
        }
        self.solver.play(color);
        self.played += 1;
        self.draw()?;
        self.think()
    }

    /// Searches for one slice, and tells the result if that was the last.
    fn think(&mut self) -> fmt::Result {
        let status = self.solver.run(NODES_PER_SLICE);
        let (played, left) = (self.played, self.solver.lower_bound());
        match status {
            Status::Paused => return Ok(()),
            Status::Optimal if left == 0 => write!(self.serial, "flooded in {played}")?,
            Status::Optimal => write!(self.serial, "played {played}, {left} to go")?,
            _ => write!(self.serial, "played {played}, at least {left} to go")?,
        }
        if played == 0 && status == Status::Optimal {
            self.par = Some(left);
        }
        match self.par {
            Some(par) if played + left > par => writeln!(self.serial, ", over par {par}"),
            Some(par) => writeln!(self.serial, ", on par {par}"),
            None => writeln!(self.serial),
        }
    }

    /// A best move if the search has ended, and until then a good one.
    fn hint(&mut self) -> fmt::Result {
        if let Some(color) = self.solver.hint() {
            return writeln!(self.serial, "hint: {color}");
        }
        match self
            .solver
            .puzzle()
            .and_then(|board| board.quick_solution().next())
        {
            Some(color) => writeln!(self.serial, "quick hint: {color}"),
            None => self.help(),
        }
    }

    fn help(&mut self) -> fmt::Result {
        writeln!(
            self.serial,
            "keys: 0-{} colour, h hint, n new board, q quit",
            COLORS - 1
        )
    }

    /// Each cell is its digit, on one of the terminal's background colours.
    fn draw(&mut self) -> fmt::Result {
        writeln!(self.serial)?;
        for row in 0..SIDE {
            let color = |column| self.solver.puzzle()?.color(Cell::new(row, column));
            for color in (0..SIDE).filter_map(color) {
                write!(self.serial, "\x1b[30;{}m{color} ", 41 + color)?;
            }
            writeln!(self.serial, "\x1b[0m")?;
        }
        Ok(())
    }
}
