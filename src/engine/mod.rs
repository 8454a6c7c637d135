//! The solver for programs that have a heap: the one place that chooses set types, memory and
//! schedule. It needs `alloc`, and `std` only for proofs.
//!
//! | Layer | Modules |
//! |---|---|
//! | What callers see | this one, [`limits`], [`answer`] |
//! | One puzzle's course, in no set type | [`session`], [`schedule`], [`hints`], [`beams`], [`call`], `prove` |
//! | The searches | [`exact`] on the type that [`width`] chooses, [`beam`], [`traps`] |
//! | The puzzles on bitboards | [`floods`], [`mazes`], [`triples`] |

mod answer;
mod beam;
mod beams;
mod call;
mod exact;
mod floods;
mod hints;
mod limits;
mod mazes;
#[cfg(feature = "std")]
mod prove;
mod schedule;
mod session;
mod traps;
mod triples;
mod tuning;
mod width;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

pub use answer::{Answer, Bounds, Control, Hints};
pub use limits::Limits;

use crate::game::{Game, Position};
use call::{Call, Watcher};
use session::Session;
use tuning::Tuning;

/// However small the memory, beams get this many bytes.
const LEAST_SPARE_BYTES: usize = 2 << 20;

/// Solves [`Board`](crate::Board)s and [`Maze`](crate::Maze)s of any size, in memory that it owns
/// and reuses.
///
/// An engine remembers its last puzzle. Asked about the same position again, it goes on where it
/// stopped, so a game loop can call it with a small limit on every frame. Asked about another
/// position of that puzzle, it keeps its facts. Use one engine for each thread.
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
    /// The store, while no session has it.
    words: Vec<u64>,
    spare_bytes: usize,
    session: Option<Session>,
    tuning: Tuning,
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
        Some(Self {
            words: bytemuck::try_zeroed_vec((bytes - bytes / 4) / size_of::<u64>()).ok()?,
            spare_bytes: (bytes / 4).max(LEAST_SPARE_BYTES),
            session: None,
            tuning: Tuning::MEASURED,
            watcher: None,
        })
    }

    /// An engine that takes up every method at once, so that small puzzles reach them all. It is for
    /// this crate's tests and fuzz targets, and no part of the API.
    #[doc(hidden)]
    pub fn eager(bytes: usize) -> Self {
        Self {
            tuning: Tuning::EAGER,
            ..Self::with_memory(bytes).expect("the system has the memory")
        }
    }

    /// A shortest solution or, if the limits come first, the best one found.
    pub fn solve<G: Game>(&mut self, game: &G, limits: Limits) -> Answer<G::Move> {
        let (session, mut call) = self.begin(game.position(), limits);
        session.settle(None, &mut call);
        session.answer::<G>(call.nodes)
    }

    /// Every move that starts a shortest solution.
    pub fn hints<G: Game>(&mut self, game: &G, limits: Limits) -> Hints<G::Move> {
        let (session, mut call) = self.begin(game.position(), limits);
        let moves: Vec<u8> = game.moves().into_iter().map(G::byte_from).collect();
        Hints {
            is_complete: session.find_hints(&moves, &mut call),
            moves: session.hints().into_iter().map(G::move_from).collect(),
            answer: session.answer::<G>(call.nodes),
        }
    }

    /// Searches only until it is known whether some solution has at most `moves` moves. Read the
    /// result with [`Answer::is_within`].
    pub fn within<G: Game>(&mut self, game: &G, moves: usize, limits: Limits) -> Answer<G::Move> {
        let (session, mut call) = self.begin(game.position(), limits);
        session.settle(Some(moves), &mut call);
        session.answer::<G>(call.nodes)
    }

    /// The best solution that beam searches alone can find within the limits, with a weak lower
    /// bound. Run it on a spare thread beside [`solve`](Self::solve), and [`merge`](Answer::merge)
    /// the answers.
    pub fn approximate<G: Game>(&mut self, game: &G, limits: Limits) -> Answer<G::Move> {
        let (session, mut call) = self.begin(game.position(), limits);
        session.approximate(&mut call);
        session.answer::<G>(call.nodes)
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
        let (session, mut call) = self.begin_proof(game.position(), limits);
        session.prove(&mut call, &mut out)?;
        Ok(session.answer::<G>(call.nodes))
    }

    /// Drops what the engine remembers. The next answer is then the one that a new engine gives,
    /// down to its nodes and its choice among equal solutions.
    pub fn forget(&mut self) {
        if let Some(mut session) = self.session.take() {
            self.words = session.exact.take_words();
        }
    }

    /// Has `watcher` told how each search stands, about once a millisecond, in place of any earlier
    /// one. It hears nothing of a puzzle that is solved at once.
    pub fn watch(&mut self, watcher: impl FnMut(Bounds) -> Control + Send + 'static) {
        self.watcher = Some(Box::new(watcher));
    }

    /// Asks the watcher between the searches of a longer job, which may all be too short to ask it.
    #[cfg(feature = "generate")]
    pub(crate) fn is_told_to_stop(&mut self, nodes: u64) -> bool {
        let bounds = Bounds {
            lower_bound: 0,
            length: None,
            nodes,
        };
        (self.watcher.as_mut()).is_some_and(|watcher| watcher(bounds) == Control::Stop)
    }

    fn begin(&mut self, position: Position<'_>, limits: Limits) -> (&mut Session, Call<'_>) {
        let allowance = limits.begin();
        let goes_on = |session: &mut Session| !session.is_proving && session.move_to(position);
        if !self.session.as_mut().is_some_and(goes_on) {
            self.forget();
        }
        let session = self.session.get_or_insert_with(|| {
            let exact = width::solver(position, core::mem::take(&mut self.words), self.tuning);
            Session::new(position, exact, self.tuning, self.spare_bytes)
        });
        (session, Call::new(allowance, self.watcher.as_deref_mut()))
    }

    #[cfg(feature = "std")]
    fn begin_proof(&mut self, position: Position<'_>, limits: Limits) -> (&mut Session, Call<'_>) {
        let allowance = limits.begin();
        self.forget();
        let mut words = core::mem::take(&mut self.words);
        words.resize(words.len().max(prove::LEAST_WORDS), 0);
        let exact = width::prover(position, words, self.tuning);
        let session = Session::new(position, exact, self.tuning, self.spare_bytes);
        let call = Call::new(allowance, self.watcher.as_deref_mut());
        (self.session.insert(session), call)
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
