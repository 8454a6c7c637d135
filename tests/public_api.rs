//! The API as an outside program uses it. A released test is never edited: if one stops compiling or
//! passing, so has somebody's program.

use std::error::Error;
use std::fmt::Debug;

use bitsweep::{
    Bits, BoardError, Cell, Direction, Escape, FixedSolver, Flood, FloodState, Frame, Moves, Note,
    Puzzle, Reason, SolveError, Solver, Status, Tile, Wide,
};

const CELLS: [u8; 9] = [0, 1, 2, 1, 1, 2, 2, 2, 1];
const WALLS: [u8; 16] = [1, 1, 0, 1, 0, 0, 0, 1, 1, 1, 0, 0, 1, 0, 0, 1];

#[test]
fn a_game_plays_a_board_by_its_hints() -> Result<(), Box<dyn Error>> {
    let mut board: Flood = Flood::with_start(3, 3, &CELLS, Cell { row: 0, column: 0 })?;
    assert_eq!((board.width(), board.height()), (3, 3));
    assert_eq!(board.start(), Cell::new(0, 0));
    assert!(board.frontier_colors().eq([1]));
    assert!(board.quick_solution().count() >= 3);
    let moves: Moves<u8> = board.solve()?;
    for &color in &moves {
        assert!(!board.is_solved() && !board.is_flooded(Cell::new(2, 2)));
        board.play(color);
        assert_eq!(board.color(Cell::new(0, 0)), Some(color));
    }
    assert!(board.is_solved());
    assert_eq!(moves.as_ref(), [1, 2, 1]);
    Ok(())
}

#[test]
fn a_game_walks_out_of_a_maze() -> Result<(), Box<dyn Error>> {
    let mut maze: Escape = Escape::new(4, 4, &WALLS)?;
    assert_eq!((maze.width(), maze.height()), (4, 4));
    assert_eq!(maze.tile(Cell::new(1, 1)), Some(Tile::Walker));
    assert_eq!(maze.sealed_walker(), None);
    assert!(maze.quick_solution()?.count() >= 2);
    let moves = maze.solve()?;
    assert!(moves.iter().map(|step| step.name()).eq(["east", "north"]));
    for step in moves {
        maze.play(step);
    }
    assert!(maze.is_solved());
    assert_eq!(maze.tile(Cell::new(1, 1)), Some(Tile::Floor));
    Ok(())
}

#[test]
fn directions_can_be_matched_exhaustively() {
    let letters = Direction::ALL.map(|direction| match direction {
        Direction::East => 'e',
        Direction::North => 'n',
        Direction::South => 's',
        Direction::West => 'w',
    });
    assert_eq!(letters, ['e', 'n', 's', 'w']);
}

#[test]
fn errors_can_be_matched_on_their_fields() {
    let error = Flood::<u64, 2>::new(3, 3, &CELLS).unwrap_err();
    assert_eq!(error, BoardError::TooManyColors { capacity: 2 });
    let tiles = [Tile::Walker, Tile::Wall, Tile::Exit];
    let maze = Escape::<Wide<1>>::from_fn(3, 1, |cell| tiles[cell.column]).unwrap();
    assert_eq!(maze.solve(), Err(SolveError::Sealed(Cell::new(0, 0))));
}

/// A function of the user's that is generic over the puzzle and the memory.
fn length<P, Frames, Store>(solver: &mut Solver<P, Frames, Store>, puzzle: P) -> usize
where
    P: Puzzle,
    Frames: AsRef<[Frame<P>]> + AsMut<[Frame<P>]>,
    Store: AsMut<[u64]>,
{
    assert!(solver.puzzle().is_none() && solver.run(0) == Status::Idle);
    solver.start(puzzle);
    while solver.run(1) == Status::Paused {}
    assert!(solver.nodes() > 0);
    assert_eq!(solver.solution().unwrap().count(), solver.lower_bound());
    solver.lower_bound()
}

