//! The list of builds, which filters as the player types.

use std::ops::ControlFlow;

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::{
    REMOVE, SAVE_BUILD,
    model::Model,
    words::{self, Paragraph},
};
use crate::{
    app::{Context, Dialog},
    games::weapons::{
        rules::{Builds, Question, builds::BuildChange, written::Build},
        store::{self, ChangeOutcome},
    },
    text,
    ui::{
        Binding, Event, TextField, Theme,
        actions::{BACK, CONFIRM, DOWN, UP},
        bind, cycle,
        widgets::{ListScroll, Panel, SelectList, divider},
    },
};

const DETAIL_ROWS: u16 = 4;
const DEPENDENTS_WIDTH: u16 = 56;

pub const KEYS: &[Binding] = &[
    bind(UP, "choose", "Choose the build above"),
    bind(DOWN, "choose", "Choose the build below"),
    bind(CONFIRM, "open", "Open the chosen build"),
    bind(REMOVE, "remove", "Remove the chosen build, if it is your own"),
    bind(BACK, "cancel", "Put back what there was"),
];
pub const REMOVAL_KEYS: &[Binding] =
    &[bind(CONFIRM, "remove it", "Remove the build"), bind(BACK, "keep it", "Keep the build")];

/// A build being chosen, to stand in place of one weapon.
pub struct BuildList {
    /// What Esc goes back to.
    before: Question,
    /// The weapon being replaced.
    position: usize,
    filter: TextField,
    chosen: usize,
    scroll: ListScroll,
    /// The lines of `builds.txt` that removing would take out, while the player is asked about them.
    removed: Vec<String>,
}

impl BuildList {
    pub fn new(before: Question, position: usize, context: &mut Context) -> Self {
        store::reload(context);
        Self {
            before,
            position,
            filter: TextField::new(""),
            chosen: 0,
            scroll: ListScroll::default(),
            removed: Vec::new(),
        }
    }

    /// The builds that match the filter. `ra` gives Ranger, whose name starts so, before any with `ra`
    /// inside its name. From three letters on, a match in the dice or rules counts too.
    fn matches<'a>(&self, context: &'a Context) -> Vec<&'a Build> {
        let wanted = text::letters(self.filter.text());
        let rank = |build: &&Build| match text::letters(&build.name).find(&wanted) {
            Some(0) => Some(0),
            Some(_) => Some(1),
            None => (wanted.len() > 2 && text::letters(&build.text).contains(&wanted)).then_some(2),
        };
        let mut matches: Vec<&Build> = store::loaded(context).all();
        matches.retain(|build| rank(build).is_some());
        matches.sort_by_cached_key(rank);
        matches
    }

    fn build<'a>(&self, context: &'a Context) -> Option<&'a Build> {
        self.matches(context).get(self.chosen).copied()
    }

    /// Moves to `row`, and shows the figures of its build.
    fn choose(&mut self, row: usize, model: &mut Model, context: &Context) {
        self.chosen = row;
        let Some(build) = self.build(context) else { return model.restore(&self.before) };
        let typed = format!("@{}", build.name);
        model.change(self.before.with_weapon(self.position, &typed, store::loaded(context)));
    }

    fn is_removing(&self) -> bool {
        !self.removed.is_empty()
    }

    /// Removes the chosen build if the player has agreed to lose its lines, and otherwise asks.
    fn remove(&mut self, model: &mut Model, context: &mut Context) {
        let own = self.build(context).filter(|build| !build.is_built_in);
        let Some(name) = own.map(|build| build.name.clone()) else { return };
        let change = BuildChange::Remove { name: name.clone() };
        match store::change(&change, &std::mem::take(&mut self.removed), context) {
            ChangeOutcome::Finished => {
                self.chosen = self.chosen.saturating_sub(1);
                model.restore(&self.before);
            }
            ChangeOutcome::NeedsConsent(lines) => {
                // The list has been reloaded, and the build may have moved or gone.
                if let Some(row) = self.matches(context).iter().position(|build| build.name == name)
                {
                    self.chosen = row;
                    self.removed = lines;
                }
            }
        }
    }

    fn details(&self, model: &Model, context: &Context) -> Paragraph {
        let theme = context.theme;
        let is_at_start = self.chosen == 0 && self.filter.text().is_empty();
        let problem = if is_at_start { store::loaded(context).problems.first() } else { None };
        match (self.build(context), &model.error, problem) {
            (Some(build), ..) if self.is_removing() => {
                let name = &build.name;
                let fate = match Builds::default().named(name) {
                    Some(_) => "start from the built-in one",
                    None => "no longer open",
                };
                let question = match dependents(name, store::loaded(context)) {
                    Some(others) => format!("Remove {name}? {others} would {fate}."),
                    None => format!("Remove {name} from your builds?"),
                };
                (format!("{question}\n{}", self.removed.join("\n")), theme.warning())
            }
            (_, Some(error), _) => {
                (text::capitalised(&text::printable(&error.advice())), theme.warning())
            }
            (_, _, Some(problem)) => (format!("In builds.txt, {problem}"), theme.warning()),
            (Some(build), ..) => {
                let assumption = build.weapon.assumption.as_deref().unwrap_or_default();
                (format!("{}  {assumption}", build.text), theme.series(self.position))
            }
            (None, ..) => {
                let key = context.key(SAVE_BUILD);
                let hint =
                    format!("No build has that. On the dashboard, {key} saves a weapon as one.");
                (hint, theme.muted())
            }
        }
    }
}

