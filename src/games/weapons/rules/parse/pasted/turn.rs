//! Making a turn of a stat block's entries, or refusing to.
//!
//! The turn is what the Multiattack makes. Without one it is the first attack, or else the first
//! action with a saving throw. It is refused if any of these has words that were not understood, or
//! if a trait may change its damage.

use std::{ptr, slice};

use super::{
    Action, PastedLine,
    amount::find_damage,
    attack,
    block::{self, Entry, MULTIATTACK, Section},
    doubts,
    multiattack::{self, Multiattack, NamedAttack, Strike, names_attack, strip_name},
    save,
    traits::{self, Effect},
    words::{
        Word, at, before, has, label, quoted, sentence_of, sentences, starts_with, strip, tails,
    },
};
use crate::{
    games::weapons::rules::{
        rule_table::{Rule, Value},
        turn::MAX_LINES,
    },
    text::{self, Cursor, ParseError},
};

/// The turn that a paste describes.
#[derive(Default)]
pub struct PastedTurn {
    pub name: String,
    pub lines: Vec<PastedLine>,
    pub notes: Vec<String>,
    /// Whether it was more than a lone attack.
    pub is_stat_block: bool,
    /// The name of a trait, such as Sneak Attack, that would add damage if an attack had advantage.
    pub trait_on_advantage: Option<String>,
}

/// A turn as far as it has been understood.
#[derive(Default)]
struct Reading<'a> {
    turn: PastedTurn,
    /// The entries that the turn's lines come from.
    used: Vec<&'a Entry<'a>>,
    /// The first words that were not understood.
    unread: Option<&'a [Word]>,
}

/// Whether `words` are a whole stat block, or several of its actions.
pub fn is_block(words: &[Word], entries: &[Entry]) -> bool {
    let has_effect =
        |entry: &&Entry| find_damage(entry.text).is_some() || attack::is_attack(entry.text);
    entries.iter().any(Entry::is_multiattack)
        || entries.iter().filter(has_effect).count() > 1
        || block::has_header(words)
}

/// Reads `words`, which are all of `paste`.
pub fn read(paste: Cursor, words: &[Word]) -> Result<PastedTurn, ParseError> {
    let entries = block::entries(words);
    if block::has_two_monsters(words, &entries) {
        return Err(paste.error("there is more than one monster here: paste one at a time"));
    }
    let is_block = is_block(words, &entries);
    let attacks = attacks(&entries);
    let mut reading = Reading::default();
    reading.turn.is_stat_block = is_block || attacks.is_empty();

    let multiattack = entries.iter().find(|entry| entry.is_multiattack());
    if let Some(entry) = multiattack {
        reading.add_multiattack(entry, &attacks);
    } else if let Some(first) = attacks.iter().find(|it| !it.entry.is_limited()).or(attacks.first())
    {
        if attacks.len() > 1 {
            let name = &first.attack.action.name;
            let note = format!("It has no Multiattack, so this is its first attack, {name}.");
            reading.turn.notes.push(note);
        }
        reading.add_strikes(&[Strike { named: first, count: 1 }]);
    } else if let Some(entry) = entries.iter().find(|it| it.is_action() && save::is_save(it.text)) {
        let action = save::read(name_of(entry, "Save"), entry.text);
        reading.add(entry, &action, 1);
        if save::count_dcs(entry.text) == 0 {
            let message = "this text gives no DC: write the real one in place of 15";
            return Err(paste.error(message).with_draft(reading.draft(paste)));
        }
    }
    if reading.turn.lines.is_empty() {
        return Err(paste.error("no action here has an attack or a failed save that deals damage"));
    }

    let monster = block::monster_name(words).or_else(|| subject(multiattack?.text));
    if is_block && let Some(name) = monster {
        reading.turn.name = name;
    }
    reading.check_other_entries(&entries, &attacks);
    reading.note_unused(&entries);
    let Some(unread) = reading.unread else {
        return Ok(reading.turn);
    };
    // In a refusal, double quotes are for text to write.
    let quote = quoted(&[unread], '\'').unwrap_or_else(|| "the end of the text".into());
    let message = format!("these words were not understood, and may change the damage: {quote}");
    Err(paste.error(message).with_draft(reading.draft(paste)))
}

