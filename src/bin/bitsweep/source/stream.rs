//! Reads a file or standard input in a way that Ctrl-C can end.
//!
//! A pipe or a terminal can block for ever, and no one call waits on both on every system. So a
//! thread of its own does the blocking, and is left behind at an interrupt.

use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::Path;
use std::thread;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded};

use super::input::Input;
use crate::{exit, interrupt};

const PIECE_BYTES: usize = 64 << 10;

/// The bytes of one input. Reading announces that it will wait, and gives up at an interrupt.
pub struct Stream<'a> {
    bytes: Bytes,
    is_typed: bool,
    /// Whether the last line typed was a lone 0.
    after_zero: bool,
    before_waiting: &'a dyn Fn(),
}

enum Bytes {
    File(File),
    /// The pieces from the reading thread, and the one in hand.
    Relayed(Receiver<io::Result<Vec<u8>>>, Cursor<Vec<u8>>),
    /// The system has refused that thread.
    Blocking(Box<dyn Read>),
}

impl<'a> Stream<'a> {
    pub fn open(input: &Input, before_waiting: &'a dyn Fn()) -> io::Result<Self> {
        let bytes = match input.path.as_deref() {
            Some(path) if path.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Some(path) if path.metadata()?.is_file() => Bytes::File(File::open(path)?),
            path => {
                let (sender, pieces) = bounded(2);
                let owned = path.map(Path::to_owned);
                let work = move || {
                    relay(owned.as_deref(), &sender).or_else(|error| sender.send(Err(error)))
                };
                match thread::Builder::new().spawn(work) {
                    Ok(_) => Bytes::Relayed(pieces, Cursor::default()),
                    Err(_) => Bytes::Blocking(interrupt::while_blocked(|| open(path))?),
                }
            }
        };
        Ok(Self {
            bytes,
            is_typed: input.is_typed(),
            after_zero: false,
            before_waiting,
        })
    }
}

impl Read for Stream<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let announce = || {
            (self.before_waiting)();
            // A judge's program would have ended here. The readers must see that nothing follows.
            if self.after_zero {
                exit::say("if that 0 closes the input, press Ctrl-D to finish");
            }
        };
        let count = match &mut self.bytes {
            Bytes::File(file) => file.read(buffer)?,
            Bytes::Relayed(pieces, piece) => {
                if piece.position() == piece.get_ref().len() as u64 {
                    if pieces.is_empty() {
                        announce();
                    }
                    *piece = Cursor::new(receive(pieces)?);
                }
                piece.read(buffer)?
            }
            Bytes::Blocking(bytes) => {
                announce();
                interrupt::while_blocked(|| bytes.read(buffer))?
            }
        };
        self.after_zero = self.is_typed && buffer[..count].trim_ascii() == b"0";
        Ok(count)
    }
}

/// A named pipe does not open until it has a writer.
fn open(path: Option<&Path>) -> io::Result<Box<dyn Read>> {
    Ok(match path {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    })
}

/// Sends what it reads, until the input ends or nobody listens.
fn relay(path: Option<&Path>, sender: &Sender<io::Result<Vec<u8>>>) -> io::Result<()> {
    let (mut bytes, mut buffer) = (open(path)?, vec![0; PIECE_BYTES]);
    loop {
        match bytes.read(&mut buffer) {
            Ok(count) if count > 0 && sender.send(Ok(buffer[..count].to_vec())).is_ok() => {}
            Ok(_) => return Ok(()),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}

/// The next piece, which is empty at the end of the input.
fn receive(pieces: &Receiver<io::Result<Vec<u8>>>) -> io::Result<Vec<u8>> {
    while !interrupt::is_raised() {
        match pieces.recv_timeout(interrupt::POLL_INTERVAL) {
            Ok(piece) => return piece,
            Err(RecvTimeoutError::Disconnected) => return Ok(Vec::new()),
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
    Err(io::Error::other("interrupted"))
}
