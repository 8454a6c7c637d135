//! Values that the fact store can keep in plain `u64` words.

/// Data that a puzzle may keep with each [`Reason`](crate::Reason): `()`, any
/// [`Bits`](crate::Bits) type, or a pair of notes. The trait is sealed.
#[expect(private_bounds, reason = "the private supertrait seals this one")]
pub trait Note: Words + Copy + Send + Sync + 'static {}

/// Conversion to and from words. A slice that is too short reads as zero and takes no write.
pub(crate) trait Words: Sized {
    const WORDS: usize;
    const ZERO: Self;

    fn read(words: &[u64]) -> Self;
    fn write(self, words: &mut [u64]);

    /// Reads entry `index` of an array of such values.
    #[inline(always)]
    fn read_at(words: &[u64], index: usize) -> Self {
        words
            .get(index * Self::WORDS..(index + 1) * Self::WORDS)
            .map_or(Self::ZERO, Self::read)
    }

    /// Writes entry `index` of an array of such values.
    #[inline(always)]
    fn write_at(self, words: &mut [u64], index: usize) {
        if let Some(words) = words.get_mut(index * Self::WORDS..(index + 1) * Self::WORDS) {
            self.write(words);
        }
    }
}

impl Note for () {}

impl Words for () {
    const WORDS: usize = 0;
    const ZERO: Self = ();

    fn read(_: &[u64]) -> Self {}

    fn write(self, _: &mut [u64]) {}
}

impl<A: Note, B: Note> Note for (A, B) {}

impl<A: Words, B: Words> Words for (A, B) {
    const WORDS: usize = A::WORDS + B::WORDS;
    const ZERO: Self = (A::ZERO, B::ZERO);

    #[inline(always)]
    fn read(words: &[u64]) -> Self {
        (
            A::read(words),
            B::read(words.get(A::WORDS..).unwrap_or_default()),
        )
    }

    #[inline(always)]
    fn write(self, words: &mut [u64]) {
        self.0.write(words);
        self.1.write(words.get_mut(A::WORDS..).unwrap_or_default());
    }
}
