//! `neck duel`.

use std::io;

use clap::Parser;
use jiff::{Timestamp, civil::Date};

use super::{
    menu,
    rules::{Attempt, Coach, Hero, Quest, daily, report},
    screen::{self, DuelScreen},
};
use crate::{
    app::{
        Constructor, MenuRow,
        command::{Failure, FirstScreen, Format, Outcome, Subcommand, output, printed},
        constructor,
    },
    calendar::utc_date,
    dice::{Cancellation, Seed},
    games::fight::Pair,
};

/// Take a hero against five foes, with a coach that knows the odds
#[derive(Parser)]
#[command(
    name = "duel",
    after_help = r#"Examples:
  neck duel
  neck duel --hero brie
  neck duel --daily
  neck duel "Ada: 12+3" "Grace: 16"
  neck duel --seed 7 --json"#
)]
pub struct DuelArgs {
    /// You and your foe, each "NAME: POWER" or "NAME: POWER+BONUS"; your bonus is your curds
    #[arg(value_name = "FIGHTER")]
    fighters: Vec<String>,
    /// Start a quest with this hero; part of the name will do
    #[arg(long, value_name = "NAME", value_parser = Hero::matching, conflicts_with = "fighters")]
    hero: Option<&'static Hero>,
    /// Today's quest, the same for everyone
    #[arg(long, conflicts_with_all = ["fighters", "hero"])]
    daily: bool,
    #[command(flatten)]
    format: Format,
}

impl Subcommand for DuelArgs {
    const SHARED_FLAGS: &[&str] = &["seed", "theme", "colours", "reduced_motion", "sound"];

    fn run(self, seed: Option<Seed>) -> Result<Outcome, Failure> {
        if self.daily {
            return self.run_daily(seed);
        }
        let is_saved = seed.is_none() && self.fighters.is_empty();
        let seed = seed.unwrap_or_else(Seed::random);
        let quest = match Pair::parse(&self.fighters).map_err(Failure::BadArguments)? {
            Some(pair) => Quest::single(&pair).map_err(Failure::BadArguments)?,
            None => Quest::road(self.hero.unwrap_or(Hero::sir_connor()), seed),
        };
        if !self.format.wants_screen() {
            return self.print(&Coach::new(quest), seed, None);
        }
        let constructor: Constructor = if is_saved {
            Box::new(move |context| {
                let screen = screen::saved_quest_or_heroes(context);
                if let Some(hero) = self.hero {
                    screen::start_quest(hero, context);
                }
                screen
            })
        } else {
            constructor(move |context| DuelScreen::unsaved(Attempt::new(quest, seed), context))
        };
        Ok(Outcome::Open(FirstScreen { menu_row: menu::QUEST.title, constructor }))
    }
}

impl DuelArgs {
    fn run_daily(&self, seed: Option<Seed>) -> Result<Outcome, Failure> {
        if seed.is_some() {
            let cause = "--daily has its own seed: leave out --seed or --daily";
            return Err(Failure::BadArguments(cause.into()));
        }
        if self.format.wants_screen() {
            let constructor = Box::new(screen::daily::open);
            return Ok(Outcome::Open(FirstScreen { menu_row: MenuRow::DAILY_TITLE, constructor }));
        }
        let today = utc_date(Timestamp::now());
        let (game, coach) =
            daily::find(today, Cancellation::NEVER, |_| {}).map_err(io::Error::other)?;
        self.print(&coach, game.seed(), Some(today))
    }

    /// Prints the game that `coach` plays with `seed`.
    fn print(&self, coach: &Coach, seed: Seed, daily: Option<Date>) -> Result<Outcome, Failure> {
        let game = coach.play(seed);
        printed(if self.format.json {
            output::json(&report::json(&game, coach, daily))
        } else {
            output::lines(report::plain(&game, coach, daily))
        })
    }
}
