//! Laying out the duel.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    DuelScreen, MOVE_ACTIONS, log,
    moves::MoveCards,
    review::{self, ReviewPanels},
    script,
};
use crate::{
    duel::{Intent, Round, Status, wording},
    screens::{
        Context,
        fight::{Animation, Blow, FightPicture, Health, HealthBars, Log, OddsBar, Speech},
    },
    text::{self, figures::percent},
    ui::{
        Theme,
        actions::{CONFIRM, LEFT, RIGHT},
        widgets::{self, Header, Panel},
    },
};

/// The most columns for a name within a sentence.
const NAME_WIDTH: u16 = 18;

/// Where the parts of the screen go, under the header. The review has only a picture and a log.
#[derive(Default)]
pub struct Areas {
    health: Rect,
    picture: Rect,
    odds: Rect,
    pub moves: Rect,
    pub log: Rect,
    /// The list of foes, which is empty in a narrow window.
    foe_list: Rect,
}

impl DuelScreen {
    pub(super) fn areas(&self, area: Rect) -> Areas {
        let body = widgets::below(area, 1);
        if self.script.is_at(Animation::Feast) {
            return Areas { picture: body, ..Areas::default() };
        } else if self.is_reviewing() {
            let rows = FightPicture::rows(body, review::MIN_HEIGHT);
            let [picture, log] = Layout::vertical([Length(rows), Fill(1)]).areas(body);
            let log = if self.shows_log { log.inner(Margin::new(1, 0)) } else { log };
            return Areas { picture, log, ..Areas::default() };
        }
        let cards = MoveCards::height(self.game.matchup());
        let log_rows = if area.height < 27 { 3 } else { 4 };
        let rows = FightPicture::rows(widgets::below(body, 2 + cards), log_rows);
        let [health, picture, odds, moves, log] =
            Layout::vertical([Length(1), Length(rows), Length(1), Length(cards), Fill(1)])
                .areas(body);
        let [odds, log] = [odds, log].map(|area| area.inner(Margin::new(1, 0)));
        let has_foe_list = area.width >= 104 && !self.game.quest().is_single();
        let [log, foe_list] =
            Layout::horizontal([Fill(1), Length(if has_foe_list { 22 } else { 0 })]).areas(log);
        Areas { health, picture, odds, moves, log, foe_list: foe_list.inner(Margin::new(1, 0)) }
    }

    pub(super) fn render_all(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let areas = self.areas(area);
        let theme = context.theme;
        let (animation, progress, health) = match self.script.current() {
            Some((step, progress)) => (step.animation, progress, step.health),
            None => (script::resting_animation(&self.game), 1.0, self.game.state().health),
        };
        self.header(theme).render_above(area, buffer);
        let speech = self.speech(animation, theme);
        let frame = self.picture.frame(theme, animation, progress).speech(speech);
        if self.is_reviewing() {
            let prompt = format!("▸ {}: play again", context.key(CONFIRM));
            frame.caption(Some(prompt)).render(areas.picture, buffer);
            return self.render_review(areas.log, buffer, context);
        } else if animation == Animation::Feast {
            return frame.caption(Some(wording::EPILOGUE.into())).render(areas.picture, buffer);
        }
        frame.render(areas.picture, buffer);
        let matchup = self.game.matchup();
        let healths = Health::during(animation, progress, health);
        HealthBars { theme, fighters: [matchup.you, matchup.foe], healths }
            .render(areas.health, buffer);
        self.odds_bar(animation, progress, theme).render(areas.odds, buffer);
        match self.cards(context) {
            Some(cards) => cards.render(areas.moves, buffer),
            None => self.render_between_fights(areas.moves, buffer, context),
        }
        self.log(areas.log, context).render(areas.log, buffer);
        log::foe_list(&self.game, theme).render(areas.foe_list, buffer);
    }

    /// The round that is being animated, whose result must not show yet.
    fn animated_round(&self) -> Option<&Round> {
        let (step, _) = self.script.current()?;
        let is_round = !matches!(
            step.animation,
            Animation::Entrance | Animation::Ending(_) | Animation::Feast
        );
        self.game.rounds().last().filter(|_| is_round)
    }

    fn is_entering(&self) -> bool {
        self.script.is_at(Animation::Entrance)
    }

