//! Turns bytes in any common encoding into text with `\n` line ends and plain spaces.

use std::io::{ErrorKind, Read};

/// Bytes asked of the source at a time.
const CHUNK: usize = 32 * 1024;
/// The encoding is settled within this many bytes.
const SNIFF: usize = 1024;
/// What Windows-1252 has at 0x80..0xA0. Elsewhere a byte is its own code point.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

#[derive(Clone, Copy)]
enum Encoding {
    /// UTF-8, with Windows-1252 for any byte that is not.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

/// Decodes a source piece by piece.
pub struct Decoder<R> {
    source: R,
    raw: Box<[u8]>,
    /// Bytes at the start of `raw` that are read but not yet decoded.
    pending: usize,
    ended: bool,
    encoding: Option<Encoding>,
    cleaner: Cleaner,
    /// Where the last `fill` put the first character that it took for Windows-1252.
    pub guessed_at: Option<usize>,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            raw: vec![0; CHUNK].into(),
            pending: 0,
            ended: false,
            encoding: None,
            cleaner: Cleaner::default(),
            guessed_at: None,
        }
    }

    /// Appends some text to `out`, or returns false at the end of the input.
    ///
    /// All the text before a fault is delivered first. From then on, every call returns the fault.
    pub fn fill(&mut self, out: &mut String) -> Result<bool, String> {
        self.guessed_at = None;
        let (before, mut taken) = (out.len(), 0);
        while out.len() == before {
            if taken > 2 * CHUNK {
                self.cleaner.fail(format!(
                    "found more invisible characters than the limit of {} bytes",
                    2 * CHUNK
                ));
            }
            if let Some(fault) = &self.cleaner.fault {
                return Err(fault.clone());
            }
            if self.ended {
                return Ok(false);
            }
            match self.source.read(&mut self.raw[self.pending..]) {
                Ok(count) => {
                    self.ended = count == 0;
                    self.pending += count;
                    taken += count;
                    self.decode(out);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => self.cleaner.fail(format!("cannot read: {error}")),
            }
        }
        Ok(true)
    }

    fn decode(&mut self, out: &mut String) {
        let raw = &self.raw[..self.pending];
        if self.encoding.is_none() {
            if raw.starts_with(b"PK\x03\x04") {
                let fault = "found a zip file, such as a workbook; save the puzzles as CSV or text";
                return self.cleaner.fail(fault.into());
            }
            self.encoding = sniff(raw).or(self.ended.then_some(Encoding::Bytes));
        }
        let left = match self.encoding {
            None => raw.len(),
            Some(Encoding::Bytes) => {
                let (left, guessed) = decode_bytes(raw, self.ended, &mut self.cleaner, out);
                self.guessed_at = guessed;
                left
            }
            Some(Encoding::Utf16(unit)) => {
                let left = decode_utf16(raw, unit, &mut self.cleaner, out);
                if self.ended && left > 0 {
                    self.cleaner
                        .fail("the UTF-16 text ends inside a character".into());
                }
                left
            }
        };
        self.raw.copy_within(self.pending - left..self.pending, 0);
        self.pending = left;
    }
}

/// The encoding of an input that starts with `head`, or `None` if it is too soon to tell.
///
/// Without a byte-order mark, UTF-16 shows by the zero half of its first ASCII character. That
/// comes no later than the end of the first word, so no complete puzzle is kept waiting.
fn sniff(head: &[u8]) -> Option<Encoding> {
    let (little, big) = (u16::from_le_bytes, u16::from_be_bytes);
    match head {
        [0xFF, 0xFE, ..] => return Some(Encoding::Utf16(little)),
        [0xFE, 0xFF, ..] => return Some(Encoding::Utf16(big)),
        _ => {}
    }
    let head = &head[..head.len().min(SNIFF)];
    let Some(stop) = head.iter().position(|byte| b"\0\t\n\r ".contains(byte)) else {
        return (head.len() == SNIFF).then_some(Encoding::Bytes);
    };
    let plain = str::from_utf8(&head[..stop]).is_ok_and(|word| !word.contains(char::is_control));
    let zero = match (head[stop], head.get(stop + 1)) {
        (0, _) if plain && stop > 1 => return Some(Encoding::Bytes),
        (0, _) => stop,
        (_, Some(0)) if stop % 2 == 0 => stop + 1,
        (_, None) if stop == 0 || !plain => return None,
        _ => return Some(Encoding::Bytes),
    };
    let unit: fn([u8; 2]) -> u16 = if zero % 2 == 1 { little } else { big };
    // One stray zero in 8-bit text does not make it UTF-16: its line ends give it away.
    let mut units = head.as_chunks().0.iter().map(|&pair| unit(pair));
    let agrees = !head[..head.len() & !1].contains(&b'\n') || units.any(|unit| unit == 0x0A);
    Some(if agrees {
        Encoding::Utf16(unit)
    } else {
        Encoding::Bytes
    })
}

