//! The commands that belong to no game: `neck keys`, `neck completions` and `neck man`.

use std::io::{self, Write};

use clap::Parser;
use clap_mangen::Man;

use super::definition::program;
use crate::{
    app::{
        command::{Command, Failure, Outcome, Subcommand, output, printed},
        files::Folders,
        settings,
    },
    arcade,
    dice::Seed,
};

pub const OWN_COMMANDS: &[Command] =
    &[Command::of::<KeysArgs>(), Command::of::<CompletionsArgs>(), Command::of::<ManArgs>()];

/// Print every action with its keys, as TOML for the settings file
#[derive(Parser)]
#[command(name = "keys", after_help = "Examples:\n  neck keys\n  neck keys > keys.toml")]
struct KeysArgs;

impl Subcommand for KeysArgs {
    fn run(self, _seed: Option<Seed>) -> Result<Outcome, Failure> {
        let screens = arcade::bindings_by_screen();
        let (file, error) = arcade::read_settings(Folders::find().as_ref());
        if let Some(error) = error {
            let _ = writeln!(io::stderr(), "warning: {error}");
        }
        printed(output::lines(settings::keys_table(&file.keymap, &screens)))
    }
}

/// Print a completion script for a shell
#[derive(Parser)]
#[command(
    name = "completions",
    after_help = "Examples:\n  neck completions bash > neck.bash\n  neck completions powershell > neck.ps1"
)]
struct CompletionsArgs {
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

impl Subcommand for CompletionsArgs {
    fn run(self, _seed: Option<Seed>) -> Result<Outcome, Failure> {
        // The generator panics on a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program(), "neck", &mut script);
        printed(io::stdout().write_all(&script))
    }
}

/// Print the manual page
#[derive(Parser)]
#[command(name = "man", after_help = "Examples:\n  neck man > neck.1")]
struct ManArgs;

impl Subcommand for ManArgs {
    fn run(self, _seed: Option<Seed>) -> Result<Outcome, Failure> {
        printed(print_manual())
    }
}

/// Prints one page that covers the program and each of its commands. A page's usual list of
/// subcommands is left out, since it refers to a separate page for each.
fn print_manual() -> io::Result<()> {
    let program = program();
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
