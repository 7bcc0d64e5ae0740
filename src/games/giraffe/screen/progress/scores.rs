//! The high scores, one category of runs at a time.

use std::cell::Cell;

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Flex, Layout, Margin, Position, Rect,
    },
    text::{Line, Text},
    widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget},
};

use super::tab_area;
use crate::{
    app::{Context, Screen},
    games::giraffe::{
        rules::{Category, Mode, Start, progress::StoredRun},
        screen::{picture::poster, replay::ReplayScreen},
        state,
    },
    text::figures::{counted, grouped},
    ui::{
        Binding, Event, Theme,
        actions::{CONFIRM, DOWN, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, UP},
        bind, cycle_among,
        widgets::{self, Panel},
    },
};

/// How many skipped files are named on screen.
const MAX_NAMED: usize = 2;
const PAGE: isize = 15;

pub const KEYS: &[Binding] = &[
    bind(UP, "choose", "Choose the run above"),
    bind(DOWN, "choose", "Choose the run below"),
    bind(CONFIRM, "watch", "Watch the run (also a second click)"),
    bind(LEFT, "tables", "The table before"),
    bind(RIGHT, "tables", "The next table: each mode and start has its own"),
    bind(PAGE_UP, "", "A page up"),
    bind(PAGE_DOWN, "", "A page down"),
];

/// The runs of one category, with one chosen.
#[derive(Default)]
pub struct ScoresTab {
    /// Until the player chooses, it is the first that has runs.
    category: Option<Category>,
    selected: usize,
    /// How many runs were scrolled off the top of the table in the last frame.
    scroll: Cell<usize>,
}

/// Where the parts of the scores go.
struct Areas {
    podium: Rect,
    panel: Rect,
    /// In the panel: what the runs have in common, and then their table.
    description: Rect,
    table: Rect,
    /// Who was met in the chosen run. It is empty in a low window.
    met: Rect,
    warnings: Rect,
}

impl Areas {
    fn new(area: Rect, context: &Context) -> Self {
        let lines = warnings(context, area.width.saturating_sub(2)).len();
        let [body, warnings] =
            Layout::vertical([Fill(1), Length(lines.saturating_as())]).areas(area);
        let [podium, right] = Layout::horizontal([Fill(21), Fill(19)]).areas(body);
        let met_height = if right.height >= 30 { right.height / 3 } else { 0 };
        let [panel, met] = Layout::vertical([Fill(1), Length(met_height)]).areas(right);
        let [description, table] =
            Layout::vertical([Length(2), Fill(1)]).areas(panel.inner(Margin::new(2, 1)));
        Self { podium, panel, description, table, met, warnings: warnings.inner(Margin::new(1, 0)) }
    }
}

impl ScoresTab {
    fn category(&self, context: &Context) -> Option<Category> {
        self.category.or_else(|| state::progress(context).categories().first().copied())
    }

    /// The runs that are shown: the best first, and practice last.
    fn runs<'a>(&self, context: &'a Context) -> Vec<&'a StoredRun> {
        let category = self.category(context);
        let is_shown = |run: &&StoredRun| run.ranked && Some(run.category) == category;
        let mut runs: Vec<_> = state::progress(context).runs.iter().filter(is_shown).collect();
        runs.sort_by_key(|run| run.is_practice);
        runs
    }

    fn change_category(&mut self, steps: isize, context: &Context) {
        let categories = state::progress(context).categories();
        self.category = self.category(context).map(|shown| cycle_among(&categories, shown, steps));
        self.selected = 0;
    }

    fn move_selection(&mut self, steps: isize, context: &Context) {
        let last = self.runs(context).len().saturating_sub(1);
        self.selected = self.selected.saturating_add_signed(steps).min(last);
    }

    fn watch(&self, context: &mut Context) {
        let path = self.runs(context).get(self.selected).map(|run| run.path.clone());
        if let Some(run) = path.and_then(|path| state::read_run(&path, context)) {
            context.open(|context| ReplayScreen::new(run, context));
        }
    }

    /// A click chooses a run, and a second watches it. One above the table shows the next category.
    fn click(&mut self, position: Position, context: &mut Context) {
        let areas = Areas::new(tab_area(context), context);
        let rows = widgets::below(areas.table, 1);
        if rows.contains(position) {
            let clicked = self.scroll.get() + usize::from(position.y - rows.y);
            if clicked == self.selected {
                self.watch(context);
            } else if clicked < self.runs(context).len() {
                self.selected = clicked;
            }
        } else if areas.panel.contains(position) && position.y < areas.table.y {
            self.change_category(1, context);
        }
    }
}

/// What the runs of a category have in common, besides what its title says.
fn description(category: Category) -> String {
    match category.start {
        start if start.wins_stars() => "Standard start".into(),
        Start { neck, lives, .. } => {
            format!("Neck {neck}, {}", counted(lives.into(), "life", "lives"))
        }
    }
}

fn warnings(context: &Context, width: u16) -> Vec<Line<'static>> {
    let skipped = state::runs(context).map_or(&[][..], |runs| &runs.skipped);
    let named = skipped.iter().take(MAX_NAMED).map(|error| format!("Skipped {error}"));
    let unnamed = skipped.len().saturating_sub(MAX_NAMED);
    let more = (unnamed > 0).then(|| format!("…and {unnamed} more, which neck scores names."));
    let wrap = |words: String| widgets::wrapped(&words, width, context.theme.warning());
    named.chain(more).flat_map(wrap).take(9).collect()
}

