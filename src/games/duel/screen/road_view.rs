//! The views of the road: over the three picks, or over one foe and what it guards.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Flex, Layout, Margin, Position, Rect,
    },
    text::{Line, Span, Text},
    widgets::{Block, BorderType, Borders, Widget},
};

use super::{
    card::{Card, Hint},
    foe_card::FoeCard,
    keys::CARD_ACTIONS,
    odds, rolls,
    scene::Scene,
};
use crate::{
    app::Context,
    games::{
        duel::rules::{Attempt, Effect, Matchup, Pick, Spoil, Status, Trait, wording},
        fight::picture::{RoadPicture, SpoilIcon, Stop},
    },
    text::{self, figures::counted},
    ui::{
        Theme,
        actions::{BACK, CONFIRM},
        widgets::{self, Label},
    },
};

/// The least columns for each foe on the road. A narrow window shows only part of the road.
const STOP_WIDTH: u16 = 24;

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

/// The foes that a road in `area` has room for. They start one before the inspected or next foe.
fn visible_foes(scene: &Scene, area: Rect) -> Range<usize> {
    let all = scene.foes.len();
    let count = usize::from(area.width / STOP_WIDTH).min(all);
    let focus = scene.inspected.unwrap_or(scene.game.foes_beaten());
    let first = focus.saturating_sub(1).min(all - count);
    first..first + count
}

/// How many of the `visible` foes the hero has passed.
fn reached(scene: &Scene, visible: &Range<usize>) -> usize {
    scene.game.foes_beaten().clamp(visible.start, visible.end) - visible.start
}

/// The foe whose place on the road is at `position`.
pub fn stop_at(scene: &Scene, area: Rect, position: Position) -> Option<usize> {
    let [road, ..] = areas(area);
    let visible = visible_foes(scene, road);
    let columns = RoadPicture::columns(road, visible.len(), reached(scene, &visible));
    columns.iter().position(|column| column.contains(position)).map(|stop| visible.start + stop)
}

/// Renders the road over the foe that is being inspected, or else over the three picks.
pub fn render(scene: &Scene, area: Rect, buffer: &mut Buffer, context: &Context) {
    let theme = context.theme;
    let [road, cards, odds] = areas(area);
    render_road(scene, road, buffer, theme);
    let place = match scene.inspected {
        Some(fight) if scene.has_entered => {
            render_foe(scene, fight, cards.inner(Margin::new(1, 0)), buffer, context);
            return render_frame(&scene.game, area, buffer, context);
        }
        Some(fight) => {
            render_foe(scene, fight, cards, buffer, context);
            "The road"
        }
        None => {
            render_picks(scene, area, buffer, context);
            "Take one"
        }
    };
    scene.header(&format!("{place} · {}", supplies(&scene.game)), theme).render_above(area, buffer);
    odds::render(scene, odds, buffer, theme);
}

/// What the hero has left: `21/34 health · 2 curds`.
fn supplies(game: &Attempt) -> String {
    let state = game.state();
    let curds = counted(state.curds.into(), "curd", "curds");
    format!("{}/{} health · {curds}", state.health.yours, game.quest().you().max_health())
}

/// Frames the road like a popup, when it lies over a fight or a pick and Esc closes it.
fn render_frame(game: &Attempt, area: Rect, buffer: &mut Buffer, context: &Context) {
    let theme = context.theme;
    let under = if game.status() == Status::Fighting { "fight" } else { "spoils" };
    let prompt = format!(" {}: back to the {under} ", context.key(BACK));
    Block::bordered()
        .border_type(BorderType::Double)
        .border_style(theme.background().patch(theme.accent()))
        .title(" Looking ahead ")
        .title(Line::styled(format!(" {} ", supplies(game)), theme.text()).right_aligned())
        .title_bottom(Line::styled(prompt, theme.accent().reversed()).centered())
        .render(area, buffer);
}

fn render_road(scene: &Scene, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let visible = visible_foes(scene, area);
    let (_, walk) = scene.step();
    let stops = visible.clone().map(|fight| stop(scene, fight, theme.on_dark())).collect();
    RoadPicture { theme, hero: &scene.hero, reached: reached(scene, &visible), walk, stops }
        .render(area, buffer);
    let sides = [("←", visible.start, area.x), ("→", scene.foes.len() - visible.end, area.right())];
    for (arrow, hidden, x) in sides.into_iter().filter(|&(_, hidden, _)| hidden > 0) {
        let line = Line::styled(format!("{hidden} more {arrow}"), theme.text());
        let centre = Position::new(x, area.y);
        Label { theme, centre, line }.render(area.inner(Margin::new(1, 0)), buffer);
    }
}

