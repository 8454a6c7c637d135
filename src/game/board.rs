//! A Flood-It board of any size and shape.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use super::shape::Shape;
use super::{Game, GameError, Names, Neighbors, Position, Sealed, check_grid};
use crate::bits::{Bits, Sealed as _, Wide, Words};
use crate::grid::Cell;

/// A position of Flood-It: recolour the flooded region until the board is one colour.
///
/// Any `u8` can be a colour. A board keeps no history, so clone it to be able to undo.
///
/// ```
/// use bitsweep::{Board, Game};
///
/// let mut board = Board::new(3, 2, &[0, 1, 2,
///                                    1, 1, 2])?;
/// board.play(1)?;
/// board.play(2)?;
/// assert!(board.is_solved());
/// # Ok::<(), bitsweep::GameError>(())
/// ```
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: usize,
    cells: Vec<Option<u8>>,
    /// The index of the start, which is no hole.
    start: usize,
    shape: Shape,
    /// The colours that the board was built with.
    colors: Wide<4>,
    names: Names,
}

impl Board {
    /// The most rows or columns of a grid.
    pub const MAX_SIDE: usize = 128;
    /// The most distinct colours.
    pub const MAX_COLORS: usize = 64;
    /// The most vertices of a graph.
    pub const MAX_VERTICES: usize = Self::MAX_SIDE * Self::MAX_SIDE;
    /// The most edges of a graph.
    pub const MAX_EDGES: usize = Self::MAX_VERTICES.saturating_mul(16);

    /// A grid from the colours of its cells, row by row, flooded from the top left corner.
    ///
    /// # Errors
    ///
    /// If `cells` does not fill the grid, or the board is past a limit.
    pub fn new(width: usize, height: usize, cells: &[u8]) -> Result<Self, GameError> {
        check_grid(width, height, cells.len(), Self::MAX_SIDE)?;
        Self::grid(width, cells.iter().copied().map(Some).collect())
    }

    /// A grid in which `None` is a hole: no part of the board. It is flooded from the first cell,
    /// row by row, that is not a hole.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), and if every cell is a hole.
    pub fn with_holes(
        width: usize,
        height: usize,
        cells: &[Option<u8>],
    ) -> Result<Self, GameError> {
        check_grid(width, height, cells.len(), Self::MAX_SIDE)?;
        Self::grid(width, cells.to_vec())
    }

    /// [`with_holes`](Self::with_holes), for cells that are known to fill whole rows.
    pub(crate) fn grid(width: usize, cells: Vec<Option<u8>>) -> Result<Self, GameError> {
        Self::build(width, cells, Shape::Grid(Neighbors::Four), Names::Numbers)
    }

    /// A graph from the colours of its vertices and its edges, flooded from vertex 0. An edge may
    /// be given twice.
    ///
    /// The other methods see it as one row of cells: vertex `v` is `Cell::new(0, v)`.
    ///
    /// # Errors
    ///
    /// If an edge names a vertex that is not there, or the graph is empty or past a limit.
    pub fn graph(colors: &[u8], edges: &[(usize, usize)]) -> Result<Self, GameError> {
        let vertices = colors.len();
        if !(1..=Self::MAX_VERTICES).contains(&vertices) || edges.len() > Self::MAX_EDGES {
            let edges = edges.len();
            return Err(GameError::GraphSize { vertices, edges });
        }
        let cells = colors.iter().copied().map(Some).collect();
        Self::build(
            vertices,
            cells,
            Shape::graph(vertices, edges)?,
            Names::Numbers,
        )
    }

    /// A board whose `cells` are known to fit its `shape`, and whose `names` are known to be distinct.
    #[inline(always)]
    pub(crate) fn build(
        width: usize,
        cells: Vec<Option<u8>>,
        shape: Shape,
        names: Names,
    ) -> Result<Self, GameError> {
        let colors = colors_of(&cells);
        // A small board is spared the counting.
        if cells.len() > Self::MAX_COLORS && colors.len() > Self::MAX_COLORS {
            return Err(GameError::TooManyColors(colors.len()));
        }
        Ok(Self {
            width,
            start: (cells.iter().position(Option::is_some)).ok_or(GameError::OnlyHoles)?,
            cells,
            shape,
            colors,
            names,
        })
    }

