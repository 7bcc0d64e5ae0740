//! Splitting a stat block into its entries.
//!
//! ```text
//! Owl Tiny beast AC 11 Speed 5 ft. Keen Eyes. It sees far. Actions Beak (1/Day). Melee Attack Roll: …
//! ```
//!
//! | Section | Name | Remark | Text |
//! |---|---|---|---|
//! | `Traits` | | | Owl Tiny beast AC 11 Speed 5 ft. |
//! | `Traits` | Keen Eyes | | It sees far. |
//! | `Actions` | Beak | (1/Day) | Melee Attack Roll: … |
//!
//! The block is cut at the titles of its sections, and each section at its headings. There are no
//! line breaks to go by, so a heading is a few capitalised words that make a whole sentence.

use super::{
    attack,
    words::{
        Word, before, ends_with, find, first, has, label, skip, starts_with, strip, tails, up_to,
    },
};

pub const MULTIATTACK: &str = "multiattack|multiattacks / multi -? attack";
const TITLES: &str = "bonus|legendary|lair|mythic|villain action|actions / special? traits / actions|reactions|reaction";
/// What makes the words of a title part of a sentence, as in "It can't take Reactions".
const BEFORE_NO_TITLE: &str = "take|takes|use|uses|or|and|a|its|no|as|,|bonus|legendary / costs #";
const SIZES: &str = "tiny|small|medium|large|huge|gargantuan";
const ARMOUR_CLASS: &str = "armor|armour class :? # / ac :? #";
/// How the text starts under a name that only carries on with the hit before it.
const GOES_ON_WITH_HIT: &str = "if? the target / target / on a hit / dc # / a creature hit";
/// The words of a name that need no capital letter.
const SMALL_WORDS: &str = "of|the|and|or|to|in|with|from|a|-|/|+|#|&";
/// The most words in a name, in one that is not capitalised, and in the remark after it.
const MAX_NAME: usize = 8;
const MAX_PLAIN_NAME: usize = 3;
const MAX_REMARK: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Traits,
    Actions,
    /// Bonus actions, reactions and legendary actions, which are no part of the turn.
    Other,
    /// The paste has no title "Actions", so an entry may be a trait or an action.
    Untitled,
}

/// A trait or an action. Whatever comes before a section's first heading is an entry with no name.
pub struct Entry<'a> {
    pub section: Section,
    pub name: &'a [Word],
    /// What stands in brackets after the name, such as "(Recharge 5–6)".
    pub remark: &'a [Word],
    pub text: &'a [Word],
}

impl Entry<'_> {
    pub fn is_multiattack(&self) -> bool {
        starts_with(self.name, MULTIATTACK)
    }

    /// Whether it cannot be used every turn.
    pub fn is_limited(&self) -> bool {
        has(self.remark, "recharge|recharges|day|rest|costs")
    }

    /// The words before "Form" in a remark such as "(Wolf or Hybrid Form Only)".
    pub fn forms(&self) -> Option<&[Word]> {
        find(self.remark, "form|forms only").map(|end| &self.remark[..end])
    }

    pub fn is_action(&self) -> bool {
        matches!(self.section, Section::Actions | Section::Untitled)
    }
}

/// The entries of the whole paste, in their order.
pub fn entries(words: &[Word]) -> Vec<Entry<'_>> {
    let mut entries = Vec::new();
    for (section, words) in sections(words) {
        let mut entry = Entry { section, name: &[], remark: &[], text: words };
        let mut rest = words;
        while !rest.is_empty() {
            let text_so_far = up_to(entry.text, rest);
            if let Some(next) = entry_at(section, rest, text_so_far, entry.name.is_empty()) {
                rest = next.text;
                entries.push(Entry { text: text_so_far, ..entry });
                entry = next;
            }
            rest = rest.get(1..).unwrap_or_default();
        }
        entries.push(entry);
    }
    entries.retain(|entry| !entry.name.is_empty() || !entry.text.is_empty());
    entries
}

/// The words of each section, without its title.
fn sections(words: &[Word]) -> Vec<(Section, &[Word])> {
    let mut sections = Vec::new();
    let mut section = Section::Untitled;
    let mut from_section = words;
    let mut rest = words;
    while !rest.is_empty() {
        let Some(after_title) = strip_title(up_to(words, rest), rest) else {
            rest = &rest[1..];
            continue;
        };
        let next = section_named(rest);
        // What has no title and comes before the actions is the traits.
        if section == Section::Untitled && next == Section::Actions {
            section = Section::Traits;
        }
        sections.push((section, up_to(from_section, rest)));
        section = next;
        from_section = after_title;
        rest = after_title;
    }
    sections.push((section, from_section));
    sections
}

/// What follows the title that `rest` starts with. `lead` is the words before `rest`.
fn strip_title<'a>(lead: &[Word], rest: &'a [Word]) -> Option<&'a [Word]> {
    let mut after = strip(rest, TITLES)?;
    if !rest[0].is_capitalised() || ends_with(lead, BEFORE_NO_TITLE) {
        return None;
    }
    // A full stop belongs to a title only if the title is the whole sentence.
    if lead.is_empty() || ends_with(lead, ".|)") {
        after = skip(after, ".|:");
    }
    let underline = after.iter().take_while(|word| word.is("-|:|=")).count();
    let text = &after[underline..];
    text.first()?.is_capitalised().then_some(text)
}

