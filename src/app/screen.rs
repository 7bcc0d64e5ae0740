//! The one trait that every screen implements, and what it can read and ask for.

use std::time::Duration;

use jiff::{Timestamp, civil::Date};
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    StoreRequest, Stored,
    files::records::Record,
    settings::{Change, Settings},
};
use crate::{
    dice::Seed,
    games::{
        fight::Pair,
        giraffe::rules::{Mode, Run, hold::HoldDetector, progress::utc_date},
        weapons::rules::Comparison,
    },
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

/// Every table of bindings that one screen has.
pub type KeyTables = &'static [&'static [Binding]];

/// One view of the arcade. It has no loop, clock or files of its own.
pub trait Screen {
    /// Acts on an event.
    fn update(&mut self, event: &Event, context: &mut Context);

    /// Renders everything above the footer.
    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context);

    /// The bindings that work now. Of two that share a key, the earlier wins.
    fn bindings(&self) -> Vec<Binding>;

    /// A few sentences that open the help.
    fn about(&self) -> &'static str;

    /// Whether it changes with time alone, and so needs a tick for every frame.
    fn is_animating(&self) -> bool {
        false
    }

    /// How it uses the keyboard.
    fn input_mode(&self) -> InputMode {
        InputMode::Presses
    }

    /// Whether the screen below shows round it.
    fn is_popup(&self) -> bool {
        false
    }

    /// Hands over whatever should outlast it, as it is closed or the arcade quits.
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
    /// Act as if one of an action's keys had been pressed.
    Perform(Action),
    /// Load or save something.
    Store(StoreRequest),
    /// Change the settings, and save the change.
    ChangeSettings(Change),
    /// Play a sound, if sound is on.
    Play(Cue),
    /// Ask the terminal to put some text on the clipboard.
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
    /// What is on disk.
    pub stored: Stored,
    pub session: Session,
    /// For starting background jobs.
    pub waker: Waker,
    /// What has been asked for since the app last looked.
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

    /// Keeps a result if it is the best of its kind so far, and says whether it is.
    pub fn offer_record(&mut self, result: &impl Record) -> bool {
        let Some(record) = self.stored.records.offer(result) else { return false };
        self.request(Request::Store(StoreRequest::SaveRecord(record)));
        true
    }

    /// The last daily's lines, to print once the terminal is back, where they can be copied.
    pub fn lines_to_share(&self) -> Vec<String> {
        let Some((run, ended)) = &self.session.last_daily else { return Vec::new() };
        // Only the stored runs can tell a first try from practice.
        if run.mode == Mode::Daily && self.stored.runs.is_none() {
            return Vec::new();
        }
        run.lines_to_share(self.stored.progress().daily_try(run, *ended))
    }

    /// The label of an action's first key, for a prompt.
    pub fn key(&self, action: Action) -> String {
        self.keymap.keys(action).first().map(ToString::to_string).unwrap_or_default()
    }
}

/// What lasts from one screen to the next, until the arcade quits.
pub struct Session {
    /// The seed that the command line gave.
    pub fixed_seed: Option<Seed>,
    /// Gives the date and the time of day.
    pub wall_clock: fn() -> Timestamp,
    /// The fighters and the weapons, as the player left them.
    pub fighters: Pair,
    pub weapons: Option<Comparison>,
    /// The last run on a daily herd, and when it ended.
    pub last_daily: Option<(Run, Timestamp)>,
    /// What has been learnt of the keyboard's repeat delay.
    pub hold: HoldDetector,
}

impl Session {
    /// A session in which nothing has been played.
    pub fn new(fixed_seed: Option<Seed>, wall_clock: fn() -> Timestamp) -> Self {
        Self {
            fixed_seed,
            wall_clock,
            fighters: Pair::classic(),
            weapons: None,
            last_daily: None,
            hold: HoldDetector::default(),
        }
    }

    /// The present moment in whole seconds, as runs are dated.
    pub fn timestamp(&self) -> Timestamp {
        let now = (self.wall_clock)();
        Timestamp::from_second(now.as_second()).unwrap_or(now)
    }

    /// The UTC date.
    pub fn today(&self) -> Date {
        utc_date(self.timestamp())
    }

    /// The seed for a new game.
    pub fn seed(&self) -> Seed {
        self.fixed_seed.unwrap_or_else(Seed::random)
    }
}
