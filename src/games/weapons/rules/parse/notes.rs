//! Notes on what is accepted, but was probably meant otherwise.

use crate::{games::weapons::rules::rules::Rule, text};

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
