//! Parsers for the values of options.

use std::str::FromStr;
use std::time::Duration;

use bitsweep::text::Format;
use bitsweep::{Cell, Neighbors};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

const MAX_THREADS: usize = 1024;

/// A start cell, named before the size of the board is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// So many halves of the way down, and of the way to the right.
    Halves(usize, usize),
    At(Cell),
    /// Whichever is best, which only a search can tell.
    Any,
}

impl Start {
    /// The cell that this names on a board of the given size.
    pub fn locate(self, width: usize, height: usize) -> Result<Cell, String> {
        let along = |halves: usize, side: usize| (halves * side / 2).min(side - 1);
        match self {
            Self::Halves(down, right) => Ok(Cell::new(along(down, height), along(right, width))),
            Self::Any => Err("--start any has no proofs; name the cell".to_owned()),
            Self::At(cell) if cell.row < height && cell.column < width => Ok(cell),
            Self::At(Cell { row, column }) => Err(format!(
                "--start {row},{column} is outside the board, expected 0,0 to {},{}",
                height - 1,
                width - 1
            )),
        }
    }
}

impl FromStr for Start {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let coordinates = || {
            let (row, column) = text.split_once(',')?;
            let cell = Cell::new(row.trim().parse().ok()?, column.trim().parse().ok()?);
            Some(Self::At(cell))
        };
        match text.to_ascii_lowercase().as_str() {
            "top-left" => Ok(Self::Halves(0, 0)),
            "top-right" => Ok(Self::Halves(0, 2)),
            "bottom-left" => Ok(Self::Halves(2, 0)),
            "bottom-right" => Ok(Self::Halves(2, 2)),
            "center" | "centre" => Ok(Self::Halves(1, 1)),
            "any" => Ok(Self::Any),
            _ => coordinates().ok_or(
                "expected top-left, top-right, bottom-left, bottom-right, center, any, \
                 or ROW,COLUMN counted from 0",
            ),
        }
    }
}

pub fn threads(text: &str) -> Result<usize, String> {
    let count = text.parse().ok();
    let count = count.filter(|count| (1..=MAX_THREADS).contains(count));
    count.ok_or_else(|| format!("expected a number from 1 to {MAX_THREADS}"))
}

/// A number of bytes, whose unit counts in powers of 1024.
pub fn bytes(text: &str) -> Result<usize, &'static str> {
    const TOO_LARGE: &str = "that is more memory than this machine can address";
    match parse_size::Config::new().with_binary().parse_size(text) {
        Ok(bytes) => bytes.try_into().map_err(|_| TOO_LARGE),
        Err(parse_size::Error::PosOverflow) => Err(TOO_LARGE),
        Err(_) => Err("expected a number of bytes, K, M or G, such as 0, 4K or 64M"),
    }
}

/// One of `formats`, which `--help` then describes.
pub fn format(formats: &[Format]) -> impl TypedValueParser<Value = Format> + use<> {
    let value = |format: &Format| PossibleValue::new(format.name()).help(format.summary());
    PossibleValuesParser::new(formats.iter().map(value)).try_map(|name| name.parse())
}

pub fn neighbors() -> impl TypedValueParser<Value = Neighbors> {
    PossibleValuesParser::new(["4", "8", "hex"]).map(|name| match name.as_str() {
        "4" => Neighbors::Four,
        "8" => Neighbors::Eight,
        _ => Neighbors::Hex,
    })
}

pub fn duration(text: &str) -> Result<Duration, &'static str> {
    humantime::parse_duration(text)
        .map_err(|_| "expected a time with its unit, such as 500ms, 1.5s or 2m")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_count_in_powers_of_1024() {
        assert_eq!(bytes("0"), Ok(0));
        assert_eq!(bytes("100"), Ok(100));
        assert_eq!(bytes("4K"), Ok(4096));
        assert_eq!(bytes("64mib"), Ok(64 << 20));
        assert_eq!(bytes("1.5M"), Ok(3 << 19));
        assert_eq!(bytes("1G"), Ok(1 << 30));
    }

    #[test]
    fn malformed_and_overflowing_sizes_are_refused() {
        for text in ["", "K", "-1", "4X", "4K4", "99999999999T"] {
            assert!(bytes(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_time_needs_its_unit() {
        assert_eq!(duration("500ms"), Ok(Duration::from_millis(500)));
        assert_eq!(duration("1.5s"), Ok(Duration::from_millis(1500)));
        assert!(duration("500").is_err());
    }

    #[test]
    fn starts_are_placed_on_a_rectangle() {
        let locate = |text: &str| text.parse::<Start>().unwrap().locate(5, 2).ok();
        assert_eq!(locate("top-left"), Some(Cell::new(0, 0)));
        assert_eq!(locate("top-right"), Some(Cell::new(0, 4)));
        assert_eq!(locate("bottom-left"), Some(Cell::new(1, 0)));
        assert_eq!(locate("bottom-right"), Some(Cell::new(1, 4)));
        assert_eq!(locate("center"), Some(Cell::new(1, 2)));
        assert_eq!(locate("1,4"), Some(Cell::new(1, 4)));
        assert_eq!(locate("2,0"), None);
        assert_eq!(locate("0,5"), None);
    }
}
