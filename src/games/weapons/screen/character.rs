//! The character panel, where the arrow keys set the rules for every weapon.

use std::ops::ControlFlow;

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length, Max},
        Flex, Layout, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::{CHARACTER, model::Model};
use crate::{
    app::{Context, Dialog, InputMode},
    dice::{Expression, Operator},
    games::weapons::rules::{
        Rule, Rules, parse,
        rules::{EDITIONS, Takes, Value},
    },
    text,
    ui::{
        Action, Binding, Event,
        actions::{
            BACK, CONFIRM, DOWN, LEFT, NEXT_VIEW, PAGE_DOWN, PAGE_UP, PREVIOUS_VIEW, RIGHT, TOGGLE,
            UP,
        },
        bind, cycle, cycle_among,
        widgets::{Panel, SelectList},
    },
};

const COLUMNS: usize = 3;
const COLUMN_LENGTH: u16 = 9;
const TITLE_WIDTH: u16 = 16;
/// The rows that the panel takes: its rules, a line of help and its frame.
const HEIGHT: u16 = COLUMN_LENGTH + 3;

pub const KEYS: &[Binding] = &[
    bind(UP, "rule", "Choose the rule above"),
    bind(DOWN, "rule", "Choose the rule below"),
    bind(NEXT_VIEW, "column", "Go to the next column"),
    bind(PREVIOUS_VIEW, "", "Go to the column before"),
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
    fn act(&mut self, action: Action, model: &mut Model) {
        let flags: Vec<Rule> = Rule::flags().collect();
        let rule = flags[self.chosen];
        let mut rules = model.set.character.clone();
        let next_column = |steps: isize| {
            let places = COLUMNS * usize::from(COLUMN_LENGTH);
            cycle(self.chosen, steps * COLUMN_LENGTH.saturating_as::<isize>(), places)
                .min(flags.len() - 1)
        };
        match action {
            UP => self.chosen = cycle(self.chosen, -1, flags.len()),
            DOWN => self.chosen = cycle(self.chosen, 1, flags.len()),
            PREVIOUS_VIEW => self.chosen = next_column(-1),
            NEXT_VIEW => self.chosen = next_column(1),
            LEFT => adjust(&mut rules, rule, -1),
            RIGHT => adjust(&mut rules, rule, 1),
            PAGE_DOWN => adjust(&mut rules, rule, -10),
            PAGE_UP => adjust(&mut rules, rule, 10),
            TOGGLE => toggle(&mut rules, rule),
            _ => {}
        }
        model.error = None;
        if rules != model.set.character {
            model.set_character(&rules);
        }
    }
}

