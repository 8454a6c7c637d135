//! What a board's colours are called.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};

use crate::platform::owned::Shared;

/// The name of each colour.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Names {
    /// A colour is called by its number.
    Numbers,
    /// A colour is the ASCII character that names it.
    #[cfg(feature = "text")]
    Ascii,
    /// A colour is an index into this list.
    Listed(Shared<[String]>),
}

impl Names {
    /// The name of `color`, or its number if it has none.
    pub(super) fn get(&self, color: u8) -> Cow<'_, str> {
        #[cfg(feature = "text")]
        const ASCII: [u8; 128] = {
            let (mut bytes, mut byte) = ([0; 128], 0);
            while byte < 128 {
                bytes[byte] = byte as u8;
                byte += 1;
            }
            bytes
        };
        let index = usize::from(color);
        let name = match self {
            Self::Numbers => "0123456789".get(index..=index),
            #[cfg(feature = "text")]
            Self::Ascii => (ASCII.get(index..=index)).and_then(|byte| str::from_utf8(byte).ok()),
            Self::Listed(names) => names.get(index).map(String::as_str),
        };
        name.map_or_else(|| color.to_string().into(), Cow::Borrowed)
    }
}
