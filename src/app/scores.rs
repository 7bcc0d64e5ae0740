//! The high scores. Runs with another start rank apart from the standard ones.

use std::{collections::BTreeMap, path::PathBuf};

use az::SaturatingAs;
use crossterm::event::KeyCode::{
    BackTab, Char, Down, Enter, Left, PageDown, PageUp, Right, Tab, Up,
};
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length, Max},
        Layout, Rect,
    },
    text::{Line, Span},
};

use crate::{
    giraffe::Start,
    store::{
        FileError,
        runs::{StoredRun, StoredRuns},
    },
    text::figures::{counted, grouped},
    ui::{
        Input, Response, Screen, Theme, chrome,
        keys::{self, Binding, Hint, bind},
    },
};

/// How many skipped files are named on screen.
const MOST_NAMED: usize = 2;

#[derive(Clone, Copy)]
enum Action {
    Move(isize),
    Turn(isize),
    Watch,
}

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    bind("↑↓", "choose", "Choose a run (also j, k, PgUp and PgDn)", &[
        (Up, Action::Move(-1)), (Down, Action::Move(1)), (Char('k'), Action::Move(-1)),
        (Char('j'), Action::Move(1)), (PageUp, Action::Move(-15)), (PageDown, Action::Move(15)),
    ]),
    bind("Enter", "watch", "Watch the run", &[(Enter, Action::Watch)]),
    bind("←→", "other starts", "Runs with another neck or number of lives", &[
        (Left, Action::Turn(-1)), (Right, Action::Turn(1)), (BackTab, Action::Turn(-1)),
        (Tab, Action::Turn(1)),
    ]),
];

/// The scores, once they have been read.
#[derive(Default)]
pub struct ScoresScreen {
    /// The runs of each start, best first; the standard start leads. `None` until they are read.
    tables: Option<Vec<(Start, Vec<StoredRun>)>>,
    skipped: Vec<FileError>,
    table: usize,
    chosen: usize,
}

impl ScoresScreen {
    /// Shows the stored runs.
    pub fn show(&mut self, library: StoredRuns) {
        let mut tables = BTreeMap::<_, Vec<StoredRun>>::new();
        for entry in library.runs {
            tables.entry((entry.start != Start::STANDARD, entry.start)).or_default().push(entry);
        }
        self.tables =
            Some(tables.into_iter().map(|((_, start), entries)| (start, entries)).collect());
        self.skipped = library.skipped;
    }

    /// Acts on an input. It may ask for a run to be played back.
    pub fn handle(&mut self, input: &Input) -> Response<PathBuf> {
        match keys::action(KEYS, input) {
            None => return Response::Ignored,
            Some(Action::Move(steps)) => {
                self.chosen = self
                    .chosen
                    .saturating_add_signed(steps)
                    .min(self.entries().len().saturating_sub(1));
            }
            Some(Action::Turn(steps)) => {
                (self.table, self.chosen) = (keys::cycle(self.table, steps, self.table_count()), 0);
            }
            Some(Action::Watch) => {
                let entry = self.entries().get(self.chosen);
                return entry.map_or(Response::Used, |entry| Response::Wants(entry.path.clone()));
            }
        }
        Response::Used
    }

    fn table_count(&self) -> usize {
        self.tables.as_ref().map_or(0, Vec::len)
    }

    fn open_table(&self) -> Option<&(Start, Vec<StoredRun>)> {
        self.tables.as_ref()?.get(self.table)
    }

    fn entries(&self) -> &[StoredRun] {
        self.open_table().map_or(&[], |(_, entries)| entries)
    }

    fn warnings(&self, width: u16, theme: Theme) -> Vec<Line<'static>> {
        let named = self.skipped.iter().take(MOST_NAMED).map(|error| format!("Skipped {error}"));
        let more = self.skipped.len().checked_sub(MOST_NAMED).filter(|&more| more > 0);
        let more = more.map(|more| format!("…and {more} more, which neck scores names."));
        named
            .chain(more)
            .flat_map(|words| chrome::prose(&words, width, theme.warning()))
            .take(9)
            .collect()
    }
}

