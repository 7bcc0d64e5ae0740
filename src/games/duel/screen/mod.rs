//! The duel's screen: the ways to open it, and what input does to it. `scene.rs` has its state, and
//! `fight_view.rs`, `road_view.rs` and `review.rs` draw that.

mod card;
pub mod daily;
mod fight_view;
mod foe_card;
mod heroes;
mod keys;
mod log;
mod moves;
mod odds;
mod review;
mod road_view;
mod rolls;
mod scene;
mod script;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

use heroes::HeroScreen;
pub use heroes::{KEYS as HERO_KEYS, Poster};
pub use keys::KEYS;
use keys::{CARD_ACTIONS, HINTS, NEW_QUEST};
pub use scene::lines_to_share;
use scene::{Scene, View};

use super::{
    rules::{Attempt, Coach, Hero, Move, Quest},
    store::{self, GameKind, SavedQuest, Saver},
};
use crate::{
    app::{Confirmation, Context, Notice, Presses, Request, Screen},
    dice::Cancellation,
    ui::{
        Action, Binding, Event, Job,
        actions::{BACK, CONFIRM, COPY, DOWN, LEFT, NEXT_VIEW, RIGHT, UP},
        cycle,
    },
};

/// The saved quest as it stands, or the choice of hero if there is none or `--seed` was given.
pub fn saved_quest_or_heroes(context: &mut Context) -> Box<dyn Screen> {
    if context.session.fixed_seed.is_none() {
        if let Some(game) = store::reload::<SavedQuest>(context).cloned() {
            let saver = Saver { kind: GameKind::Quest, last_seen: Some(game.clone()) };
            return Box::new(DuelScreen::new(game, saver, None, context));
        }
        if let Some(error) = store::read_error::<SavedQuest>(context) {
            context.notify(Notice::EachTime(format!("Can't open {error}")));
        }
    }
    Box::new(HeroScreen::new(Hero::sir_connor(), start_quest))
}

/// Replaces the top screen with a new quest for `hero`. It asks first if that would overwrite an
/// unfinished one.
pub fn start_quest(hero: &'static Hero, context: &mut Context) {
    let (kind, replaced) = match context.session.fixed_seed {
        Some(_) => (GameKind::Unsaved, None),
        None => (GameKind::Quest, store::reload::<SavedQuest>(context).cloned()),
    };
    let warning = replaced.as_ref().filter(|game| !game.is_over()).map(|game| {
        let name = &game.quest().you().name;
        let foes = game.quest().foes().len();
        format!("{name}'s quest would be lost, with {} of {foes} foes beaten.", game.foes_beaten())
    });
    let start = move |context: &mut Context| {
        if let Some(game) = &replaced {
            store::record_if_missed(game, context);
        }
        let seed = context.session.seed();
        let game = Attempt::new(Quest::road(hero, seed), seed);
        let saver = Saver { kind, last_seen: replaced.clone() };
        context.request(Request::Close);
        context.open(|context| DuelScreen::new(game, saver, None, context));
    };
    match warning {
        Some(warning) => {
            let question = Confirmation::new("Start another quest?", warning, "start", start);
            context.open(|context| question.opened_by_enter(context.now));
        }
        None => start(context),
    }
}

/// Plays the quest or one duel.
pub struct DuelScreen {
    scene: Scene,
    /// Solves the quest, if the screen was opened without a coach.
    solving: Option<Job<Coach>>,
    presses: Presses,
}

impl DuelScreen {
    /// Opens a game that is not saved: a single duel, or a quest with `--seed`.
    pub fn unsaved(game: Attempt, context: &mut Context) -> Self {
        Self::new(game, Saver { kind: GameKind::Unsaved, last_seen: None }, None, context)
    }

    /// Opens `game` where its last choice left it. Without a `coach`, it solves the quest in the
    /// background.
    pub fn new(
        game: Attempt,
        mut saver: Saver,
        coach: Option<Coach>,
        context: &mut Context,
    ) -> Self {
        // Saving before the first dice show means that leaving cannot reroll them.
        saver.save(&game, context);
        let solving = coach.is_none().then(|| start_solving(game.quest().clone(), context));
        let mut scene = Scene::new(game, saver, coach, context.now);
        scene.dress();
        // The Enter that opened this screen may still be held.
        Self { scene, solving, presses: Presses::after(CONFIRM, context.now) }
    }

