//! Turns the bytes of a file or a pipe into text.
//!
//! `encoding_rs_io` decodes UTF-16. Beyond a byte-order mark there are two guesses: UTF-16 shows
//! by its zero bytes, and a byte that is not UTF-8 is Windows-1252.

use std::io::{self, Cursor, ErrorKind, Read};
use std::mem;

use bitsweep::text::Source;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Bytes asked of the source at a time.
const CHUNK: usize = 32 << 10;
/// The encoding is settled within this many bytes.
const SNIFF: usize = 1 << 10;

/// A source of text that reads only when it is asked for more.
pub struct Decoder<'a> {
    bytes: Box<dyn Read + 'a>,
    /// Read, but not yet given.
    pending: Vec<u8>,
    /// Whether the last piece was read as Windows-1252. `None` before the first.
    guessed: Option<bool>,
}

impl<'a> Decoder<'a> {
    pub fn new(bytes: impl Read + 'a) -> Self {
        Self {
            bytes: Box::new(bytes),
            pending: Vec::new(),
            guessed: None,
        }
    }

    /// Reads once more, and returns whether there was more.
    fn read(&mut self) -> Result<bool, String> {
        let mut chunk = [0; CHUNK];
        loop {
            match self.bytes.read(&mut chunk) {
                Ok(count) => {
                    self.pending.extend_from_slice(&chunk[..count]);
                    // A terminal gives more after its end, and must not be asked for it.
                    if count == 0 {
                        self.bytes = Box::new(io::empty());
                    }
                    return Ok(count > 0);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(format!("cannot read: {error}")),
            }
        }
    }

    fn settle_encoding(&mut self) -> Result<(), String> {
        while !shows_encoding(&self.pending) && self.read()? {}
        if self.pending.starts_with(b"PK\x03\x04") {
            return Err(
                "found a zip file, such as a workbook; save the puzzles as CSV or text".into(),
            );
        }
        if let Some(encoding) = utf16(&self.pending) {
            let rest = mem::replace(&mut self.bytes, Box::new(io::empty()));
            let all = Cursor::new(mem::take(&mut self.pending)).chain(rest);
            self.bytes = Box::new(
                DecodeReaderBytesBuilder::new()
                    .encoding(Some(encoding))
                    .build(all),
            );
        }
        Ok(())
    }
}

impl Source for Decoder<'_> {
    fn fill(&mut self, text: &mut String) -> Result<bool, String> {
        if self.guessed.replace(false).is_none() {
            self.settle_encoding()?;
        }
        loop {
            let (valid, is_cut_short) = match str::from_utf8(&self.pending) {
                Ok(valid) => (valid, true),
                Err(error) => {
                    let valid = str::from_utf8(&self.pending[..error.valid_up_to()]);
                    (valid.unwrap_or_default(), error.error_len().is_none())
                }
            };
            let mut used = valid.len();
            text.push_str(valid);
            if used == 0 && is_cut_short && self.read()? {
                continue;
            } else if used == 0 && !self.pending.is_empty() {
                text.push_str(
                    &WINDOWS_1252
                        .decode_without_bom_handling(&self.pending[..1])
                        .0,
                );
                (used, self.guessed) = (1, Some(true));
            }
            self.pending.drain(..used);
            return Ok(used > 0);
        }
    }

    fn doubt(&self) -> Option<&'static str> {
        let doubt = "the text is not UTF-8, and is read as Windows-1252";
        (self.guessed == Some(true)).then_some(doubt)
    }
}

/// Whether `head` has reached a space or a line break, whose other half UTF-16 would make zero. That
/// is no later than the end of the first word, so no complete puzzle is kept waiting.
fn shows_encoding(head: &[u8]) -> bool {
    let is_plain = |word: &[u8]| !word.is_empty() && word.iter().all(u8::is_ascii_graphic);
    let stop = head.iter().position(|byte| b"\0\t\n\r ".contains(byte));
    head.len() >= SNIFF || stop.is_some_and(|stop| stop + 1 < head.len() || is_plain(&head[..stop]))
}

/// The byte order of `head`, if it is UTF-16: by its mark, or by its first zero byte.
fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    if let Some((marked, _)) = Encoding::for_bom(head) {
        return (marked != encoding_rs::UTF_8).then_some(marked);
    }
    let head = &head[..head.len().min(SNIFF)];
    let zero = head.iter().position(|&byte| byte == 0)?;
    // Two ASCII characters side by side are 8-bit text, and the zero is a stray.
    let is_stray = zero > 1
        && head[..zero]
            .iter()
            .all(|&byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
    (!is_stray).then_some(if zero % 2 == 1 { UTF_16LE } else { UTF_16BE })
}
