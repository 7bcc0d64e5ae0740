//! The duel's log: each foe, and each round with the coach's verdict.

use std::cmp::Ordering;

use ratatui::text::{Line, Span};

use crate::{
    duel::{Attempt, Foe, Grade, Round, wording},
    text,
    ui::{
        Theme,
        widgets::{self, SelectList},
    },
};

/// The columns for a round's number, for its two moves, and for what they did.
const COLUMNS: [usize; 3] = [9, 17, 20];

/// The lines for the first rounds of a game, and for each foe that has been met.
pub fn lines(game: &Attempt, rounds: usize, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (fight, foe) in game.quest().foes().iter().enumerate().take(game.fight() + 1) {
        lines.extend(foe_lines(foe, width, theme));
        let played = game.rounds()[..rounds].iter().filter(|round| round.fight == fight);
        lines.extend(played.flat_map(|round| round_lines(round, width, theme)));
    }
    lines
}

fn foe_lines(foe: &Foe, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let name =
        widgets::series_name(1, &foe.fighter.name, width / 3, theme).style(theme.series(1).bold());
    let temper = Span::styled(format!("  Temper: {}", wording::temper(foe)), theme.muted());
    let usual = "A smash is a double blow. Each curd you keep adds 1 to your strikes.";
    let advice =
        widgets::wrapped(foe.introduction.as_deref().unwrap_or(usual), width, theme.text());
    [vec![Line::from_iter([name, temper])], advice].concat()
}

/// A round on one line, or on two if its verdict does not fit.
fn round_lines(round: &Round, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let cells = [
        (format!("Round {}", round.number), theme.muted()),
        (format!("{} vs {}", round.choice.name(), round.intent.name()), theme.strong()),
        (wording::outcome(round), theme.text()),
    ];
    let padded = cells.into_iter().zip(COLUMNS);
    let mut line: Line = padded
        .map(|((words, style), columns)| Span::styled(format!("{:columns$}", words + " "), style))
        .collect();
    let (mark, style) = match round.advice.grade(round.choice) {
        Grade::Best => ("★", theme.series(3).bold()),
        Grade::Fine => ("✓", theme.series(3)),
        Grade::Mistake => ("✗", theme.warning()),
    };
    let verdict = Span::styled(format!("{mark} {}", wording::verdict(round)), style);
    if line.width() + usize::from(text::width(&verdict.content)) <= width.into() {
        line.push_span(verdict);
        vec![line]
    } else {
        vec![line, Line::from_iter([" ".repeat(COLUMNS[0]).into(), verdict])]
    }
}

/// The foes of the quest, with the current one selected and those that are beaten ticked.
pub fn foe_list(game: &Attempt, theme: Theme) -> SelectList<'static> {
    let row = |(fight, foe): (usize, &Foe)| {
        let words = format!("{} {}", fight + 1, foe.fighter.name);
        match fight.cmp(&game.fight()) {
            Ordering::Less => Line::styled(words + " ✓", theme.series(3)),
            Ordering::Equal => Line::styled(words, theme.strong()),
            Ordering::Greater => Line::styled(words, theme.muted()),
        }
    };
    SelectList::new(theme, game.quest().foes().iter().enumerate().map(row), Some(game.fight()))
}
