//! Answers made ready for output, on the thread that found them.

use std::fmt::Display;
use std::io;

use bitsweep::Reply;
use bitsweep::picture::Story;
use bitsweep::text::Found;

use super::judgement::{caption, shortfall};
use super::layout::Layout;
use super::proof_file::Section;
use super::screen::Screen;
use crate::args::SolveArgs;
use crate::exit::Exit;
use crate::kind::Kind;
use crate::source::Input;

/// All that is written for some puzzles that follow one another in the input.
#[derive(Default)]
pub struct Printout {
    /// The index of the first puzzle.
    pub first: u64,
    /// The number of puzzles, bad ones included.
    pub count: u64,
    pub nodes: u64,
    /// For standard output.
    pub text: String,
    /// The rest, each with the length of the text that comes before it.
    pub(super) asides: Vec<(usize, Aside)>,
    /// The number of puzzles that have an answer.
    pub(super) answered: u64,
}

/// Something that does not go to standard output.
pub(super) enum Aside {
    /// A line for standard error, and what it does to the exit code.
    Remark(String, Exit),
    Picture(Box<Story>),
    Proof(Box<io::Result<Section>>),
}

impl Printout {
    /// Whether it holds enough to be worth handing in: about a millisecond of work, or much text.
    /// Each aside may hold a temporary file open.
    pub fn is_full(&self) -> bool {
        self.nodes >= 8192
            || self.count >= 256
            || self.text.len() >= 32 << 10
            || self.asides.len() >= 32
    }

    /// Adds the proof of the last answer.
    pub fn add_proof(&mut self, section: io::Result<Section>) {
        self.add(Aside::Proof(Box::new(section)));
    }

    fn add(&mut self, aside: Aside) {
        self.asides.push((self.text.len(), aside));
    }

    fn begin_puzzle(&mut self, index: u64, layout: Layout) {
        if self.count == 0 {
            self.first = index;
        }
        self.count += 1;
        if index > 0 {
            self.text.push_str(layout.separator());
        }
    }
}

/// Adds to printouts, in the form that the options ask for.
pub struct Printer {
    layout: Layout,
    screen: Option<Screen>,
    draws_svg: bool,
    is_any_start: bool,
}

impl Printer {
    pub fn new<G: Kind>(args: &SolveArgs, is_any_start: bool) -> Self {
        Self {
            layout: Layout::choose::<G>(args),
            screen: args.show.then(Screen::detect),
            draws_svg: args.svg.is_some(),
            is_any_start,
        }
    }

    /// Adds the reply for the puzzle that has `index` puzzles before it.
    pub fn reply<G: Kind>(
        &self,
        index: u64,
        found: &Found<G>,
        input: &Input,
        reply: &Reply<G::Move>,
        out: &mut Printout,
    ) {
        let (puzzle, number) = (&found.puzzle, index + 1);
        let remark = |line, why: &dyn Display, exit| Aside::Remark(input.at(line, why), exit);
        for notice in &found.notices {
            out.add(remark(notice.line(), &notice.message(), Exit::Proven));
        }
        out.begin_puzzle(index, self.layout);
        out.answered += 1;
        out.nodes += reply.answer().nodes();
        let has_start = self.is_any_start && reply.answer().length().is_some();
        let start = has_start.then(|| puzzle.start_name()).flatten();
        self.layout.write(puzzle, reply, start, &mut out.text);

        if self.screen.is_some() || self.draws_svg {
            let title = format!("{} {number}: {}", G::NOUN, caption(puzzle, reply.answer()));
            match puzzle.story(reply.answer().moves()) {
                Ok(story) => self.draw(story.with_title(&title), out),
                Err(error) => out.add(remark(found.line, &error, Exit::Failed)),
            }
        }
        if let Some(why) = shortfall(puzzle, reply) {
            let message = format!("{} {number} {why}", G::NOUN);
            out.add(remark(found.line, &message, Exit::Unproven));
        }
    }

    /// Adds the line for a puzzle that could not be read.
    pub fn error(&self, index: u64, message: &str, out: &mut Printout) {
        out.begin_puzzle(index, self.layout);
        self.layout.write_error(message, &mut out.text);
        out.add(Aside::Remark(message.to_owned(), Exit::Failed));
    }

    fn draw(&self, story: Story, out: &mut Printout) {
        if let Some(screen) = &self.screen {
            screen.draw(&story, &mut out.text);
        }
        if self.draws_svg {
            out.add(Aside::Picture(Box::new(story)));
        }
    }
}
