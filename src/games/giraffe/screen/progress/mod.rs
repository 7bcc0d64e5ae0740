//! What the player has achieved: the map, the album and the scores, as the tabs of one screen.

mod album;
mod map;
mod scores;

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Rect},
    text::Line,
    widgets::Widget,
};

pub use map::render_preview;

use crate::{
    app::{Context, KeyTables, Screen},
    games::giraffe::{
        rules::{
            album::Look,
            lands::{Land, Stars},
            progress::Progress,
        },
        state,
    },
    text::figures::counted,
    ui::{
        Binding, Event, Theme,
        actions::{NEXT_VIEW, PREVIOUS_VIEW},
        bind, cycle,
        widgets::{self, Header},
    },
};

const TAB_NAMES: [&str; 3] = ["Map", "Album", "Scores"];

const TAB_KEYS: &[Binding] = &[
    bind(NEXT_VIEW, "next tab", "The next tab: map, album or scores"),
    bind(PREVIOUS_VIEW, "", "The tab before"),
];
pub const KEYS: KeyTables = &[map::KEYS, album::KEYS, scores::KEYS, TAB_KEYS];

/// The tabs, with one open. Each is a screen that fills the area under the header.
pub struct ProgressScreen {
    tabs: [Box<dyn Screen>; TAB_NAMES.len()],
    open: usize,
}

impl ProgressScreen {
    /// Opens on the map, and reads the stored runs again.
    pub fn new(context: &mut Context) -> Self {
        // Until the first reading is done, a second would only halve its speed.
        if state::runs(context).is_some() {
            state::load_runs(context);
        }
        let map = Box::<map::MapTab>::default();
        let album = Box::<album::AlbumTab>::default();
        let scores = Box::<scores::ScoresTab>::default();
        Self { tabs: [map, album, scores], open: 0 }
    }

    fn header(&self, theme: Theme) -> Header<'static> {
        Header::new(theme, "Progress").tabs(&TAB_NAMES, self.open)
    }
}

/// The stars that have been won: `★ 4/15`.
pub fn stars_won(progress: &Progress) -> String {
    format!("★ {}/{}", Stars::total(&progress.stars()), 3 * Land::ALL.len())
}

/// A figure for each tab: `★ 4/15 · 3/12 met · 2 runs`.
fn totals(progress: &Progress) -> String {
    let met = progress.album().iter().filter(|&&kisses| kisses > 0).count();
    let ranked = progress.runs.iter().filter(|run| run.ranked).count();
    let runs = counted(ranked.saturating_as(), "run", "runs");
    format!("{} · {met}/{} met · {runs}", stars_won(progress), Look::ALL.len())
}

/// The area that the open tab fills.
fn tab_area(context: &Context) -> Rect {
    widgets::below(context.area, 1)
}

impl Screen for ProgressScreen {
    fn update(&mut self, event: &Event, context: &mut Context) {
        match *event {
            Event::Action(NEXT_VIEW) => self.open = cycle(self.open, 1, self.tabs.len()),
            Event::Action(PREVIOUS_VIEW) => self.open = cycle(self.open, -1, self.tabs.len()),
            Event::Click(position) if !tab_area(context).contains(position) => {
                let clicked = self.header(context.theme).tab_at(context.area, position);
                self.open = clicked.unwrap_or(self.open);
            }
            _ if state::runs(context).is_none() => {}
            _ => self.tabs[self.open].update(event, context),
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let runs = state::runs(context).map(|stored| &stored.progress);
        let header = self.header(theme).status(runs.map(totals).unwrap_or_default());
        let body = header.render_above(area, buffer);
        if runs.is_some() {
            self.tabs[self.open].render(body, buffer, context);
        } else {
            let words = Line::styled("Reading your runs…", theme.muted()).centered();
            words.render(body.centered_vertically(Length(1)), buffer);
        }
    }

    fn bindings(&self) -> Vec<Binding> {
        [TAB_KEYS, &self.tabs[self.open].bindings()].concat()
    }

    fn about(&self) -> &'static str {
        self.tabs[self.open].about()
    }
}
