//! The C functions in any order keep to their buffers, change nothing when they refuse, and agree
//! with a `Board` or `Maze` that plays the same moves.

#![no_main]

use std::collections::HashSet;
use std::ffi::c_void;
use std::hint::black_box;

use arbitrary::Arbitrary;
use bitsweep::{Aim, Board, Cell, Direction, Game, Maze, Tile};
use bitsweep_calls::*;

const ROOM: usize = 20 * 1024;
const CANARY: u8 = 0xA5;
/// Breadth-first search gives up after this many positions.
const MOST_POSITIONS: usize = 200;
/// By `BITSWEEP_TILE_` value. The first is `BITSWEEP_TILE_OPEN`, away from an escape's border.
const TILES: [Tile; 7] = [
    Tile::Walker,
    Tile::Wall,
    Tile::Floor,
    Tile::Walker,
    Tile::Exit,
    Tile::Goal,
    Tile::WalkerOnGoal,
];

#[derive(Arbitrary, Clone, Copy, Debug, PartialEq)]
enum Kind {
    Flood,
    LargeFlood,
    Escape,
    Gather,
}

#[derive(Arbitrary, Debug)]
enum Call {
    Init {
        size: u16,
        max_moves: u8,
    },
    Start {
        kind: Kind,
        sides: [u8; 2],
        values: u8,
        seed: u16,
        start: u8,
        edits: [(u8, u8); 2],
    },
    Run(u8),
    Play(u8),
    Hint,
    Solution {
        quick: bool,
        capacity: u8,
    },
    Cells {
        capacity: u16,
    },
    Queries,
    Hints {
        capacity: u8,
        budget: u8,
    },
    KeepsPar {
        next: u8,
        budget: u8,
    },
    IsWithin {
        length: u8,
        budget: u8,
    },
    GoBack {
        moves: [u8; 3],
        count: u8,
    },
}

#[derive(Clone)]
enum Model {
    Flood(Board),
    Maze(Maze),
}

impl Model {
    fn new(kind: Kind, width: usize, height: usize, cells: &[u8], start: usize) -> Self {
        if matches!(kind, Kind::Flood | Kind::LargeFlood) {
            let board = Board::new(width, height, cells).unwrap();
            let start = Cell::new(start / width, start % width);
            return Self::Flood(board.with_start(start).unwrap());
        }
        let aim = if kind == Kind::Escape {
            Aim::Escape
        } else {
            Aim::Gather
        };
        let tile = |(index, &code): (usize, &u8)| {
            let (row, column) = (index / width, index % width);
            let border = row == 0 || column == 0 || row + 1 == height || column + 1 == width;
            let exit = code == BITSWEEP_TILE_OPEN && border && aim == Aim::Escape;
            if exit {
                Tile::Exit
            } else {
                TILES[usize::from(code)]
            }
        };
        let tiles: Vec<Tile> = cells.iter().enumerate().map(tile).collect();
        Self::Maze(Maze::new(aim, width, height, &tiles).unwrap())
    }

    fn after(&self, next: u8) -> Self {
        match self.clone() {
            Self::Flood(board) => {
                let flooded = board.flooded();
                let mut cells = self.cells();
                (0..cells.len())
                    .filter(|&cell| flooded[cell])
                    .for_each(|cell| cells[cell] = next);
                let after = Board::new(board.width(), board.height(), &cells).unwrap();
                Self::Flood(after.with_start(board.start()).unwrap())
            }
            Self::Maze(mut maze) => {
                maze.play(Direction::ALL[usize::from(next)]).unwrap();
                Self::Maze(maze)
            }
        }
    }

    fn cells(&self) -> Vec<u8> {
        let code = |tile| TILES.iter().rposition(|other| other == tile).unwrap() as u8;
        match self {
            Self::Flood(board) => board.cells().iter().flatten().copied().collect(),
            Self::Maze(maze) => maze.tiles().iter().map(code).collect(),
        }
    }

    fn is_solved(&self) -> bool {
        match self {
            Self::Flood(board) => board.is_solved(),
            Self::Maze(maze) => maze.is_solved(),
        }
    }

