//! What a player has achieved. All of it is worked out from the stored runs.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
};

use az::SaturatingAs;
use jiff::{Timestamp, civil::Date};

use super::{
    album::Look,
    course::Mode,
    lands::{Land, Stars},
    run::{Category, Run},
    summary::Summary,
    world::Start,
};
use crate::{
    calendar::{day_of_play, seed_of, utc_date},
    dice::Seed,
};

/// A stored run, as the high scores list it.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredRun {
    pub path: PathBuf,
    /// When it ended.
    pub played: Timestamp,
    pub category: Category,
    pub seed: Seed,
    /// The date whose daily herd this was, if it was one.
    pub daily: Option<Date>,
    pub summary: Summary,
    /// It is `false` for a copy of another stored run, and for one whose tuning was edited.
    pub ranked: bool,
    /// Whether it is a run of the daily other than the one that counts for its day.
    pub is_practice: bool,
    /// The same for two files that hold the same play.
    fingerprint: u64,
}

impl StoredRun {
    /// `run` as it is listed. [`Progress::new`] then marks it if it is a copy or practice.
    pub fn new(path: PathBuf, played: Timestamp, run: &Run) -> Self {
        let mut hasher = DefaultHasher::new();
        (run.category(), run.seed, &run.moves).hash(&mut hasher);
        Self {
            path,
            played,
            category: run.category(),
            seed: run.seed,
            daily: run.daily,
            summary: run.summary(),
            ranked: !run.is_edited(),
            is_practice: false,
            fingerprint: hasher.finish(),
        }
    }

    /// The UTC date on which it was played.
    pub fn date(&self) -> Date {
        utc_date(self.played)
    }

    /// The day whose daily this is, if it ranks and was played on that day from the standard start.
    fn day_it_may_count_for(&self) -> Option<Date> {
        let day = self.daily?;
        let Category { mode, start, .. } = self.category;
        let is_standard =
            mode == Mode::Daily && start == Start::STANDARD && self.seed == seed_of(day);
        (self.ranked && is_standard && day == day_of_play(self.daily, self.played)).then_some(day)
    }
}

/// How a run of the daily counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DailyTry {
    /// The day's first from the standard start. `days_in_a_row` includes that day.
    First {
        days_in_a_row: u32,
    },
    Practice,
}

/// A player's runs, and the ranks, stars, album pages and days in a row that they have earned.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// Best first.
    pub runs: Vec<StoredRun>,
}

impl Progress {
    /// Marks the copies and the practice among `runs`, and puts the best first.
    pub fn new(mut runs: Vec<StoredRun>) -> Self {
        // Oldest first. Of two runs that ended in the same second, the later had no time to score,
        // so the higher score comes first. Among copies, the shortest name is taken as the original.
        runs.sort_by_key(|run| {
            (run.played, Reverse(run.summary.score), run.path.as_os_str().len())
        });
        let mut plays = HashSet::new();
        let mut days_tried = BTreeSet::new();
        for run in &mut runs {
            if run.ranked {
                run.ranked = plays.insert(run.fingerprint);
            }
            if let Some(day) = run.day_it_may_count_for() {
                run.is_practice = !days_tried.insert(day);
            } else {
                run.is_practice = run.category.mode == Mode::Daily;
            }
        }
        runs.sort_by_key(|run| (Reverse(run.summary.score), run.played));
        Self { runs }
    }

    /// The runs of `mode` that rank, from any start, best first. Practice is among them.
    fn ranked(&self, mode: Mode) -> impl Iterator<Item = &StoredRun> {
        self.runs.iter().filter(move |run| run.ranked && run.category.mode == mode)
    }

    /// The categories that have runs, by mode, with the latest rules and the standard start first.
    pub fn categories(&self) -> Vec<Category> {
        let ranked = self.runs.iter().filter(|run| run.ranked);
        let mut categories: Vec<_> = ranked.map(|run| run.category).collect();
        categories.sort_by_key(|&Category { mode, rules, start }| {
            (mode, Reverse(rules), start != Start::STANDARD, start)
        });
        categories.dedup();
        categories
    }

    /// The best run of `category` that was not practice.
    pub fn best(&self, category: Category) -> Option<&StoredRun> {
        self.ranked(category.mode).find(|run| run.category == category && !run.is_practice)
    }

    /// The run for `run` to race: the best on its herd and in its category.
    pub fn best_on_herd(&self, run: &Run) -> Option<&StoredRun> {
        let mut on_herd = self.ranked(run.mode).filter(|stored| stored.seed == run.seed);
        on_herd.find(|stored| stored.category == run.category() && !run.is_edited())
    }

    /// Every star that a journey has won, in the order of [`Land::ALL`].
    pub fn stars(&self) -> [Stars; Land::ALL.len()] {
        Land::ALL.map(|land| {
            let counted = self.ranked(Mode::Journey).filter(|run| run.category.start.wins_stars());
            counted.map(|run| run.summary.stars[land as usize]).fold(Stars::default(), Stars::union)
        })
    }

    /// The furthest land that a journey has reached, with any neck and lives.
    pub fn furthest_land(&self) -> Land {
        let level = self.ranked(Mode::Journey).map(|run| run.summary.level).max().unwrap_or(1);
        Land::ALL.into_iter().find(|land| u32::from(land.number()) == level).unwrap_or(Land::Plain)
    }

    /// How often each named giraffe has been kissed, in the order of [`Look::ALL`].
    pub fn album(&self) -> [usize; Look::ALL.len()] {
        Look::ALL.map(|look| {
            self.runs.iter().filter(|run| run.ranked && run.summary.named[look as usize]).count()
        })
    }

    /// The run that counts for the daily of `day`.
    pub fn first_try(&self, day: Date) -> Option<&StoredRun> {
        self.first_tries().find(|run| run.daily == Some(day))
    }

    /// For how many days in a row the daily has been played, up to today or, while today's is
    /// still to be played, up to yesterday.
    pub fn days_in_a_row(&self, today: Date) -> u32 {
        let before = self.days_in_a_row_before(today);
        if self.first_try(today).is_some() { before + 1 } else { before }
    }

    /// How `run` counts if it `ended` then, whether or not it is among these runs yet.
    pub fn daily_try(&self, run: &Run, ended: Timestamp) -> DailyTry {
        let this = StoredRun::new(PathBuf::new(), ended, run);
        let is_this =
            |first: &StoredRun| first.played == ended && first.fingerprint == this.fingerprint;
        match this.day_it_may_count_for() {
            Some(day) if self.first_try(day).is_none_or(is_this) => {
                DailyTry::First { days_in_a_row: self.days_in_a_row_before(day) + 1 }
            }
            _ => DailyTry::Practice,
        }
    }

    fn days_in_a_row_before(&self, day: Date) -> u32 {
        let days: BTreeSet<Date> = self.first_tries().filter_map(|run| run.daily).collect();
        let earlier = std::iter::successors(day.yesterday().ok(), |day| day.yesterday().ok());
        earlier.take_while(|day| days.contains(day)).count().saturating_as()
    }

    fn first_tries(&self) -> impl Iterator<Item = &StoredRun> {
        self.ranked(Mode::Daily).filter(|run| !run.is_practice)
    }
}

#[cfg(test)]
mod tests;
