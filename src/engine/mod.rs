//! The solver for programs that have a heap: the one place that chooses set types, memory and
//! schedule. It needs `alloc`, and `std` only for proofs and threads.
//!
//! | Layer | Modules |
//! |---|---|
//! | What callers see | this one, [`question`], [`limits`], [`answer`], and [`starts`] for a flood from any cell |
//! | One puzzle, from call to call | [`session`], and `prove` for one that writes a proof |
//! | One position | [`rounds`] of [`beams`] and exact search, [`hints`], and what is [`known`] |
//! | One call | [`job`], [`call`], [`settings`], and a `team` of threads |
//! | The exact search | [`exact`], [`typed`] for each set type, and the [`words`] of its store |
//! | What each game brings: set types, beam and schedule | [`flood`], [`maze`] |
//!
//! Only this module, [`starts`] and those last two know a game.

mod answer;
#[cfg(test)]
mod beam_tests;
mod beams;
mod call;
mod exact;
mod flood;
mod hints;
mod job;
mod known;
mod limits;
mod maze;
#[cfg(feature = "std")]
mod prove;
mod question;
mod rounds;
mod session;
mod settings;
mod starts;
#[cfg(feature = "std")]
mod team;
mod typed;
mod words;

use alloc::boxed::Box;
use core::fmt;

pub use answer::{Answer, Bounds, Control, Hints};
pub use limits::Limits;
pub use question::{Question, Reply};

use crate::game::{Game, Position};
use crate::processor;
use call::Watcher;
use question::Task;
use session::{Means, Remembered};
use settings::Settings;
use words::Words;

/// However small the memory, beams get this many bytes.
const LEAST_SPARE_BYTES: usize = 2 << 20;

/// Solves [`Board`](crate::Board)s and [`Maze`](crate::Maze)s of any size, in memory that it owns
/// and reuses.
///
/// An engine remembers its last puzzle. Asked about the same position again, it goes on where it
/// stopped, so a game loop can call it with a small limit on every frame. Asked about another
/// position of that puzzle, it keeps its facts. Use one engine for each thread, and
/// `Limits::and_threads` to put several on one puzzle.
///
/// ```
/// use bitsweep::{Board, Engine, Game, Limits, Status};
///
/// let mut board = Board::new(3, 3, &[0, 1, 2,
///                                    1, 1, 2,
///                                    2, 2, 1])?;
/// let mut engine = Engine::new();
/// let answer = engine.solve(&board, Limits::NONE);
/// assert_eq!((answer.status(), answer.moves()), (Status::Optimal, &[1, 2, 1][..]));
///
/// board.play(1)?;
/// assert_eq!(engine.hints(&board, Limits::NONE).moves(), [2]);
/// assert_eq!(engine.within(&board, 1, Limits::NONE).is_within(1), Some(false));
/// # Ok::<(), bitsweep::GameError>(())
/// ```
pub struct Engine {
    words: Words,
    settings: Settings,
    remembered: Remembered,
    starts: Option<starts::Starts>,
    watcher: Option<Box<Watcher>>,
}

impl Engine {
    /// The bytes that [`new`](Self::new) allows. Most systems map them only as they are used, and an
    /// easy puzzle uses a few kilobytes.
    pub const DEFAULT_MEMORY: usize = 64 << 20;

    /// An engine with [`DEFAULT_MEMORY`](Self::DEFAULT_MEMORY), or with as much of that as it can get.
    pub fn new() -> Self {
        let mut sizes = core::iter::successors(Some(Self::DEFAULT_MEMORY), |bytes| Some(bytes / 4));
        (sizes.find_map(Self::with_memory)).expect("no allocator refuses nothing")
    }

    /// An engine whose facts, tables and beams take at most `bytes`, or `None` if the system refuses
    /// that much.
    ///
    /// Any size gives the same lengths, zero too, but hard puzzles are slower in less. The puzzle
    /// itself and the search's path come on top, and beams get at least 2 MiB.
    pub fn with_memory(bytes: usize) -> Option<Self> {
        // Beams get their least in any case, so in so little memory they take no share.
        let for_beams = if bytes < LEAST_SPARE_BYTES {
            0
        } else {
            bytes / 4
        };
        let words = (bytes - for_beams) / size_of::<u64>();
        Some(Self {
            words: Words::new(words)?,
            settings: Settings {
                words,
                spare_bytes: (bytes / 4).max(LEAST_SPARE_BYTES),
                is_eager: false,
                vectors: processor::vectors(),
                is_in_turns: false,
            },
            remembered: Remembered::default(),
            starts: None,
            watcher: None,
        })
    }

    /// An engine that takes up every method at once, so that small puzzles reach them all. It is for
    /// this crate's tests and fuzz targets, and no part of the API.
    #[doc(hidden)]
    pub fn eager(bytes: usize) -> Self {
        let mut engine = Self::with_memory(bytes).expect("the system has the memory");
        engine.settings.is_eager = true;
        engine
    }

    /// The same engine, on the set types of a processor with no vector instructions. Likewise for tests.
    #[doc(hidden)]
    #[must_use]
    pub fn portable(mut self) -> Self {
        self.settings.vectors = None;
        self
    }

    /// The same engine, whose helpers take turns on the thread that calls it. Its answers have only
    /// that thread's nodes, which are those on the longest path. Likewise for tests, and for benchmarks.
    #[cfg(feature = "std")]
    #[doc(hidden)]
    #[must_use]
    pub fn in_turns(mut self) -> Self {
        self.settings.is_in_turns = true;
        self
    }

