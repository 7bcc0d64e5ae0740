//! Playing a battle back: its script of a pause, each blow and the ending, and its log so far.

use std::time::Duration;

use az::SaturatingAs;
use ratatui::text::{Line, Span};

use crate::{
    games::{
        battle::rules::{Fight, commentary, report},
        fight::picture::{Animation, Blow, BlowKind, IMPACT, Pose, Script, Step},
    },
    text,
    ui::{Theme, widgets::wrapped},
};

const OPENING: Duration = Duration::from_millis(1200);
const BLOW: Duration = Duration::from_secs(1);
const ENDING: Duration = Duration::from_millis(1200);
/// The columns of a blow's line that are neither names nor numbers.
const SPACING: u16 = 8;

/// The steps of a whole battle.
pub fn steps(fight: &Fight) -> Vec<Step> {
    let animation = Animation::Still([Pose::Guard; 2]);
    let mut steps = vec![Step { animation, health: fight.health_after(0), duration: OPENING }];
    for round in 0..fight.rounds.len() {
        steps.extend([0, 1].map(|side| blow(fight, round, side)));
    }
    steps.push(ending(fight));
    steps
}

/// The last step, which stays on the screen once it is over.
pub fn ending(fight: &Fight) -> Step {
    let health = fight.health_after(fight.rounds.len());
    Step { animation: Animation::Ending(fight.ending()), health, duration: ENDING }
}

fn blow(fight: &Fight, round: usize, side: usize) -> Step {
    let played = fight.rounds[round];
    let mut health = fight.health_after(round);
    if side == 1 {
        health[1] = played.health[1];
    }
    let blow = Blow {
        side,
        kind: BlowKind::Strike,
        roll: Some(played.rolls[side]),
        bonus: fight.pair[side].bonus,
        damage: played.damage[side],
        defender: Pose::Guard,
        is_dying: health[side] == 0,
        blunted_by: None,
    };
    Step { animation: Animation::Blow(blow), health, duration: BLOW }
}

/// How many blows have landed. Each round has two.
pub fn blows_landed(script: &Script) -> usize {
    let blows = script.progress().filter(|(step, _)| matches!(step.animation, Animation::Blow(_)));
    blows.filter(|&(_, progress)| progress >= IMPACT).count()
}

/// Moves on by `steps` rounds, or back if negative, and pauses just before that round ends.
/// The last round brings the ending.
pub fn step_rounds(script: &mut Script, fight: &Fight, steps: isize) {
    let rounds = (blows_landed(script) / 2).saturating_add_signed(steps);
    let round_end = (OPENING + BLOW * (2 * rounds).saturating_as()).saturating_sub(BLOW / 100);
    script.timeline.seek(if rounds < fight.rounds.len() { round_end } else { Duration::MAX });
    script.timeline.is_paused = true;
}

/// The log as far as `script` has come. `odds_by_round` is empty while it is unknown.
pub fn log(
    fight: &Fight,
    script: &Script,
    odds_by_round: &[[f64; 3]],
    width: u16,
    theme: Theme,
) -> Vec<Line<'static>> {
    let introduce =
        |side| wrapped(&commentary::introduction(&fight.pair, side), width, theme.series(side));
    let mut lines = [introduce(0), introduce(1)].concat();
    let blows = blows_landed(script);
    for round in 0..blows.div_ceil(2) {
        let is_over = round < blows / 2;
        let remark = if is_over { commentary::remark(fight, round) } else { String::new() };
        let mut lead = format!("Round {}  ", round + 1);
        for words in text::wrap(&remark, width.saturating_sub(text::width(&lead))) {
            let words = Span::styled(words, theme.muted());
            lines.push(Span::styled(lead.clone(), theme.strong()) + words);
            lead = " ".repeat(lead.len());
        }
        lines.push(blow_line(fight, round, 0, width, theme));
        if is_over {
            lines.push(blow_line(fight, round, 1, width, theme));
        }
    }
    if script.current().is_none_or(|(step, _)| matches!(step.animation, Animation::Ending(_))) {
        lines.extend(wrapped(&commentary::announcement(fight), width, theme.accent()));
        if !odds_by_round.is_empty() {
            let turning_point = commentary::turning_point(fight, odds_by_round);
            lines.extend(wrapped(&turning_point, width, theme.text()));
        }
    }
    lines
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::fight::Pair;

    #[test]
    fn steps_go_round_by_round_to_the_ending_and_back() {
        let fight = Fight::new(Pair::classic(), 7.into());
        let blows = 2 * fight.rounds.len();
        let mut script = Script::new(steps(&fight), Duration::ZERO);
        let after = [-1, 1, 1, 99, 1, -1].map(|steps| {
            step_rounds(&mut script, &fight, steps);
            (blows_landed(&script), script.timeline.is_finished())
        });
        let end = (blows, true);
        assert_eq!(after, [(0, false), (2, false), (4, false), end, end, (blows - 2, false)]);
    }
}
