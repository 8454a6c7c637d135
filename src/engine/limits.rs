//! When a search must stop.

use core::time::Duration;

/// Reads the time since any fixed moment.
type Clock = fn() -> Duration;

/// When an [`Engine`](crate::Engine) settles for the best answer that it has. Each call counts anew.
///
/// Under a limit on nodes alone, a new engine gives the same answer on every run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    nodes: Option<u64>,
    time: Option<(Duration, Clock)>,
    /// The threads that may join the one that is called.
    #[cfg(feature = "std")]
    helpers: usize,
}

impl Limits {
    /// Search to the end.
    pub const NONE: Self = Self {
        nodes: None,
        time: None,
        #[cfg(feature = "std")]
        helpers: 0,
    };

    /// Stop after this many nodes.
    pub const fn nodes(nodes: u64) -> Self {
        Self::NONE.and_nodes(nodes)
    }

    /// Answer within this time.
    #[cfg(feature = "std")]
    pub const fn time(time: Duration) -> Self {
        static EPOCH: std::sync::OnceLock<std::time::Instant> = std::sync::OnceLock::new();
        Self::time_by(time, || {
            EPOCH.get_or_init(std::time::Instant::now).elapsed()
        })
    }

    /// Answer within this time by your own `clock`, which reads the time since any fixed moment.
    /// This is for targets without `std`, and for WebAssembly in a browser.
    pub const fn time_by(time: Duration, clock: fn() -> Duration) -> Self {
        Self {
            time: Some((time, clock)),
            ..Self::NONE
        }
    }

    /// The same limit on time, and this one on nodes.
    #[must_use]
    pub const fn and_nodes(self, nodes: u64) -> Self {
        Self {
            nodes: Some(nodes),
            ..self
        }
    }

    /// The same limits, and up to this many threads on the search, the calling one included.
    ///
    /// They start only once a puzzle has proved hard, end with the call, and each take as much memory
    /// as the engine does. Lengths, hints and a maze's solution are those of one thread. The nodes are
    /// those of all, and may pass a limit by a few hundred for each. They and a flood's choice among
    /// equal solutions vary from run to run. A
    /// search that writes a proof stays on one thread.
    #[cfg(feature = "std")]
    #[must_use]
    pub const fn and_threads(self, threads: usize) -> Self {
        Self {
            helpers: threads.saturating_sub(1),
            ..self
        }
    }

    /// Starts the clock.
    #[inline]
    pub(crate) fn begin(self) -> Allowance {
        Allowance {
            began: self.time.map_or(Duration::ZERO, |(_, clock)| clock()),
            limits: self,
        }
    }
}

/// Limits that have begun to count.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    limits: Limits,
    began: Duration,
}

impl Allowance {
    pub(super) fn nodes(&self) -> Option<u64> {
        self.limits.nodes
    }

    #[cfg(feature = "std")]
    pub(super) fn threads(&self) -> usize {
        self.limits.helpers + 1
    }

    /// The microseconds that a search may take, which leaves a little for giving the answer.
    pub(super) fn micros(&self) -> Option<u64> {
        let limit = micros(self.limits.time?.0);
        Some(limit - (limit / 32).min(10_000))
    }

    /// The microseconds since the beginning, or 0 with no limit on time.
    pub(super) fn elapsed(&self) -> u64 {
        (self.limits.time).map_or(0, |(_, clock)| micros(clock().saturating_sub(self.began)))
    }

    /// What is left after `nodes` nodes, if anything.
    pub(crate) fn left(&self, nodes: u64) -> Option<Limits> {
        let mut left = self.limits;
        if let Some(limit) = &mut left.nodes {
            *limit = limit.checked_sub(nodes).filter(|&left| left > 0)?;
        }
        if let Some((limit, _)) = &mut left.time {
            *limit = limit.checked_sub(Duration::from_micros(self.elapsed()))?;
        }
        Some(left)
    }
}

/// Some thousand years count as for ever, so that shares of a time never overflow.
fn micros(time: Duration) -> u64 {
    time.as_micros().min(1 << 56) as u64
}
