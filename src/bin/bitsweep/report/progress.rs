//! The line on standard error that shows how long work is getting on.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressStyle};

use crate::engine::Bounds;

/// Work that ends sooner shows nothing.
const DELAY: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(100);

const SPINNER: &str = "{spinner} {wide_msg}";
const BAR: &str = "{bar:12} {wide_msg}";

type Counter = Box<dyn FnOnce() -> Option<u64> + Send>;

pub struct Progress {
    /// `None` until the work has lasted long enough.
    bar: Option<ProgressBar>,
    /// When the present stretch of work began. `None` if it has not, or there is no terminal.
    began: Option<Instant>,
    drawn: Instant,
    on_terminal: bool,
    counter: Option<Counter>,
    total: Arc<OnceLock<u64>>,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            bar: None,
            began: None,
            drawn: Instant::now(),
            on_terminal: io::stderr().is_terminal(),
            counter: None,
            total: Arc::default(),
        }
    }

    /// Gives the means to count the puzzles, which runs in the background once it is needed.
    pub fn count_with(&mut self, counter: Counter) {
        self.counter = Some(counter);
    }

    pub fn is_shown(&self) -> bool {
        self.bar.is_some()
    }

    /// Notes that `done` puzzles are answered, and how far the next one is if it is a hard one.
    pub fn update(&mut self, done: u64, next: Option<Bounds>) {
        if !self.on_terminal {
            return;
        }
        let now = Instant::now();
        let elapsed = now - *self.began.get_or_insert(now);
        if elapsed < DELAY || now - self.drawn < REDRAW {
            return;
        }
        self.drawn = now;
        if let Some(counter) = self.counter.take() {
            let total = Arc::clone(&self.total);
            // Without the thread there is no total, and so no estimate of the time left.
            let _ = thread::Builder::new().spawn(move || counter().map(|count| total.set(count)));
        }

        let total = self.total.get().copied().filter(|&total| total > 1);
        let bar = self.bar.get_or_insert_with(ProgressBar::no_length);
        let template = if total.is_some() { BAR } else { SPINNER };
        bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
        bar.update(|state| {
            state.set_len(total.unwrap_or(0));
            state.set_pos(done);
        });
        bar.set_message(describe(done, total, elapsed, next));
        park_cursor(bar);
    }

    /// Runs `write` with the line out of the way.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        let Some(bar) = &self.bar else {
            return write();
        };
        let result = bar.suspend(write);
        park_cursor(bar);
        result
    }

    /// Removes the line, until work has again lasted long enough.
    pub fn clear(&mut self) {
        self.began = None;
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

/// Drawing leaves the cursor at the right edge. There the terminal's echo of Ctrl-C would wrap,
/// and the row below the line would be cleared in its place.
fn park_cursor(bar: &ProgressBar) {
    if !bar.is_hidden() {
        let _ = io::stderr().write_all(b"\r");
    }
}

fn describe(done: u64, total: Option<u64>, elapsed: Duration, next: Option<Bounds>) -> String {
    let mut parts = Vec::new();
    match total {
        Some(total) => parts.push(format!("{done}/{total} done")),
        None if done > 0 => parts.push(format!("{done} done")),
        None => {}
    }
    parts.push(match total {
        Some(total) if done > 0 => {
            let left = elapsed.as_secs_f64() * total.saturating_sub(done) as f64 / done as f64;
            let left = Duration::try_from_secs_f64(left).unwrap_or(Duration::MAX);
            format!("{:#} left", HumanDuration(left))
        }
        _ => format!("{:#} so far", HumanDuration(elapsed)),
    });
    if let Some(bounds) = next {
        parts.push(match bounds.upper {
            Some(upper) => format!("{}..{upper} moves", bounds.lower),
            None => format!("at least {} moves", bounds.lower),
        });
        parts.push(format!("{} nodes", HumanCount(bounds.nodes)));
    }
    parts.join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    const ELAPSED: Duration = Duration::from_secs(10);

    #[test]
    fn a_batch_shows_the_count_and_the_time_left() {
        assert_eq!(
            describe(25, Some(100), ELAPSED, None),
            "25/100 done, 30s left"
        );
        assert_eq!(describe(25, None, ELAPSED, None), "25 done, 10s so far");
    }

    #[test]
    fn a_hard_puzzle_shows_its_bounds() {
        let bounds = Bounds {
            lower: 41,
            upper: Some(47),
            nodes: 12_345,
        };
        let line = describe(0, None, ELAPSED, Some(bounds));
        assert_eq!(line, "10s so far, 41..47 moves, 12,345 nodes");
    }
}