    /// Works on `question` until it is settled, or the limits come first. [`solve`](Self::solve),
    /// [`hints`](Self::hints) and [`within`](Self::within) are short for this.
    ///
    /// ```
    /// use bitsweep::{Board, Engine, Limits, Question};
    ///
    /// let (board, mut engine) = (Board::new(3, 3, b"abcbbcccb")?, Engine::new());
    /// let reply = loop {
    ///     // A game would draw a frame between these calls.
    ///     let reply = engine.ask(&board, Question::Hints, Limits::nodes(100));
    ///     if reply.is_final() {
    ///         break reply;
    ///     }
    /// };
    /// assert_eq!(reply.hints().unwrap().moves(), b"b");
    /// # Ok::<(), bitsweep::GameError>(())
    /// ```
    pub fn ask<G: Game>(&mut self, game: &G, question: Question, limits: Limits) -> Reply<G::Move> {
        self.work_on(game, Task::Answer(question), limits)
    }

    /// A shortest solution or, if the limits come first, the best one found.
    pub fn solve<G: Game>(&mut self, game: &G, limits: Limits) -> Answer<G::Move> {
        self.ask(game, Question::Shortest, limits).hints.answer
    }

    /// Every move that starts a shortest solution.
    pub fn hints<G: Game>(&mut self, game: &G, limits: Limits) -> Hints<G::Move> {
        self.ask(game, Question::Hints, limits).hints
    }

    /// Searches only until it is known whether some solution has at most `moves` moves. Read the
    /// result with [`Answer::is_within`].
    pub fn within<G: Game>(&mut self, game: &G, moves: usize, limits: Limits) -> Answer<G::Move> {
        self.ask(game, Question::Within(moves), limits).hints.answer
    }

    /// The best solution that beam searches alone can find within the limits, with a weak lower
    /// bound. It can be [`merge`](Answer::merge)d with another engine's answer.
    pub fn approximate<G: Game>(&mut self, game: &G, limits: Limits) -> Answer<G::Move> {
        self.work_on(game, Task::Approximate, limits).hints.answer
    }

    /// As [`solve`](Self::solve), from scratch, and writes the position's section of a
    /// [proof](crate::proof) to `out`. The proof must have declared the position's
    /// [`version`](crate::proof::version) or a later one. Writing counts against the limits, and the store has at least
    /// 1 MiB from then on.
    ///
    /// # Errors
    ///
    /// If writing fails.
    #[cfg(feature = "std")]
    pub fn prove<G: Game>(
        &mut self,
        game: &G,
        limits: Limits,
        mut out: impl std::io::Write,
    ) -> std::io::Result<Answer<G::Move>> {
        self.forget();
        self.words.grow_to(prove::LEAST_WORDS);
        self.settings.words = self.words.get().len();
        let (_, means) = self.begin(limits);
        let answer = match game.position() {
            Position::Board(board) => flood::prove(board, means, &mut out),
            Position::Maze(maze) => maze::prove(maze, means, &mut out),
        };
        Ok(answer?.map(G::move_from))
    }

    /// Drops what the engine remembers. The next answer is then the one that a new engine gives,
    /// down to its nodes and its choice among equal solutions.
    pub fn forget(&mut self) {
        self.remembered.forget();
        self.starts = None;
    }

    /// Has `watcher` told how each search stands, about once a millisecond, in place of any earlier
    /// one. It hears nothing of a puzzle that is solved at once.
    pub fn watch(&mut self, mut watcher: impl FnMut(Bounds) -> Control + Send + 'static) {
        self.watcher = Some(Box::new(move |bounds| (watcher(bounds), None)));
    }

    /// As [`watch`](Self::watch), for a watcher that also says how many threads the search is to go on
    /// with, in place of those that its [`Limits`] allow.
    #[cfg(feature = "std")]
    pub fn watch_with_threads(
        &mut self,
        mut watcher: impl FnMut(Bounds) -> (Control, usize) + Send + 'static,
    ) {
        self.watcher = Some(Box::new(move |bounds| {
            let (control, threads) = watcher(bounds);
            (control, Some(threads))
        }));
    }

    /// Asks the watcher between the searches of a longer job, which may all be too short to ask it.
    pub(crate) fn is_told_to_stop(&mut self, nodes: u64) -> bool {
        let bounds = Bounds {
            lower_bound: 0,
            length: None,
            nodes,
        };
        (self.watcher.as_mut()).is_some_and(|watcher| watcher(bounds).0 == Control::Stop)
    }

    /// The type of `game` decides the match, so a program links only the games that it plays.
    fn work_on<G: Game>(&mut self, game: &G, task: Task, limits: Limits) -> Reply<G::Move> {
        let (remembered, means) = self.begin(limits);
        let reply = match game.position() {
            Position::Board(board) => flood::ask(remembered, board, task, means),
            Position::Maze(maze) => maze::ask(remembered, maze, task, means),
        };
        reply.map(G::move_from)
    }

    #[inline]
    fn begin(&mut self, limits: Limits) -> (&mut Remembered, Means<'_>) {
        let means = Means {
            words: self.words.get(),
            settings: self.settings,
            allowance: limits.begin(),
            watcher: self.watcher.as_deref_mut(),
        };
        (&mut self.remembered, means)
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
