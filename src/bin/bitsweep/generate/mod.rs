//! The `generate` command: seeded puzzles, of a chosen optimal length if need be.

mod args;
mod boards;
mod forms;
mod length;
mod mazes;
mod measure;
mod random;
mod size;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};

use humantime::format_duration;

use crate::engine::Solvable;
use crate::exit::{self, Exit};
use crate::input::{FloodFormat, MazeFormat};
pub use args::GenerateArgs;
use args::{Kind, Series};
use boards::Boards;
use forms::{Separators, TATHAM_COLORS};
use length::{NotFound, Recipe};
use mazes::Mazes;
use measure::Ruler;
use random::Random;
use size::Size;

/// Why a run ends before its last puzzle.
enum Halt {
    Usage(String),
    NoPuzzle(String),
    Output(io::Error),
}

/// Writes the puzzles to standard output.
pub fn run(args: &GenerateArgs) -> Exit {
    let result = match &args.kind {
        Kind::Flood {
            series,
            colors,
            format,
        } => write_boards(series, *colors, *format),
        Kind::Escape {
            series,
            density,
            exits,
            format,
        } => write_mazes(series, *density, *exits, *format),
    };
    match result {
        Ok(()) => Exit::Proven,
        Err(Halt::Usage(message)) => exit::fail(message),
        Err(Halt::NoPuzzle(message)) => {
            exit::say(message);
            Exit::Unproven
        }
        Err(Halt::Output(error)) => exit::output_failed(&error),
    }
}

fn write_boards(series: &Series, colors: usize, format: Option<FloodFormat>) -> Result<(), Halt> {
    let size = series.size;
    let format = format.unwrap_or(match size.is_square() {
        true => FloodFormat::Judge,
        false => FloodFormat::Grid,
    });
    if matches!(format, FloodFormat::Judge | FloodFormat::Line) {
        require_square(size)?;
    }
    if format == FloodFormat::Tatham && colors > TATHAM_COLORS {
        let message = format!("a game ID has at most {TATHAM_COLORS} colours, not {colors}");
        return Err(Halt::Usage(message));
    }
    let boards = Boards { size, colors };
    let limit = boards.length_limit();
    if let Some(length) = series.length.filter(|length| *length > limit) {
        let message = format!("no such board has length {length}: none can exceed {limit}");
        return Err(Halt::NoPuzzle(message));
    }

    let separators = forms::board_separators(format, size.cells());
    write_series(&boards, series, separators, |board, ruler| {
        let mut length = series.length;
        if format == FloodFormat::Tatham && length.is_none() {
            length = Some(ruler.measure(board, limit).ok_or_else(|| {
                let time = format_duration(series.time_limit);
                Halt::NoPuzzle(format!(
                    "found no move limit for a game ID in {time}; \
                     raise --time-limit or choose another --format"
                ))
            })?);
        }
        Ok(forms::board(board, colors, format, length))
    })
}

fn write_mazes(
    series: &Series,
    wall_percent: usize,
    exits: usize,
    format: Option<MazeFormat>,
) -> Result<(), Halt> {
    let size = series.size;
    let format = format.unwrap_or(match size.is_square() {
        true => MazeFormat::Judge,
        false => MazeFormat::Grid,
    });
    if format == MazeFormat::Judge {
        require_square(size)?;
    }
    let mazes = Mazes {
        size,
        wall_percent,
        exits,
    };
    let places = mazes.exit_places().len();
    if places == 0 {
        let message = format!("--size {size} has no room inside its wall, expected at least 3x3");
        return Err(Halt::Usage(message));
    }
    if !(1..=places).contains(&exits) {
        let message = format!("--exits {exits} does not suit size {size}, expected 1 to {places}");
        return Err(Halt::Usage(message));
    }
    if series.length == Some(0) {
        let message = "no maze has length 0, as each holds a walker";
        return Err(Halt::NoPuzzle(message.to_owned()));
    }

    let separators = forms::maze_separators(format);
    write_series(&mazes, series, separators, |maze, _| {
        Ok(forms::maze(maze, format))
    })
}

fn require_square(size: Size) -> Result<(), Halt> {
    let message = || format!("that form holds only squares; use --format grid for size {size}");
    size.is_square()
        .then_some(())
        .ok_or_else(|| Halt::Usage(message()))
}

fn write_series<R: Recipe<Puzzle: Solvable>>(
    recipe: &R,
    series: &Series,
    separators: Separators,
    spell: impl Fn(&R::Puzzle, &mut Ruler) -> Result<String, Halt>,
) -> Result<(), Halt> {
    let mut seeds = Random::new(series.seed.unwrap_or_else(new_seed));
    let mut ruler = Ruler::new(series.time_limit);
    let mut out = BufWriter::new(io::stdout().lock());
    for number in 0..series.count {
        let mut random = seeds.split();
        ruler.restart();
        let puzzle = match series.length {
            None => recipe.fresh(&mut random),
            Some(target) => {
                // A search may be slow, and the puzzles before it should not wait.
                out.flush().map_err(Halt::Output)?;
                length::find(recipe, target, &mut random, |puzzle| {
                    ruler.measure(puzzle, target)
                })
                .map_err(|failure| not_found(series, target, &failure))?
            }
        };
        let text = spell(&puzzle, &mut ruler)?;
        let before = if number == 0 { "" } else { separators.between };
        write!(out, "{before}{text}").map_err(Halt::Output)?;
    }
    (write!(out, "{}", separators.after).and_then(|()| out.flush())).map_err(Halt::Output)
}

/// A seed that differs from run to run, and is reported so that the run can be repeated.
fn new_seed() -> u64 {
    let seed = RandomState::new().hash_one(()) >> 32;
    exit::say(format_args!("using --seed {seed}"));
    seed
}

fn not_found(series: &Series, target: usize, failure: &NotFound) -> Halt {
    let time = format_duration(series.time_limit);
    let nearest = (failure.longest)
        .map(|length| format!(" (the nearest below it had {length})"))
        .unwrap_or_default();
    Halt::NoPuzzle(format!(
        "found no puzzle of length {target} in {time}{nearest}; \
         there may be none, or try a longer --time-limit"
    ))
}
