//! `neck giraffe`, `neck scores` and `neck replay`.

use std::{
    cmp::Reverse,
    collections::HashMap,
    io::{self, Write},
    path::PathBuf,
};

use clap::Parser;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{
    menu,
    rules::{
        Category, Mode, Run, Start, Summary, autopilot, progress::StoredRun, world::LAST_TICK,
    },
    screen::{Setup, replay::ReplayScreen, two_players::MatchScreen},
    store::{self, StoredRuns},
};
use crate::{
    app::{
        Context,
        command::{Failure, FirstScreen, Format, Outcome, Subcommand, output, printed},
        files::Folders,
    },
    calendar::utc_date,
    dice::Seed,
    text,
};

/// Stretch your neck and kiss the giraffes that walk by
#[derive(Parser)]
#[command(
    name = "giraffe",
    after_help = "Examples:
  neck giraffe
  neck giraffe --daily
  neck giraffe --two
  neck giraffe --classic --lives 9 --toggle
  neck giraffe --ghost friend.json"
)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct GiraffeArgs {
    /// Play the endless game, in place of the journey
    #[arg(long)]
    classic: bool,
    /// Play the short journey that everyone gets today (UTC); with --classic, today's endless herd
    #[arg(long)]
    daily: bool,
    /// Race a friend on one keyboard: W and S against Up and Down
    #[arg(long, conflicts_with_all = ["classic", "daily", "ghost", "neck", "lives", "land", "json"])]
    two: bool,
    /// Race a stored run, on its herd, in its mode and from its start
    #[arg(long, value_name = "FILE", conflicts_with_all = ["classic", "daily", "neck", "lives"])]
    ghost: Option<PathBuf>,
    /// The neck's height at the start, from 0 to 100
    #[arg(long, value_name = "N", default_value_t = Start::STANDARD.neck, allow_negative_numbers = true,
        value_parser = |typed: &str| text::whole_number(typed, "the neck", Start::NECKS))]
    neck: u8,
    /// The lives at the start, from 1 to 99
    #[arg(long, value_name = "N", default_value_t = Start::STANDARD.lives, allow_negative_numbers = true,
        value_parser = |typed: &str| text::whole_number(typed, "lives", Start::LIVES))]
    lives: u8,
    /// Set out from this land of the journey, from 1 to 5
    #[arg(long, value_name = "N", default_value_t = Start::STANDARD.land, allow_negative_numbers = true,
        conflicts_with_all = ["classic", "daily", "ghost"],
        value_parser = |typed: &str| text::whole_number(typed, "the land", Start::LANDS))]
    land: u8,
    /// Let the autopilot play
    #[arg(long)]
    demo: bool,
    /// With --demo, print its result at once as one JSON object
    #[arg(long, requires = "demo")]
    json: bool,
}

impl Subcommand for GiraffeArgs {
    const SHARED_FLAGS: &[&str] =
        &["seed", "theme", "colours", "toggle", "hold", "reduced_motion", "bell", "sound"];

    fn run(self, seed: Option<Seed>) -> Result<Outcome, Failure> {
        if self.two {
            let seed = seed.unwrap_or_else(Seed::random);
            let new = move |context: &mut Context| MatchScreen::new(seed, self.demo, context);
            return Ok(Outcome::Open(FirstScreen::new(menu::TWO_PLAYERS.title, new)));
        }
        if seed.is_some() && (self.daily || self.ghost.is_some()) {
            let flag = if self.daily { "--daily" } else { "--ghost" };
            let cause = format!("{flag} has its own seed: leave out --seed or {flag}");
            return Err(Failure::BadArguments(cause));
        }
        let ghost = self.ghost.as_deref().map(store::read).transpose()?.map(|(_, run)| run);
        let run = ghost.as_ref().map_or_else(|| self.new_run(seed), Run::unplayed);
        if !self.json {
            return Ok(Outcome::Open(Setup { run, ghost, is_demo: self.demo }.first_screen()));
        }
        if run.mode == Mode::Classic {
            let cause = "the autopilot's classic game never ends, so it has no result to print; \
                     leave out --json to watch it";
            return Err(Failure::BadArguments(cause.into()));
        }
        let summary = Summary::of(autopilot::play_run(&run, LAST_TICK).world());
        printed(output::json(&unstored_json(run.category(), run.seed, summary)))
    }
}

