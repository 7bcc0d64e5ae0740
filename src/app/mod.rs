//! The arcade as a whole: it takes events and the time, and passes them to the open screen.

mod event_loop;
mod frame;
mod input;
mod keeper;
mod menu;
mod scores;
mod screens;
mod settings;
#[cfg(test)]
mod tests;

use std::time::Duration;

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;

pub use event_loop::run;
use keeper::Farewell;
pub use keeper::Keeper;
use menu::{Choice, Menu};
pub use screens::Destination;
use screens::Open;

use crate::{
    dice::Seed,
    screens::giraffe::News,
    ui::{
        Input, Waker,
        keys::{self, Binding, bind},
    },
};

/// What works on every screen that has no use for the key.
#[derive(Clone, Copy)]
enum Action {
    Help,
    Back,
    Quit,
}

const KEYS: &[Binding<Action>] = &[
    bind("Esc", "back", "Go back one step", &[(KeyCode::Esc, Action::Back)]),
    bind("?", "help", "Show this help", &[(KeyCode::Char('?'), Action::Help)]),
    bind("q", "quit", "Quit (also Ctrl+C)", &[(KeyCode::Char('q'), Action::Quit)]),
];

/// Something that only the loop can do.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    Ring,
    Redraw,
    Suspend,
    Quit,
}

/// The whole arcade. It is handed events and the time, and has no terminal or clock of its own.
pub struct App {
    menu: Menu,
    open: Open,
    keeper: Keeper,
    waker: Waker,
    window: Rect,
    shows_help: bool,
    needs_drawing: bool,
    commands: Vec<Command>,
}

impl App {
    /// An arcade that opens on some screen. The menu's games get `seed`, or else random ones.
    pub fn new(first: Destination, seed: Option<Seed>, keeper: Keeper, waker: Waker) -> Self {
        let mut app = Self {
            menu: Menu::new(seed),
            open: Open::Menu,
            keeper,
            waker,
            window: Rect::ZERO,
            shows_help: false,
            needs_drawing: true,
            commands: Vec::new(),
        };
        app.menu.choose(match first {
            Destination::Weapons(_) => Choice::Weapons,
            Destination::Giraffe(_) | Destination::Replay(_) => Choice::Giraffe,
            _ => Choice::Battle,
        });
        app.go(first, Duration::ZERO);
        app
    }

    /// Acts on an event of the terminal.
    fn handle(&mut self, event: &Event, now: Duration) {
        match event {
            Event::Resize(columns, rows) => self.resize(Rect::new(0, 0, *columns, *rows)),
            Event::FocusLost if self.wants_releases() => self.interrupt(),
            _ => {}
        }
        let Some(input) = input::translate(event) else { return };
        match input::control_letter(&input) {
            Some('c') => self.commands.push(Command::Quit),
            Some('z') => self.suspend(),
            Some('l') => self.commands.push(Command::Redraw),
            _ if self.route(&input, now) => {}
            _ => return,
        }
        self.needs_drawing = true;
    }

    /// Gives an input to whatever is on top, and says whether it was used.
    fn route(&mut self, input: &Input, now: Duration) -> bool {
        let action = keys::action(KEYS, input);
        let is_quit = matches!(action, Some(Action::Quit));
        let is_press = matches!(input, Input::Key(_) | Input::Click(_));
        let dismissed = is_press && self.fits() && self.keeper.dismiss_notice(input);
        if !self.fits() || self.shows_help {
            self.commands.extend(is_quit.then_some(Command::Quit));
            self.shows_help &= !is_press;
            return is_press;
        }
        match (self.offer(input, now), action) {
            (true, _) => {}
            (false, Some(Action::Back)) => self.go(Destination::Menu, now),
            (false, Some(Action::Quit)) => self.commands.push(Command::Quit),
            (false, Some(Action::Help)) => {
                self.interrupt();
                self.shows_help = true;
            }
            (false, None) => return dismissed,
        }
        true
    }

    /// Catches up with the clock and with background work.
    fn advance(&mut self, now: Duration) {
        self.needs_drawing |= self.screen_mut().advance(now);
        self.hear_news();
        if matches!(self.open, Open::Menu)
            && self.menu.chosen() == Choice::Scores
            && !self.menu.knows_scores()
        {
            self.keeper.read_runs_once(&self.waker);
        }
        let Some(library) = self.keeper.take_library() else { return };
        self.needs_drawing = true;
        self.menu.show_scores(Some(&library.runs));
        match &mut self.open {
            Open::Giraffe(screen) => {
                library
                    .runs
                    .iter()
                    .for_each(|entry| screen.note_score(entry.start, entry.summary.score));
            }
            Open::Scores(screen) => screen.show(library),
            _ => {}
        }
    }

    fn hear_news(&mut self) {
        let Open::Giraffe(screen) = &mut self.open else { return };
        for news in screen.take_news() {
            match news {
                News::Kiss => {
                    self.commands.extend(self.keeper.settings.bell.then_some(Command::Ring));
                }
                News::Finished(run) => {
                    self.keeper.keep(&run);
                    self.menu.show_scores(None);
                }
            }
        }
    }

    fn finish_run(&mut self) {
        if let Open::Giraffe(screen) = &mut self.open {
            screen.finish();
        }
        self.hear_news();
    }

    /// Keeps any run in progress, and gives what should be said once the terminal is back.
    fn close(&mut self) -> Farewell {
        self.finish_run();
        self.keeper.farewell()
    }

    fn resize(&mut self, window: Rect) {
        (self.window, self.needs_drawing) = (window, true);
        // Shrinking and growing back between two frames still garbles what the terminal shows.
        self.commands.push(Command::Redraw);
        if !self.fits() {
            self.interrupt();
        }
    }

    fn interrupt(&mut self) {
        self.screen_mut().interrupt();
        self.needs_drawing = true;
    }

    fn suspend(&mut self) {
        self.interrupt();
        self.commands.push(Command::Suspend);
    }

    fn stall(&mut self, unseen_since: Duration, now: Duration) {
        if let Open::Giraffe(screen) = &mut self.open {
            screen.stall(unseen_since, now);
        }
    }

    fn is_moving(&self) -> bool {
        self.screen().is_moving()
    }

    fn wants_releases(&self) -> bool {
        matches!(self.open, Open::Giraffe(_))
    }
}