#[test]
fn a_solver_works_in_arrays_slices_and_vectors() {
    let board = Flood::<u64, 6>::new(3, 3, &CELLS).unwrap();
    let mut fixed = const { FixedSolver::<_, 8, 64>::new() };
    assert_eq!(length(&mut fixed, board.clone()), 3);
    let (mut frames, mut store) = ([Frame::EMPTY; 8], [0; 64]);
    let mut borrowing = Solver::with_memory(&mut frames[..], &mut store[..]);
    assert_eq!(length(&mut borrowing, board), 3);
    let mut owning = Solver::with_memory(vec![Frame::EMPTY; 8], Vec::new());
    assert_eq!(
        length(&mut owning, Escape::<u128>::new(4, 4, &WALLS).unwrap()),
        2
    );
}

/// Set cover, with only the methods that have no default.
struct Cover<B>(B, Vec<B>);

impl<B: Bits> Puzzle for Cover<B> {
    type Set = B;
    type Note = ();
    type State = B;
    type Move = usize;

    fn initial(&self) -> B {
        self.0
    }

    fn set(&self, left: &B) -> B {
        *left
    }

    fn move_count(&self) -> usize {
        self.1.len()
    }

    fn step(&self, left: &B, number: usize) -> B {
        left.without(self.1[number])
    }

    fn label(&self, number: usize) -> usize {
        number
    }

    fn pull_back(&self, _: &B, _: usize, child: &Reason<B>, reason: &mut Reason<B>) {
        *reason = Reason {
            set: reason.set | child.set,
            note: (),
        };
    }
}

#[test]
fn a_puzzle_of_ones_own_needs_six_methods() {
    let set = |members: &[usize]| {
        members
            .iter()
            .fold(Wide::<2>::EMPTY, |set, &member| set | Wide::single(member))
    };
    let parts = vec![set(&[1, 70]), set(&[0, 1]), set(&[70, 127])];
    let cover = Cover(set(&[0, 1, 70, 127]), parts);
    assert_eq!(length(&mut FixedSolver::<_, 4, 0>::default(), cover), 2);
}

#[test]
fn a_puzzle_with_more_than_64_moves_is_refused() {
    let only = Wide::<2>::single;
    let mut solver = FixedSolver::<_, 4, 0>::new();
    for (moves, status) in [(64, Status::Optimal), (65, Status::TooManyMoves)] {
        solver.start(Cover(only(moves - 1), (0..moves).map(only).collect()));
        assert_eq!(solver.run(u64::MAX), status);
    }
}

/// This holds if it compiles.
const _: () = {
    const fn shareable<T: Clone + Debug + Send + Sync + Unpin + 'static>() {}
    const fn error<T: Error + Send + Sync + 'static>() {}
    const fn note<T: Note>() {}
    shareable::<(
        Flood,
        Flood<Wide<16>, 64>,
        FloodState<u64>,
        Escape,
        Moves<u8>,
    )>();
    shareable::<(Frame<Escape>, FixedSolver<Flood, 1, 1>, Status)>();
    error::<BoardError>();
    error::<SolveError>();
    #[cfg(feature = "std")]
    error::<bitsweep::proof::VerifyError>();
    note::<(u64, (Wide<2>, u128))>();
};

#[cfg(feature = "std")]
#[test]
fn a_proof_is_written_and_checked() -> Result<(), Box<dyn Error>> {
    use bitsweep::proof::{Provable, Prover, Verdict, verify, write_footer, write_header};

    fn prove(puzzle: impl Provable, out: &mut Vec<u8>) -> std::io::Result<()> {
        let mut prover = Prover::new(puzzle, vec![0; 4096], out)?;
        assert_eq!(prover.run(u64::MAX)?, Status::Optimal);
        assert_eq!(prover.solution().unwrap().count(), prover.lower_bound());
        assert!(prover.nodes() > 0);
        prover.finish(&[]).map(drop)
    }

    let mut text = Vec::new();
    write_header(&mut text)?;
    prove(Flood::<u64>::new(3, 3, &CELLS)?, &mut text)?;
    prove(Escape::<u64>::new(4, 4, &WALLS)?, &mut text)?;
    let unfinished = verify(&text[..], |_| {}).unwrap_err();
    assert!(unfinished.line() > 1 && !unfinished.is_io());

    write_footer(&mut text, 2)?;
    let mut verdicts = Vec::new();
    assert_eq!(verify(&text[..], |verdict| verdicts.push(verdict))?, 2);
    assert_eq!(verdicts, [3, 2].map(|length| Verdict::Optimal { length }));
    Ok(())
}
