//! The sounds of the giraffe game.

use crate::{
    giraffe::events::Event,
    screens::{Context, Request},
    sound::Cue,
};

/// Asks for the sound of something that has happened.
pub fn request(event: Event, is_finished: bool, context: &mut Context) {
    if matches!(event, Event::Kiss(_)) && context.settings.bell {
        context.request(Request::RingBell);
    }
    let cue = match event {
        Event::Kiss(kiss) if kiss.is_perfect => Cue::PerfectKiss { streak: kiss.streak },
        Event::Kiss(kiss) => Cue::Kiss { streak: kiss.streak },
        Event::Miss => Cue::Miss,
        Event::Leaf => Cue::Leaf,
        Event::Peck => Cue::Peck,
        Event::LandDone(_) if !is_finished => Cue::NewLand,
        Event::Finished => Cue::Ending,
        Event::GameOver => Cue::Loss,
        Event::LandDone(_) => return,
    };
    context.request(Request::Play(cue));
}
