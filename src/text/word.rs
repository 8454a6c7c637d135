//! Single words: where one ends, its characters, its value, and which spellings are one colour.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use unicode_segmentation::UnicodeSegmentation;

use super::unicode::{decompose, fold_case};

/// Whether `byte` stands between words on a line.
pub fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'|')
}

/// The word that starts `text`, without its quotes, and the bytes that it takes up.
///
/// Returns `None` if the word may go on, which it cannot past a line break.
pub fn first_word(text: &str) -> Option<(Cow<'_, str>, usize)> {
    let ends_word = |&byte: &u8| is_separator(byte) || byte == b'\n';
    let (bytes, mut at) = (text.as_bytes(), 1);
    while let Some(&quote @ (b'"' | b'\'')) = bytes.first() {
        at += bytes[at..].iter().position(|&b| b == quote || b == b'\n')?;
        match bytes[at] {
            // Inside quotes, a doubled quote stands for one.
            end if end == quote && *bytes.get(at + 1)? == quote => at += 2,
            end if end == quote && ends_word(&bytes[at + 1]) => {
                let (inner, quote) = (text[1..at].trim(), &text[..1]);
                return Some((inner.replace(&quote.repeat(2), quote).into(), at + 1));
            }
            // A quote that is never closed is an ordinary character.
            _ => break,
        }
    }
    let end = bytes.iter().position(ends_word)?;
    Some((text[..end].into(), end))
}

/// The characters of `word` as a person sees them: an emoji or an accented letter is one.
pub fn characters(word: &str) -> Vec<&str> {
    if word.is_ascii() {
        (0..word.len()).map(|at| &word[at..=at]).collect()
    } else {
        word.graphemes(true).collect()
    }
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_punctuation(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_punctuation())
}

/// Whether `word` has two or more letters.
pub fn is_lettered(word: &str) -> bool {
    let is_letter = |character: &&str| character.starts_with(char::is_alphabetic);
    word.len() > 1 && characters(word).into_iter().filter(is_letter).count() > 1
}

/// Such as `Level` or `Level7`.
pub fn is_capitalized(word: &str) -> bool {
    let mut letters = word.trim_end_matches(|c: char| !c.is_alphabetic()).chars();
    let has_capital = letters.next().is_some_and(char::is_uppercase);
    has_capital && letters.clone().count() > 1 && letters.all(char::is_lowercase)
}

/// Such as `14x14`.
pub fn is_size(word: &str) -> bool {
    let is_side = |side: &str| is_digits(side) && side.len() <= 3;
    word.split(['x', '×']).map(is_side).eq([true; 2])
}

/// The digits of a whole number without leading zeros, also if it was saved as `12.0` or `1.2e+01`.
fn digits(word: &str) -> Option<Cow<'_, str>> {
    if is_digits(word) {
        let zeros = word[..word.len() - 1].bytes().take_while(|&b| b == b'0');
        return Some(word[zeros.count()..].into());
    }
    // Without its sign, an exponent could be a row of hexadecimal cells.
    let scaled = word.split_once("e+").or_else(|| word.split_once("E+"));
    let (mantissa, exponent) = scaled.unwrap_or((word, "0"));
    let point = mantissa.split_once('.');
    let (whole, fraction) = point.or(scaled.map(|_| (mantissa, "0")))?;
    let shift: usize = exponent.parse().ok().filter(|&shift| shift < 15)?;
    let fraction = is_digits(fraction).then(|| fraction.trim_end_matches('0'))?;
    let is_whole = is_digits(whole) && fraction.len() <= shift;
    let shifted = is_whole.then(|| format!("{whole}{fraction:0<shift$}"))?;
    digits(&shifted).map(|digits| digits.into_owned().into())
}

/// The value of a whole number, or `usize::MAX` for one that is larger still.
pub fn number(word: &str) -> Option<usize> {
    digits(word).map(|digits| digits.parse().unwrap_or(usize::MAX))
}

/// The side of a square of `cells`, if there is one.
pub fn square_side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells)
}

/// What all the spellings of one colour have in common.
pub fn key(name: &str) -> Cow<'_, str> {
    if name.len() == 1 {
        return name.into();
    } else if let Some(digits) = digits(name) {
        return digits;
    }
    // The Turkish İ leaves a dot behind.
    let folded = match characters(name).len() {
        1 => name.into(),
        _ => fold_case(name).replace("i\u{307}", "i"),
    };
    let mut key = String::new();
    // A variation selector only says whether to draw a symbol as text or as an emoji.
    for character in folded.replace(['\u{FE0E}', '\u{FE0F}'], "").chars() {
        decompose(character, &mut key);
    }
    key.into()
}

pub fn owned<'a>(cells: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    cells.into_iter().map(String::from).collect()
}

/// `word` in quotes for a message, cut short if it is long.
pub fn quoted(word: &str) -> String {
    let word = word.replace(char::is_control, " ");
    match word.char_indices().nth(24) {
        Some((end, _)) => format!("`{}…`", &word[..end]),
        None => format!("`{word}`"),
    }
}

/// `"1 cell"`, `"2 cells"` and so on.
pub fn cell_count(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}
