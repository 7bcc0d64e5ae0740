//! What the duel's screen shows: a game, and how much of it the player has seen.

use std::time::Duration;

use ratatui::text::{Line, Span};

use super::script;
use crate::{
    app::Context,
    games::{
        duel::{
            rules::{Attempt, Coach, Decision, Pick, Round, Status, daily},
            store::{self, GameKind, Saver},
        },
        fight::picture::{Animation, FightPicture, FighterSprites, Script, Step},
    },
    ui::{Theme, widgets::Header},
};

/// What fills the screen.
#[derive(Clone, Copy, PartialEq)]
pub enum View {
    /// The road, over one foe and its spoils.
    Road(usize),
    Fight,
    /// The road, over the three picks.
    Pick,
    Review,
}

/// A choice changes `game` at once, and `script` then animates it. So the views ask these methods
/// what may show so far.
pub struct Scene {
    pub game: Attempt,
    pub saver: Saver,
    /// `None` while the quest is still being solved.
    pub coach: Option<Coach>,
    pub script: Script,
    pub picture: FightPicture,
    /// The hero and each foe, for the road.
    pub hero: FighterSprites,
    pub foes: Vec<FighterSprites>,
    /// The foe that the player is looking at on the road, or `None` while the road is closed.
    pub inspected: Option<usize>,
    /// Whether the fight with the current foe has opened. After a pick, the road shows first.
    pub has_entered: bool,
    /// The selected card, counted from the left.
    pub selected: usize,
    /// How many lines the log is scrolled back by, or `None` while it is closed.
    pub log_scroll: Option<usize>,
    pub shows_hints: bool,
    /// The lines to share, once a daily is over.
    pub share: Vec<String>,
    pub has_copied: bool,
    /// How many foes were beaten when the game was last compared with the hero's best.
    foes_recorded: usize,
}

impl Scene {
    /// Shows `game` where its last choice left it.
    pub fn new(game: Attempt, saver: Saver, coach: Option<Coach>, now: Duration) -> Self {
        let quest = game.quest();
        let is_on_road = matches!(game.decisions().last(), Some(Decision::Pick(_)));
        let is_new = game.decisions().is_empty();
        Self {
            saver,
            coach,
            script: if is_new {
                script::entrance(&game, now)
            } else {
                Script::new(Vec::new(), now)
            },
            picture: picture(&game),
            hero: FighterSprites::named(&quest.you().name),
            foes: quest.foes().iter().map(|foe| FighterSprites::named(&foe.fighter.name)).collect(),
            inspected: is_on_road.then_some(game.fight()),
            has_entered: !is_on_road,
            selected: 0,
            log_scroll: None,
            shows_hints: false,
            share: Vec::new(),
            has_copied: false,
            foes_recorded: 0,
            game,
        }
    }

    /// Makes the move or the pick on `card`, if it can be made, and saves the game.
    pub fn play_card(&mut self, card: usize, context: &mut Context) {
        match self.game.choose(card) {
            Some(Decision::Move(round)) => {
                self.script = script::round(&self.game, &round, context.now);
            }
            Some(Decision::Pick(_)) => {
                self.picture = picture(&self.game);
                self.inspected = Some(self.game.fight());
                self.has_entered = false;
            }
            None => return,
        }
        self.saver.save(&self.game, context);
        self.selected = 0;
        let keeps_log = self.log_scroll.is_some() && self.game.status() == Status::Fighting;
        self.log_scroll = keeps_log.then_some(0);
    }

    pub fn leave_road(&mut self, now: Duration) {
        self.inspected = None;
        if !self.has_entered {
            self.has_entered = true;
            self.script = script::entrance(&self.game, now);
        }
    }

    /// Does what has to wait for the coach: records a beaten foe, and words a daily's result.
    pub fn record_results(&mut self, context: &mut Context) {
        let Self { game, coach: Some(coach), saver: Saver { kind, .. }, .. } = self else { return };
        match *kind {
            GameKind::Quest if game.foes_beaten_unaided() > self.foes_recorded => {
                self.foes_recorded = game.foes_beaten_unaided();
                store::record_if_best(game, coach, context);
            }
            GameKind::Daily(date) | GameKind::Practice(date)
                if game.is_over() && self.share.is_empty() =>
            {
                self.share =
                    daily::lines_to_share(game, coach, date, *kind == GameKind::Practice(date));
                context.state.set(LinesToShare(self.share.clone()));
            }
            _ => {}
        }
    }