fn render_podium(area: Rect, buffer: &mut Buffer, theme: Theme, runs: &[&StoredRun]) {
    let best = runs.iter().filter(|run| !run.is_practice).take(3);
    let scores: Vec<u64> = best.map(|run| run.summary.score).collect();
    for (&score, step) in scores.iter().zip(poster::render_podium(area, buffer, theme, &scores)) {
        Line::styled(grouped(score), theme.on_dark().strong()).centered().render(step, buffer);
    }
}

/// Renders the named giraffes that were kissed in `run`.
fn render_met(area: Rect, buffer: &mut Buffer, theme: Theme, run: Option<&StoredRun>) {
    let met = run.iter().flat_map(|run| run.summary.named_kissed());
    let inside = Panel::new(theme, "Met on the way").render_around(area, buffer);
    let cells = Layout::horizontal([Fill(1); 3]).spacing(1).split(inside);
    for (look, &cell) in met.zip(cells.iter()) {
        poster::render_portrait(cell, buffer, theme, look, true);
    }
}

/// The table of `runs`, which are all of `mode`. Only a wide one has the last two columns.
fn run_table(runs: &[&StoredRun], mode: Mode, width: u16, theme: Theme) -> Table<'static> {
    let columns = if width >= 50 { 6 } else { 4 };
    let row = |cells: [Line<'static>; 6]| {
        Row::new(cells.map(Line::right_aligned).into_iter().take(columns))
    };
    let rows = (1..).zip(runs).map(|(rank, run): (usize, _)| {
        let summary = &run.summary;
        let progress = match mode {
            Mode::Classic => Line::raw(summary.level.to_string()),
            _ if run.is_practice => Line::styled("practice", theme.muted()),
            _ => Line::raw(format!("{} ★", summary.star_count())),
        };
        let style = if rank <= 3 && !run.is_practice { theme.accent() } else { theme.strong() };
        let rank = if run.is_practice { String::new() } else { rank.to_string() };
        row([
            Line::styled(rank, theme.muted()),
            Line::styled(grouped(summary.score), style),
            progress,
            Line::styled(run.date().to_string(), theme.muted()),
            Line::raw(summary.kisses.to_string()),
            Line::raw(summary.best_streak.to_string()),
        ])
    });
    let progress = if mode == Mode::Classic { "Level" } else { "Stars" };
    let headings = ["", "Score", progress, "Date", "Kisses", "Streak"];
    let rank_width = runs.len().to_string().len().saturating_as();
    let widths = [rank_width, 8, if mode == Mode::Daily { 8 } else { 5 }, 10, 6, 6];
    Table::new(rows, widths.into_iter().take(columns))
        .header(row(headings.map(|heading| Line::styled(heading, theme.muted()))))
        .flex(Flex::SpaceBetween)
        .highlight_symbol(widgets::selection_marker(theme))
        .highlight_spacing(HighlightSpacing::Always)
        .row_highlight_style(theme.selected())
}

impl Screen for ScoresTab {
    fn update(&mut self, event: &Event, context: &mut Context) {
        match *event {
            Event::Action(UP) => self.move_selection(-1, context),
            Event::Action(DOWN) => self.move_selection(1, context),
            Event::Action(PAGE_UP) => self.move_selection(-PAGE, context),
            Event::Action(PAGE_DOWN) => self.move_selection(PAGE, context),
            Event::Action(LEFT) => self.change_category(-1, context),
            Event::Action(RIGHT) => self.change_category(1, context),
            Event::Action(CONFIRM) => self.watch(context),
            Event::Click(position) => self.click(position, context),
            _ => {}
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let areas = Areas::new(area, context);
        let runs = self.runs(context);
        Text::from(warnings(context, areas.warnings.width)).render(areas.warnings, buffer);
        render_podium(areas.podium, buffer, theme, &runs);
        let Some(category) = self.category(context) else {
            let inside = Panel::new(theme, "").render_around(areas.panel.union(areas.met), buffer);
            return Text::styled("Nothing here yet.\nGo and kiss a giraffe!", theme.muted())
                .centered()
                .render(inside.centered_vertically(Length(2)), buffer);
        };

        let categories = state::progress(context).categories();
        let note = match categories.iter().position(|&other| other == category) {
            Some(index) if categories.len() > 1 => {
                format!("◂ {} of {} ▸", index + 1, categories.len())
            }
            _ => String::new(),
        };
        Panel::new(theme, &category.title()).note(&note).render_around(areas.panel, buffer);
        let lines = widgets::wrapped(&description(category), areas.description.width, theme.text());
        Text::from(lines).render(areas.description, buffer);
        let table = run_table(&runs, category.mode, areas.table.width, theme);
        let mut state =
            TableState::new().with_selected(self.selected).with_offset(self.scroll.get());
        StatefulWidget::render(table, areas.table, buffer, &mut state);
        self.scroll.set(state.offset());
        if !areas.met.is_empty() {
            render_met(areas.met, buffer, theme, runs.get(self.selected).copied());
        }
    }

    fn bindings(&self) -> Vec<Binding> {
        KEYS.into()
    }

    fn about(&self) -> &'static str {
        "Every giraffe run that scores is kept as one small file. To send one to a friend, find \
         it with neck scores; they watch it with neck replay FILE, or race it with neck \
         giraffe --ghost FILE."
    }
}
