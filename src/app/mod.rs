//! The state machine: which screen is open, and what moves between them.

mod event_loop;
mod frame;
mod input;
mod keeper;
mod menu;
mod scores;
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
use scores::ScoresScreen;
use settings::SettingsScreen;

use crate::{
    battle::{self, BattleScreen},
    dice::Seed,
    giraffe::{self, GiraffeScreen, News, ReplayScreen, Run},
    ui::{
        Context, Input, Response, Screen, Waker,
        keys::{self, Binding, bind},
    },
    weapons::{self, WeaponsScreen},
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

/// A screen to open.
pub enum Destination {
    Menu,
    Battle(battle::Setup),
    Weapons(Box<weapons::Setup>),
    Giraffe(Box<giraffe::Setup>),
    Replay(Box<Run>),
    Scores,
    Settings,
}

/// The screen that is open, over the menu.
enum Open {
    Menu,
    Battle(Box<BattleScreen>),
    Weapons(Box<WeaponsScreen>),
    Giraffe(Box<GiraffeScreen>),
    /// With the scores to go back to, if it was opened from them.
    Replay(Box<ReplayScreen>, Option<ScoresScreen>),
    Scores(ScoresScreen),
    Settings(SettingsScreen),
}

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
        app.go(first, Duration::ZERO);
        app
    }

    fn screen(&self) -> &dyn Screen {
        match &self.open {
            Open::Menu => &self.menu,
            Open::Battle(screen) => &**screen,
            Open::Weapons(screen) => &**screen,
            Open::Giraffe(screen) => &**screen,
            Open::Replay(screen, _) => &**screen,
            Open::Scores(screen) => screen,
            Open::Settings(screen) => screen,
        }
    }

    fn screen_mut(&mut self) -> &mut dyn Screen {
        match &mut self.open {
            Open::Menu => &mut self.menu,
            Open::Battle(screen) => &mut **screen,
            Open::Weapons(screen) => &mut **screen,
            Open::Giraffe(screen) => &mut **screen,
            Open::Replay(screen, _) => &mut **screen,
            Open::Scores(screen) => screen,
            Open::Settings(screen) => screen,
        }
    }

    fn go(&mut self, destination: Destination, now: Duration) {
        self.finish_run();
        let (waker, settings) = (self.waker.clone(), self.keeper.settings);
        let left = std::mem::replace(&mut self.open, Open::Menu);
        self.open = match (destination, left) {
            (Destination::Menu, Open::Replay(_, Some(scores))) => Open::Scores(scores),
            (Destination::Menu, _) => Open::Menu,
            (Destination::Battle(setup), _) => Open::Battle(BattleScreen::new(setup, waker).into()),
            (Destination::Weapons(setup), _) => {
                Open::Weapons(WeaponsScreen::new(*setup, waker).into())
            }
            (Destination::Giraffe(setup), _) => {
                Open::Giraffe(GiraffeScreen::new(&setup, settings.control, now).into())
            }
            (Destination::Replay(run), left) => {
                let scores = if let Open::Scores(scores) = left { Some(scores) } else { None };
                Open::Replay(ReplayScreen::new(*run, now).into(), scores)
            }
            (Destination::Scores, _) => Open::Scores(ScoresScreen::default()),
            (Destination::Settings, _) => {
                Open::Settings(SettingsScreen::new(settings, self.keeper.settings_place()))
            }
        };
        if matches!(self.open, Open::Giraffe(_) | Open::Scores(_)) {
            self.keeper.read_runs(&self.waker);
        }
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

    /// Offers an input to the open screen, does what it asks, and says whether it used it.
    fn offer(&mut self, input: &Input, now: Duration) -> bool {
        let context = Context { now, area: self.screen_area() };
        let keeper = &mut self.keeper;
        let response = match &mut self.open {
            Open::Menu => {
                self.menu.handle(input, context).then(|choice| self.menu.destination(choice))
            }
            Open::Battle(screen) => screen.handle(input, context).then(|never| match never {}),
            Open::Weapons(screen) => screen.handle(input, context).then(|never| match never {}),
            Open::Giraffe(screen) => screen.handle(input, context).then(|never| match never {}),
            Open::Replay(screen, _) => {
                screen.handle(input, now).then(|run| Some(Destination::play(*run)))
            }
            Open::Scores(screen) => screen.handle(input).then(|path| keeper.replay(&path)),
            Open::Settings(screen) => screen.handle(input).then(|(key, settings)| {
                keeper.change_setting(key, settings);
                None
            }),
        };
        match response {
            Response::Ignored => return false,
            Response::Used => {}
            Response::Wants(destination) => self.go(destination, now),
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
        self.menu.show_scores(Some(&library.entries));
        match &mut self.open {
            Open::Giraffe(screen) => {
                library
                    .entries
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

impl Destination {
    /// The giraffe game, for the player.
    pub fn play(run: Run) -> Self {
        Self::Giraffe(giraffe::Setup { run, is_demo: false }.into())
    }
}
