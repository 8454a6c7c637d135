//! Turns the bytes of a file or a pipe into text.
//!
//! `encoding_rs_io` decodes UTF-16. Beyond a byte-order mark there are two guesses: UTF-16 shows
//! by its zero bytes, and a byte that is not UTF-8 is Windows-1252.

use std::io::{self, Cursor, ErrorKind, Read};
use std::mem;

use bitsweep::text::Source;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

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
        let mut chunk = [0; 32 << 10];
        match self.bytes.read(&mut chunk) {
            // A terminal gives more after its end, and must not be asked for it.
            Ok(0) => self.bytes = Box::new(io::empty()),
            Ok(count) => {
                self.pending.extend_from_slice(&chunk[..count]);
                return Ok(true);
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            Err(error) => return Err(format!("cannot read: {error}")),
        }
        Ok(false)
    }
}

impl Source for Decoder<'_> {
    fn fill(&mut self, text: &mut String) -> Result<bool, String> {
        if self.guessed.replace(false).is_none() {
            while encoding(&self.pending).is_none() && self.read()? {}
            if self.pending.starts_with(b"PK\x03\x04") {
                return Err("found a zip file, such as a workbook; save it as CSV or text".into());
            } else if let utf16 @ Some(_) = encoding(&self.pending).filter(|&e| e != UTF_8) {
                let rest = mem::replace(&mut self.bytes, Box::new(io::empty()));
                let all = Cursor::new(mem::take(&mut self.pending)).chain(rest);
                self.bytes = Box::new(DecodeReaderBytesBuilder::new().encoding(utf16).build(all));
            }
        }
        // No character takes more than four bytes, so a longer failure is no cut one.
        let is_cut = |head: &[u8]| match str::from_utf8(&head[..head.len().min(4)]) {
            Ok(whole) => whole.is_empty(),
            Err(error) => error.valid_up_to() == 0 && error.error_len().is_none(),
        };
        while is_cut(&self.pending) && self.read()? {}
        let valid = Encoding::utf8_valid_up_to(&self.pending);
        let used = valid.max(self.pending.len().min(1));
        let encoding = if used > valid { WINDOWS_1252 } else { UTF_8 };
        self.guessed = Some(used > valid);
        let (piece, _) = encoding.decode_without_bom_handling(&self.pending[..used]);
        text.push_str(&piece);
        self.pending.drain(..used);
        Ok(used > 0)
    }

    fn notice(&self) -> Option<&'static str> {
        let doubt = "the text is not UTF-8, and is read as Windows-1252";
        self.guessed?.then_some(doubt)
    }
}

/// The encoding of an input that starts with `head`, or `None` if it is too soon to tell.
///
/// Without a mark, UTF-16 shows by the zero half of its first ASCII character. That comes no later
/// than the end of the first word, so no complete puzzle is kept waiting.
fn encoding(head: &[u8]) -> Option<&'static Encoding> {
    let stop = head.iter().position(|byte| b"\0\t\n\r ".contains(byte));
    let stop = stop.or((head.len() > 1024).then_some(1024))?;
    let is_ascii = stop > 0 && head[..stop].iter().all(u8::is_ascii_graphic);
    let marked = Encoding::for_bom(head).map(|(marked, _)| marked);
    marked.or(match (head[stop], head.get(stop + 1), stop % 2) {
        // Two ASCII characters side by side are 8-bit text, whatever follows.
        _ if is_ascii && (stop > 1 || head[stop] != 0) => Some(UTF_8),
        (0, _, 0) => Some(UTF_16BE),
        (0, _, _) | (_, Some(0), 0) => Some(UTF_16LE),
        (_, None, 0) => None,
        _ => Some(UTF_8),
    })
}
