//! Solves a batch on several threads, and reports the answers in input order.
//!
//! The calling thread reads. Puzzles travel in chunks, so that those which take microseconds do
//! not each pay for a lock. A worker whose chunk proves slow hands in its answers and returns the
//! puzzles it has not begun, so one hard puzzle keeps no other waiting. Reading stays within a
//! window past the last answer reported, which bounds memory.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Condvar, Mutex, MutexGuard};
use std::thread::{self, Scope};
use std::{hint, mem, process};

use super::source::{Consumer, Job, Source};
use super::worker::Worker;
use crate::engine::{Bounds, Order};
use crate::game::Game;
use crate::interrupt::Interrupt;
use crate::report::{Reporter, Solved};

const MAX_CHUNK: usize = 128;
/// The work after which a worker returns the rest of its chunk: about a millisecond.
const CHUNK_NODES: u64 = 8192;
/// The widest boards are built on the stack, and copied a few times in a debug build.
const STACK_BYTES: usize = 8 << 20;
const HEADROOM_BYTES: usize = 192 << 20;

/// Puzzles that follow one another in the input.
type Chunk<G> = VecDeque<Job<G>>;

/// Returns the input's error, if it has one, after reporting every puzzle before it.
pub fn run<G: Game>(
    source: &Source<G>,
    worker: Worker,
    threads: usize,
    reporter: &mut Reporter,
    interrupt: &Interrupt,
) -> Result<(), String> {
    let window = match worker.is_proving() {
        // Each waiting proof may hold a temporary file open.
        true => 128 + threads,
        false => (1024 * (threads + 2)).min(16 * 1024),
    };
    let pool = Pool {
        queue: Mutex::new(Queue {
            waiting: BTreeMap::new(),
            reported: 0,
            awaited: None,
            busy: 0,
            closed: false,
        }),
        work_arrived: Condvar::new(),
        room_made: Condvar::new(),
        output: Mutex::new(Output {
            finished: BTreeMap::new(),
            reporter,
        }),
        threads,
        interrupt,
    };
    thread::scope(|scope| {
        let _guard = AbortOnPanic;
        let mut feeder = Feeder {
            pool: &pool,
            scope,
            model: worker,
            workers: 0,
            chunk: Chunk::new(),
            chunk_len: MAX_CHUNK.min(window / 8),
            window: window as u64,
        };
        let result = source.feed(&mut feeder);
        feeder.send();
        pool.queue().closed = true;
        pool.work_arrived.notify_all();
        result
    })
}

struct Pool<'a, 'run, G: Game> {
    queue: Mutex<Queue<G>>,
    work_arrived: Condvar,
    room_made: Condvar,
    output: Mutex<Output<'a, 'run, G>>,
    threads: usize,
    interrupt: &'a Interrupt,
}

struct Queue<G> {
    /// Chunks that nobody holds, by the index of their first puzzle.
    waiting: BTreeMap<u64, Chunk<G>>,
    reported: u64,
    /// The value of `reported` at which the reader wants to be woken.
    awaited: Option<u64>,
    /// Workers that hold a chunk, and so may yet return part of it.
    busy: usize,
    /// Whether reading has ended.
    closed: bool,
}

struct Output<'a, 'run, G: Game> {
    /// Runs of answers that wait for earlier ones, by the index of their first puzzle.
    finished: BTreeMap<u64, Vec<Solved<G>>>,
    reporter: &'a mut Reporter<'run>,
}

