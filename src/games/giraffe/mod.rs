//! The giraffe game: stretch your neck, and kiss the giraffes that walk by.

mod cli;
mod menu;
pub(crate) mod rules;
pub(crate) mod screen;
mod settings;
mod state;
pub(crate) mod store;
#[cfg(test)]
mod tests;

// For the simulated players in `tests/`, and for the fuzzer.
pub use crate::dice::Roller;
pub use rules::{
    ControlMode, Mode, Run, Start, Summary,
    arrivals::{Item, ItemKind, Kind},
    autopilot,
    controls::{ControlEvent, Controls},
    events::{MeetingOutcome, StampedeMeeting},
    items::safe_row,
    stampede::{MarkTiming, Stampede},
    tuning::{ROW, TICK, Tuning},
    world::World,
};
pub use store::summary_of;

use crate::{
    app::{Game, command::Command},
    ui::actions::{AGAIN, PAUSE},
};

pub(super) const GAME: Game = Game {
    menu_rows: &[menu::JOURNEY, menu::TWO_PLAYERS, menu::PROGRESS],
    daily: Some(menu::DAILY),
    screens: &[
        screen::KEYS,
        screen::OPTION_KEYS,
        screen::progress::KEYS,
        screen::replay::KEYS,
        screen::two_players::KEYS,
    ],
    commands: &[
        Command::of::<cli::GiraffeArgs>(),
        Command::of::<cli::ScoresArgs>(),
        Command::of::<cli::ReplayArgs>(),
    ],
    settings: &[settings::CONTROL, settings::BELL, settings::WEAR],
    listed_keys: &[
        (screen::STRETCH, "Key to stretch"),
        (PAUSE, "Key to pause"),
        (AGAIN, "Key to go again"),
    ],
    artwork: Some(menu::ARTWORK),
    on_start: state::load_runs,
    lines_on_exit: state::lines_to_share,
    ..Game::EMPTY
};
