//! The line on standard error that shows how long work is getting on.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use bitsweep::Bounds;
use console::Term;
use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressStyle};

use crate::threads;

/// Work that ends sooner shows nothing.
const DELAY: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(100);

/// Two templates, each with the columns that come before its message.
const SPINNER: (&str, usize) = ("{spinner} {wide_msg}", 2);
const BAR: (&str, usize) = ("{bar:12} {wide_msg}", 13);

/// Gives the number of puzzles, if that can be known.
pub type Counter = Box<dyn FnOnce() -> Option<u64> + Send>;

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
    /// `counter` runs in the background, once the line is shown.
    pub fn new(counter: Counter) -> Self {
        Self {
            bar: None,
            began: None,
            drawn: Instant::now(),
            on_terminal: io::stderr().is_terminal(),
            counter: Some(counter),
            total: Arc::default(),
        }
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
            let _ = threads::builder().spawn(move || counter().map(|count| total.set(count)));
        }

        let total = self.total.get().copied().filter(|&total| total > 1);
        let bar = self.bar.get_or_insert_with(ProgressBar::no_length);
        let (template, indent) = if total.is_some() { BAR } else { SPINNER };
        bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
        bar.update(|state| {
            state.set_len(total.unwrap_or(0));
            state.set_pos(done);
        });
        let mut message = describe_batch(done, total, elapsed);
        if let Some(next) = next {
            let room = usize::from(Term::stderr().size().1).saturating_sub(indent + message.len());
            message += &describe_search(next.lower_bound(), next.length(), next.nodes(), room);
        }
        bar.set_message(message);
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

fn describe_batch(done: u64, total: Option<u64>, elapsed: Duration) -> String {
    let spent = HumanDuration(elapsed);
    match (done, total) {
        (0, None) => format!("{spent:#}"),
        (_, None) => format!("{done} done, {spent:#}"),
        (0, Some(total)) => format!("0/{total} done, {spent:#}"),
        (_, Some(total)) => {
            let left = elapsed.as_secs_f64() * total.saturating_sub(done) as f64 / done as f64;
            let left = Duration::try_from_secs_f64(left).unwrap_or(Duration::MAX);
            format!("{done}/{total} done, {:#} left", HumanDuration(left))
        }
    }
}

/// The nodes are left out unless all of it fits in `room` columns.
fn describe_search(least: usize, best: Option<usize>, nodes: u64, room: usize) -> String {
    const WAY_OUT: &str = ". Ctrl-C gives the best answer so far";
    let bounds = match best {
        Some(length) => format!(", {least}..{length} moves"),
        None => format!(", at least {least} moves"),
    };
    let full = format!("{bounds}, {} nodes{WAY_OUT}", HumanCount(nodes));
    if full.len() <= room {
        full
    } else {
        bounds + WAY_OUT
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_shows_the_count_and_the_time_left() {
        let after_ten_seconds = |total| describe_batch(25, total, Duration::from_secs(10));
        assert_eq!(after_ten_seconds(Some(100)), "25/100 done, 30s left");
        assert_eq!(after_ten_seconds(None), "25 done, 10s");
    }

    #[test]
    fn a_narrow_line_drops_the_nodes_before_the_way_out() {
        let within = |room| describe_search(41, Some(47), 12_345, room);
        let wide = ", 41..47 moves, 12,345 nodes. Ctrl-C gives the best answer so far";
        assert_eq!(within(70), wide);
        assert_eq!(within(60), wide.replace(", 12,345 nodes", ""));
    }
}
