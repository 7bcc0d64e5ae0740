//! The high scores of each mode. Runs with another start rank apart from the standard ones.

use std::{collections::BTreeSet, path::PathBuf};

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Flex, Layout, Margin, Rect,
    },
    text::{Line, Text},
    widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget},
};

use crate::screens::{
    Context, Destination, KeyTables, Request, Screen, StoreRequest, giraffe::picture::poster,
    stored::render_loading,
};
use crate::{
    giraffe::{Mode, Start},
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
    bind(NEXT_VIEW, "mode", "The next mode"),
    bind(PREVIOUS_VIEW, "", "The mode before"),
    bind(LEFT, "other starts", "Runs with a shorter neck or fewer lives"),
    bind(RIGHT, "other starts", "Runs with a longer neck or more lives"),
    bind(PAGE_UP, "", "A page up"),
    bind(PAGE_DOWN, "", "A page down"),
]];

/// The runs of one mode and start.
#[derive(Default)]
pub struct ScoresScreen {
    /// The mode and the start whose runs are shown, once they have been picked.
    mode: Option<Mode>,
    start: Option<Start>,
    selected: usize,
    /// The file of the run to watch, while it is being loaded.
    to_watch: Option<PathBuf>,
}

impl ScoresScreen {
    /// Opens on the first mode and start that have runs, and has the runs read anew.
    pub fn new(context: &mut Context) -> Self {
        // Until the first reading is done, a second would only halve its speed.
        if context.stored.runs.is_some() {
            context.request(Request::Store(StoreRequest::LoadRuns));
        }
        Self::default()
    }

    fn mode(&self, context: &Context) -> Mode {
        let has_runs = |&mode: &Mode| ranked(context, mode).next().is_some();
        self.mode.or_else(|| Mode::ALL.into_iter().find(has_runs)).unwrap_or(Mode::Journey)
    }

    /// The starts that have runs, with the standard one first.
    fn starts(&self, context: &Context) -> Vec<Start> {
        let starts = ranked(context, self.mode(context)).map(|run| run.start);
        let sorted: BTreeSet<_> = starts.map(|start| (start != Start::STANDARD, start)).collect();
        sorted.into_iter().map(|(_, start)| start).collect()
    }

    fn start(&self, context: &Context) -> Start {
        self.start.or_else(|| self.starts(context).first().copied()).unwrap_or(Start::STANDARD)
    }

    /// The runs that are shown: the best first, and practice last.
    fn runs<'a>(&self, context: &'a Context) -> Vec<&'a StoredRun> {
        let start = self.start(context);
        let mut runs: Vec<_> =
            ranked(context, self.mode(context)).filter(|run| run.start == start).collect();
        runs.sort_by_key(|run| run.is_practice);
        runs
    }
}

fn ranked(context: &Context, mode: Mode) -> impl Iterator<Item = &StoredRun> {
    context.stored.runs.iter().flat_map(move |stored| stored.ranked(mode))
}

fn warnings(context: &Context, width: u16) -> Vec<Line<'static>> {
    let skipped = context.stored.runs.as_ref().map_or(&[][..], |runs| &runs.skipped);
    let named = skipped.iter().take(MAX_NAMED).map(|error| format!("Skipped {error}"));
    let more = skipped.len().checked_sub(MAX_NAMED).filter(|&more| more > 0);
    let more = more.map(|more| format!("…and {more} more, which neck scores names."));
    let wrap = |words: String| widgets::wrapped(&words, width, context.theme.warning());
    named.chain(more).flat_map(wrap).take(9).collect()
}

/// Renders the podium of the first mode that has runs, for the menu.
pub fn render_preview(area: Rect, buffer: &mut Buffer, context: &Context) {
    let runs = ScoresScreen::default().runs(context);
    render_podium(area, buffer, context.theme, &runs);
}

fn render_podium(area: Rect, buffer: &mut Buffer, theme: Theme, runs: &[&StoredRun]) {
    let best = runs.iter().filter(|run| !run.is_practice).take(3);
    let scores: Vec<u64> = best.map(|run| run.summary.score).collect();
    for (&score, step) in scores.iter().zip(poster::render_podium(area, buffer, theme, &scores)) {
        Line::styled(grouped(score), theme.on_dark().strong()).centered().render(step, buffer);
    }
}

/// Renders who was met in a run at the foot of an area, if there is room, and gives the rest.
fn render_met(area: Rect, buffer: &mut Buffer, theme: Theme, run: Option<&StoredRun>) -> Rect {
    let met: Vec<_> = run.iter().flat_map(|run| run.summary.named_kissed()).collect();
    if met.is_empty() || area.height < 30 {
        return area;
    }
    let [rest, panel] = Layout::vertical([Fill(2), Fill(1)]).areas(area);
    let inside = Panel::new(theme, "Met on the way").render_around(panel, buffer);
    let cells = Layout::horizontal([Fill(1); 3]).spacing(1).split(inside);
    for (look, &cell) in met.into_iter().zip(cells.iter()) {
        poster::render_portrait(cell, buffer, theme, look, true);
    }
    rest
}

