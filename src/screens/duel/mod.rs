//! The duel screen.

mod best;
mod layout;
mod log;
mod moves;
mod presses;
mod review;
mod rolls;
mod script;

use std::rc::Rc;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    widgets::Widget,
};

use best::BestQuest;
use moves::MoveCards;

use super::{
    Context, KeyTables, Request, Screen, Session,
    fight::{Animation, FightPicture, Pose, Script},
};
use crate::{
    dice::Seed,
    duel::{Attempt, Coach, Move, Quest, Status},
    ui::{
        Action, Binding, Event,
        actions::{AGAIN, CONFIRM, DOWN, LEFT, NEXT_VIEW, PREVIOUS_VIEW, RIGHT, TOGGLE, UP},
        bind, cycle_among,
    },
};

const STRIKE: Action = Action::new("strike", &["1"]);
const PARRY: Action = Action::new("parry", &["2"]);
const EAT: Action = Action::new("eat", &["3"]);
const HINTS: Action = Action::new("hints", &["h"]);
/// The action of each [`Move`].
const MOVE_ACTIONS: [Action; 3] = [STRIKE, PARRY, EAT];

const MOVE_KEYS: &[Binding] = &[
    bind(LEFT, "choose", "Choose the move to the left"),
    bind(RIGHT, "choose", "Choose the move to the right"),
    bind(CONFIRM, "do it", "Make the chosen move (also a click)").or(&[TOGGLE]),
    bind(STRIKE, "", "Strike"),
    bind(PARRY, "", "Parry"),
    bind(EAT, "", "Eat a curd"),
    bind(HINTS, "hints", "Show each move's chance; the result counts as coached"),
];
const ANIMATION_KEYS: &[Binding] = &[bind(CONFIRM, "skip", "Skip the animation (also any key)")];
const NEXT_FOE_KEYS: &[Binding] =
    &[bind(CONFIRM, "next foe", "Go on to the next foe").or(&[TOGGLE])];
const REVIEW_KEYS: &[Binding] = &[
    bind(CONFIRM, "play again", "Play again with a new seed").or(&[AGAIN]),
    bind(NEXT_VIEW, "view", "The review or the log").or(&[PREVIOUS_VIEW, LEFT, RIGHT]),
];
const LOG_KEYS: &[Binding] =
    &[bind(UP, "log", "Scroll the log back"), bind(DOWN, "log", "Scroll the log on")];
pub const KEYS: KeyTables = &[MOVE_KEYS, ANIMATION_KEYS, NEXT_FOE_KEYS, REVIEW_KEYS, LOG_KEYS];

/// What the screen opens on.
pub struct Setup {
    pub quest: Quest,
    pub seed: Seed,
}

impl Setup {
    /// The quest of five foes.
    pub fn quest(session: &Session) -> Self {
        Self { quest: Quest::standard(), seed: session.seed() }
    }
}

/// How far the best quest came, for the menu.
pub fn status(context: &Context) -> String {
    let best = context.stored.records.get::<BestQuest>();
    best.map(|best| format!("{}/{} foes", best.foes_beaten, Quest::standard().foes().len()))
        .unwrap_or_default()
}

/// Draws the first foe that the player has yet to beat and their best quest, for the menu.
pub fn render_preview(area: Rect, buffer: &mut Buffer, context: &Context) {
    let theme = context.theme;
    let best = context.stored.records.get::<BestQuest>();
    let quest = Quest::standard();
    let beaten = best.as_ref().map_or(0, |best| best.foes_beaten);
    let foe = &quest.foes()[beaten.min(quest.foes().len() - 1)];
    let picture = FightPicture::new([&quest.you().name, &foe.fighter.name], &foe.backdrop);
    let caption = if context.stored.records.is_unreadable::<BestQuest>() {
        Some("Your best-quest.json can't be read".into())
    } else {
        best.map(|best| format!("Best: {}", best.summary()))
    };
    let frame = picture.frame(theme, Animation::Still([Pose::Parry, Pose::Raise]), 1.0);
    frame.caption(caption).render(area, buffer);
}

/// Plays the quest or one duel.
#[expect(clippy::struct_excessive_bools, reason = "they vary independently")]
pub struct DuelScreen {
    game: Attempt,
    /// A coach for the current fight alone, whose chance the bar shows.
    fight_coach: Rc<Coach>,
    picture: FightPicture,
    script: Script,
    selected: Move,
    /// How many lines the log is scrolled back by.
    scroll: usize,
    shows_hints: bool,
    /// Whether the log takes the place of the review.
    shows_log: bool,
    /// Whether hints have been shown in this game.
    is_coached: bool,
    is_new_best: bool,
}

impl DuelScreen {
    /// Solves a quest, and starts its first fight.
    pub fn new(setup: Setup, context: &Context) -> Self {
        Self::at_fight(Attempt::new(Rc::new(Coach::new(setup.quest)), setup.seed), context)
    }

