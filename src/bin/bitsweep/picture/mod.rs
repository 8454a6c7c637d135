//! A solution drawn step by step, in the terminal or as an SVG picture.

mod color_words;
mod outline;
mod palette;
mod story;
mod svg;
mod svg_file;
mod terminal;

use std::borrow::Cow;

pub use story::Story;
pub use svg_file::SvgFile;
pub use terminal::show;

/// `name` with an escape such as `\u{1b}` for each character that would act instead of print.
pub fn printable(name: &str) -> Cow<'_, str> {
    if !name.contains(is_active) {
        return Cow::Borrowed(name);
    }
    let mut text = String::new();
    for character in name.chars() {
        if is_active(character) {
            text.extend(character.escape_unicode());
        } else {
            text.push(character);
        }
    }
    Cow::Owned(text)
}

/// Controls, line separators, overrides of the writing direction, and what XML cannot hold.
fn is_active(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}'
        )
}

/// How many of `frames` go in a row that has room for `room`, so that the rows come out even.
fn frames_per_row(frames: usize, room: usize) -> usize {
    frames.div_ceil(frames.div_ceil(room.max(1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(printable("\x1b[2Ja\u{202e}"), r"\u{1b}[2Ja\u{202e}");
    }

    #[test]
    fn other_scripts_and_joined_emoji_are_left_alone() {
        for name in ["красный", "青", "❤️\u{200d}🔥"] {
            assert_eq!(printable(name), name);
        }
    }

    #[test]
    fn no_frame_is_left_alone_in_the_last_row() {
        assert_eq!(frames_per_row(8, 7), 4);
        assert_eq!(frames_per_row(3, 0), 1);
    }
}
