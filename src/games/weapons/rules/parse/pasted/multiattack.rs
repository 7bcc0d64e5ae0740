//! Reading which attacks a Multiattack makes.
//!
//! ```text
//! The owl makes three attacks: one with its beak and two with its talons.
//! The guard makes two attacks, using Pike or Sling in any combination, or it makes one Net attack.
//! ```
//!
//! A word that is not known here may change the meaning, so it makes the whole text unread.

use super::{
    PastedAction,
    words::{Word, at, position, printed, starts_with, without_pauses},
};
use crate::{
    games::weapons::rules::{
        parse::notes::{self, UNREAD_MULTIATTACK},
        turn::MAX_LINES,
    },
    text,
};

const COUNTS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const MAKES: [&str; 2] = ["makes", "make"];
/// The starts of a clause about what is only used, or may replace an attack.
const USES: [&str; 5] = ["uses", "casts", "can use", "if it can", "each of which it can replace"];
/// What allows the attack after it only once.
const ONLY_ONCE: &str = "only one of which can be";
/// The words that change nothing.
const FILLERS: &str = "makes make attack attacks with its his her their the to using in any combination of either \
                       it he she then other weapon , : - —";

/// An attack that a Multiattack can name.
pub struct Attack<'a> {
    pub name: &'a [Word],
    /// The words that say whether it is melee or ranged.
    pub kind: &'a [Word],
    /// Whether it is an ordinary action that needs no recharging.
    pub is_at_will: bool,
    pub action: PastedAction,
    /// The mean damage of a hit.
    pub mean: f64,
}

/// Some attacks, with how many times each is made.
type Routine<'a> = Vec<(&'a Attack<'a>, u8)>;

/// A count, and the attacks that it is for. If it names none, it is for any of some kinds.
#[derive(Clone, Default)]
struct Group<'a> {
    count: u8,
    named: Vec<&'a Attack<'a>>,
    kinds: Vec<&'a str>,
    /// The attacks that it is not for.
    excluded: Vec<&'a Attack<'a>>,
}

/// One of the things that a Multiattack offers.
#[derive(Default)]
struct Alternative<'a> {
    groups: Vec<Group<'a>>,
    /// What the counts must add up to, after "three attacks:".
    total: Option<u8>,
}

/// The routine that deals the most if every attack hits. It adds its notes to some others.
pub fn read<'a>(
    text: &'a [Word],
    attacks: &'a [Attack<'a>],
    notes: &mut Vec<String>,
) -> Option<Routine<'a>> {
    let mut alternatives = Vec::new();
    let mut left_out = Vec::new();
    let mut may_attack_more = false;
    for sentence in text.split(|word| word.folded == ".") {
        let is_first = alternatives.is_empty();
        let is_replacement = position(sentence, &["replace", "place", "instead"]).is_some();
        let is_aside = ["if", "when", "while"].contains(&at(sentence, 0))
            || !is_first && (is_replacement || position(sentence, &["against"]).is_some());
        let Some(makes) = position(sentence, &MAKES).filter(|_| !is_aside) else {
            may_attack_more |= !is_replacement && offers_an_attack(sentence, attacks);
            left_out.push(sentence);
            continue;
        };
        if !is_first && !["or", "alternatively", "in"].contains(&at(sentence, 0)) {
            return None;
        }
        let (subject, rest) = sentence.split_at(makes);
        left_out.extend(
            position(subject, &["use", "uses"]).map(|verb| without_joints(&subject[verb..])),
        );
        alternatives.extend(read_sentence(rest, attacks, &mut left_out)?);
    }

    let mut has_choice = alternatives.len() > 1;
    let mut routines = Vec::new();
    for Alternative { groups, total } in alternatives {
        let count: u32 = groups.iter().map(|group| u32::from(group.count)).sum();
        if total.is_some_and(|total| count != u32::from(total))
            || !(1..=MAX_LINES).contains(&groups.len())
        {
            return None;
        }
        let mut routine = Vec::new();
        for group in groups {
            let choices = group.choices(attacks);
            has_choice |= choices.len() > 1;
            routine.push((greatest(choices, |attack| attack.mean)?, group.count));
        }
        routines.push(routine);
    }
    let mean = |routine: &Routine| {
        routine.iter().map(|(attack, count)| attack.mean * f64::from(*count)).sum()
    };
    let routine = greatest(routines, mean)?;

    let made: Vec<String> =
        routine.iter().map(|(attack, count)| format!("{count} × {}", attack.action.name)).collect();
    let reason =
        if has_choice { ", the choice that deals the most if every attack hits" } else { "" };
    let opening = if may_attack_more {
        format!("{UNREAD_MULTIATTACK} in full, so this is")
    } else {
        "Its Multiattack is".into()
    };
    notes.push(format!("{opening} {}{reason}.", text::spoken_list(&made)));
    let left_out: Vec<String> = left_out
        .into_iter()
        .map(|words| printed(without_pauses(words)))
        .filter(|words| !words.is_empty())
        .collect();
    if !left_out.is_empty() {
        notes.push(format!("Left out of it: {}.", notes::quoted_list(&left_out)));
    }
    Some(routine)
}

/// Whether a sentence names an attack, and neither only uses it nor forbids it.
fn offers_an_attack(sentence: &[Word], attacks: &[Attack]) -> bool {
    position(sentence, &["use", "uses", "not", "t"]).is_none()
        && (0..sentence.len()).any(|start| named_at_start(&sentence[start..], attacks).is_some())
}

