//! Puzzles that cannot be built get a typed error that says why.

use bitsweep::{BoardError, Cell, Escape, Flood, Tile, Wide};

#[test]
fn empty_and_oversized_grids_are_refused() {
    let sizes = [
        (0, 0),
        (0, 3),
        (3, 0),
        (33, 32),
        (1025, 1),
        (usize::MAX, 2),
        (1 << 16 | 1, 1),
    ];
    for (width, height) in sizes {
        let expected = Some(BoardError::Dimensions { width, height });
        assert_eq!(Flood::<Wide<16>>::new(width, height, &[]).err(), expected);
        assert_eq!(Escape::<Wide<16>>::new(width, height, &[]).err(), expected);
        assert_eq!(
            Escape::<u64>::from_fn(width, height, |_| Tile::Wall).err(),
            expected
        );
    }
}

#[test]
fn cells_that_do_not_fill_the_grid_are_refused() {
    for found in [0, 5, 7] {
        let expected = Some(BoardError::CellCount { expected: 6, found });
        assert_eq!(Flood::<u64>::new(3, 2, &vec![0; found]).err(), expected);
        assert_eq!(Escape::<u64>::new(3, 2, &vec![0; found]).err(), expected);
    }
}

#[test]
fn a_puzzle_too_large_for_its_word_says_what_it_needs() {
    let too_large = |needed, capacity| Some(BoardError::TooLarge { needed, capacity });
    let stripes: Vec<u8> = (0..130).map(|cell| cell / 2 % 2).collect();
    assert_eq!(
        Flood::<u128>::new(2, 65, &stripes).err(),
        too_large(130, 128)
    );
    assert_eq!(
        Flood::<Wide<1>>::new(2, 65, &stripes).err(),
        too_large(65, 64)
    );
    assert_eq!(Escape::<u64>::new(10, 10, &[0; 100]).err(), None);
    assert_eq!(
        Escape::<u64>::new(11, 10, &[0; 110]).err(),
        too_large(72, 64)
    );
    assert_eq!(Escape::<u128>::new(13, 13, &[0; 169]).err(), None);
    assert_eq!(
        Escape::<u128>::new(14, 14, &[0; 196]).err(),
        too_large(144, 128)
    );
}

#[test]
fn one_color_too_many_is_refused() {
    let labels: Vec<u8> = (191..=255).collect();
    let too_many = |capacity| Some(BoardError::TooManyColors { capacity });
    assert_eq!(Flood::<u64, 6>::new(6, 1, &labels[..6]).err(), None);
    assert_eq!(Flood::<u64, 6>::new(7, 1, &labels[..7]).err(), too_many(6));
    assert_eq!(Flood::<u128, 64>::new(13, 5, &labels).err(), too_many(64));
    assert_eq!(
        Flood::<Wide<2>, 64>::new(13, 5, &labels).err(),
        too_many(64)
    );
    let full = Flood::<u64, 64>::new(8, 8, &labels[1..]).unwrap();
    assert_eq!(full.solve().unwrap().len(), 63);
}

#[test]
fn a_start_outside_the_board_is_refused() {
    for start in [Cell::new(2, 0), Cell::new(0, 3), Cell::new(usize::MAX, 1)] {
        let error = Flood::<u64>::with_start(3, 2, &[0; 6], start).unwrap_err();
        assert_eq!(error, BoardError::StartOutside { start });
    }
}

#[test]
fn messages_give_the_numbers() {
    let message = |error: BoardError| error.to_string();
    assert!(
        message(BoardError::Dimensions {
            width: 33,
            height: 32
        })
        .contains("1024")
    );
    let count = message(BoardError::CellCount {
        expected: 64,
        found: 63,
    });
    assert!(count.contains("64") && count.contains("63"));
    let large = message(BoardError::TooLarge {
        needed: 81,
        capacity: 64,
    });
    assert!(large.contains("81") && large.contains("64"));
    assert!(
        message(BoardError::StartOutside {
            start: Cell::new(9, 2)
        })
        .contains("row 9, column 2")
    );
}
