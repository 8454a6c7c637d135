//! A colour and a symbol for each of a board's names, chosen with colour-blind readers in mind.

use std::fmt;

use color::{LinearSrgb, Oklab, Oklch, OpaqueColor, Srgb};

use super::{color_words, printable};

/// Colours that stay apart with any one kind of cone missing, as their lightness differs too.
const SAFE: [u32; 7] = [
    0x1f6fb8, 0xf0a22e, 0x35ad8f, 0xc8452a, 0x9ad6f5, 0xf8ec86, 0x45275e,
];

/// Linear light as seen with all cones, and without the long, the medium or the short ones
/// (Machado, Oliveira and Fernandes, 2009).
#[rustfmt::skip]
const VISIONS: [[[f32; 3]; 3]; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];

/// The distance in Oklab from which small tiles look different at a glance.
const DISTINCT: f32 = 0.1;

/// One symbol for each colour that a board can have.
const SYMBOLS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+@";

/// An sRGB colour. It displays as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const WALL: Self = Self::hex(0x39424e);
    pub const FLOOR: Self = Self::hex(0xeceff3);
    pub const WALKER: Self = Self::hex(0xe0662b);
    pub const EXIT: Self = Self::hex(0x35ad8f);

    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// A colour for text on this one.
    pub fn lettering(self) -> Self {
        let is_light = self.linear().relative_luminance() > 0.22;
        Self::hex(if is_light { 0x1f2328 } else { 0xffffff })
    }

    fn linear(self) -> OpaqueColor<LinearSrgb> {
        let [red, green, blue] = self.0;
        OpaqueColor::from_rgb8(red, green, blue).convert()
    }

    /// Whether some reader could take one colour for the other.
    fn resembles(self, other: Self) -> bool {
        let seen = |color: Self, vision: &[[f32; 3]; 3]| {
            let [red, green, blue] = color.linear().components;
            let light = vision.map(|[r, g, b]| (r * red + g * green + b * blue).clamp(0.0, 1.0));
            OpaqueColor::<LinearSrgb>::new(light).convert::<Oklab>()
        };
        VISIONS
            .iter()
            .any(|vision| seen(self, vision).difference(seen(other, vision)) < DISTINCT)
    }
}

impl From<OpaqueColor<Srgb>> for Rgb {
    fn from(color: OpaqueColor<Srgb>) -> Self {
        let color = color.to_rgba8();
        Self([color.r, color.g, color.b])
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// How one of a board's colours is drawn.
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
