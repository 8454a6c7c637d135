//! One thread's engine, and what it does while a puzzle takes long.

use std::mem;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard};

use bitsweep::{Bounds, Control, Engine};

use super::pool::{Chunk, NO_POISON, Pool};
use crate::interrupt;
use crate::kind::Kind;
use crate::report::Printout;
use crate::source::Item;

pub struct Worker<G: Kind> {
    engine: Engine,
    pool: Arc<Pool<G>>,
    /// Only this thread locks it: either between puzzles, or from the engine's watcher.
    desk: Arc<Mutex<Desk<G>>>,
}

/// The work in hand.
struct Desk<G: Kind> {
    /// Whether the worker has a thread of its own, among others.
    is_in_team: bool,
    /// The index of the puzzle under way.
    index: u64,
    /// The idle threads that are lent to it.
    borrowed: isize,
    /// Whether any puzzle has taken the engine long.
    was_slow: bool,
    not_begun: Chunk<G>,
    printout: Printout,
}

impl<G: Kind> Worker<G> {
    /// `None` if the system refuses the memory.
    pub fn new(pool: &Arc<Pool<G>>, is_in_team: bool) -> Option<Self> {
        let desk = Desk {
            is_in_team,
            index: 0,
            borrowed: 0,
            was_slow: false,
            not_begun: Chunk::new(),
            printout: Printout::default(),
        };
        let (mut engine, desk) = (
            Engine::with_memory(pool.inquiry.memory)?,
            Arc::new(Mutex::new(desk)),
        );
        let (its_pool, its_desk) = (Arc::clone(pool), Arc::clone(&desk));
        engine.watch_with_threads(move |bounds| {
            its_desk.lock().expect(NO_POISON).look(&its_pool, bounds)
        });
        Some(Self {
            engine,
            pool: Arc::clone(pool),
            desk,
        })
    }

    /// Answers the pool's puzzles until there are no more.
    pub fn run(mut self) {
        while let Some(chunk) = self.pool.claim() {
            self.pool.idle_threads.fetch_sub(1, Relaxed);
            self.answer_all(chunk);
            self.hand_in();
            // A thread that is lent gets a store of its own, so this one's pages go back to the system.
            let was_slow = self.desk.lock().expect(NO_POISON).was_slow;
            if was_slow && self.pool.inquiry.is_shared && !self.pool.has_puzzles() {
                self = Self::new(&self.pool, true).unwrap_or(self);
            }
            self.pool.idle_threads.fetch_add(1, Relaxed);
        }
    }

    /// Answers the puzzles of `chunk` that no other thread takes over.
    fn answer_all(&mut self, chunk: Chunk<G>) {
        let mut desk = self.desk.lock().expect(NO_POISON);
        desk.not_begun = chunk;
        while let Some((index, item)) = &mut desk.not_begun.pop_front() {
            desk.index = *index;
            drop(desk);
            desk = answer(&mut self.engine, &self.pool, &self.desk, item);
        }
    }

    /// Answers the next puzzle of a run in which this is the only worker.
    pub fn answer(&mut self, item: &mut Item<G>) {
        answer(&mut self.engine, &self.pool, &self.desk, item).index += 1;
    }

    /// Reports the answers that [`answer`](Self::answer) has held back.
    pub fn hand_in(&mut self) {
        self.desk.lock().expect(NO_POISON).hand_in(&self.pool);
    }
}

/// Adds the answer to the puzzle under way to the `desk`, unless the run is interrupted before it
/// begins. The desk comes back locked, since locking takes a good part of a tiny puzzle's time.
fn answer<'a, G: Kind>(
    engine: &mut Engine,
    pool: &Pool<G>,
    desk: &'a Mutex<Desk<G>>,
    item: &mut Item<G>,
) -> MutexGuard<'a, Desk<G>> {
    let lock = || desk.lock().expect(NO_POISON);
    let (found, input) = match item {
        _ if interrupt::is_raised() => return lock(),
        Ok(read) => read,
        Err(message) => {
            let mut desk = lock();
            pool.printer.error(desk.index, message, &mut desk.printout);
            desk.hand_in(pool);
            return desk;
        }
    };
    let mut proof = None;
    let reply = pool.inquiry.ask(engine, &mut found.puzzle, &mut proof);
    let mut desk = lock();
    if desk.borrowed > 0 {
        (pool.idle_threads).fetch_add(mem::take(&mut desk.borrowed), Relaxed);
    }
    (pool.printer).reply(desk.index, found, input, &reply, &mut desk.printout);
    if let Some(section) = proof {
        desk.printout.add_proof(section);
    }
    if desk.printout.is_full() {
        desk.hand_in(pool);
        if desk.is_in_team && !pool.has_puzzles() {
            pool.give_back(&mut desk.not_begun);
        }
    }
    desk
}

impl<G: Kind> Desk<G> {
    fn hand_in(&mut self, pool: &Pool<G>) {
        // A worker in a team cannot tell whether any other answer will follow to push these out.
        pool.hand_in(mem::take(&mut self.printout), self.is_in_team);
    }

    /// The puzzle under way is slow, so nothing else may wait for it.
    fn look(&mut self, pool: &Pool<G>, bounds: Bounds) -> (Control, usize) {
        self.was_slow = true;
        if self.is_in_team {
            pool.give_back(&mut self.not_begun);
        }
        self.hand_in(pool);
        if let Some(mut reporter) = pool.idle_reporter() {
            reporter.still_working(self.index, bounds);
        }
        match interrupt::is_raised() {
            true => (Control::Stop, 1),
            false => (Control::Continue, 1 + self.borrow_threads(pool) as usize),
        }
    }

    /// Takes or gives back one thread at a look, so that slow puzzles get about as many each.
    fn borrow_threads(&mut self, pool: &Pool<G>) -> isize {
        if self.is_in_team && pool.inquiry.is_shared {
            let change = pool
                .idle_threads
                .load(Relaxed)
                .clamp(-self.borrowed.min(1), 1);
            pool.idle_threads.fetch_sub(change, Relaxed);
            self.borrowed += change;
        }
        self.borrowed
    }
}
