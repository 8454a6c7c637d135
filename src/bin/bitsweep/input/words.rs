//! Splits text into words and characters, and reads and quotes single words.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

/// Whether `byte` stands between words on a line.
pub fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'|')
}

fn ends_word(byte: u8) -> bool {
    is_separator(byte) || byte == b'\n'
}

/// The word that starts `text`, without its quotes, and the bytes that it takes up.
///
/// Returns `None` if the word may go on, which it cannot when `text` is `complete`.
pub fn first_word(text: &str, complete: bool) -> Option<(Cow<'_, str>, usize)> {
    let bytes = text.as_bytes();
    if let Some(&quote @ (b'"' | b'\'')) = bytes.first() {
        let mut at = 1;
        loop {
            match (bytes.get(at), bytes.get(at + 1)) {
                (None, _) if !complete => return None,
                // A quote that is never closed is an ordinary character.
                (None | Some(b'\n'), _) => break,
                (Some(&byte), _) if byte != quote => at += 1,
                (_, None) if !complete => return None,
                (_, Some(&next)) if next == quote => at += 2,
                (_, Some(&next)) if !ends_word(next) => break,
                _ => return Some((unescape(text[1..at].trim(), &text[..1]), at + 1)),
            }
        }
    }
    let end = bytes.iter().position(|&byte| ends_word(byte));
    let end = end.or(complete.then_some(text.len()))?;
    Some((text[..end].into(), end))
}

/// Inside quotes, a doubled quote stands for one.
fn unescape<'a>(inner: &'a str, quote: &str) -> Cow<'a, str> {
    if inner.contains(quote) {
        inner.replace(&quote.repeat(2), quote).into()
    } else {
        inner.into()
    }
}

/// The characters of `word` as a reader sees them: an emoji or an accented letter is one.
pub fn characters(word: &str) -> Vec<&str> {
    if word.is_ascii() {
        (0..word.len()).map(|at| &word[at..=at]).collect()
    } else {
        word.graphemes(true).collect()
    }
}

/// Whether `word` is one or more ASCII digits.
pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// `word` as plain digits, if it is a whole number that was saved as `12.0` or `1.2e+01`.
pub fn as_digits(word: &str) -> Cow<'_, str> {
    // Without its sign, an exponent could be a row of hexadecimal cells.
    let decimal = word.split_once("e+").or_else(|| word.split_once("E+"));
    let (mantissa, exponent) = decimal.unwrap_or((word, "0"));
    let parts = mantissa
        .split_once('.')
        .or(decimal.map(|_| (mantissa, "0")));
    let is_decimal = parts
        .is_some_and(|(whole, fraction)| [whole, fraction, exponent].into_iter().all(is_digits));
    match is_decimal.then(|| word.parse::<f64>()) {
        Some(Ok(value)) if value.fract() == 0.0 && value < 1e15 => value.to_string().into(),
        _ => word.into(),
    }
}

/// The value of a whole number, or `usize::MAX` for one that is larger still.
pub fn number(word: &str) -> Option<usize> {
    let digits = as_digits(word);
    is_digits(&digits).then(|| digits.parse().unwrap_or(usize::MAX))
}

/// The value of a number that is written as sizes are. With a leading zero, it is a row of cells.
pub fn plain_number(word: &str) -> Option<usize> {
    number(word).filter(|&value| !word.starts_with('0') || value == 0 && as_digits(word) == "0")
}

/// Whether `word` has two or more letters.
pub fn is_lettered(word: &str) -> bool {
    let is_letter = |character: &&str| character.starts_with(char::is_alphabetic);
    word.len() > 1 && characters(word).into_iter().filter(is_letter).count() > 1
}

/// `word` in quotes for a message, cut short if it is long.
pub fn quoted(word: &str) -> String {
    match word.char_indices().nth(24) {
        Some((end, _)) => format!("`{}…`", &word[..end]),
        None => format!("`{word}`"),
    }
}

/// `"1 cell"`, `"2 cells"` and so on.
pub fn cell_count(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}
