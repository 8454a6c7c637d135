//! One thread's engine, and what it does while a puzzle takes long.

use std::mem;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use bitsweep::{Bounds, Control, Engine};

use super::pool::{Chunk, NO_POISON, Pool};
use crate::interrupt;
use crate::kind::Kind;
use crate::report::Printout;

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
        while let Some(mut chunk) = self.pool.claim() {
            self.pool.idle_threads.fetch_sub(1, Relaxed);
            self.answer(&mut chunk);
            self.hand_in();
            // A thread that is lent gets a store of its own, so this one's pages go back to the system.
            let was_slow = self.desk.lock().expect(NO_POISON).was_slow;
            if was_slow && self.pool.inquiry.is_shared && !self.pool.has_puzzles() {
                self = Self::new(&self.pool, true).unwrap_or(self);
            }
            self.pool.idle_threads.fetch_add(1, Relaxed);
        }
    }

    /// Takes the puzzles out of `chunk`, and answers those that no other thread takes over.
    pub fn answer(&mut self, chunk: &mut Chunk<G>) {
        let Pool {
            inquiry, printer, ..
        } = &*self.pool;
        let mut desk = self.desk.lock().expect(NO_POISON);
        mem::swap(&mut desk.not_begun, chunk);
        while !interrupt::is_raised()
            && let Some((index, mut item)) = desk.not_begun.pop_front()
        {
            let (found, input) = match &mut item {
                Ok(read) => read,
                Err(message) => {
                    printer.error(index, message, &mut desk.printout);
                    desk.hand_in(&self.pool);
                    continue;
                }
            };
            desk.index = index;
            drop(desk);
            let (reply, proof) = inquiry.ask(&mut self.engine, &mut found.puzzle);
            desk = self.desk.lock().expect(NO_POISON);

            if desk.borrowed > 0 {
                (self.pool.idle_threads).fetch_add(mem::take(&mut desk.borrowed), Relaxed);
            }
            printer.reply(index, found, input, &reply, &mut desk.printout);
            if let Some(section) = proof {
                desk.printout.add_proof(section);
            }
            if desk.printout.is_full() {
                desk.hand_in(&self.pool);
                if desk.is_in_team && !self.pool.has_puzzles() {
                    self.pool.give_back(&mut desk.not_begun);
                }
            }
        }
        desk.not_begun.clear();
    }

    /// Reports the answers that [`answer`](Self::answer) has held back.
    pub fn hand_in(&mut self) {
        self.desk.lock().expect(NO_POISON).hand_in(&self.pool);
    }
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