    /// Whether Esc closes the road or the log, and not the game.
    fn is_covered(&self) -> bool {
        let Scene { log_scroll, inspected, has_entered, .. } = self.scene;
        log_scroll.is_some() || (inspected.is_some() && has_entered)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        if action == BACK && !self.is_covered() {
            return self.leave(context);
        }
        let scene = &mut self.scene;
        let step = if action == LEFT || action == DOWN { -1 } else { 1 };
        match (scene.view(), action) {
            (View::Fight | View::Review, BACK) => scene.log_scroll = None,
            _ if scene.is_animating() => script::skip(&mut scene.script, &scene.game),
            (View::Road(foe), LEFT | RIGHT) => {
                scene.inspected = Some(cycle(foe, step, scene.foes.len()));
            }
            (View::Road(_), CONFIRM | BACK) => scene.leave_road(context.now),
            (View::Review, CONFIRM) => self.play_again(context),
            (view, LEFT | RIGHT) => {
                let has_third_card = view == View::Pick || scene.game.state().allows(Move::Eat);
                scene.selected = cycle(scene.selected, step, if has_third_card { 3 } else { 2 });
            }
            (_, CONFIRM) => scene.play_card(scene.selected, context),
            (_, HINTS) => {
                scene.shows_hints = !scene.shows_hints;
                scene.game.use_hints();
                scene.saver.save(&scene.game, context);
            }
            (_, NEW_QUEST) => self.choose_hero(context),
            (_, COPY) => {
                context.request(Request::Copy(scene.share.join("\n")));
                scene.has_copied = true;
            }
            (_, NEXT_VIEW) => scene.log_scroll = scene.log_scroll.is_none().then_some(0),
            (view, UP | DOWN) if scene.log_scroll.is_some() => {
                let area = match view {
                    View::Review => review::log_area(context.area),
                    _ => fight_view::log_area(context.area),
                };
                scene.log_scroll =
                    Some(log::of(scene, area, context.theme).scroll_after(step, area));
            }
            (_, UP) => scene.inspected = Some(scene.game.foes_beaten()),
            _ => {
                if let Some(card) = CARD_ACTIONS.iter().position(|&other| other == action) {
                    scene.play_card(card, context);
                }
            }
        }
    }

    fn click(&mut self, position: Position, context: &mut Context) {
        let scene = &mut self.scene;
        let area = context.area;
        let cards = match scene.view() {
            View::Pick => road_view::pick_areas(&scene.game, area),
            _ => fight_view::card_areas(area),
        };
        let card = cards.iter().position(|card| card.contains(position));
        match (scene.view(), card, road_view::stop_at(scene, area, position)) {
            _ if scene.is_animating() => script::skip(&mut scene.script, &scene.game),
            (View::Fight | View::Pick, Some(card), _) => scene.play_card(card, context),
            (View::Road(foe), _, Some(stop)) if stop == foe => scene.leave_road(context.now),
            (View::Road(_) | View::Pick, _, Some(stop)) => scene.inspected = Some(stop),
            (View::Road(_), ..) => scene.leave_road(context.now),
            (View::Review, ..) if position.y == area.y => self.act(NEXT_VIEW, context),
            (View::Review, ..) if position.y < review::log_area(area).y => self.play_again(context),
            _ => {}
        }
    }

    /// The screen binds Esc itself, so that the footer can say whether it closes or leaves.
    fn leave(&mut self, context: &mut Context) {
        script::skip(&mut self.scene.script, &self.scene.game);
        let close = |context: &mut Context| context.request(Request::Close);
        match self.warning_on_leaving() {
            Some(warning) => {
                context
                    .open(move |_| Confirmation::new("Leave this game?", warning, "leave", close));
            }
            None => close(context),
        }
    }

    fn play_again(&mut self, context: &mut Context) {
        let Scene { game, saver, coach, shows_hints, .. } = &mut self.scene;
        // If the last save failed, this is the last chance to keep the result.
        saver.save(game, context);
        match saver.kind {
            GameKind::Daily(date) | GameKind::Practice(date) => {
                let game = Attempt::new(game.quest().clone(), game.seed());
                let saver = Saver { kind: GameKind::Practice(date), last_seen: None };
                *self = Self::new(game, saver, coach.take(), context);
            }
            _ if game.quest().is_single() || context.session.fixed_seed.is_some() => {
                let had_hints = *shows_hints;
                *self = Self::unsaved(game.again(), context);
                if had_hints {
                    self.scene.shows_hints = true;
                    self.scene.game.use_hints();
                }
            }
            GameKind::Quest | GameKind::Unsaved => self.choose_hero(context),
        }
    }

