//! What to write in place of something that cannot be read.

use super::rule;
use crate::{
    dice::notation,
    games::weapons::rules::{catalogue, rules::Rule, written::Build},
    text::{self, Cursor, ParseError},
};

/// What players call things, and how each is written here. A name matches whole words, and the
/// first row that matches is taken.
#[rustfmt::skip]
const IDEAS: &[(&[&str], &str)] = &[
    (&["gwm", "great weapon master", "hew"],
        "write Great Weapon Master's damage into the dice, and its bonus attack as ', then greatsword+4, if-crit'"),
    (&["cleave"], "write Cleave as a second line, ', then greataxe, if-hit'"),
    (&["sneak", "sneak attack", "sa", "colossus slayer"], "write dice that count once a turn as ', first-hit 3d6'"),
    (&["smite"], "write a smite as ', first-hit 2d8', or as ', first-crit 2d8' if it waits for a critical hit"),
    (&["once", "per turn"], "write dice that count once a turn as ', first-hit 3d6'"),
    (&["bless", "blessed"], "add Bless to the bonus, as in ', to-hit 7+1d4'"),
    (&["bane", "baned"], "take Bane from the bonus, as in ', to-hit 7-1d4'"),
    (&["magic resistance"], "write ', save-advantage'"),
    (&["paralysed", "paralyzed", "unconscious"], "write ', advantage, auto-crit'"),
    (&["pathfinder", "degrees"], "write ', pf2e'"),
    (&["resist", "resists", "resistant", "resistance"],
        "write ', resisted' to halve a whole line, or divide one part, as in longsword+4+2d6/2"),
    (&["vulnerable", "vulnerability"], "multiply the dice, as in (2d6+4)*2"),
    (&["save", "saves", "saving throw", "dc", "half"],
        "write ', save-half 15' if a save halves the damage, or ', save-none 15' if it stops it"),
    (&["pam", "polearm master"], "write Polearm Master's attack as a second line, ', then 1d4+4'"),
    (&["nick", "twf", "two weapon fighting", "off hand", "offhand", "dual wield", "dual wielder", "bonus action", "flurry"],
        "write the other attack as a second line, as in ', then scimitar'"),
    (&["hex", "hunter s mark", "hunters mark", "divine favor", "divine favour"],
        "add dice that count on every hit to the formula, as in longbow+4+1d6"),
    (&["rage", "raging", "dueling", "duelling", "agonizing blast"],
        "add a bonus to damage to the formula, as in greataxe+6"),
    (&["sharpshooter"], "add its damage to the formula and lower the bonus, as in 'longbow+14, to-hit 2'"),
    (&["archery", "proficiency"], "add it to the bonus, as in ', to-hit 9'"),
    (&["extra attack", "multiattack", "action surge", "twice"], "give the number of attacks, as in ', attacks 2'"),
    (&["great weapon fighting"], "write ', gwf 2014' or ', gwf 2024'"),
    (&["improved critical", "champion"], "write ', crit-from 19'"),
    (&["on crit", "on a crit", "crit only"], "write dice for a critical hit as ', first-crit 2d8' or ', brutal 1'"),
    (&["adv", "reckless", "prone", "steady aim", "faerie fire", "flanking"], "write ', advantage'"),
    (&["dis", "disadv"], "write ', disadvantage'"),
    (&["versatile", "two hands", "2h"], "write ', two-handed'"),
    (&["hp", "health", "hit points"], "write ', target-hp 30'"),
    (&["armor class", "armour class", "armor", "armour"], "write ', ac 15'"),
    (&["sap", "slow", "push"], "it does not change the damage dealt, so leave it out"),
];

fn words(typed: &str) -> Vec<String> {
    let folded: String = typed.chars().map(text::fold).collect();
    folded
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(Into::into)
        .collect()
}

/// How to write something of the game that some text names, if it names any.
pub fn for_idea(typed: &str) -> Option<&'static str> {
    let spaced = format!(" {} ", words(typed).join(" "));
    let is_named = |name: &&str| spaced.contains(&format!(" {name} "));
    IDEAS.iter().find(|(names, _)| names.iter().any(is_named)).map(|&(_, remedy)| remedy)
}

fn shown(typed: &str) -> String {
    text::clip(&text::single_spaced(typed), 40)
}

/// Why something after a comma is no rule.
pub fn for_unknown_rule(typed: &str) -> String {
    let words = words(typed);
    let is_letters = |word: &&String| word.chars().all(char::is_alphabetic);
    let name = words.iter().filter(is_letters).cloned().collect::<Vec<_>>().join(" ");
    let names = Rule::ALL.map(Rule::name).into_iter().chain(["barbarian"]);
    let likely = text::likely_meant(&name, names).filter(|_| !name.is_empty());
    let is_formula = notation::parse(typed, &catalogue::names(false)).is_ok();
    let typed = shown(typed);
    let remedy = match (likely, for_idea(&typed)) {
        _ if typed.chars().all(|c| c.is_ascii_digit()) => {
            return "a rule must follow a comma: write a number without commas".into();
        }
        _ if is_formula => format!("for another attack, write ', then {typed}'"),
        (Some(rule), _) if text::letters(rule) == text::letters(&name) => {
            let rule = Rule::ALL.into_iter().find(|known| known.name() == rule);
            format!(
                "the name comes first, as in {}",
                rule.map_or("barbarian".into(), Rule::example)
            )
        }
        (Some(rule), _) if name.len() > 6 => format!("did you mean {rule}?"),
        (_, Some(remedy)) => remedy.into(),
        (Some(rule), None) => format!("did you mean {rule}?"),
        (None, None) => "neck weapons --help lists the rules".into(),
    };
    format!("there is no such rule as '{typed}': {remedy}")
}

