//! The lines that share a daily run with a friend.

use super::{
    course::Mode,
    events::{Meeting, MeetingOutcome},
    progress::DailyTry,
    run::Run,
    summary::Summary,
    world::Start,
};
use crate::text::figures::{counted, grouped};

impl Run {
    /// The lines to send to a friend: a heading and a line for each land. The classic game's daily
    /// herd has only the heading, and a run that is no daily has no lines.
    pub fn lines_to_share(&self, daily_try: DailyTry) -> Vec<String> {
        let Some(date) = self.daily else { return Vec::new() };
        let world = self.world_at(u32::MAX);
        let summary = Summary::of(&world);
        let result = format!(
            "{} points, {}",
            grouped(summary.score),
            counted(summary.kisses.into(), "kiss", "kisses")
        );
        let handicap = match self.start {
            Start::STANDARD => String::new(),
            Start { neck, lives, .. } => format!(" (neck {neck}, lives {lives})"),
        };
        if self.mode == Mode::Classic {
            let level = summary.level;
            return vec![format!("Neck and Neck {date}: {result}, level {level}{handicap}")];
        }

        let standing = match daily_try {
            DailyTry::Practice => " (practice)".into(),
            DailyTry::First { days_in_a_row: ..=1 } => String::new(),
            DailyTry::First { days_in_a_row } => format!(", {days_in_a_row} days in a row"),
        };
        let mut lines = vec![format!("Neck and Neck {date}: {result}{standing}{handicap}")];
        for land in self.mode.lands() {
            let met = world.meetings_in(land);
            let unmet = world.herd().filter(|giraffe| giraffe.land == Some(land));
            let marks: Vec<&str> = met.map(mark).chain(unmet.map(|_| "·")).collect();
            let stars = summary.stars[land as usize].each().map(|won| if won { "★" } else { "☆" });
            let stampede =
                world.stampedes.iter().find(|met| met.land == land).map(|met| {
                    format!("  stampede {}/{}", met.kiss_count(), met.stampede.heads.len())
                });
            let stampede = stampede.unwrap_or_default();
            lines.push(format!("{}  {}{stampede}", marks.join(" "), stars.concat()));
        }
        lines
    }
}

/// A giraffe's mark in the lines to share. Each is one cell wide, and they differ in shape.
fn mark(meeting: &Meeting) -> &'static str {
    match meeting.outcome {
        MeetingOutcome::Kiss(kiss) if kiss.with_leaf => "♣",
        MeetingOutcome::Kiss(kiss) if kiss.is_perfect => "♥",
        MeetingOutcome::Kiss(_) => "♡",
        MeetingOutcome::Miss { .. } => "×",
        MeetingOutcome::WalkedOn => "·",
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::games::giraffe::rules::{RecordedGame, autopilot, world::NeckMove};

    #[test]
    fn the_daily_is_shared_with_a_mark_for_each_giraffe() {
        let mut game =
            RecordedGame::new(Run::daily(Mode::Daily, date(2026, 3, 9), Start::STANDARD));
        while game.world().met < 9 {
            let holds = autopilot::holds(game.world()) && game.world().lands_done.is_empty();
            game.step(if holds { NeckMove::Stretch } else { NeckMove::Shrink });
        }
        let lines = game.run().lines_to_share(DailyTry::First { days_in_a_row: 4 });
        let score = grouped(game.world().score);
        assert_eq!(
            lines[0],
            format!("Neck and Neck 2026-03-09: {score} points, 8 kisses, 4 days in a row")
        );
        assert!(
            lines[1].starts_with("♥ ♥ ♣ ") && lines[1].ends_with("  ★★★  stampede 11/11"),
            "{lines:?}"
        );
        assert_eq!(lines[2..], ["× · · · · · · ·  ☆☆☆", "· · · · · · · ·  ☆☆☆"]);
        assert!(game.run().lines_to_share(DailyTry::Practice)[0].ends_with("kisses (practice)"));
    }

    #[test]
    fn the_endless_daily_is_shared_in_one_line_and_other_runs_in_none() {
        let run = Run::daily(Mode::Classic, date(2026, 3, 9), Start { neck: 0, lives: 9, land: 1 });
        assert_eq!(
            run.lines_to_share(DailyTry::Practice),
            ["Neck and Neck 2026-03-09: 0 points, 0 kisses, level 1 (neck 0, lives 9)"]
        );
        let journey = Run::new(Mode::Journey, 1.into(), Start::STANDARD);
        assert!(journey.lines_to_share(DailyTry::Practice).is_empty());
    }
}
