//! Users' text, made safe to print and cut to the room that it has.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;

use unicode_width::UnicodeWidthStr;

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

/// `text` in at most `columns` columns, with an ellipsis for what had to go.
pub(super) fn shortened(text: String, columns: usize) -> String {
    if text.width() <= columns {
        return text;
    }
    let beginnings = text.char_indices().map(|(end, _)| &text[..end]);
    let kept = beginnings.take_while(|kept| kept.width() < columns).last();
    format!("{}…", kept.unwrap_or_default())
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
    fn a_long_name_is_cut_by_its_columns() {
        assert_eq!(shortened("abcd".into(), 4), "abcd");
        assert_eq!(shortened("abcde".into(), 4), "abc…");
        assert_eq!(shortened("青青青".into(), 4), "青…");
    }
}
