//! The map of the journey: each land, and the best stars won there.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::tab_area;
use crate::{
    app::{Context, Screen},
    art::Scale,
    games::giraffe::{
        rules::{Mode, Run, Start, album::Look, lands::Land},
        screen::{Setup, picture::poster::MapLand},
        state,
    },
    ui::{
        Binding, Event,
        actions::{CONFIRM, LEFT, RIGHT},
        bind, cycle_among,
        widgets::Panel,
    },
};

pub const KEYS: &[Binding] = &[
    bind(LEFT, "choose", "The land before"),
    bind(RIGHT, "choose", "The next land"),
    bind(CONFIRM, "set out", "Start a journey from this land, once it has been reached"),
];

/// The width of a land in the smallest picture.
const LAND_WIDTH: u8 = 16;

/// The map, with one land chosen.
#[derive(Default)]
pub struct MapTab {
    /// Until the player chooses, it is the furthest that has been reached.
    chosen: Option<Land>,
}

/// The cells of each land, and those of the panel about the chosen one.
fn areas(area: Rect) -> ([Rect; Land::ALL.len()], Rect) {
    let [lands, panel] = Layout::vertical([Fill(1), Length(5)]).areas(area);
    (Layout::horizontal([Fill(1); Land::ALL.len()]).areas(lands), panel)
}

/// Renders as much of the map as fits round the furthest land, for the menu.
pub fn render_preview(area: Rect, buffer: &mut Buffer, context: &Context) {
    let scale = Scale::fitting(area, 3.0 * f32::from(LAND_WIDTH), 24.0);
    let fitting = i32::from(area.width) / scale.scaled(LAND_WIDTH);
    let count = fitting.saturating_as::<usize>().min(Land::ALL.len());
    let furthest = state::progress(context).furthest_land() as usize;
    let first = furthest.saturating_sub(count / 2).min(Land::ALL.len() - count);
    let columns = Layout::horizontal(vec![Fill(1); count]).split(area);
    for (&land, &column) in Land::ALL[first..].iter().zip(columns.iter()) {
        map_land(land, context).render(column, buffer, context.theme, scale);
    }
}

fn map_land(land: Land, context: &Context) -> MapLand {
    let progress = state::progress(context);
    let furthest = progress.furthest_land();
    MapLand {
        land,
        stars: progress.stars()[land as usize],
        is_reached: land as usize <= furthest as usize,
        is_furthest: land == furthest,
    }
}

/// Starts a journey from `land`, if it has been reached.
fn set_out(land: Land, context: &mut Context) {
    if map_land(land, context).is_reached {
        let start = Start { land: land.number(), ..Start::STANDARD };
        let run = Run::new(Mode::Journey, context.session.seed(), start);
        Setup::new(run).open(context);
    }
}

impl MapTab {
    fn land(&self, context: &Context) -> Land {
        self.chosen.unwrap_or_else(|| state::progress(context).furthest_land())
    }

    fn details(&self, context: &Context) -> Text<'static> {
        let theme = context.theme;
        let land = self.land(context);
        let progress = state::progress(context);
        let won = progress.stars()[land as usize].each();
        let goals = won.into_iter().zip(land.goals()).map(|(is_won, goal)| {
            if is_won {
                Span::styled(format!("★ {goal}    "), theme.accent())
            } else {
                Span::styled(format!("☆ {goal}    "), theme.text())
            }
        });
        let album = progress.album();
        let residents = Look::ALL.into_iter().filter(|look| look.profile().home == land);
        let name = |look: Look| if album[look as usize] > 0 { look.profile().name } else { "?" };
        let residents = residents.map(name).collect::<Vec<_>>().join(", ");
        Text::from(vec![
            goals.collect(),
            Line::styled(land.advice(), theme.text()),
            Line::styled(format!("Who lives here: {residents}"), theme.muted()),
        ])
    }
}

impl Screen for MapTab {
    fn update(&mut self, event: &Event, context: &mut Context) {
        let land = self.land(context);
        match *event {
            Event::Action(LEFT) => self.chosen = Some(cycle_among(&Land::ALL, land, -1)),
            Event::Action(RIGHT) => self.chosen = Some(cycle_among(&Land::ALL, land, 1)),
            Event::Action(CONFIRM) => set_out(land, context),
            Event::Click(position) => {
                let (columns, _) = areas(tab_area(context));
                let clicked = columns.iter().position(|column| column.contains(position));
                let clicked = clicked.map(|index| Land::ALL[index]);
                if clicked == Some(land) {
                    set_out(land, context);
                }
                self.chosen = clicked.or(self.chosen);
            }
            _ => {}
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let chosen = self.land(context);
        let (columns, panel) = areas(area);
        let scale = Scale::fitting(columns[0], LAND_WIDTH.into(), 30.0);
        for (land, column) in Land::ALL.into_iter().zip(columns) {
            let [picture, label] = Layout::vertical([Fill(1), Length(1)]).areas(column);
            map_land(land, context).render(picture, buffer, theme, scale);
            let name = land.short_name();
            let name = if land == chosen {
                Line::styled(format!("▸ {name}  "), theme.accent().patch(theme.selected()))
            } else {
                Line::styled(name, theme.text())
            };
            name.centered().render(label, buffer);
        }
        let note = if map_land(chosen, context).is_reached {
            format!("{} sets out from here", context.key(CONFIRM))
        } else {
            "Not reached yet".into()
        };
        let inside = Panel::new(theme, chosen.name()).note(&note).render_around(panel, buffer);
        self.details(context).render(inside, buffer);
    }

    fn bindings(&self) -> Vec<Binding> {
        KEYS.into()
    }

    fn about(&self) -> &'static str {
        "Each land has three stars, and the map keeps every one that you have ever won in a journey \
         with the standard neck and lives."
    }
}
