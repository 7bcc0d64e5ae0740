//! What is on disk, as screens see it, and how they ask for it to be loaded or saved.

use std::{collections::HashMap, path::PathBuf};

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Rect},
    text::Line,
    widgets::Widget,
};

use crate::{
    giraffe::Run,
    store::{
        records::{NewRecord, Records},
        runs::StoredRuns,
    },
    ui::{Theme, widgets::Header},
    weapons::{Builds, builds::BuildChange},
};

/// What has been loaded so far. After each load, every open screen gets `Event::Loaded`.
pub struct Stored {
    /// Where the settings are saved, if anywhere.
    pub settings_file: Option<PathBuf>,
    /// The list of runs. It is `None` until it has first been loaded.
    pub runs: Option<StoredRuns>,
    /// The runs that have been loaded with all their moves, by file.
    pub replays: HashMap<PathBuf, Run>,
    /// The personal bests.
    pub records: Records,
    pub builds: Builds,
}

/// A load or a save. One that fails becomes a notice, and the game plays on.
pub enum StoreRequest {
    /// Load the list of runs, off the event loop.
    LoadRuns,
    /// Load one run with all its moves.
    LoadReplay(PathBuf),
    LoadBuilds,
    /// Save a run, and load the list again.
    SaveRun(Box<Run>),
    SaveRecord(NewRecord),
    /// Save or remove a build, and load the builds again.
    ChangeBuilds(BuildChange),
}

/// Renders a screen that has nothing to say until the runs have been loaded.
pub fn render_loading(title: &str, area: Rect, buffer: &mut Buffer, theme: Theme) {
    let body = Header::new(theme, title).render_above(area, buffer);
    let words = Line::styled("Reading your runs…", theme.muted()).centered();
    words.render(body.centered_vertically(Length(1)), buffer);
}
