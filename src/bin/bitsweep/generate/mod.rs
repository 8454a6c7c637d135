//! The `generate` command: writes a series of the library's seeded puzzles to standard output.

mod forms;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::mem;

use bitsweep::generate::{Boards, GenerateError, Mazes, Series};
use bitsweep::text::Format;
use bitsweep::{Aim, Engine, Game, Limits, Neighbors, Status};
use humantime::format_duration;

use crate::args::generate::{BoardArgs, MazeArgs, SeriesArgs, Wanted};
use crate::exit::{self, Exit, Outcome};

pub fn run(wanted: &Wanted) -> Outcome {
    let mazes =
        |aim, args: &MazeArgs| Mazes::new(aim, args.size.0, args.size.1).density(args.density);
    match wanted {
        Wanted::Flood(args) => write_boards(args),
        Wanted::Escape { maze, exits } => {
            write_mazes(maze, mazes(Aim::Escape, maze).exits(*exits), true)
        }
        Wanted::Gather {
            maze,
            goals,
            walkers,
        } => {
            let mazes = mazes(Aim::Gather, maze).goals(*goals);
            match walkers {
                Some(walkers) => write_mazes(maze, mazes.walkers(*walkers), false),
                None => write_mazes(maze, mazes, *goals == 0),
            }
        }
    }
}

fn write_boards(args: &BoardArgs) -> Outcome {
    let (series, (width, height)) = (&args.series, args.size);
    let (boards, format) = match (args.vertices, args.format) {
        (Some(vertices), None | Some(Format::Graph)) => {
            let pairs = vertices.saturating_mul(vertices.saturating_sub(1)) / 2;
            let edges = args.edges.unwrap_or(pairs.min(vertices.saturating_mul(2)));
            (Boards::graph(vertices, edges), Format::Graph)
        }
        (Some(_), _) | (None, Some(Format::Graph)) => {
            let message = "--vertices and --format graph go together: a graph has no other form";
            return Err(exit::fail(message));
        }
        (None, asked) => {
            let is_plain = args.neighbors == Neighbors::Four && args.holes == 0;
            let format = forms::board_format(asked, args.size, args.colors, is_plain);
            let boards = Boards::new(width, height).neighbors(args.neighbors);
            (boards.holes(args.holes), format.map_err(exit::fail)?)
        }
    };
    let boards = seeded(series, |seed| boards.colors(args.colors).series(seed))?;
    let separators = [
        forms::between(format, width * height),
        forms::closing(format),
    ];
    let mut is_first = true;
    write_series(boards, series, separators, |board, engine| {
        let mut length = series.length;
        if format == Format::Tatham && length.is_none() {
            let answer = engine.solve(board, Limits::time(series.time_limit));
            if answer.status() != Status::Optimal {
                let time = format_duration(series.time_limit);
                return Err(format!(
                    "found no move limit for a game ID in {time}; \
                     raise --time-limit or choose another --format"
                ));
            }
            length = answer.length();
        }
        let settings = mem::take(&mut is_first).then(|| forms::settings(board, format));
        let text = forms::board(board, args.colors, format, length);
        Ok(settings.flatten().unwrap_or_default() + &text)
    })
}

/// The mazes are plain if they have no goals, and a walker on every free cell.
fn write_mazes(args: &MazeArgs, mazes: Mazes, is_plain: bool) -> Outcome {
    let format = forms::maze_format(args.format, args.size, is_plain).map_err(exit::fail)?;
    let mazes = seeded(&args.series, |seed| mazes.series(seed))?;
    let spell = |maze: &_, _: &mut _| Ok(forms::maze(maze, format));
    write_series(mazes, &args.series, [forms::between(format, 0), ""], spell)
}

/// Without `--seed`, the seed differs from run to run, and is reported so that one can be repeated.
fn seeded<G: Game>(
    args: &SeriesArgs,
    begin: impl FnOnce(u64) -> Result<Series<G>, GenerateError>,
) -> Result<Series<G>, Exit> {
    let seed = (args.seed).unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
    let series = begin(seed).map_err(exit::fail)?;
    if args.seed.is_none() {
        exit::say(format_args!("using --seed {seed}"));
    }
    Ok(series)
}

/// `between` stands between two puzzles, and `closing` after the last.
fn write_series<G: Game>(
    mut series: Series<G>,
    args: &SeriesArgs,
    [between, closing]: [&str; 2],
    mut spell: impl FnMut(&G, &mut Engine) -> Result<String, String>,
) -> Outcome {
    let mut engine = Engine::new();
    let mut out = BufWriter::new(io::stdout().lock());
    for number in 0..args.count {
        let puzzle = match args.length {
            None => Ok(series.next().expect("a series is endless")),
            Some(length) => {
                // A search may be slow, and the puzzles before it should not wait.
                out.flush().map_err(exit::output_failed)?;
                let limits = Limits::time(args.time_limit);
                let found = series.next_of_length(length, &mut engine, limits);
                found.map_err(|error| not_found(args, &error))
            }
        };
        let before = if number == 0 { "" } else { between };
        match puzzle.and_then(|puzzle| spell(&puzzle, &mut engine)) {
            Ok(text) => write!(out, "{before}{text}").map_err(exit::output_failed)?,
            Err(why) => {
                // The puzzles so far come before the message.
                drop(out);
                return Err(exit::fall_short(why));
            }
        }
    }
    (write!(out, "{closing}").and_then(|()| out.flush())).map_err(exit::output_failed)?;
    Ok(Exit::Proven)
}

fn not_found(args: &SeriesArgs, error: &GenerateError) -> String {
    let time = format_duration(args.time_limit);
    match error.is_limit() {
        true => format!("{error}; there may be none, or try a --time-limit above {time}"),
        false => error.to_string(),
    }
}
