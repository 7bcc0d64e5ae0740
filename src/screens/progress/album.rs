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

use crate::screens::{
    Context, KeyTables, Screen,
    giraffe::picture::{
        Art,
        poster::{self, PORTRAIT},
    },
    stored::render_loading,
};
use crate::{
    giraffe::album::Look,
    text::{self, figures::counted},
    ui::{
        Binding, Event,
        actions::{DOWN, LEFT, RIGHT, UP},
        bind, cycle,
        widgets::{self, Header, Label, Panel},
    },
};

const COLUMNS: usize = 4;
const ROWS: usize = 3;

pub const KEYS: KeyTables = &[&[
    bind(LEFT, "choose", "The one before"),
    bind(UP, "choose", "The one above"),
    bind(DOWN, "choose", "The one below"),
    bind(RIGHT, "choose", "The next one"),
]];

/// The album, with one giraffe chosen.
#[derive(Default)]
pub struct AlbumScreen {
    selected: usize,
}

/// How often each giraffe has been kissed.
fn kisses(context: &Context) -> [usize; Look::ALL.len()] {
    context.stored.runs.as_ref().map(|runs| runs.album()).unwrap_or_default()
}

/// The giraffes that have been met, out of all.
pub fn status(context: &Context) -> String {
    let met = kisses(context).iter().filter(|&&kisses| kisses > 0).count();
    format!("{met}/{}", Look::ALL.len())
}

/// The cells of as many portraits as fit an area, in up to some rows, and in the album's order.
fn grid(area: Rect, columns: usize, rows: usize) -> Vec<Rect> {
    let spacing = u16::from(usize::from(area.height) >= rows * 9);
    let height = (area.height + spacing) / rows.saturating_as::<u16>() - spacing;
    let rows = Layout::vertical(vec![Length(height); rows])
        .spacing(spacing)
        .flex(Flex::Center)
        .split(area);
    let across = Layout::horizontal(vec![Fill(1); columns]).spacing(2 * spacing);
    rows.iter().flat_map(|&row| across.split(row).to_vec()).collect()
}

/// Renders some of the album, those who have been met first, for the menu.
pub fn render_preview(area: Rect, buffer: &mut Buffer, context: &Context) {
    let mut looks = Look::ALL;
    let kisses = kisses(context);
    looks.sort_by_key(|&look| kisses[look as usize] == 0);
    let art = Art::fitting(area, 3.0 * f32::from(PORTRAIT.0), PORTRAIT.1.into());
    let columns = usize::from(area.width) / art.scaled(PORTRAIT.0 + 1).saturating_as::<usize>();
    for (look, cell) in looks.into_iter().zip(grid(area, columns.min(COLUMNS), 1)) {
        poster::render_portrait(cell, buffer, context.theme, look, kisses[look as usize] > 0);
    }
}

/// The cells of the portraits, and those of the page about the chosen one.
fn areas(area: Rect) -> (Vec<Rect>, Rect) {
    let [portraits, page] = Layout::horizontal([Fill(3), Fill(1)]).areas(widgets::below(area, 1));
    (grid(portraits, COLUMNS, ROWS), page)
}

impl AlbumScreen {
    fn render_page(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let look = Look::ALL[self.selected];
        let profile = look.profile();
        let kisses = kisses(context)[self.selected];
        let title = if kisses > 0 { profile.name } else { "Not met yet" };
        let inside = Panel::new(theme, title).render_around(area, buffer);
        let paragraphs = if kisses > 0 {
            let tally = counted(kisses.saturating_as(), "kiss", "kisses");
            vec![
                (format!("“{}”", profile.line), theme.strong()),
                (profile.home.name().into(), theme.muted()),
                (format!("♥ {tally}"), theme.warning()),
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

impl Screen for AlbumScreen {
    fn update(&mut self, event: &Event, context: &mut Context) {
        let row: isize = COLUMNS.saturating_as();
        let steps = match *event {
            Event::Action(LEFT) => -1,
            Event::Action(RIGHT) => 1,
            Event::Action(UP) => -row,
            Event::Action(DOWN) => row,
            Event::Click(position) => {
                let clicked = areas(context.area).0.iter().position(|cell| cell.contains(position));
                self.selected = clicked.unwrap_or(self.selected);
                return;
            }
            _ => return,
        };
        self.selected = cycle(self.selected, steps, Look::ALL.len());
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        if context.stored.runs.is_none() {
            return render_loading("Album", area, buffer, theme);
        }
        let kisses = kisses(context);
        Header::new(theme, "Album")
            .status(format!("{} met", status(context)))
            .render_above(area, buffer);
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
        KEYS.concat()
    }

    fn about(&self) -> &'static str {
        "Twelve giraffes have names, and each lives in one land. A journey meets about three."
    }
}
