//! The duel's log: each foe, and each round and pick with the coach's verdict.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::scene::Scene;
use crate::{
    games::{
        duel::rules::{Coach, Decision, Foe, Grade, Quest, wording},
        fight::picture::Log,
    },
    ui::{Theme, widgets},
};

/// The columns for a round's number, for its two moves, and for what they did.
const COLUMNS: [usize; 3] = [9, 17, 20];

/// The log of what the player has seen, laid out for `area`.
pub fn of(scene: &Scene, area: Rect, theme: Theme) -> Log {
    let coach = scene.coach.as_ref();
    let quest = scene.game.quest();
    let width = Log::line_width(area);
    let mut lines = vec![foe_line(&quest.foes()[0], width, theme)];
    for decision in scene.seen_decisions() {
        let mut line = decision_line(quest, decision, theme);
        let verdict = coach.map(|coach| verdict(quest, coach, decision, theme)).unwrap_or_default();
        if line.width() + verdict.width() > width.into() {
            lines.push(line);
            line = " ".repeat(COLUMNS[0]).into();
        }
        line.push_span(verdict);
        lines.push(line);
        if let Decision::Pick(picked) = decision {
            lines.push(foe_line(&quest.foes()[picked.after.fight], width, theme));
        }
    }
    Log { theme, lines, scroll: scene.log_scroll.unwrap_or(0) }
}

/// The coach's opinion of `decision`, with the mark of its grade.
pub fn verdict(quest: &Quest, coach: &Coach, decision: &Decision, theme: Theme) -> Span<'static> {
    let grade = Grade::of(coach.cost(decision));
    let style = match grade {
        Grade::Best => theme.series(3).bold(),
        Grade::Fine => theme.series(3),
        Grade::Mistake => theme.warning(),
    };
    Span::styled(format!("{} {}", grade.mark(), wording::verdict(quest, coach, decision)), style)
}

fn foe_line(foe: &Foe, width: u16, theme: Theme) -> Line<'static> {
    let name =
        widgets::series_name(1, &foe.fighter.name, width / 3, theme).style(theme.series(1).bold());
    let temper = Span::styled(format!("  Temper: {}", wording::temper(foe)), theme.muted());
    Line::from_iter([name, temper])
}

fn decision_line(quest: &Quest, decision: &Decision, theme: Theme) -> Line<'static> {
    let cells = match *decision {
        Decision::Move(round) => [
            format!("Round {}", round.number),
            format!("{} vs {}", round.choice.name(), round.intent.name()),
            wording::outcome(&round),
        ],
        Decision::Pick(picked) => [
            "Pick".into(),
            wording::pick_name(quest, picked.won.fight, picked.pick).into(),
            wording::restored(picked),
        ],
    };
    let looks = COLUMNS.into_iter().zip([theme.muted(), theme.strong(), theme.text()]);
    let padded = |(words, (columns, style)): (String, (usize, _))| {
        Span::styled(format!("{:columns$}", words + " "), style)
    };
    cells.into_iter().zip(looks).map(padded).collect()
}
