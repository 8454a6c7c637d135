//! The request to stop early, which comes from Ctrl-C or from a closed standard output.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

/// A flag that all threads poll between slices of work.
#[derive(Default)]
pub struct Interrupt {
    raised: Arc<AtomicBool>,
    /// Set while the flag cannot be polled.
    stuck: Arc<AtomicBool>,
}

impl Interrupt {
    /// Makes Ctrl-C raise the flag instead of ending the process.
    ///
    /// A second Ctrl-C does no more than the first, since `timeout` sends its signal twice.
    pub fn on_ctrl_c() -> Self {
        let interrupt = Self::default();
        // Should registering fail, Ctrl-C still ends the run, only without a last answer.
        let _ = flag::register_conditional_default(SIGINT, Arc::clone(&interrupt.stuck));
        let _ = flag::register(SIGINT, Arc::clone(&interrupt.raised));
        // With a handler in place, passing the limit on file size is a failed write, not death.
        #[cfg(unix)]
        let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
        interrupt
    }

    pub fn raise(&self) {
        self.raised.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.raised.load(Ordering::Relaxed)
    }

    /// Runs a call that may block for ever. Meanwhile Ctrl-C ends the process, as it usually does.
    pub fn while_blocked<T>(&self, call: impl FnOnce() -> T) -> T {
        self.stuck.store(true, Ordering::SeqCst);
        let result = call();
        self.stuck.store(false, Ordering::SeqCst);
        result
    }
}
