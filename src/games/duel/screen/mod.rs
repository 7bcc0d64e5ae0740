//! The duel screen: its state, and the view that it leads to.

mod best;
mod card;
mod fight_view;
mod foe_card;
mod input;
mod keys;
mod log;
mod moves;
mod odds;
mod presses;
mod review;
mod road_view;
mod rolls;
mod scene;
mod script;

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use best::BestQuest;
pub use best::{load_best, render_preview, status};
use fight_view::FightView;
use keys::CARD_ACTIONS;
pub use keys::KEYS;
use presses::Presses;
use review::ReviewView;
use road_view::RoadView;
use scene::Scene;

use super::rules::{Attempt, Coach, Hero, Pick, Quest, Status};
use crate::{
    app::{Context, Request, Screen, Session, command::FirstScreen},
    dice::{Cancellation, Seed},
    games::fight::picture::{Animation, FightPicture, FighterSprites, Script},
    ui::{Binding, Event, Job, actions::CONFIRM},
};

/// What the screen opens on.
pub struct Setup {
    pub quest: Quest,
    pub seed: Seed,
}

impl Setup {
    /// The quest, on a new road.
    pub fn quest(session: &Session) -> Self {
        let seed = session.seed();
        Self { quest: Quest::road(Hero::sir_connor(), seed), seed }
    }

    /// The duel as the screen that the arcade starts on.
    pub fn first_screen(self) -> FirstScreen {
        FirstScreen::new(super::MENU_ROW.title, |context| DuelScreen::new(self, context))
    }
}

/// What fills the screen.
#[derive(Clone, Copy, PartialEq)]
enum View {
    /// The road, over one foe and its spoils.
    Road(usize),
    Fight,
    /// The road, over the three picks.
    Pick,
    Review,
}

/// Plays the quest or one duel.
#[expect(clippy::struct_excessive_bools, reason = "they vary independently")]
pub struct DuelScreen {
    game: Attempt,
    /// The coach, once `solving` has reported it.
    coach: Option<Coach>,
    solving: Job<Coach>,
    picture: FightPicture,
    /// The player and each foe, for the road.
    traveller: FighterSprites,
    foes: Vec<FighterSprites>,
    script: Script,
    presses: Presses,
    /// The foe that the player is looking at on the road.
    inspected: Option<usize>,
    /// Whether the current foe has made its entrance.
    has_entered: bool,
    /// The card that is selected, counted from the left.
    selected: usize,
    /// How many lines the log is scrolled back by.
    scroll: usize,
    shows_hints: bool,
    shows_log: bool,
    /// Whether hints have been shown in this game.
    is_coached: bool,
    /// Whether this quest is the best yet, once it has been offered as a record.
    is_new_best: Option<bool>,
}

impl DuelScreen {
    /// Starts a quest or a duel, while the coach solves it in the background.
    pub fn new(setup: Setup, context: &Context) -> Self {
        Self::start(Attempt::new(setup.quest, setup.seed), context)
    }

    fn start(game: Attempt, context: &Context) -> Self {
        let quest = game.quest().clone();
        let solving = Job::start(&context.waker, false, move |reporter| {
            if let Ok(coach) = Coach::solve(quest, Cancellation::when(&|| reporter.is_cancelled()))
            {
                reporter.report(coach);
            }
        });
        let quest = game.quest();
        let is_single = quest.is_single();
        Self {
            coach: None,
            solving,
            picture: picture(&game),
            traveller: FighterSprites::named(&quest.you().name),
            foes: quest.foes().iter().map(|foe| FighterSprites::named(&foe.fighter.name)).collect(),
            script: if is_single {
                script::entrance(&game, context.now)
            } else {
                Script::new(Vec::new(), context.now)
            },
            presses: Presses::after(CONFIRM, context.now),
            inspected: (!is_single).then_some(0),
            has_entered: is_single,
            selected: 0,
            scroll: 0,
            shows_hints: false,
            shows_log: false,
            is_coached: false,
            is_new_best: None,
            game,
        }
    }

    fn view(&self) -> View {
        match (self.inspected, self.game.status()) {
            (Some(foe), _) => View::Road(foe),
            (_, Status::FightWon) if self.script.is_at(Animation::Entrance) => View::Pick,
            _ if self.is_playing_script() => View::Fight,
            (_, Status::Fighting) => View::Fight,
            (_, Status::FightWon) => View::Pick,
            (_, Status::Won | Status::Lost) => View::Review,
        }
    }

    fn is_playing_script(&self) -> bool {
        self.script.timeline.is_playing()
    }

    fn is_over(&self) -> bool {
        matches!(self.game.status(), Status::Won | Status::Lost)
    }

