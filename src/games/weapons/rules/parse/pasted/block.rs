//! Splitting a whole stat block into its actions, and making a turn of them.
//!
//! Line breaks may be lost or may fall anywhere, so an action is found by its heading.

use super::{
    PastedAction, PastedTurn, attack,
    multiattack::{self, Attack},
    save,
    words::{Word, at, before, label, phrase, position, printed},
};
use crate::{
    dice::{exact::quick_mean, notation},
    games::weapons::rules::{
        parse::notes::{UNREAD_MULTIATTACK, has_dice},
        rules::{Rule, Value},
    },
    text,
};

const MULTIATTACK: &str = "multiattack";
const SECTIONS: [&str; 3] = ["traits", "actions", "reactions"];
/// The words before "Actions" in the titles of the other sections.
const OTHER_ACTIONS: [&str; 4] = ["bonus", "legendary", "lair", "mythic"];
const SIZES: [&str; 6] = ["tiny", "small", "medium", "large", "huge", "gargantuan"];
/// The words of a heading that have no capital letter.
const SMALL_WORDS: [&str; 11] =
    ["of", "the", "and", "or", "to", "in", "with", "from", "s", "'", "-"];
/// The most words in a name, and in the remark in brackets after it.
const MAX_NAME: usize = 8;
const MAX_REMARK: usize = 30;

/// A trait or an action, from its heading on.
struct Entry<'a> {
    words: &'a [Word],
    heading_length: usize,
    /// Whether it is among the ordinary actions, or the block has no sections.
    is_action: bool,
}

impl<'a> Entry<'a> {
    fn name(&self) -> &'a [Word] {
        before(&self.words[..self.heading_length], &["(", ".", ":"])
    }

    fn attack(&self) -> Option<Attack<'a>> {
        let is_limited =
            position(&self.words[..self.heading_length], &["recharge", "recharges", "day"]);
        let action = attack::is_attack(self.words).then(|| attack::read(self.words))?;
        let dice = notation::parse(&action.formula, &[]).ok();
        Some(Attack {
            name: self.name(),
            kind: before(&self.words[self.heading_length..], &["+", "-"]),
            is_at_will: self.is_action && is_limited.is_none(),
            mean: dice.and_then(|dice| quick_mean(&dice.expression)).unwrap_or(f64::MAX),
            action: PastedAction { name: label(self.name())?, ..action },
        })
    }
}

/// Reads a block, unless the words are only one action or have none that deals damage.
pub fn read(words: &[Word]) -> Option<PastedTurn> {
    let entries = entries(words);
    let attacks: Vec<Attack> = entries.iter().filter_map(Entry::attack).collect();
    let multiattack = entries.iter().find(|entry| at(entry.words, 0) == MULTIATTACK);
    let multiattack = multiattack.map(|entry| &entry.words[entry.heading_length..]);
    // One whose heading was not found is still there, and unread.
    let multiattack = multiattack.or(phrase(words, "multiattack .").and(Some(&[])));
    let harmful: Vec<&Entry> =
        entries.iter().filter(|entry| has_dice(&printed(entry.words))).collect();
    if multiattack.is_none() && harmful.len().max(attacks.len()) < 2 && !has_header(words) {
        return None;
    }

    let mut notes = Vec::new();
    let routine = multiattack.and_then(|text| multiattack::read(text, &attacks, &mut notes));
    let actions = if let Some(routine) = routine {
        let line = |(attack, count): (&Attack, u8)| {
            let mut action = attack.action.clone();
            action.rules.set(Rule::Attacks, (count > 1).then_some(Value::Number(count.into())));
            action
        };
        routine.into_iter().map(line).collect()
    } else {
        let first = attacks.first().map(|attack| attack.action.clone());
        let first = first.or_else(|| attack::is_attack(words).then(|| attack::read(words)));
        let mut saves = entries
            .iter()
            .filter(|entry| entry.is_action)
            .filter_map(|entry| save::read(entry.words));
        let first = first.or_else(|| saves.next())?;
        let name = &first.name;
        if multiattack.is_some() {
            notes.push(format!(
                "{UNREAD_MULTIATTACK}, so this is {name} once. \
                 Add the rest as in ', attacks 2, then 2d6+4'."
            ));
        } else if attacks.len() > 1 {
            notes.push(format!("It has no Multiattack, so this is its first attack, {name}."));
        }
        vec![first]
    };

    for action in &actions {
        notes.extend(action.notes.iter().map(|note| format!("{}. {note}", action.name)));
    }
    let names = harmful
        .iter()
        .filter(|entry| at(entry.words, 0) != MULTIATTACK)
        .filter_map(|entry| label(entry.name()));
    let others: Vec<String> =
        names.filter(|name| actions.iter().all(|action| !action.name.starts_with(name))).collect();
    if !others.is_empty() {
        notes.push(format!("Not counted: {}.", text::spoken_list(&others)));
    }
    let name = monster_name(words)
        .or_else(|| subject(multiattack?))
        .unwrap_or_else(|| actions[0].name.clone());
    Some(PastedTurn { name, actions, notes, is_stat_block: true })
}

