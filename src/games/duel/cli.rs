//! `neck duel`.

use clap::Parser;

use super::{
    rules::{Coach, Hero, Quest, report},
    screen::Setup,
};
use crate::{
    app::command::{Failure, Format, Outcome, Subcommand, output, printed},
    dice::Seed,
    games::fight::Pair,
};

/// Take Sir Connor's sword against five foes, with a coach that knows the odds
#[derive(Parser)]
#[command(
    name = "duel",
    after_help = "Examples:
  neck duel
  neck duel 'Ada: 12+3' 'Grace: 16'
  neck duel --seed 7 --json"
)]
pub struct DuelArgs {
    /// You and your foe, each 'NAME: POWER' or 'NAME: POWER+BONUS'; your bonus is your curds
    #[arg(value_name = "FIGHTER")]
    fighters: Vec<String>,
    #[command(flatten)]
    format: Format,
}

impl Subcommand for DuelArgs {
    const SHARED_FLAGS: &[&str] = &["seed", "theme", "colours", "reduced_motion", "sound"];

    fn run(self, seed: Option<Seed>) -> Result<Outcome, Failure> {
        let seed = seed.unwrap_or_else(Seed::random);
        let quest = match Pair::parse(&self.fighters).map_err(Failure::BadArguments)? {
            Some(pair) => Quest::single(&pair).map_err(Failure::BadArguments)?,
            None => Quest::road(Hero::sir_connor(), seed),
        };
        if self.format.wants_screen() {
            return Ok(Outcome::Open(Setup { quest, seed }.first_screen()));
        }
        let coach = Coach::new(quest);
        let game = coach.play(seed);
        printed(if self.format.json {
            output::json(&report::json(&game, &coach))
        } else {
            output::lines(report::plain(&game, &coach))
        })
    }
}
