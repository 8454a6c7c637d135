//! The facts of one level in a tree, for sets that have few members.
//!
//! A *fork* sends the facts that have its member one way and the rest the other, and a look for the
//! facts within a set skips the first way if the set lacks that member. A *leaf* has up to 64 facts,
//! each *folded* into one word by OR, so that vectors rule out nearly all that are not within the set.
//! Those that are left are tested in full, so the tree bears on speed alone.

use core::marker::PhantomData;

use bytemuck::{cast_mut, cast_slice_mut};

use crate::bits::Bits;
use crate::processor::{Plain, Quad, Quads};

/// The facts of a full leaf, and those that the words allow for each leaf.
const LEAF: usize = 64;
const FACTS_PER_LEAF: usize = 32;
/// The folded facts, and then their slots, four to a word.
type Leaf = [u64; LEAF + LEAF / 4];

/// The age, in looks, that a new fact is given.
const UNTRIED_AGE: u32 = 1 << 30;

/// The most facts that one look tests in full.
const CANDIDATES: usize = 512;

/// A fork is its member and the first of its two nodes. A leaf is [`NO_MEMBER`], its number and its
/// count of facts.
type Node = [u16; 4];
const NO_MEMBER: u16 = u16::MAX;

/// What the first words count: the facts, leaves and looks, and the looks that were sampled.
const FACTS: usize = 0;
const LEAVES: usize = 1;
const LOOKS: usize = 2;
const SAMPLES: usize = 3;
const COUNT_WORDS: usize = 2;

/// A tree in borrowed words. Each fact has a *slot*, which stays its own until room is next made.
pub(crate) struct Tree<'a, B> {
    counts: &'a mut [u32; 2 * COUNT_WORDS],
    /// For each member, the sampled looks whose set had it.
    asked: &'a mut [u32],
    nodes: &'a mut [Node],
    /// Room for the nodes that one look goes through.
    queue: &'a mut [u16],
    leaves: &'a mut [Leaf],
    /// For each slot, the count of looks when its fact last served.
    stamps: &'a mut [u32],
    sets: &'a mut [u64],
    set: PhantomData<B>,
}

impl<'a, B: Bits> Tree<'a, B> {
    /// The tree in `words`, if they have room for one. They must be the same since its last
    /// [`clear`](Self::clear).
    #[inline(always)]
    pub(crate) fn new(words: &'a mut [u64]) -> Option<Self> {
        let (counts, words) = words.split_first_chunk_mut::<COUNT_WORDS>()?;
        let (asked, words) = words.split_at_mut_checked(B::CAPACITY / 2)?;
        let for_facts = FACTS_PER_LEAF * B::WORDS + FACTS_PER_LEAF / 2;
        let count = words.len() / (3 + size_of::<Leaf>() / 8 + for_facts);
        let count = count.min(usize::from(u16::MAX) / FACTS_PER_LEAF);
        let (nodes, words) = words.split_at_mut_checked(2 * count)?;
        let (queue, words) = words.split_at_mut_checked(count)?;
        let (leaves, words) = words.split_at_mut_checked(count * size_of::<Leaf>() / 8)?;
        let (stamps, sets) = words.split_at_mut_checked(count * FACTS_PER_LEAF / 2)?;
        (count > 0).then(|| Self {
            counts: cast_mut(counts),
            asked: cast_slice_mut(asked),
            nodes: cast_slice_mut(nodes),
            queue: cast_slice_mut(queue),
            leaves: leaves.as_chunks_mut().0,
            stamps: cast_slice_mut(stamps),
            sets,
            set: PhantomData,
        })
    }

    pub(crate) fn clear(&mut self) {
        self.counts.fill(0);
        self.asked.fill(0);
        self.replant();
    }

    /// Leaves one empty leaf.
    fn replant(&mut self) {
        (self.counts[LEAVES], self.nodes[0]) = (1, [NO_MEMBER, 0, 0, 0]);
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.counts[FACTS] as usize
    }

    #[inline(always)]
    pub(crate) fn fact(&self, slot: u16) -> B {
        B::read_at(self.sets, slot.into())
    }

