//! A fact that came to lie on another level's shelf would make an answer wrong.

use alloc::vec;

use super::{Plan, Widths};
use crate::bits::{Bits, Wide};
use crate::puzzle::Reason;
use crate::random::Random;

type Fact = Reason<Wide<8>, Wide<8>>;

fn fact_of(level: usize) -> Fact {
    Reason {
        set: Wide::single(level),
        note: Wide::single(511 - level),
    }
}

#[test]
fn dividing_leaves_each_shelf_with_facts_of_its_own_level() {
    let (mut random, mut kept) = (Random::new(1), 0);
    for round in 0..200 {
        let widths = Widths {
            set: 8,
            row: 16,
            tapers: round % 4 > 0,
        };
        let mut words = vec![u64::MAX; 1 << (8 + round % 13)];
        let mut plan = Plan {
            room: words.len() - random.below(200),
            ..Plan::NONE
        };
        let mut limit = 0;
        while limit < 60 {
            limit += random.below(9);
            plan.deepen(&mut words, widths, limit, limit + 1 + random.below(12));
            for level in 0..=limit {
                let shelf = plan.shelf(&mut words, widths, level);
                assert!((0..shelf.len).all(|slot| shelf.fact(slot) == Some(fact_of(level))));
                let other = fact_of(level + 1).set;
                shelf.find(other, |slot| panic!("the index names slot {slot}"));
                kept += shelf.len;
                for _ in 0..random.below(40) {
                    plan.shelf(&mut words, widths, level).push(&fact_of(level));
                }
            }
            assert!(plan.place(widths, plan.shelves - 1).1.end <= plan.room);
        }
    }
    assert!(kept > 1_000_000, "only {kept} facts were kept");
}