impl GiraffeArgs {
    fn new_run(&self, seed: Option<Seed>) -> Run {
        let start = Start { neck: self.neck, lives: self.lives, land: self.land };
        let or_classic = |mode| if self.classic { Mode::Classic } else { mode };
        if self.daily {
            Run::daily(or_classic(Mode::Daily), utc_date(Timestamp::now()), start)
        } else {
            Run::new(or_classic(Mode::Journey), seed.unwrap_or_else(Seed::random), start)
        }
    }
}

/// List the giraffe game's high scores
#[derive(Parser)]
#[command(name = "scores", after_help = "Examples:\n  neck scores\n  neck scores --json")]
pub struct ScoresArgs {
    #[command(flatten)]
    format: Format,
}

impl Subcommand for ScoresArgs {
    fn run(self, _seed: Option<Seed>) -> Result<Outcome, Failure> {
        let stored = stored_runs();
        for error in &stored.skipped {
            let _ = writeln!(io::stderr(), "warning: skipped {error}");
        }
        let runs = &stored.progress.runs;
        printed(if self.format.json {
            output::json(&json!({"scores": runs.iter().map(stored_json).collect::<Vec<_>>()}))
        } else if runs.is_empty() {
            output::lines(["No runs yet. Play one with: neck giraffe".into()])
        } else if self.format.wants_screen() {
            output::lines([tables_by_mode(runs)])
        } else {
            // Scripts rely on one heading and then a row for each run.
            output::lines(score_table(runs))
        })
    }
}

/// A table for each mode, by its rules and its first land, and then the runs that have no rank.
fn tables_by_mode(runs: &[StoredRun]) -> String {
    let title = |run: &StoredRun| match (run.ranked, run.is_practice) {
        (false, _) => "Not ranked: copies, and runs with a changed tuning".into(),
        (true, true) => "Daily practice".into(),
        (true, false) => run.category.title(),
    };
    let mut runs = runs.to_vec();
    runs.sort_by_key(|run| {
        let Category { mode, rules, start } = run.category;
        // Practice is one table and so are unranked runs, so each stays in order of score.
        let has_rank = run.ranked && !run.is_practice;
        (!run.ranked, !has_rank, has_rank.then_some((mode, Reverse(rules), start.land)))
    });
    let tables = runs.chunk_by(|a, b| title(a) == title(b));
    let tables =
        tables.map(|runs| format!("{}\n{}", title(&runs[0]), score_table(runs).join("\n")));
    tables.collect::<Vec<_>>().join("\n\n")
}

/// A heading and a row for each of `runs`, which are best first. Each category is ranked by itself.
fn score_table(runs: &[StoredRun]) -> Vec<String> {
    let heading =
        "Rank     Score  Streak  Level  Neck  Lives  Date        Mode     Land  Rules  Replay";
    let mut lines = vec![heading.into()];
    let mut ranked_so_far = HashMap::<Category, u32>::new();
    for run in runs {
        let rank = if run.ranked && !run.is_practice {
            let count = ranked_so_far.entry(run.category).or_default();
            *count += 1;
            count.to_string()
        } else {
            "-".into()
        };
        lines.push(score_row(&rank, run));
    }
    lines
}

fn score_row(rank: &str, run: &StoredRun) -> String {
    let Summary { score, best_streak, level, .. } = run.summary;
    let Category { mode, rules, start: Start { neck, lives, land } } = run.category;
    let date = run.date();
    let mode = mode.name().to_lowercase();
    let path = text::printable(&run.path.to_string_lossy());
    format!(
        "{rank:>4} {score:>9} {best_streak:>7} {level:>6} {neck:>5} {lives:>6}  {date}  \
         {mode:<7} {land:>5} {rules:>6}  {path}"
    )
}

/// Watch a stored run, or print its result
#[derive(Parser)]
#[command(
    name = "replay",
    after_help = "Examples:\n  neck replay run.json\n  neck replay run.json --json"
)]
pub struct ReplayArgs {
    /// A run, as listed by neck scores
    file: PathBuf,
    #[command(flatten)]
    format: Format,
}

impl Subcommand for ReplayArgs {
    const SHARED_FLAGS: &[&str] = &["theme", "colours", "reduced_motion"];

    fn run(self, _seed: Option<Seed>) -> Result<Outcome, Failure> {
        let (stored, run) = store::read(&self.file)?;
        if self.format.wants_screen() {
            Ok(Outcome::Open(ReplayScreen::first_screen(run)))
        } else if self.format.json {
            printed(output::json(&stored_json(&as_listed(stored))))
        } else {
            printed(output::lines(result_lines(&stored, &run)))
        }
    }
}

