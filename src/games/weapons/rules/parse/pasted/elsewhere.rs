//! Telling when damage is plainly no part of this turn.
//!
//! | The words beside it | It is |
//! |---|---|
//! | "at the start of each of its turns" | For a later turn |
//! | "if the boar moved 20 feet", "in two hands" | For a situation outside the question |
//! | "if it fails by 5", "if the target is Large", or anything unknown | Neither, so it must be counted |
//!
//! A wording that these lists lack causes a refusal.

use super::{
    amount::{Amount, find_damage},
    words::{
        Word, before, ends_with, find, first, has, last_sentence, skip, starts_with, strip, tails,
        up_to,
    },
};

const LATER: &str = "at the? start|beginning of / starts|begins|ends its|their|a|each turn|turns \
    / every|each|per # / every|each|per round|minute|hour|day / after # round|rounds|minute|minutes|hour|hours|day|days \
    / long|short rest / on its|their next turn";
/// The grip or range that gives a weapon its other dice.
pub const OTHER_GRIP: &str =
    "two|both|one -? hands|handed|hand / at range / thrown|versatile|shillelagh";
/// What a plain turn against a plain target does not have. The target's size is not among them, nor
/// are conditions such as prone, which an earlier hit of the same turn may cause.
const SITUATIONS: &str = "moves|moved|charges|charged|charging|ran|runs|running|flies|flew|dives|dived|dove|jumps|leaps|swims \
    / surprised|surprises|hidden|invisible|unaware|mounted|raging|enraged|enlarge|enlarged|berserk|bloodied|underwater \
    / ally|allies|sunlight|darkness|object|objects|structure|structures / feet|ft straight / dim light / in|under water \
    / points|hp or fewer|less / or fewer|less hit|hp / fewer|less than half / below half / at half / 0 hit|hp \
    / is|are|against|to a|an? undead|fiend|fiends|construct|constructs|celestial|celestials|fey|aberration|aberrations|dragon|dragons|giant|giants|elemental|elementals|plant|plants|shapechanger|shapechangers|evil|good";
/// What the dice of this turn decide, or what is true of a plain target after all.
const WITHIN_QUESTION: &str = "advantage|critical|fails|failed|succeeds|misses|save|saving|otherwise / first time|hit|attack / creature or / or a? creature";
/// Where a condition ends, even if its comma was lost.
const CONDITION_ENDS: &str =
    ",|.|;|—|plus|extra|additional|takes|take|deals|must|makes / and the target / and it is|has";

/// Whether the words that `lead` up to some damage, or the `rest` after it, put it in another turn
/// or another situation.
pub fn is_elsewhere(lead: &[Word], rest: &[Word]) -> bool {
    let mut rest = rest;
    while let Some(more) = strip(rest, "plus").and_then(Amount::read) {
        rest = more.rest;
    }
    let rest = skip(rest, "hit points / hp");
    // A condition among the outcomes of a save is for its own sentence alone.
    let conditions = [before(lead, "dc #"), last_sentence(lead)];
    is_later(lead, rest)
        || conditions.into_iter().any(follows_situation)
        || precedes_situation(rest)
}

fn is_later(lead: &[Word], rest: &[Word]) -> bool {
    if [lead, rest].iter().any(|words| has(words, "now|immediately")) {
        return false;
    }
    // A time after earlier damage belongs to that damage.
    let before_damage = before(lead, "damage");
    let is_for_damage = |time: &[Word]| {
        // In "it is slowed on its next turn and takes 2d6 damage", the time is for something else.
        let opens_clause = opens_clause(up_to(before_damage, time));
        starts_with_later_time(time) && (opens_clause || !has(time, "and … take|takes"))
    };
    tails(before_damage).any(is_for_damage)
        || starts_with_later_time(rest)
        || starts_with(rest, "ongoing / each|every|per turn / each time")
        || ends_with(lead, "ongoing")
}

fn starts_with_later_time(words: &[Word]) -> bool {
    match strip(words, "at the end of") {
        // "At the end of its turn" may be the monster's own.
        Some(turn) => has(first(turn, 5), "each|every|next|target's|creature's"),
        None => starts_with(words, LATER),
    }
}

/// True after "If the boar moved 20 feet, the target takes".
fn follows_situation(lead: &[Word]) -> bool {
    let lead = lead.rsplit(|word| word.is(";")).next().unwrap_or_default();
    let is_situation = |tail: &[Word]| {
        let is_opening =
            starts_with(tail, "if|when|whenever|while") && opens_clause(up_to(lead, tail));
        (is_opening || starts_with(tail, "against")) && situation(tail).is_some()
    };
    !has(lead, "otherwise") && tails(lead).any(is_situation)
}

/// Whether a new clause starts after `lead`.
fn opens_clause(lead: &[Word]) -> bool {
    lead.is_empty() || ends_with(lead, ",|.|;|:|and")
}

/// True before "to a creature that it hits if an ally is near".
fn precedes_situation(rest: &[Word]) -> bool {
    let clause = before(skip(rest, ","), ",|.|;|and|or|plus");
    let clause = first(clause, find_damage(clause).unwrap_or(clause.len()));
    let mut conditions = tails(skip(rest, ",")).take(clause.len());
    conditions.any(|tail| situation(tail).is_some())
}

/// The condition that `words` start with, if it is a situation outside the question.
pub fn situation(words: &[Word]) -> Option<&[Word]> {
    let condition = before(words, CONDITION_ENDS);
    let start = find(condition, SITUATIONS).or_else(|| find(condition, OTHER_GRIP))?;
    // "To objects" is a condition, but "in a blast that ignites objects" is none.
    let is_condition = starts_with(words, "if|when|whenever|while")
        || starts_with(words, "against|to|in|with|at|wielded|used") && start <= 3;
    let is_negated = condition[..start].iter().any(Word::is_negation);
    (is_condition && !is_negated && !has(condition, WITHIN_QUESTION)).then_some(condition)
}