impl Dialog<Model> for CharacterPanel {
    fn update(
        &mut self,
        event: &Event,
        model: &mut Model,
        _context: &mut Context,
    ) -> ControlFlow<()> {
        match *event {
            Event::Action(CONFIRM) => return ControlFlow::Break(()),
            Event::Action(action) => self.act(action, model),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, model: &Model, context: &Context) {
        let theme = context.theme;
        let panel =
            Panel::new(theme, "Character").note("for every weapon, unless it says otherwise");
        let inside = panel.render_around(area, buffer);
        let rules = &model.set.character;
        let flags = Rule::flags().collect::<Vec<_>>();
        let [lists, help] = Layout::vertical([Fill(1), Length(1)]).areas(inside);
        let areas = Layout::horizontal([Max(30); COLUMNS]).flex(Flex::Start).split(lists);
        let length = usize::from(COLUMN_LENGTH);
        for (index, (column, &area)) in flags.chunks(length).zip(&*areas).enumerate() {
            let row = |&rule: &Rule| {
                let style = if rules.has(rule) { theme.accent() } else { theme.muted() };
                let value = text::clip(
                    &shown_value(rules, rule),
                    area.width.saturating_sub(TITLE_WIDTH + 2),
                );
                let title = text::pad(rule.description().title, TITLE_WIDTH);
                Line::from_iter([title.into(), Span::styled(value, style)])
            };
            let selected = (self.chosen / length == index).then_some(self.chosen % length);
            SelectList::new(theme, column.iter().map(row), selected).render(area, buffer);
        }
        let (footnote, style) = match &model.error {
            Some(error) => (text::capitalised(&error.error.message), theme.warning()),
            None => (flags[self.chosen].description().help.into(), theme.muted()),
        };
        Line::styled(text::clip(&footnote, help.width), style).render(help, buffer);
    }

    fn bindings(&self) -> Vec<Binding> {
        KEYS.into()
    }

    fn height(&self, _available: u16) -> u16 {
        HEIGHT
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Presses
    }
}

fn shown_value(rules: &Rules, rule: Rule) -> String {
    match (rules.number(rule), rules.get(rule)) {
        (Some(bonus), _) if matches!(rule, Rule::ToHit | Rule::TargetSave) => format!("{bonus:+}"),
        (Some(number), _) => number.to_string(),
        (None, Some(value)) => value.to_string(),
        (None, None) => "off".into(),
    }
}

/// Switches a rule off, or on at its usual value.
pub fn toggle(rules: &mut Rules, rule: Rule) {
    let usual = parse::read_value(rule, &rule.usual_value()).ok();
    set(rules, rule, usual.filter(|_| !rules.has(rule)));
}

/// Changes a rule by some steps, or switches it on if it has no value to change.
pub fn adjust(rules: &mut Rules, rule: Rule, steps: i32) {
    let takes = rule.description().takes;
    let typed = match (&takes, rules.number(rule), rules.get(rule)) {
        (Takes::Edition, edition, _) => {
            let editions = [None, Some(EDITIONS[0]), Some(EDITIONS[1])];
            let edition = cycle_among(&editions, edition, steps.signum().saturating_as());
            return set(rules, rule, edition.map(Value::Number));
        }
        (Takes::Number(allowed, _), Some(number), _) => {
            (number + steps).clamp(*allowed.start(), *allowed.end()).to_string()
        }
        (_, Some(number), _) => (number + steps).to_string(),
        (Takes::Bonus, _, Some(Value::Dice(bonus))) => raised(bonus.clone(), steps).to_string(),
        (_, _, Some(Value::Dice(dice))) => {
            let mut dice = dice.clone();
            if let Some(pool) = dice.sums_mut().into_iter().flatten().next() {
                pool.count = (i32::from(pool.count) + steps).max(1).saturating_as();
            }
            dice.to_string()
        }
        _ => return toggle(rules, rule),
    };
    // Reading it back holds the new value to the limits of a typed one.
    if let Ok(value) = parse::read_value(rule, &typed) {
        let is_neutral = rule.neutral().map(Value::Number).as_ref() == Some(&value);
        set(rules, rule, (!is_neutral).then_some(value));
    }
}

/// A bonus with its leading number raised, or with one put in front.
fn raised(bonus: Expression, steps: i32) -> Expression {
    match bonus {
        Expression::Number(number) => Expression::Number(number + steps),
        Expression::Negated(number) if number.pools().is_empty() => {
            Expression::Negated(raised(*number, -steps).into())
        }
        Expression::Operation(left, operator @ (Operator::Add | Operator::Subtract), right) => {
            Expression::Operation(raised(*left, steps).into(), operator, right)
        }
        dice => Expression::Operation(Expression::Number(steps).into(), Operator::Add, dice.into()),
    }
}

/// Sets a rule so that no rule about the attack roll is left without an armour class.
fn set(rules: &mut Rules, rule: Rule, value: Option<Value>) {
    rules.set(rule, value);
    if rules.has(Rule::ArmourClass) || !rules.rules().any(Rule::needs_armour_class) {
        return;
    }
    if rule == Rule::ArmourClass {
        *rules = rules.filtered(|rule| !rule.needs_armour_class());
    } else {
        toggle(rules, Rule::ArmourClass);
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

    #[test]
    fn a_value_with_dice_keeps_them_as_it_changes() {
        for (rule, typed, steps, changed) in [
            (Rule::ToHit, "7+1d4", 1, "8+1d4"),
            (Rule::ToHit, "0-1d4", -10, "-10-1d4"),
            (Rule::ToHit, "-1-1d4", 10, "9-1d4"),
            (Rule::ToHit, "1d4", 1, "1+1d4"),
            (Rule::FirstHit, "3d6+1", -10, "1d6+1"),
        ] {
            let mut rules = Rules::default();
            rules.set(rule, parse::read_value(rule, typed).ok());
            adjust(&mut rules, rule, steps);
            assert_eq!(shown_value(&rules, rule), changed);
        }
    }

    #[test]
    fn every_flag_has_its_place() {
        assert!(Rule::flags().count() <= COLUMNS * usize::from(COLUMN_LENGTH));
        assert!(Rule::flags().all(|rule| text::width(rule.description().title) < TITLE_WIDTH));
        assert!(Rule::ALL.iter().all(|rule| text::width(rule.description().help) <= 56));
    }
}
