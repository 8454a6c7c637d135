//! The reading thread's end of the pool: it makes chunks, starts workers and bounds the memory.
//!
//! Reading stays within a window of chunks past the last answer reported.

use std::collections::VecDeque;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::{hint, mem};

use crossbeam_channel::Sender;

use super::pool::{Chunk, Pool};
use super::worker::Worker;
use crate::exit::Exit;
use crate::kind::Kind;
use crate::source::Item;
use crate::threads;

/// A chunk is full at this many puzzles, or at this weight.
const CHUNK_LEN: usize = 128;
const CHUNK_WEIGHT: usize = 32 << 10;
/// Each waiting proof may hold a temporary file open, and the system allows only so many.
const WAITING_PROOFS: usize = 128;
/// Under a cap on memory, the workers must leave this much for everything else.
const HEADROOM_BYTES: usize = 192 << 20;

pub struct Feeder<G: Kind> {
    pool: Arc<Pool<G>>,
    queue: Sender<Chunk<G>>,
    /// Answers on this thread, if no other can be started or is wanted.
    own_worker: Worker<G>,
    workers: Vec<JoinHandle<()>>,
    /// The most workers to start.
    threads: usize,
    read: u64,
    chunk: Chunk<G>,
    chunk_weight: usize,
    longest_chunk: usize,
    /// The value of `read` after each chunk in the window.
    sent: VecDeque<u64>,
    window: usize,
}

impl<G: Kind> Feeder<G> {
    /// `queue` is the end at which the `pool` takes chunks.
    pub fn new(pool: Pool<G>, queue: Sender<Chunk<G>>, threads: usize) -> Result<Self, String> {
        let (window, longest_chunk) = match pool.inquiry.is_proving() {
            true => (8 + threads, (WAITING_PROOFS / (8 + threads)).max(1)),
            false => ((16 + 8 * threads).min(128 + threads), CHUNK_LEN),
        };
        let (memory, pool) = (pool.inquiry.memory, Arc::new(pool));
        let own_worker = Worker::new(&pool, false).ok_or_else(|| {
            format!("cannot reserve {memory} bytes for the fact store; try a smaller --memory")
        })?;
        Ok(Self {
            pool,
            queue,
            own_worker,
            workers: Vec::new(),
            threads: if threads == 1 { 0 } else { threads },
            read: 0,
            chunk: Chunk::new(),
            chunk_weight: 0,
            longest_chunk,
            sent: VecDeque::new(),
            window,
        })
    }

    #[inline]
    pub fn take(&mut self, mut item: Item<G>) {
        self.read += 1;
        if self.workers.len() < self.threads {
            self.start_worker();
        }
        if self.workers.is_empty() {
            return self.own_worker.answer(&mut item);
        }
        self.chunk_weight += item.as_ref().map_or(0, |item| item.0.puzzle.weight());
        self.chunk.push_back((self.read - 1, item));
        // The first puzzles go singly, so that each thread begins with one of them.
        let is_early = self.read <= self.threads as u64;
        if is_early || self.chunk.len() >= self.longest_chunk || self.chunk_weight >= CHUNK_WEIGHT {
            self.send();
        }
    }

    /// Sees to it that every puzzle so far gets its answer written, with no more input.
    pub fn hold_nothing_back(&mut self) {
        self.send();
        self.own_worker.hand_in();
        self.pool.reporter().flush();
    }

    /// Waits for the answers, and ends the run.
    pub fn finish(mut self, input_error: Option<String>) -> Exit {
        self.hold_nothing_back();
        self.pool.wait_until_reported(self.read);
        drop(self.queue);
        for worker in self.workers {
            worker.join().expect("a panic would have ended the process");
        }
        self.pool.reporter().finish(input_error)
    }

    /// Passes on the puzzles read so far, then waits until the window has room for more.
    fn send(&mut self) {
        if self.chunk.is_empty() {
            return;
        }
        self.chunk_weight = 0;
        let next = Chunk::with_capacity(self.chunk.len());
        (self.queue.send(mem::replace(&mut self.chunk, next))).expect("the pool takes chunks");
        self.sent.push_back(self.read);
        if self.sent.len() >= self.window {
            // Sleep until there is room for several chunks, not just for one.
            let oldest = self.sent.drain(..(self.window - self.threads).div_ceil(3));
            self.pool.wait_until_reported(oldest.max().unwrap_or(0));
        }
    }

    /// Starts one more, unless the system refuses the memory or the thread. Fewer threads than were
    /// asked for give the same output, so that is no error.
    #[cold]
    fn start_worker(&mut self) {
        let start = || {
            let mut headroom = Vec::<u8>::new();
            headroom.try_reserve_exact(HEADROOM_BYTES).ok()?;
            hint::black_box(&mut headroom);
            let worker = Worker::new(&self.pool, true)?;
            threads::builder().spawn(|| worker.run()).ok()
        };
        match start() {
            Some(worker) => self.workers.push(worker),
            None => self.threads = self.workers.len(),
        }
    }
}
