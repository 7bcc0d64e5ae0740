//! The views of the road: over the three picks, or over one foe and what it guards.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Flex, Layout, Margin, Position, Rect,
    },
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::{
    card::{Card, Hint},
    keys::CARD_ACTIONS,
    odds::OddsRow,
    rolls::RollCharts,
    scene::Scene,
};
use crate::{
    games::{
        duel::rules::{Attempt, Effect, Intent, Pick, Spoil, Trait, wording},
        fight::picture::{RoadPicture, SpoilIcon, Stop},
    },
    text::{self, figures::counted},
    ui::{Theme, actions::CONFIRM, widgets},
};

/// Where the road, the cards and the odds go.
fn areas(area: Rect) -> [Rect; 3] {
    // An even number of rows is shared equally by a weapon's two charts.
    let cards = (area.height * 3 / 16 * 2).clamp(8, 16);
    Layout::vertical([Fill(1), Length(cards), Length(1)]).areas(widgets::below(area, 1))
}

/// Where each pick is. One with a chart is wider.
pub fn pick_areas(game: &Attempt, area: Rect) -> [Rect; 3] {
    let has_chart = |pick| game.quest().spoil(game.fight(), pick).is_some_and(changes_roll);
    let is_any_wide = Pick::ALL.into_iter().any(has_chart);
    let narrow = if is_any_wide { area.width * 3 / 13 } else { area.width / 3 };
    let widths = Pick::ALL.map(|pick| if has_chart(pick) { Fill(1) } else { Length(narrow) });
    Layout::horizontal(widths).flex(Flex::Center).areas(areas(area)[1])
}

fn changes_roll(spoil: &Spoil) -> bool {
    matches!(spoil.effect, Effect::Weapon { .. } | Effect::Horn { .. })
}

/// The foe whose place on the road is at `position`.
pub fn stop_at(game: &Attempt, area: Rect, position: Position) -> Option<usize> {
    let [road, ..] = areas(area);
    let columns = RoadPicture::columns(road, game.quest().foes().len());
    columns[1..].iter().position(|column| column.contains(position))
}

/// The road, over a row of cards.
pub struct RoadView<'a> {
    pub scene: Scene<'a>,
    /// The foe whose card shows. With `None` the three picks show.
    pub inspected: Option<usize>,
}

impl Widget for RoadView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.scene.context.theme;
        let game = self.scene.game;
        let [road, cards, odds] = areas(area);
        let place = format!(
            "{} · {}/{} health · {}",
            if self.inspected.is_some() { "The road" } else { "Take one" },
            game.state().health.yours,
            game.quest().you().max_health(),
            counted(game.state().curds.into(), "curd", "curds")
        );
        self.scene.header(&place).render_above(area, buffer);
        RoadPicture {
            theme,
            traveller: self.scene.hero,
            reached: game.foes_beaten(),
            walk: self.scene.step().1,
            stops: (0..self.scene.foes.len()).map(|fight| self.stop(fight, theme)).collect(),
        }
        .render(road, buffer);
        match self.inspected {
            Some(fight) => self.render_foe(fight, cards, buffer),
            None => self.render_picks(area, buffer),
        }
        OddsRow { scene: self.scene, welcome: "Wounds last. Each win earns a pick." }
            .render(odds, buffer);
    }
}

