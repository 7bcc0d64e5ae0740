//! Reading which attacks a Multiattack makes.
//!
//! ```text
//! The owl makes three attacks: one with its beak and two with its claws, or it attacks twice with its quills.
//!               └── a total ──┘└──── a part ───┘     └───── a part ───┘        └──── another routine ────┘
//! ```
//!
//! That is Beak and 2 × Claw, or 2 × Quill, whichever deals more. Every word must fit this grammar:
//!
//! ```text
//! sentence = subject verb routine { "or" routine }
//! routine  = [ total ] part { ( "and" | "," | "then" ) part }
//! part     = count [ names | kinds ] [ "attacks" ] [ "with" names ]  |  "with" names
//!          | "uses" names [ count ]  |  "uses" something that is no attack
//! ```

use super::{
    attack::Attack,
    block::Entry,
    doubts,
    words::{
        Word, at, before, ends_with, find, has, sentences, skip, starts_with, strip, tails,
        trimmed, up_to,
    },
};

const COUNTS: [&str; 10] = [
    "one|1|once|a|an",
    "two|2|twice",
    "three|3|thrice",
    "four|4",
    "five|5",
    "six|6",
    "seven|7",
    "eight|8",
    "nine|9",
    "ten|10",
];
const KINDS: &str = "melee|ranged|weapon|spell";
const ATTACK_VERB: &str =
    "makes|make|attacks|hurls|throws / can|may also|then|instead? make|attack";
const USE_VERB: &str =
    "uses|casts / can|may also|then? use|cast / if it can ,? uses / if available ,? uses";
const REPLACES: &str =
    "replace|replaces|replacing|replaced|substitute|forgo / in place|lieu of / instead of";
const AND: &str = ",? and ,? then? / ,? then / ,? as well as / ,? followed by / ,";
/// What lets each attack of a part be any of those that it names.
const MIXED: &str = ",? or both / ,? or one of each / ,? or a|any combination thereof|of them?";
/// What a sentence about the attacks may lead to, and add no damage.
const ASIDE_EFFECTS: &str = "use|uses|move|moves|teleport|teleports|\
    grappled|restrained|prone|pushed|stunned|frightened|poisoned|paralyzed";
const OWNER: &str = "its|his|her|their|the";
/// What makes the subject of a sentence more than just the monster.
const NOT_IN_SUBJECT: &str = "if|when|while|unless|until|each|every|both|all|per|for|and|or|with|that|as|on|once|heads|,|two|three|four|#";

/// An attack that a Multiattack can make.
pub struct NamedAttack<'a> {
    pub entry: &'a Entry<'a>,
    pub attack: Attack<'a>,
}

/// An attack, made `count` times.
#[derive(Clone, Copy)]
pub struct Strike<'a> {
    pub named: &'a NamedAttack<'a>,
    pub count: u8,
}

/// The strikes of which one is chosen.
type Options<'a> = Vec<Strike<'a>>;
/// One way to make the Multiattack: a strike from each of these.
type Routine<'a> = Vec<Options<'a>>;

/// A routine as a sentence lists it.
#[derive(Default)]
struct List<'a> {
    routine: Routine<'a>,
    /// The 3 of "three attacks: one with…".
    total: Option<u8>,
}

pub struct Multiattack<'a> {
    /// Of all that it offers, what deals the most if every attack hits.
    pub strikes: Vec<Strike<'a>>,
    pub had_choice: bool,
    /// What it only uses, or may put in an attack's place.
    pub left_out: Vec<&'a [Word]>,
    /// The first sentence that was not understood. `strikes` are then those of the ones before it.
    pub unread: Option<&'a [Word]>,
}