/// Why a rule that is on or off cannot have some text after it.
pub fn for_unwanted_value(rule: Rule, value: &str) -> String {
    let name = rule.name();
    match words(value).first() {
        Some(word) if word == "then" => format!("a comma is missing: write '{name}, then'"),
        _ if rule == Rule::Resisted => {
            "resisted takes no value, and halves the whole line: for one type of damage, \
             divide that part, as in longsword+4+2d6/2"
                .into()
        }
        _ => format!("{name} takes no value: write it alone"),
    }
}

/// Why `@Name` stands for no build.
pub fn for_unknown_build(typed: &str, builds: &[Build]) -> String {
    // Hundreds of lines of one file may each ask this, so only so many names are compared.
    const MOST_COMPARED: usize = 60;
    let initial = |name: &str| name.chars().map(text::fold).find(|&c| c.is_alphanumeric());
    let typed_initial = initial(typed);
    let mut names: Vec<&str> = builds.iter().map(|build| build.name.as_str()).collect();
    names.sort_by_cached_key(|name| initial(name) != typed_initial);
    let likely = text::likely_meant(typed, names.into_iter().take(MOST_COMPARED));
    let guess = likely.map(|name| format!("did you mean @{name}? ")).unwrap_or_default();
    format!("there is no such build as '{}': {guess}neck builds lists them", shown(typed))
}

/// The notation's error in a formula, with better advice where what was meant can be told.
pub fn for_formula(formula: Cursor, error: ParseError) -> ParseError {
    let before = formula.take(error.place.start);
    let rest = formula.skip(error.place.start);
    match remedy(formula, before, rest) {
        Some(message) => ParseError { message, ..error },
        None => error,
    }
}

/// Advice on a formula that reads well up to some point.
fn remedy(formula: Cursor, before: Cursor, rest: Cursor) -> Option<String> {
    let rest_words = words(&rest.text());
    let word = rest_words.first().map_or("", String::as_str);
    let start = shown(&before.text());
    let typed = shown(&rest.text());
    let is_at_word = rest.folded().starts_with(char::is_alphabetic);
    let is_call = is_at_word && rest.skip(word.chars().count()).strip_symbol("(").is_some();
    let is_d20 = text::letters(&start).trim_start_matches('1').starts_with("d20");
    let has_word = |start: &str| rest_words.iter().any(|word| word.starts_with(start));
    Some(match word {
        _ if rest.strip_symbol("{").is_some() => {
            "braces are not dice notation here: write max(2d6, 1d12) or min(2d6, 1d12), \
             or for the feat '2d6, savage-attacker'"
                .into()
        }
        "ceil" | "round" if is_call => format!(
            "{word}() is not dice notation, and division rounds down: \
             for a half rounded up, add 1 first, as in (8d6+1)/2"
        ),
        _ if is_d20 && has_word("adv") => {
            format!("'{typed}' is not dice notation: for the higher of two d20, write 2d20kh1")
        }
        _ if is_d20 && has_word("dis") => {
            format!("'{typed}' is not dice notation: for the lower of two d20, write 2d20kl1")
        }
        "then" if before.is_blank() => {
            "then joins two lines: write dice before it, as in '1d6, then 1d4'".into()
        }
        "then" => {
            format!("a comma is missing: write '{start}, {}'", typed.trim_start_matches([';', ' ']))
        }
        _ if rest.strip_symbol("@").is_some() => {
            format!(
                "'{typed}' is a whole turn, and stands alone: write its lines out to add to them"
            )
        }
        _ if rule::read(rest).is_ok() && before.is_blank() => {
            format!(
                "'{typed}' is a rule, and goes after some dice and a comma, as in '1d8, {typed}'"
            )
        }
        _ if rule::read(rest).is_ok() => format!("a comma is missing: write '{start}, {typed}'"),
        _ if !is_at_word => return None,
        _ if rest.folded().contains(':') => {
            "a label goes only at the start of a turn: leave this one out".into()
        }
        "and" | "or" if !before.is_blank() => format!(
            "'{word}' is not dice notation: write + for more dice in one hit, or ', then' for another attack"
        ),
        _ => match magic_weapon(formula, before, rest) {
            Some(remedy) => remedy,
            None => format!("'{typed}' is not dice notation: {}", for_idea(&typed)?),
        },
    })
}

/// Advice on `+1 longsword`.
fn magic_weapon(formula: Cursor, before: Cursor, rest: Cursor) -> Option<String> {
    let bonus =
        before.strip_symbol("+").filter(|bonus| bonus.folded().trim().parse::<u8>().is_ok())?;
    notation::parse(&rest.text(), &catalogue::names(false)).ok()?;
    let typed = shown(&formula.text());
    let weapon = shown(&rest.text());
    let bonus = shown(&bonus.text());
    Some(format!(
        "for '{typed}', the bonus goes last: write {weapon}+{bonus}, and add {bonus} to to-hit"
    ))
}
