//! What a game is measured against: the bests as they stood before it, and the next goal.

use az::SaturatingAs;

use crate::{
    app::Context,
    games::giraffe::{
        rules::{
            DailyTry, Mode, Run, Summary,
            album::Look,
            lands::{Land, Stars},
            world::{PERFECTS_FOR_A_STAR, World},
        },
        state,
    },
    text::figures::counted,
};

/// The bests that bear on one run.
pub struct PreviousBests {
    /// The best score in its category.
    pub best: Option<u64>,
    /// The stars that have been won, in all journeys together.
    pub stars: [Stars; Land::ALL.len()],
    furthest_land: Land,
    /// Whether each named giraffe is in the album.
    pub album: [bool; Look::ALL.len()],
    pub daily_try: DailyTry,
}

/// How far a game fell short of one star.
struct Shortfall {
    /// The giraffes, leaves or kisses that were lacking, or `usize::MAX` if it never got that far.
    short_by: usize,
    words: String,
}

impl PreviousBests {
    /// The bests before `run`, which has not been stored yet.
    pub fn before(run: &Run, context: &Context) -> Self {
        let stored = state::progress(context);
        let best = stored.best(run.category()).map(|best| best.summary.score);
        Self {
            best: best.filter(|&score| score > 0),
            stars: stored.stars(),
            furthest_land: stored.furthest_land(),
            album: stored.album().map(|kisses| kisses > 0),
            daily_try: stored.daily_try(run, context.session.timestamp()),
        }
    }

    /// Whether `run` is a daily that does not count.
    pub fn is_practice(&self, run: &Run) -> bool {
        run.mode == Mode::Daily && self.daily_try == DailyTry::Practice
    }

    pub fn is_beaten_by(&self, run: &Run, score: u64) -> bool {
        score > self.best.unwrap_or(0) && !self.is_practice(run) && !run.is_edited()
    }

    /// The land that the start card offers in place of `run`'s: the furthest that has been reached
    /// or, if `run` starts there or beyond, the first.
    pub fn other_land(&self, run: &Run) -> Option<Land> {
        match run.start.land {
            _ if run.mode != Mode::Journey => None,
            land if land < self.furthest_land.number() => Some(self.furthest_land),
            2.. => Some(Land::Plain),
            _ => None,
        }
    }

    /// What to play for after `run`: the nearest missing star, or else a giraffe that is still to
    /// be found. The endless game has neither.
    pub fn next_goal(&self, run: &Run, world: &World) -> Option<String> {
        world.land()?;
        let summary = Summary::of(world);
        if run.wins_stars()
            && let Some((land, shortfall)) = self.nearest_missing_star(world, &summary)
        {
            return Some(format!("☆ {}: {}", land.short_name(), shortfall.words));
        }
        let is_unmet = |look: &Look| !self.album[*look as usize] && !summary.named[*look as usize];
        let home = Look::ALL.into_iter().find(is_unmet)?.profile().home;
        Some(format!("? {}: someone is still to be found", home.short_name()))
    }

    fn nearest_missing_star(&self, world: &World, summary: &Summary) -> Option<(Land, Shortfall)> {
        let mut missing = Vec::new();
        for land in Land::ALL {
            let won = self.stars[land as usize].union(summary.stars[land as usize]);
            for (shortfall, is_won) in shortfalls(world, land).into_iter().zip(won.each()) {
                if !is_won {
                    missing.push((land, shortfall));
                }
            }
        }
        missing.into_iter().min_by_key(|(_, shortfall)| shortfall.short_by)
    }
}

/// One for each of `land`'s stars, in the order of [`Stars::each`].
fn shortfalls(world: &World, land: Land) -> [Shortfall; 3] {
    let [mut got_through, mut flawless, mut collected] =
        land.goals().map(|goal| Shortfall { short_by: usize::MAX, words: goal.to_lowercase() });
    let (met, all) = world.land_progress(land);
    if world.lands_done.iter().any(|done| done.land == land) {
        let mishaps = world.mishaps_in(land);
        let words = counted(mishaps.saturating_as(), "miss or peck", "misses or pecks");
        flawless = Shortfall { short_by: mishaps, words: format!("{words} too many") };
        let (got, needed, what) = match world.leaves_in(land) {
            (_, 0) => (world.perfects_in(land), PERFECTS_FOR_A_STAR, "perfect kisses"),
            (taken, leaves) => (taken, leaves, "leaves"),
        };
        let words = format!("{got} of {needed} {what}");
        collected = Shortfall { short_by: needed.saturating_sub(got), words };
    } else if met > 0 {
        let words = format!("get through ({met} of {all} met)");
        got_through = Shortfall { short_by: all - met + 1, words };
    }
    [got_through, flawless, collected]
}