/// Returns how many bytes at the end must wait for more, and where in `out` the first guess is.
fn decode_bytes(
    raw: &[u8],
    ended: bool,
    cleaner: &mut Cleaner,
    out: &mut String,
) -> (usize, Option<usize>) {
    if let Ok(text) = str::from_utf8(raw) {
        cleaner.push_str(text, out);
        return (0, None);
    }
    let mut guessed = None;
    let mut chunks = raw.utf8_chunks().peekable();
    while let Some(chunk) = chunks.next() {
        cleaner.push_str(chunk.valid(), out);
        let cut_short = str::from_utf8(chunk.invalid()).is_err_and(|e| e.error_len().is_none());
        if cut_short && !ended && chunks.peek().is_none() {
            return (chunk.invalid().len(), guessed);
        }
        for &byte in chunk.invalid() {
            guessed.get_or_insert(out.len());
            let special = WINDOWS_1252.chars().nth(usize::from(byte & 0x7F));
            cleaner.push(special.unwrap_or(char::from(byte)), out);
        }
    }
    (0, guessed)
}

/// Returns how many bytes at the end must wait for more.
fn decode_utf16(
    raw: &[u8],
    unit: fn([u8; 2]) -> u16,
    cleaner: &mut Cleaner,
    out: &mut String,
) -> usize {
    let mut pairs = raw.as_chunks().0;
    if let [whole @ .., last] = pairs
        && (0xD800..0xDC00).contains(&unit(*last))
    {
        pairs = whole;
    }
    for decoded in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        match decoded {
            // U+0A00 is unassigned. It is a line feed in the other byte order.
            Ok('\u{A00}') | Err(_) => {
                cleaner.fail("the UTF-16 text is damaged; save it as UTF-8".into())
            }
            Ok(character) => cleaner.push(character, out),
        }
    }
    raw.len() - 2 * pairs.len()
}

/// Gives look-alike characters one spelling, and stops at any that text should not hold.
#[derive(Default)]
struct Cleaner {
    after_return: bool,
    fault: Option<String>,
}

impl Cleaner {
    fn fail(&mut self, fault: String) {
        self.fault.get_or_insert(fault);
    }

    fn push_str(&mut self, text: &str, out: &mut String) {
        let is_clean = |byte: u8| (b' '..=b'~').contains(&byte) | (byte == b'\n');
        // A fold has no early exit, so it compiles to vector instructions.
        let clean = text
            .bytes()
            .fold(true, |clean, byte| clean & is_clean(byte));
        if clean && !self.after_return && self.fault.is_none() {
            return out.push_str(text);
        }
        let mut rest = text.chars();
        while let Some(character) = rest.next() {
            self.push(character, out);
            if !self.after_return && self.fault.is_none() {
                let length = rest
                    .as_str()
                    .bytes()
                    .take_while(|&byte| is_clean(byte))
                    .count();
                let (run, after) = rest.as_str().split_at(length);
                out.push_str(run);
                rest = after.chars();
            }
        }
    }

    #[inline]
    fn push(&mut self, character: char, out: &mut String) {
        if self.fault.is_some() {
            return;
        }
        let after_return = std::mem::replace(&mut self.after_return, character == '\r');
        match character {
            ' '..='~' | '\t' => out.push(character),
            '\n' if after_return => {}
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => out.push('\n'),
            // Invisible characters, from the DOS end mark to the byte-order mark.
            '\u{1A}' | '\u{AD}' | '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}' => {
            }
            '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => {}
            // The full-width forms of ASCII lie at a fixed distance from it.
            '！'..='～' => out.push(char::from((u32::from(character) - 0xFEE0) as u8)),
            '、' | '،' => out.push(','),
            '“' | '”' | '„' => out.push('"'),
            '‘' | '’' => out.push('\''),
            _ if character.is_whitespace() => out.push(' '),
            _ if character.is_control() || matches!(character, '\u{FFFD}'..='\u{FFFF}') => {
                self.fail(unreadable(character));
            }
            _ => out.push(character),
        }
    }
}

#[cold]
fn unreadable(character: char) -> String {
    let what = match character {
        '\0' => "a zero byte".into(),
        '\u{1B}' => "a terminal escape code".into(),
        '\u{FFFD}' => "the mark of a lost character (U+FFFD)".into(),
        _ => format!("the control character U+{:04X}", u32::from(character)),
    };
    format!("found {what}, expected plain text in UTF-8 or UTF-16")
}