    /// The same board, flooded from `start`.
    ///
    /// # Errors
    ///
    /// If `start` is outside the board, or a hole.
    pub fn with_start(mut self, start: Cell) -> Result<Self, GameError> {
        if start.row >= self.height() || start.column >= self.width {
            return Err(GameError::StartOutside(start));
        }
        self.start = start.row * self.width + start.column;
        match self.cells[self.start] {
            Some(_) => Ok(self),
            None => Err(GameError::StartOnHole(start)),
        }
    }

    /// The same grid, with other cells touching. A graph stays as it is.
    #[must_use]
    pub fn with_neighbors(mut self, neighbors: Neighbors) -> Self {
        if let Shape::Grid(old) = &mut self.shape {
            *old = neighbors;
        }
        self
    }

    /// The same board, on which colour `c` is called `names[c]`. Without names, a colour is called
    /// by its number.
    ///
    /// # Errors
    ///
    /// If a colour of the board has no name, or two have the same.
    pub fn with_names(self, names: Vec<String>) -> Result<Self, GameError> {
        let mut taken = Vec::new();
        for color in self.moves() {
            match names.get(usize::from(color)) {
                Some(name) if !taken.contains(&name) => taken.push(name),
                _ => return Err(GameError::Unnamed(color)),
            }
        }
        let names = Names::Listed(names.into());
        Ok(Self { names, ..self })
    }

    /// The number of columns, or of a graph's vertices.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The cell that the flood starts from.
    pub fn start(&self) -> Cell {
        self.cell(self.start)
    }

    /// The colour that each cell has now, row by row. `None` is a hole.
    pub fn cells(&self) -> &[Option<u8>] {
        &self.cells
    }

    /// The colour that the flood has now.
    pub fn flood_color(&self) -> u8 {
        self.cells[self.start].unwrap_or_default()
    }

    /// Whether the flood holds each cell, row by row.
    pub fn flooded(&self) -> Vec<bool> {
        let mut flooded = vec![false; self.cells.len()];
        flooded[self.start] = true;
        let mut stack = vec![self.start];
        while let Some(cell) = stack.pop() {
            self.around(cell, |next| {
                if !flooded[next] && self.cells[next] == self.cells[self.start] {
                    flooded[next] = true;
                    stack.push(next);
                }
            });
        }
        flooded
    }

    /// Which cells touch, or `None` for a graph.
    pub fn neighbors(&self) -> Option<Neighbors> {
        match self.shape {
            Shape::Grid(neighbors) => Some(neighbors),
            Shape::Graph(_) => None,
        }
    }

    /// Each two cells that touch, as indexes into [`cells`](Self::cells), the lower first and all
    /// in order. A hole touches nothing.
    pub fn edges(&self) -> Vec<(usize, usize)> {
        let mut edges = Vec::new();
        for cell in (0..self.cells.len()).filter(|&cell| self.cells[cell].is_some()) {
            self.around(cell, |next| {
                if cell < next && self.cells[next].is_some() {
                    // Only a few of this cell's edges can come after it.
                    let later = edges.iter().rev().take_while(|&&edge| edge > (cell, next));
                    edges.insert(edges.len() - later.count(), (cell, next));
                }
            });
        }
        edges
    }

    /// The cell with this index.
    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

    /// No more pairs of cells touch than this.
    pub(super) fn most_edges(&self) -> usize {
        match &self.shape {
            Shape::Grid(Neighbors::Four) => 2 * self.cells.len(),
            Shape::Grid(_) => 4 * self.cells.len(),
            Shape::Graph(graph) => graph.edge_count(),
        }
    }

    /// The colours that the board was built with.
    pub(crate) fn colors(&self) -> Wide<4> {
        self.colors
    }

    pub(crate) fn start_index(&self) -> usize {
        self.start
    }

