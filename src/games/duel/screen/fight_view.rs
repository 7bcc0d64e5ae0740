//! The view of a fight: the picture, and under it the dice with the moves between them.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    style::Style,
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::{DuelScreen, View, log, moves::MoveCard, review, road_view, script};
use crate::{
    app::Context,
    games::{
        duel::rules::{Intent, Move, Round, Status, Trait, wording},
        fight::picture::{
            Animation, DiceTable, DieColour, FightPicture, Health, HealthBars, Log, Step,
        },
    },
    text,
    ui::{
        Theme,
        widgets::{self, Header, Panel},
    },
};

/// The most columns for a name within a sentence.
const NAME_WIDTH: u16 = 18;
/// The least rows for the dice and the moves.
const DECISION_ROWS: u16 = 7;

/// Where the parts of a fight go, under the header.
struct Areas {
    health: Rect,
    picture: Rect,
    /// The rows of the dice and the moves.
    decision: Rect,
    dice: [Rect; 2],
    cards: [Rect; 3],
    odds: Rect,
}

impl Areas {
    /// The fighters are as large as can be, and the decision has most of the rows that are left.
    fn new(area: Rect) -> Self {
        let shared = widgets::below(area, 3);
        let least = FightPicture::least_rows(shared, DECISION_ROWS);
        let spare = shared.height.saturating_sub(least + DECISION_ROWS);
        let rows = (DECISION_ROWS + spare * 3 / 4).min(area.width / 12).max(DECISION_ROWS);
        let [health, picture, decision, odds] =
            Layout::vertical([Length(1), Fill(1), Length(rows), Length(1)])
                .areas(widgets::below(area, 1));
        // In a wide window a die is larger than these rows, and stands in front of the picture.
        let die_rows = (rows - 1).max((area.width / 15).min(8));
        let width = Length(DiceTable::die_width(die_rows));
        let [yours, cards, foes] = Layout::horizontal([width, Fill(1), width]).areas(decision);
        let top = decision.bottom().saturating_sub(die_rows + 1);
        let dice = [yours, foes].map(|place| Rect { y: top, height: die_rows, ..place });
        let cards = Layout::horizontal([Fill(1); 3]).areas(cards);
        Self { health, picture, decision, dice, cards, odds }
    }
}

impl DuelScreen {
    /// Where the three moves or picks are.
    pub(super) fn card_areas(&self, area: Rect) -> [Rect; 3] {
        if self.view() == View::Pick {
            road_view::pick_areas(&self.game, area)
        } else {
            Areas::new(area).cards
        }
    }

    /// Where the log is when it shows: in place of the review, or else of the picture.
    pub(super) fn log_area(&self, area: Rect) -> Rect {
        let place = match self.view() {
            View::Review => review::areas(area)[1],
            _ => Areas::new(area).picture,
        };
        place.inner(Margin::new(1, 0))
    }

    pub(super) fn log(&self, area: Rect, theme: Theme) -> Log {
        let width = Log::line_width(area);
        let lines =
            log::lines(&self.game, &self.seen_decisions(), self.coach.as_ref(), width, theme);
        Log { theme, lines, scroll: self.scroll }
    }

    /// The step being played and how far through it is, or else the one that stays on screen.
    pub(super) fn step(&self) -> (Step, f32) {
        self.script.current().unwrap_or_else(|| (script::resting_step(&self.game), 1.0))
    }

    /// The round that is being animated, whose result must not show yet.
    pub(super) fn animated_round(&self) -> Option<&Round> {
        let is_round = match self.script.current()?.0.animation {
            Animation::Entrance | Animation::Ending(_) | Animation::Feast => false,
            // A single duel's dice are thrown after the move, and the quest's before it.
            Animation::Throw(_) => self.game.quest().is_single(),
            _ => true,
        };
        self.game.rounds().last().filter(|_| is_round)
    }

    /// The round whose dice and moves are on the table.
    fn shown_round(&self) -> Option<Round> {
        let is_next =
            self.game.status() == Status::Fighting && !self.script.is_at(Animation::Entrance);
        self.animated_round().copied().or_else(|| is_next.then(|| self.game.next_round()))
    }

    pub(super) fn render_fight(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let areas = Areas::new(area);
        let (Step { animation, health, .. }, progress) = self.step();
        let frame = self.picture.frame(theme, animation, progress);
        if animation == Animation::Feast {
            let header = self.header(&wording::fight_result(&self.game, NAME_WIDTH), theme);
            let body = header.render_above(area, buffer);
            return frame.caption(Some(wording::EPILOGUE.into())).render(body, buffer);
        }
        self.fight_header(theme).render_above(area, buffer);
        let round = self.shown_round();
        let at_work = self.animated_round().map(|round| self.game.spoils_at_work(round));
        frame
            .speech(self.speech(animation))
            .dice(round.map(|round| self.dice(&round, &areas)))
            .spoils_at_work(at_work.iter().flatten().map(|spoil| &*spoil.sprite).collect())
            .render(areas.picture, buffer);
        if self.shows_log {
            let log = self.log_area(area);
            widgets::clear(areas.picture, buffer, theme);
            self.log(log, theme).render(log, buffer);
        }
        HealthBars {
            theme,
            names: [&self.game.quest().you().name, &self.game.foe().fighter.name],
            full: self.game.matchup().max_health,
            healths: Health::during(animation, progress, health),
        }
        .render(areas.health, buffer);
        match round {
            Some(round) => self.render_decision(&round, &areas, buffer, context),
            None => self.render_announcement(areas.decision, buffer, theme),
        }
        self.render_odds(areas.odds, buffer, theme);
    }

