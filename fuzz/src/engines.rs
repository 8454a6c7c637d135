//! Structured inputs for the engine: its memory and thresholds, and the limits of a call.

use std::cell::Cell;
use std::time::Duration;

use arbitrary::Arbitrary;
use bitsweep::{Engine, Limits};

/// An engine with from no memory to 2 MiB. Its helpers take turns, so that every run can be repeated.
#[derive(Arbitrary, Debug)]
pub struct AnyEngine {
    kind: u8,
    scale: u8,
    bytes: u8,
}

impl AnyEngine {
    /// Half are eager, so that small puzzles reach the methods for hard ones. The others reach those
    /// for easy ones, which want a megabyte.
    pub fn build(&self) -> Engine {
        let scale = (self.scale % 32).saturating_sub(10);
        let bytes = usize::from(!self.bytes) << 13 >> scale;
        let engine = match self.kind % 2 {
            0 => Engine::eager(bytes),
            _ => Engine::with_memory(bytes).unwrap(),
        };
        match self.kind / 2 % 4 {
            3 => engine.portable().in_turns(),
            _ => engine.in_turns(),
        }
    }
}

/// Always a limit on nodes, and sometimes threads or a limit on time. Each limit may be zero.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct AnyLimits {
    nodes: u8,
    extras: u8,
}

impl AnyLimits {
    /// From 1,016 down to none.
    pub fn nodes(self) -> u64 {
        u64::from(!self.nodes).pow(2) / 64
    }

    pub fn build(self) -> Limits {
        let (kind, amount) = (self.extras % 8, self.extras / 8);
        let limits = match kind {
            6 => Limits::NONE.and_threads(usize::from(amount % 5)),
            7 => Limits::time_by(TICK * u32::from(amount), ticking_clock),
            _ => Limits::NONE,
        };
        limits.and_nodes(self.nodes())
    }
}

const TICK: Duration = Duration::from_micros(100);

/// A clock that moves only when it is read.
fn ticking_clock() -> Duration {
    thread_local!(static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) });
    NOW.replace(NOW.get() + TICK)
}
