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

use super::Destination;
use crate::{
    app::{Context, KeyTables, Request, Screen, Session},
    art::Scale,
    games::{
        battle::screen as battle,
        duel::screen as duel,
        giraffe::{
            rules::{
                Mode, RULES_VERSION, Run, Start, album::Look, lands::Land, progress::Category,
            },
            screen::{self as giraffe, picture::poster, progress},
        },
        weapons::screen as weapons,
    },
    text::figures::grouped,
    ui::{
        Binding, Event,
        actions::{CONFIRM, DOWN, UP},
        bind, cycle,
        widgets::{self, Panel, SelectList},
    },
};

/// One thing that the menu offers.
pub struct Row {
    pub title: &'static str,
    /// A sentence about it, in which `{stretch}` stands for that key.
    caption: &'static str,
    /// A few characters on how the player stands in it.
    status: fn(&Context) -> String,
    preview: fn(Rect, &mut Buffer, &Context),
    /// What it opens. `None` opens nothing.
    destination: fn(&mut Session) -> Option<Destination>,
    /// Whether a screen that the command line opened belongs to it.
    leads_to: fn(&Destination) -> bool,
}

pub const ROWS: &[Row] = &[
    Row {
        title: "Giraffe",
        caption: "Hold {stretch} to stretch your neck, and kiss your way through five lands to \
                  the Queen.",
        status: best_journey,
        preview: |area, buffer, context| {
            render_kiss(area, buffer, context, Land::Plain, Look::TopHat);
        },
        destination: |session| {
            Some(giraffe::play(Run::new(Mode::Journey, session.seed(), Start::STANDARD)))
        },
        leads_to: |destination| matches!(destination, Destination::Giraffe(setup) if setup.run.mode != Mode::Daily),
    },
    Row {
        title: "Daily",
        caption: "Twenty-four giraffes, the same for everyone today. The first try counts, and gives \
                  lines to share.",
        status: daily_status,
        preview: |area, buffer, context| {
            render_kiss(area, buffer, context, Land::Waterhole, Look::Sunglasses);
        },
        destination: |session| {
            Some(giraffe::play(Run::daily(Mode::Daily, session.today(), Start::STANDARD)))
        },
        leads_to: |destination| matches!(destination, Destination::Giraffe(setup) if setup.run.mode == Mode::Daily),
    },
    Row {
        title: "Duel",
        caption: "Take Sir Connor's sword against five foes, with a coach that knows the exact \
                  odds of every move.",
        status: duel::status,
        preview: duel::render_preview,
        destination: |session| Some(Destination::Duel(duel::Setup::quest(session))),
        leads_to: |destination| matches!(destination, Destination::Duel(_)),
    },
    Row {
        title: "Battle",
        caption: "Sir Connor and his Cheese Curds of Power fight Live Yug, with the true odds at \
                  every blow.",
        status: |_| String::new(),
        preview: battle::render_preview,
        destination: |session| Some(Destination::Battle(battle::Setup::resume(session))),
        leads_to: |destination| matches!(destination, Destination::Battle(_)),
    },
    Row {
        title: "Weapons",
        caption: "Great Axe or Great Sword? Exact answers for any dice, beside trials that really \
                  roll them.",
        status: |_| String::new(),
        preview: |area, buffer, context| weapons::render_preview(area, buffer, context.theme),
        destination: |session| Some(Destination::Weapons(weapons::Setup::resume(session)?.into())),
        leads_to: |destination| matches!(destination, Destination::Weapons(_)),
    },
    Row {
        title: "Progress",
        caption: "Your stars on the map, the giraffes in your album, and your best runs, to watch \
                  again or to race.",
        status: |context| {
            context.stored.runs.as_deref().map(progress::stars_won).unwrap_or_default()
        },
        preview: progress::render_preview,
        destination: |_| Some(Destination::Progress),
        leads_to: |destination| {
            matches!(destination, Destination::Progress | Destination::Replay(_))
        },
    },
    Row {
        title: "Settings",
        caption: "Theme, colours, holding or toggling, motion, sound and keys.",
        status: |_| String::new(),
        preview: |area, buffer, context| {
            render_kiss(area, buffer, context, Land::Hills, Look::Nightcap);
        },
        destination: |_| Some(Destination::Settings),
        leads_to: |destination| matches!(destination, Destination::Settings),
    },
];

/// Renders the player kissing a named giraffe in a land.
fn render_kiss(area: Rect, buffer: &mut Buffer, context: &Context, land: Land, look: Look) {
    poster::render_kiss(area, buffer, context.theme, land, Some(look), context.settings.worn);
}