impl RoadView<'_> {
    fn stop(&self, fight: usize, theme: Theme) -> Stop<'_> {
        let theme = theme.on_dark();
        let quest = self.scene.game.quest();
        let foe = &quest.foes()[fight];
        let is_beaten = fight < self.scene.game.foes_beaten();
        let picked = self.scene.game.picks().get(fight);
        let name = &*foe.fighter.name;
        let mut label = if is_beaten {
            let taken = picked.map(|picked| wording::pick_name(quest, fight, picked.pick));
            let result = format!("✓ {}", taken.unwrap_or("beaten"));
            [Line::styled(result, theme.series(3)), Line::styled(name, theme.muted())]
        } else {
            let rule = foe.foe_trait.map_or("", Trait::name);
            [Line::styled(name, theme.strong()), Line::styled(rule, theme.series(1))]
        };
        if self.inspected == Some(fight) {
            label[0].style = theme.accent().reversed();
        }
        let spoils = quest.spoils(fight).iter().filter(|_| picked.is_none());
        Stop {
            foe: (!is_beaten).then(|| &self.scene.foes[fight]),
            spoils: spoils.map(|spoil| &*spoil.sprite).collect(),
            label,
        }
    }

    /// Renders a card for a foe, and one for each spoil that it guards.
    fn render_foe(&self, fight: usize, area: Rect, buffer: &mut Buffer) {
        let theme = self.scene.context.theme;
        let quest = self.scene.game.quest();
        let foe = &quest.foes()[fight];
        let spoils = quest.spoils(fight);
        let widths = [Fill(9)].into_iter().chain(spoils.iter().map(|_| Fill(4)));
        let places = Layout::horizontal(widths).split(area);
        let next = match self.scene.game.foe() {
            _ if self.scene.has_entered => "back".into(),
            next => format!("fight {}", next.fighter.name),
        };
        let prompt = Line::styled(
            format!(" {}: {next} ", self.scene.context.key(CONFIRM)),
            theme.accent().reversed(),
        );
        let title = Span::styled(&*foe.fighter.name, theme.series(1).bold());
        let card = Card { footnote: Some(prompt), ..Card::new(theme, title) };
        let inside = card.render_around(places[0], buffer).inner(Margin::new(1, 0));
        let matchup = quest.matchup(fight, self.scene.game.standing().gear);
        let [strikes, smashes] =
            [Intent::Strike, Intent::Smash].map(|intent| wording::blow_range(matchup, intent));
        let rule = foe.foe_trait.map(Trait::description);
        let figures = format!("{} health, strikes {strikes}, smashes {smashes}", foe.health);
        let paragraphs = [
            vec![
                (figures, theme.text()),
                (text::capitalised(&wording::temper(foe)), theme.muted()),
            ],
            vec![(rule.unwrap_or_default(), theme.series(1).bold())],
            vec![(foe.tip.clone().unwrap_or_default(), theme.text())],
        ];
        let mut lines = Vec::new();
        for paragraph in paragraphs {
            lines.extend((inside.height >= 8).then(Line::default));
            for (words, style) in paragraph {
                lines.extend(widgets::wrapped(&words, inside.width, style));
            }
        }
        Text::from(lines).render(inside, buffer);
        for (spoil, &place) in spoils.iter().zip(&places[1..]) {
            let card = Card::new(theme, Span::styled(&*spoil.name, theme.strong()));
            let footnote = Some(Line::styled(" if you win ", theme.muted()));
            let footnote = footnote.filter(|_| fight >= self.scene.game.foes_beaten());
            let inside = Card { footnote, ..card }.render_around(place, buffer);
            render_offer(&spoil.sprite, &spoil.effect.words(), inside, buffer, theme);
        }
    }

    fn render_picks(&self, area: Rect, buffer: &mut Buffer) {
        let theme = self.scene.context.theme;
        let quest = self.scene.game.quest();
        let won = self.scene.game.standing();
        let coach = self.scene.hints();
        let advice = coach.map(|coach| coach.advise_pick(won));
        for (index, place) in pick_areas(self.scene.game, area).into_iter().enumerate() {
            let pick = Pick::ALL[index];
            let after = quest.after_pick(won, pick);
            let hint = advice.and_then(|advice| Hint::of(advice, pick));
            let health =
                format!(" health {}→{} ", won.state.health.yours, after.state.health.yours);
            let title = Span::styled(wording::pick_name(quest, won.fight, pick), theme.strong());
            let card = Card {
                key: &self.scene.context.key(CARD_ACTIONS[index]),
                is_selected: index == self.scene.selected,
                hint,
                footnote: Some(Line::styled(health, theme.series(3))),
                ..Card::new(theme, title)
            };
            let inside = card.render_around(place, buffer);
            match quest.spoil(won.fight, pick) {
                None if after.state.curds > won.state.curds => {
                    render_offer("feast", "full health, and a curd", inside, buffer, theme);
                }
                None => render_offer("feast", "full health", inside, buffer, theme),
                Some(spoil) if changes_roll(spoil) => {
                    let rolls =
                        [won.gear, after.gear].map(|gear| quest.matchup(0, gear).roll_chances());
                    render_weapon(spoil, RollCharts { theme, rolls }, inside, buffer);
                }
                Some(spoil) => {
                    render_offer(&spoil.sprite, &spoil.effect.words(), inside, buffer, theme);
                }
            }
        }
    }
}

/// Renders a sprite over a few words.
fn render_offer(sprite: &str, words: &str, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let [icon, caption] = Layout::vertical([Fill(1), Length(2)]).areas(area);
    SpoilIcon { theme, sprite }.render(icon, buffer);
    let lines = widgets::wrapped(&text::capitalised(words), area.width, theme.text());
    Text::from(lines).centered().render(caption, buffer);
}

/// Renders a spoil that changes the player's roll, with the charts of that roll.
fn render_weapon(spoil: &Spoil, charts: RollCharts, area: Rect, buffer: &mut Buffer) {
    let theme = charts.theme;
    let icon_width = if area.width >= 44 { area.width / 4 } else { 0 };
    let [icon, rest] = Layout::horizontal([Length(icon_width), Fill(1)]).areas(area);
    SpoilIcon { theme, sprite: &spoil.sprite }.render(icon, buffer);
    let words = text::capitalised(&spoil.effect.words());
    Line::styled(words, theme.text()).centered().render(rest, buffer);
    charts.render(widgets::below(rest, 1), buffer);
}
