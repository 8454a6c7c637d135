//! Names of moves in lists: `--moves` and `--hints` write them, and `--after` reads them.
//!
//! A name that would not survive splitting stands in double quotes, with a backslash before each
//! quote or backslash in it.

use std::borrow::Cow;

/// Ends a list that a limit has cut short.
pub const MORE: &str = "...";

/// `name` as one word of a list.
pub fn quoted(name: &str) -> Cow<'_, str> {
    let is_special = |c: char| c.is_whitespace() || matches!(c, '"' | ',');
    match name.is_empty() || name == MORE || name.contains(is_special) {
        true => format!("\"{}\"", name.replace('\\', r"\\").replace('"', "\\\"")).into(),
        false => name.into(),
    }
}

/// The names in a list with commas between them.
pub fn split(list: &str) -> Result<Vec<String>, &'static str> {
    let mut names = Vec::new();
    let mut rest = list.trim();
    while !rest.is_empty() {
        let (name, after) = match rest.strip_prefix('"') {
            Some(inside) => unquote(inside).ok_or("a quote is not closed")?,
            None => match rest.find(',').unwrap_or(rest.len()) {
                0 => return Err("expected a move before each comma"),
                end => (rest[..end].trim_end().to_owned(), &rest[end..]),
            },
        };
        names.push(name);
        rest = match after.trim_start().strip_prefix(',') {
            Some(next) => next.trim_start(),
            None if after.is_empty() => after,
            None => return Err("expected a comma after the closing quote"),
        };
    }
    Ok(names)
}

/// The name up to the closing quote, and what follows that.
fn unquote(inside: &str) -> Option<(String, &str)> {
    let (mut name, mut chars) = (String::new(), inside.chars());
    loop {
        match chars.next()? {
            '"' => return Some((name, chars.as_str())),
            '\\' => name.push(chars.next()?),
            other => name.push(other),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_is_read_back_as_it_was_written() {
        let names = ["red", "sky blue", "a,b", "\"", r"a\ b", r"a\b", "...", ""];
        assert_eq!(split(&names.map(quoted).join(",")).unwrap(), names);
    }

    #[test]
    fn spaces_around_commas_and_a_last_comma_do_not_count() {
        assert_eq!(
            split(" a , sky blue,\"c\" ,").unwrap(),
            ["a", "sky blue", "c"]
        );
        assert!(split(" ").unwrap().is_empty());
    }

    #[test]
    fn broken_lists_are_refused() {
        for list in [",", "a,,b", "\"a", "\"a\\", "\"a\"b"] {
            assert!(split(list).is_err(), "{list}");
        }
    }
}
