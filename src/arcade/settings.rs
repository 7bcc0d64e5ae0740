//! The settings screen. A change shows at once, and is saved at once.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::artwork;
use crate::{
    app::{
        Confirmation, Context, InputMode, KeyTables, MenuRow, Request, Screen,
        files::Folders,
        settings::{Change, Setting, SettingRow},
    },
    games::GAMES,
    text,
    ui::{
        Action, Binding, Event, Key,
        actions::{BACK, CONFIRM, DOWN, LEFT, RIGHT, UP},
        bind, cycle, cycle_among,
        widgets::{Header, Panel, SelectList},
    },
};

const TITLE_WIDTH: u16 = 17;

pub const MENU_ROW: MenuRow = MenuRow {
    title: "Settings",
    caption: |_| "Theme, colours, holding or toggling, motion, sound and keys.".into(),
    preview: |area, buffer, context| {
        if let Some(artwork) = artwork() {
            (artwork.settings_row)(area, buffer, context);
        }
    },
    open: |context| context.open(|_| SettingsScreen::default()),
    ..MenuRow::EMPTY
};

const LIST_KEYS: &[Binding] = &[
    bind(UP, "choose", "Choose the setting above"),
    bind(DOWN, "choose", "Choose the setting below"),
    bind(LEFT, "change", "Change it back"),
    bind(RIGHT, "change", "Change it").or(&[CONFIRM]),
];
const PROMPT_KEYS: &[Binding] = &[bind(BACK, "cancel", "Keep the key that it has")];
pub const KEYS: KeyTables = &[LIST_KEYS, PROMPT_KEYS];

/// One row of the list.
#[derive(Clone, Copy)]
enum Row {
    Setting(&'static Setting, &'static SettingRow),
    Key(Action, &'static str),
    ResetKeys,
}

fn rows() -> Vec<Row> {
    let keys = GAMES.iter().flat_map(|game| game.listed_keys);
    let keys = keys.map(|&(action, title)| Row::Key(action, title));
    let settings = super::all_settings().into_iter();
    let settings =
        settings.filter_map(|setting| Some(Row::Setting(setting, setting.row.as_ref()?)));
    settings.chain(keys).chain([Row::ResetKeys]).collect()
}

#[derive(Clone, Copy, Default)]
pub struct SettingsScreen {
    selected: usize,
}

impl SettingsScreen {
    fn change(self, steps: isize, context: &mut Context) {
        match rows()[self.selected] {
            Row::Setting(setting, _) => {
                let current = context.settings.get(setting);
                let value = cycle_among(setting.choices, current, steps);
                context.request(Request::ChangeSettings(Change::Value(setting, value)));
            }
            Row::Key(action, _) => {
                let prompt = KeyPrompt { list: self, action, error: None };
                context.open(|_| prompt);
            }
            Row::ResetKeys => {
                let words = "Every action gets its usual keys. Your own lines stay in the file, as comments.";
                let reset = |context: &mut Context| {
                    context.request(Request::ChangeSettings(Change::ResetKeys));
                };
                let question = Confirmation::new("Reset the keys?", words, "reset", reset);
                context.open(|context| question.opened_by_enter(context.now));
            }
        }
    }

    /// Renders the list, with the `prompt` for a key in its selected row.
    fn render_with(
        self,
        prompt: Option<&KeyPrompt>,
        area: Rect,
        buffer: &mut Buffer,
        context: &Context,
    ) {
        let theme = context.theme;
        let file = context.folders.as_ref().map(Folders::settings_file);
        let file = file.map(|file| text::printable(&file.to_string_lossy()));
        let header = Header::new(theme, "Settings").status(file.unwrap_or_default());
        let height = rows().len().saturating_as::<u16>() + 3;
        let [preview, panel] =
            Layout::vertical([Fill(1), Length(height)]).areas(header.render_above(area, buffer));
        if let Some(artwork) = artwork() {
            (artwork.settings_screen)(preview, buffer, context);
        }
        let inside = Panel::new(theme, "").render_around(panel, buffer);
        let [list, note] = Layout::vertical([Fill(1), Length(1)]).areas(inside);
        let lines = rows().into_iter().map(|row| Self::line(row, prompt, context));
        SelectList::new(theme, lines, Some(self.selected)).render(list, buffer);
        self.note(prompt, context).render(note, buffer);
    }

