//! Saving a quest after each choice, without overwriting what another arcade has saved.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::cache;
use crate::{
    app::{Context, Notice, files::records::Record},
    games::duel::rules::Attempt,
};

/// The quest under way, or the last one if it is over.
#[derive(Clone, Serialize, Deserialize)]
pub struct SavedQuest {
    #[serde(flatten)]
    pub game: Attempt,
}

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

/// Saves one game.
pub struct Saver {
    kind: GameKind,
    /// The game that this arcade last read from the file or wrote to it.
    in_file: Option<Attempt>,
}

impl Saver {
    /// `in_file` is the only game that may be overwritten: the one to go on with, or to replace.
    pub fn new(kind: GameKind, in_file: Option<Attempt>) -> Self {
        Self { kind, in_file }
    }

    pub fn kind(&self) -> GameKind {
        self.kind
    }

    /// Whether the file holds `game` as it stands.
    pub fn has_saved(&self, game: &Attempt) -> bool {
        self.in_file.as_ref().is_some_and(|saved| saved.has_same_progress(game))
    }

    /// Saves `game` if it has changed, or gives notice that it can't. If another arcade has written
    /// to the file meanwhile, that one keeps the file, and `game` is never saved again.
    pub fn save(&mut self, game: &Attempt, context: &mut Context) {
        let result = match self.kind {
            _ if self.has_saved(game) => return,
            GameKind::Practice(_) | GameKind::Unsaved => return,
            GameKind::Quest => cache::update(context, "This quest can't be saved", |stored| {
                let is_ours = stored.is_none_or(|SavedQuest { game }| self.has_saved(&game));
                is_ours.then(|| SavedQuest { game: game.clone() })
            }),
            GameKind::Daily(date) => {
                cache::update(context, "This daily can't be saved", |stored| {
                    let is_ours =
                        stored.is_none_or(|SavedDaily { game, .. }| self.has_saved(&game));
                    is_ours.then(|| SavedDaily { date, game: game.clone() })
                })
            }
        };
        match result {
            Ok(true) => self.in_file = Some(game.clone()),
            Ok(false) => self.stop_saving(context),
            Err(error) => context.notify(Notice::Once(error)),
        }
    }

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
        *self = Self::new(kind, None);
        context.notify(Notice::EachTime(words.into()));
    }
}
