//! `neck duel`.

use clap::Args;

use super::rules::{Coach, Quest, report};
use crate::{
    app::command::{Failure, Format, Performed, output, printed},
    arcade::Destination,
    dice::Seed,
    games::battle::cli::parse_pair,
};

#[derive(Args)]
pub struct DuelArgs {
    /// You and your foe, each 'NAME: POWER' or 'NAME: POWER+BONUS'; your bonus is your curds
    #[arg(value_name = "FIGHTER")]
    fighters: Vec<String>,
    #[command(flatten)]
    format: Format,
}

/// Opens the quest or one duel, or prints how the coach plays it.
pub fn run(args: &DuelArgs, seed: Seed) -> Performed {
    let quest = match parse_pair(&args.fighters)? {
        Some(pair) => Quest::single(&pair).map_err(Failure::BadArguments)?,
        None => Quest::road(seed),
    };
    if args.format.wants_screen() {
        return Ok(Some(Destination::Duel(super::screen::Setup { quest, seed })));
    }
    let coach = Coach::new(quest);
    let game = coach.play(seed);
    printed(if args.format.json {
        output::json(&report::json(&game, &coach))
    } else {
        output::lines(report::plain(&game, &coach))
    })
}