/// Whether some words have the figures at the top of a stat block.
pub fn has_header(words: &[Word]) -> bool {
    ["speed", "str", "cha"].iter().all(|word| position(words, &[word]).is_some())
}

fn entries(words: &[Word]) -> Vec<Entry<'_>> {
    let mut entries = Vec::new();
    let mut is_action = true;
    // The start and the heading's length of the entry that is being read.
    let mut open: Option<(usize, usize)> = None;
    let mut index = 0;
    while index <= words.len() {
        let section = section_length(words, index);
        let heading = heading_length(words, index).filter(|_| section.is_none());
        if section.is_some() || heading.is_some() || index == words.len() {
            let entry = |(start, heading_length)| Entry {
                words: &words[start..index],
                heading_length,
                is_action,
            };
            entries.extend(open.map(entry));
            open = heading.map(|length| (index, length));
        }
        if section.is_some() {
            is_action = at(words, index) == "actions";
        }
        index += section.or(heading).unwrap_or(1);
    }
    entries
}

/// Whether a word is capitalised, and does not carry on the sentence of the word before.
fn may_be_title(words: &[Word], index: usize) -> bool {
    let is_after_prose = words[..index].last().is_some_and(Word::is_lower_case);
    words
        .get(index)
        .is_some_and(|word| word.is_capitalised() && (word.starts_a_line || !is_after_prose))
}

/// The words in the title of a section, such as "Bonus Actions", if one starts at a position.
fn section_length(words: &[Word], index: usize) -> Option<usize> {
    let length = 1 + usize::from(OTHER_ACTIONS.contains(&at(words, index)));
    let is_last = ![")", ".", ","].contains(&at(words, index + length));
    (may_be_title(words, index) && SECTIONS.contains(&at(words, index + length - 1)) && is_last)
        .then_some(length)
}

/// The words in a heading, such as "Fire Breath (Recharge 5–6).", if one starts at a position.
fn heading_length(words: &[Word], index: usize) -> Option<usize> {
    if !may_be_title(words, index) {
        return None;
    }
    let rest = &words[index..words.len().min(index + MAX_NAME + MAX_REMARK)];
    let is_multiattack = at(rest, 0) == MULTIATTACK;
    let name = if is_multiattack { &rest[..1] } else { before(rest, &[".", ":", "("]) };
    let stop = if at(rest, name.len()) == "(" { position(rest, &[")"])? + 1 } else { name.len() };
    let has_stop = [".", ":"].contains(&at(rest, stop));
    if is_multiattack {
        return Some(stop + usize::from(has_stop));
    }
    let previous = index.checked_sub(1).map_or(".", |previous| at(words, previous));
    let is_after_break =
        [".", ")", ">", "#", "•"].contains(&previous) || SECTIONS.contains(&previous);
    let is_new_line = rest[0].starts_a_line;
    let is_of_title =
        |word: &Word| word.is_capitalised() || SMALL_WORDS.contains(&word.folded.as_str());
    let is_title = name.iter().all(is_of_title);
    let is_heading = if ["melee", "ranged"].contains(&at(rest, stop + 1)) {
        (is_after_break || is_new_line) && (is_title || name.len() <= 3)
    } else {
        let is_after_figures =
            is_new_line && !previous.ends_with(|c: char| c.is_alphabetic() || c == ',');
        (is_after_break || is_after_figures) && at(rest, stop) == "." && is_title
    };
    let has_title_inside = position(name, &SECTIONS).or(position(name, &[MULTIATTACK])).is_some();
    (is_heading && has_stop && name.len() <= MAX_NAME && !has_title_inside).then_some(stop + 1)
}

/// The name that a block starts with: a line of its own, a label, or the words before its size.
fn monster_name(words: &[Word]) -> Option<String> {
    let ends = || 1..words.len().min(MAX_NAME + 1);
    let end = ends().find(|&end| words[end].starts_a_line || at(words, end) == ":");
    let size = || ends().find(|&end| SIZES.contains(&at(words, end)));
    let is_plain = |name: &&[Word]| {
        let is_size_and_type = SIZES.contains(&at(name, 0)) && position(name, &[","]).is_some();
        !is_size_and_type
            && position(name, &[".", "ac", "class", MULTIATTACK, "attack"])
                .or(position(name, &SECTIONS))
                .is_none()
    };
    let name = end.map(|end| &words[..end]).filter(is_plain);
    label(name.or_else(|| Some(&words[..size()?]).filter(is_plain))?)
}

/// Who it is that a Multiattack speaks of, as in "The dragon makes".
fn subject(multiattack: &[Word]) -> Option<String> {
    let subject = before(multiattack, &["makes", "can", "uses"]);
    let is_plain = at(subject, 0) == "the" && subject.len() <= MAX_NAME;
    label(subject.get(1..).filter(|_| is_plain)?).map(|name| text::capitalised(&name))
}
