//! The one trait that every screen implements, and what it can read and ask for.

use std::time::Duration;

use jiff::{Timestamp, civil::Date};
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    GameState, Notice,
    files::{FileError, Folders},
    settings::{Change, Settings},
};
use crate::{
    calendar::utc_date,
    dice::Seed,
    sound::Cue,
    ui::{
        Action, Binding, Event, Keymap, Theme, Waker,
        actions::{BACK, HELP, QUIT, TOGGLE_SOUND},
        bind,
    },
};

/// The bindings that work on every screen that has no other use for their keys.
pub const GLOBAL_KEYS: &[Binding] = &[
    bind(TOGGLE_SOUND, "", "Switch the sound on or off"),
    bind(BACK, "back", "Go back one step"),
    bind(HELP, "help", "List what can be done"),
    bind(QUIT, "quit", "Quit (Ctrl+C always does)"),
];

/// Every table of bindings that one screen uses, in any of its states.
pub type KeyTables = &'static [&'static [Binding]];

/// One view of the arcade. It has no loop or clock of its own.
pub trait Screen {
    fn update(&mut self, event: &Event, context: &mut Context);

    /// Draws it. `area` is the window without the footer.
    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context);

    /// The bindings that work now. Of two that share a key, the earlier wins.
    fn bindings(&self) -> Vec<Binding>;

    /// A few sentences that open the help.
    fn about(&self) -> &'static str;

    /// Whether it changes with time alone, and so needs a tick for every frame.
    fn is_animating(&self) -> bool {
        false
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Presses
    }

    /// Whether the screen below is drawn first, to show round it.
    fn is_popup(&self) -> bool {
        false
    }

    /// What the player would lose by leaving now. If there is anything, going back or quitting asks
    /// first.
    fn warning_on_leaving(&self) -> Option<&'static str> {
        None
    }

    /// Called when it is closed or the arcade quits, to save what should be kept.
    fn close(self: Box<Self>, _context: &mut Context) {}
}

/// Builds a screen when its turn comes to be opened.
pub type Constructor = Box<dyn FnOnce(&mut Context) -> Box<dyn Screen>>;

/// Boxes `new` and the screen that it returns.
pub fn constructor<S: Screen + 'static>(
    new: impl FnOnce(&mut Context) -> S + 'static,
) -> Constructor {
    Box::new(|context| Box::new(new(context)))
}

/// How a screen uses the keyboard.
#[derive(Clone, Copy, PartialEq)]
pub enum InputMode {
    /// A press is an action.
    Presses,
    /// Keys are held, so releases are asked for, and losing focus interrupts the screen.
    Holds,
    /// Characters are typed, and are never actions.
    Text,
}

/// Something that only the app can do.
pub enum Request {
    /// Push a screen on the stack.
    Open(Constructor),
    /// Pop the top screen.
    Close,
    /// Close every screen, and end the program.
    Quit,
    /// Act as if the action's key had been pressed.
    Perform(Action),
    /// Tell the player what went wrong.
    Notify(Notice),
    /// Change the settings, and save the change.
    ChangeSettings(Change),
    /// Play a sound, if sound is on.
    Play(Cue),
    /// Ask the terminal to put this text on the clipboard.
    Copy(String),
    /// Ring the terminal's bell.
    RingBell,
}

/// What a screen can read, and where it leaves its requests.
pub struct Context {
    /// The time since the arcade started.
    pub now: Duration,
    /// The part of the window above the footer.
    pub area: Rect,
    pub theme: Theme,
    pub settings: Settings,
    pub keymap: Keymap,
    /// Where files are kept. It is `None` for a user who has no home folder.
    pub folders: Option<Folders>,
    pub state: GameState,
    pub session: Session,
    /// For starting background jobs.
    pub waker: Waker,
    /// The requests that the app has yet to carry out.
    pub requests: Vec<Request>,
}

impl Context {
    /// Asks the app to do something once this event has been handled.
    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Asks the app to open the screen that `new` builds, over this one.
    pub fn open<S: Screen + 'static>(&mut self, new: impl FnOnce(&mut Self) -> S + 'static) {
        self.request(Request::Open(constructor(new)));
    }

    /// Shows `notice` to the player, as soon as no game is in motion.
    pub fn notify(&mut self, notice: Notice) {
        self.request(Request::Notify(notice));
    }

    /// Calls `write` with the folders. An error is worded for a notice: `consequence`, and then its
    /// cause.
    pub fn save<T>(
        &self,
        consequence: &str,
        write: impl FnOnce(&Folders) -> Result<T, FileError>,
    ) -> Result<T, String> {
        match &self.folders {
            Some(folders) => write(folders).map_err(|error| format!("{consequence}: {error}")),
            None => Err(format!("{consequence}: there is no home folder; set HOME")),
        }
    }

    /// The label of the first key of `action`, such as `Space`, for a prompt.
    pub fn key(&self, action: Action) -> String {
        self.keymap.keys(action).first().map(ToString::to_string).unwrap_or_default()
    }
}

/// What the arcade was started with: the seed, the clock and the kind of terminal.
pub struct Session {
    /// The seed that the command line gave.
    pub fixed_seed: Option<Seed>,
    /// Gives the date and the time of day.
    pub wall_clock: fn() -> Timestamp,
    /// Whether the terminal is of a kind that reports key releases.
    pub expects_releases: bool,
}

impl Session {
    /// The present moment in whole seconds, as runs are dated.
    pub fn timestamp(&self) -> Timestamp {
        let now = (self.wall_clock)();
        Timestamp::from_second(now.as_second()).unwrap_or(now)
    }

    /// The date in UTC.
    pub fn today(&self) -> Date {
        utc_date(self.timestamp())
    }

    /// The seed for a new game: that of `--seed`, or a random one.
    pub fn seed(&self) -> Seed {
        self.fixed_seed.unwrap_or_else(Seed::random)
    }
}
