//! The operations on each set type. An element is one operation.

use std::hint::black_box;

use bitsweep::{Bits, Wide};
use criterion::Criterion;

use crate::reference::Random;
use crate::timing::time;

const SETS: usize = 256;
/// One row of a 9×9 grid.
const SHIFT: usize = 9;

pub fn bench(criterion: &mut Criterion) {
    operations::<u64>(criterion, "u64");
    operations::<u128>(criterion, "u128");
    operations::<Wide<4>>(criterion, "Wide<4>");
    operations::<Wide<16>>(criterion, "Wide<16>");
}

fn operations<B: Bits>(criterion: &mut Criterion, word: &str) {
    let mut random = Random::new(1);
    let mut list = |_| (0..B::CAPACITY).filter(|_| random.chance(25)).collect();
    let lists: Vec<Vec<usize>> = (0..SETS).map(&mut list).collect();
    let pack = |list: &Vec<usize>| list.iter().fold(B::EMPTY, |set, &at| set | B::single(at));
    let sets: Vec<B> = lists.iter().map(pack).collect();
    let mut bench = Bench {
        criterion,
        word,
        sets: &sets,
        lists: &lists,
    };

    bench.run("len", |set| set.len(), |list| list.len());
    bench.run("last", |set| set.last(), |list| list.last().copied());
    bench.run(
        "members",
        |set| set.members().sum::<usize>(),
        |list| list.iter().sum(),
    );
    bench.run(
        "is_subset",
        |set| set.is_subset(sets[0]),
        |list| list.iter().all(|member| lists[0].contains(member)),
    );
    bench.run(
        "shift_up",
        |set| set.shift_up(SHIFT),
        |list| pack(&list.iter().map(|at| at + SHIFT).collect()),
    );
    bench.run(
        "shift_down",
        |set| set.shift_down(SHIFT),
        |list| pack(&list.iter().filter_map(|at| at.checked_sub(SHIFT)).collect()),
    );
}

struct Bench<'a, B> {
    criterion: &'a mut Criterion,
    word: &'a str,
    sets: &'a [B],
    /// The members of each set.
    lists: &'a [Vec<usize>],
}

impl<B: Bits> Bench<'_, B> {
    /// Times `packed`, once it agrees with `plain` on every set.
    fn run<T: PartialEq>(
        &mut self,
        name: &str,
        packed: impl Fn(B) -> T,
        plain: impl Fn(&Vec<usize>) -> T,
    ) {
        let results = self.sets.iter().map(|set| packed(*set));
        assert!(results.eq(self.lists.iter().map(plain)), "{name}");
        let case = format!("{name}/{}", self.word);
        time(self.criterion, "sets", &case, SETS as u64, &mut || {
            for set in black_box(self.sets) {
                black_box(packed(*set));
            }
        });
    }
}
