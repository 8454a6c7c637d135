//! The names of the forms.

use core::fmt;
use core::str::FromStr;

use super::Error;
use Format::{Counted, Grid, Json, Judge, Rectangle, Table};

macro_rules! formats {
    ($($variant:ident $name:literal $summary:literal)+) => {
        /// A way to write puzzles.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Format {
            $(#[doc = $summary] $variant,)+
        }

        impl Format {
            /// The forms of a board.
            pub const BOARDS: &[Self] = &[$(Self::$variant),+];

            /// What `--format` calls it.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }

            /// Its layout, in one line.
            pub fn summary(self) -> &'static str {
                match self { $(Self::$variant => $summary,)+ }
            }
        }
    };
}

formats! {
    Judge "judge" "A size N, then N×N cells; a size of 0 ends the file"
    Line "line" "One square board a line, one character a cell"
    Grid "grid" "One row a line, with a blank line between puzzles"
    Tatham "tatham" "Game IDs of Simon Tatham's Flood, such as 3x3:012112221,4"
    Sized "sized" "Rows, columns and colours, then the cells, then perhaps a known optimum"
    Puchert "puchert" "Rows and columns, the start cell, then the cells"
    Graph "graph" "Vertices, edges, colours and the start; each vertex's colour; each edge"
    Counted "counted" "The number of puzzles, then each with its size"
    Rectangle "rectangle" "Rows and columns, then the cells"
    Table "table" "A grid with a header row, an index column or both"
    Json "json" "A JSON list of rows, or a list of such lists"
    ColorFill "colorfill" "Game IDs of ColorFill, such as ;ColorFill;2;2;2;-1;1221;0;1;"
}

impl Format {
    /// The forms of a maze.
    pub const MAZES: &[Self] = &[Judge, Grid, Counted, Rectangle, Table, Json];
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::BOARDS.iter().find(|format| format.name() == name);
        let unknown = || error!(1 => "no form is called {name:?}; try `grid` or `judge`");
        found.copied().ok_or_else(unknown)
    }
}