    /// Offers the quest so far as a record, once, if it counts. That waits for the coach.
    fn keep_record(&mut self, context: &mut Context) {
        let counts = !self.game.quest().is_single()
            && self.game.foes_beaten() > 0
            && !self.is_coached
            && context.session.fixed_seed.is_none();
        if counts && self.is_new_best.is_none() {
            let coach = self.coach.get_or_insert_with(|| Coach::new(self.game.quest().clone()));
            let result = BestQuest::new(&self.game, coach, context);
            self.is_new_best = Some(result.keep_if_best(context));
        }
    }

    /// Puts the player's spoils on him, and on the road the one that he is about to take.
    fn dress(&mut self) {
        let game = &self.game;
        let carried = game.carried(game.fight());
        let mut outfit: Vec<&str> = carried.iter().map(|spoil| &*spoil.sprite).collect();
        self.picture.dress(0, &outfit);
        if self.view() == View::Pick {
            let tried = game.quest().spoil(game.fight(), Pick::ALL[self.selected]);
            outfit.extend(tried.map(|spoil| &*spoil.sprite));
        }
        self.traveller.dress(&outfit);
        let is_raging = script::shows_rage(&self.script, game);
        self.picture.dress(1, if is_raging { &["rage"] } else { &[] });
    }

    /// The end of the header.
    fn label(&self) -> String {
        let coached = if self.is_coached { "coached · " } else { "" };
        format!("{coached}seed {}", self.game.seed())
    }

    fn scene<'a>(&'a self, context: &'a Context) -> Scene<'a> {
        Scene {
            context,
            game: &self.game,
            coach: self.coach.as_ref(),
            script: &self.script,
            picture: &self.picture,
            hero: &self.traveller,
            foes: &self.foes,
            selected: self.selected,
            log_scroll: self.shows_log.then_some(self.scroll),
            shows_hints: self.shows_hints,
            has_entered: self.has_entered,
            label: "",
        }
    }
}

fn picture(game: &Attempt) -> FightPicture {
    let foe = game.foe();
    FightPicture::new([&game.quest().you().name, &foe.fighter.name], &foe.backdrop)
}

impl Screen for DuelScreen {
    fn update(&mut self, event: &Event, context: &mut Context) {
        if let Some(action) = self.presses.take_due(event, context.now) {
            self.act(action, context);
        }
        let position = self.script.timeline.position();
        match *event {
            Event::Tick => self.script.timeline.advance(context.now),
            Event::Action(action) if action == CONFIRM || CARD_ACTIONS.contains(&action) => {
                let is_press = self.presses.is_press(action, context.now);
                if is_press {
                    self.act(action, context);
                }
            }
            Event::Action(action) => self.act(action, context),
            Event::Click(position) => self.click(position, context),
            Event::Key(_) | Event::Interrupted => script::skip(&mut self.script, &self.game),
            _ => {}
        }
        context.requests.extend(self.script.cue_since(position).map(Request::Play));
        self.coach = self.coach.take().or_else(|| self.solving.latest());
        if self.is_over() && self.coach.is_some() {
            self.keep_record(context);
        }
        self.dress();
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let scene = Scene { label: &self.label(), ..self.scene(context) };
        match self.view() {
            View::Road(foe) => RoadView { scene, inspected: Some(foe) }.render(area, buffer),
            View::Pick => RoadView { scene, inspected: None }.render(area, buffer),
            View::Fight => FightView { scene }.render(area, buffer),
            View::Review => {
                let note = match self.is_new_best {
                    _ if self.is_coached => "coached",
                    Some(true) => "★ your best quest",
                    _ => "",
                };
                ReviewView { scene, note }.render(area, buffer);
            }
        }
    }

    fn bindings(&self) -> Vec<Binding> {
        let log = if self.shows_log { keys::LOG } else { &[] };
        let has_road = !self.shows_log && !self.game.quest().is_single();
        let road = if has_road { keys::TO_ROAD } else { &[] };
        let is_covered = self.shows_log || (self.inspected.is_some() && self.has_entered);
        let close = if is_covered { keys::CLOSE } else { &[] };
        match self.view() {
            _ if self.is_playing_script() => [keys::ANIMATION, keys::CARDS, close].concat(),
            View::Road(_) => [keys::ROAD, close].concat(),
            View::Fight => [keys::CHOOSING, keys::CARDS, road, log, keys::TO_LOG, close].concat(),
            View::Pick => [keys::CHOOSING, keys::CARDS, road].concat(),
            View::Review => [keys::REVIEW, log, close].concat(),
        }
    }

    fn about(&self) -> &'static str {
        "Your foe lands its blow even if it falls. A strike deals your roll plus your curds. A \
         parry halves a blow and doubles a strike in the next round. A curd heals you before the \
         blow lands. The chances are exact, with best play."
    }

    fn is_animating(&self) -> bool {
        self.is_playing_script() || self.presses.is_waiting()
    }

    fn close(mut self: Box<Self>, context: &mut Context) {
        self.keep_record(context);
    }
}
