//! What a solver reports at each stage, and what it keeps between puzzles.

use bitsweep::{Cell, Escape, FixedSolver, Flood, Frame, SolveError, Solver, Status, Wide};

use crate::reference::{Board, Maze, Random, Rules, breadth_first};
use crate::support::{Case, Setup, Word, check_against, solve};

#[test]
fn a_solver_is_idle_until_it_has_a_puzzle() {
    let mut solver = FixedSolver::<Flood<u128, 64>, 4, 4>::new();
    assert_eq!(solver.run(u64::MAX), Status::Idle);
    assert_eq!((solver.nodes(), solver.lower_bound()), (0, 0));
    assert!(solver.puzzle().is_none() && solver.solution().is_none());
}

#[test]
fn a_solver_pauses_without_a_solution_and_stays_optimal_with_one() {
    let mut solver = FixedSolver::<Flood<u64, 6>, 20, 512>::new();
    solver.start(Random::new(1).board(8, 8, 6).pack().unwrap());
    assert_eq!((solver.run(0), solver.nodes()), (Status::Paused, 0));
    assert_eq!((solver.run(2), solver.nodes()), (Status::Paused, 2));
    assert!(solver.solution().is_none());

    assert_eq!(solver.run(u64::MAX), Status::Optimal);
    let (nodes, moves): (_, Vec<_>) = (solver.nodes(), solver.solution().unwrap().collect());
    assert_eq!(
        (solver.run(u64::MAX), solver.nodes()),
        (Status::Optimal, nodes)
    );
    assert!(solver.solution().unwrap().eq(moves));
    assert!(!solver.puzzle().unwrap().is_solved());
}

#[test]
fn a_sealed_walker_is_reported_at_once_with_its_cell() {
    let escape = Maze::parse("E.S#. ####S S####").pack::<u64, 0>().unwrap();
    let sealed = SolveError::Sealed(Cell::new(1, 4));
    assert_eq!(escape.solve().unwrap_err(), sealed);
    assert_eq!(escape.quick_solution().err(), Some(sealed));
    assert!(sealed.to_string().contains("row 1, column 4"));

    let mut solver = FixedSolver::<Escape<u64>, 8, 0>::new();
    solver.start(escape);
    assert_eq!(
        (solver.run(u64::MAX), solver.nodes()),
        (Status::Unsolvable, 0)
    );
    assert!(solver.solution().is_none());
}

#[test]
fn sealed_floor_without_a_walker_does_no_harm() {
    let escape = Maze::parse("E.S#.").pack::<u64, 0>().unwrap();
    assert_eq!(escape.solve().unwrap().len(), 2);
}

#[test]
fn one_frame_more_than_the_paid_moves_is_needed_and_enough() {
    fn check(case: &impl Case, free_move_count: usize) {
        let truth = breadth_first(case).unwrap();
        let paid = truth.len() - free_move_count;
        for frames in 0..paid + 3 {
            let setup = Setup {
                frames,
                ..Setup::with_store(frames % 2 * 2000)
            };
            let fits = paid == 0 || frames > paid;
            assert_eq!(
                check_against(case, Some(&truth), Word::U64SixColors, &setup),
                fits,
                "{frames} for {case:?}"
            );
            if !fits {
                let outcome = solve(case, Word::U64SixColors, &setup).unwrap();
                assert_eq!(outcome.status, Status::OutOfDepth);
                assert!(outcome.lower_bound >= frames + free_move_count);
            }
        }
    }
    let mut random = Random::new(2);
    for _ in 0..40 {
        let board = random.board(5, 5, 4);
        check(&board, board.bound(&board.start()));
        check(&random.maze(6, 6, 25, 2), 0);
    }
    check(&Board::parse("012"), 2);
    check(&Maze::parse(".E"), 0);
}

#[test]
fn solve_reaches_255_moves_and_a_solver_goes_further() {
    let corridor = |moves: usize| Maze::parse(&format!("S{}E", ".".repeat(moves - 1)));
    let packed = |moves| corridor(moves).pack::<Wide<16>, 0>().unwrap();
    assert_eq!(packed(255).solve().unwrap().len(), 255);
    match packed(1023).solve() {
        Err(SolveError::OutOfDepth { lower_bound }) => assert!((256..=1023).contains(&lower_bound)),
        other => panic!("{other:?}"),
    }
    let setup = Setup {
        frames: 1024,
        ..Setup::with_store(100_000)
    };
    assert!(check_against(
        &corridor(1023),
        Some(&[0; 1023]),
        Word::Wide16,
        &setup
    ));
}

/// Solves each case in borrowed memory that has held all those before it, some abandoned halfway.
fn check_reuse<C: Case>(cases: &[C], store_words: usize) {
    let setup = Setup::with_store(store_words);
    let (mut frames, mut store) = (vec![Frame::EMPTY; setup.frames], vec![0; store_words]);
    let mut solver = Solver::with_memory(&mut frames[..], &mut store[..]);
    for (index, case) in cases.iter().enumerate() {
        solver.start(case.pack::<u128, 64>().unwrap());
        if index % 3 == 0 {
            solver.run(index as u64);
            continue;
        }
        let fresh = solve(case, Word::U128, &setup).unwrap();
        assert_eq!(
            (solver.run(u64::MAX), solver.nodes()),
            (fresh.status, fresh.nodes),
            "{case:?}"
        );
        assert_eq!(
            solver.solution().map(C::unpack_all),
            fresh.moves,
            "{case:?}"
        );
    }
}

#[test]
fn a_reused_solver_behaves_like_a_new_one() {
    let mut random = Random::new(3);
    let boards: Vec<_> = (0..60)
        .map(|index| random.board(5 + index % 5, 9, 6))
        .collect();
    let mut mazes: Vec<_> = (0..60)
        .map(|index| random.maze(4 + index % 5, 8, 30, 2))
        .collect();
    mazes.insert(20, Maze::parse("S#E"));
    for store_words in [0, 400, 30_000] {
        check_reuse(&boards, store_words);
        check_reuse(&mazes, store_words);
    }
}

#[test]
fn a_cloned_solver_goes_on_alike_on_another_thread() {
    let mut solver = Solver::with_memory(vec![Frame::EMPTY; 40], vec![0; 9000]);
    solver.start(
        Random::new(4)
            .board(11, 11, 6)
            .pack::<Wide<2>, 16>()
            .unwrap(),
    );
    assert_eq!(solver.run(10), Status::Paused);
    let mut copy = solver.clone();
    let thread = std::thread::spawn(move || (copy.run(u64::MAX), copy.nodes(), copy.lower_bound()));
    assert_eq!(
        thread.join().unwrap(),
        (solver.run(u64::MAX), solver.nodes(), solver.lower_bound())
    );
}

#[test]
fn a_maze_is_bounded_by_its_farthest_walker_before_any_node() {
    let mut solver = FixedSolver::<_, 4, 64>::new();
    solver.start(Maze::parse("S.....E..S").pack::<u64, 0>().unwrap());
    assert_eq!((solver.nodes(), solver.lower_bound()), (0, 6));
    assert_eq!(solver.run(u64::MAX), Status::OutOfDepth);
    assert_eq!(solver.lower_bound(), 6);
}
