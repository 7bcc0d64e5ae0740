//! What an action or a click does in each view of the duel.

use ratatui::layout::{Position, Rect};

use super::{
    DuelScreen, View, fight_view,
    keys::{CARD_ACTIONS, HINTS},
    log, picture, review, road_view, script,
};
use crate::{
    app::Context,
    games::duel::rules::{Move, Pick, Status},
    ui::{
        Action,
        actions::{BACK, CONFIRM, DOWN, LEFT, NEXT_VIEW, RIGHT, UP},
        cycle,
    },
};

impl DuelScreen {
    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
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
                self.scroll = log::of(self.scene(context), area).scroll_after(step, area);
            }
            (_, UP) => self.inspected = Some(self.game.foes_beaten()),
            _ => card.into_iter().for_each(|card| self.play_card(card, context)),
        }
    }

    pub(super) fn click(&mut self, position: Position, context: &mut Context) {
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
}