    fn moves(&self) -> Vec<u8> {
        match self {
            Self::Flood(board) => board.moves(),
            Self::Maze(_) => vec![0, 1, 2, 3],
        }
    }

    /// Whether `next` starts a shortest solution. `None` if finding out takes too long.
    fn keeps_par(&self, next: u8) -> Option<bool> {
        Some(self.after(next).shortest()? < self.shortest()?)
    }

    /// The fewest moves, or `i32::MAX` if there is no solution. `None` if that takes too long.
    fn shortest(&self) -> Option<i32> {
        let moves = self.moves();
        let (mut layer, mut seen, mut length) = (vec![self.clone()], HashSet::new(), 0);
        while !layer.iter().any(Self::is_solved) {
            let children = layer
                .iter()
                .flat_map(|model| moves.iter().map(|&next| model.after(next)));
            layer = children
                .filter(|child| seen.insert(child.cells()))
                .take(MOST_POSITIONS)
                .collect();
            length += 1;
            if seen.len() >= MOST_POSITIONS {
                return None;
            } else if layer.is_empty() {
                return Some(i32::MAX);
            }
        }
        Some(length)
    }
}

#[repr(C, align(16))]
struct Memory([u8; ROOM]);

/// A caller's buffer, and what should be in it.
struct Client {
    memory: *mut Memory,
    size: usize,
    max_moves: i32,
    model: Option<Model>,
    /// The model before any move.
    first: Option<Model>,
}

impl Client {
    fn new() -> Self {
        let memory = Box::into_raw(Box::new(Memory([CANARY; ROOM])));
        Self {
            memory,
            size: 0,
            max_moves: 0,
            model: None,
            first: None,
        }
    }

    fn buffer(&self) -> *mut c_void {
        self.memory.cast()
    }

    fn bytes(&self) -> Vec<u8> {
        // SAFETY: the memory is live. The library leaves padding in it, so the optimiser must not see
        // where it is from.
        unsafe { &*black_box(self.memory) }.0.to_vec()
    }

    /// Makes the call, and checks what holds for all calls.
    fn call(&mut self, call: &Call) {
        let before = self.bytes();
        let code = self.dispatch(call);
        let kept = if code < 0 { 0 } else { self.size };
        assert!(
            self.bytes()[kept..] == before[kept..],
            "{call:?} returned {code}"
        );
        match call {
            Call::Init { .. } => {}
            _ if self.size == 0 => assert_eq!(code, BITSWEEP_ERROR_UNINITIALIZED),
            Call::Start { .. } => {}
            _ => assert_eq!(code == BITSWEEP_ERROR_NO_PUZZLE, self.model.is_none()),
        }
    }

