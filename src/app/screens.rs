//! The state machine: which screen is open, and what moves between them.

use std::time::Duration;

use super::{App, scores::ScoresScreen, settings::SettingsScreen};
use crate::{
    giraffe::Run,
    screens::{
        battle::BattleScreen,
        giraffe::{GiraffeScreen, ReplayScreen},
        weapons::WeaponsScreen,
    },
    ui::{Context, Input, Response, Screen},
};

/// A screen to open.
pub enum Destination {
    Menu,
    Battle(crate::screens::battle::Setup),
    Weapons(Box<crate::screens::weapons::Setup>),
    Giraffe(Box<crate::screens::giraffe::Setup>),
    Replay(Box<Run>),
    Scores,
    Settings,
}

/// The screen that is open, over the menu.
pub enum Open {
    Menu,
    Battle(Box<BattleScreen>),
    Weapons(Box<WeaponsScreen>),
    Giraffe(Box<GiraffeScreen>),
    /// With the scores to go back to, if it was opened from them.
    Replay(Box<ReplayScreen>, Option<ScoresScreen>),
    Scores(ScoresScreen),
    Settings(SettingsScreen),
}

impl Destination {
    /// The giraffe game, for the player.
    pub fn play(run: Run) -> Self {
        Self::Giraffe(crate::screens::giraffe::Setup { run, is_demo: false }.into())
    }
}

impl App {
    /// The open screen.
    pub(super) fn screen(&self) -> &dyn Screen {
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

    /// The open screen, to change it.
    pub(super) fn screen_mut(&mut self) -> &mut dyn Screen {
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

    /// Leaves the open screen for another.
    pub(super) fn go(&mut self, destination: Destination, now: Duration) {
        self.finish_run();
        let (waker, settings) = (self.waker.clone(), self.keeper.settings);
        let left = std::mem::replace(&mut self.open, Open::Menu);
        self.open = match (destination, left) {
            (Destination::Menu, Open::Replay(_, Some(scores))) => Open::Scores(scores),
            (Destination::Menu, Open::Battle(screen)) => {
                self.menu.pair = screen.into_pair();
                Open::Menu
            }
            (Destination::Menu, Open::Weapons(screen)) => {
                self.menu.comparison = Some(screen.into_comparison());
                Open::Menu
            }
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

    /// Offers an input to the open screen, does what it asks, and says whether it used it.
    pub(super) fn offer(&mut self, input: &Input, now: Duration) -> bool {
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
}
