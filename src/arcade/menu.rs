//! The menu: a title, a list, and a preview of what is selected.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Position, Rect,
    },
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::{artwork, settings};
use crate::{
    app::{Context, KeyTables, MenuRow, Screen},
    art::Scale,
    games::GAMES,
    ui::{
        Binding, Event,
        actions::{CONFIRM, DOWN, UP},
        bind, cycle,
        widgets::{self, Panel, SelectList},
    },
};

/// Every game's rows and the settings' row, from top to bottom.
pub fn rows() -> Vec<MenuRow> {
    let mut rows: Vec<MenuRow> = GAMES.iter().flat_map(|game| game.menu_rows).copied().collect();
    if !dailies().is_empty() {
        rows.push(DAILY_ROW);
    }
    rows.sort_by_key(|row| row.position);
    rows.push(settings::MENU_ROW);
    rows
}

/// Opens a second menu, of the day's games.
const DAILY_ROW: MenuRow = MenuRow {
    title: MenuRow::DAILY_TITLE,
    position: 20,
    caption: |context| {
        let standing = |row: MenuRow| format!(" {}: {}.", row.title, (row.status)(context));
        let standings: String = dailies().into_iter().map(standing).collect();
        format!("Today's games, the same for everyone.{standings}")
    },
    status: |context| (next_daily(context).status)(context),
    preview: |area, buffer, context| (next_daily(context).preview)(area, buffer, context),
    open: |context| context.open(Menu::of_dailies),
};

fn dailies() -> Vec<MenuRow> {
    let mut rows: Vec<MenuRow> = GAMES.iter().filter_map(|game| game.daily).collect();
    rows.sort_by_key(|row| row.position);
    rows
}

/// The first daily that is still to be played, or else the first of all.
fn next_daily(context: &Context) -> MenuRow {
    let is_done = |row: &MenuRow| (row.status)(context).ends_with(MenuRow::DONE);
    dailies().into_iter().min_by_key(is_done).unwrap_or(MenuRow::EMPTY)
}

pub const KEYS: KeyTables = &[&[
    bind(UP, "choose", "Move up"),
    bind(DOWN, "choose", "Move down"),
    bind(CONFIRM, "open", "Open it (also a second click)"),
]];

/// The main menu, at the bottom of the stack, or the menu of dailies over it.
pub struct Menu {
    heading: &'static str,
    /// The least width that has room for each row's title and status.
    min_width: u16,
    rows: Vec<MenuRow>,
    selected: usize,
}

/// Where the parts of the menu go.
struct Areas {
    banner: Rect,
    panel: Rect,
    list: Rect,
    /// The height of each row of the list.
    row_height: u16,
    caption: Rect,
    preview: Rect,
}

impl Areas {
    fn new(area: Rect, menu: &Menu) -> Self {
        // The banner is 80 by 18 at its smallest, and may take two fifths of the height.
        let art = Scale::fitting(area, 80.0, 44.0);
        let length = |pixels: f32| Length(art.scaled(pixels).saturating_as());
        let [banner, body] = Layout::vertical([length(9.0), Fill(1)]).areas(area);
        let body = body.centered_horizontally(length(120.0));
        let [panel, right] =
            Layout::horizontal([Length((area.width / 4).clamp(menu.min_width, 36)), Fill(1)])
                .areas(body);
        let [caption, preview] = Layout::vertical([Length(2), Fill(1)]).areas(right);
        let inside = panel.inner(Margin::new(2, 1));
        let count = menu.rows.len().saturating_as::<u16>();
        let row_height = if inside.height >= 2 * count { 2 } else { 1 };
        let has_spare_row = inside.height > row_height * count;
        let list = if has_spare_row { widgets::below(inside, 1) } else { inside };
        Self { banner, panel, list, row_height, caption, preview }
    }
}

impl Menu {
    /// The main menu with the row called `title` selected, or else its first.
    pub fn new(title: Option<&str>) -> Self {
        let rows = rows();
        let selected = rows.iter().position(|row| Some(row.title) == title).unwrap_or(0);
        Self { heading: "Neck and Neck", min_width: 27, rows, selected }
    }

    fn of_dailies(context: &mut Context) -> Self {
        let rows = dailies();
        let next = next_daily(context).title;
        let selected = rows.iter().position(|row| row.title == next).unwrap_or(0);
        Self { heading: "Today's games", min_width: 30, rows, selected }
    }

    fn open(&self, context: &mut Context) {
        (self.rows[self.selected].open)(context);
    }

    /// The index of the row that is drawn at `position`.
    fn row_at(&self, position: Position, areas: &Areas) -> Option<usize> {
        let row = usize::from(position.y.checked_sub(areas.list.y)? / areas.row_height);
        (areas.list.contains(position) && row < self.rows.len()).then_some(row)
    }
}

impl Screen for Menu {
    fn update(&mut self, event: &Event, context: &mut Context) {
        match *event {
            Event::Action(UP) => self.selected = cycle(self.selected, -1, self.rows.len()),
            Event::Action(DOWN) => self.selected = cycle(self.selected, 1, self.rows.len()),
            Event::Action(CONFIRM) => self.open(context),
            Event::Click(position) => {
                let areas = Areas::new(context.area, self);
                match self.row_at(position, &areas) {
                    Some(row) if row != self.selected => self.selected = row,
                    None if !areas.preview.contains(position) => {}
                    _ => self.open(context),
                }
            }
            _ => {}
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let areas = Areas::new(area, self);
        let theme = context.theme;
        if let Some(artwork) = artwork() {
            (artwork.banner)(areas.banner, buffer, context);
        }
        Panel::new(theme, self.heading).render_around(areas.panel, buffer);
        let rows = areas.list.rows().step_by(areas.row_height.into());
        for (index, (row, area)) in self.rows.iter().zip(rows).enumerate() {
            let is_selected = index == self.selected;
            let title =
                Span::styled(row.title, if is_selected { theme.accent() } else { theme.strong() });
            SelectList::new(theme, [title], is_selected.then_some(0)).render(area, buffer);
            Line::from(Span::styled((row.status)(context), theme.muted()))
                .right_aligned()
                .render(area, buffer);
        }
        let row = &self.rows[self.selected];
        (row.preview)(areas.preview, buffer, context);
        let area = areas.caption.inner(Margin::new(1, 0));
        let caption = (row.caption)(context);
        Text::from(widgets::wrapped(&caption, area.width, theme.text())).render(area, buffer);
    }

    fn bindings(&self) -> Vec<Binding> {
        KEYS.concat()
    }

    fn about(&self) -> &'static str {
        "Games about luck and timing. Each also opens from the shell: see neck --help."
    }
}