/// Draws ranked runs, scrolled to show the chosen one; `None` while they are being read.
pub fn draw_table(
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
    entries: Option<&[StoredRun]>,
    chosen: Option<usize>,
) {
    let Some(entries @ [_, ..]) = entries else {
        let words = entries.map_or("Reading…", |_| "Nothing here yet. Go and kiss a giraffe!");
        let line = Line::styled(words, theme.muted()).centered();
        return chrome::rows(
            chrome::below(area, area.height.saturating_sub(1) / 2),
            buffer,
            [line],
        );
    };
    let gap = " ".repeat((area.width.saturating_sub(47) / 5 + 1).into());
    let cells = |[rank, score, streak, level, date]: [&str; 5]| {
        [
            format!("{rank:>5}{gap}"),
            format!("{score:>10}{gap}"),
            format!("{streak:>11}{gap}{level:>5}{gap}"),
            format!("{date:>10}"),
        ]
    };
    let heading = cells(["Rank", "Score", "Best streak", "Level", "Date"]).concat();
    let room = usize::from(area.height.saturating_sub(1));
    let first = (chosen.unwrap_or(0) + 2).min(entries.len()).saturating_sub(room);
    let rows = entries.iter().enumerate().skip(first).map(|(index, entry)| {
        let (summary, rank) = (entry.summary, (index + 1).to_string());
        let (streak, level) = (summary.best_streak.to_string(), summary.level.to_string());
        let cells =
            cells([&rank, &grouped(summary.score), &streak, &level, &entry.date().to_string()]);
        let score = if index < 3 { theme.accent() } else { theme.strong() };
        let styles = [theme.muted(), score, theme.text(), theme.muted()];
        let spans = cells.into_iter().zip(styles).map(|(cell, style)| Span::styled(cell, style));
        chrome::list_row(spans.collect(), chosen == Some(index), theme)
    });
    chrome::rows(
        area,
        buffer,
        [Line::styled(format!("  {heading}"), theme.muted())].into_iter().chain(rows),
    );
}

impl Screen for ScoresScreen {
    fn draw(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let runs =
            self.open_table().map(|(_, runs)| counted(runs.len().saturating_as(), "run", "runs"));
        let title = Line::styled("High scores", theme.accent());
        let body = chrome::header(
            area,
            buffer,
            title,
            Line::styled(runs.unwrap_or_default(), theme.muted()),
        );
        let [list, picture] = Layout::horizontal([Max(90), Fill(1)]).areas(body);
        let list = if picture.width >= 48 { list } else { body };
        if picture.width >= 48 {
            crate::screens::scene::draw_preview(picture, buffer, theme, 0.5);
        }

        let warnings = self.warnings(list.width.saturating_sub(2), theme);
        let [table, below] =
            Layout::vertical([Fill(1), Length(warnings.len().saturating_as())]).areas(list);
        let title = match self.open_table() {
            None => String::new(),
            Some((Start::STANDARD, _)) => "Standard start".into(),
            Some((Start { neck, lives }, _)) => {
                format!("Neck {neck}, {}", counted((*lives).into(), "life", "lives"))
            }
        };
        let note = match self.table_count() {
            ..=1 => String::new(),
            count => format!("◂ {} of {count} ▸", self.table + 1),
        };
        let inside = chrome::panel(table, buffer, theme, &title, &note);
        draw_table(
            inside,
            buffer,
            theme,
            self.tables.as_ref().map(|_| self.entries()),
            Some(self.chosen),
        );
        chrome::rows(
            Rect { x: below.x + 1, width: below.width.saturating_sub(1), ..below },
            buffer,
            warnings,
        );
    }

    fn hints(&self) -> Vec<Hint> {
        keys::hints(KEYS)
    }

    fn about(&self) -> &'static str {
        "Every giraffe run that scores is kept as one small file. To send one to a friend, find \
         it with neck scores; they open it with neck replay FILE."
    }
}
