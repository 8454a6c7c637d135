//! Gives look-alike characters one spelling, and every line the end `\n`.

use alloc::string::String;

use super::{Result, forms::plain};

fn is_clean(byte: &u8) -> bool {
    (b' '..=b'~').contains(byte) | matches!(byte, b'\t' | b'\n')
}

/// Appends `text` to `out`. `after_return` says whether the text so far ends in a carriage return.
pub fn push(text: &str, after_return: &mut bool, out: &mut String) {
    for piece in text.split_inclusive('\r') {
        let piece = &piece[usize::from(*after_return && piece.starts_with('\n'))..];
        *after_return = piece.ends_with('\r');
        match piece.trim_end_matches('\r') {
            line if plain::all(line.as_bytes(), is_clean) => out.push_str(line),
            line => out.extend(line.chars().filter_map(spelling)),
        }
        out.extend(after_return.then_some('\n'));
    }
}

/// `None` for a character that is invisible.
pub fn spelling(character: char) -> Option<char> {
    Some(match character {
        '\t' => '\t',
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // Invisible characters, from the DOS end mark to the byte-order mark.
        '\u{1A}' | '\u{AD}' | '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' => return None,
        '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}' => return None,
        // The full-width forms of ASCII lie at a fixed distance from it.
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        '、' | '،' => ',',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        // A drawn box becomes the bars and rules of a typed one.
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' => '|',
        '─'..='╰' => '-',
        _ if character.is_whitespace() => ' ',
        _ => character,
    })
}

/// Refuses the characters that no puzzle may hold.
pub fn check_readable(text: &str, line: u64) -> Result<()> {
    let is_no_text = |c: char| matches!(c, '\u{2028}' | '\u{2029}' | '\u{FFFD}'..='\u{FFFF}');
    let is_unreadable = |&c: &char| c.is_control() && !matches!(c, '\t' | '\n') || is_no_text(c);
    let start = text.bytes().take_while(is_clean).count();
    let what = match text[start..].chars().find(is_unreadable) {
        None => return Ok(()),
        Some('\0') => "a zero byte".into(),
        Some('\u{1B}') => "a terminal escape code".into(),
        Some('\u{FFFD}') => "the mark of a lost or damaged character (U+FFFD)".into(),
        Some(other) => alloc::format!("the control character U+{:04X}", u32::from(other)),
    };
    Err(error!(line => "found {what}, expected plain text in UTF-8 or UTF-16"))
}