/// `run` as `neck scores` lists it, if it is a stored run. Only the list can tell a copy or practice.
fn as_listed(run: StoredRun) -> StoredRun {
    let real_path = |run: &StoredRun| run.path.canonicalize().ok();
    let is_same_file =
        |listed: &StoredRun| listed.played == run.played && real_path(listed) == real_path(&run);
    match stored_runs().progress.runs.into_iter().find(is_same_file) {
        Some(mut listed) => {
            listed.path = run.path;
            listed
        }
        None => run,
    }
}

fn result_lines(stored: &StoredRun, run: &Run) -> Vec<String> {
    let Summary { score, kisses, best_streak, level, finished, misses, leaves, .. } =
        stored.summary;
    let mut lines = vec![
        format!("Score {score}"),
        format!("Kisses {kisses}, best streak {best_streak}, level {level}"),
        format!("Played on {} with {}", stored.date(), how_to_play(run)),
    ];
    if run.mode != Mode::Classic {
        let ending = if finished { "finished" } else { "not finished" };
        let stars = stored.summary.star_count();
        let mode = run.mode.name();
        lines.push(format!("{mode} {ending}: stars {stars}, leaves {leaves}, misses {misses}"));
    }
    lines
}

/// The flags of `neck giraffe` that play `run`'s herd from its start. No seed on the command line
/// gives a daily, earlier rules or an edited tuning, so those need the run's own file.
fn how_to_play(run: &Run) -> String {
    let Run { mode, rules, seed, start: Start { neck, lives, land }, .. } = *run;
    if mode == Mode::Daily || rules < mode.latest_rules() || run.is_edited() {
        return format!("seed {seed}, neck {neck}, lives {lives}; --ghost FILE plays that herd");
    }
    let flags = format!("--seed {seed} --neck {neck} --lives {lives}");
    if mode == Mode::Classic {
        format!("{flags} --classic")
    } else if land > 1 {
        format!("{flags} --land {land}")
    } else {
        flags
    }
}

fn stored_runs() -> StoredRuns {
    Folders::find().map(|folders| StoredRuns::read(&store::folder(&folders))).unwrap_or_default()
}

fn stored_json(run: &StoredRun) -> Value {
    let mut fields = unstored_json(run.category, run.seed, run.summary);
    fields["replay"] = json!(run.path.to_string_lossy());
    fields["date"] = json!(run.played);
    fields["ranked"] = json!(run.ranked);
    fields["practice"] = json!(run.is_practice);
    fields
}

/// A run's JSON, with `null` or `false` in the fields that only a stored run has.
fn unstored_json(category: Category, seed: Seed, summary: Summary) -> Value {
    let Category { mode, rules, start } = category;
    json!({
        "score": summary.score, "seed": seed, "neck": start.neck, "lives": start.lives,
        "replay": null, "kisses": summary.kisses, "best_streak": summary.best_streak,
        "level": summary.level, "date": null, "mode": mode, "finished": summary.finished,
        "misses": summary.misses, "leaves": summary.leaves, "stars": summary.star_count(),
        "ranked": false, "practice": false, "rules": rules, "from_land": start.land,
        "seconds": summary.seconds(), "stampede_kisses": summary.stampede_kisses,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mode_has_a_table_and_the_runs_without_a_rank_stay_best_first() {
        let run = |name: &str, mode, ranked| {
            let unplayed = Run::new(mode, 1.into(), Start::STANDARD);
            let mut run = StoredRun::new(name.into(), Timestamp::UNIX_EPOCH, &unplayed);
            run.ranked = ranked;
            run.is_practice = mode == Mode::Daily;
            run
        };
        let tables = tables_by_mode(&[
            run("a", Mode::Daily, false),
            run("b", Mode::Classic, false),
            run("c", Mode::Journey, false),
            run("d", Mode::Daily, true),
            run("e", Mode::Classic, true),
            run("f", Mode::Journey, true),
        ]);
        let last_words: Vec<_> =
            tables.lines().filter_map(|line| line.split_whitespace().last()).collect();
        assert_eq!(
            last_words.join(" "),
            "Journey Replay f Classic Replay e practice Replay d tuning Replay a b c"
        );
    }
}
