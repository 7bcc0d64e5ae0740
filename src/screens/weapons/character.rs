//! The character panel, where the arrow keys set every attack rule.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::{CHARACTER, model::Model};
use crate::{
    text,
    ui::{
        Action, Binding, Theme,
        actions::{BACK, CONFIRM, DOWN, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, TOGGLE, UP},
        bind, cycle, cycle_among,
        widgets::{Panel, SelectList},
    },
    weapons::{Rule, Rules},
};

/// The rows that the panel takes.
pub const HEIGHT: u16 = 10;
/// The rules in the first column: those about the attack roll.
const COLUMN_LENGTH: usize = 7;

pub const KEYS: &[Binding] = &[
    bind(UP, "rule", "Choose the rule above"),
    bind(DOWN, "rule", "Choose the rule below"),
    bind(LEFT, "change", "One less"),
    bind(RIGHT, "change", "One more"),
    bind(TOGGLE, "on, off", "Switch it on or off"),
    bind(CONFIRM, "done", "Close the panel").or(&[BACK, CHARACTER]),
    bind(PAGE_UP, "by ten", "Ten more"),
    bind(PAGE_DOWN, "by ten", "Ten less"),
];

/// The panel, and which rule is chosen in it.
#[derive(Default)]
pub struct CharacterPanel {
    chosen: usize,
}

impl CharacterPanel {
    /// Does an action, and passes any change on to the model.
    pub fn act(&mut self, action: Action, model: &mut Model) {
        let (rule, mut rules) = (Rule::ALL[self.chosen], model.set.character.clone());
        match action {
            UP => self.chosen = cycle(self.chosen, -1, Rule::ALL.len()),
            DOWN => self.chosen = cycle(self.chosen, 1, Rule::ALL.len()),
            LEFT => adjust(&mut rules, rule, -1),
            RIGHT => adjust(&mut rules, rule, 1),
            PAGE_DOWN => adjust(&mut rules, rule, -10),
            PAGE_UP => adjust(&mut rules, rule, 10),
            TOGGLE => toggle(&mut rules, rule),
            _ => {}
        }
        model.error = None;
        if rules != model.set.character {
            model.change(&model.set.typed(), &rules);
        }
    }

    /// Draws the rules in two columns, and what the chosen one does.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer, theme: Theme, model: &Model) {
        let inside =
            Panel::new(theme, "Character").note("for every weapon").render_around(area, buffer);
        let rules = &model.set.character;
        let row = |&rule: &Rule| {
            let value = match (rules.get(rule).or(rule.neutral()), rule.description().values) {
                (None, _) => "off".into(),
                (Some(_), None) => "on".into(),
                (Some(bonus), _) if rule == Rule::ToHit => format!("{bonus:+}"),
                (Some(value), _) => value.to_string(),
            };
            let style = if rules.has(rule) { theme.accent() } else { theme.muted() };
            let spans =
                vec![text::pad(rule.description().title, 23).into(), Span::styled(value, style)];
            Line::from(spans)
        };
        let [lists, help] = Layout::vertical([Fill(1), Length(1)]).areas(inside);
        let columns = Layout::horizontal([Fill(1); 2])
            .spacing(2)
            .split(Rect { width: lists.width.min(90), ..lists });
        for (index, column) in Rule::ALL.chunks(COLUMN_LENGTH).enumerate() {
            let selected =
                (self.chosen / COLUMN_LENGTH == index).then_some(self.chosen % COLUMN_LENGTH);
            SelectList::new(theme, column.iter().map(row), selected).render(columns[index], buffer);
        }
        let footnote = match &model.error {
            Some(error) => Line::styled(text::capitalised(&error.error.message), theme.warning()),
            None => Line::styled(Rule::ALL[self.chosen].description().help, theme.muted()),
        };
        footnote.render(help, buffer);
    }
}

/// Switches a rule off, or on at its usual value.
pub fn toggle(rules: &mut Rules, rule: Rule) {
    let usual = rule.description().values.map_or(1, |(_, usual)| usual);
    set(rules, rule, (!rules.has(rule)).then_some(usual));
}

fn adjust(rules: &mut Rules, rule: Rule, steps: i32) {
    match (rules.get(rule).or(rule.neutral()), rule.description().values) {
        (value, _) if rule == Rule::GreatWeaponFighting => {
            let years = [None, Some(2014), Some(2024)];
            set(rules, rule, cycle_among(&years, value, if steps < 0 { -1 } else { 1 }));
        }
        (Some(value), Some((allowed, _))) => {
            let value = Some((value + steps).clamp(*allowed.start(), *allowed.end()));
            set(rules, rule, value.filter(|_| value != rule.neutral()));
        }
        _ => toggle(rules, rule),
    }
}

/// Sets a rule so that no rule about the attack roll is left without an armour class.
fn set(rules: &mut Rules, rule: Rule, value: Option<i32>) {
    rules.set(rule, value);
    while let Some(idle) = rules.rule_needing_armour_class() {
        if rule == Rule::ArmourClass {
            rules.set(idle, None);
        } else {
            toggle(rules, Rule::ArmourClass);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_attack_roll_and_its_armour_class_come_and_go_together() {
        let mut rules = Rules::default();
        adjust(&mut rules, Rule::ToHit, 1);
        adjust(&mut rules, Rule::Attacks, 10);
        assert_eq!(rules.to_strings(), ["ac 15", "to-hit 1", "attacks 10"]);
        toggle(&mut rules, Rule::ArmourClass);
        assert_eq!(rules.to_strings(), ["attacks 10"]);
    }
}