pub fn read<'a>(entry: &Entry<'a>, attacks: &'a [NamedAttack<'a>]) -> Multiattack<'a> {
    let text = entry.text;
    let mut reader = Reader { attacks, rest: &[], left_out: Vec::new() };
    let mut routines: Vec<Routine> = Vec::new();
    let mut sentences = sentences(text).map(trimmed).filter(|sentence| !sentence.is_empty());
    let unread = sentences.find(|sentence| reader.sentence(sentence, &mut routines).is_none());

    let had_choice =
        routines.len() > 1 || routines.iter().flatten().any(|options| options.len() > 1);
    let best_strikes = |routine: Routine<'a>| -> Vec<Strike> {
        routine.into_iter().filter_map(|options| greatest(options, Strike::mean)).collect()
    };
    let routines = routines.into_iter().map(best_strikes).collect();
    let strikes = greatest(routines, |strikes| strikes.iter().map(Strike::mean).sum());
    let is_possible = strikes.as_ref().is_some_and(|strikes| share_a_form(entry, strikes));
    Multiattack {
        unread: if is_possible { unread } else { unread.or(Some(text)) },
        strikes: strikes.unwrap_or_default(),
        had_choice,
        left_out: reader.left_out,
    }
}

/// Whether one form allows the `multiattack` and all its `strikes`, by remarks like "(Wolf Form Only)".
fn share_a_form(multiattack: &Entry, strikes: &[Strike]) -> bool {
    let entries = strikes.iter().map(|strike| strike.named.entry).chain([multiattack]);
    let remarks: Vec<&[Word]> = entries.filter_map(Entry::forms).collect();
    let Some(first) = remarks.first() else {
        return true;
    };
    let mut forms = (0..first.len()).filter(|&index| !first[index].is("(|,|/|-|or|and|in|form"));
    forms.any(|index| remarks.iter().all(|it| it.iter().any(|word| word.is(at(first, index)))))
}

impl Strike<'_> {
    /// Its damage if every attack hits. An attack that was not understood might be the best,
    /// so it is chosen, and then refused.
    fn mean(&self) -> f64 {
        let attack = &self.named.attack;
        if attack.action.unread.is_some() {
            f64::INFINITY
        } else {
            attack.mean * f64::from(self.count)
        }
    }
}

/// A choice of any one of the `attacks`, made `count` times.
fn options<'a>(attacks: &[&'a NamedAttack<'a>], count: u8) -> Options<'a> {
    attacks.iter().map(|&named| Strike { named, count }).collect()
}

/// The item with the highest `mean`. The first wins a tie.
fn greatest<T>(items: Vec<T>, mean: impl Fn(&T) -> f64) -> Option<T> {
    items
        .into_iter()
        .reduce(|best, next| if mean(&next) > mean(&best) + 1e-9 { next } else { best })
}

/// True of "It can replace one attack with…", and of "If both hit, the target is grappled".
fn is_aside(sentence: &[Word], attacks: &[NamedAttack]) -> bool {
    let outcome = &sentence[find(sentence, ",").unwrap_or_default()..];
    let timing = "before|after these|its|the attacks";
    let effect = if ends_with(outcome, timing) { before(outcome, timing) } else { outcome };
    let is_harmless = starts_with(sentence, "if|when|while|before|after|immediately")
        && has(effect, ASIDE_EFFECTS)
        && doubts::in_action(effect).is_empty()
        && !names_attack(outcome, attacks);
    let is_replacement = has(sentence, REPLACES)
        && has(sentence, "can|may")
        && !has(before(sentence, REPLACES), "makes")
        && !has(sentence, "or|and|then it? can? make|makes");
    is_harmless || is_replacement && !may_change_damage(sentence)
}

/// Whether `words` have a doubt, besides speaking of attacks.
fn may_change_damage(words: &[Word]) -> bool {
    !doubts::in_passage(words, "advantage").is_empty()
}

/// What follows "Alternatively," or "In wolf form,".
fn after_alternative_opening(sentence: &[Word]) -> Option<&[Word]> {
    let form = find(sentence, "form ,").filter(|_| starts_with(sentence, "in"));
    form.map(|index| &sentence[index + 2..])
        .or_else(|| strip(sentence, "alternatively|alternately|or ,?"))
}

