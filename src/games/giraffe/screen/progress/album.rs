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
    app::{Context, Request, Screen, settings::Change},
    games::giraffe::{
        rules::album::Look,
        screen::picture::poster,
        settings::{WEAR, wear_choice, worn_look},
        state,
    },
    text::{self, figures::counted},
    ui::{
        Binding, Event, Theme,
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
    let spacing = if grid.height / ROWS < 9 { 0 } else { 1 };
    let height = ((grid.height + spacing) / ROWS).saturating_sub(spacing);
    let down = Layout::vertical([Length(height); ROWS as usize]).spacing(spacing);
    let rows = down.flex(Flex::Center).split(grid);
    let across = Layout::horizontal([Fill(1); COLUMNS]).spacing(2 * spacing);
    (rows.iter().flat_map(|&row| across.split(row).to_vec()).collect(), page)
}

impl AlbumTab {
    /// Puts on the chosen giraffe's look if they have been kissed, or takes it off.
    fn wear(&self, context: &mut Context) {
        let look = Look::ALL[self.selected];
        let is_worn = worn_look(&context.settings) == Some(look);
        if is_worn || state::progress(context).album()[self.selected] > 0 {
            let choice = wear_choice((!is_worn).then_some(look));
            context.request(Request::ChangeSettings(Change::Value(&WEAR, choice)));
        }
    }

    fn render_page(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let look = Look::ALL[self.selected];
        let kisses = state::progress(context).album()[self.selected];
        let title = if kisses > 0 { look.profile().name } else { "Not met yet" };
        let inside = Panel::new(theme, title).render_around(area, buffer);
        let [portrait, words] = page_areas(inside);
        poster::render_portrait(portrait, buffer, theme, look, kisses > 0);
        let is_worn = worn_look(&context.settings) == Some(look);
        page_text(look, kisses, is_worn, words, theme).render(words, buffer);
    }
}

/// The cells of a page's portrait, and those of its words.
fn page_areas(inside: Rect) -> [Rect; 2] {
    let portrait_height = (inside.width / 2).min(inside.height / 2);
    Layout::vertical([Length(portrait_height), Fill(1)]).areas(inside)
}

/// What a page says, with a blank line before each paragraph if there is room.
fn page_text(look: Look, kisses: usize, is_worn: bool, area: Rect, theme: Theme) -> Text<'static> {
    let profile = look.profile();
    let paragraphs = if kisses > 0 {
        let tally = counted(kisses.saturating_as(), "kiss", "kisses");
        let worn = if is_worn { " · worn" } else { "" };
        vec![
            (format!("“{}”", profile.line), theme.strong()),
            (profile.quirk_text.into(), theme.text()),
            (format!("{} · ♥ {tally}{worn}", profile.home.short_name()), theme.warning()),
        ]
    } else {
        vec![
            (format!("{}.", profile.hint), theme.strong()),
            ("A kiss adds them to the album.".into(), theme.muted()),
        ]
    };
    let mut lines = Vec::new();
    for (words, style) in paragraphs {
        lines.push(Line::default());
        lines.extend(widgets::wrapped(&words, area.width, style));
    }
    if lines.len() > area.height.into() {
        lines.retain(|line| line.width() > 0);
    }
    lines.into()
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
        let kisses = state::progress(context).album();
        let (cells, page) = areas(area);
        for (index, (look, cell)) in Look::ALL.into_iter().zip(cells).enumerate() {
            poster::render_portrait(cell, buffer, theme, look, kisses[index] > 0);
            let name = if kisses[index] > 0 { look.profile().name } else { "?" };
            let (label, style) = if index == self.selected {
                (format!("▸ {name}"), theme.accent())
            } else if cell.height > 7 {
                (name.into(), theme.text())
            } else {
                // A name would hide too much of a small portrait.
                continue;
            };
            let line = Line::styled(text::clip(&label, cell.width - 2), style);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{ColourDepth, ThemeName};

    #[test]
    fn every_page_fits_the_smallest_window() {
        let theme = Theme::new(ThemeName::Dark, ColourDepth::TrueColour, false);
        let tab = Rect::new(0, 0, 80, 21);
        let inside = Panel::new(theme, "").render_around(areas(tab).1, &mut Buffer::empty(tab));
        let [_, words] = page_areas(inside);
        for look in Look::ALL {
            for kisses in [0, 99] {
                let page = page_text(look, kisses, true, words, theme);
                assert!(page.height() <= words.height.into(), "{page}");
            }
        }
    }
}
