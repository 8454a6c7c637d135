//! Compares each operation on sets with the same on arrays of `bool`.

use bitsweep::{Bits, Wide};

/// Checks every set type on these members, and shifts by `by`. Members with no room are dropped.
pub fn check_sets(left: &[usize], right: &[usize], by: usize) {
    check::<u64>(left, right, by);
    check::<u128>(left, right, by);
    check::<Wide<1>>(left, right, by);
    check::<Wide<2>>(left, right, by);
    check::<Wide<3>>(left, right, by);
    check::<Wide<16>>(left, right, by);
}

fn check<B: Bits>(left: &[usize], right: &[usize], by: usize) {
    let ((a, x), (b, y)) = (both::<B>(left), both::<B>(right));
    let at = |index: Option<usize>| index.is_some_and(|index| x.get(index) == Some(&true));
    assert_holds("single", a, |i| x[i]);
    assert_holds("!", !a, |i| !x[i]);
    assert_holds("&", a & b, |i| x[i] && y[i]);
    assert_holds("|", a | b, |i| x[i] || y[i]);
    assert_holds("^", a ^ b, |i| x[i] != y[i]);
    assert_holds("without", a.without(b), |i| x[i] && !y[i]);
    assert_holds("shift_up", a.shift_up(by), |i| at(i.checked_sub(by)));
    assert_holds("shift_down", a.shift_down(by), |i| at(i.checked_add(by)));

    let mut assigned = [a; 3];
    assigned[0] &= b;
    assigned[1] |= b;
    assigned[2] ^= b;
    assert_eq!(assigned, [a & b, a | b, a ^ b]);

    assert_eq!(a == b, x == y);
    assert_eq!(a.contains(by), at(Some(by)));
    assert_eq!(a.is_subset(b), x.iter().zip(&y).all(|(&x, &y)| !x || y));
    assert!(a.is_subset(a | b));
}

fn both<B: Bits>(members: &[usize]) -> (B, Vec<bool>) {
    let (mut set, mut array) = (B::EMPTY, vec![false; B::CAPACITY]);
    for &member in members {
        set |= B::single(member);
        if member < B::CAPACITY {
            array[member] = true;
        }
    }
    (set, array)
}

fn assert_holds<B: Bits>(operation: &str, set: B, holds: impl Fn(usize) -> bool) {
    let context = format_args!("{operation} on {} bits", B::CAPACITY);
    let members: Vec<usize> = (0..B::CAPACITY).filter(|&i| holds(i)).collect();
    assert!(
        (0..B::CAPACITY).all(|i| set.contains(i) == holds(i)),
        "{context}"
    );
    assert_eq!(set.members().collect::<Vec<_>>(), members, "{context}");
    assert_eq!(
        (set.len(), set.is_empty()),
        (members.len(), members.is_empty()),
        "{context}"
    );
    let ends = (members.first().copied(), members.last().copied());
    assert_eq!((set.first(), set.last()), ends, "{context}");
}