fn section_named(title: &[Word]) -> Section {
    if starts_with(title, "actions") {
        Section::Actions
    } else if starts_with(title, "special? traits") {
        Section::Traits
    } else {
        Section::Other
    }
}

/// The entry whose heading `words` start with, if they do. Its text runs to their end. `lead` is the
/// text of the entry before, and `is_first` says that the section has had no heading yet.
fn entry_at<'a>(
    section: Section,
    words: &'a [Word],
    lead: &[Word],
    is_first: bool,
) -> Option<Entry<'a>> {
    let starts_sentence = lead.is_empty() || ends_with(lead, ".");
    let may_start_name = words[0].is_capitalised() || starts_sentence && !words[0].is(SMALL_WORDS);
    if !may_start_name {
        return None;
    }
    let (name, after_name) = split_name(words)?;
    let (remark, after_remark) = split_remark(after_name);
    let text = skip(after_remark, ".|:|—|-");
    let is_title = name.iter().all(|word| word.is_capitalised() || word.is(SMALL_WORDS));
    let is_short_sentence = starts_sentence && name.len() <= MAX_PLAIN_NAME;

    let is_heading = if starts_with(name, MULTIATTACK) {
        // "It uses its Multiattack." only speaks of one.
        let has_stop_after = text.len() < after_remark.len();
        let has_text = has_stop_after || text.first().is_some_and(Word::is_capitalised);
        has_text && !ends_with(lead, "its|their|his|her|the|use|uses|using|of|with")
    } else if attack::strip_bonus(text).is_some() {
        is_title || is_short_sentence
    } else {
        // The figures at the top of a block end with no full stop.
        let has_stop_before = starts_sentence || is_first && ends_with(lead, ")|#");
        let has_stop_after = starts_with(after_remark, ".")
            || section == Section::Traits && starts_with(after_remark, ":");
        let is_name = is_title || is_short_sentence && has(remark, "recharge|day");
        // In "Hit: 4 damage. Poison. The target must…", the poison is part of the attack.
        let goes_on_with_hit = remark.is_empty()
            && section != Section::Traits
            && !is_first
            && starts_with(text, GOES_ON_WITH_HIT);
        has_stop_before && is_name && !has(name, "#") && has_stop_after && !goes_on_with_hit
    };
    is_heading.then_some(Entry { section, name, remark, text })
}

/// The "(Recharge 6)" that `words` start with, if they do, and the words after it.
fn split_remark(words: &[Word]) -> (&[Word], &[Word]) {
    match find(first(words, MAX_REMARK), ")") {
        Some(close) if starts_with(words, "(") => words.split_at(close + 1),
        _ => (&[], words),
    }
}

/// The words that may be a name, and those after them.
fn split_name(words: &[Word]) -> Option<(&[Word], &[Word])> {
    let ends_name = |tail: &&[Word]| {
        starts_with(tail, ".|:|(|—|,")
            || starts_with(tail, MULTIATTACK)
            || attack::strip_bonus(tail).is_some()
    };
    let rest =
        strip(words, MULTIATTACK).or_else(|| tails(words).take(MAX_NAME + 1).find(ends_name))?;
    let name = up_to(words, rest);
    (!name.is_empty()).then_some((name, rest))
}

/// Whether `words` have the figures at the top of a stat block.
pub fn has_header(words: &[Word]) -> bool {
    has(words, ARMOUR_CLASS) && has(words, "speed :? # / points|hp :? # (")
        || ["speed", "str", "cha"].iter().all(|word| has(words, word))
}

/// Whether anything is there twice that a monster has once.
pub fn has_two_monsters(words: &[Word], entries: &[Entry]) -> bool {
    let is_twice = |pattern| tails(words).filter(|tail| starts_with(tail, pattern)).count() > 1;
    let mut from_first_attack = entries.iter().skip_while(|entry| !attack::is_attack(entry.text));
    let has_late_header =
        from_first_attack.any(|entry| has(entry.text, "speed :? #") && has_header(entry.text));
    let action_titles =
        sections(words).iter().filter(|(section, _)| *section == Section::Actions).count();
    let multiattacks = entries.iter().filter(|it| it.is_multiattack() && it.remark.is_empty());
    is_twice("points|hp :? # (") && is_twice(ARMOUR_CLASS)
        || has_late_header
        || action_titles > 1
        || multiattacks.count() > 1
}

/// The name that a block starts with: the words before its size, its figures or a title.
pub fn monster_name(words: &[Word]) -> Option<String> {
    let ends_name = |tail: &&[Word]| {
        [SIZES, ARMOUR_CLASS, TITLES, MULTIATTACK].iter().any(|pattern| starts_with(tail, pattern))
    };
    let rest = tails(words).skip(1).take(MAX_NAME).find(ends_name)?;
    let opening = up_to(words, rest);
    let name = before(opening, ".|:");
    let is_size_and_type = starts_with(name, SIZES) && has(name, ",");
    let is_name = name.len() + 1 >= opening.len() && !is_size_and_type && !ends_name(&words);
    if is_name || starts_with(name, SIZES) && starts_with(rest, SIZES) { label(name) } else { None }
}
