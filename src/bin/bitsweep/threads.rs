//! Threads whose stack does not depend on the system, which may give the main thread just 1 MiB.

use std::time::Duration;
use std::{panic, process, thread};

use crossbeam_channel::bounded;

use crate::interrupt;

/// The widest boards are built on the stack, and copied a few times in a debug build.
const STACK_BYTES: usize = 16 << 20;
/// An interrupted run has at least this long to end before another signal can kill it.
const PATIENCE: Duration = Duration::from_secs(1);

/// Makes a thread with room for any puzzle.
pub fn builder() -> thread::Builder {
    thread::Builder::new().stack_size(STACK_BYTES)
}

/// Runs `work` on such a thread, or on this one if the system refuses another.
///
/// Meanwhile this thread sees to it that work which is stuck, as on a full pipe, can be killed.
pub fn on_known_stack<T: Send + 'static>(work: fn() -> T) -> T {
    let (sender, result) = bounded(1);
    if builder().spawn(move || sender.send(work())).is_err() {
        return work();
    }
    loop {
        let was_interrupted = interrupt::is_raised();
        match result.recv_timeout(PATIENCE) {
            Ok(result) => return result,
            Err(_) if was_interrupted => interrupt::let_signals_kill(true),
            Err(_) => {}
        }
    }
}

/// Keeps the other threads from waiting for ever on one that has panicked.
pub fn abort_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        report(panic);
        process::abort();
    }));
}
