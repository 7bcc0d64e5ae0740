//! `neck battle`.

use clap::Args;

use super::rules::{self, Fight, Simulation};
use crate::{
    app::command::{Failure, Format, Performed, output, printed, trial_count},
    arcade::Destination,
    dice::Seed,
    games::fight::{Fighter, Pair},
    text,
};

#[derive(Args)]
pub struct BattleArgs {
    /// Two fighters, each 'NAME: POWER' or 'NAME: POWER+BONUS'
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

/// Watches a battle, or prints it.
pub fn run(args: &BattleArgs, seed: Seed) -> Performed {
    let pair = parse_pair(&args.fighters)?.unwrap_or_else(Pair::classic);
    let trials = args.trials.filter(|&trials| trials > 0);
    if args.format.wants_screen() && !args.csv {
        return Ok(Some(Destination::Battle(super::screen::Setup { pair, seed, trials })));
    }

    let fight = Fight::new(pair.clone(), seed);
    let simulation = Simulation { pair, seed };
    if args.csv {
        let written = match trials {
            None => rules::report::rounds_csv(&fight, output::stdout()),
            Some(trials) => {
                let bar = output::csv_progress(trials);
                rules::report::battles_csv(&simulation, trials, output::stdout(), |done| {
                    bar.set_position(done);
                })
            }
        };
        return printed(written.map_err(output::csv_cause));
    }
    let tally = trials.map(|trials| {
        let bar = output::progress(trials);
        simulation.run(trials, |so_far| {
            bar.set_position(so_far.trials());
            true
        })
    });
    printed(if args.format.json {
        output::json(&rules::report::json(&fight, tally.as_ref()))
    } else {
        output::lines(rules::report::plain(&fight, tally.as_ref()))
    })
}

/// The fighters of a command line, if it names any.
pub fn parse_pair(fighters: &[String]) -> Result<Option<Pair>, Failure> {
    let fighter = |typed: &String| {
        let shown = text::clip(&text::printable(typed), 60);
        typed.parse::<Fighter>().map_err(|cause| format!("in the fighter '{shown}', {cause}"))
    };
    let pair = match fighters {
        [] => return Ok(None),
        [first, second] => fighter(first).and_then(|first| Pair::new(first, fighter(second)?)),
        _ => Err("give two fighters or none, each in quotes: 'Ada: 12+3' 'Grace: 16'".into()),
    };
    pair.map(Some).map_err(Failure::BadArguments)
}
