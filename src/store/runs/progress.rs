//! What a player has achieved. All of it is worked out from the stored runs.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashSet},
};

use jiff::civil::Date;

use super::{StoredRun, StoredRuns};
use crate::giraffe::{
    DailyTry, Mode, Run, Start,
    album::Look,
    lands::{Land, Stars},
};

impl StoredRuns {
    /// Marks copies and practice, and puts the best first.
    pub(super) fn rank(&mut self) {
        // Of equal files the original is taken to be the one with the shortest name.
        self.runs.sort_by_key(|run| (run.played, run.path.as_os_str().len()));
        let mut plays = HashSet::new();
        let mut days_tried = BTreeSet::new();
        for run in &mut self.runs {
            if run.ranked {
                run.ranked = plays.insert(run.fingerprint);
            }
            if let Some(day) = run.day_it_may_count_for() {
                run.is_practice = !days_tried.insert(day);
            } else {
                run.is_practice = run.mode == Mode::Daily;
            }
        }
        self.runs.sort_by_key(|run| (Reverse(run.summary.score), run.played));
    }

    /// The runs of a mode that rank, from any start, best first. Practice is among them.
    pub fn ranked(&self, mode: Mode) -> impl Iterator<Item = &StoredRun> {
        self.runs.iter().filter(move |run| run.ranked && run.mode == mode)
    }

    /// The best run of a mode from a start, practice aside.
    pub fn best(&self, mode: Mode, start: Start) -> Option<&StoredRun> {
        self.ranked(mode).find(|run| run.start == start && !run.is_practice)
    }

    /// The best run on the same herd and from the same start as another: the one to race.
    pub fn best_on_herd(&self, run: &Run) -> Option<&StoredRun> {
        let is_same = |stored: &&StoredRun| stored.seed == run.seed && stored.start == run.start;
        self.ranked(run.mode).find(is_same).filter(|_| run.has_shipped_tuning())
    }

    /// Every star that a journey from the standard start has won, in the order of [`Land::ALL`].
    pub fn stars(&self) -> [Stars; Land::ALL.len()] {
        Land::ALL.map(|land| {
            let standard = self.ranked(Mode::Journey).filter(|run| run.start == Start::STANDARD);
            standard
                .map(|run| run.summary.stars[land as usize])
                .fold(Stars::default(), Stars::union)
        })
    }

    /// How often each named giraffe has been kissed, in the order of [`Look::ALL`].
    pub fn album(&self) -> [usize; Look::ALL.len()] {
        Look::ALL.map(|look| {
            self.runs.iter().filter(|run| run.ranked && run.summary.named[look as usize]).count()
        })
    }

    /// The run that counts for a day's daily.
    pub fn first_try(&self, day: Date) -> Option<&StoredRun> {
        self.first_tries().find(|run| run.daily == Some(day))
    }

    /// For how many days in a row the daily has been played, up to today or, while today's is
    /// still to be played, up to yesterday.
    pub fn days_in_a_row(&self, today: Date) -> u32 {
        let days: BTreeSet<Date> = self.first_tries().filter_map(|run| run.daily).collect();
        let earlier = std::iter::successors(today.yesterday().ok(), |day| day.yesterday().ok());
        let before_today = earlier.take_while(|day| days.contains(day)).map(|_| 1).sum::<u32>();
        before_today + u32::from(days.contains(&today))
    }

    /// How a run that starts today, and is not yet stored, will count.
    pub fn daily_try(&self, run: &Run, today: Date) -> DailyTry {
        if run.unplayed() == Run::daily(Mode::Daily, today, Start::STANDARD)
            && self.first_try(today).is_none()
        {
            DailyTry::First { days_in_a_row: self.days_in_a_row(today) + 1 }
        } else {
            DailyTry::Practice
        }
    }

    fn first_tries(&self) -> impl Iterator<Item = &StoredRun> {
        self.ranked(Mode::Daily).filter(|run| !run.is_practice)
    }
}

impl StoredRun {
    /// The day whose daily this is, if it ranks and was played on that day from the standard start.
    fn day_it_may_count_for(&self) -> Option<Date> {
        let day = self.daily.filter(|_| self.ranked && self.mode == Mode::Daily)?;
        let is_on_the_day = day == super::day_of_play(self.daily, self.played);
        let standard = Run::daily(Mode::Daily, day, Start::STANDARD);
        (is_on_the_day && self.seed == standard.seed && self.start == standard.start).then_some(day)
    }
}

#[cfg(test)]
mod tests;
