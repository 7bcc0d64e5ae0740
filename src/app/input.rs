//! From the terminal's events, through the keymap, to the events that screens know.

use std::time::Duration;

use crossterm::event::{
    Event as TerminalEvent, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use ratatui::layout::{Position, Rect};

use super::{
    App, Confirmation, Context, GLOBAL_KEYS, InputMode, LoopCommand, Request,
    help::HelpScreen,
    settings::{Change, SOUND},
};
use crate::ui::{
    Action, Binding, Event, Key, Keymap,
    actions::{BACK, DOWN, HELP, QUIT, TOGGLE_SOUND, UP},
};

impl App {
    /// Acts on an event of the terminal.
    pub(super) fn handle(&mut self, event: &TerminalEvent, now: Duration) {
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
    pub(super) fn active_bindings(&self) -> Vec<(Binding, Vec<Key>)> {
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
    pub(super) fn perform(&mut self, action: Action) {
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

    pub(super) fn resize(&mut self, window: Rect) {
        self.window = window;
        self.context.area = Rect { height: window.height.saturating_sub(1), ..window };
        // Shrinking and growing back between two frames still garbles what the terminal shows.
        self.commands.push(LoopCommand::Redraw);
        if !self.fits() {
            self.dispatch(&Event::Interrupted);
        }
    }

    pub(super) fn suspend(&mut self) {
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