    fn dispatch(&mut self, call: &Call) -> i32 {
        let buffer = self.buffer();
        // SAFETY, here and below: `buffer` has `ROOM` bytes, and each array has the length given.
        match *call {
            Call::Init { size, max_moves } => {
                let (size, max_moves) = (usize::from(size) % ROOM, usize::from(max_moves % 48));
                let code = unsafe { bitsweep_init(buffer, size, max_moves) };
                let fits = size >= BITSWEEP_BASE_SIZE + max_moves * BITSWEEP_MOVE_SIZE;
                assert_eq!(code == BITSWEEP_OK, fits);
                if fits {
                    (self.size, self.max_moves, self.model) = (size, max_moves as i32, None);
                }
                code
            }
            Call::Start {
                kind,
                sides,
                values,
                seed,
                start,
                edits,
            } => {
                let [width, height] = sides.map(|side| usize::from(side % 19));
                let mut cells = vec![0; width * height];
                unsafe {
                    bitsweep_generate(seed.into(), values % 20, cells.as_mut_ptr(), cells.len())
                };
                for (index, value) in edits {
                    if let Some(cell) = cells.get_mut(usize::from(index)) {
                        *cell = value;
                    }
                }
                self.start(kind, width, height, &cells, start.into())
            }
            Call::Run(budget) => self.check_status(unsafe { bitsweep_run(buffer, budget.into()) }),
            Call::Play(next) => {
                let code = unsafe { bitsweep_play(buffer, next) };
                if self.accepts(&[next], code) {
                    self.model = self.model.as_ref().map(|model| model.after(next));
                }
                self.check_status(code)
            }
            Call::Hint => {
                let (hint, (length, moves)) = (
                    unsafe { bitsweep_hint(buffer) },
                    self.read(bitsweep_solution, 512),
                );
                assert_eq!(u8::try_from(hint).ok(), (length > 0).then(|| moves[0]));
                if let Ok(next) = u8::try_from(hint) {
                    return self.dispatch(&Call::Play(next));
                }
                hint
            }
            Call::Solution { quick, capacity } => {
                let get = if quick {
                    bitsweep_quick_solution
                } else {
                    bitsweep_solution
                };
                let (length, moves) = self.read(get, capacity.into());
                if let (Some(model), Ok(length)) = (self.model.clone(), usize::try_from(length)) {
                    assert!(
                        moves[..length]
                            .iter()
                            .fold(model, |model, &next| model.after(next))
                            .is_solved()
                    );
                    let bound = unsafe { bitsweep_lower_bound(buffer) } as usize;
                    assert!(bound == length || quick && bound < length);
                }
                length
            }
            Call::Cells { capacity } => {
                let (count, cells) = self.read(bitsweep_cells, usize::from(capacity % 400));
                if let Some(expected) = self.model.as_ref().map(Model::cells) {
                    assert_eq!(
                        count == expected.len() as i32,
                        cells.len() >= expected.len()
                    );
                    assert!(
                        cells
                            .iter()
                            .zip(&expected)
                            .all(|(cell, expected)| cell == expected)
                    );
                }
                count
            }
            Call::Queries => {
                let solved = unsafe { bitsweep_is_solved(buffer) };
                if let Some(model) = &self.model {
                    assert_eq!(solved, i32::from(model.is_solved()));
                    let unsolvable = unsafe { bitsweep_run(buffer, 0) } == BITSWEEP_UNSOLVABLE;
                    assert_eq!(unsafe { bitsweep_sealed_walker(buffer) } >= 0, unsolvable);
                }
                solved
            }
            Call::Hints { capacity, budget } => self.hints(usize::from(capacity % 32), budget),
            Call::KeepsPar { next, budget } => {
                let code = unsafe { bitsweep_keeps_par(buffer, next, budget.into()) };
                self.accepts(&[next], code);
                self.check_verdict(code, |model| model.keeps_par(next))
            }
            Call::IsWithin { length, budget } => {
                let code = unsafe { bitsweep_is_within(buffer, length.into(), budget.into()) };
                self.check_verdict(code, |model| Some(model.shortest()? <= length.into()))
            }
            Call::GoBack { moves, count } => {
                let moves = &moves[..usize::from(count % 4)];
                let code = unsafe { bitsweep_go_back(buffer, moves.as_ptr(), moves.len()) };
                if self.accepts(moves, code) && self.model.is_some() {
                    let play = |model: Model, &next| model.after(next);
                    self.model = (self.first.clone()).map(|first| moves.iter().fold(first, play));
                }
                self.check_status(code)
            }
        }
    }

    /// Whether the puzzle has all of `moves`, as the `code` of a call with them must say.
    fn accepts(&self, moves: &[u8], code: i32) -> bool {
        let is_maze = matches!(self.model, Some(Model::Maze(_)));
        let refused = is_maze && moves.iter().any(|&next| next > 3);
        assert_eq!(code == BITSWEEP_ERROR_MOVE, refused);
        !refused
    }

