//! The three cards from which the player chooses a move.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span, Text},
    widgets::{Block, BorderType, Paragraph, Widget},
};

use crate::{
    duel::{Advice, FightState, Grade, Intent, Matchup, Move, wording},
    text::figures::percent,
    ui::Theme,
};

/// Each move with what it would do now.
pub struct MoveCards<'a> {
    pub theme: Theme,
    pub matchup: Matchup<'a>,
    pub state: FightState,
    pub intent: Intent,
    pub selected: Move,
    /// The label of each move's own key.
    pub keys: [String; 3],
    /// The chances to show, if the player has asked for them.
    pub hints: Option<Advice>,
}

impl MoveCards<'_> {
    /// The rows that the cards need. A foe with a huge bonus has figures too long for one line.
    pub fn height(matchup: Matchup) -> u16 {
        if matchup.foe.bonus < 50 { 3 } else { 4 }
    }

    /// Where each move's card is.
    pub fn areas(area: Rect) -> [Rect; 3] {
        Layout::horizontal([Constraint::Fill(1); 3]).areas(area)
    }

    fn title(&self, choice: Move) -> String {
        match choice {
            Move::Strike if self.state.has_riposte => "Riposte ×2".into(),
            Move::Eat => format!("Eat a curd ({})", self.state.curds),
            Move::Strike | Move::Parry => choice.name().into(),
        }
    }

    fn hint(&self, choice: Move) -> Option<Line<'static>> {
        let advice = self.hints?;
        let chance = percent(advice.chance(choice)?, 2);
        let line = match advice.grade(choice) {
            Grade::Best => Line::styled(format!(" ★ best {chance} "), self.theme.series(3).bold()),
            Grade::Fine | Grade::Mistake => Line::styled(format!(" {chance} "), self.theme.text()),
        };
        Some(line.centered())
    }
}

impl Widget for MoveCards<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        for (choice, card) in Move::ALL.into_iter().zip(Self::areas(area)) {
            let is_selected = choice == self.selected;
            let (border, border_style, name_style, marker) = match choice {
                _ if is_selected => (BorderType::Thick, theme.accent(), theme.accent(), " ▸"),
                _ if self.state.allows(choice) => {
                    (BorderType::Rounded, theme.border(), theme.strong(), "")
                }
                _ => (BorderType::Rounded, theme.border(), theme.muted(), ""),
            };
            let block = Block::bordered()
                .border_type(border)
                .border_style(border_style)
                .title(Span::styled(format!("{marker} {} ", self.title(choice)), name_style))
                .title(
                    Line::styled(format!(" {} ", self.keys[choice as usize]), theme.muted())
                        .right_aligned(),
                )
                .title_bottom(self.hint(choice).unwrap_or_default());
            let mut forecast = wording::forecast(self.matchup, self.state, self.intent, choice);
            if block.inner(card).height > 1 {
                forecast = forecast.replace(", ", ",\n");
            }
            let style = if is_selected { theme.strong() } else { theme.muted() };
            Paragraph::new(Text::styled(forecast, style))
                .centered()
                .block(block)
                .render(card, buffer);
        }
    }
}
