//! The `arbitrary` feature makes a puzzle from any bytes.

use arbitrary::{Arbitrary, Unstructured};
use bitsweep::{Escape, Flood, Wide};

mod reference;

use reference::Random;

fn samples<T: for<'a> Arbitrary<'a>>() -> impl Iterator<Item = T> {
    let mut random = Random::new(1);
    (0..300).map(move |round| {
        let bytes: Vec<u8> = (0..4 * round).map(|_| random.below(256) as u8).collect();
        T::arbitrary(&mut Unstructured::new(&bytes)).unwrap()
    })
}

#[test]
fn arbitrary_floods_range_from_solved_to_as_large_as_fits() {
    let cells = samples::<Flood<u64, 6>>().map(|flood| flood.width() * flood.height());
    assert_eq!(cells.max(), Some(64));
    let lengths = samples::<Flood<Wide<16>, 64>>().map(|flood| flood.quick_solution().count());
    let lengths: Vec<_> = lengths.collect();
    assert!(lengths.contains(&0) && lengths.iter().any(|&length| length > 64));
}

#[test]
fn arbitrary_mazes_are_often_solvable_and_sometimes_not() {
    let mazes: Vec<Escape> = samples()
        .filter(|maze: &Escape| !maze.is_solved())
        .collect();
    let solvable = mazes
        .iter()
        .filter(|maze| maze.sealed_walker().is_none())
        .count();
    assert!(
        (50..mazes.len()).contains(&solvable),
        "{solvable} of {}",
        mazes.len()
    );
}

#[test]
fn a_type_that_fits_no_board_gives_an_error() {
    assert!(Flood::<u64, 0>::arbitrary(&mut Unstructured::new(&[7; 9])).is_err());
}
