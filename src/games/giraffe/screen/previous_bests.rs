//! What a game is measured against: the bests as they stood before it.

use crate::{
    app::Context,
    games::giraffe::rules::{
        DailyTry, Mode, Run,
        album::Look,
        lands::{Land, Stars},
    },
    games::giraffe::state,
};

/// The bests that bear on one run.
pub struct PreviousBests {
    /// The best score in its category.
    pub best: Option<u64>,
    /// The stars that have been won, in all journeys together.
    pub stars: [Stars; Land::ALL.len()],
    /// Whether each named giraffe is in the album.
    pub album: [bool; Look::ALL.len()],
    pub daily_try: DailyTry,
}

impl PreviousBests {
    /// The bests before a run, which has not been stored yet.
    pub fn before(run: &Run, context: &Context) -> Self {
        let stored = state::progress(context);
        Self {
            best: stored
                .best(run.category())
                .map(|best| best.summary.score)
                .filter(|&best| best > 0),
            stars: stored.stars(),
            album: stored.album().map(|kisses| kisses > 0),
            daily_try: stored.daily_try(run, context.session.timestamp()),
        }
    }

    /// Whether a run is a daily that does not count.
    pub fn is_practice(&self, run: &Run) -> bool {
        run.mode == Mode::Daily && self.daily_try == DailyTry::Practice
    }

    /// Whether a score in a run beats the best.
    pub fn is_beaten_by(&self, run: &Run, score: u64) -> bool {
        score > self.best.unwrap_or(0) && !self.is_practice(run) && run.has_shipped_tuning()
    }
}