/// The attacks among the ordinary actions, or else any at all.
fn attacks<'a>(entries: &'a [Entry<'a>]) -> Vec<NamedAttack<'a>> {
    let has_actions = entries.iter().any(Entry::is_action);
    let is_attack = |entry: &&Entry| {
        (entry.is_action() || !has_actions)
            && !entry.is_multiattack()
            && attack::is_attack(entry.text)
    };
    let read = |entry: &'a Entry<'a>| {
        let mut attack = attack::read(name_of(entry, "Hit"), entry.text);
        // "Claw (x2)" and "2 Claws" are more than one attack.
        let is_count =
            |words| has(words, "x2|x3|x4|twice|two|three|attacks") || starts_with(words, "(? #");
        if is_count(entry.name) || is_count(entry.remark) && !entry.is_limited() {
            attack.action.unread =
                Some(if is_count(entry.name) { entry.name } else { entry.remark });
        }
        let other_attack = sentences(entry.text).find(|it| offers_attack(it, entries));
        attack.action.unread = attack.action.unread.or(other_attack);
        NamedAttack { entry, attack }
    };
    entries.iter().filter(is_attack).map(read).collect()
}

/// True of "and it can immediately bite the target", if one of the `entries` is the attack Bite.
fn offers_attack(sentence: &[Word], entries: &[Entry]) -> bool {
    let verb = "can|may also|then|immediately? use? its|his|her? / uses its|his|her? / then|also|immediately";
    let offered = tails(sentence).filter_map(|tail| strip(tail, verb));
    let mut named = offered.flat_map(|words| {
        entries.iter().filter_map(move |entry| Some((entry, strip_name(words, entry.name)?)))
    });
    named.any(|(entry, after)| attack::is_attack(entry.text) && !has(after, "only"))
}

fn name_of(entry: &Entry, otherwise: &str) -> String {
    label(entry.name).unwrap_or_else(|| otherwise.into())
}

/// Whether `sentence` is a Multiattack under another name. A trait may speak of "attacks" in passing.
fn makes_several_attacks(sentence: &[Word], attacks: &[NamedAttack], may_be_action: bool) -> bool {
    if has(sentence, "take|use a bonus action to") {
        return false;
    }
    let names_one = names_attack(sentence, attacks);
    let has_count = has(
        sentence,
        "make|makes two|three|four|five|2|3|4 / twice|thrice / two|three|four|# times",
    );
    let is_plural =
        has(sentence, "attacks") || sentence.iter().filter(|word| word.is("attack")).count() > 1;
    has(sentence, MULTIATTACK)
        || has_count && (names_one || has(sentence, "attack|attacks|strikes"))
        || is_plural && names_one && (may_be_action || has(sentence, "make|makes"))
        || is_plural && may_be_action && has(sentence, "makes")
}

/// Whether `entry` is about the spells that the monster casts, and none of its `attacks` is a spell.
fn is_only_for_spells(entry: &Entry, attacks: &[NamedAttack]) -> bool {
    let is_about_spells = |sentence| has(sentence, "when|whenever … casts / with any|a cantrip");
    sentences(entry.text).all(is_about_spells)
        && !has(entry.text, "attack|attacks|hit|hits|weapon|weapons")
        && !names_attack(entry.text, attacks)
        && !attacks.iter().any(|named| has(named.attack.kind, "spell"))
}

/// Who it is that a Multiattack speaks of, as in "The dragon makes".
fn subject(multiattack: &[Word]) -> Option<String> {
    let subject = before(multiattack, "makes|make|can|uses|attacks");
    if at(subject, 0) != "the" || subject.len() > 6 {
        return None;
    }
    label(&subject[1..]).map(|name| text::capitalised(&name))
}

impl<'a> Reading<'a> {
    /// Refuses the paste for `words`, unless earlier ones have already.
    fn doubt(&mut self, words: Option<&'a [Word]>) {
        self.unread = self.unread.or(words);
    }

    fn add(&mut self, entry: &'a Entry<'a>, action: &Action<'a>, count: u8) {
        let mut lines = action.lines.clone();
        if count > 1 {
            lines[0].rules.set(Rule::Attacks, Some(Value::Number(count.into())));
        }
        self.turn.lines.extend(lines);
        if self.used.is_empty() {
            self.turn.name.clone_from(&action.name);
        }
        if let Some(quote) = quoted(&action.left_out, '"') {
            let note =
                format!("{}. Left out, as no part of this turn's damage: {quote}.", action.name);
            if !self.turn.notes.contains(&note) {
                self.turn.notes.push(note);
            }
        }
        self.used.push(entry);
        self.doubt(action.unread);
    }

    fn add_strikes(&mut self, strikes: &[Strike<'a>]) {
        for (index, &Strike { named, count }) in strikes.iter().enumerate() {
            self.add(named.entry, &named.attack.action, count);
            if count > 1 || strikes.len() > 1 {
                self.doubt(named.attack.needs_held_target);
            }
            if count > 1 || index + 1 < strikes.len() {
                self.doubt(named.attack.changes_later_attacks);
            }
        }
    }

    fn add_multiattack(&mut self, entry: &'a Entry<'a>, attacks: &'a [NamedAttack<'a>]) {
        let Multiattack { mut strikes, had_choice, left_out, unread } =
            multiattack::read(entry, attacks);
        self.doubt(unread);
        if strikes.is_empty() {
            // The draft has each attack that the Multiattack names, or else the first.
            let is_named = |it: &&NamedAttack| names_attack(entry.text, slice::from_ref(it));
            let once = |named| Strike { named, count: 1 };
            strikes.extend(attacks.iter().filter(is_named).map(once));
            if strikes.is_empty() {
                strikes.extend(attacks.first().map(once));
            }
        }
        let spell = |it: &Strike| format!("{} × {}", it.count, it.named.attack.action.name);
        let made = text::spoken_list(&strikes.iter().map(spell).collect::<Vec<_>>());
        let reason =
            if had_choice { ", the choice that deals the most if every attack hits" } else { "" };
        self.turn.notes.push(format!("Its Multiattack is {made}{reason}."));
        if let Some(quote) = quoted(&left_out, '"') {
            self.turn.notes.push(format!("Left out of it: {quote}."));
        }
        self.add_strikes(&strikes);
        self.used.push(entry);
    }

    /// Looks through the entries that the turn does not use, for any that change its damage.
    fn check_other_entries(&mut self, entries: &'a [Entry<'a>], attacks: &[NamedAttack]) {
        let has_multiattack = entries.iter().any(Entry::is_multiattack);
        let mut is_after_attack = false;
        for entry in entries {
            let is_attack = attacks.iter().any(|named| ptr::eq(named.entry, entry));
            is_after_attack |= is_attack || entry.is_multiattack();
            if is_attack || self.uses(entry) || entry.section == Section::Other {
                continue;
            }
            if self.is_set_off_by_hit(entry) {
                let doubts = doubts::in_action(entry.text);
                self.doubt(doubts.first().map(|doubt| sentence_of(entry.text, doubt)));
            }
            if entry.is_limited() || attacks.is_empty() || is_only_for_spells(entry, attacks) {
                continue;
            }
            let may_be_action =
                entry.section == Section::Actions || entry.is_action() && is_after_attack;
            if entry.is_multiattack() {
                self.doubt(Some(entry.text));
            } else if !has_multiattack {
                let mut sentences = sentences(entry.text);
                self.doubt(sentences.find(|it| makes_several_attacks(it, attacks, may_be_action)));
            }
            // Among the actions, only what sets itself off can change another.
            if entry.section != Section::Actions
                || entry.name.is_empty()
                || starts_with(entry.text, "if|when|whenever|once")
            {
                match traits::effect(entry.text, may_be_action, |it| names_attack(it, attacks)) {
                    Effect::Nothing => {}
                    Effect::NeedsAdvantage => {
                        self.turn.trait_on_advantage = Some(name_of(entry, "A trait"));
                    }
                    Effect::Unknown(passage) => self.doubt(Some(passage)),
                }
            }
        }
    }

    fn uses(&self, entry: &Entry) -> bool {
        self.used.iter().any(|&used| ptr::eq(used, entry))
    }

    /// Names the entries with damage that is no part of the turn.
    fn note_unused(&mut self, entries: &[Entry]) {
        let has_damage = |entry: &&Entry| {
            let makes_attack =
                has(entry.text, "make|makes one|two|a") && has(entry.text, "attack|attacks");
            makes_attack || find_damage(entry.text).is_some() && !traits::is_included(entry.text)
        };
        let unused = entries.iter().filter(|entry| !self.uses(entry)).filter(has_damage);
        let names: Vec<String> = unused.filter_map(|entry| label(entry.name)).collect();
        if !names.is_empty() {
            self.turn.notes.push(format!("Not counted: {}.", text::spoken_list(&names)));
        }
    }

    /// Whether an attack of the turn names `entry`, as in "the target suffers its Venom".
    fn is_set_off_by_hit(&self, entry: &Entry) -> bool {
        let names_it = |text: &[Word]| {
            tails(text).any(|tail| {
                // "Poison damage" does not name a trait called Poison.
                strip_name(tail, entry.name).is_some_and(|after| !starts_with(after, "damage"))
            })
        };
        self.used.iter().any(|used| !used.is_multiattack() && names_it(used.text))
    }

    /// What has been understood, in our notation. It has a label only if `paste` starts the weapon.
    fn draft(&self, paste: Cursor) -> String {
        let spell = |line: &PastedLine| match line.bonus {
            Some(bonus) => line.rules.with_default(Rule::ToHit, bonus).after(&line.formula),
            None => line.rules.after(&line.formula),
        };
        let lines: Vec<String> = self.turn.lines.iter().take(MAX_LINES).map(spell).collect();
        let label = if paste.start == 0 { format!("{}:", self.turn.name) } else { String::new() };
        format!("{label} {}", lines.join(", then "))
    }
}
