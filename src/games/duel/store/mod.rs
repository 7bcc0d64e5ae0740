//! What the quest keeps on disk: the quest under way, the daily's first try, and each hero's best.

mod best;
mod cache;
mod saved;

pub use best::{BestQuest, HeroBests, best_quest, record_if_best, record_if_missed};
pub use cache::{cached, read_error, reload};
pub use saved::{GameKind, SavedDaily, SavedQuest, Saver};

use crate::app::Context;

/// Reads every file, for the menu.
pub fn load(context: &mut Context) {
    reload::<SavedQuest>(context);
    reload::<SavedDaily>(context);
    reload::<BestQuest>(context);
    reload::<HeroBests>(context);
}