    fn header(&self, theme: Theme) -> Header<'static> {
        let game = &self.game;
        let foes = self.game.quest().foes().len();
        let is_decided = game.status() != Status::Fighting || self.animated_round().is_some();
        let round = game.round_number() - u32::from(is_decided);
        let place = match foes {
            1 => format!("  Round {round}"),
            _ => format!("  Foe {} of {foes} · round {round}", game.fight() + 1),
        };
        let title = Line::from_iter(["Duel".into(), Span::styled(place, theme.text().not_bold())]);
        let coached = if self.is_coached { "coached · " } else { "" };
        let header = Header::new(theme, title).status(format!("{coached}seed {}", game.seed()));
        if self.is_reviewing() {
            header.tabs(&["Review", "Log"], self.shows_log.into())
        } else {
            header
        }
    }

    fn speech(&self, animation: Animation, theme: Theme) -> Option<Speech<'_>> {
        let game = &self.game;
        let foe = self.game.foe();
        let name = text::clip(&foe.fighter.name, NAME_WIDTH);
        let (title, words, style) = match animation {
            Animation::Entrance => (name, &*foe.voice.greeting, theme.series(1)),
            Animation::Ending(_) => {
                let has_fallen = game.state().health[1] == 0;
                let words = if has_fallen { &foe.voice.on_losing } else { &foe.voice.on_winning };
                let style =
                    if game.status() == Status::Lost { theme.warning() } else { theme.accent() };
                (wording::fight_result(game, NAME_WIDTH), &**words, style)
            }
            Animation::Still(_) | Animation::Riposte(_) if self.script.current().is_none() => {
                let intent = game.intent();
                let blow = wording::blow_range(game.matchup(), intent);
                let (title, style) = match intent {
                    Intent::Strike => (format!("{name} will STRIKE for {blow}"), theme.series(1)),
                    Intent::Smash => (format!("{name} will SMASH for {blow}!"), theme.warning()),
                    Intent::Taunt => (format!("{name} will only TAUNT"), theme.series(3)),
                };
                (title, game.foes_line(), style)
            }
            _ => return None,
        };
        Some(Speech { title: Some(title), words, style })
    }

    /// The chances to win this fight and the whole quest, before a round or else now.
    fn chances(&self, before: Option<&Round>) -> [f64; 2] {
        let game = &self.game;
        let coaches = [(&self.fight_coach, 0), (game.coach(), game.fight())];
        coaches.map(|(coach, fight)| match before {
            Some(round) => coach.advise(fight, round.before, round.intent).best_chance(),
            None if game.status() == Status::Fighting && !self.is_entering() => {
                coach.advise(fight, game.state(), game.intent()).best_chance()
            }
            None => coach.chance(fight, game.state()),
        })
    }

    /// The bar of odds. It moves to the new ones during the foe's half of a round.
    fn odds_bar(&self, animation: Animation, progress: f32, theme: Theme) -> OddsBar<'static> {
        let [fight, quest] = self.chances(self.animated_round());
        let labelled = |label: &'static str, chance: f64, style: Style| {
            let figure = format!("{:>6}", percent(chance, 1));
            Line::from_iter([
                Span::styled(label, theme.muted()),
                Span::styled(figure, style.bold()),
            ])
        };
        let labels = if self.game.quest().is_single() {
            [labelled("Chance to win ", fight, theme.series(0)), Line::default()]
        } else {
            [
                labelled("Win this fight ", fight, theme.series(0)),
                labelled(" Whole quest ", quest, theme.text()),
            ]
        };
        let shares = |chance: f64| [chance, 1.0 - chance, 0.0];
        if matches!(animation, Animation::Blow(Blow { side: 1, .. }) | Animation::Taunt(_)) {
            let [next, _] = self.chances(None);
            OddsBar { theme, chances: shares(next), labels }.animated_from(shares(fight), progress)
        } else {
            OddsBar { theme, chances: shares(fight), labels }
        }
    }

    /// The moves on offer, or as they were for the round being animated.
    fn cards(&self, context: &Context) -> Option<MoveCards<'_>> {
        let game = &self.game;
        let (state, intent, selected) = match self.animated_round() {
            Some(round) => (round.before, round.intent, round.choice),
            None if game.status() != Status::Fighting || self.is_entering() => return None,
            None => (game.state(), game.intent(), self.selected),
        };
        Some(MoveCards {
            theme: context.theme,
            matchup: game.matchup(),
            state,
            intent,
            selected,
            keys: MOVE_ACTIONS.map(|action| context.key(action)),
            hints: self.shows_hints.then(|| game.coach().advise(game.fight(), state, intent)),
        })
    }

    /// Renders a sentence in place of the moves, before or after a fight.
    fn render_between_fights(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let game = &self.game;
        let theme = context.theme;
        let (words, prompt) = match game.status() {
            Status::Fighting => (wording::challenge(game, NAME_WIDTH), String::new()),
            Status::FightWon if self.script.current().is_some() => {
                (wording::reward(game), String::new())
            }
            Status::FightWon => {
                (wording::reward(game), format!("  ▸ {}: next foe", context.key(CONFIRM)))
            }
            Status::Won | Status::Lost => (wording::fight_result(game, NAME_WIDTH), String::new()),
        };
        let line = Line::from_iter([
            Span::styled(words, theme.strong()),
            Span::styled(prompt, theme.accent()),
        ]);
        line.centered().render(Panel::new(theme, "").render_around(area, buffer), buffer);
    }

    pub(super) fn log(&self, area: Rect, context: &Context) -> Log {
        let theme = context.theme;
        let rounds = self.game.rounds().len() - usize::from(self.animated_round().is_some());
        let mut lines = log::lines(&self.game, rounds, Log::line_width(area), theme);
        if self.game.rounds().is_empty() {
            let [left, right, confirm] = [LEFT, RIGHT, CONFIRM].map(|action| context.key(action));
            let words = format!(
                "Your foe shows its next move. Choose yours with {left} {right} and {confirm}, or click."
            );
            lines.extend(widgets::wrapped(&words, Log::line_width(area), theme.accent()));
        }
        Log { theme, lines, scroll: self.scroll }
    }

    fn render_review(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        if self.shows_log {
            return self.log(area, context).render(area, buffer);
        }
        let note = match (self.is_coached, self.is_new_best) {
            (true, _) => "coached",
            (false, true) => "★ your best quest",
            (false, false) => "",
        };
        ReviewPanels { theme, game: &self.game, note }.render(area, buffer);
    }
}
