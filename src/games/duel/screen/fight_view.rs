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

use super::{keys::CARD_ACTIONS, log, moves::MoveCard, odds::OddsRow, scene::Scene, script};
use crate::{
    games::{
        duel::rules::{Intent, Move, Round, Status, Trait, wording},
        fight::picture::{Animation, DiceTable, DieColour, FightPicture, Health, HealthBars, Step},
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

/// Where the three moves are.
pub fn card_areas(area: Rect) -> [Rect; 3] {
    Areas::new(area).cards
}

/// Where the log is when it shows, in place of the picture.
pub fn log_area(area: Rect) -> Rect {
    Areas::new(area).picture.inner(Margin::new(1, 0))
}

/// A round of a fight, or a foe's entrance or fall.
pub struct FightView<'a> {
    pub scene: Scene<'a>,
}

impl Widget for FightView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.scene.context.theme;
        let areas = Areas::new(area);
        let (Step { animation, health, .. }, progress) = self.scene.step();
        let frame = self.scene.picture.frame(theme, animation, progress);
        if animation == Animation::Feast {
            let header = self.scene.header(&wording::fight_result(self.scene.game, NAME_WIDTH));
            let body = header.render_above(area, buffer);
            return frame.caption(Some(wording::EPILOGUE.into())).render(body, buffer);
        }
        self.fight_header(theme).render_above(area, buffer);
        let round = self.shown_round();
        let at_work =
            self.scene.animated_round().map(|round| self.scene.game.spoils_at_work(round));
        // A hero's own gear has no icon.
        let icons =
            at_work.iter().flatten().map(|spoil| &*spoil.sprite).filter(|icon| !icon.is_empty());
        frame
            .speech(self.scene.speech())
            .dice(round.map(|round| self.dice(&round, &areas)))
            .spoils_at_work(icons.collect())
            .render(areas.picture, buffer);
        if self.scene.log_scroll.is_some() {
            widgets::clear(areas.picture, buffer, theme);
            log::of(self.scene, log_area(area)).render(log_area(area), buffer);
        }
        HealthBars {
            theme,
            names: [&self.scene.game.quest().you().name, &self.scene.game.foe().fighter.name],
            full: self.scene.game.matchup().max_health.into(),
            healths: Health::during(animation, progress, health),
        }
        .render(areas.health, buffer);
        match round {
            Some(round) => self.render_decision(&round, &areas, buffer),
            None => self.render_announcement(areas.decision, buffer, theme),
        }
        OddsRow { scene: self.scene, welcome: "Each card says what it will do." }
            .render(areas.odds, buffer);
    }
}

impl FightView<'_> {
    /// The round whose dice and moves are on the table.
    fn shown_round(&self) -> Option<Round> {
        let is_next = self.scene.game.status() == Status::Fighting
            && !self.scene.script.is_at(Animation::Entrance);
        self.scene
            .animated_round()
            .copied()
            .or_else(|| is_next.then(|| self.scene.game.next_round()))
    }

    /// The header: which foe and round this is, and on the right the foe's trait.
    fn fight_header(&self, theme: Theme) -> Header<'static> {
        let next = self.scene.game.round_number();
        let has_ended = self.scene.game.status() != Status::Fighting;
        let shows_last = has_ended || self.scene.animated_round().is_some();
        let round = if shows_last { next - 1 } else { next };
        let Some(rule) = self.scene.game.foe().foe_trait else {
            return self.scene.header(&format!("Round {round}"));
        };
        let place = format!(
            "Foe {} of {} · round {round}",
            self.scene.game.fight() + 1,
            self.scene.foes.len()
        );
        let style = if script::shows_rage(self.scene.script, self.scene.game) {
            theme.warning()
        } else {
            theme.series(1)
        };
        self.scene.header(&place).status(Line::from_iter([
            Span::styled(format!(" {} ", rule.name()), style.bold().reversed()),
            Span::styled(format!(" {}", rule.words()), theme.text()),
        ]))
    }

    fn dice(&self, round: &Round, areas: &Areas) -> DiceTable {
        let is_hidden =
            self.scene.game.quest().is_single() && self.scene.animated_round().is_none();
        let yours =
            if round.roll() > round.rolls.yours { DieColour::Gold } else { DieColour::White };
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
        match self.scene.step() {
            (Step { animation: Animation::Throw(_), .. }, progress) => progress,
            _ => 1.0,
        }
    }

    /// Renders a label under each die, and the three moves.
    fn render_decision(&self, round: &Round, areas: &Areas, buffer: &mut Buffer) {
        let theme = self.scene.context.theme;
        let has_landed = self.flight() >= 1.0 || self.scene.game.quest().is_single();
        let is_horn = has_landed && round.roll() > round.rolls.yours;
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
        let selected =
            self.scene.animated_round().map_or(self.scene.selected, |round| round.choice as usize);
        let coach = if has_landed { self.scene.hints() } else { None };
        let advice = coach.map(|coach| coach.advise(round));
        for (index, choice) in Move::ALL.into_iter().enumerate() {
            let card = MoveCard {
                theme,
                game: self.scene.game,
                round,
                choice,
                key: self.scene.context.key(CARD_ACTIONS[index]),
                is_selected: index == selected,
                has_landed,
                advice,
            };
            card.render(areas.cards[index], buffer);
        }
    }

    /// Renders a few words in place of the moves, before or after a fight.
    fn render_announcement(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let game = self.scene.game;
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