    fn choose_hero(&self, context: &mut Context) {
        let hero = self.scene.game.quest().hero();
        context.request(Request::Close);
        context.open(|_| HeroScreen::new(hero, start_quest));
    }
}

fn start_solving(quest: Quest, context: &Context) -> Job<Coach> {
    Job::start(&context.waker, false, move |reporter| {
        if let Ok(coach) = Coach::solve(quest, Cancellation::when(&|| reporter.is_cancelled())) {
            reporter.report(coach);
        }
    })
}

impl Screen for DuelScreen {
    fn update(&mut self, event: &Event, context: &mut Context) {
        if let Some(action) = self.presses.take_due(event, context.now) {
            self.act(action, context);
        }
        let heard_until = self.scene.script.timeline.position();
        match *event {
            Event::Tick => self.scene.script.timeline.advance(context.now),
            // A held key must not play card after card.
            Event::Action(action) if action == CONFIRM || CARD_ACTIONS.contains(&action) => {
                let is_press = self.presses.is_press(action, context.now);
                if is_press {
                    self.act(action, context);
                }
            }
            Event::Action(action) => self.act(action, context),
            Event::Click(position) => self.click(position, context),
            Event::Key(_) | Event::Interrupted => {
                script::skip(&mut self.scene.script, &self.scene.game);
            }
            _ => {}
        }
        context.requests.extend(self.scene.script.cue_since(heard_until).map(Request::Play));
        if let Some(coach) = self.solving.as_ref().and_then(Job::latest) {
            self.scene.coach = Some(coach);
        }
        self.scene.record_results(context);
        self.scene.dress();
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        match self.scene.view() {
            View::Road(_) | View::Pick => road_view::render(&self.scene, area, buffer, context),
            View::Fight => fight_view::render(&self.scene, area, buffer, context),
            View::Review => review::render(&self.scene, area, buffer, context),
        }
    }

    fn bindings(&self) -> Vec<Binding> {
        let only_if =
            |condition: bool, keys: &'static [Binding]| if condition { keys } else { &[] };
        let Scene { game, saver, share, log_scroll, .. } = &self.scene;
        let hints = only_if(!matches!(saver.kind, GameKind::Daily(_)), keys::HINTING);
        let new = only_if(saver.kind == GameKind::Quest && saver.has_seen(game), keys::RESTARTING);
        let share = only_if(!share.is_empty(), keys::SHARING);
        let log = only_if(log_scroll.is_some(), keys::LOG);
        let road = only_if(log_scroll.is_none() && !game.quest().is_single(), keys::TO_ROAD);
        let back = if self.is_covered() { keys::CLOSE } else { keys::LEAVE };
        match self.scene.view() {
            _ if self.scene.is_animating() => [keys::ANIMATION, keys::CARDS, back].concat(),
            View::Road(_) => [keys::ROAD, back, new].concat(),
            View::Fight => {
                [keys::CHOOSING, hints, keys::CARDS, road, log, keys::TO_LOG, back, new].concat()
            }
            View::Pick => [keys::CHOOSING, hints, keys::CARDS, road, back, new].concat(),
            View::Review => [keys::REVIEW, share, log, back].concat(),
        }
    }

    fn about(&self) -> &'static str {
        "Your foe lands its blow even if it falls. A strike deals your roll plus your curds. A \
         parry halves a blow and doubles a strike in the next round. A curd heals you before the \
         blow lands. The chances are exact, with best play."
    }

    fn is_animating(&self) -> bool {
        self.scene.is_animating() || self.presses.is_waiting()
    }

    fn warning_on_leaving(&self) -> Option<&'static str> {
        let Scene { game, saver, .. } = &self.scene;
        let is_under_way = !game.decisions().is_empty() && !game.is_over();
        let is_at_risk = is_under_way && !saver.has_seen(game);
        is_at_risk.then_some("This game is not saved, so you could not go on with it later.")
    }

    /// Tries again if the last save failed.
    fn close(mut self: Box<Self>, context: &mut Context) {
        self.scene.saver.save(&self.scene.game, context);
    }
}
