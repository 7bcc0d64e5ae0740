//! The map of the journey: each land, and the best stars won there.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Position, Rect,
    },
    text::{Line, Span, Text},
    widgets::Widget,
};

use crate::screens::{
    Context, KeyTables, Request, Screen, giraffe,
    giraffe::picture::{
        Art,
        poster::{self, MapLand},
    },
    stored::render_loading,
};
use crate::{
    giraffe::{
        Mode, Run, Start,
        album::Look,
        lands::{Land, Stars},
    },
    ui::{
        Binding, Event,
        actions::{CONFIRM, LEFT, RIGHT},
        bind, cycle,
        widgets::{Header, Panel},
    },
};

pub const KEYS: KeyTables = &[&[
    bind(LEFT, "choose", "The land before"),
    bind(RIGHT, "choose", "The next land"),
    bind(CONFIRM, "set out", "Start a journey"),
]];

/// The map, with one land chosen.
pub struct MapScreen {
    selected: usize,
    /// Whether the runs that tell the furthest land have yet to be loaded.
    is_loading: bool,
}

impl MapScreen {
    /// Opens on the furthest land that has been reached.
    pub fn new(context: &Context) -> Self {
        Self { selected: furthest(context), is_loading: context.stored.runs.is_none() }
    }
}

fn stars(context: &Context) -> [Stars; Land::ALL.len()] {
    context.stored.runs.as_ref().map(|runs| runs.stars()).unwrap_or_default()
}

/// The stars that have been won, out of all.
pub fn status(context: &Context) -> String {
    let won = Stars::total(&stars(context));
    format!("★ {won}/{}", 3 * Land::ALL.len())
}

fn furthest(context: &Context) -> usize {
    stars(context).iter().position(|stars| !stars.got_through).unwrap_or(Land::ALL.len() - 1)
}

/// The cells of each land.
fn columns(area: Rect) -> [Rect; Land::ALL.len()] {
    Layout::horizontal([Fill(1); Land::ALL.len()]).areas(area)
}

impl MapScreen {
    /// Renders the lands side by side, each over its name.
    fn render_lands(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let stars = stars(context);
        let furthest = furthest(context);
        let art = Art::fitting(area, 80.0, 30.0);
        for (index, (land, column)) in Land::ALL.into_iter().zip(columns(area)).enumerate() {
            let [picture, label] = Layout::vertical([Fill(1), Length(1)]).areas(column);
            let is_reached = index <= furthest;
            let is_furthest = index == furthest;
            MapLand { land, stars: stars[index], is_reached, is_furthest }
                .render(picture, buffer, theme, art);
            let name = poster::short_name(land);
            let name = if index == self.selected {
                Line::styled(format!("▸ {name}  "), theme.accent().patch(theme.selected()))
            } else {
                Line::styled(name, theme.text())
            };
            name.centered().render(label, buffer);
        }
    }

    fn details(&self, context: &Context) -> Text<'static> {
        let theme = context.theme;
        let land = Land::ALL[self.selected];
        let won = stars(context)[self.selected].each();
        let goals = won.into_iter().zip(land.goals()).map(|(is_won, goal)| {
            if is_won {
                Span::styled(format!("★ {goal}    "), theme.accent())
            } else {
                Span::styled(format!("☆ {goal}    "), theme.text())
            }
        });
        let album = context.stored.runs.as_ref().map(|runs| runs.album()).unwrap_or_default();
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

impl Screen for MapScreen {
    fn update(&mut self, event: &Event, context: &mut Context) {
        match *event {
            Event::Loaded if self.is_loading => *self = Self::new(context),
            Event::Action(LEFT) => self.selected = cycle(self.selected, -1, Land::ALL.len()),
            Event::Action(RIGHT) => self.selected = cycle(self.selected, 1, Land::ALL.len()),
            Event::Action(CONFIRM) => {
                let run = Run::new(Mode::Journey, context.session.seed(), Start::STANDARD);
                context.request(Request::Open(giraffe::play(run)));
            }
            Event::Click(Position { x, .. }) => {
                let clicked = columns(context.area).iter().position(|column| x < column.right());
                self.selected = clicked.unwrap_or(self.selected);
            }
            _ => {}
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        if context.stored.runs.is_none() {
            return render_loading("Map", area, buffer, theme);
        }
        let body = Header::new(theme, "Map").status(status(context)).render_above(area, buffer);
        let details = self.details(context);
        let rows = [Fill(1), Length(details.height().saturating_as::<u16>() + 2)];
        let [lands, panel] = Layout::vertical(rows).areas(body);
        self.render_lands(lands, buffer, context);
        let inside =
            Panel::new(theme, Land::ALL[self.selected].name()).render_around(panel, buffer);
        details.render(inside, buffer);
    }

    fn bindings(&self) -> Vec<Binding> {
        KEYS.concat()
    }

    fn about(&self) -> &'static str {
        "Each land has three stars, and the map keeps every one that you have ever won in a journey \
         from the standard start."
    }
}
