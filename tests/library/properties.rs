//! Random puzzles, on every word type and with any memory and budgets.

use bitsweep::Status;
use proptest::prelude::*;

use crate::reference::{Random, breadth_first_within};
use crate::strategies::{boards, config, setups, small_boards, small_mazes};
use crate::support::{Case, Setup, Word, check_against, solve};

fn matches_the_reference(case: &impl Case, setup: &Setup) -> Result<(), TestCaseError> {
    let truth =
        breadth_first_within(case, 10_000).map_err(|_| TestCaseError::reject("too hard"))?;
    for word in Word::SEARCHED {
        let finished = check_against(case, truth.as_deref(), word, setup);
        assert!(
            finished || word != Word::Wide16,
            "every puzzle fits the widest word"
        );
    }
    Ok(())
}

fn ignores_slicing_and_dirt(case: &impl Case, setup: &Setup) {
    let sliced = Setup {
        max_nodes: 600,
        ..setup.clone()
    };
    let whole = Setup {
        dirt: 0,
        slices: vec![u64::MAX],
        ..sliced.clone()
    };
    for word in Word::SEARCHED {
        assert_eq!(
            solve(case, word, &sliced),
            solve(case, word, &whole),
            "{word:?}"
        );
    }
}

fn has_one_length(case: &impl Case, setup: &Setup) {
    let roomy = solve(case, Word::Wide16, &Setup::with_store(400_000)).unwrap();
    assert_eq!(roomy.status, Status::Optimal);
    let setup = Setup {
        max_nodes: 600,
        ..setup.clone()
    };
    for word in Word::SEARCHED {
        check_against(case, roomy.moves.as_deref(), word, &setup);
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn floods_are_as_short_as_the_references(board in small_boards(), setup in setups()) {
        matches_the_reference(&board, &setup)?;
    }

    #[test]
    fn escapes_are_the_references_move_for_move(maze in small_mazes(), setup in setups()) {
        matches_the_reference(&maze, &setup)?;
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn slicing_and_dirt_change_neither_moves_nor_nodes_of_a_flood(
        board in boards((4..=9_usize, 4..=9_usize, 3..=8_u8)),
        setup in setups(),
    ) {
        ignores_slicing_and_dirt(&board, &setup);
    }

    #[test]
    fn slicing_and_dirt_change_neither_moves_nor_nodes_of_an_escape(seed: u64, setup in setups()) {
        ignores_slicing_and_dirt(&Random::new(seed).maze(9, 8, 30, 2), &setup);
    }

    #[test]
    fn words_and_stores_agree_on_floods_beyond_the_reference(
        board in boards((8..=13_usize, 8..=11_usize, 4..=7_u8)),
        setup in setups(),
    ) {
        has_one_length(&board, &setup);
    }

    #[test]
    fn words_and_stores_agree_on_escapes_beyond_the_reference(seed: u64, setup in setups()) {
        has_one_length(&Random::new(seed).maze(9, 9, 30, 2), &setup);
    }
}
