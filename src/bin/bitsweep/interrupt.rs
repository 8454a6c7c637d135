//! The request to stop early, which comes from a signal or from a closed standard output.
//!
//! It is one flag for the whole process, which all threads poll between slices of work.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use signal_hook::{consts, flag};

/// How long a thread that only waits may go without a look at the flag.
pub const POLL_INTERVAL: Duration = Duration::from_millis(50);

static RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// Set while nobody can be counted on to poll the flag.
static STUCK: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The signals that ask a program to end.
const SIGNALS: &[c_int] = &[
    consts::SIGINT,
    consts::SIGTERM,
    #[cfg(unix)]
    consts::SIGHUP,
];

/// Makes Ctrl-C and its like raise the flag instead of ending the process. A signal that the
/// parent set to be ignored, as `nohup` does, stays so.
///
/// A second signal does no more than the first, since `timeout` sends its signal twice.
pub fn catch_signals() {
    for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
        // Should registering fail, the signal still ends the run, only without a last answer.
        let _ = flag::register_conditional_default(signal, Arc::clone(&STUCK));
        let _ = flag::register(signal, Arc::clone(&RAISED));
    }
    // With a handler in place, passing the limit on file size is a failed write, not death.
    #[cfg(unix)]
    let _ = flag::register(consts::SIGXFSZ, Arc::default());
}

pub fn raise() {
    RAISED.store(true, Ordering::Relaxed);
}

pub fn is_raised() -> bool {
    RAISED.load(Ordering::Relaxed)
}

/// Says whether a signal ends the process, as it usually does.
pub fn let_signals_kill(kill: bool) {
    STUCK.store(kill, Ordering::SeqCst);
}

/// Runs a call that may block for ever. Meanwhile a signal ends the process.
pub fn while_blocked<T>(call: impl FnOnce() -> T) -> T {
    let_signals_kill(true);
    let result = call();
    let_signals_kill(false);
    result
}

#[cfg(unix)]
#[expect(
    unsafe_code,
    reason = "only the C library knows how a signal is handled"
)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: `sigaction` is plain data, for which zero bytes are valid. Given no new action, the
    // call changes nothing, and writes only to `current`.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut current) == 0
            && current.sa_sigaction == libc::SIG_IGN
    }
}

/// Windows itself withholds Ctrl-C from a process that inherits the wish to ignore it.
#[cfg(not(unix))]
fn is_ignored(_: c_int) -> bool {
    false
}