/// Ranked runs, scrolled to show the selected one.
struct RunTable<'a> {
    theme: Theme,
    mode: Mode,
    runs: &'a [&'a StoredRun],
    selected: usize,
}

impl Widget for RunTable<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let columns = if area.width >= 50 { 6 } else { 4 };
        let rows = self.runs.iter().enumerate().map(|(index, run)| {
            let summary = &run.summary;
            let progress = match self.mode {
                Mode::Classic => Line::raw(summary.level.to_string()),
                _ if run.is_practice => Line::styled("practice", theme.muted()),
                _ => Line::raw(format!("{} ★", summary.star_count())),
            };
            let rank = if run.is_practice { String::new() } else { (index + 1).to_string() };
            let cells = [
                Line::styled(rank, theme.muted()),
                Line::styled(
                    grouped(summary.score),
                    if index < 3 && !run.is_practice { theme.accent() } else { theme.strong() },
                ),
                progress,
                Line::styled(run.date().to_string(), theme.muted()),
                Line::raw(summary.kisses.to_string()),
                Line::raw(summary.best_streak.to_string()),
            ];
            Row::new(cells.map(Line::right_aligned).into_iter().take(columns))
        });
        let progress = if self.mode == Mode::Classic { "Level" } else { "Stars" };
        let headings =
            ["", "Score", progress, "Date", "Kisses", "Streak"].into_iter().take(columns);
        let rank_width = self.runs.len().to_string().len().saturating_as();
        let widths = [rank_width, 8, if self.mode == Mode::Daily { 8 } else { 5 }, 10, 6, 6];
        let table = Table::new(rows, widths.into_iter().take(columns))
            .header(
                headings
                    .map(|heading| Line::styled(heading, theme.muted()).right_aligned())
                    .collect(),
            )
            .flex(Flex::SpaceBetween)
            .highlight_symbol(widgets::selection_marker(theme))
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(theme.selected());
        let mut state = TableState::new().with_selected(self.selected);
        StatefulWidget::render(table, area, buffer, &mut state);
    }
}

impl Screen for ScoresScreen {
    fn update(&mut self, event: &Event, context: &mut Context) {
        if *event == Event::Loaded
            && let Some(path) = self.to_watch.take()
            && let Some(run) = context.stored.replays.get(&path)
        {
            context.request(Request::Open(Destination::Replay(run.clone().into())));
        }
        let Event::Action(action) = *event else { return };
        let mode = self.mode(context);
        let runs = self.runs(context);
        let steps = match action {
            UP | LEFT | PREVIOUS_VIEW => -1,
            PAGE_UP => -PAGE,
            PAGE_DOWN => PAGE,
            _ => 1,
        };
        match (action, runs.get(self.selected)) {
            (CONFIRM, Some(run)) => {
                self.to_watch = Some(run.path.clone());
                context.request(Request::Store(StoreRequest::LoadReplay(run.path.clone())));
            }
            (NEXT_VIEW | PREVIOUS_VIEW, _) => {
                *self =
                    Self { mode: Some(cycle_among(&Mode::ALL, mode, steps)), ..Self::default() };
            }
            (LEFT | RIGHT, Some(_)) => {
                self.start = Some(cycle_among(&self.starts(context), self.start(context), steps));
                self.selected = 0;
            }
            _ => {
                let last = runs.len().saturating_sub(1);
                self.selected = self.selected.saturating_add_signed(steps).min(last);
            }
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        if context.stored.runs.is_none() {
            return render_loading("High scores", area, buffer, theme);
        }
        let mode = self.mode(context);
        let runs = self.runs(context);
        let body = Header::new(theme, "High scores")
            .tabs(&Mode::ALL.map(Mode::name), mode as usize)
            .status(counted(runs.len().saturating_as(), "run", "runs"))
            .render_above(area, buffer);
        let warnings = Text::from(warnings(context, body.width.saturating_sub(2)));
        let [body, below] =
            Layout::vertical([Fill(1), Length(warnings.height().saturating_as())]).areas(body);
        warnings.render(below.inner(Margin::new(1, 0)), buffer);
        let [podium, table] = Layout::horizontal([Fill(21), Fill(19)]).areas(body);
        render_podium(podium, buffer, theme, &runs);
        let table = render_met(table, buffer, theme, runs.get(self.selected).copied());

        let start = self.start(context);
        let starts = self.starts(context);
        let title = match start {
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
        if runs.is_empty() {
            Text::styled("Nothing here yet.\nGo and kiss a giraffe!", theme.muted())
                .centered()
                .render(inside.centered_vertically(Length(2)), buffer);
        } else {
            RunTable { theme, mode, runs: &runs, selected: self.selected }.render(inside, buffer);
        }
    }

    fn bindings(&self) -> Vec<Binding> {
        KEYS.concat()
    }

    fn about(&self) -> &'static str {
        "Every giraffe run that scores is kept as one small file. To send one to a friend, find \
         it with neck scores; they watch it with neck replay FILE, or race it with neck \
         giraffe --ghost FILE."
    }
}