/// Reads a sentence from its "makes" on.
fn read_sentence<'a>(
    sentence: &'a [Word],
    attacks: &'a [Attack<'a>],
    left_out: &mut Vec<&'a [Word]>,
) -> Option<Vec<Alternative<'a>>> {
    let is_any_combination = position(sentence, &["combination"]).is_some();
    let mut alternatives = Vec::new();
    let mut current = Alternative::default();
    // The "and" or "or" since the last count, name or kind.
    let mut joint = "";
    let mut rest = sentence;
    while let Some(Word { folded: word, .. }) = rest.first() {
        let mut length = 1;
        if let Some((name_length, named)) = named_at_start(rest, attacks) {
            let group = current.groups.last_mut()?;
            if !group.named.is_empty() && joint == "and" && !is_any_combination {
                return None;
            }
            length = name_length;
            group.named.extend(named);
            joint = "";
        } else if let Some(count) = count(word) {
            if joint == "or" {
                // In "two attacks: one with … or two with …", the total holds for both.
                let total = current.total.filter(|_| at(rest, 1) == "with");
                alternatives.push(std::mem::replace(
                    &mut current,
                    Alternative { groups: Vec::new(), total },
                ));
            } else if joint.is_empty()
                && current.groups.last().is_some_and(|last| last.named.is_empty())
            {
                current.total = current.groups.pop().map(|group| group.count);
            }
            current.groups.push(Group { count, ..Group::default() });
            joint = "";
        } else if starts_with(rest, ONLY_ONCE) {
            length = ONLY_ONCE.split(' ').count();
            length += rest[length..]
                .iter()
                .take_while(|word| ["a", "an", "with", "its"].contains(&word.folded.as_str()))
                .count();
            let (name_length, excluded) = named_at_start(&rest[length..], attacks)?;
            let all = current.groups.pop().filter(|all| all.count > 1 && all.named.is_empty())?;
            current.groups.push(Group { count: all.count - 1, excluded, ..all.clone() });
            current.groups.push(Group { count: 1, ..all });
            length += name_length;
        } else if USES.iter().any(|start| starts_with(rest, start)) {
            let clause = without_joints(&rest[..position(rest, &MAKES).unwrap_or(rest.len())]);
            if position(clause, &["attack", "attacks"]).is_some() {
                return None;
            }
            left_out.push(clause);
            length = clause.len();
        } else if ["melee", "ranged"].contains(&word.as_str()) {
            current.groups.last_mut()?.kinds.push(word);
            joint = "";
        } else if ["and", "or"].contains(&word.as_str()) {
            joint = word;
        } else if !is_filler(word) {
            return None;
        }
        rest = &rest[length..];
    }
    alternatives.push(current);
    Some(alternatives)
}

/// A clause without the words at its end that join it to the next.
fn without_joints(clause: &[Word]) -> &[Word] {
    let is_joint = |word: &&Word| [",", "and", "or", "it", "then"].contains(&word.folded.as_str());
    &clause[..clause.len() - clause.iter().rev().take_while(is_joint).count()]
}

fn count(word: &str) -> Option<u8> {
    let is_meant = |&(count, name): &(u8, &str)| word == name || word.parse() == Ok(count);
    let count = (1..).zip(COUNTS).find(is_meant).map(|(count, _)| count);
    count.or(["a", "an"].contains(&word).then_some(1))
}

/// A word that is the same in the singular and the plural.
fn stem(word: &str) -> &str {
    word.trim_end_matches(['s', 'e'])
}

/// The longest name that some words start with: its length, and the attacks that have it. The last
/// word of a name stands for it too, as "stinger" does for Tail Stinger.
fn named_at_start<'a>(
    words: &[Word],
    attacks: &'a [Attack<'a>],
) -> Option<(usize, Vec<&'a Attack<'a>>)> {
    let is_next = |name: &[Word]| {
        words.len() >= name.len()
            && name.iter().zip(words).all(|(a, b)| stem(&a.folded) == stem(&b.folded))
    };
    let whole = attacks.iter().filter(|attack| is_next(attack.name));
    if let Some(longest) = whole.clone().map(|attack| attack.name.len()).max() {
        return Some((longest, whole.filter(|attack| attack.name.len() == longest).collect()));
    }
    let mut by_last_word =
        attacks.iter().filter(|attack| is_next(&attack.name[attack.name.len() - 1..]));
    let only = by_last_word
        .next()
        .filter(|_| by_last_word.next().is_none() && !is_filler(at(words, 0)))?;
    Some((1, vec![only]))
}

fn is_filler(word: &str) -> bool {
    FILLERS.split(' ').any(|filler| filler == word)
}

/// The first of some things with the greatest worth.
fn greatest<T>(things: Vec<T>, worth: impl Fn(&T) -> f64) -> Option<T> {
    things
        .into_iter()
        .reduce(|best, next| if worth(&next) > worth(&best) + 1e-9 { next } else { best })
}

impl<'a> Group<'a> {
    fn choices(&self, attacks: &'a [Attack<'a>]) -> Vec<&'a Attack<'a>> {
        if !self.named.is_empty() {
            return self.named.clone();
        }
        let is_of_kind =
            |attack: &Attack| self.kinds.is_empty() || position(attack.kind, &self.kinds).is_some();
        let is_allowed = |attack: &Attack| {
            attack.is_at_will && !self.excluded.iter().any(|&other| std::ptr::eq(other, attack))
        };
        attacks.iter().filter(|attack| is_allowed(attack) && is_of_kind(attack)).collect()
    }
}
