//! The views of the road: over the three picks, or over one foe and what it guards.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Flex, Layout, Margin, Position, Rect,
    },
    text::{Line, Span, Text},
    widgets::{Block, BorderType, Widget},
};

use super::{
    card::{Card, Hint},
    foe_card::FoeCard,
    keys::CARD_ACTIONS,
    odds::OddsRow,
    rolls::{RollChart, RollCharts},
    scene::Scene,
};
use crate::{
    games::{
        duel::rules::{Attempt, Effect, Matchup, Pick, Spoil, Status, Trait, wording},
        fight::picture::{RoadPicture, SpoilIcon, Stop},
    },
    text::{self, figures::counted},
    ui::{
        Theme,
        actions::{BACK, CONFIRM},
        widgets,
    },
};

/// Where the road, the cards and the odds go.
fn areas(area: Rect) -> [Rect; 3] {
    // The rows are odd, for a weapon's two charts of equal height and their axis.
    let cards = (area.height * 3 / 16 * 2 + 1).clamp(11, 17);
    Layout::vertical([Fill(1), Length(cards), Length(1)]).areas(widgets::below(area, 1))
}

/// Where the three picks are. A card with charts is wider than the others.
pub fn pick_areas(game: &Attempt, area: Rect) -> [Rect; 3] {
    let has_chart = |pick| game.quest().spoil(game.fight(), pick).is_some_and(changes_roll);
    let is_any_wide = Pick::ALL.into_iter().any(has_chart);
    let narrow = if is_any_wide { area.width * 3 / 13 } else { area.width / 3 };
    let widths = Pick::ALL.map(|pick| if has_chart(pick) { Fill(1) } else { Length(narrow) });
    let [_, cards, _] = areas(area);
    Layout::horizontal(widths).flex(Flex::Center).areas(cards)
}

fn changes_roll(spoil: &Spoil) -> bool {
    matches!(spoil.effect, Effect::Weapon { .. } | Effect::Horn { .. })
}

/// The foe whose place on the road is at `position`.
pub fn stop_at(game: &Attempt, area: Rect, position: Position) -> Option<usize> {
    let [road, ..] = areas(area);
    let columns = RoadPicture::columns(road, game.quest().foes().len(), game.foes_beaten());
    columns.iter().position(|column| column.contains(position))
}

/// The road, over a row of cards.
pub struct RoadView<'a> {
    pub scene: Scene<'a>,
    /// The foe whose card shows. With `None` the three picks show.
    pub inspected: Option<usize>,
}

impl Widget for RoadView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { scene, inspected } = self;
        let theme = scene.context.theme;
        let [road, cards, odds] = areas(area);
        let (_, walk) = scene.step();
        let stops = (0..scene.foes.len()).map(|fight| self.stop(fight)).collect();
        RoadPicture { theme, hero: scene.hero, reached: scene.game.foes_beaten(), walk, stops }
            .render(road, buffer);
        let place = match inspected {
            Some(fight) if scene.has_entered => {
                self.render_foe(fight, cards.inner(Margin::new(1, 0)), buffer);
                return self.render_frame(area, buffer);
            }
            Some(fight) => {
                self.render_foe(fight, cards, buffer);
                "The road"
            }
            None => {
                self.render_picks(area, buffer);
                "Take one"
            }
        };
        scene.header(&format!("{place} · {}", self.supplies())).render_above(area, buffer);
        OddsRow { scene, welcome: "Wounds last. Each win earns a pick." }.render(odds, buffer);
    }
}

impl RoadView<'_> {
    /// What the hero has left: `21/34 health · 2 curds`.
    fn supplies(&self) -> String {
        let game = self.scene.game;
        let state = game.state();
        let curds = counted(state.curds.into(), "curd", "curds");
        format!("{}/{} health · {curds}", state.health.yours, game.quest().you().max_health())
    }

    /// Frames the road like a popup, when it lies over a fight or a pick and Esc closes it.
    fn render_frame(&self, area: Rect, buffer: &mut Buffer) {
        let Scene { context, game, .. } = self.scene;
        let theme = context.theme;
        let under = if game.status() == Status::Fighting { "fight" } else { "spoils" };
        let prompt = format!(" {}: back to the {under} ", context.key(BACK));
        Block::bordered()
            .border_type(BorderType::Double)
            .border_style(theme.background().patch(theme.accent()))
            .title(" Looking ahead ")
            .title(Line::styled(format!(" {} ", self.supplies()), theme.text()).right_aligned())
            .title_bottom(Line::styled(prompt, theme.accent().reversed()).centered())
            .render(area, buffer);
    }

    fn stop(&self, fight: usize) -> Stop<'_> {
        let theme = self.scene.context.theme.on_dark();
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
        let spoils = if picked.is_none() { quest.spoils(fight) } else { &[] };
        Stop {
            foe: (!is_beaten).then(|| &self.scene.foes[fight]),
            spoils: spoils.iter().map(|spoil| &*spoil.sprite).collect(),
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
        let prompt = (!self.scene.has_entered).then(|| {
            let next = &self.scene.game.foe().fighter.name;
            let words = format!(" {}: fight {next} ", self.scene.context.key(CONFIRM));
            Line::styled(words, theme.accent().reversed())
        });
        let title = format!("{} · {} health", foe.fighter.name, foe.health);
        let card = Card::new(theme, Span::styled(title, theme.series(1).bold()));
        let inside = Card { footnote: prompt, ..card }.render_around(places[0], buffer);
        let matchup = quest.matchup(fight, self.scene.game.standing().gear);
        FoeCard { theme, foe, sprites: &self.scene.foes[fight], matchup }.render(inside, buffer);
        let is_ahead = fight >= self.scene.game.foes_beaten();
        for (spoil, &place) in spoils.iter().zip(&places[1..]) {
            let card = Card::new(theme, Span::styled(&*spoil.name, theme.strong()));
            let footnote = is_ahead.then(|| Line::styled(" if you win ", theme.muted()));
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
                    let matchups =
                        [won.gear, after.gear].map(|gear| quest.matchup(won.fight, gear));
                    render_weapon(spoil, matchups, inside, buffer, theme);
                }
                Some(spoil) => {
                    render_offer(&spoil.sprite, &spoil.effect.words(), inside, buffer, theme);
                }
            }
        }
    }
}

/// Renders the icon called `sprite` over `words`.
fn render_offer(sprite: &str, words: &str, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let [icon, caption] = Layout::vertical([Fill(1), Length(2)]).areas(area);
    SpoilIcon { theme, sprite }.render(icon, buffer);
    let lines = widgets::wrapped(&text::capitalised(words), area.width, theme.text());
    Text::from(lines).centered().render(caption, buffer);
}

/// Renders a spoil that changes the hero's roll, as charts of that roll without it and with it.
fn render_weapon(
    spoil: &Spoil,
    [without, with]: [Matchup; 2],
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
) {
    let icon_width = if area.width >= 56 { area.width / 4 } else { 0 };
    let [icon, rest] = Layout::horizontal([Length(icon_width), Fill(1)]).areas(area);
    SpoilIcon { theme, sprite: &spoil.sprite }.render(icon, buffer);
    let name = match spoil.effect {
        Effect::Horn { amount } => format!("Top {amount} doubled"),
        _ => with.weapon().to_string(),
    };
    let charts = &[
        RollChart::new("In hand", without, theme.muted()),
        RollChart::new(&name, with, theme.series(0)),
    ];
    RollCharts { theme, charts }.render(rest.inner(Margin::new(1, 0)), buffer);
}