/// The builds that start from `name`, as in "Angry, Angrier and 3 more". `None` if there are none.
pub fn dependents(name: &str, builds: &Builds) -> Option<String> {
    let mut names = builds.dependents(name);
    let mut width = 0;
    let fits = |name: &&String| {
        width += text::width(name) + 2;
        width <= DEPENDENTS_WIDTH
    };
    let shown = names.iter().take_while(fits).count().max(1);
    if names.len() > shown {
        let more = names.split_off(shown).len();
        names.push(format!("{more} more"));
    }
    (!names.is_empty()).then(|| text::spoken_list(&names))
}

impl Dialog<Model> for BuildList {
    fn update(
        &mut self,
        event: &Event,
        model: &mut Model,
        context: &mut Context,
    ) -> ControlFlow<()> {
        let count = self.matches(context).len();
        match *event {
            Event::Action(CONFIRM) if self.is_removing() => self.remove(model, context),
            Event::Action(_) if self.is_removing() => self.removed.clear(),
            _ if self.is_removing() => {}
            Event::Action(BACK) => {
                model.restore(&self.before);
                return ControlFlow::Break(());
            }
            Event::Action(CONFIRM) if count > 0 => {
                self.choose(self.chosen, model, context);
                if model.error.is_none() {
                    return ControlFlow::Break(());
                }
            }
            Event::Action(UP) => self.choose(cycle(self.chosen, -1, count), model, context),
            Event::Action(DOWN) => self.choose(cycle(self.chosen, 1, count), model, context),
            Event::Action(REMOVE) => self.remove(model, context),
            Event::Click(position) => match self.scroll.row_at(position) {
                Some(row) if row == self.chosen => {
                    return self.update(&Event::Action(CONFIRM), model, context);
                }
                Some(row) if row < count => self.choose(row, model, context),
                _ => {}
            },
            Event::Key(_) | Event::Paste(_) => {
                self.filter.update(event);
                self.scroll = ListScroll::default();
                self.choose(0, model, context);
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, model: &Model, context: &Context) {
        let theme = context.theme;
        let matches = self.matches(context);
        let replaced = text::clip(&self.before.set.weapons[self.position].name, 30);
        let note = format!("in place of {} {replaced}", Theme::mark(self.position));
        let inside = Panel::new(theme, "Builds").note(&note).render_around(area, buffer);
        let detail_rows = if self.is_removing() { DETAIL_ROWS + 2 } else { DETAIL_ROWS };
        let [filter, list, details] =
            Layout::vertical([Length(1), Fill(1), Length(detail_rows)]).areas(inside);

        let [prompt, field] = Layout::horizontal([Length(6), Fill(1)]).areas(filter);
        Span::styled("Find:", theme.muted()).render(prompt, buffer);
        self.filter.render(field, buffer, theme);

        let names = store::loaded(context).all().into_iter().map(|build| text::width(&build.name));
        let name_width = names.max().unwrap_or(0).min(24);
        let rows = matches.iter().map(|build| {
            let style = if build.is_built_in { theme.text() } else { theme.accent() };
            let mark = if build.is_built_in { "  " } else { " *" };
            let name = text::pad(&build.name, name_width) + mark + " ";
            let turn =
                text::clip(&build.weapon.spelled_out(), list.width.saturating_sub(name_width + 5));
            Line::from_iter([Span::styled(name, style), Span::styled(turn, theme.muted())])
        });
        SelectList::new(theme, rows, Some(self.chosen)).render_scrolled(list, buffer, &self.scroll);
        let details = divider(details, buffer, theme);
        let lines = words::fit(vec![self.details(model, context)], details.width, details.height);
        Text::from(lines).render(details, buffer);
    }

    fn bindings(&self) -> Vec<Binding> {
        if self.is_removing() { REMOVAL_KEYS } else { KEYS }.into()
    }
}
