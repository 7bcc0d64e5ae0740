//! `neck man`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;

use super::args::Cli;
use crate::app::command::output;

/// Prints one page that covers the program and each of its commands. A page's usual list of
/// subcommands is left out, since it refers to a separate page for each.
pub fn print() -> io::Result<()> {
    let program = Cli::command();
    let mut output = output::stdout();
    let page = Man::new(program.clone());
    page.render_title(&mut output)?;
    page.render_name_section(&mut output)?;
    write!(output, "{}", sections(&page)?)?;
    for command in program.get_subcommands() {
        let name = format!("neck {}", command.get_name());
        let page = Man::new(command.clone().bin_name(&name));
        let subsections = sections(&page)?.replace(".SH ", ".SS ");
        write!(output, ".SH \"{}\"\n{subsections}", name.to_uppercase())?;
    }
    page.render_version_section(&mut output)?;
    output.flush()
}

/// The sections that the program and its commands all have.
fn sections(page: &Man) -> io::Result<String> {
    let mut roff = Vec::new();
    page.render_synopsis_section(&mut roff)?;
    page.render_description_section(&mut roff)?;
    page.render_options_section(&mut roff)?;
    page.render_extra_section(&mut roff)?;
    let roff = String::from_utf8_lossy(&roff);
    Ok(roff
        .replace(".SH EXTRA\nExamples:\n", ".SH EXAMPLES\n")
        .replace("\nCredits:\n", ".SH CREDITS\n"))
}
