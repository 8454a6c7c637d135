//! Gives look-alike characters one spelling, and every line the end `\n`.

use alloc::string::String;

use super::Result;

#[derive(Default)]
pub struct Cleaner {
    after_return: bool,
    /// Whether any character so far [`is_unreadable`].
    pub met_unreadable: bool,
}

impl Cleaner {
    pub fn push(&mut self, mut text: &str, out: &mut String) {
        let is_clean = |byte: u8| (b' '..=b'~').contains(&byte) | (byte == b'\n');
        // A fold has no early exit, so it compiles to vector instructions.
        if !self.after_return && text.bytes().fold(true, |all, byte| all & is_clean(byte)) {
            return out.push_str(text);
        }
        while let Some(character) = text.chars().next() {
            let after_return = core::mem::replace(&mut self.after_return, character == '\r');
            let spelled = spelling(character).filter(|_| !(after_return && character == '\n'));
            self.met_unreadable |= spelled.is_some_and(is_unreadable);
            out.extend(spelled);
            text = &text[character.len_utf8()..];
            if !self.after_return {
                let (run, rest) = text.split_at(text.bytes().take_while(|&b| is_clean(b)).count());
                out.push_str(run);
                text = rest;
            }
        }
    }
}

fn spelling(character: char) -> Option<char> {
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

fn is_unreadable(character: char) -> bool {
    (character.is_control() && !matches!(character, '\t' | '\n'))
        || matches!(character, '\u{FFFD}'..='\u{FFFF}')
}

/// Refuses the characters that no puzzle may hold.
pub fn check_readable(text: &str, line: u64) -> Result<()> {
    let what = match text.chars().find(|&character| is_unreadable(character)) {
        None => return Ok(()),
        Some('\0') => "a zero byte".into(),
        Some('\u{1B}') => "a terminal escape code".into(),
        Some('\u{FFFD}') => "the mark of a lost or damaged character (U+FFFD)".into(),
        Some(other) => alloc::format!("the control character U+{:04X}", u32::from(other)),
    };
    Err(error!(line => "found {what}, expected plain text in UTF-8 or UTF-16"))
}
