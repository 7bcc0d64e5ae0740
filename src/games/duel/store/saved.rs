//! The files of the quest and the daily that are under way.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::cache;
use crate::{
    app::{Context, Notice, files::records::Record},
    games::duel::rules::Attempt,
};

/// The quest under way, or the last one if it is over.
pub type SavedQuest = Attempt;

impl Record for SavedQuest {
    const NAME: &str = "quest";
    const VERSION: u32 = 1;
}

/// The first try at the latest daily that was begun. Once it is over, it is that day's result.
#[derive(Clone, Serialize, Deserialize)]
pub struct SavedDaily {
    pub date: Date,
    #[serde(flatten)]
    pub game: Attempt,
}

impl Record for SavedDaily {
    const NAME: &str = "daily-quest";
    const VERSION: u32 = 1;
}

/// How a game counts, which decides where it is saved.
#[derive(Clone, Copy, PartialEq)]
pub enum GameKind {
    /// Saved as the [`SavedQuest`], and counts towards its hero's best.
    Quest,
    /// The first try at a date's quest, saved as the [`SavedDaily`].
    Daily(Date),
    /// A later try at a date's quest. It is not saved.
    Practice(Date),
    /// A single duel, or a quest with `--seed`.
    Unsaved,
}

/// Saves one game after each choice.
///
/// Two arcades can open the same file. Each remembers what it last saw there, and writes only if
/// the file still holds that. So the first to make a choice keeps the file.
pub struct Saver {
    pub kind: GameKind,
    /// The game that this arcade last read from the file or wrote to it, if any.
    pub last_seen: Option<Attempt>,
}

impl Saver {
    /// Whether `game` is the one that was last read or written, choice for choice.
    pub fn has_seen(&self, game: &Attempt) -> bool {
        self.last_seen.as_ref().is_some_and(|seen| seen.has_same_progress(game))
    }

    /// Saves `game` if it has changed, or gives notice that it can't.
    pub fn save(&mut self, game: &Attempt, context: &mut Context) {
        let was_written = match self.kind {
            _ if self.has_seen(game) => return,
            GameKind::Practice(_) | GameKind::Unsaved => return,
            GameKind::Quest => cache::update(context, "This quest can't be saved", |in_file| {
                let may_write = in_file.is_none_or(|in_file| self.has_seen(&in_file));
                may_write.then(|| game.clone())
            }),
            GameKind::Daily(date) => cache::update(
                context,
                "This daily can't be saved",
                |in_file: Option<SavedDaily>| {
                    let may_write = in_file.is_none_or(|in_file| self.has_seen(&in_file.game));
                    may_write.then(|| SavedDaily { date, game: game.clone() })
                },
            ),
        };
        match was_written {
            Some(true) => self.last_seen = Some(game.clone()),
            Some(false) => self.stop_saving(context),
            // The next choice, or leaving, tries again.
            None => {}
        }
    }

    /// Leaves the file to the other arcade that has written to it.
    fn stop_saving(&mut self, context: &mut Context) {
        let (kind, words) = match self.kind {
            GameKind::Daily(date) => (
                GameKind::Practice(date),
                "Another arcade has saved the daily's first try, so this one is now practice.",
            ),
            _ => (
                GameKind::Unsaved,
                "Another arcade has saved a quest since this one did, so this one is no longer \
                 saved. You can still finish it here.",
            ),
        };
        *self = Self { kind, last_seen: None };
        context.notify(Notice::EachTime(words.into()));
    }
}