    /// Dresses the hero in the spoils, and at a pick in the selected one too.
    pub fn dress(&mut self) {
        let game = &self.game;
        let carried = game.carried(game.fight());
        let mut outfit: Vec<&str> = carried.iter().map(|spoil| &*spoil.sprite).collect();
        self.picture.dress(0, &outfit);
        if self.view() == View::Pick {
            let tried = game.quest().spoil(game.fight(), Pick::ALL[self.selected]);
            outfit.extend(tried.map(|spoil| &*spoil.sprite));
        }
        self.hero.dress(&outfit);
        self.picture.dress(1, if self.shows_rage() { &["rage"] } else { &[] });
    }

    pub fn view(&self) -> View {
        match (self.inspected, self.game.status()) {
            (Some(foe), _) => View::Road(foe),
            // This entrance is the hero's walk along the road to the spoils.
            (_, Status::FightWon) if self.script.is_at(Animation::Entrance) => View::Pick,
            _ if self.is_animating() => View::Fight,
            (_, Status::Fighting) => View::Fight,
            (_, Status::FightWon) => View::Pick,
            (_, Status::Won | Status::Lost) => View::Review,
        }
    }

    pub fn is_animating(&self) -> bool {
        self.script.timeline.is_playing()
    }

    /// The step being played and its progress from 0 to 1, or else the one that stays on screen.
    pub fn step(&self) -> (Step, f32) {
        self.script.current().unwrap_or_else(|| (script::resting_step(&self.game), 1.0))
    }

    /// The round that is being animated, whose result must not show yet.
    pub fn animated_round(&self) -> Option<&Round> {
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
    pub fn seen_decisions(&self) -> &[Decision] {
        match self.game.decisions() {
            [earlier @ .., _] if self.animated_round().is_some() => earlier,
            all => all,
        }
    }

    /// Whether the player has seen the foe begin its rage.
    pub fn shows_rage(&self) -> bool {
        let mut steps = self.script.progress();
        let is_ahead = steps.any(|(step, done)| step.animation == Animation::Rage && done == 0.0);
        !is_ahead && self.game.rounds().any(Round::begins_rage)
    }

    /// The coach, if the player has asked for hints and they are ready.
    pub fn hints(&self) -> Option<&Coach> {
        if self.shows_hints { self.coach.as_ref() } else { None }
    }

    /// The header of any view. `place` says where the player is, such as `Round 3`.
    pub fn header(&self, place: &str, theme: Theme) -> Header<'static> {
        let coached = if self.game.has_used_hints() { "coached · " } else { "" };
        let (title, label) = match self.saver.kind {
            GameKind::Daily(date) => ("Daily", date.to_string()),
            GameKind::Practice(date) => ("Practice", date.to_string()),
            GameKind::Quest | GameKind::Unsaved => ("Duel", format!("seed {}", self.game.seed())),
        };
        header(title, place, theme).status(format!("{coached}{label}"))
    }

    /// What the foe is saying.
    pub fn speech(&self) -> Option<&str> {
        let game = &self.game;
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

pub fn header(title: &'static str, place: &str, theme: Theme) -> Header<'static> {
    let place = Span::styled(format!("  {place}"), theme.text().not_bold());
    Header::new(theme, Line::from_iter([title.into(), place]))
}

fn picture(game: &Attempt) -> FightPicture {
    let foe = game.foe();
    FightPicture::new([&game.quest().you().name, &foe.fighter.name], &foe.backdrop)
}

/// The result of the last daily that was on screen. It is kept to print when the arcade quits.
struct LinesToShare(Vec<String>);

pub fn lines_to_share(context: &Context) -> Vec<String> {
    context.state.get().map(|LinesToShare(lines)| lines.clone()).unwrap_or_default()
}
