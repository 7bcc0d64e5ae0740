//! The duel screen: its state, and what input does to it.

mod best;
mod card;
mod fight_view;
mod keys;
mod log;
mod moves;
mod odds;
mod presses;
mod review;
mod road_view;
mod rolls;
mod script;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

use best::BestQuest;
pub use best::{render_preview, status};
pub use keys::KEYS;
use keys::{CARD_ACTIONS, HINTS};
use presses::Presses;

use super::{
    Context, Request, Screen, Session,
    fight::{Animation, FightPicture, FighterSprites, Script},
};
use crate::{
    dice::{Cancellation, Seed},
    duel::{Attempt, Coach, Move, Pick, Quest, Round, Status},
    ui::{
        Action, Binding, Event, Job,
        actions::{BACK, CONFIRM, DOWN, LEFT, NEXT_VIEW, RIGHT, UP},
        cycle,
    },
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
        Self { quest: Quest::road(seed), seed }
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

    fn act(&mut self, action: Action, context: &mut Context) {
        let card = CARD_ACTIONS.iter().position(|&of_card| of_card == action);
        let step = if action == LEFT || action == DOWN { -1 } else { 1 };
        match (self.view(), action) {
            (View::Fight | View::Review, BACK) => self.shows_log = false,
            _ if self.is_playing_script() => script::skip(&mut self.script, &self.game),
            (View::Road(foe), LEFT | RIGHT) => {
                self.inspected = Some(cycle(foe, step, self.foes.len()));
            }
            (View::Road(_), CONFIRM | BACK) => self.leave_road(context),
            (View::Review, CONFIRM) => self.play_again(context),
            (_, LEFT | RIGHT) => {
                let can_eat = self.game.state().allows(Move::Eat);
                let cards = if can_eat || self.view() == View::Pick { 3 } else { 2 };
                self.selected = cycle(self.selected, step, cards);
            }
            (_, CONFIRM) => self.play_card(self.selected, context),
            (_, HINTS) => {
                self.shows_hints = !self.shows_hints;
                self.is_coached = true;
            }
            (_, NEXT_VIEW) => self.shows_log = !self.shows_log,
            (_, UP | DOWN) if self.shows_log => {
                let area = self.log_area(context.area);
                self.scroll = self.log(area, context.theme).scroll_after(step, area);
            }
            (_, UP) => self.inspected = Some(self.game.foes_beaten()),
            _ => card.into_iter().for_each(|card| self.play_card(card, context)),
        }
    }

    fn click(&mut self, position: Position, context: &mut Context) {
        let card = self.card_areas(context.area).iter().position(|card| card.contains(position));
        let stop = self.stop_at(context.area, position);
        match (self.view(), card, stop) {
            _ if self.is_playing_script() => script::skip(&mut self.script, &self.game),
            (View::Fight | View::Pick, Some(card), _) => self.play_card(card, context),
            (View::Road(foe), _, Some(stop)) if stop == foe => self.leave_road(context),
            (View::Road(_) | View::Pick, _, Some(stop)) => self.inspected = Some(stop),
            (View::Road(_), ..) => self.leave_road(context),
            (View::Review, ..) if position.y == context.area.y => self.act(NEXT_VIEW, context),
            (View::Review, ..) if position.y < self.log_area(context.area).y => {
                self.play_again(context);
            }
            _ => {}
        }
    }

    fn leave_road(&mut self, context: &Context) {
        self.inspected = None;
        if !self.has_entered {
            self.has_entered = true;
            self.script = script::entrance(&self.game, context.now);
        }
    }

    fn play_card(&mut self, card: usize, context: &Context) {
        if self.view() == View::Pick {
            self.game.pick(Pick::ALL[card]);
            self.picture = picture(&self.game);
            self.inspected = Some(self.game.fight());
            self.has_entered = false;
        } else if let Some(round) = self.game.play(Move::ALL[card]) {
            self.script = script::round(&self.game, &round, context.now);
        } else {
            return;
        }
        self.selected = 0;
        self.scroll = 0;
        self.shows_log &= self.game.status() == Status::Fighting;
    }

    fn play_again(&mut self, context: &mut Context) {
        self.keep_record(context);
        let shows_hints = self.shows_hints;
        *self = Self {
            shows_hints,
            is_coached: shows_hints,
            ..Self::start(self.game.again(), context)
        };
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
            self.is_new_best = Some(context.offer_record(&result));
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
        self.picture.dress(1, if self.shows_rage() { &["rage"] } else { &[] });
    }

    /// Whether the foe has been seen to begin its rage.
    fn shows_rage(&self) -> bool {
        let mut steps = self.script.progress();
        let is_ahead = steps.any(|(step, done)| step.animation == Animation::Rage && done == 0.0);
        !is_ahead && self.game.rounds().iter().any(Round::begins_rage)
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
        match self.view() {
            View::Road(_) | View::Pick => self.render_road(area, buffer, context),
            View::Fight => self.render_fight(area, buffer, context),
            View::Review => self.render_review(area, buffer, context),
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
