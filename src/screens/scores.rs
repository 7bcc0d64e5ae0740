//! The high scores. Runs with another start rank apart from the standard ones.

use std::collections::BTreeSet;

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length, Max},
        Flex, Layout, Margin, Rect,
    },
    text::{Line, Text},
    widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget},
};

use super::{Context, KeyTables, Request, Screen, scene};
use crate::{
    giraffe::Start,
    store::runs::StoredRun,
    text::figures::{counted, grouped},
    ui::{
        Binding, Event, Theme,
        actions::{CONFIRM, DOWN, LEFT, NEXT_VIEW, PAGE_DOWN, PAGE_UP, PREVIOUS_VIEW, RIGHT, UP},
        bind, cycle_among,
        widgets::{self, Header, Panel},
    },
};

/// How many skipped files are named on screen.
const MAX_NAMED: usize = 2;
const PAGE: isize = 15;

pub const KEYS: KeyTables = &[&[
    bind(UP, "choose", "Choose the run above"),
    bind(DOWN, "choose", "Choose the run below"),
    bind(CONFIRM, "watch", "Watch the run"),
    bind(LEFT, "other starts", "Runs with a shorter neck or fewer lives").or(&[PREVIOUS_VIEW]),
    bind(RIGHT, "other starts", "Runs with a longer neck or more lives").or(&[NEXT_VIEW]),
    bind(PAGE_UP, "", "A page up"),
    bind(PAGE_DOWN, "", "A page down"),
]];

/// The runs of one start.
pub struct ScoresScreen {
    /// The start whose runs are shown, once one has been picked.
    start: Option<Start>,
    selected: usize,
}

impl ScoresScreen {
    /// Opens on the standard start, and has the runs read anew.
    pub fn new(context: &mut Context) -> Self {
        context.request(Request::ReadRuns);
        Self { start: None, selected: 0 }
    }

    fn start(&self, context: &Context) -> Start {
        self.start.or(starts(context).first().copied()).unwrap_or(Start::STANDARD)
    }
}

/// The starts that have runs, with the standard one first.
fn starts(context: &Context) -> Vec<Start> {
    let starts = context.runs.iter().flat_map(|runs| &runs.runs).map(|entry| entry.start);
    let sorted: BTreeSet<_> = starts.map(|start| (start != Start::STANDARD, start)).collect();
    sorted.into_iter().map(|(_, start)| start).collect()
}

/// The runs of a start, best first, once they have been read.
fn entries(context: &Context, start: Start) -> Option<Vec<&StoredRun>> {
    Some(context.runs.as_ref()?.runs.iter().filter(|entry| entry.start == start).collect())
}

fn warnings(context: &Context, width: u16) -> Vec<Line<'static>> {
    let skipped = context.runs.as_ref().map_or(&[][..], |runs| &runs.skipped);
    let named = skipped.iter().take(MAX_NAMED).map(|error| format!("Skipped {error}"));
    let more = skipped.len().checked_sub(MAX_NAMED).filter(|&more| more > 0);
    let more = more.map(|more| format!("…and {more} more, which neck scores names."));
    let wrap = |words: String| widgets::wrapped(&words, width, context.theme.warning());
    named.chain(more).flat_map(wrap).take(9).collect()
}

/// Draws the best standard runs, for the menu.
pub fn render_preview(area: Rect, buffer: &mut Buffer, context: &Context) {
    let (theme, entries) = (context.theme, entries(context, Start::STANDARD));
    let inside = Panel::new(theme, "").render_around(area, buffer);
    RunTable { theme, entries, selected: None }.render(inside, buffer);
}

/// Ranked runs, scrolled to show the selected one.
struct RunTable<'a> {
    theme: Theme,
    entries: Option<Vec<&'a StoredRun>>,
    selected: Option<usize>,
}

