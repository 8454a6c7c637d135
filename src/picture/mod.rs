//! A solution drawn step by step, as an SVG picture or as text for a terminal.
//!
//! ```
//! use bitsweep::Board;
//! use bitsweep::picture::{Colors, Story};
//!
//! let board = Board::new(3, 1, &[0, 1, 2])?;
//! let story = Story::flood(&board, &[1, 2])?.with_title("Two moves");
//! assert!(story.svg().starts_with("<svg"));
//!
//! let mut text = String::new();
//! story.write_text(&mut text, 80, Colors::None)?;
//! assert!(text.contains("2: colour 2"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The look of both may change between releases.

mod color_words;
mod error;
mod hexagons;
mod lettering;
mod outline;
mod palette;
mod rgb;
mod sheet;
mod story;
mod svg;
mod terminal;

pub use error::PictureError;
pub use lettering::printable;
pub use sheet::Sheet;
pub use story::Story;
pub use terminal::Colors;
