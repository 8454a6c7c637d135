//! One thread's engine, and what it does while a puzzle takes long.

use std::mem;
use std::sync::{Arc, Mutex};

use bitsweep::{Bounds, Control, Engine};

use super::pool::{Chunk, NO_POISON, Pool, Task};
use super::spare::Assistance;
use crate::interrupt;
use crate::kind::Kind;
use crate::report::{Printout, Standing};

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
    assistance: Option<Assistance<G>>,
    not_begun: Chunk<G>,
    printout: Printout,
}

impl<G: Kind> Worker<G> {
    /// `None` if the system refuses the memory.
    pub fn new(pool: &Arc<Pool<G>>, is_in_team: bool) -> Option<Self> {
        let desk = Desk {
            is_in_team,
            index: 0,
            assistance: None,
            not_begun: Chunk::new(),
            printout: Printout::default(),
        };
        let mut worker = Self {
            engine: Engine::with_memory(pool.inquiry.memory)?,
            pool: Arc::clone(pool),
            desk: Arc::new(Mutex::new(desk)),
        };
        worker.watch_own_puzzles();
        Some(worker)
    }

    /// Does the pool's tasks until there are no more.
    pub fn run(mut self) {
        while let Some(task) = self.pool.claim() {
            match task {
                Task::Answer(mut chunk) => {
                    self.answer(&mut chunk);
                    self.hand_in();
                }
                Task::Assist(request) => {
                    let pool = Arc::clone(&self.pool);
                    request.serve(&mut self.engine, move || pool.has_puzzles());
                    self.watch_own_puzzles();
                }
            }
        }
    }

    /// Takes the puzzles out of `chunk`, and answers those that no other thread takes over.
    pub fn answer(&mut self, chunk: &mut Chunk<G>) {
        let Pool {
            inquiry, printer, ..
        } = &*self.pool;
        let mut desk = self.desk.lock().expect(NO_POISON);
        mem::swap(&mut desk.not_begun, chunk);
        let spare_time = inquiry.time_for_spare_thread().filter(|_| desk.is_in_team);
        while !interrupt::is_raised()
            && let Some((index, item)) = desk.not_begun.pop_front()
        {
            let found = match &item {
                Ok(found) => found,
                Err(message) => {
                    printer.error(index, message, &mut desk.printout);
                    desk.hand_in(&self.pool);
                    continue;
                }
            };
            desk.index = index;
            if let Some(time) = spare_time {
                desk.assistance = Some(Assistance::new(&found.puzzle, time));
            }
            drop(desk);
            let (mut reply, proof) = inquiry.ask(&mut self.engine, &found.puzzle);
            desk = self.desk.lock().expect(NO_POISON);

            if let Some(assistance) = desk.assistance.take() {
                reply = assistance.improve(reply.answer().clone()).into();
            }
            printer.reply(index, found, &reply, &mut desk.printout);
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

    fn watch_own_puzzles(&mut self) {
        let (pool, desk) = (Arc::clone(&self.pool), Arc::clone(&self.desk));
        (self.engine).watch(move |bounds| desk.lock().expect(NO_POISON).look(&pool, bounds));
    }
}

impl<G: Kind> Desk<G> {
    fn hand_in(&mut self, pool: &Pool<G>) {
        // A worker in a team cannot tell whether any other answer will follow to push these out.
        pool.hand_in(mem::take(&mut self.printout), self.is_in_team);
    }

    /// The puzzle under way is slow, so nothing else may wait for it.
    fn look(&mut self, pool: &Pool<G>, bounds: Bounds) -> Control {
        if self.is_in_team {
            pool.give_back(&mut self.not_begun);
        }
        self.hand_in(pool);
        let mut standing = Standing {
            lower_bound: bounds.lower_bound(),
            length: bounds.length(),
            nodes: bounds.nodes(),
        };
        let control = match &mut self.assistance {
            Some(assistance) => assistance.look(&mut standing, |request| pool.offer(request)),
            None => Control::Continue,
        };
        if let Some(mut reporter) = pool.idle_reporter() {
            reporter.still_working(self.index, standing);
        }
        match interrupt::is_raised() {
            true => Control::Stop,
            false => control,
        }
    }
}
