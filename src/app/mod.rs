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
mod message;
mod notices;
mod pacer;
mod presses;
mod render;
mod screen;
pub mod settings;
mod state;

use std::time::Duration;

use crossterm::event::{
    Event as TerminalEvent, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use ratatui::layout::{Position, Rect};

pub use dialog::Dialog;
pub use event_loop::run;
use files::{FileError, Folders};
pub use game::{Artwork, Game, MenuRow};
use help::HelpScreen;
pub use message::{Confirmation, Message};
pub use notices::Notice;
use notices::Notices;
pub use presses::Presses;
pub use screen::{
    Constructor, Context, GLOBAL_KEYS, InputMode, KeyTables, Request, Screen, Session, constructor,
};
use settings::{Change, SOUND, Schema, Settings};
pub use state::GameState;

use crate::{
    sound::Cue,
    ui::{
        Action, Binding, ColourDepth, Event, Key, Keymap, Waker,
        actions::{BACK, DOWN, HELP, QUIT, TOGGLE_SOUND, UP},
    },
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

/// Input: from the terminal's events, through the keymap, to the events that screens know.
impl App {
    /// Acts on an event of the terminal.
    fn handle(&mut self, event: &TerminalEvent, now: Duration) {
        self.context.now = now;
        match event {
            &TerminalEvent::Resize(columns, rows) => self.resize(Rect::new(0, 0, columns, rows)),
            TerminalEvent::FocusLost if self.top().input_mode() == InputMode::Holds => {
                self.dispatch(&Event::Interrupted);
            }
            TerminalEvent::FocusLost | TerminalEvent::FocusGained => {}
            &TerminalEvent::Key(key) => self.handle_key(key),
            _ if !self.fits() => {}
            &TerminalEvent::Mouse(mouse) => self.handle_mouse(mouse),
            TerminalEvent::Paste(text) => self.dispatch(&Event::Paste(text.clone())),
        }
    }

    fn handle_key(&mut self, event: KeyEvent) {
        // Windows and the kitty protocol report releases, which must not count as presses.
        if event.kind == KeyEventKind::Release {
            let bare = KeyEvent::new(event.code, KeyModifiers::NONE);
            let action = self.action_for(event.into()).or_else(|| self.action_for(bare.into()));
            let action = self.held_from_help.take().or(action);
            return self.dispatch(&Event::KeyUp(action));
        }
        match (Key::from(event), self.action_for(event.into())) {
            (Key::QUIT, _) => self.commands.push(LoopCommand::Quit),
            (_, Some(QUIT)) if !self.fits() => self.commands.push(LoopCommand::Quit),
            (Key::SUSPEND, _) => self.suspend(),
            (Key::REDRAW, _) => self.commands.push(LoopCommand::Redraw),
            _ if !self.fits() || only_modifies(event.code) => {}
            // This key may still be held from a game, so it dismisses no notice.
            (_, Some(action)) if action.is_held => self.perform(action),
            (_, action) => {
                self.dismiss_notice();
                match action {
                    Some(action) => self.perform(action),
                    None => self.dispatch(&Event::Key(event)),
                }
            }
        }
    }

    fn handle_mouse(&mut self, MouseEvent { kind, column, row, .. }: MouseEvent) {
        match kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.dismiss_notice();
                self.dispatch(&Event::Click(Position::new(column, row)));
            }
            MouseEventKind::Up(MouseButton::Left) => self.dispatch(&Event::ClickUp),
            MouseEventKind::ScrollUp | MouseEventKind::ScrollDown => {
                // The wheel stands for the keys that move up and down.
                let direction = if kind == MouseEventKind::ScrollUp { UP } else { DOWN };
                let keys = self.context.keymap.keys(direction);
                if let Some(action) = keys.into_iter().find_map(|key| self.action_for(key)) {
                    self.perform(action);
                }
            }
            _ => {}
        }
    }

    /// The top screen's bindings and then the global ones, each with the keys that reach it now.
    fn active_bindings(&self) -> Vec<(Binding, Vec<Key>)> {
        let mut bindings = self.top().bindings();
        let is_free = |global: &&Binding| {
            let is_taken = bindings.iter().any(|own| own.action == global.action);
            !is_taken && (global.action != BACK || self.stack.len() > 1)
        };
        let globals: Vec<_> = GLOBAL_KEYS.iter().filter(is_free).collect();
        bindings.extend(globals);
        let is_typing = self.top().input_mode() == InputMode::Text;
        let keys_of = if is_typing { Keymap::keys_in_field } else { Keymap::keys };
        let mut taken = Vec::new();
        let with_keys = |binding: Binding| {
            let keys = binding.actions().flat_map(|action| keys_of(&self.context.keymap, action));
            let keys: Vec<Key> = keys.filter(|key| !taken.contains(key)).collect();
            taken.extend(keys.iter().copied());
            (binding, keys)
        };
        bindings.into_iter().map(with_keys).collect()
    }

    fn action_for(&self, key: Key) -> Option<Action> {
        let mut bindings = self.active_bindings().into_iter();
        bindings.find(|(_, keys)| keys.contains(&key)).map(|(binding, _)| binding.action)
    }

    /// Does an action: the top screen's, if it has it, or else a global one.
    fn perform(&mut self, action: Action) {
        if self.top().bindings().iter().any(|binding| binding.action == action) {
            return self.dispatch(&Event::Action(action));
        }
        match action {
            BACK => self.leave("Leave this game?", "leave", || Request::Close),
            QUIT => self.leave("Quit the arcade?", "quit", || Request::Quit),
            TOGGLE_SOUND => {
                let choice = if self.context.settings.is_on(&SOUND) { "off" } else { "on" };
                self.change_settings(Change::Value(&SOUND, choice));
            }
            HELP => {
                self.dispatch(&Event::Interrupted);
                let help = HelpScreen::new(self.top().about(), self.active_bindings());
                self.stack.push(Box::new(help));
            }
            _ => {}
        }
        self.serve_requests();
    }

    /// Makes `request`. If the top screen has something to lose, it asks `question` first.
    fn leave(&mut self, question: &'static str, verb: &'static str, request: fn() -> Request) {
        match self.top().warning_on_leaving() {
            Some(warning) => {
                self.dispatch(&Event::Interrupted);
                let leave = move |context: &mut Context| context.request(request());
                self.stack.push(Box::new(Confirmation::new(question, warning, verb, leave)));
            }
            None => self.context.request(request()),
        }
    }

    fn dismiss_notice(&mut self) {
        if self.visible_notice().is_some() {
            self.notices.dismiss();
        }
    }

    fn resize(&mut self, window: Rect) {
        self.window = window;
        self.context.area = Rect { height: window.height.saturating_sub(1), ..window };
        // Shrinking and growing back between two frames still garbles what the terminal shows.
        self.commands.push(LoopCommand::Redraw);
        if !self.fits() {
            self.dispatch(&Event::Interrupted);
        }
    }

    fn suspend(&mut self) {
        self.dispatch(&Event::Interrupted);
        self.commands.push(LoopCommand::Suspend);
    }
}

/// Whether a key does nothing but change what other keys mean. The kitty protocol reports those too.
fn only_modifies(code: KeyCode) -> bool {
    matches!(
        code,
        KeyCode::Modifier(_) | KeyCode::CapsLock | KeyCode::NumLock | KeyCode::ScrollLock
    )
}