/// "The owl" and "makes two attacks". A terse book has no subject: "Two Claw attacks."
fn split_subject(sentence: &[Word]) -> Option<(&[Word], &[Word])> {
    if count(sentence).is_some() && !starts_with(sentence, "a|an") {
        return Some((&[], sentence));
    }
    let is_verb = |tail: &&[Word]| starts_with(tail, ATTACK_VERB) || starts_with(tail, USE_VERB);
    let rest = tails(sentence).find(is_verb)?;
    let subject = up_to(sentence, rest);
    (!has(subject, NOT_IN_SUBJECT) && !subject.iter().any(Word::is_negation))
        .then_some((subject, rest))
}

/// The number that `words` start with, and what follows it.
fn count(words: &[Word]) -> Option<(u8, &[Word])> {
    let words = skip(words, "up to");
    (1..)
        .zip(COUNTS)
        .find_map(|(count, spellings)| Some((count, skip(strip(words, spellings)?, "times"))))
}

/// Whether `words` have the whole name of one of the `attacks`. "Tail Sweep" does not name Tail.
pub fn names_attack(words: &[Word], attacks: &[NamedAttack]) -> bool {
    tails(words).any(|tail| {
        let mut after_names = attacks.iter().filter_map(|named| strip_name(tail, named.entry.name));
        after_names.any(|after| !after.first().is_some_and(Word::is_capitalised))
    })
}

/// What follows `name`, in the singular or the plural, if `words` start with it.
pub fn strip_name<'a>(words: &'a [Word], name: &[Word]) -> Option<&'a [Word]> {
    fn stem(word: &str) -> &str {
        word.trim_end_matches(['s', 'e']).trim_end_matches(['f', 'v'])
    }
    // "Longsword +1" is called by its name alone, too.
    let name = before(skip(name, "+ #"), "+ #");
    let words = skip(words, "+ #");
    let rest = skip(words.get(name.len()..)?, "+ #");
    let is_same = (0..name.len()).all(|index| stem(at(words, index)) == stem(at(name, index)));
    (is_same && !name.is_empty()).then_some(rest)
}

/// Reads one sentence at a time. Each method gives `None` at a word that does not fit.
struct Reader<'a> {
    attacks: &'a [NamedAttack<'a>],
    rest: &'a [Word],
    left_out: Vec<&'a [Word]>,
}

impl<'a> Reader<'a> {
    /// Moves past `pattern`, if that is next.
    fn take(&mut self, pattern: &str) -> bool {
        let rest = strip(self.rest, pattern);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    /// Adds what `sentence` says to the `routines` of the sentences before it.
    fn sentence(&mut self, sentence: &'a [Word], routines: &mut Vec<Routine<'a>>) -> Option<()> {
        if !routines.is_empty() && is_aside(sentence, self.attacks) {
            self.left_out.push(sentence);
            return Some(());
        }
        let after_or = after_alternative_opening(sentence);
        // To draw a weapon is the monster's own choice.
        let after_drawing = strip(sentence, "if it|he|she has a|its|his|her … drawn ,");
        let (subject, rest) = split_subject(after_or.or(after_drawing).unwrap_or(sentence))?;
        let adds_attacks = has(subject, "then|also")
            || after_drawing.is_some() && starts_with(rest, "can|may also");
        self.rest = rest;
        let read = self.routines()?;
        match (&mut routines[..], &read[..]) {
            (_, []) => {}
            // In "It stomps then makes two attacks", the subject has swallowed a verb.
            ([], _) if has(subject, "then") && self.left_out.is_empty() => return None,
            ([], _) => *routines = read,
            _ if after_or.is_some() => routines.extend(read),
            ([routine], [more]) if adds_attacks => routine.extend(more.clone()),
            _ => return None,
        }
        Some(())
    }

    /// Reads the rest of a sentence: its routines, with "or" between them.
    fn routines(&mut self) -> Option<Vec<Routine<'a>>> {
        let mut routines = Vec::new();
        loop {
            let List { routine, total } = self.list(!routines.is_empty())?;
            let is_open_list = routine.len() > 1 && total.is_none();
            routines.push(routine);
            if self.rest.is_empty() {
                routines.retain(|routine| !routine.is_empty());
                return Some(routines);
            }
            let has_comma = self.take(",|;|—");
            self.take("or").then_some(())?;
            self.take("it|he|she|they");
            // In "one Bite and two Claw attacks or two Ray attacks", the Bite may go with both.
            let is_part = count(self.rest).is_some() || self.used_attack(self.rest).is_some();
            if is_open_list && !has_comma && is_part {
                return None;
            }
        }
    }