    fn line(row: Row, prompt: Option<&KeyPrompt>, context: &Context) -> Line<'static> {
        let theme = context.theme;
        let (title, values) = match row {
            Row::Setting(setting, row) => {
                let choices = setting.choices.iter().map(|&choice| {
                    let is_chosen = choice == context.settings.get(setting);
                    let (mark, style) =
                        if is_chosen { ("●", theme.accent()) } else { ("○", theme.muted()) };
                    Span::styled(format!("{mark} {choice:<6}  "), style)
                });
                (row.title, choices.collect())
            }
            Row::Key(action, title) if prompt.is_some_and(|prompt| prompt.action == action) => {
                (title, vec![Span::styled("Press a key…", theme.warning())])
            }
            Row::Key(action, title) => {
                let keys = context.keymap.keys(action).into_iter();
                (title, keys.map(|key| Span::styled(format!("{key}  "), theme.accent())).collect())
            }
            Row::ResetKeys => ("Reset the keys", Vec::new()),
        };
        [Span::raw(text::pad(title, TITLE_WIDTH))].into_iter().chain(values).collect()
    }

    fn note(self, prompt: Option<&KeyPrompt>, context: &Context) -> Line<'static> {
        let error = prompt.and_then(|prompt| prompt.error.as_ref());
        let help = match (rows()[self.selected], error) {
            (_, Some(error)) => {
                return Line::styled(format!("  {error}. Press another."), context.theme.warning());
            }
            (Row::Setting(_, row), _) => row.help.into(),
            (Row::Key(..), _) => format!(
                "{}, and then press a key. The file can change any other: see neck keys.",
                context.key(CONFIRM)
            ),
            (Row::ResetKeys, _) => {
                format!("{} gives every action its usual keys.", context.key(CONFIRM))
            }
        };
        Line::styled(format!("  {help}"), context.theme.muted())
    }
}

impl Screen for SettingsScreen {
    fn update(&mut self, event: &Event, context: &mut Context) {
        match *event {
            Event::Action(UP) => self.selected = cycle(self.selected, -1, rows().len()),
            Event::Action(DOWN) => self.selected = cycle(self.selected, 1, rows().len()),
            Event::Action(LEFT) => self.change(-1, context),
            Event::Action(RIGHT) => self.change(1, context),
            _ => {}
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.render_with(None, area, buffer, context);
    }

    fn bindings(&self) -> Vec<Binding> {
        LIST_KEYS.into()
    }

    fn about(&self) -> &'static str {
        "Each change is saved at once, in a TOML file that you may also edit. Flags win over it."
    }
}

/// Waits for the key that an action is to have.
pub struct KeyPrompt {
    list: SettingsScreen,
    action: Action,
    /// Why the last key was refused.
    error: Option<String>,
}

impl KeyPrompt {
    /// Gives the action `key`, unless the file cannot name it or another action on one of its
    /// screens has it.
    fn capture(&self, key: Key, context: &mut Context) -> Result<(), String> {
        let key: Key = key.name().parse().map_err(|_| "That key can't be used")?;
        let mut keymap = context.keymap.clone();
        keymap.set(self.action, Some(vec![key]));
        let screens = super::bindings_by_screen();
        keymap.withdraw_taken_defaults(&screens);
        if let Some(conflict) = keymap.conflict(&screens) {
            return Err(conflict.to_string());
        }
        context.request(Request::ChangeSettings(Change::Key(self.action, key)));
        Ok(())
    }
}

impl Screen for KeyPrompt {
    fn update(&mut self, event: &Event, context: &mut Context) {
        match *event {
            Event::Key(key) => match self.capture(key.into(), context) {
                Ok(()) => context.request(Request::Close),
                Err(error) => self.error = Some(error),
            },
            Event::Action(BACK) => context.request(Request::Close),
            _ => {}
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.list.render_with(Some(self), area, buffer, context);
    }

    fn bindings(&self) -> Vec<Binding> {
        PROMPT_KEYS.into()
    }

    fn about(&self) -> &'static str {
        self.list.about()
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Text
    }
}
