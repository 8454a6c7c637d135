//! When the dearer methods begin. None of this bears on a length.

/// The thresholds, which tests force down so that small puzzles reach every rule.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// The nodes of plain deepening before the first beam on a flood of six colours.
    pub(super) nodes_before_seeds: u64,
    /// The nodes before a maze's first beam, which only serves a search that is stopped.
    pub(super) nodes_before_beams: u64,
    /// A maze of one word gets triple tables once it has taken a node for so many of their rows. With 0, never.
    pub(super) triple_rows_per_node: u64,
}

impl Tuning {
    pub(super) const MEASURED: Self = Self {
        nodes_before_seeds: 2000,
        nodes_before_beams: 30_000,
        triple_rows_per_node: 6,
    };

    pub(super) const EAGER: Self = Self {
        nodes_before_seeds: 0,
        nodes_before_beams: 0,
        triple_rows_per_node: u64::MAX,
    };

    /// The same for a search that writes a proof. There each cut of a bound must be written out as
    /// facts, and for triples that takes more than the search does without them.
    #[cfg(feature = "std")]
    pub(super) const fn for_proof(self) -> Self {
        Self {
            triple_rows_per_node: 0,
            ..self
        }
    }
}
