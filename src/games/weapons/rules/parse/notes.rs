//! Notes on what is accepted, but was probably meant otherwise.

use super::{advice, rule};
use crate::{
    dice::notation::{is_damage_word, without_inline_rolls},
    games::weapons::rules::rules::{Rule, Takes},
    text::{self, Cursor},
};

/// How the note starts that must come before all others.
pub const UNREAD_MULTIATTACK: &str = "Its Multiattack was not read";
/// The most columns of typed text that a note quotes, and of dice that it names besides.
const QUOTED_WIDTH: u16 = 110;
const DICE_WIDTH: u16 = 60;

/// The dice in some text, such as `2d6` and `d8`.
fn dice_in(words: &str) -> Vec<String> {
    let folded: String = words.chars().map(text::fold).collect();
    let is_dice = |word: &&str| {
        let after_count = word.trim_start_matches(|c: char| c.is_ascii_digit());
        after_count
            .strip_prefix('d')
            .is_some_and(|sides| sides.starts_with(|c: char| c.is_ascii_digit()))
    };
    folded.split(|c: char| !c.is_alphanumeric()).filter(is_dice).map(Into::into).collect()
}

/// Whether some text has dice in it.
pub fn has_dice(words: &str) -> bool {
    !dice_in(words).is_empty()
}

/// Some typed text in quotes, on one line.
pub fn quoted(words: &str) -> String {
    quoted_list(&[text::single_spaced(words)])
}

/// Some passages in quotes. Past what a note has room for, only their dice are given.
pub fn quoted_list(passages: &[String]) -> String {
    let quotes: Vec<String> = passages.iter().map(|passage| format!("\"{passage}\"")).collect();
    let list = text::spoken_list(&quotes);
    if text::width(&list) <= QUOTED_WIDTH {
        return list;
    }
    let shown = text::wrap(&list, QUOTED_WIDTH).swap_remove(0);
    let close = if shown.matches('"').count() % 2 == 1 { "…\"" } else { "…" };
    let hidden: Vec<String> = dice_in(&list).into_iter().skip(dice_in(&shown).len()).collect();
    match text::clip(&text::spoken_list(&hidden), DICE_WIDTH) {
        hidden if hidden.is_empty() => format!("{shown}{close}"),
        hidden => format!("{shown}{close}, with {hidden}"),
    }
}

/// The note on the damage of a failed save that came without its DC.
pub fn on_missing_dc(formula: &str, save: Rule) -> String {
    let line = format!("{}, {}", text::clip(formula, DICE_WIDTH), save.example());
    format!("There is no DC here, so no save is rolled. For one, write '{line}' with the real DC.")
}

/// A note for each tag that says more than a type of damage.
pub fn on_tags(cursor: Cursor) -> Vec<String> {
    let folded = without_inline_rolls(&cursor.folded());
    let mut notes = Vec::new();
    let mut start = None;
    for (position, character) in folded.chars().enumerate() {
        if character == '[' {
            start = Some(position);
        } else if let (']', Some(start)) = (character, start) {
            notes.extend(on_tag(cursor.take(position + 1).skip(start)));
        }
    }
    notes
}

fn on_tag(tag: Cursor) -> Option<String> {
    let folded = tag.folded();
    let mut words = folded.split(|c: char| !c.is_alphanumeric());
    if words.all(|word| ["", "and", "or", "type"].contains(&word) || is_damage_word(word)) {
        return None;
    }
    let remedy = advice::for_idea(&folded).unwrap_or(
        "for dice that count once a turn, write them after a comma, as in first-hit 3d6",
    );
    let tag = quoted(&tag.text());
    Some(format!("The tag {tag} changes nothing, so its dice count on every hit: {remedy}."))
}

/// A note on a label that seems to hold part of the turn.
pub fn on_label(label: Cursor) -> Option<String> {
    let last_part = label.split_at_commas().pop().filter(|part| part.start > label.start);
    let rule =
        last_part.and_then(rule::named).filter(|rule| rule.description().takes != Takes::Nothing);
    let remedy = match rule {
        Some(rule) => format!("For the rule, leave out the colon: {}", rule.example()),
        None if has_dice(&label.text()) => {
            "For two attacks in a turn, join them with ', then', as in 1d6+4, then 1d6".into()
        }
        None if label.folded().contains("to hit") && label.folded().contains('+') => {
            "For a bonus to hit, write it after the dice, as in 1d6+2, to-hit 4".into()
        }
        None => return None,
    };
    Some(format!("All of {} is the label, and none of it counts. {remedy}.", quoted(&label.text())))
}

/// A note on a comment that has dice or a rule in it.
pub fn on_comment(comment: Cursor) -> Option<String> {
    // Refusing a part is slow, and a comment that has no rule this early is prose.
    const MOST_PARTS: usize = 8;
    let has_rule = comment
        .split_at_commas()
        .into_iter()
        .skip(1)
        .take(MOST_PARTS)
        .any(|part| rule::read(part).is_ok() || part.strip_word("then").is_some());
    (has_rule || has_dice(&comment.text())).then(|| {
        format!(
            "Left out, as a comment: {}. To count it, put it before the #.",
            quoted(&comment.text())
        )
    })
}