fn stop(scene: &Scene, fight: usize, theme: Theme) -> Stop<'_> {
    let quest = scene.game.quest();
    let foe = &quest.foes()[fight];
    let is_beaten = fight < scene.game.foes_beaten();
    let picked = scene.game.picks().nth(fight);
    let name = &*foe.fighter.name;
    let mut label = if is_beaten {
        let taken = picked.map_or("beaten", |picked| wording::pick_name(quest, fight, picked.pick));
        [Line::styled(format!("✓ {taken}"), theme.series(3)), Line::styled(name, theme.muted())]
    } else {
        let rule = foe.foe_trait.map_or("", Trait::name);
        [Line::styled(name, theme.strong()), Line::styled(rule, theme.series(1))]
    };
    if scene.inspected == Some(fight) {
        label[0].style = theme.accent().reversed();
    }
    let spoils = if picked.is_none() { quest.spoils(fight) } else { &[] };
    Stop {
        foe: (!is_beaten).then(|| &scene.foes[fight]),
        spoils: spoils.iter().map(|spoil| &*spoil.sprite).collect(),
        label,
    }
}

/// Renders the card of the foe of `fight`, with the spoils that it guards at its right.
fn render_foe(scene: &Scene, fight: usize, area: Rect, buffer: &mut Buffer, context: &Context) {
    let theme = context.theme;
    let game = &scene.game;
    let foe = &game.quest().foes()[fight];
    let spoils = game.quest().spoils(fight);
    let footnote = if scene.has_entered {
        let has_offer = fight >= game.foes_beaten() && !spoils.is_empty();
        has_offer.then(|| Line::styled(" take one of these if you win ", theme.muted()))
    } else {
        let prompt = format!(" {}: fight {} ", context.key(CONFIRM), game.foe().fighter.name);
        Some(Line::styled(prompt, theme.accent().reversed()))
    };
    let title = format!("{} · {} health", foe.fighter.name, foe.health);
    let card = Card { footnote, ..Card::new(theme, Span::styled(title, theme.series(1).bold())) };
    let widths = [Fill(9)].into_iter().chain(spoils.iter().map(|_| Fill(4)));
    let places = Layout::horizontal(widths).split(card.render_around(area, buffer));
    let matchup = game.quest().matchup(fight, game.standing().gear);
    FoeCard { theme, foe, sprites: &scene.foes[fight], matchup }.render(places[0], buffer);
    for (spoil, &place) in spoils.iter().zip(&places[1..]) {
        let name = Line::styled(&*spoil.name, theme.strong()).centered();
        let column = Block::new().borders(Borders::LEFT).border_style(theme.border()).title(name);
        render_offer(&spoil.sprite, &spoil.effect.words(), column.inner(place), buffer, theme);
        column.render(place, buffer);
    }
}

fn render_picks(scene: &Scene, area: Rect, buffer: &mut Buffer, context: &Context) {
    let theme = context.theme;
    let quest = scene.game.quest();
    let won = scene.game.standing();
    let advice = scene.hints().map(|coach| coach.advise_pick(won));
    for (index, place) in pick_areas(&scene.game, area).into_iter().enumerate() {
        let pick = Pick::ALL[index];
        let after = quest.after_pick(won, pick);
        let health = format!(" health {}→{} ", won.state.health.yours, after.state.health.yours);
        let title = Span::styled(wording::pick_name(quest, won.fight, pick), theme.strong());
        let card = Card {
            key: &context.key(CARD_ACTIONS[index]),
            is_selected: index == scene.selected,
            hint: advice.and_then(|advice| Hint::of(advice, pick)),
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
                let matchups = [won.gear, after.gear].map(|gear| quest.matchup(won.fight, gear));
                render_weapon(spoil, matchups, inside, buffer, theme);
            }
            Some(spoil) => {
                render_offer(&spoil.sprite, &spoil.effect.words(), inside, buffer, theme);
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
    let charts = [("In hand", without, theme.muted()), (&*name, with, theme.series(0))];
    rolls::render(&charts, rest.inner(Margin::new(1, 0)), buffer, theme);
}
