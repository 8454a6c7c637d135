//! A colour and a symbol for each of a board's names, chosen with colour-blind readers in mind.

use alloc::string::String;
use alloc::vec::Vec;

use color::{Oklch, OpaqueColor, Srgb};

use super::color_words;
use super::lettering::printable;
use super::rgb::Rgb;

/// Colours that stay apart with any one kind of cone missing, as their lightness differs too.
const SAFE: [u32; 7] = [
    0x1f6fb8, 0xf0a22e, 0x35ad8f, 0xc8452a, 0x9ad6f5, 0xf8ec86, 0x45275e,
];

/// One symbol for each colour that a board can have.
const SYMBOLS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+@";

/// How one of a board's colours is drawn.
#[derive(Clone, Debug)]
pub struct Ink {
    /// The input's spelling, safe to print.
    pub name: String,
    pub color: Rgb,
    /// An ASCII character that no other ink of the board has.
    pub symbol: char,
}

impl Ink {
    /// Whether the symbol needs no key.
    pub fn is_own_symbol(&self) -> bool {
        self.name.parse() == Ok(self.symbol)
    }
}

/// An ink for each of a board's distinct names.
pub fn inks(names: &[&str]) -> Vec<Ink> {
    let looks = colors(names).into_iter().zip(symbols(names));
    let ink = |(name, (color, symbol)): (&&str, _)| Ink {
        name: printable(name).into_owned(),
        color,
        symbol,
    };
    names.iter().zip(looks).map(ink).collect()
}

/// Whether every reader can tell these inks apart by colour alone.
pub fn are_distinct(inks: &[Ink]) -> bool {
    inks.iter().enumerate().all(|(at, ink)| {
        !inks[..at]
            .iter()
            .any(|other| ink.color.resembles(other.color))
    })
}

fn colors(names: &[&str]) -> Vec<Rgb> {
    let meanings = color_words::meanings(names);
    let named: Vec<Rgb> = meanings.iter().flatten().copied().collect();
    let mut safe = (SAFE.into_iter().map(Rgb::hex))
        .filter(|color| !named.iter().any(|other| color.resembles(*other)));
    let choose = |(at, meaning): (usize, &Option<Rgb>)| {
        (meaning.or_else(|| safe.next())).unwrap_or_else(|| further_color(at))
    };
    meanings.iter().enumerate().map(choose).collect()
}

/// Hues a golden angle apart never repeat, and four lightnesses part those that come close.
fn further_color(index: usize) -> Rgb {
    let (lightness, chroma) = [(0.52, 0.12), (0.88, 0.07), (0.64, 0.15), (0.77, 0.13)][index % 4];
    let hue = index as f32 * 137.508 + 110.0;
    OpaqueColor::<Oklch>::new([lightness, chroma, hue])
        .convert::<Srgb>()
        .into()
}

/// A name of one character stands for itself. Another gets its initial if that is free.
fn symbols(names: &[&str]) -> Vec<char> {
    let own = |name: &str| name.parse().ok().filter(char::is_ascii_graphic);
    let mut taken: Vec<char> = names.iter().filter_map(|name| own(name)).collect();
    let mut borrow = |name: &str| {
        let initial = name.chars().next().filter(char::is_ascii_alphabetic);
        let symbol = (initial.into_iter())
            .flat_map(|letter| [letter.to_ascii_uppercase(), letter.to_ascii_lowercase()])
            .chain(SYMBOLS.chars())
            .find(|symbol| !taken.contains(symbol))
            .expect("there is a symbol for each colour");
        taken.push(symbol);
        symbol
    };
    names
        .iter()
        .map(|name| own(name).unwrap_or_else(|| borrow(name)))
        .collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::string::ToString;

    use super::*;

    #[test]
    fn seven_colors_are_distinct_to_color_blind_readers() {
        assert!(are_distinct(&inks(&["0", "1", "2", "3", "4", "5", "6"])));
    }

    #[test]
    fn colors_that_differ_only_in_redness_are_not_distinct() {
        assert!(!are_distinct(&inks(&["#c05a3c", "#6b8a2e"])));
    }

    #[test]
    fn sixty_four_names_get_their_own_colors_and_symbols() {
        let numbers: Vec<String> = (0..64).map(|number| number.to_string()).collect();
        let inks = inks(&numbers.iter().map(String::as_str).collect::<Vec<_>>());
        let colors: HashSet<_> = inks.iter().map(|ink| ink.color.0).collect();
        let symbols: HashSet<_> = inks.iter().map(|ink| ink.symbol).collect();
        assert_eq!((colors.len(), symbols.len()), (64, 64));
    }

    #[test]
    fn words_get_their_initials_where_those_are_free() {
        assert_eq!(symbols(&["blue", "brown", "赤", "A"]), ['B', 'b', 'C', 'A']);
    }
}
