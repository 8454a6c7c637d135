//! One line, split into words.

use alloc::string::String;
use alloc::vec::Vec;

use super::options::{Options, SETTINGS};
use super::word::{characters, first_word, is_capitalized, is_lettered, is_separator, number};

/// A line without its line break.
#[derive(Clone, Default)]
pub struct Line {
    pub number: u64,
    pub text: String,
    pub words: Vec<String>,
    /// The number of its [`cells`](Self::cells).
    pub width: usize,
    /// For each word, where a spreadsheet would show it: the separators before it, but for spaces.
    pub columns: Vec<usize>,
    /// The commas, semicolons or bars between the words, with `None` where there are only spaces.
    pub marks: Vec<Option<u8>>,
}

impl Line {
    pub fn new(number: u64, text: &str) -> Self {
        let line = Self::split(number, text);
        match &line.words[..] {
            // A spreadsheet that holds a whole row in one cell saves it in quotes.
            [only] if text.contains(['"', '\'']) && !is_fence(only) => Self::split(number, only),
            _ => line,
        }
    }

    fn split(number: u64, text: &str) -> Self {
        let (mut line, mut column, mut ended) = (Self::default(), 0, [text, "\n"].concat());
        let mut rest = &*ended;
        loop {
            let (gap, after) = rest.split_at(rest.bytes().take_while(|&b| is_separator(b)).count());
            let mut marks = gap.bytes().filter(|byte| !byte.is_ascii_whitespace());
            // Beside a comma, a tab is only padding.
            column += match marks.clone().count() {
                0 => gap.matches('\t').count(),
                marks => marks,
            };
            let Some((word, used @ 1..)) = first_word(after) else {
                ended.pop();
                (line.number, line.width, line.text) = (number, line.cells().len(), ended);
                return line;
            };
            if !word.is_empty() {
                line.marks.extend(line.words.last().map(|_| marks.next()));
                line.words.push(word.into_owned());
                line.columns.push(column);
            }
            rest = &after[used..];
        }
    }

    /// The cells of this line by itself: its words, or the characters of its only word.
    pub fn cells(&self) -> Vec<&str> {
        match &self.words[..] {
            [only] => characters(only),
            _ => self.words().collect(),
        }
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(String::as_str)
    }

    pub fn has(&self, is_such: impl Fn(&str) -> bool) -> bool {
        self.words().any(is_such)
    }

    pub fn is_word(&self) -> bool {
        self.words.len() == 1
    }

    /// Whether it has commas or the like, which speak for a table: headers are written with spaces.
    pub fn is_marked(&self) -> bool {
        self.marks.iter().any(Option::is_some)
    }

    /// What the rows of a grid share: their numbers of cells and of words.
    pub fn shape(&self) -> (usize, usize) {
        (self.width, self.words.len())
    }

    /// Whether it has only the symbols of a maze.
    pub fn is_drawn(&self, options: &Options) -> bool {
        (self.words().flat_map(characters)).all(|cell| options.symbol(cell).is_some())
    }

    /// Whether it has a word of prose, and is no row of a maze, be it with a slip.
    pub fn is_prose(&self, options: &Options) -> bool {
        let is_prose = |word: &str| {
            let foreign = word.matches(|c: char| c.is_alphabetic() && !"OSsEeGB".contains(c));
            let drawn = word.matches(['#', '.', '0', '1']).count();
            is_capitalized(word) || is_lettered(word) && foreign.count() >= drawn.max(1)
        };
        let cells = self.words().filter(|w| "# 1 O . 0 S E G B".contains(w));
        let has_prose = self.has(|word| is_prose(word) && !word.ends_with('#'));
        has_prose && 2 * cells.count() <= self.words.len() && !self.is_drawn(options)
    }

    /// A comment in words, or the line that tells Excel the separator.
    pub fn is_remark(&self, options: &Options) -> bool {
        let (mark, rest) = self.text.trim().split_once(' ').unwrap_or_default();
        let is_prose = |word: &str| is_lettered(word.trim_matches(['S', 'G', 'B', '#', '.']));
        let is_comment = ["#", "##", "//"].contains(&mark) && rest.split(' ').any(is_prose);
        is_comment && !options.is_hole(mark) && !self.is_drawn(options)
            || (self.text.trim().strip_prefix("sep=")).is_some_and(|mark| mark.len() < 2)
    }

    /// What follows the mark of a line of settings.
    pub fn settings(&self) -> Option<&str> {
        (self.text.strip_prefix(SETTINGS)).filter(|settings| settings.contains('='))
    }

    /// The value of each word if all are numbers, and else nothing.
    pub fn numbers(&self) -> Vec<usize> {
        let numbers: Option<_> = self.words().map(number).collect();
        numbers.unwrap_or_default()
    }

    /// An empty line, an empty spreadsheet row or a Markdown code fence.
    pub fn is_blank(&self) -> bool {
        self.words.is_empty() || is_fence(self.text.trim())
    }

    /// The rows of a line such as `[[0 1]` or `[['a', 'b'], ['b', 'a']]`, as programs print arrays.
    pub fn bracketed_rows(&self) -> Option<Vec<Self>> {
        let inner = self.text.trim().trim_end_matches(',');
        // Several puzzles on one line must be JSON.
        let inner = Some(inner).filter(|text| !text.trim_end_matches(']').contains("]]"))?;
        let pieces = inner.strip_prefix('[')?.strip_suffix(']')?.split(']');
        let row = |text: &str| Self::new(self.number, text.trim_start_matches(['[', ',', ' ']));
        let rows: Vec<_> = pieces.map(row).filter(|row| !row.is_blank()).collect();
        (rows.first()?.words.len() > 1).then_some(rows)
    }
}

/// Whether `word` opens or closes a Markdown code block.
pub fn is_fence(word: &str) -> bool {
    word.starts_with("```") && word[3..].bytes().all(|byte| byte.is_ascii_lowercase())
}
