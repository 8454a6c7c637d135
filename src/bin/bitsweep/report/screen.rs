//! The width and the colours of standard output, for `--show`.

use std::env;
use std::io::{self, IsTerminal};

use bitsweep::picture::{Colors, Story};
use console::Term;

pub struct Screen {
    columns: usize,
    colors: Colors,
}

impl Screen {
    pub fn detect() -> Self {
        let columns = (Term::stdout().size_checked())
            .map(|(_, columns)| columns)
            .or_else(|| env::var("COLUMNS").ok()?.parse().ok())
            .filter(|columns| *columns > 0);
        let colors = match (wants_color(), anstyle_query::truecolor()) {
            (false, _) => Colors::None,
            (true, true) => Colors::True,
            (true, false) => Colors::Indexed(|[red, green, blue]| {
                anstyle_lossy::rgb_to_xterm((red, green, blue).into()).0
            }),
        };
        let columns = columns.map_or(80, usize::from);
        Self { columns, colors }
    }

    pub fn draw(&self, story: &Story, out: &mut String) {
        (story.write_text(out, self.columns, self.colors)).expect("writing to memory cannot fail");
    }
}

/// `console` has a call for this, but it takes an empty `NO_COLOR` for a refusal.
fn wants_color() -> bool {
    let is_forced = env::var_os("CLICOLOR_FORCE").is_some_and(|value| value != "0");
    let is_suited = io::stdout().is_terminal()
        && anstyle_query::term_supports_color()
        && anstyle_query::clicolor() != Some(false)
        && anstyle_query::windows::enable_ansi_colors() != Some(false);
    !anstyle_query::no_color() && (is_forced || is_suited)
}
