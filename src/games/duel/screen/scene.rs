//! What the duel's views draw from: the screen's state, borrowed for one frame.

use ratatui::text::{Line, Span};

use super::script;
use crate::{
    app::Context,
    games::{
        duel::rules::{Attempt, Coach, Decision, Round},
        fight::picture::{Animation, FightPicture, FighterSprites, Script, Step},
    },
    ui::widgets::Header,
};

/// The game runs ahead of its animation, so these methods say what the player has seen so far.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub context: &'a Context,
    pub game: &'a Attempt,
    /// `None` while it is still solving the quest.
    pub coach: Option<&'a Coach>,
    pub script: &'a Script,
    pub picture: &'a FightPicture,
    /// The hero and each foe, for the road.
    pub hero: &'a FighterSprites,
    pub foes: &'a [FighterSprites],
    /// The selected card, counted from the left.
    pub selected: usize,
    /// How many lines the log is scrolled back by, or `None` while it is closed.
    pub log_scroll: Option<usize>,
    pub shows_hints: bool,
    /// Whether the current foe has made its entrance.
    pub has_entered: bool,
    /// The end of the header, such as `coached · seed 7`.
    pub label: &'a str,
}

impl<'a> Scene<'a> {
    /// The step being played and its progress from 0 to 1, or else the one that stays on screen.
    pub fn step(self) -> (Step, f32) {
        self.script.current().unwrap_or_else(|| (script::resting_step(self.game), 1.0))
    }

    /// The round that is being animated, whose result must not show yet.
    pub fn animated_round(self) -> Option<&'a Round> {
        let (step, _) = self.script.current()?;
        let is_round = match step.animation {
            Animation::Entrance | Animation::Ending(_) | Animation::Feast => false,
            // A single duel's dice are thrown after the move, and the quest's before it.
            Animation::Throw(_) => self.game.quest().is_single(),
            _ => true,
        };
        if is_round { self.game.rounds().last() } else { None }
    }

    /// The moves and picks whose results the player has seen.
    pub fn seen_decisions(self) -> Vec<Decision> {
        let mut decisions = self.game.decisions();
        if self.animated_round().is_some() {
            decisions.pop();
        }
        decisions
    }

    /// The coach, if the player has asked for hints and they are ready.
    pub fn hints(self) -> Option<&'a Coach> {
        if self.shows_hints { self.coach } else { None }
    }

    /// The header of any view. `place` says where the player is, such as `Round 3`.
    pub fn header(self, place: &str) -> Header<'static> {
        let theme = self.context.theme;
        let place = Span::styled(format!("  {place}"), theme.text().not_bold());
        Header::new(theme, Line::from_iter(["Duel".into(), place])).status(self.label.to_owned())
    }

    /// What the foe is saying.
    pub fn speech(self) -> Option<&'a str> {
        let game = self.game;
        let voice = &game.foe().voice;
        let (step, _) = self.step();
        match step.animation {
            Animation::Entrance => Some(&voice.greeting),
            Animation::Ending(_) if game.state().health.foes == 0 => Some(&voice.on_losing),
            Animation::Ending(_) => Some(&voice.on_winning),
            Animation::Feast => None,
            _ => self.animated_round().is_none().then(|| game.foes_line()),
        }
    }
}
