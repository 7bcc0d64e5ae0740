//! The character panel, where you type or step through the rules for every weapon.

use std::ops::ControlFlow;

use az::SaturatingAs;
use crossterm::event::KeyCode;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length, Max},
        Flex, Layout, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    CHARACTER,
    model::Model,
    words::{self, Paragraph},
};
use crate::{
    app::{Context, Dialog, InputMode},
    dice::{Expression, Operator},
    games::weapons::rules::{
        Question, Rule, Rules, parse,
        rule_table::{EDITIONS, Takes, Value},
        weapon::WeaponError,
    },
    text,
    ui::{
        Action, Binding, Event, TextField, Theme,
        actions::{
            BACK, CONFIRM, DOWN, LEFT, NEXT_VIEW, PAGE_DOWN, PAGE_UP, PREVIOUS_VIEW, RIGHT, TOGGLE,
            UP,
        },
        bind, cycle, cycle_among,
        widgets::{Panel, SelectList},
    },
};

const COLUMNS: usize = 3;
const ROWS: u8 = 10;
const TITLE_WIDTH: u16 = 16;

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

pub struct CharacterPanel {
    /// The position of the chosen rule among [`Rule::flags`].
    chosen: usize,
    /// The value being typed for that rule. It holds as soon as it can be read.
    typed: Option<TextField>,
    /// The rule whose missing number the panel was opened for.
    wanted: Option<Rule>,
}

impl CharacterPanel {
    /// Starts on the rule whose number is `wanted`, if there is one.
    pub fn new(wanted: Option<Rule>) -> Self {
        let chosen = Rule::flags().position(|flag| Some(flag) == wanted).unwrap_or(0);
        Self { chosen, typed: None, wanted }
    }

    fn rule(&self) -> Rule {
        Rule::flags().nth(self.chosen).unwrap_or(Rule::ArmourClass)
    }

    fn type_value(&mut self, event: &Event, model: &mut Model) {
        let rule = self.rule();
        let is_typing = self.typed.is_some() || starts_a_value(event);
        if !is_typing || rule.description().takes == Takes::Nothing {
            return;
        }
        self.typed.get_or_insert_with(|| TextField::new("")).update(event);
        if let Some(Ok(value)) = self.typed_value() {
            let mut rules = model.question.character();
            rules.set(rule, Some(value));
            self.apply(rules, model);
        }
    }

    fn typed_value(&self) -> Option<Result<Value, String>> {
        Some(parse::read_value(self.rule(), self.typed.as_ref()?.text()))
    }

    /// A rule about the attack roll brings an armour class with it. One that changes nothing,
    /// because every weapon is a build with a value of its own, is refused.
    fn apply(&self, rules: Rules, model: &mut Model) {
        let mut question = model.question.for_character(rules);
        if self.rule() != Rule::ArmourClass {
            question = question.map(Question::with_usual_armour_class);
        }
        let has_idle_rule = |question: &Question| question.set.check_flags().is_err();
        if question.as_ref().is_ok_and(has_idle_rule) && !has_idle_rule(&model.question) {
            let name = self.rule().name();
            let message = format!("a build keeps its own {name}: edit each weapon to change it");
            question = Err(WeaponError::whole("", message));
        }
        model.change(question);
    }

    fn act(&mut self, action: Action, model: &mut Model) {
        let count = Rule::flags().count();
        let rule = self.rule();
        let mut rules = model.question.character();
        self.typed = None;
        let places = COLUMNS * usize::from(ROWS);
        let next_column =
            |steps| cycle(self.chosen, steps * isize::from(ROWS), places).min(count - 1);
        match action {
            UP => self.chosen = cycle(self.chosen, -1, count),
            DOWN => self.chosen = cycle(self.chosen, 1, count),
            PREVIOUS_VIEW => self.chosen = next_column(-1),
            NEXT_VIEW => self.chosen = next_column(1),
            LEFT => rules = stepped(&model.question, rule, -1),
            RIGHT => rules = stepped(&model.question, rule, 1),
            PAGE_DOWN => rules = stepped(&model.question, rule, -10),
            PAGE_UP => rules = stepped(&model.question, rule, 10),
            TOGGLE => toggle(&mut rules, rule),
            _ => {}
        }
        model.error = None;
        if rule == Rule::ArmourClass && action == TOGGLE && !rules.has(rule) {
            rules = rules.filtered(|rule| !rule.needs_armour_class());
        }
        if rules != model.question.character() {
            self.apply(rules, model);
        }
    }

    /// What is wrong, what is asked for, or else what the chosen rule does.
    fn footnote(&self, model: &Model, theme: Theme) -> Paragraph {
        let rule = self.rule();
        match (self.typed_value(), &model.error) {
            (Some(Err(cause)), _) => (text::capitalised(&cause), theme.warning()),
            (_, Some(error)) => (words::error(error, &model.question.set), theme.warning()),
            _ if self.wanted == Some(rule) && !model.question.character().has(rule) => {
                (format!("Type the number, such as {}.", rule.usual_value()), theme.accent())
            }
            _ => (rule.description().help.into(), theme.muted()),
        }
    }
}

