//! The arcade as a whole: a stack of screens, and what they ask it to do.

mod event_loop;
mod footer;
mod input;
mod pacer;
mod render;
mod storage;
#[cfg(test)]
mod tests;

use std::time::Duration;

use ratatui::layout::Rect;

pub use event_loop::run;
use storage::ExitMessage;
pub use storage::Storage;

use crate::{
    screens::{Context, Destination, Request, Screen, Session, menu::Menu},
    sound::Cue,
    store::settings::{Change, Colours, Settings},
    ui::{ColourDepth, Event, Keymap, Theme, Waker},
    weapons::Builds,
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
    /// The screen to open over the menu.
    pub first: Option<Destination>,
    pub session: Session,
    pub storage: Storage,
    pub settings: Settings,
    pub keymap: Keymap,
    /// The colours that the terminal announces.
    pub depth: ColourDepth,
}

/// The whole arcade. It is handed events and the time, and has no terminal or clock of its own.
pub struct App {
    /// The open screens, with the menu first. It is never empty until the app is closed.
    stack: Vec<Box<dyn Screen>>,
    context: Context,
    storage: Storage,
    announced_depth: ColourDepth,
    window: Rect,
    commands: Vec<LoopCommand>,
}

impl App {
    /// Opens the menu, and any first screen over it.
    pub fn new(launch: Launch, waker: Waker) -> Self {
        let Launch { first, mut session, storage, settings, keymap, depth } = launch;
        let menu = Menu::new(first.as_ref(), &mut session);
        let context = Context {
            now: Duration::ZERO,
            area: Rect::ZERO,
            theme: theme_for(settings, depth),
            settings,
            keymap,
            settings_file: storage.settings_file(),
            runs: None,
            records: storage.read_records(),
            ghost: None,
            builds: Builds::NONE,
            session,
            waker,
            requests: [Request::ReadRuns].into_iter().chain(first.map(Request::Open)).collect(),
        };
        let mut app = Self {
            stack: vec![Box::new(menu)],
            context,
            storage,
            announced_depth: depth,
            window: Rect::ZERO,
            commands: Vec::new(),
        };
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
                Request::Open(destination) => {
                    let screen = destination.open(&mut self.context);
                    self.stack.push(screen);
                }
                Request::Close if self.stack.len() > 1 => self.close_top(),
                Request::Close => {}
                Request::Perform(action) => {
                    self.perform(action);
                    self.dispatch(&Event::KeyUp(Some(action)));
                }
                Request::OpenReplay(path) => {
                    let run = self.storage.read_run(&path);
                    self.context
                        .requests
                        .extend(run.map(|run| Request::Open(Destination::Replay(run.into()))));
                }
                Request::ReadGhost(path) => {
                    self.context.ghost = self.storage.read_run(&path);
                    self.dispatch(&Event::Tick);
                }
                Request::Copy(text) => self.commands.push(LoopCommand::Copy(text)),
                Request::KeepRun(run) => {
                    self.storage.keep_run(&run);
                    self.context.request(Request::ReadRuns);
                }
                Request::SaveRecord(record) => self.storage.save_record(&record),
                Request::ReadRuns => self.storage.start_reading_runs(&self.context.waker),
                Request::ReadBuilds => self.context.builds = self.storage.load_builds(),
                Request::ChangeBuilds(change) => {
                    self.storage.change_builds(&change);
                    self.context.request(Request::ReadBuilds);
                }
                Request::ChangeSettings(change) => self.change_settings(change),
                Request::Play(cue) => self.play(cue),
                Request::RingBell => self.commands.push(LoopCommand::RingBell),
            }
            self.serve_requests();
        }
    }

    fn play(&mut self, cue: Cue) {
        if self.context.settings.sound {
            self.commands.push(LoopCommand::Play(cue));
        }
    }

    fn close_top(&mut self) {
        if let Some(screen) = self.stack.pop() {
            screen.close(&mut self.context);
        }
    }

    fn change_settings(&mut self, change: Change) {
        let had_sound = self.context.settings.sound;
        let Context { settings, keymap, theme, .. } = &mut self.context;
        match change {
            Change::Value(setting, word) => {
                *settings = settings.with(setting, word).unwrap_or(*settings);
            }
            Change::Key(action, key) => keymap.set(action, Some(vec![key])),
            Change::ResetKeys => *keymap = Keymap::default(),
        }
        *theme = theme_for(*settings, self.announced_depth);
        self.storage.save_settings(change);
        if !had_sound {
            // If this switched sound on, the player hears so.
            self.play(Cue::Leaf);
        }
    }

    /// Catches up with the clock and with background work.
    fn tick(&mut self, now: Duration) {
        self.context.now = now;
        if let Some(runs) = self.storage.take_runs() {
            self.context.runs = Some(runs);
            self.stack
                .iter_mut()
                .for_each(|screen| screen.update(&Event::RunsRead, &mut self.context));
        }
        self.dispatch(&Event::Tick);
    }

    /// Closes every screen, which keeps any run in progress, and gives what is left to say.
    fn close(mut self) -> ExitMessage {
        while !self.stack.is_empty() {
            self.close_top();
        }
        self.serve_requests();
        self.storage.into_exit_message()
    }
}

fn theme_for(settings: Settings, announced: ColourDepth) -> Theme {
    let depth = match settings.colours {
        Colours::Auto => announced,
        Colours::True => ColourDepth::TrueColour,
        Colours::Indexed => ColourDepth::Indexed,
    };
    Theme::new(settings.theme, depth, settings.reduced_motion)
}
