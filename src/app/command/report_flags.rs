//! The flags that several commands have for their reports.

use clap::Args;

use crate::{dice::trials, terminal, text};

/// How to print a result.
#[derive(Args, Clone, Copy)]
pub struct Format {
    /// Print text; the default when standard output is not a terminal
    #[arg(long)]
    pub plain: bool,
    /// Print one JSON object
    #[arg(long, conflicts_with = "plain")]
    pub json: bool,
}

impl Format {
    /// Whether to open a screen in place of printing.
    pub fn wants_screen(self) -> bool {
        !self.plain && !self.json && terminal::supports_full_screen()
    }
}

/// Reads the value of `--trials`.
pub fn trial_count(typed: &str) -> Result<u64, String> {
    text::whole_number(typed, "trials", 0..=trials::MAX)
}