    /// The words of all the facts, oldest first, and their number.
    #[cfg(feature = "std")]
    pub(crate) fn into_rows(self) -> (&'a [u64], usize) {
        let len = self.len();
        (&self.sets[..len * B::WORDS], len)
    }

    /// The fact in `slot`, which is noted as having served.
    #[inline(always)]
    pub(crate) fn serve(&mut self, slot: u16) -> B {
        self.stamps[usize::from(slot)] = self.counts[LOOKS];
        self.fact(slot)
    }

    /// Writes to `slots` facts within `set`, as far as they fit, and returns their number.
    #[inline(always)]
    pub(crate) fn find(&mut self, instructions: impl Quads, set: B, slots: &mut [u16]) -> usize {
        self.sample(set);
        // The slots come first and the sets after, so that the sets' cache misses overlap.
        let (absent, mut candidates) = (
            instructions.splat(!fold(set)),
            heapless::Vec::<u16, CANDIDATES>::new(),
        );
        for index in 0..self.reach(set) {
            let [_, leaf, len, _] = self.nodes[usize::from(self.queue[index])];
            let (folded, their_slots) = self.leaves[usize::from(leaf)].split_at(LEAF);
            let mut hits = 0;
            for start in (0..usize::from(len).min(LEAF)).step_by(16) {
                for (index, &four) in folded[start..][..16].as_chunks().0.iter().enumerate() {
                    let within = (instructions.quad(four) & absent).is_empty().signs();
                    hits |= within << (start + 4 * index);
                }
            }
            for hit in (hits & !u64::MAX.shift_up(len.into())).members() {
                let _ = candidates.push(bytemuck::cast_slice(their_slots)[hit]);
            }
        }
        let mut found = 0;
        for &slot in &candidates {
            let Some(place) = slots.get_mut(found) else {
                break;
            };
            (*place, found) = (slot, found + usize::from(self.fact(slot).is_subset(set)));
        }
        found
    }

    /// Whether any fact is within `set`.
    pub(crate) fn has_within(&mut self, set: B) -> bool {
        self.find(Plain, set, &mut [0]) > 0
    }

    /// Counts a look, and now and then the members of its set.
    #[inline(always)]
    fn sample(&mut self, set: B) {
        self.counts[LOOKS] = self.counts[LOOKS].wrapping_add(1);
        if self.counts[LOOKS].is_multiple_of(16) && self.counts[SAMPLES] < u32::MAX {
            self.counts[SAMPLES] += 1;
            set.members().for_each(|member| self.asked[member] += 1);
        }
    }

    /// Puts the leaves that may have a fact within `set` first in the queue, and returns their number.
    /// It goes breadth first, so that it need not branch on a node.
    #[inline(always)]
    fn reach(&mut self, set: B) -> usize {
        let (mut reached, mut head, mut tail) = (0, 0, 1);
        self.queue[0] = 0;
        while head < tail {
            let node = self.queue[head];
            let [member, next, ..] = self.nodes[usize::from(node)];
            let is_fork = member != NO_MEMBER;
            let has_member = set.contains(usize::from(member) % B::CAPACITY);
            self.queue[reached] = node;
            self.queue[tail..][..2].copy_from_slice(&[next, next + 1]);
            reached += usize::from(!is_fork);
            tail += usize::from(is_fork) + usize::from(is_fork & has_member);
            head += 1;
        }
        reached
    }

    /// Sees to it that there are slots for `count` more facts, which is at most an eighth of all.
    #[inline(always)]
    pub(crate) fn make_room(&mut self, count: usize) {
        if self.len() + count > self.stamps.len() || self.is_overgrown() {
            self.weed();
        }
    }

    /// Whether there is no leaf left to split one that may fill.
    #[inline(always)]
    fn is_overgrown(&self) -> bool {
        self.counts[LEAVES] as usize == self.leaves.len() && self.len() >= LEAF
    }

