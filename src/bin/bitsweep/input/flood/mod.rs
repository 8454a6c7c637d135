//! Reads Flood-It boards: settles the form of an input, and hands each board to that form's reader.

mod block;
mod counted;
mod detect;
mod grid;
mod one_line;
mod palette;
mod title;

use std::io::Read;

use self::counted::Counted;
use self::one_line::Square;
use self::title::Reach;
use super::text::Text;
use super::{FloodFormat, InputError, Located, Result};
use crate::puzzle::{Board, MAX_SIDE, Names};

/// The boards of one input, in order. It ends after an error.
pub struct BoardReader<R: Read> {
    text: Text<R>,
    asked: Option<FloodFormat>,
    /// Known once the first board has been reached.
    form: Option<Form>,
    warned_of_encoding: bool,
}

/// A form, with what its reader remembers from board to board.
enum Form {
    Counted(Counted),
    /// With `spaced`, separators may stand between the cells.
    Line {
        spaced: bool,
    },
    /// `Line`, for as long as the lines could also be the rows of one square that is too large.
    LineOrSquare(Square),
    /// With `titled`, the first board had a title, so that later ones may have too.
    Grid {
        titled: bool,
    },
    Tatham,
}

impl<R: Read> BoardReader<R> {
    /// Reads `source` in `format`, or in the form that its first board has.
    pub fn new(source: R, format: Option<FloodFormat>) -> Self {
        Self {
            text: Text::new(source),
            asked: format,
            form: None,
            warned_of_encoding: false,
        }
    }

    fn read(&mut self) -> Result<Option<Located<Board>>> {
        let text = &mut self.text;
        if let Some(Form::Grid { titled: true }) = self.form {
            title::skip(
                text,
                self.asked.map_or(Reach::NextBlock, |_| Reach::OwnBlock),
            )?;
        }
        let form = match &mut self.form {
            Some(form) => form,
            None => self.form.insert(settle(text, self.asked)?),
        };
        let found = match form {
            Form::Counted(counted) => counted.read(text),
            Form::Line { spaced } => one_line::line(text, *spaced),
            Form::LineOrSquare(square) => {
                let found = one_line::line(text, false)?;
                if !found
                    .as_ref()
                    .is_some_and(|board| square.goes_on_after(board, text))
                {
                    *form = Form::Line { spaced: false };
                }
                Ok(found)
            }
            Form::Grid { .. } => grid::read(text),
            Form::Tatham => one_line::tatham(text),
        }?;
        if let Some(Located { line, puzzle, .. }) = &found
            && let Names::Listed(names) = &puzzle.names
            && text.encoding_is_guessed()
            && names.iter().any(|name| !name.is_ascii())
            && !std::mem::replace(&mut self.warned_of_encoding, true)
        {
            text.doubt(*line, "the text is not UTF-8, and is read as Windows-1252");
        }
        Ok(found)
    }
}

impl<R: Read> Iterator for BoardReader<R> {
    type Item = Result<Located<Board>>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.text.is_finished() {
            return None;
        }
        let outcome = self.read();
        self.text.conclude(outcome)
    }
}

/// Moves to the first board, and finds its form unless that was `asked` for.
fn settle(text: &mut Text<impl Read>, asked: Option<FloodFormat>) -> Result<Form> {
    let (format, titled) = match asked {
        Some(FloodFormat::Grid) => (FloodFormat::Grid, title::skip(text, Reach::OwnBlock)?),
        Some(FloodFormat::Line) => (FloodFormat::Line, title::skip(text, Reach::NextLine)?),
        Some(format) => (format, title::skip_before_header(text)?),
        None if !text.skip_remarks()? => {
            return Err(InputError::new(1, "the input holds no board"));
        }
        None if text.peek(detect::is_commented_sized) => (FloodFormat::Sized, false),
        None => {
            let titled = title::skip(text, Reach::NextBlock)?;
            (detect::detect(text), titled)
        }
    };
    Ok(match format {
        FloodFormat::Judge | FloodFormat::Sized | FloodFormat::Puchert => {
            Form::Counted(Counted::new(format))
        }
        FloodFormat::Line if asked.is_some() => Form::Line { spaced: true },
        FloodFormat::Line => match text.peek(Text::line)? {
            Some(first) if first.words().len() > 1 => Form::Line { spaced: true },
            Some(first) if first.width() > MAX_SIDE => Form::LineOrSquare(Square::below(&first)),
            _ => Form::Line { spaced: false },
        },
        FloodFormat::Grid => Form::Grid { titled },
        FloodFormat::Tatham => Form::Tatham,
    })
}
