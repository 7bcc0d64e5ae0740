//! `neck battle`.

use clap::Parser;

use super::{
    MENU_ROW,
    rules::{Fight, Simulation, report},
    screen::{BattleScreen, Setup},
};
use crate::{
    app::command::{
        Failure, FirstScreen, Format, Outcome, Subcommand, output, printed, trial_count,
    },
    dice::{Seed, trials},
    games::fight::Pair,
};

/// Sir Connor against Live Yug, or any two fighters
#[derive(Parser)]
#[command(
    name = "battle",
    after_help = r#"Examples:
  neck battle
  neck battle --seed 7 --plain
  neck battle "Ada: 20" "Grace: 9+8" --trials 10000 --json"#
)]
pub struct BattleArgs {
    /// Two fighters, each "NAME: POWER" or "NAME: POWER+BONUS"
    #[arg(value_name = "FIGHTER")]
    pub fighters: Vec<String>,
    /// Also tally this many battles
    #[arg(long, value_name = "N", value_parser = trial_count, allow_negative_numbers = true)]
    pub trials: Option<u64>,
    #[command(flatten)]
    pub format: Format,
    /// Print a row for each round, or with --trials for each battle
    #[arg(long, conflicts_with_all = ["plain", "json"])]
    pub csv: bool,
}

impl Subcommand for BattleArgs {
    const SHARED_FLAGS: &[&str] = &["seed", "theme", "colours", "reduced_motion", "sound"];

    fn run(self, seed: Option<Seed>) -> Result<Outcome, Failure> {
        let seed = seed.unwrap_or_else(Seed::random);
        let pair = Pair::parse(&self.fighters).map_err(Failure::BadArguments)?;
        let pair = pair.unwrap_or_else(Pair::classic);
        let trials = self.trials.filter(|&trials| trials > 0);
        if self.format.wants_screen() && !self.csv {
            let setup = Setup { pair, seed, trials };
            let screen =
                FirstScreen::new(MENU_ROW.title, |context| BattleScreen::new(setup, context));
            return Ok(Outcome::Open(screen));
        }

        let fight = Fight::new(pair.clone(), seed);
        let simulation = Simulation { pair, seed };
        if self.csv {
            let written = match trials {
                None => report::rounds_csv(&fight, output::stdout()),
                Some(trials) => {
                    let bar = output::csv_progress(trials);
                    report::battles_csv(&simulation, trials, output::stdout(), |done| {
                        bar.set_position(done);
                    })
                }
            };
            return printed(written.map_err(output::csv_cause));
        }
        let tally = trials.map(|trials| {
            let bar = output::progress(trials);
            trials::run(&simulation, trials, |so_far| {
                bar.set_position(so_far.trials());
                true
            })
        });
        printed(if self.format.json {
            output::json(&report::json(&fight, tally.as_ref()))
        } else {
            output::lines(report::plain(&fight, tally.as_ref()))
        })
    }
}