    /// The place in the quest, and over the foe its trait.
    fn fight_header(&self, theme: Theme) -> Header<'static> {
        let next = self.game.round_number();
        let has_ended = self.game.status() != Status::Fighting;
        let round = next - u32::from(has_ended || self.animated_round().is_some());
        let Some(rule) = self.game.foe().foe_trait else {
            return self.header(&format!("Round {round}"), theme);
        };
        let place = format!("Foe {} of {} · round {round}", self.game.fight() + 1, self.foes.len());
        let style = if self.shows_rage() { theme.warning() } else { theme.series(1) };
        self.header(&place, theme).status(Line::from_iter([
            Span::styled(format!(" {} ", rule.name()), style.bold().reversed()),
            Span::styled(format!(" {}", rule.words()), theme.text()),
        ]))
    }

    /// The header of any view, with some words on where the player is.
    pub(super) fn header(&self, place: &str, theme: Theme) -> Header<'static> {
        let place = Span::styled(format!("  {place}"), theme.text().not_bold());
        let coached = if self.is_coached { "coached · " } else { "" };
        Header::new(theme, Line::from_iter(["Duel".into(), place]))
            .status(format!("{coached}seed {}", self.game.seed()))
    }

    pub(super) fn speech(&self, animation: Animation) -> Option<&str> {
        let game = &self.game;
        let voice = &game.foe().voice;
        match animation {
            Animation::Entrance => Some(&voice.greeting),
            Animation::Ending(_) if game.state().health[1] == 0 => Some(&voice.on_losing),
            Animation::Ending(_) => Some(&voice.on_winning),
            Animation::Feast => None,
            _ => self.animated_round().is_none().then(|| game.foes_line()),
        }
    }

    fn dice(&self, round: &Round, areas: &Areas) -> DiceTable {
        let is_hidden = self.game.quest().is_single() && self.animated_round().is_none();
        let yours = if round.roll() > round.rolls[0] { DieColour::Gold } else { DieColour::White };
        let foes = match round.intent {
            Intent::Strike => DieColour::White,
            Intent::Smash => DieColour::Red,
            Intent::Taunt => DieColour::Green,
        };
        let is_taunt = round.intent == Intent::Taunt;
        DiceTable {
            area: areas.decision,
            places: areas.dice,
            faces: [
                (!is_hidden).then_some(round.roll()),
                (!is_hidden || is_taunt).then_some(round.blow()),
            ],
            colours: [if is_hidden { DieColour::White } else { yours }, foes],
            flight: self.flight(),
        }
    }

    /// How far the dice have tumbled, from 0 to 1.
    fn flight(&self) -> f32 {
        match self.step() {
            (Step { animation: Animation::Throw(_), .. }, progress) => progress,
            _ => 1.0,
        }
    }

    /// Renders what each die is, and the three moves.
    fn render_decision(
        &self,
        round: &Round,
        areas: &Areas,
        buffer: &mut Buffer,
        context: &Context,
    ) {
        let theme = context.theme;
        let has_landed = self.flight() >= 1.0 || self.game.quest().is_single();
        let is_horn = has_landed && round.roll() > round.rolls[0];
        let yours = if is_horn { "Your roll, doubled" } else { "Your roll" };
        let (foes, style) = match round.intent {
            Intent::Strike => ("Foe will STRIKE", theme.series(1)),
            Intent::Smash => ("Foe will SMASH!", theme.warning()),
            Intent::Taunt => ("Foe only TAUNTS", theme.series(3)),
        };
        let labels: [(&str, Style); 2] = [(yours, theme.series(0)), (foes, style)];
        for ((words, style), die) in labels.into_iter().zip(areas.dice) {
            let row = Rect { y: die.bottom(), height: 1, ..die };
            Line::styled(words, style.bold()).centered().render(row, buffer);
        }
        let selected = self.animated_round().map_or(self.selected, |round| round.choice as usize);
        let coach = self.coach.as_ref().filter(|_| self.shows_hints && has_landed);
        let advice = coach.map(|coach| coach.advise(round));
        for (index, choice) in Move::ALL.into_iter().enumerate() {
            let card = MoveCard {
                theme,
                game: &self.game,
                round,
                choice,
                key: context.key(super::CARD_ACTIONS[index]),
                is_selected: index == selected,
                has_landed,
                advice,
            };
            card.render(areas.cards[index], buffer);
        }
    }

    /// Renders a few words in place of the moves, before or after a fight.
    fn render_announcement(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let game = &self.game;
        let (headline, detail) = if game.status() == Status::Fighting {
            let foe = game.foe();
            let detail = foe.foe_trait.map_or_else(|| wording::temper(foe), Trait::description);
            (wording::challenge(game, NAME_WIDTH), detail)
        } else {
            (wording::fight_result(game, NAME_WIDTH), String::new())
        };
        let inside = Panel::new(theme, "").render_around(area, buffer);
        let lines = [
            Line::styled(headline, theme.accent()),
            Line::default(),
            Line::styled(text::capitalised(&detail), theme.text()),
        ];
        Text::from_iter(lines).centered().render(inside.centered_vertically(Length(3)), buffer);
    }
}
