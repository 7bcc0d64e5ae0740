//! What every command of the command line uses.

pub mod output;
mod report_flags;
mod result;

pub use report_flags::{Format, trial_count};
pub use result::{Failure, Performed, printed};