    /// Keeps the three quarters of the facts that have served last.
    #[inline(never)]
    fn weed(&mut self) {
        let (len, now) = (self.len(), self.counts[LOOKS]);
        // The greatest age below which no more than that many are, found digit by digit.
        let too_old = (0..u32::BITS).rev().fold(0, |age, digit| {
            let is_younger = |stamp: &&u32| now.wrapping_sub(**stamp) < age | 1 << digit;
            let younger = self.stamps[..len].iter().filter(is_younger).count();
            age | u32::from(younger <= len * 3 / 4) << digit
        });
        self.counts[FACTS] = 0;
        self.replant();
        for slot in 0..len {
            let stamp = self.stamps[slot];
            if now.wrapping_sub(stamp) < too_old {
                self.enter(self.fact(slot as u16), stamp);
            }
        }
    }

    /// Adds a fact in the next slot, and makes room if there is none.
    ///
    /// Until it serves, it is older than any that has. Most of a search's own facts serve at once, but
    /// those of other threads would otherwise push out the ones that this thread needs.
    #[inline(always)]
    pub(crate) fn push(&mut self, fact: B) {
        if self.len() == self.stamps.len() {
            self.weed();
        }
        // It counts as a look, so that facts that come in a row differ in age.
        self.counts[LOOKS] = self.counts[LOOKS].wrapping_add(1);
        self.enter(fact, self.counts[LOOKS].wrapping_sub(UNTRIED_AGE));
    }

    #[inline(never)]
    fn enter(&mut self, fact: B, stamp: u32) {
        let (slot, mut node) = (self.len(), 0);
        fact.write_at(self.sets, slot);
        (self.stamps[slot], self.counts[FACTS]) = (stamp, slot as u32 + 1);
        while let [member, next, ..] = self.nodes[node]
            && member != NO_MEMBER
        {
            node = usize::from(next) + usize::from(fact.contains(member.into()));
        }
        if self.add_to_leaf(node, slot as u16) == LEAF {
            self.split(node);
        }
    }

    /// Returns the facts that the leaf at `node` then has.
    #[inline(always)]
    fn add_to_leaf(&mut self, node: usize, slot: u16) -> usize {
        let [_, leaf, len, _] = self.nodes[node].map(usize::from);
        let folded = fold(self.fact(slot));
        let (words, slots) = self.leaves[leaf].split_at_mut(LEAF);
        (words[len], cast_slice_mut(slots)[len]) = (folded, slot);
        self.nodes[node][2] += 1;
        len + 1
    }

    /// Turns a full leaf into a fork, on a member that about half of its facts have and that many
    /// looks lack. If that cannot be done, the leaf loses its newest fact.
    #[inline(never)]
    fn split(&mut self, node: usize) {
        let (leaf, new_leaf) = (self.nodes[node][1], self.counts[LEAVES] as u16);
        let slots: [u16; LEAF] = *bytemuck::from_bytes(bytemuck::cast_slice(
            &self.leaves[usize::from(leaf)][LEAF..],
        ));
        let (mut uses, mut members) = ([0_u8; crate::error::MAX_CELLS], B::EMPTY);
        for fact in slots.map(|slot| self.fact(slot)) {
            members |= fact;
            fact.members().for_each(|member| uses[member] += 1);
        }
        let samples = u64::from(self.counts[SAMPLES]);
        let worth = |&member: &usize| {
            let lacking = 1 + samples + samples / 100 - u64::from(self.asked[member]);
            u64::from(uses[member]) * (LEAF as u64 - u64::from(uses[member])) * lacking
        };
        let member = (members.members().max_by_key(worth))
            .filter(|member| worth(member) > 0 && usize::from(new_leaf) < self.leaves.len());
        let Some(member) = member else {
            return self.nodes[node][2] -= 1;
        };
        let next = 2 * usize::from(new_leaf) - 1;
        self.counts[LEAVES] += 1;
        self.nodes[node] = [member as u16, next as u16, 0, 0];
        self.nodes[next] = [NO_MEMBER, leaf, 0, 0];
        self.nodes[next + 1] = [NO_MEMBER, new_leaf, 0, 0];
        for slot in slots {
            self.add_to_leaf(next + usize::from(self.fact(slot).contains(member)), slot);
        }
    }
}

/// A set that lies within another does so folded too.
#[inline(always)]
fn fold<B: Bits>(set: B) -> u64 {
    (0..B::WORDS).fold(0, |folded, index| folded | set.word(index))
}