    /// The screen as a game's current foe comes in.
    fn at_fight(game: Attempt, context: &Context) -> Self {
        let quest = game.quest();
        let foe = game.foe();
        let fight_coach = if quest.is_single() {
            Rc::clone(game.coach())
        } else {
            Rc::new(Coach::new(quest.only_fight(game.fight())))
        };
        Self {
            fight_coach,
            picture: FightPicture::new([&quest.you().name, &foe.fighter.name], &foe.backdrop),
            script: script::entrance(&game, context.now),
            selected: Move::Strike,
            scroll: 0,
            shows_hints: false,
            shows_log: false,
            is_coached: false,
            is_new_best: false,
            game,
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.game.status(), Status::Won | Status::Lost)
    }

    fn is_reviewing(&self) -> bool {
        self.is_over() && !self.is_animating()
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            LEFT | RIGHT => {
                let mut moves = Move::ALL.to_vec();
                moves.retain(|&choice| self.game.state().allows(choice));
                self.selected =
                    cycle_among(&moves, self.selected, if action == LEFT { -1 } else { 1 });
            }
            CONFIRM => self.confirm(context),
            STRIKE => self.play(Move::Strike, context),
            PARRY => self.play(Move::Parry, context),
            EAT => self.play(Move::Eat, context),
            HINTS => {
                self.shows_hints = !self.shows_hints;
                self.is_coached = true;
            }
            NEXT_VIEW => self.shows_log = !self.shows_log,
            UP | DOWN => {
                self.shows_log = self.is_over();
                let area = self.areas(context.area).log;
                let lines = if action == UP { 1 } else { -1 };
                self.scroll = self.log(area, context).scroll_after(lines, area);
            }
            _ => {}
        }
    }

    fn confirm(&mut self, context: &mut Context) {
        let (game, is_coached) = match self.game.status() {
            Status::Fighting => return self.play(self.selected, context),
            Status::FightWon => {
                let mut game = self.game.clone();
                game.next_fight();
                (game, self.is_coached)
            }
            Status::Won | Status::Lost => (self.game.again(), self.shows_hints),
        };
        *self = Self { shows_hints: self.shows_hints, is_coached, ..Self::at_fight(game, context) };
    }

    fn click(&mut self, position: Position, context: &mut Context) {
        let areas = self.areas(context.area);
        if self.game.status() == Status::Fighting {
            let mut cards = Move::ALL.into_iter().zip(MoveCards::areas(areas.moves));
            if let Some((choice, _)) = cards.find(|(_, card)| card.contains(position)) {
                self.play(choice, context);
            }
        } else if position.y == context.area.y && self.is_over() {
            self.shows_log = !self.shows_log;
        } else if position.y < areas.log.y {
            self.confirm(context);
        }
    }

    fn play(&mut self, choice: Move, context: &mut Context) {
        let Some(round) = self.game.play(choice) else { return };
        self.script = script::round(&self.game, &round, context.now);
        self.scroll = 0;
        self.selected = if self.game.state().allows(choice) { choice } else { Move::Strike };
        if self.is_over() {
            self.is_new_best = self.keep_record(context);
        }
    }

    /// Keeps the quest so far if it counts and is the best yet, and says whether it did.
    fn keep_record(&self, context: &mut Context) -> bool {
        let counts = !self.game.quest().is_single()
            && !self.is_coached
            && context.session.fixed_seed.is_none();
        counts && context.offer_record(&BestQuest::new(&self.game, context.session.today()))
    }
}

impl Screen for DuelScreen {
    fn update(&mut self, event: &Event, context: &mut Context) {
        let position = self.script.timeline.position();
        match *event {
            Event::Tick => self.script.timeline.advance(context.now),
            Event::Action(_) | Event::Key(_) | Event::Click(_) | Event::Interrupted
                if self.is_animating() =>
            {
                script::skip(&mut self.script, &self.game);
            }
            Event::Action(action) => return self.act(action, context),
            Event::Click(position) => return self.click(position, context),
            _ => {}
        }
        context.requests.extend(self.script.cue_since(position).map(Request::Play));
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.render_all(area, buffer, context);
    }

    fn bindings(&self) -> Vec<Binding> {
        match self.game.status() {
            _ if self.is_animating() => ANIMATION_KEYS.to_vec(),
            Status::Fighting => [MOVE_KEYS, LOG_KEYS].concat(),
            Status::FightWon => [NEXT_FOE_KEYS, LOG_KEYS].concat(),
            Status::Won | Status::Lost => [REVIEW_KEYS, LOG_KEYS].concat(),
        }
    }

    fn about(&self) -> &'static str {
        "Your foe shows its move first, and lands its blow even if it falls. A strike deals your \
         roll plus your curds. A parry halves a blow and doubles a strike in the next round. A \
         curd heals you before the blow lands. The chances are exact, with best play."
    }

    fn is_animating(&self) -> bool {
        self.script.timeline.is_playing()
    }

    fn close(self: Box<Self>, context: &mut Context) {
        if !self.is_over() && self.game.foes_beaten() > 0 {
            self.keep_record(context);
        }
    }
}
