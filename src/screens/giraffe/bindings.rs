//! The keys of the giraffe game.

use crossterm::event::KeyCode::{self, Char, Down, Enter, Left, Right, Up};

use super::Phase;
use crate::{
    giraffe::controls::ControlEvent,
    ui::{
        Input,
        keys::{Binding, bind},
    },
};

const SPACE: KeyCode = Char(' ');

#[derive(Clone, Copy)]
pub enum Action {
    Stretch,
    Neck(i8),
    Lives(i8),
    Pause,
    Resume,
    Again { same_herd: bool },
}

const STRETCH: Binding<Action> =
    bind("Space or mouse", "stretch", "Stretch your neck", &[(SPACE, Action::Stretch)]);
#[rustfmt::skip]
const WAITING: &[Binding<Action>] = &[
    STRETCH,
    bind("↑↓", "neck", "Start with a longer or shorter neck", &[(Up, Action::Neck(5)), (Down, Action::Neck(-5))]),
    bind("←→", "lives", "Start with fewer or more lives", &[
        (Left, Action::Lives(-1)), (Right, Action::Lives(1)),
    ]),
];
const PLAYING: &[Binding<Action>] =
    &[STRETCH, bind("p", "pause", "Pause", &[(Char('p'), Action::Pause)])];
#[rustfmt::skip]
const PAUSED: &[Binding<Action>] = &[
    bind("p", "go on", "Go on, after a moment (also Enter)", &[
        (Char('p'), Action::Resume), (Enter, Action::Resume),
    ]),
];
/// Space does nothing here, since it may still be held from the game.
#[rustfmt::skip]
const OVER: &[Binding<Action>] = &[
    bind("Enter", "new herd", "Play a new herd", &[(Enter, Action::Again { same_herd: false })]),
    bind("r", "same herd", "Play the same herd again", &[
        (Char('r'), Action::Again { same_herd: true }),
    ]),
];

/// The keys that work in a phase.
pub fn table(phase: Phase) -> &'static [Binding<Action>] {
    match phase {
        Phase::Waiting => WAITING,
        Phase::Playing | Phase::Ready { .. } => PLAYING,
        Phase::Paused => PAUSED,
        Phase::Ending { .. } => &[],
        Phase::Over => OVER,
    }
}

/// What an input means to the controls.
pub fn touch(input: &Input) -> Option<ControlEvent> {
    Some(match input {
        Input::Key(key) if key.code == SPACE => ControlEvent::KeyDown,
        Input::Key(_) => ControlEvent::OtherKeyDown,
        Input::KeyUp(SPACE) => ControlEvent::KeyUp,
        Input::KeyUp(_) => ControlEvent::OtherKeyUp,
        Input::Click(_) => ControlEvent::MouseButton { is_down: true },
        Input::ClickUp => ControlEvent::MouseButton { is_down: false },
        Input::Paste(_) => return None,
    })
}