    /// Reads up to an "or" that offers another routine. `follows_or` says that one came before it.
    fn list(&mut self, follows_or: bool) -> Option<List<'a>> {
        let mut list = List::default();
        self.item(&mut list)?;
        let mut ends_without_and = false;
        while let Some(joint) = self.joint() {
            if follows_or && list.total.is_none() && self.may_go_with_every_routine(joint) {
                return None;
            }
            ends_without_and = matches!(joint, [word] if word.is(","));
            self.item(&mut list)?;
        }
        let counts = list.routine.iter().filter_map(|options| options.first());
        let made: u32 = counts.map(|strike| u32::from(strike.count)).sum();
        match list.total {
            Some(total) if made != u32::from(total) => None,
            // In "two Claw attacks, two Ray attacks, or…", the comma means "or".
            None if ends_without_and => None,
            _ => Some(list),
        }
    }

    /// Reads the "and" or the like between two items of a list, and moves past any "it" after it.
    fn joint(&mut self) -> Option<&'a [Word]> {
        if starts_with(self.rest, ", or") {
            return None;
        }
        let next = strip(self.rest, AND)?;
        let joint = up_to(self.rest, next);
        self.rest = skip(next, "it|he|she|they then|also?");
        Some(joint)
    }

    /// True of the Bite, after its `joint`, in "two Claw attacks or two Ray attacks, and one Bite".
    fn may_go_with_every_routine(&self, joint: &[Word]) -> bool {
        if starts_with(self.rest, USE_VERB) {
            return self.used_attack(self.rest).is_some();
        }
        !matches!(joint, [word] if word.is("and"))
    }

    /// Reads what stands between two joints, and adds it to `list`.
    fn item(&mut self, list: &mut List<'a>) -> Option<()> {
        let has_no_count = starts_with(self.rest, "attacks with / can attack with");
        self.take(ATTACK_VERB);
        if list.routine.is_empty() {
            self.take("either");
            list.total = self.total();
        }
        if let Some((options, rest)) = self.used_attack(self.rest) {
            list.routine.push(options);
            self.rest = rest;
        } else if starts_with(self.rest, USE_VERB) {
            self.leave_out_use()?;
        } else if has_no_count {
            list.routine.extend(self.parts_without_count()?);
        } else {
            list.routine.extend(self.part()?);
        }
        if let Some(total) = list.total {
            self.more_options(list.routine.last_mut()?, total)?;
        }
        self.leave_out_replacement();
        Some(())
    }

    /// The attack in "uses its Fire Ray twice", if `words` start with such a clause, and what follows.
    fn used_attack(&self, words: &'a [Word]) -> Option<(Options<'a>, &'a [Word])> {
        let words = skip(strip(words, "uses|casts / can use|cast")?, OWNER);
        let (named, rest) = self.name(words)?;
        let (count, rest) = count(rest).unwrap_or((1, rest));
        let ends_clause = rest.is_empty() || starts_with(rest, ",? and|or|then");
        let is_plain = |it: &&NamedAttack| {
            !it.entry.is_limited() && strip_name(words, it.entry.name).is_some()
        };
        (ends_clause && named.iter().all(is_plain)).then(|| (options(&named, count), rest))
    }

    /// Reads "three melee attacks:", if a list of them follows.
    fn total(&mut self) -> Option<u8> {
        let (total, rest) = count(self.rest)?;
        let list = strip(rest, "melee|ranged? weapon? attacks? :|,|;|-|— either?")?;
        count(list)?;
        self.rest = list;
        Some(total)
    }

    /// Reads "or two with its sword" after a part of two. A count of the whole `total` starts a routine.
    fn more_options(&mut self, options: &mut Options<'a>, total: u8) -> Option<()> {
        while let Some(rest) = strip(self.rest, ",? or")
            && let Some((count, after)) = count(rest)
            && count != total
            && options.first()?.count != total
            && !starts_with(after, "melee|ranged")
        {
            // With another count, or as "one Rock attack", it may replace this part or the whole list.
            if options.first()?.count != count || !starts_with(after, "with") {
                return None;
            }
            self.rest = rest;
            options.extend(self.part()?.concat());
        }
        Some(())
    }

    /// Reads "two Claw attacks", "two melee attacks" or "twice with its claws".
    fn part(&mut self) -> Option<Routine<'a>> {
        let (count, rest) = count(skip(self.rest, "any combination of"))?;
        self.rest = rest;
        let mut named = self.names();
        let from_kinds = self.rest;
        while self.take(KINDS) || self.take("or melee|ranged") {}
        let kinds = up_to(from_kinds, self.rest);
        self.take("attack|attacks");
        if named.is_empty()
            && self
                .take(",? with|using any combination of / ,? either? with|using|to either? a|an?")
        {
            named = self.names();
            named.first()?;
        }
        if !named.is_empty() {
            named.extend(self.mixed_with(count));
        }
        self.take("in any combination|order");
        self.take(MIXED);
        self.take("( … form )");
        self.take("against the same target / against one|a single? target|creature");

        if !named.is_empty() {
            let is_repeated_too_often = count > 1 && named.iter().any(|it| it.entry.is_limited());
            return (!is_repeated_too_often).then(|| vec![options(&named, count)]);
        }
        let any = self.attacks_of_kinds(kinds)?;
        if !self.take(",? only one of which can be a|an|with?") {
            return Some(vec![options(&any, count)]);
        }
        let once = self.names();
        self.take("attack");
        let mut others = any.clone();
        others.retain(|&other| !once.iter().any(|&it| std::ptr::eq(it, other)));
        let is_possible = count > 1 && !once.is_empty() && !others.is_empty();
        is_possible.then(|| vec![options(&others, count - 1), options(&any, 1)])
    }

    /// Reads ", two Ray attacks" after a part with the same `wanted` count, if "or one of each" follows.
    fn mixed_with(&mut self, wanted: u8) -> Vec<&'a NamedAttack<'a>> {
        let start = self.rest;
        let mut named = Vec::new();
        while let Some((count, rest)) = strip(self.rest, ",").and_then(count)
            && count == wanted
        {
            self.rest = rest;
            named.extend(self.names());
            self.take("attack|attacks");
        }
        // "Or both", and "one of each" after single attacks, would be more attacks than `wanted`.
        if !starts_with(self.rest, MIXED) || starts_with(self.rest, ",? or both") || wanted == 1 {
            self.rest = start;
            named.clear();
        }
        named
    }

    /// Reads "with its bite and its tail". "Its claws" is one attack only if that is named Claws.
    fn parts_without_count(&mut self) -> Option<Routine<'a>> {
        let mut routine = Vec::new();
        loop {
            self.take("with");
            let start = self.rest;
            let named = self.names();
            let words = up_to(start, self.rest);
            let is_exact = |named: &&NamedAttack| {
                let name = named.entry.name;
                words.iter().any(|word| word.is(at(name, name.len() - 1)))
            };
            if named.is_empty() || !named.iter().all(is_exact) {
                return None;
            }
            routine.push(options(&named, 1));
            let is_name = |next| self.name(skip(skip(next, "with"), OWNER)).is_some();
            match strip(self.rest, AND) {
                Some(next) if is_name(next) && has(before(self.rest, "or"), "and|then") => {
                    self.rest = next;
                }
                _ => return Some(routine),
            }
        }
    }

    /// The attacks that "melee", say, allows. `None` if a remark other than a form restricts one.
    fn attacks_of_kinds(&self, kinds: &[Word]) -> Option<Vec<&'a NamedAttack<'a>>> {
        let fits = |named: &&NamedAttack| {
            let kind = named.attack.kind;
            let is_either_range = has(kinds, "melee") == has(kinds, "ranged");
            let has_range =
                is_either_range || has(kind, if has(kinds, "melee") { "melee" } else { "ranged" });
            let is_other_source = has(kinds, "weapon") && has(kind, "spell")
                || has(kinds, "spell") && !has(kind, "spell");
            has_range && !is_other_source && !named.entry.is_limited()
        };
        let attacks: Vec<&NamedAttack> = self.attacks.iter().filter(fits).collect();
        let is_restricted =
            |it: &&NamedAttack| !it.entry.remark.is_empty() && it.entry.forms().is_none();
        let is_clear =
            attacks.len() == 1 || !attacks.is_empty() && !attacks.iter().any(is_restricted);
        is_clear.then_some(attacks)
    }

    /// Reads "its pike or its sling", or "Pike, Net, and Sling" before "in any combination".
    fn names(&mut self) -> Vec<&'a NamedAttack<'a>> {
        let is_free_choice = has(self.rest, "in any combination");
        let is_list_of_choices = has(before(self.rest, "and|attack|attacks"), ", or");
        let joint = match (is_free_choice, is_list_of_choices) {
            (true, _) => ",? or|and / ,",
            (false, true) => ",? or with? / ,",
            (false, false) => ",? or with?",
        };
        let mut attacks = Vec::new();
        let mut next = Some(self.rest);
        while let Some((named, rest)) = next.and_then(|words| self.name(skip(words, OWNER))) {
            attacks.extend(named);
            self.rest = rest;
            next = strip(rest, joint);
        }
        attacks
    }

    /// The attacks with the longest name that `words` start with, and what follows it. The last word
    /// of a name stands for it too, as "stinger" does for Tail Stinger.
    fn name(&self, words: &'a [Word]) -> Option<(Vec<&'a NamedAttack<'a>>, &'a [Word])> {
        let matching = |part_of: fn(&'a [Word]) -> &'a [Word]| {
            let after = move |named: &'a NamedAttack| {
                Some((named, strip_name(words, part_of(named.entry.name))?))
            };
            self.attacks.iter().filter_map(after).collect::<Vec<_>>()
        };
        let mut found = matching(|name| name);
        if found.is_empty() && !starts_with(words, "attack|attacks") && !starts_with(words, KINDS) {
            found = matching(|name| &name[name.len().saturating_sub(1)..]);
            if found.len() > 1 {
                return None;
            }
        }
        let rest = found.iter().map(|&(_, rest)| rest).min_by_key(|rest| rest.len())?;
        found.retain(|(_, after)| after.len() == rest.len());
        Some((found.into_iter().map(|(named, _)| named).collect(), rest))
    }

    /// Leaves out "uses Roar". Using one of the attacks is more than that, so it does not fit.
    fn leave_out_use(&mut self) -> Option<()> {
        let ends_use = |tail: &&[Word]| {
            let next = strip(tail, ",? and|or|then then? it? then? / ,");
            next.is_some_and(|next| starts_with(next, ATTACK_VERB) || count(next).is_some())
        };
        let rest = tails(self.rest).find(ends_use).unwrap_or_default();
        let clause = up_to(self.rest, rest);
        let used = before(clause, REPLACES);
        // In "uses Roar and strikes twice", more is done than using.
        let mut joined = tails(used).filter_map(|tail| strip(tail, ",|and|then"));
        let is_more_to_use = |next: &[Word]| {
            next.first().is_none_or(Word::is_capitalised)
                || [OWNER, USE_VERB, "if|or|and|then"].iter().any(|it| starts_with(next, it))
        };
        if !joined.all(is_more_to_use)
            || has(
                before(used, "before|after"),
                "attack|attacks|damage|advantage / to strike|hit|deal",
            )
            || used.iter().any(Word::is_dice)
            || may_change_damage(&clause[used.len()..])
            || names_attack(used, self.attacks)
        {
            return None;
        }
        self.left_out.push(clause);
        self.rest = rest;
        Some(())
    }

    /// Leaves out a last clause such as ", each of which it can replace with Roar".
    fn leave_out_replacement(&mut self) {
        let opening = ",? and? each|one|any of which it? can be? replace|replaced / ,? and|but it? can replace";
        if starts_with(self.rest, opening)
            && !has(self.rest, "makes")
            && !may_change_damage(self.rest)
        {
            self.left_out.push(self.rest);
            self.rest = &[];
        }
    }
}
