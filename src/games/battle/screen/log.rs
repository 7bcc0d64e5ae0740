//! The log, which lists each round as it is played back.

use ratatui::text::{Line, Span};

use super::playback;
use crate::{
    games::{
        battle::rules::{Fight, commentary, report},
        fight::picture::{Animation, Script},
    },
    text,
    ui::{Theme, widgets},
};

/// The columns of a blow's line that are neither names nor numbers.
const SPACING: u16 = 8;

/// The log's lines up to the playback position, given the odds after each round if they are known.
pub fn lines(
    fight: &Fight,
    script: &Script,
    odds_by_round: Option<&[[f64; 3]]>,
    width: u16,
    theme: Theme,
) -> Vec<Line<'static>> {
    let introduce = |side| {
        widgets::wrapped(&commentary::introduction(&fight.pair, side), width, theme.series(side))
    };
    let mut lines = [introduce(0), introduce(1)].concat();
    let blows = playback::blows_landed(script);
    for blow in 0..blows {
        let round = blow / 2;
        let side = blow % 2;
        if side == 0 {
            lines.extend(heading(fight, round, round < blows / 2, width, theme));
        }
        lines.push(blow_line(fight, round, side, width, theme));
    }
    if script.current().is_none_or(|(step, _)| matches!(step.animation, Animation::Ending(_))) {
        lines.extend(widgets::wrapped(&commentary::announcement(fight), width, theme.accent()));
        let turning_point =
            odds_by_round.map(|odds_by_round| commentary::turning_point(fight, odds_by_round));
        lines.extend(
            turning_point
                .into_iter()
                .flat_map(|words| widgets::wrapped(&words, width, theme.text())),
        );
    }
    lines
}

/// A round's number, and once it is over, a remark on it.
fn heading(
    fight: &Fight,
    round: usize,
    is_over: bool,
    width: u16,
    theme: Theme,
) -> Vec<Line<'static>> {
    let number = format!("Round {}  ", round + 1);
    let indent = text::width(&number);
    let remark = if is_over { commentary::remark(fight, round) } else { String::new() };
    let leads = [number].into_iter().chain(std::iter::repeat(" ".repeat(indent.into())));
    let line = |(lead, words): (String, String)| {
        Line::from_iter([Span::styled(lead, theme.strong()), Span::styled(words, theme.muted())])
    };
    leads.zip(text::wrap(&remark, width.saturating_sub(indent))).map(line).collect()
}

fn blow_line(fight: &Fight, round: usize, side: usize, width: u16, theme: Theme) -> Line<'static> {
    let blow = report::blow(fight, round, side);
    let change = report::health_change(fight, round, side);
    let room = width.saturating_sub(text::width(&blow) + text::width(&change) + SPACING) / 2;
    let longest =
        fight.pair.fighters().iter().map(|fighter| text::width(&fighter.name)).max().unwrap_or(0);
    let name = |side: usize| {
        Span::styled(text::pad(&fight.pair[side].name, longest.min(room)), theme.series(side))
    };
    let is_felled = fight.rounds[round].health[1 - side] == 0;
    Line::from_iter([
        "  ".into(),
        name(side),
        Span::styled(format!(" {blow}"), theme.strong()),
        Span::styled("  ▸ ", theme.border()),
        name(1 - side),
        Span::styled(format!(" {change}"), if is_felled { theme.warning() } else { theme.text() }),
    ])
}
