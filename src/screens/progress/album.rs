//! The album of named giraffes. Those who have not been kissed are silhouettes, with a hint.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Flex, Layout, Rect,
    },
    text::{Line, Text},
    widgets::Widget,
};

use super::tab_area;
use crate::{
    giraffe::album::Look,
    screens::{Context, Request, Screen, giraffe::picture::poster},
    store::settings::{Change, WEAR, wear_choice},
    text::{self, figures::counted},
    ui::{
        Binding, Event,
        actions::{CONFIRM, DOWN, LEFT, RIGHT, UP},
        bind, cycle,
        widgets::{self, Label, Panel},
    },
};

const COLUMNS: usize = 4;
const ROWS: u16 = 3;

pub const KEYS: &[Binding] = &[
    bind(LEFT, "choose", "The one before"),
    bind(UP, "choose", "The one above"),
    bind(DOWN, "choose", "The one below"),
    bind(RIGHT, "choose", "The next one"),
    bind(CONFIRM, "wear or take off", "Wear their look, or take it off (also a second click)"),
];

/// The album, with one giraffe chosen.
#[derive(Default)]
pub struct AlbumTab {
    selected: usize,
}

/// The cells of the portraits, in the album's order, and those of the page about the chosen one.
fn areas(area: Rect) -> (Vec<Rect>, Rect) {
    let [grid, page] = Layout::horizontal([Fill(3), Fill(1)]).areas(area);
    let spacing = u16::from(grid.height >= ROWS * 9);
    let height = ((grid.height + spacing) / ROWS).saturating_sub(spacing);
    let rows = Layout::vertical([Length(height); ROWS as usize])
        .spacing(spacing)
        .flex(Flex::Center)
        .split(grid);
    let across = Layout::horizontal([Fill(1); COLUMNS]).spacing(2 * spacing);
    (rows.iter().flat_map(|&row| across.split(row).to_vec()).collect(), page)
}

impl AlbumTab {
    /// Puts on the chosen giraffe's look if they have been kissed, or takes it off.
    fn wear(&self, context: &mut Context) {
        let look = Look::ALL[self.selected];
        let is_worn = context.settings.worn == Some(look);
        if is_worn || context.stored.progress().album()[self.selected] > 0 {
            let choice = wear_choice((!is_worn).then_some(look));
            context.request(Request::ChangeSettings(Change::Value(&WEAR, choice)));
        }
    }

    fn render_page(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let look = Look::ALL[self.selected];
        let profile = look.profile();
        let kisses = context.stored.progress().album()[self.selected];
        let title = if kisses > 0 { profile.name } else { "Not met yet" };
        let inside = Panel::new(theme, title).render_around(area, buffer);
        let paragraphs = if kisses > 0 {
            let tally = counted(kisses.saturating_as(), "kiss", "kisses");
            let worn = if context.settings.worn == Some(look) { " · worn" } else { "" };
            vec![
                (format!("“{}”", profile.line), theme.strong()),
                (look.quirk().description.into(), theme.text()),
                (
                    format!("{} · ♥ {tally}{worn}", poster::short_name(profile.home)),
                    theme.warning(),
                ),
            ]
        } else {
            vec![
                (format!("{}.", profile.hint), theme.strong()),
                ("A kiss adds them to the album.".into(), theme.muted()),
            ]
        };
        let lines = paragraphs.iter().flat_map(|(words, style)| {
            [Line::default()].into_iter().chain(widgets::wrapped(words, inside.width, *style))
        });
        let portrait_height = (inside.width / 2).min(inside.height / 2);
        let [portrait, words] = Layout::vertical([Length(portrait_height), Fill(1)]).areas(inside);
        poster::render_portrait(portrait, buffer, theme, look, kisses > 0);
        lines.collect::<Text>().render(words, buffer);
    }
}

impl Screen for AlbumTab {
    fn update(&mut self, event: &Event, context: &mut Context) {
        let row: isize = COLUMNS.saturating_as();
        let steps = match *event {
            Event::Action(LEFT) => -1,
            Event::Action(RIGHT) => 1,
            Event::Action(UP) => -row,
            Event::Action(DOWN) => row,
            Event::Action(CONFIRM) => return self.wear(context),
            Event::Click(position) => {
                let clicked =
                    areas(tab_area(context)).0.iter().position(|cell| cell.contains(position));
                if clicked == Some(self.selected) {
                    self.wear(context);
                }
                self.selected = clicked.unwrap_or(self.selected);
                return;
            }
            _ => return,
        };
        self.selected = cycle(self.selected, steps, Look::ALL.len());
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let kisses = context.stored.progress().album();
        let (cells, page) = areas(area);
        for (index, (look, cell)) in Look::ALL.into_iter().zip(cells).enumerate() {
            poster::render_portrait(cell, buffer, theme, look, kisses[index] > 0);
            let name = if kisses[index] > 0 { look.profile().name } else { "?" };
            let line = match index == self.selected {
                true => {
                    Line::styled(text::clip(&format!("▸ {name}"), cell.width - 2), theme.accent())
                }
                false if cell.height > 7 => {
                    Line::styled(text::clip(name, cell.width - 2), theme.text())
                }
                false => continue,
            };
            let centre = (cell.x + cell.width / 2, cell.bottom() - 1).into();
            Label { theme, centre, line }.render(cell, buffer);
        }
        self.render_page(page, buffer, context);
    }

    fn bindings(&self) -> Vec<Binding> {
        KEYS.into()
    }

    fn about(&self) -> &'static str {
        "Twelve giraffes have names, and each lives in one land. A journey meets about three."
    }
}
