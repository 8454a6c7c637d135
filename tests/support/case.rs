//! Turns a reference puzzle into the library's, on any word type.

use std::fmt::Debug;

#[cfg(not(feature = "std"))]
use bitsweep::Puzzle as Searchable;
#[cfg(feature = "std")]
use bitsweep::proof::Provable as Searchable;
use bitsweep::{Bits, BoardError, Cell, Direction, Escape, Flood, Puzzle, Tile};

use crate::reference::{Board, EXIT, FLOOR, GOAL, Maze, Rules, WALKER, WALKER_ON_GOAL, WALL};

/// A set type, with a capacity for colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    U64SixColors,
    U64,
    U128SixColors,
    U128,
    Wide1,
    Wide2,
    Wide3,
    Wide7,
    Wide16,
}

impl Word {
    pub const ALL: [Self; 9] = [
        Self::U64SixColors,
        Self::U64,
        Self::U128SixColors,
        Self::U128,
        Self::Wide1,
        Self::Wide2,
        Self::Wide3,
        Self::Wide7,
        Self::Wide16,
    ];

    /// The words that the tests search on. Each compiles the kernel again, for every puzzle.
    pub const SEARCHED: [Self; 4] = [Self::U64SixColors, Self::U128, Self::Wide3, Self::Wide16];

    /// The words that they prove on: both packed ones, and the widest.
    pub const PROVEN: [Self; 3] = [Self::U64SixColors, Self::U128, Self::Wide16];
}

/// The types that each word names: `with_types!(U64, function::<C>)` is `function::<C, u64, 64>`.
macro_rules! with_types {
    (U64SixColors, $f:ident::<$($c:ty)?>) => { $f::<$($c,)? u64, 6> };
    (U64, $f:ident::<$($c:ty)?>) => { $f::<$($c,)? u64, 64> };
    (U128SixColors, $f:ident::<$($c:ty)?>) => { $f::<$($c,)? u128, 6> };
    (U128, $f:ident::<$($c:ty)?>) => { $f::<$($c,)? u128, 64> };
    (Wide1, $f:ident::<$($c:ty)?>) => { $f::<$($c,)? bitsweep::Wide<1>, 8> };
    (Wide2, $f:ident::<$($c:ty)?>) => { $f::<$($c,)? bitsweep::Wide<2>, 16> };
    (Wide3, $f:ident::<$($c:ty)?>) => { $f::<$($c,)? bitsweep::Wide<3>, 64> };
    (Wide7, $f:ident::<$($c:ty)?>) => { $f::<$($c,)? bitsweep::Wide<7>, 8> };
    (Wide16, $f:ident::<$($c:ty)?>) => { $f::<$($c,)? bitsweep::Wide<16>, 64> };
}

/// The instance of a generic function for `word`, which is one of those listed or, with no list, any.
macro_rules! on_word {
    ($word:expr, $function:ident::<$case:ty>, $($name:ident)|+) => {
        match $word {
            $(Word::$name => with_types!($name, $function::<$case>),)+
            other => panic!("{} is not compiled for {other:?}", stringify!($function)),
        }
    };
    ($word:expr, $function:ident) => {
        on_word!(@all $word, $function, U64SixColors U64 U128SixColors U128 Wide1 Wide2 Wide3 Wide7 Wide16)
    };
    (@all $word:expr, $function:ident, $($name:ident)+) => {
        match $word {
            $(Word::$name => with_types!($name, $function::<>),)+
        }
    };
}
pub(super) use {on_word, with_types};

/// A reference puzzle that the library can solve too.
pub trait Case: Rules<Move: Debug + PartialEq> + Debug {
    type Packed<B: Bits, const COLORS: usize>: Searchable<Move = Self::PackedMove> + Clone;
    type PackedMove: Copy;

    /// Whether the library promises the lexicographically first shortest solution.
    const EXACT: bool;

    fn pack<B: Bits, const COLORS: usize>(&self) -> Result<Self::Packed<B, COLORS>, BoardError>;
    fn unpack(choice: Self::PackedMove) -> Self::Move;
    /// The library's quick solution, if there is a solution.
    fn quick<B: Bits, const COLORS: usize>(
        packed: &Self::Packed<B, COLORS>,
    ) -> Option<Vec<Self::PackedMove>>;

    fn unpack_all(moves: impl IntoIterator<Item = Self::PackedMove>) -> Vec<Self::Move> {
        moves.into_iter().map(Self::unpack).collect()
    }
}

impl Case for Board {
    type Packed<B: Bits, const COLORS: usize> = Flood<B, COLORS>;
    type PackedMove = u8;

    const EXACT: bool = false;

    fn pack<B: Bits, const COLORS: usize>(&self) -> Result<Flood<B, COLORS>, BoardError> {
        let start = cell_at(self.width, self.start);
        Flood::with_start(self.width, self.height, &self.cells, start)
    }

    fn unpack(color: u8) -> u8 {
        color
    }

    fn quick<B: Bits, const COLORS: usize>(flood: &Flood<B, COLORS>) -> Option<Vec<u8>> {
        Some(flood.quick_solution().take(MOST_QUICK_MOVES).collect())
    }
}

impl Case for Maze {
    type Packed<B: Bits, const COLORS: usize> = Escape<B>;
    type PackedMove = Direction;

    const EXACT: bool = true;

    fn pack<B: Bits, const COLORS: usize>(&self) -> Result<Escape<B>, BoardError> {
        let tile_at = |cell: Cell| tile(self.tiles[cell.row * self.width + cell.column]);
        Escape::from_fn(self.width, self.height, tile_at)
    }

    fn unpack(direction: Direction) -> usize {
        direction as usize
    }

    fn quick<B: Bits, const COLORS: usize>(escape: &Escape<B>) -> Option<Vec<Direction>> {
        Some(
            escape
                .quick_solution()
                .ok()?
                .take(MOST_QUICK_MOVES)
                .collect(),
        )
    }
}

/// Turns a quick solution that never ends into one that fails.
const MOST_QUICK_MOVES: usize = 1 << 20;

/// The cell with this index, counting row by row.
pub fn cell_at(width: usize, index: usize) -> Cell {
    Cell::new(index / width, index % width)
}

/// The tile that the reference writes as `symbol`.
pub fn tile(symbol: u8) -> Tile {
    match symbol {
        WALL => Tile::Wall,
        FLOOR => Tile::Floor,
        WALKER => Tile::Walker,
        EXIT => Tile::Exit,
        GOAL => Tile::Goal,
        WALKER_ON_GOAL => Tile::WalkerOnGoal,
        _ => panic!("{symbol} is no tile"),
    }
}
