//! The sounds of the giraffe game.

use crate::{
    app::{Context, Request},
    games::giraffe::{rules::events::GameEvent, settings::BELL},
    sound::Cue,
};

/// Asks for the sound of `event`. Once the course `is_finished`, only its ending is heard.
pub fn request(event: GameEvent, is_finished: bool, context: &mut Context) {
    if matches!(event, GameEvent::Kiss(_)) && context.settings.is_on(&BELL) {
        context.request(Request::RingBell);
    }
    let cue = match event {
        GameEvent::Kiss(kiss) if kiss.is_perfect => Cue::PerfectKiss { streak: kiss.streak },
        GameEvent::Kiss(kiss) => Cue::Kiss { streak: kiss.streak },
        GameEvent::Miss => Cue::Miss,
        GameEvent::Leaf => Cue::Leaf,
        GameEvent::Peck => Cue::Peck,
        GameEvent::StampedeNears => Cue::Rumble,
        GameEvent::StampedeKiss { row } => Cue::StampedeKiss { row },
        GameEvent::StampedeDone { is_whole: true } if !is_finished => Cue::Win,
        GameEvent::LandDone(_) if !is_finished => Cue::NewLand,
        GameEvent::Finished => Cue::Ending,
        GameEvent::GameOver => Cue::Loss,
        GameEvent::StampedeDone { .. } | GameEvent::LandDone(_) => return,
    };
    context.request(Request::Play(cue));
}
