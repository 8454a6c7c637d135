//! Under a time limit, a thread with no puzzle runs the beams for one that has a hard puzzle.
//!
//! The owner then spends all its time on the exact search, and merges the two answers. A spare
//! thread leaves as soon as a puzzle waits for it, and the owner takes the beams back.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use bitsweep::{Answer, Control, Engine, Limits, Status};
use crossbeam_channel::{Receiver, Sender, bounded};

use crate::interrupt;
use crate::kind::Kind;
use crate::report::Standing;

/// A puzzle is left to its owner for a part of its time, but at most this long.
const LONGEST_DELAY: Duration = Duration::from_millis(100);

/// What the two threads tell each other while both work.
struct Link {
    /// Of the spare thread's best solution, or `usize::MAX`.
    length: AtomicUsize,
    /// Set by either thread when the spare one should stop early.
    is_ended: AtomicBool,
}

/// The spare thread's side.
pub struct Request<G: Kind> {
    puzzle: Arc<G>,
    began: Instant,
    time_limit: Duration,
    link: Arc<Link>,
    answer: Sender<Answer<G::Move>>,
}

impl<G: Kind> Request<G> {
    /// Runs the beams until the time is up, or the thread `is_needed` elsewhere. This replaces the
    /// engine's watcher.
    pub fn serve(self, engine: &mut Engine, is_needed: impl Fn() -> bool + Send + 'static) {
        let link = self.link;
        engine.watch(move |bounds| {
            link.length
                .store(bounds.length().unwrap_or(usize::MAX), Relaxed);
            if is_needed() || interrupt::is_raised() {
                link.is_ended.store(true, Relaxed);
            }
            match link.is_ended.load(Relaxed) {
                true => Control::Stop,
                false => Control::Continue,
            }
        });
        engine.forget();
        let time = Limits::time(self.time_limit.saturating_sub(self.began.elapsed()));
        // An owner that has proven its own answer does not wait for this one.
        let _ = self.answer.send(engine.approximate(&*self.puzzle, time));
    }
}

/// The owner's side, for one puzzle.
pub struct Assistance<G: Kind> {
    puzzle: Arc<G>,
    began: Instant,
    time_limit: Duration,
    /// To the latest spare thread, unless that has left.
    link: Option<Arc<Link>>,
    /// One for each thread that has helped.
    answers: Vec<Receiver<Answer<G::Move>>>,
    shortest: Option<usize>,
}

impl<G: Kind> Assistance<G> {
    pub fn new(puzzle: &G, time_limit: Duration) -> Self {
        Self {
            puzzle: Arc::new(puzzle.clone()),
            began: Instant::now(),
            time_limit,
            link: None,
            answers: Vec::new(),
            shortest: None,
        }
    }

    /// Says what the owner's search should do, and adds the spare thread's length to `standing`.
    /// `offer` says whether a thread has taken a request.
    pub fn look(
        &mut self,
        standing: &mut Standing,
        offer: impl FnOnce(Request<G>) -> bool,
    ) -> Control {
        match &self.link {
            Some(link) => {
                let length = Some(link.length.load(Relaxed)).filter(|&length| length < usize::MAX);
                self.shortest = shorter(self.shortest, length);
                self.link.take_if(|link| link.is_ended.load(Relaxed));
            }
            None if self.began.elapsed() >= (self.time_limit / 32).min(LONGEST_DELAY) => {
                self.ask(offer)
            }
            None => {}
        }
        standing.length = shorter(standing.length, self.shortest);
        if !G::BREAKS_TIES && self.shortest == Some(standing.lower_bound) {
            self.dismiss();
            return Control::Stop;
        }
        match self.link {
            Some(_) => Control::ExactOnly,
            None => Control::Continue,
        }
    }

    /// Merges what the spare threads have found into the owner's `answer`.
    pub fn improve(self, answer: Answer<G::Move>) -> Answer<G::Move> {
        if matches!(answer.status(), Status::Optimal | Status::Unsolvable) {
            self.dismiss();
            return answer;
        }
        (self.answers.iter().flat_map(Receiver::recv)).fold(answer, Answer::merge)
    }

    fn ask(&mut self, offer: impl FnOnce(Request<G>) -> bool) {
        let (answer, receiver) = bounded(1);
        let link = Arc::new(Link {
            length: AtomicUsize::new(usize::MAX),
            is_ended: AtomicBool::new(false),
        });
        let request = Request {
            puzzle: Arc::clone(&self.puzzle),
            began: self.began,
            time_limit: self.time_limit,
            link: Arc::clone(&link),
            answer,
        };
        if offer(request) {
            self.link = Some(link);
            self.answers.push(receiver);
        }
    }

    fn dismiss(&self) {
        if let Some(link) = &self.link {
            link.is_ended.store(true, Relaxed);
        }
    }
}

fn shorter(one: Option<usize>, other: Option<usize>) -> Option<usize> {
    one.into_iter().chain(other).min()
}