fn best_journey(context: &Context) -> String {
    let category = Category { mode: Mode::Journey, rules: RULES_VERSION, start: Start::STANDARD };
    let best = context.stored.progress().best(category);
    best.map(|best| format!("best {}", grouped(best.summary.score))).unwrap_or_default()
}

fn daily_status(context: &Context) -> String {
    let Some(stored) = &context.stored.runs else { return String::new() };
    let today = context.session.today();
    let state = if stored.first_try(today).is_some() { "done" } else { "to play" };
    match stored.days_in_a_row(today) {
        ..=1 => state.into(),
        days => format!("{days} days, {state}"),
    }
}

pub const KEYS: KeyTables = &[&[
    bind(UP, "choose", "Move up"),
    bind(DOWN, "choose", "Move down"),
    bind(CONFIRM, "open", "Open it (also a second click)"),
]];

/// The menu, at the bottom of the stack.
pub struct Menu {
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
    fn new(area: Rect) -> Self {
        // The banner is 80 by 18 at its smallest, and may take two fifths of the height.
        let art = Scale::fitting(area, 80.0, 44.0);
        let length = |pixels: f32| Length(art.scaled(pixels).saturating_as());
        let [banner, body] = Layout::vertical([length(9.0), Fill(1)]).areas(area);
        let body = body.centered_horizontally(length(120.0));
        let [panel, right] =
            Layout::horizontal([Length((area.width / 4).clamp(27, 36)), Fill(1)]).areas(body);
        let [caption, preview] = Layout::vertical([Length(2), Fill(1)]).areas(right);
        let inside = panel.inner(Margin::new(2, 1));
        let count = az::cast::<_, u16>(ROWS.len());
        let row_height = if inside.height >= 2 * count { 2 } else { 1 };
        let list = widgets::below(inside, (inside.height > row_height * count).into());
        Self { banner, panel, list, row_height, caption, preview }
    }

    /// The row at a position.
    fn row_at(&self, position: Position) -> Option<usize> {
        let row = usize::from(position.y.checked_sub(self.list.y)? / self.row_height);
        (self.list.contains(position) && row < ROWS.len()).then_some(row)
    }
}

impl Menu {
    /// A menu that has selected the row which leads to `first`.
    pub fn new(first: Option<&Destination>) -> Self {
        let row = ROWS.iter().position(|row| first.is_some_and(row.leads_to));
        Self { selected: row.unwrap_or(0) }
    }

    fn open(&self, context: &mut Context) {
        if let Some(destination) = (ROWS[self.selected].destination)(&mut context.session) {
            context.request(Request::Open(destination));
        }
    }
}

impl Screen for Menu {
    fn update(&mut self, event: &Event, context: &mut Context) {
        match *event {
            Event::Action(UP) => self.selected = cycle(self.selected, -1, ROWS.len()),
            Event::Action(DOWN) => self.selected = cycle(self.selected, 1, ROWS.len()),
            Event::Action(CONFIRM) => self.open(context),
            Event::Click(position) => {
                let areas = Areas::new(context.area);
                match areas.row_at(position) {
                    Some(row) if row != self.selected => self.selected = row,
                    None if !areas.preview.contains(position) => {}
                    _ => self.open(context),
                }
            }
            _ => {}
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let areas = Areas::new(area);
        let theme = context.theme;
        poster::render_banner(areas.banner, buffer, theme);
        Panel::new(theme, "Neck and Neck").render_around(areas.panel, buffer);
        let rows = areas.list.rows().step_by(areas.row_height.into());
        for (index, (row, area)) in ROWS.iter().zip(rows).enumerate() {
            let is_selected = index == self.selected;
            let title =
                Span::styled(row.title, if is_selected { theme.accent() } else { theme.strong() });
            SelectList::new(theme, [title], is_selected.then_some(0)).render(area, buffer);
            Line::from(Span::styled((row.status)(context), theme.muted()))
                .right_aligned()
                .render(area, buffer);
        }
        let row = &ROWS[self.selected];
        (row.preview)(areas.preview, buffer, context);
        let area = areas.caption.inner(Margin::new(1, 0));
        let caption = row.caption.replace("{stretch}", &context.key(giraffe::STRETCH));
        Text::from(widgets::wrapped(&caption, area.width, theme.text())).render(area, buffer);
    }

    fn bindings(&self) -> Vec<Binding> {
        KEYS.concat()
    }

    fn about(&self) -> &'static str {
        "Games about luck and timing. Each also opens from the shell: see neck --help."
    }
}