    /// Calls `visit` with the index of each neighbour of `cell`, holes too.
    #[inline(always)]
    pub(crate) fn around(&self, cell: usize, visit: impl FnMut(usize)) {
        (self.shape).around(cell, (self.width, self.cells.len()), visit);
    }
}

/// The colours of `cells`.
#[inline(always)]
fn colors_of(cells: &[Option<u8>]) -> Wide<4> {
    let mut colors = Wide::EMPTY;
    // The usual colours are gathered in a register, where no cell waits for the last to be stored.
    let mut usual = 0_u64;
    for &cell in cells {
        match cell {
            Some(color @ ..64) => usual |= 1 << color,
            Some(color) => colors.insert(color.into()),
            None => {}
        }
    }
    colors | Wide::read(&[usual, 0, 0, 0])
}

impl Clone for Board {
    fn clone(&self) -> Self {
        Self {
            cells: self.cells.clone(),
            shape: self.shape.clone(),
            names: self.names.clone(),
            ..*self
        }
    }

    /// Reuses the room of the old cells.
    fn clone_from(&mut self, source: &Self) {
        self.cells.clone_from(&source.cells);
        (self.width, self.start, self.colors) = (source.width, source.start, source.colors);
        (self.shape, self.names) = (source.shape.clone(), source.names.clone());
    }
}

impl Game for Board {
    type Move = u8;

    /// The colours that the board was built with.
    fn moves(&self) -> Vec<u8> {
        self.colors.members().map(|color| color as u8).collect()
    }

    fn play(&mut self, color: u8) -> Result<(), GameError> {
        if !self.colors.contains(color.into()) {
            let name = match self.names {
                Names::Numbers => color.to_string(),
                _ => format!("colour number {color}"),
            };
            return Err(GameError::no_such_move(self, &name));
        }
        let flooded = self.flooded();
        for (cell, _) in self.cells.iter_mut().zip(flooded).filter(|cell| cell.1) {
            *cell = Some(color);
        }
        Ok(())
    }

    /// Whether the flood holds every cell.
    fn is_solved(&self) -> bool {
        let mut cells = self.cells.iter().zip(self.flooded());
        cells.all(|(cell, flooded)| flooded || cell.is_none())
    }

    fn name(&self, color: u8) -> Cow<'_, str> {
        self.names.get(color)
    }

    /// A number may be written with or without leading zeros, as in the board's text.
    fn move_named(&self, name: &str) -> Result<u8, GameError> {
        let (moves, number) = (self.moves(), name.parse::<u64>().ok());
        let exact = moves.iter().find(|&&color| self.name(color) == name);
        let equal = |color: &&u8| number.is_some() && self.name(**color).parse().ok() == number;
        (exact.or_else(|| moves.iter().find(equal)).copied())
            .ok_or_else(|| GameError::no_such_move(self, name))
    }
}

impl Sealed<u8> for Board {
    #[inline(always)]
    fn position(&self) -> Position<'_> {
        Position::Board(self)
    }

    #[inline]
    fn move_from(byte: u8) -> u8 {
        byte
    }

    fn byte_from(color: u8) -> u8 {
        color
    }

    /// Whether this is `earlier` with a flood that has taken in whole regions, and nothing else changed.
    fn may_follow(&self, earlier: &Self) -> bool {
        let cells = || self.cells.iter().zip(&earlier.cells);
        let is_recolored =
            |now: &Option<u8>, then: &Option<u8>| *now == self.cells[self.start] && then.is_some();
        let is_alike = (self.width, self.start) == (earlier.width, earlier.start)
            && self.cells.len() == earlier.cells.len()
            && cells().all(|(now, then)| now == then || is_recolored(now, then))
            && self.shape == earlier.shape;
        if !is_alike {
            return false;
        }
        let flooded = self.flooded();
        let splits_region = |&(one, other): &(usize, usize)| {
            earlier.cells[one] == earlier.cells[other] && flooded[one] != flooded[other]
        };
        cells()
            .zip(&flooded)
            .all(|((now, then), &held)| held || now == then)
            && !self.edges().iter().any(splits_region)
    }
}
