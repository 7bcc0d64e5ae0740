//! Laying out the battle's views.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    text::{Line, Span},
    widgets::{Block, Borders, Padding, Widget},
};

use super::{BattleScreen, Context, View, panels, playback};
use crate::{
    games::{
        battle::rules::{Tally, commentary},
        fight::{
            Fighter,
            picture::{
                Animation, Blow, FightPicture, Health, HealthBars, IMPACT, Log, OddsBar, Step,
            },
        },
    },
    text::figures::percent,
    ui::{
        Theme,
        widgets::{self, Header, Popup},
    },
};

/// The least rows for the log or the editor.
const BOTTOM_ROWS: u16 = 7;

/// Where the parts of the fight go.
pub struct Areas {
    health: Rect,
    picture: Rect,
    odds: Rect,
    /// The editor, or else the log and the chart.
    pub bottom: Rect,
    log: Rect,
    chart: Rect,
}

impl Areas {
    /// The parts of a whole screen, whose first row is the header.
    pub fn new(area: Rect) -> Self {
        let rows = FightPicture::rows(widgets::below(area, 3), BOTTOM_ROWS);
        let [_, health, picture, odds, bottom] =
            Layout::vertical([Length(1), Length(1), Length(rows), Length(1), Fill(1)]).areas(area);
        let chart_width = (area.width / 2).saturating_sub(16);
        let [log, chart] = Layout::horizontal([Fill(1), Length(chart_width)]).areas(bottom);
        Self { health, picture, odds: odds.inner(Margin::new(1, 0)), bottom, log, chart }
    }

    /// The part of the log under its title.
    pub fn log_lines(&self) -> Rect {
        widgets::below(self.log, 1).inner(Margin::new(1, 0))
    }
}

/// A title on a rule. It takes one row where a panel would take two.
fn section(title: &str, theme: Theme) -> Block<'static> {
    Block::new()
        .borders(Borders::TOP)
        .border_style(theme.border())
        .title(Line::from_iter(["─".into(), Span::styled(format!(" {title} "), theme.accent())]))
        .padding(Padding::right(1))
}

impl BattleScreen {
    pub(super) fn render_view(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let body = self.header(theme).render_above(area, buffer);
        let pair = &self.fight.pair;
        let analysis = &self.analysis;
        match (self.view, &analysis.start, &analysis.tally, &analysis.by_bonus) {
            (View::Fight, ..) => self.render_fight(&Areas::new(area), buffer, context),
            (View::Many, Some(odds), Some(tally), _) => {
                panels::render_tally(pair, odds, tally, body, buffer, theme);
            }
            (View::Cheese, _, _, Some(by_bonus)) => {
                panels::render_bonuses(pair, by_bonus, body, buffer, theme);
            }
            _ => Popup::new(theme, "", Line::styled("Calculating…", theme.muted()))
                .render(body, buffer),
        }
    }

    fn header(&self, theme: Theme) -> Header<'static> {
        let bonus = if self.fight.pair.has_curds(0) { "Cheese" } else { "Bonus" };
        let names = ["Fight", "Many battles", bonus];
        let header = Header::new(theme, "Battle").tabs(&names, self.view as usize);
        let seed = self.fight.seed;
        if self.view == View::Many {
            let done = self.analysis.tally.as_ref().map_or(0, Tally::trials);
            return header.trials(done, self.analysis.is_running().then_some(self.battles), seed);
        }
        let timeline = &self.script.timeline;
        let state = if !self.is_fight_visible() || timeline.is_finished() {
            String::new()
        } else if timeline.is_paused {
            "Paused · ".into()
        } else {
            format!("pace ×{} · ", timeline.pace())
        };
        header.status(format!("{state}seed {seed}"))
    }

    /// The step to render, and how far through it is. Nobody moves before the first blow.
    fn current_step(&self) -> (Step, f32) {
        match self.script.current() {
            Some((step @ Step { animation: Animation::Still(_), .. }, _)) => (step, 0.0),
            Some(current) => current,
            None => (playback::ending(&self.fight), 1.0),
        }
    }

    fn render_fight(&self, areas: &Areas, buffer: &mut Buffer, context: &Context) {
        let theme = context.theme;
        let (Step { animation, health, .. }, progress) = self.current_step();
        let healths = Health::during(animation, progress, health);
        let fighters = self.fight.pair.fighters();
        let names = fighters.map(|fighter| &*fighter.name);
        HealthBars { theme, names, full: fighters.map(Fighter::max_health), healths }
            .render(areas.health, buffer);
        let caption = matches!(animation, Animation::Ending(_))
            .then(|| commentary::announcement(&self.fight));
        let frame = self.picture.frame(theme, animation, progress);
        frame.caption(caption).render(areas.picture, buffer);
        let rounds = playback::blows_landed(&self.script) / 2;
        let so_far = self.analysis.by_round.get(..=rounds).unwrap_or_default();
        match so_far {
            [] => Line::styled("Calculating the odds…", theme.muted()).render(areas.odds, buffer),
            _ => self.odds_bar(so_far, theme).render(areas.odds, buffer),
        }
        if let Some(dialog) = &self.dialog {
            return dialog.render(areas.bottom, buffer, &self.fight.pair, context);
        }
        section("Log", theme).render(areas.log, buffer);
        self.log(areas.log_lines(), theme).render(areas.log_lines(), buffer);
        let block = section("Odds by round", theme);
        panels::render_rounds(so_far, block.inner(areas.chart), buffer, theme);
        block.render(areas.chart, buffer);
    }

    /// The bar for the last odds in `so_far`. It slides there as a round ends.
    fn odds_bar(&self, so_far: &[[f64; 3]], theme: Theme) -> OddsBar<'static> {
        let now = so_far[so_far.len() - 1];
        let chance = |ending: usize| percent(now[ending], 1);
        let bold = |ending: usize, words: String| Span::styled(words, theme.series(ending).bold());
        let labels = [
            Line::from_iter([
                Span::styled("Odds  ", theme.muted()),
                bold(0, format!("{} {:>6}", Theme::mark(0), chance(0))),
            ]),
            Line::from_iter([
                bold(1, format!("{:<6} {}", chance(1), Theme::mark(1))),
                Span::styled(format!("  {} Both fall ", Theme::mark(2)), theme.series(2)),
                bold(2, format!("{:>6}", chance(2))),
            ]),
        ];
        let bar = OddsBar { theme, chances: now, labels };
        let (step, progress) = self.current_step();
        match (step.animation, so_far) {
            (Animation::Blow(Blow { side: 1, .. }), &[.., before, _]) if progress >= IMPACT => {
                bar.animated_from(before, progress)
            }
            _ => bar,
        }
    }

    pub(super) fn log(&self, area: Rect, theme: Theme) -> Log {
        let width = Log::line_width(area);
        let lines = playback::log(&self.fight, &self.script, &self.analysis.by_round, width, theme);
        Log { theme, lines, scroll: self.scroll }
    }
}
