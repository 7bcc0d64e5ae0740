//! The duel's screen: its state, what input does to it, and the ways to open it. The other modules
//! draw its views.

mod card;
pub mod daily;
mod fight_view;
mod foe_card;
mod heroes;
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

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    widgets::Widget,
};

use fight_view::FightView;
use heroes::HeroScreen;
pub use heroes::KEYS as HERO_KEYS;
pub use keys::KEYS;
use keys::{CARD_ACTIONS, HINTS, NEW_QUEST};
use presses::Presses;
use review::ReviewView;
use road_view::RoadView;
use scene::Scene;

use super::{
    rules::{self, Attempt, Coach, Decision, Hero, Move, Pick, Quest, Status},
    store::{self, GameKind, SavedQuest, Saver},
};
use crate::{
    app::{Confirmation, Context, Notice, Request, Screen},
    dice::Cancellation,
    games::fight::picture::{Animation, FightPicture, FighterSprites, Script},
    ui::{
        Action, Binding, Event, Job,
        actions::{BACK, CONFIRM, COPY, DOWN, LEFT, NEXT_VIEW, RIGHT, UP},
        cycle,
    },
};

/// The saved quest as it stands, or the choice of hero if there is none or `--seed` was given.
pub fn saved_quest_or_heroes(context: &mut Context) -> Box<dyn Screen> {
    if context.session.fixed_seed.is_none() {
        if let Some(SavedQuest { game }) = store::reload(context).cloned() {
            let saver = Saver::new(GameKind::Quest, Some(game.clone()));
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
        None => {
            (GameKind::Quest, store::reload::<SavedQuest>(context).map(|saved| saved.game.clone()))
        }
    };
    let warning = replaced.as_ref().filter(|game| !game.is_over()).map(|game| {
        let name = &game.quest().you().name;
        let foes = game.quest().foes().len();
        format!("{name}'s quest would be lost, with {} of {foes} foes beaten.", game.foes_beaten())
    });
    let start = move |context: &mut Context| {
        let seed = context.session.seed();
        let game = Attempt::new(Quest::road(hero, seed), seed);
        let saver = Saver::new(kind, replaced.clone());
        context.request(Request::Close);
        context.open(|context| DuelScreen::new(game, saver, None, context));
    };
    match warning {
        Some(warning) => {
            context.open(|_| Confirmation::new("Start another quest?", warning, "start", start));
        }
        None => start(context),
    }
}

/// The lines of the last daily that was finished or reviewed, in the games' state.
struct LinesToShare(Vec<String>);

pub fn lines_to_share(context: &Context) -> Vec<String> {
    context.state.get().map(|LinesToShare(lines)| lines.clone()).unwrap_or_default()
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
    saver: Saver,
    /// `None` until `solving` has reported it.
    coach: Option<Coach>,
    solving: Option<Job<Coach>>,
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
    /// How many beaten foes this game had when it was last offered as the hero's best.
    foes_recorded: usize,
    /// The lines to share, once a daily is over.
    share: Vec<String>,
    has_copied: bool,
}

impl DuelScreen {
    /// Opens a game that is not saved: a single duel, or a quest with `--seed`.
    pub fn unsaved(game: Attempt, context: &mut Context) -> Self {
        Self::new(game, Saver::new(GameKind::Unsaved, None), None, context)
    }

    /// Opens `game` where its last choice left it. Without a `coach`, one solves it in the
    /// background.
    pub fn new(
        game: Attempt,
        mut saver: Saver,
        coach: Option<Coach>,
        context: &mut Context,
    ) -> Self {
        // Saving before the first dice show means that leaving cannot reroll them.
        saver.save(&game, context);
        let quest = game.quest();
        let is_on_road = game.fight() > 0 && game.round_number() == 1;
        let mut screen = Self {
            saver,
            solving: coach.is_none().then(|| start_solving(quest.clone(), context)),
            coach,
            picture: picture(&game),
            traveller: FighterSprites::named(&quest.you().name),
            foes: quest.foes().iter().map(|foe| FighterSprites::named(&foe.fighter.name)).collect(),
            script: if game.rounds().is_empty() {
                script::entrance(&game, context.now)
            } else {
                Script::new(Vec::new(), context.now)
            },
            presses: Presses::after(CONFIRM, context.now),
            inspected: is_on_road.then_some(game.fight()),
            has_entered: !is_on_road,
            selected: 0,
            scroll: 0,
            shows_hints: false,
            shows_log: false,
            foes_recorded: 0,
            share: Vec::new(),
            has_copied: false,
            game,
        };
        screen.dress();
        screen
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

    fn act(&mut self, action: Action, context: &mut Context) {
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
                self.game.use_hints();
                self.saver.save(&self.game, context);
            }
            (_, NEW_QUEST) => self.choose_hero(context),
            (_, COPY) => {
                context.request(Request::Copy(self.share.join("\n")));
                self.has_copied = true;
            }
            (_, NEXT_VIEW) => self.shows_log = !self.shows_log,
            (_, UP | DOWN) if self.shows_log => {
                let area = self.log_area(context.area);
                self.scroll = log::of(self.scene(context), area).scroll_after(step, area);
            }
            (_, UP) => self.inspected = Some(self.game.foes_beaten()),
            _ => {
                if let Some(card) = CARD_ACTIONS.iter().position(|&other| other == action) {
                    self.play_card(card, context);
                }
            }
        }
    }

    fn click(&mut self, position: Position, context: &mut Context) {
        let cards = match self.view() {
            View::Pick => road_view::pick_areas(&self.game, context.area),
            _ => fight_view::card_areas(context.area),
        };
        let card = cards.iter().position(|card| card.contains(position));
        let stop = road_view::stop_at(&self.game, context.area, position);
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

    fn log_area(&self, area: Rect) -> Rect {
        match self.view() {
            View::Review => review::log_area(area),
            _ => fight_view::log_area(area),
        }
    }

    fn leave_road(&mut self, context: &Context) {
        self.inspected = None;
        if !self.has_entered {
            self.has_entered = true;
            self.script = script::entrance(&self.game, context.now);
        }
    }

    fn play_card(&mut self, card: usize, context: &mut Context) {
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
        self.scroll = 0;
        self.shows_log &= self.game.status() == Status::Fighting;
    }

    fn play_again(&mut self, context: &mut Context) {
        match self.saver.kind() {
            GameKind::Daily(date) | GameKind::Practice(date) => {
                let game = Attempt::new(self.game.quest().clone(), self.game.seed());
                let saver = Saver::new(GameKind::Practice(date), None);
                *self = Self::new(game, saver, self.coach.take(), context);
            }
            _ if self.game.quest().is_single() || context.session.fixed_seed.is_some() => {
                let mut game = self.game.again();
                if self.shows_hints {
                    game.use_hints();
                }
                *self = Self { shows_hints: self.shows_hints, ..Self::unsaved(game, context) };
            }
            GameKind::Quest | GameKind::Unsaved => self.choose_hero(context),
        }
    }

    fn choose_hero(&self, context: &mut Context) {
        let hero = self.game.quest().hero();
        context.request(Request::Close);
        context.open(|_| HeroScreen::new(hero, start_quest));
    }

    /// Does what has to wait for the coach: records a beaten foe, and words a daily's result.
    fn record_results(&mut self, context: &mut Context) {
        let Some(coach) = &self.coach else { return };
        let game = &self.game;
        let kind = self.saver.kind();
        match kind {
            GameKind::Quest if game.foes_beaten_unaided() > self.foes_recorded => {
                self.foes_recorded = game.foes_beaten_unaided();
                store::record_if_best(game, coach, context);
            }
            GameKind::Daily(date) | GameKind::Practice(date)
                if game.is_over() && self.share.is_empty() =>
            {
                let is_practice = kind == GameKind::Practice(date);
                self.share = rules::daily::lines_to_share(game, coach, date, is_practice);
                context.state.set(LinesToShare(self.share.clone()));
            }
            _ => {}
        }
    }

    /// Dresses the hero in the spoils, and at a pick in the selected one too.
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
        let coached = if self.game.has_used_hints() { "coached · " } else { "" };
        match self.saver.kind() {
            GameKind::Daily(date) => format!("daily {date}"),
            GameKind::Practice(date) => format!("{coached}practice {date}"),
            GameKind::Quest | GameKind::Unsaved => format!("{coached}seed {}", self.game.seed()),
        }
    }

    fn review<'a>(&'a self, scene: Scene<'a>) -> ReviewView<'a> {
        let game = &self.game;
        let best = store::best_quest(scene.context, game.quest().hero());
        let is_best = best.is_some_and(|best| best.seed == game.seed());
        let (note, prompt) = match self.saver.kind() {
            GameKind::Daily(_) => ("first try", "practise"),
            GameKind::Practice(_) => ("practice", "practise again"),
            _ if game.has_used_hints() => ("coached", "play again"),
            GameKind::Quest if is_best => ("★ your best quest", "play again"),
            GameKind::Quest | GameKind::Unsaved => ("", "play again"),
        };
        ReviewView { scene, note, prompt, share: &self.share, has_copied: self.has_copied }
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

fn start_solving(quest: Quest, context: &Context) -> Job<Coach> {
    Job::start(&context.waker, false, move |reporter| {
        if let Ok(coach) = Coach::solve(quest, Cancellation::when(&|| reporter.is_cancelled())) {
            reporter.report(coach);
        }
    })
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
        if let Some(coach) = self.solving.as_ref().and_then(Job::latest) {
            self.coach = Some(coach);
        }
        self.record_results(context);
        self.dress();
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let scene = Scene { label: &self.label(), ..self.scene(context) };
        match self.view() {
            View::Road(foe) => RoadView { scene, inspected: Some(foe) }.render(area, buffer),
            View::Pick => RoadView { scene, inspected: None }.render(area, buffer),
            View::Fight => FightView { scene }.render(area, buffer),
            View::Review => self.review(scene).render(area, buffer),
        }
    }

    fn bindings(&self) -> Vec<Binding> {
        let only_if =
            |condition: bool, keys: &'static [Binding]| if condition { keys } else { &[] };
        let kind = self.saver.kind();
        let hints = only_if(!matches!(kind, GameKind::Daily(_)), keys::HINTING);
        let new =
            only_if(kind == GameKind::Quest && self.saver.has_saved(&self.game), keys::RESTARTING);
        let share = only_if(!self.share.is_empty(), keys::SHARING);
        let log = only_if(self.shows_log, keys::LOG);
        let road = only_if(!self.shows_log && !self.game.quest().is_single(), keys::TO_ROAD);
        let is_covered = self.shows_log || (self.inspected.is_some() && self.has_entered);
        let close = only_if(is_covered, keys::CLOSE);
        match self.view() {
            _ if self.is_playing_script() => [keys::ANIMATION, keys::CARDS, close].concat(),
            View::Road(_) => [keys::ROAD, close, new].concat(),
            View::Fight => {
                [keys::CHOOSING, hints, keys::CARDS, road, log, keys::TO_LOG, close, new].concat()
            }
            View::Pick => [keys::CHOOSING, hints, keys::CARDS, road, new].concat(),
            View::Review => [keys::REVIEW, share, log, close].concat(),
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

    fn warning_on_leaving(&self) -> Option<&'static str> {
        let is_under_way = !self.game.rounds().is_empty() && !self.game.is_over();
        let is_at_risk = is_under_way && !self.saver.has_saved(&self.game);
        is_at_risk.then_some("This game is not saved, so you could not go on with it later.")
    }
}
