//! Reads a file or standard input in a way that Ctrl-C can end.

use std::fs::File;
use std::io::{self, Read};

use super::Input;
use crate::exit;
use crate::interrupt::Interrupt;

/// The bytes of one input. Reading announces itself, and gives up at an interrupt.
pub struct Stream<'a> {
    bytes: platform::Bytes,
    is_typed: bool,
    /// Whether the last line typed was a lone 0.
    after_zero: bool,
    before_waiting: &'a dyn Fn(),
    interrupt: &'a Interrupt,
}

impl<'a> Stream<'a> {
    pub fn open(
        input: &Input,
        before_waiting: &'a dyn Fn(),
        interrupt: &'a Interrupt,
    ) -> io::Result<Self> {
        let bytes = match &input.path {
            None => platform::standard_input()?,
            Some(path) if path.is_file() => platform::file(File::open(path)?),
            Some(path) if path.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            // A named pipe does not open until it has a writer.
            Some(path) => platform::file(interrupt.while_blocked(|| File::open(path))?),
        };
        Ok(Self {
            bytes,
            is_typed: input.is_typed(),
            after_zero: false,
            before_waiting,
            interrupt,
        })
    }
}

impl Read for Stream<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.before_waiting)();
        // A judge's program would have ended here. The readers must see that nothing follows.
        if self.after_zero {
            exit::say("if that 0 closes the input, press Ctrl-D to finish");
        }
        let count = platform::read(&mut self.bytes, buffer, self.interrupt)?;
        self.after_zero = self.is_typed && buffer[..count].trim_ascii() == b"0";
        Ok(count)
    }
}

#[cfg(unix)]
mod platform {
    use std::fs::File;
    use std::io::{self, Read};
    use std::os::fd::AsFd;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::io::Errno;

    use crate::interrupt::Interrupt;

    /// Unbuffered, since `poll` cannot see bytes that wait in a buffer.
    pub type Bytes = File;

    pub fn file(file: File) -> Bytes {
        file
    }

    pub fn standard_input() -> io::Result<Bytes> {
        Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
    }

    pub fn read(file: &mut Bytes, buffer: &mut [u8], interrupt: &Interrupt) -> io::Result<usize> {
        const PATIENCE: Timespec = Timespec {
            tv_sec: 0,
            tv_nsec: 100_000_000,
        };
        while !interrupt.is_raised() {
            match poll(&mut [PollFd::new(file, PollFlags::IN)], Some(&PATIENCE)) {
                Ok(0) | Err(Errno::INTR) => {}
                _ => return file.read(buffer),
            }
        }
        Err(io::Error::other("interrupted"))
    }
}

#[cfg(not(unix))]
mod platform {
    use std::fs::File;
    use std::io::{self, Read};

    use crate::interrupt::Interrupt;

    pub type Bytes = Box<dyn Read>;

    pub fn file(file: File) -> Bytes {
        Box::new(file)
    }

    pub fn standard_input() -> io::Result<Bytes> {
        Ok(Box::new(io::stdin()))
    }

    pub fn read(bytes: &mut Bytes, buffer: &mut [u8], interrupt: &Interrupt) -> io::Result<usize> {
        interrupt.while_blocked(|| bytes.read(buffer))
    }
}