/// Whether `event` types the first character of a number or of dice.
pub fn starts_a_value(event: &Event) -> bool {
    matches!(event, Event::Key(key) if matches!(key.code, KeyCode::Char('0'..='9' | '+' | '-' | 'd')))
}

impl Dialog<Model> for CharacterPanel {
    fn update(&mut self, event: &Event, model: &mut Model, _: &mut Context) -> ControlFlow<()> {
        match *event {
            // The first press drops a value that cannot be read, and shows the one that holds.
            Event::Action(CONFIRM) if matches!(self.typed_value(), Some(Err(_))) => {
                self.typed = None;
            }
            Event::Action(CONFIRM) => return ControlFlow::Break(()),
            Event::Action(action) => self.act(action, model),
            Event::Key(_) => self.type_value(event, model),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, model: &Model, context: &Context) {
        let theme = context.theme;
        let panel =
            Panel::new(theme, "Character").note("for every weapon, unless it says otherwise");
        let inside = panel.render_around(area, buffer);
        let rules = &model.question.character();
        let flags = Rule::flags().collect::<Vec<_>>();
        let [lists, help] = Layout::vertical([Fill(1), Length(1)]).areas(inside);
        let areas = Layout::horizontal([Max(30); COLUMNS]).flex(Flex::Start).split(lists);
        let length = usize::from(ROWS);
        for (index, (column, &area)) in flags.chunks(length).zip(&*areas).enumerate() {
            let row = |&rule: &Rule| {
                let (value, style) = match &self.typed {
                    Some(typed) if rule == self.rule() => (typed.text().into(), theme.strong()),
                    _ if rules.has(rule) => (shown_value(rules, rule), theme.accent()),
                    _ if self.wanted == Some(rule) || model.question.missing.contains(&rule) => {
                        ("?".into(), theme.warning().bold())
                    }
                    _ => (shown_value(&in_force(&model.question, rule), rule), theme.muted()),
                };
                let value = text::clip(&value, area.width.saturating_sub(TITLE_WIDTH + 2));
                let title = text::pad(rule.description().title, TITLE_WIDTH);
                Line::from_iter([title.into(), Span::styled(value, style)])
            };
            let selected = (self.chosen / length == index).then_some(self.chosen % length);
            SelectList::new(theme, column.iter().map(row), selected).render(area, buffer);
        }
        let (footnote, style) = self.footnote(model, theme);
        Line::styled(text::clip(&footnote, help.width), style).render(help, buffer);
    }

    fn bindings(&self) -> Vec<Binding> {
        KEYS.into()
    }

    fn height(&self, _available: u16) -> u16 {
        // Its rules, a line of help and its frame.
        u16::from(ROWS) + 3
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
    rules.set(rule, if rules.has(rule) { None } else { usual });
}

/// The character of `question` with `rule` moved by `steps`.
pub fn stepped(question: &Question, rule: Rule, steps: i32) -> Rules {
    let mut rules = in_force(question, rule);
    adjust(&mut rules, rule, steps);
    rules
}

/// The character of `question`. If `rule` describes the target and only a weapon gives its number,
/// that number is added, so that the panel shows it and steps from it.
fn in_force(question: &Question, rule: Rule) -> Rules {
    let is_targets = matches!(rule, Rule::ArmourClass | Rule::TargetSave | Rule::TargetHealth);
    match question.number_in_force(rule) {
        Some(number) if is_targets => question.character().with_default(rule, number),
        _ => question.character(),
    }
}

/// Moves `rule` by `steps`, or switches it on if it has no value to move.
fn adjust(rules: &mut Rules, rule: Rule, steps: i32) {
    let takes = rule.description().takes;
    let typed = match (&takes, rules.number(rule), rules.get(rule)) {
        (Takes::Edition, edition, _) => {
            let editions = [None, Some(EDITIONS[0]), Some(EDITIONS[1])];
            let edition = cycle_among(&editions, edition, steps.signum().saturating_as());
            return rules.set(rule, edition.map(Value::Number));
        }
        (Takes::Number(allowed, _), Some(number), _) => {
            (number + steps).clamp(*allowed.start(), *allowed.end()).to_string()
        }
        (_, Some(number), _) => (number + steps).to_string(),
        (Takes::Bonus, _, Some(Value::Dice(bonus))) => raised(bonus.clone(), steps).to_string(),
        (_, _, Some(Value::Dice(dice) | Value::NamedDice(dice, _))) => {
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
        // A neutral value switches the rule off. A save of +0 stays set, to replace a build's default.
        let is_neutral = rule.neutral().map(Value::Number).as_ref() == Some(&value);
        rules.set(rule, (!is_neutral || rule == Rule::TargetSave).then_some(value));
    }
}

/// `7+1d4` raised by 1 is `8+1d4`, and `1d4` becomes `1+1d4`.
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

#[cfg(test)]
mod tests {
    use super::*;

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
        assert!(Rule::flags().count() <= COLUMNS * usize::from(ROWS));
        assert!(Rule::flags().all(|rule| text::width(rule.description().title) < TITLE_WIDTH));
        assert!(Rule::ALL.iter().all(|rule| text::width(rule.description().help) <= 56));
    }
}