    fn hints(&self, capacity: usize, budget: u8) -> i32 {
        let (mut hints, mut count) = (vec![CANARY; capacity + 1], 0);
        let (buffer, first) = (self.buffer(), hints.as_mut_ptr());
        // SAFETY: as in `dispatch`.
        let code =
            unsafe { bitsweep_hints(buffer, first, capacity, &raw mut count, budget.into()) };
        assert_eq!(hints.pop(), Some(CANARY));
        assert!(count == 0 || code == BITSWEEP_OPTIMAL);
        if let (Some(model), BITSWEEP_OPTIMAL) = (&self.model, code) {
            let (moves, hints) = (model.moves(), &hints[..count]);
            let is_right = |next: &u8| model.keeps_par(*next) != Some(!hints.contains(next));
            assert!(moves.iter().chain(hints).all(is_right), "{hints:?}");
        }
        self.check_status(code)
    }

    /// Holds a yes or a no against the `truth`, where that is known.
    fn check_verdict(&self, code: i32, truth: impl Fn(&Model) -> Option<bool>) -> i32 {
        if let (Some(model), BITSWEEP_YES | BITSWEEP_NO) = (&self.model, code) {
            assert_ne!(truth(model), Some(code == BITSWEEP_NO));
        }
        self.check_status(code)
    }

    fn start(
        &mut self,
        kind: Kind,
        width: usize,
        height: usize,
        cells: &[u8],
        start: usize,
    ) -> i32 {
        let (buffer, first, count) = (self.buffer(), cells.as_ptr(), cells.len());
        // SAFETY: as in `dispatch`.
        let code = unsafe {
            match kind {
                Kind::Flood => bitsweep_start_flood(buffer, width, height, first, count, start),
                Kind::LargeFlood => {
                    bitsweep_start_large_flood(buffer, width, height, first, count, start)
                }
                Kind::Escape => bitsweep_start_escape(buffer, width, height, first, count),
                Kind::Gather => bitsweep_start_gather(buffer, width, height, first, count),
            }
        };
        let promised = if kind == Kind::LargeFlood { 256 } else { 128 };
        assert!(code != BITSWEEP_ERROR_TOO_LARGE || count > promised);
        let large_size = BITSWEEP_LARGE_BASE_SIZE + self.max_moves as usize * BITSWEEP_MOVE_SIZE;
        assert!(
            code != BITSWEEP_ERROR_TOO_SHORT || kind == Kind::LargeFlood && self.size < large_size
        );
        if code == BITSWEEP_OK {
            self.model = Some(Model::new(kind, width, height, cells, start));
            self.first.clone_from(&self.model);
        }
        code
    }

    /// Calls a function that fills an array, and returns its code and the array.
    fn read(
        &self,
        get: unsafe extern "C" fn(*const c_void, *mut u8, usize) -> i32,
        capacity: usize,
    ) -> (i32, Vec<u8>) {
        let mut bytes = vec![CANARY; capacity + 1];
        // SAFETY: as in `dispatch`.
        let code = unsafe { get(self.buffer(), bytes.as_mut_ptr(), capacity) };
        assert_eq!(bytes.pop(), Some(CANARY));
        (code, bytes)
    }

    fn check_status(&self, status: i32) -> i32 {
        if let Some(shortest) = self.model.as_ref().and_then(Model::shortest) {
            // SAFETY: as in `dispatch`.
            let bound = unsafe { bitsweep_lower_bound(self.buffer()) };
            assert!(bound <= shortest, "a bound of {bound} on {shortest} moves");
            match status {
                BITSWEEP_OPTIMAL => assert_eq!(bound, shortest),
                BITSWEEP_UNSOLVABLE => assert_eq!(shortest, i32::MAX),
                BITSWEEP_OUT_OF_DEPTH => assert!(shortest > self.max_moves),
                _ => {}
            }
        }
        status
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        // SAFETY: `new` made the box, and the library keeps no pointer outside it.
        drop(unsafe { Box::from_raw(self.memory) });
    }
}

libfuzzer_sys::fuzz_target!(|calls: Vec<(bool, Call)>| {
    let mut clients = [Client::new(), Client::new()];
    // One starts ready, so that short inputs reach the solvers.
    clients[0].call(&Call::Init {
        size: 18_000,
        max_moves: 40,
    });
    for (second, call) in calls.iter().take(64) {
        clients[usize::from(*second)].call(call);
    }
});
