//! Everything that a run of `flood`, `escape` or `gather` writes.
//!
//! Any thread's [`Printer`] turns a reply into a [`Printout`], and the one [`Reporter`] writes
//! the printouts in input order.

mod destination;
mod judgement;
mod layout;
mod printout;
mod progress;
mod proof_file;
mod reporter;
mod screen;
mod side_files;
mod svg_file;

pub use printout::{Printer, Printout};
pub use proof_file::{Section, Spooler};
pub use reporter::Reporter;
