//! The arcade as a whole: a stack of screens, and what they ask it to do.

pub mod command;
mod dialog;
mod event_loop;
pub mod files;
mod footer;
mod game;
#[cfg(test)]
pub mod harness;
mod help;
mod input;
mod message;
mod notices;
mod pacer;
mod render;
mod screen;
pub mod settings;
mod state;

use std::time::Duration;

use ratatui::layout::Rect;

pub use dialog::Dialog;
pub use event_loop::run;
use files::{FileError, Folders};
pub use game::{Artwork, Game, MenuRow};
pub use message::{Confirmation, Message};
pub use notices::Notice;
use notices::Notices;
pub use screen::{
    Constructor, Context, GLOBAL_KEYS, InputMode, KeyTables, Request, Screen, Session, constructor,
};
use settings::{Change, SOUND, Schema, Settings};
pub use state::GameState;

use crate::{
    sound::Cue,
    ui::{Action, ColourDepth, Event, Keymap, Waker},
};

/// Something that only the event loop can do, since it has the terminal.
#[derive(Clone, Debug, PartialEq)]
enum LoopCommand {
    Copy(String),
    RingBell,
    Play(Cue),
    Redraw,
    Suspend,
    Quit,
}

/// What the arcade starts with.
pub struct Launch {
    pub games: &'static [Game],
    pub schema: Schema,
    /// The screen at the bottom of the stack.
    pub menu: Box<dyn Screen>,
    /// A screen to open over the menu.
    pub first: Option<Constructor>,
    pub session: Session,
    pub folders: Option<Folders>,
    pub settings: Settings,
    /// What is wrong with the settings file.
    pub settings_error: Option<FileError>,
    pub keymap: Keymap,
    /// The colours that the terminal announces.
    pub depth: ColourDepth,
}

/// The whole arcade. It is handed events and the time, and has no terminal or clock of its own.
pub struct App {
    /// The open screens, with the menu first. It is never empty until the app is closed.
    stack: Vec<Box<dyn Screen>>,
    context: Context,
    games: &'static [Game],
    schema: Schema,
    notices: Notices,
    announced_depth: ColourDepth,
    window: Rect,
    commands: Vec<LoopCommand>,
    /// A held action that was chosen in the help. It ends when the key that chose it comes up.
    held_from_help: Option<Action>,
}

impl App {
    /// Opens the menu, and any first screen over it.
    pub fn new(launch: Launch, waker: Waker) -> Self {
        let context = Context {
            now: Duration::ZERO,
            area: Rect::ZERO,
            theme: launch.settings.theme(launch.depth),
            settings: launch.settings,
            keymap: launch.keymap,
            folders: launch.folders,
            state: GameState::default(),
            session: launch.session,
            waker,
            requests: Vec::new(),
        };
        let mut app = Self {
            stack: vec![launch.menu],
            context,
            games: launch.games,
            schema: launch.schema,
            notices: Notices::default(),
            announced_depth: launch.depth,
            window: Rect::ZERO,
            commands: Vec::new(),
            held_from_help: None,
        };
        if let Some(error) = launch.settings_error {
            app.notices.add(Notice::Once(format!("Mend the settings in {error}")));
        }
        for game in app.games {
            (game.on_start)(&mut app.context);
        }
        app.context.requests.extend(launch.first.map(Request::Open));
        app.serve_requests();
        app.tick(Duration::ZERO);
        app
    }

    /// The screen that has the keys.
    fn top(&self) -> &dyn Screen {
        self.stack[self.stack.len() - 1].as_ref()
    }

    /// Sends an event to the top screen, and does what that asks.
    fn dispatch(&mut self, event: &Event) {
        if let Some(top) = self.stack.last_mut() {
            top.update(event, &mut self.context);
        }
        self.serve_requests();
    }

    fn serve_requests(&mut self) {
        for request in std::mem::take(&mut self.context.requests) {
            match request {
                Request::Open(new) => {
                    let screen = new(&mut self.context);
                    self.stack.push(screen);
                }
                Request::Close if self.stack.len() > 1 => self.close_top(),
                Request::Close => {}
                Request::Quit => self.commands.push(LoopCommand::Quit),
                Request::Perform(action) => {
                    self.held_from_help = action.is_held.then_some(action);
                    self.perform(action);
                }
                Request::Notify(notice) => self.notices.add(notice),
                Request::Copy(text) => self.commands.push(LoopCommand::Copy(text)),
                Request::ChangeSettings(change) => self.change_settings(change),
                Request::Play(cue) => self.play(cue),
                Request::RingBell => self.commands.push(LoopCommand::RingBell),
            }
            self.serve_requests();
        }
    }

    fn play(&mut self, cue: Cue) {
        if self.context.settings.is_on(&SOUND) {
            self.commands.push(LoopCommand::Play(cue));
        }
    }

    fn close_top(&mut self) {
        if let Some(screen) = self.stack.pop() {
            screen.close(&mut self.context);
        }
    }

    fn change_settings(&mut self, change: Change) {
        let had_sound = self.context.settings.is_on(&SOUND);
        let Context { settings, keymap, theme, .. } = &mut self.context;
        match change {
            Change::Value(setting, choice) => settings.set(setting, choice),
            Change::Key(action, key) => keymap.set(action, Some(vec![key])),
            Change::ResetKeys => *keymap = Keymap::default(),
        }
        keymap.withdraw_taken_defaults(&self.schema.screens);
        *theme = settings.theme(self.announced_depth);
        let save =
            |folders: &Folders| settings::save(&folders.settings_file(), change, &self.schema);
        if let Err(error) = self.context.save("Settings hold for now, but can't be saved", save) {
            self.notices.add(Notice::Once(error));
        }
        if !had_sound {
            // If this switched sound on, the player hears so.
            self.play(Cue::Leaf);
        }
    }

    /// Catches up with the clock and with background work.
    fn tick(&mut self, now: Duration) {
        self.context.now = now;
        if self.context.state.collect_loaded() {
            for screen in &mut self.stack {
                screen.update(&Event::Loaded, &mut self.context);
            }
        }
        self.dispatch(&Event::Tick);
    }

    /// Closes every screen, which keeps any run in progress.
    fn close(&mut self) {
        while !self.stack.is_empty() {
            self.close_top();
        }
        self.serve_requests();
    }

    /// What the games want printed after the arcade has quit.
    fn lines_on_exit(&self) -> Vec<String> {
        self.games.iter().flat_map(|game| (game.lines_on_exit)(&self.context)).collect()
    }
}
