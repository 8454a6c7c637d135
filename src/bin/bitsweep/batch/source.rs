//! Opens the input files in turn and streams their puzzles.

use std::cell::RefCell;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::stream::Stream;
use crate::exit;
use crate::game::Game;
use crate::input::Located;
use crate::interrupt::Interrupt;
use crate::picture::printable;

/// A file of puzzles, or standard input.
#[derive(Clone)]
pub struct Input {
    /// `None` is standard input.
    pub path: Option<PathBuf>,
    /// What messages call it.
    pub name: String,
}

impl Input {
    pub fn new(path: &Path) -> Self {
        if path.as_os_str() == "-" {
            let name = "<stdin>".to_owned();
            return Self { path: None, name };
        }
        let name = printable(&path.to_string_lossy()).into_owned();
        let path = Some(path.to_owned());
        Self { path, name }
    }

    pub fn list(paths: &[PathBuf]) -> Vec<Self> {
        match paths {
            [] => vec![Self::new(Path::new("-"))],
            _ => paths.iter().map(|path| Self::new(path)).collect(),
        }
    }

    /// Whether somebody types this input.
    pub fn is_typed(&self) -> bool {
        self.path.is_none() && io::stdin().is_terminal()
    }

    fn is_regular_file(&self) -> bool {
        self.path.as_deref().is_some_and(Path::is_file)
    }
}

/// A puzzle and where it was found.
pub struct Job<G> {
    /// How many puzzles came before it, in all inputs.
    pub index: u64,
    /// Which input held it.
    pub input: usize,
    pub located: Located<G>,
}

/// Whatever the puzzles are handed to.
pub trait Consumer<G> {
    fn take(&mut self, job: Job<G>);

    /// Called before anything that may wait for input. Whoever sends the input may be waiting
    /// in turn for the answers so far, so nothing may be held back past this call.
    fn before_waiting(&mut self);
}

/// All the puzzles of a run.
pub struct Source<'a, G: Game> {
    inputs: &'a [Input],
    reading: G::Reading,
    interrupt: &'a Interrupt,
}

impl<'a, G: Game> Source<'a, G> {
    pub fn new(inputs: &'a [Input], reading: G::Reading, interrupt: &'a Interrupt) -> Self {
        Self {
            inputs,
            reading,
            interrupt,
        }
    }

    /// Hands over puzzles until the last one, an interrupt or an error.
    pub fn feed(&self, consumer: &mut dyn Consumer<G>) -> Result<(), String> {
        let consumer = RefCell::new(consumer);
        let before_waiting = || consumer.borrow_mut().before_waiting();
        let mut index = 0;
        for (number, input) in self.inputs.iter().enumerate() {
            before_waiting();
            let name = &input.name;
            let stream = Stream::open(input, &before_waiting, self.interrupt)
                .map_err(|error| format!("{name}: cannot open: {error}"))?;
            if input.is_typed() {
                exit::say(format_args!(
                    "waiting for a {} on standard input: {}. Ctrl-D ends the input.",
                    G::NOUN,
                    G::typing_hint(self.reading)
                ));
            }
            for item in G::read(stream, self.reading) {
                if self.interrupt.is_raised() {
                    break;
                }
                let located =
                    item.map_err(|error| format!("{name}:{}: {}", error.line, error.message))?;
                consumer.borrow_mut().take(Job {
                    index,
                    input: number,
                    located,
                });
                index += 1;
            }
            if self.interrupt.is_raised() {
                break;
            }
        }
        Ok(())
    }
}

/// Returns a function that counts the puzzles by reading them again, which needs regular files.
pub fn counter<G: Game>(
    inputs: &[Input],
    reading: G::Reading,
) -> impl FnOnce() -> Option<u64> + Send + 'static {
    struct Count(u64);
    impl<G> Consumer<G> for Count {
        fn take(&mut self, _: Job<G>) {
            self.0 += 1;
        }
        fn before_waiting(&mut self) {}
    }

    let inputs = inputs.to_vec();
    move || {
        inputs.iter().all(Input::is_regular_file).then(|| {
            let mut count = Count(0);
            // Bad input ends the run at the same puzzle, and is reported then.
            let _ = Source::<G>::new(&inputs, reading, &Interrupt::default()).feed(&mut count);
            count.0
        })
    }
}