impl Widget for RunTable<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let Some(entries @ [_, ..]) = self.entries.as_deref() else {
            let words =
                self.entries.map_or("Reading…", |_| "Nothing here yet. Go and kiss a giraffe!");
            let line = Line::styled(words, theme.muted()).centered();
            return line.render(area.centered_vertically(Length(1)), buffer);
        };
        let rows = entries.iter().enumerate().map(|(index, entry)| {
            let cells = [
                Line::styled((index + 1).to_string(), theme.muted()),
                Line::styled(
                    grouped(entry.summary.score),
                    if index < 3 { theme.accent() } else { theme.strong() },
                ),
                Line::raw(entry.summary.best_streak.to_string()),
                Line::raw(entry.summary.level.to_string()),
                Line::styled(entry.date().to_string(), theme.muted()),
            ];
            Row::new(cells.map(Line::right_aligned))
        });
        let headings = ["Rank", "Score", "Best streak", "Level", "Date"];
        let table = Table::new(rows, [5, 10, 11, 5, 10])
            .header(Row::new(
                headings.map(|heading| Line::styled(heading, theme.muted()).right_aligned()),
            ))
            .flex(Flex::SpaceBetween)
            .highlight_symbol(widgets::selection_marker(theme))
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(theme.selected());
        StatefulWidget::render(
            table,
            area,
            buffer,
            &mut TableState::new().with_selected(self.selected),
        );
    }
}

impl Screen for ScoresScreen {
    fn update(&mut self, event: &Event, context: &mut Context) {
        let Event::Action(action) = *event else { return };
        let start = self.start(context);
        let entries = entries(context, start).unwrap_or_default();
        let steps = match action {
            UP | LEFT => -1,
            PAGE_UP => -PAGE,
            PAGE_DOWN => PAGE,
            _ => 1,
        };
        match (action, entries.get(self.selected)) {
            (CONFIRM, Some(entry)) => context.request(Request::OpenReplay(entry.path.clone())),
            (LEFT | RIGHT, Some(_)) => {
                self.start = Some(cycle_among(&starts(context), start, steps));
                self.selected = 0;
            }
            _ => {
                let last = entries.len().saturating_sub(1);
                self.selected = self.selected.saturating_add_signed(steps).min(last);
            }
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let (theme, start, starts) = (context.theme, self.start(context), starts(context));
        let entries = entries(context, start);
        let count = entries.as_ref().map(Vec::len).filter(|&count| count > 0);
        let status = count.map(|count| counted(count.saturating_as(), "run", "runs"));
        let header = Header::new(theme, "High scores").status(status.unwrap_or_default());
        let mut body = header.render_above(area, buffer);
        let [list, picture] = Layout::horizontal([Max(90), Fill(1)]).areas(body);
        if picture.width >= 48 {
            scene::draw_preview(picture, buffer, theme, 0.5);
            body = list;
        }

        let warnings = Text::from(warnings(context, body.width.saturating_sub(2)));
        let [table, below] =
            Layout::vertical([Fill(1), Length(warnings.height().saturating_as())]).areas(body);
        warnings.render(below.inner(Margin::new(1, 0)), buffer);
        let title = match start {
            _ if count.is_none() => String::new(),
            Start::STANDARD => "Standard start".into(),
            Start { neck, lives } => {
                format!("Neck {neck}, {}", counted(lives.into(), "life", "lives"))
            }
        };
        let note = match starts.iter().position(|&other| other == start) {
            Some(index) if starts.len() > 1 => format!("◂ {} of {} ▸", index + 1, starts.len()),
            _ => String::new(),
        };
        let inside = Panel::new(theme, &title).note(&note).render_around(table, buffer);
        RunTable { theme, entries, selected: Some(self.selected) }.render(inside, buffer);
    }

    fn bindings(&self) -> Vec<Binding> {
        KEYS.concat()
    }

    fn about(&self) -> &'static str {
        "Every giraffe run that scores is kept as one small file. To send one to a friend, find \
         it with neck scores; they open it with neck replay FILE."
    }
}