impl<G: Game> Pool<'_, '_, G> {
    fn queue(&self) -> MutexGuard<'_, Queue<G>> {
        self.queue.lock().expect(NO_POISON)
    }

    fn offer(&self, chunk: Chunk<G>) {
        if let Some(first) = chunk.front() {
            self.queue().waiting.insert(first.index, chunk);
            self.work_arrived.notify_one();
        }
    }

    /// Waits for the earliest puzzles that nobody holds. `None` means that no more will come.
    fn claim(&self) -> Option<Chunk<G>> {
        let mut queue = self.queue();
        while !self.interrupt.is_raised() {
            if let Some((_, mut chunk)) = queue.waiting.pop_first() {
                queue.busy += 1;
                let scarce = queue.waiting.len() < self.threads;
                drop(queue);
                if scarce {
                    self.offer(chunk.split_off(chunk.len().div_ceil(2)));
                }
                return Some(chunk);
            }
            if queue.closed && queue.busy == 0 {
                break;
            }
            queue = self.work_arrived.wait(queue).expect(NO_POISON);
        }
        self.work_arrived.notify_all();
        self.room_made.notify_one();
        None
    }

    fn solve_chunk(&self, worker: &mut Worker, mut chunk: Chunk<G>) {
        let mut answers = Vec::with_capacity(chunk.len());
        let mut nodes = 0;
        while nodes < CHUNK_NODES
            && !self.interrupt.is_raised()
            && let Some(job) = chunk.pop_front()
        {
            let index = job.index;
            let solved = worker.solve(job, &mut |bounds: Bounds| {
                self.offer(mem::take(&mut chunk));
                self.hand_in(mem::take(&mut answers));
                match self.output.try_lock() {
                    _ if self.interrupt.is_raised() => Order::Stop,
                    Ok(mut output) => output.reporter.still_working(index, bounds),
                    Err(_) => Order::Continue,
                }
            });
            nodes += solved.answer.nodes;
            answers.push(solved);
        }
        self.offer(chunk);
        self.hand_in(answers);
        self.queue().busy -= 1;
    }

    /// Takes a run of answers, and reports all that no longer wait for an earlier one.
    fn hand_in(&self, answers: Vec<Solved<G>>) {
        let Some(first) = answers.first() else { return };
        let mut guard = self.output.lock().expect(NO_POISON);
        let Output { finished, reporter } = &mut *guard;
        finished.insert(first.job.index, answers);
        while let Some(next) = finished.remove(&reporter.reported()) {
            next.into_iter().for_each(|solved| reporter.report(solved));
        }
        reporter.flush();

        let mut queue = self.queue();
        queue.reported = reporter.reported();
        if queue.awaited.is_some_and(|count| count <= queue.reported) {
            queue.awaited = None;
            self.room_made.notify_one();
        }
    }

    fn wait_until_reported(&self, count: u64) {
        let mut queue = self.queue();
        while queue.reported < count && !self.interrupt.is_raised() {
            queue.awaited = Some(count);
            queue = self.room_made.wait(queue).expect(NO_POISON);
        }
    }
}

/// The reading thread's end of the pool.
struct Feeder<'scope, 'env, 'a, 'run, G: Game> {
    pool: &'scope Pool<'a, 'run, G>,
    scope: &'scope Scope<'scope, 'env>,
    /// Copied for each thread, and put to work itself only if no thread can be had.
    model: Worker,
    workers: usize,
    chunk: Chunk<G>,
    chunk_len: usize,
    window: u64,
}

impl<G: Game> Feeder<'_, '_, '_, '_, G> {
    /// Passes on the puzzles read so far, then waits until the window has room for more.
    fn send(&mut self) {
        let Some(last) = self.chunk.back() else {
            return;
        };
        let read = last.index + 1;
        let pool = self.pool;
        pool.offer(mem::take(&mut self.chunk));

        // Fewer threads than were asked for give the same output, so a refusal is no error.
        while self.workers < pool.threads && (self.workers as u64) < read && self.hire() {
            self.workers += 1;
        }
        while self.workers == 0
            && pool.queue().reported < read
            && let Some(chunk) = pool.claim()
        {
            pool.solve_chunk(&mut self.model, chunk);
        }

        if read - pool.queue().reported >= self.window {
            // Sleep until there is room for many chunks, not just for one.
            pool.wait_until_reported(read - self.window * 3 / 4);
        }
    }

    /// Starts one more worker, unless the system refuses the memory or the thread.
    fn hire(&self) -> bool {
        let pool = self.pool;
        // Under a cap on memory, the workers must leave some over for everything else.
        let mut headroom = Vec::<u8>::new();
        if headroom.try_reserve_exact(HEADROOM_BYTES).is_err() {
            return false;
        }
        hint::black_box(&mut headroom);
        let Some(mut worker) = self.model.try_clone() else {
            return false;
        };
        let work = move || {
            let _guard = AbortOnPanic;
            while let Some(chunk) = pool.claim() {
                pool.solve_chunk(&mut worker, chunk);
            }
        };
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        builder.spawn_scoped(self.scope, work).is_ok()
    }
}

impl<G: Game> Consumer<G> for Feeder<'_, '_, '_, '_, G> {
    fn take(&mut self, job: Job<G>) {
        if self.chunk.is_empty() {
            self.chunk.reserve(self.chunk_len);
        }
        self.chunk.push_back(job);
        if self.chunk.len() == self.chunk_len {
            self.send();
        }
    }

    fn before_waiting(&mut self) {
        self.send();
    }
}

const NO_POISON: &str = "a panic on any thread ends the process";

/// Keeps the other threads from waiting for ever on one that has panicked.
struct AbortOnPanic;

impl Drop for AbortOnPanic {
    fn drop(&mut self) {
        if thread::panicking() {
            process::abort();
        }
    }
}
