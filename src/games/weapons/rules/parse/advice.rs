//! What to write in place of something that players say, and the notation does not.
//!
//! In every message, text to write stands in "double quotes", which work in every shell, and what
//! was typed in 'single ones'.

use crate::{
    dice::{Expression, Operator, notation},
    text,
};

/// What players call things, and how each is written here. A name matches whole words, and the
/// first row that matches is taken.
#[rustfmt::skip]
const IDEAS: &[(&[&str], &str)] = &[
    (&["gwm", "great weapon master", "hew"],
        "write Great Weapon Master's damage into the dice, and its bonus attack as \", then greatsword+4, if-crit\""),
    (&["cleave"], "write Cleave as a second line, \", then greataxe, if-hit\""),
    (&["sneak", "sa"], "write \", sneak-attack 3d6\", or \", first-hit 3d6\" if it counts with disadvantage too"),
    (&["magic missile", "magic missiles", "no roll"], "write \", auto-hit\""),
    (&["poison", "venom"], "write a save after each hit as \", then 3d6, save-half 13, each-hit\""),
    (&["smite"], "write a smite as \", first-hit 2d8\", or as \", first-crit 2d8\" if it waits for a critical hit"),
    (&["once", "per turn", "colossus slayer"], "write dice that count once a turn as \", first-hit 3d6\""),
    (&["bless", "blessed"], "add Bless to the bonus, as in \", to-hit 7+1d4\""),
    (&["bane", "baned"], "take Bane from the bonus, as in \", to-hit 7-1d4\""),
    (&["magic resistance"], "write \", save-advantage\""),
    (&["paralysed", "paralyzed", "unconscious"], "write \", advantage, auto-crit\""),
    (&["pathfinder", "degrees"], "write \", pf2e\""),
    (&["resist", "resists", "resistant", "resistance"],
        "write \", resisted\" to halve a whole line, or divide one part, as in \"longsword+4+2d6/2\""),
    (&["vulnerable", "vulnerability"], "multiply the dice, as in \"(2d6+4)*2\""),
    (&["save", "saves", "saving throw", "dc", "half"],
        "write \", save-half 15\" if a save halves the damage, or \", save-none 15\" if it stops it"),
    (&["pam", "polearm master"], "write Polearm Master's attack as a second line, \", then 1d4+4\""),
    (&["nick", "twf", "two weapon fighting", "off hand", "offhand", "dual wield", "dual wielder", "bonus action", "flurry"],
        "write the other attack as a second line, as in \", then scimitar\""),
    (&["hex", "hunter s mark", "hunters mark", "divine favor", "divine favour"],
        "add dice that count on every hit to the formula, as in \"longbow+4+1d6\""),
    (&["rage", "raging", "dueling", "duelling", "agonizing blast"],
        "add a bonus to damage to the formula, as in \"greataxe+6\""),
    (&["sharpshooter"], "add its damage to the formula and lower the bonus, as in \"longbow+14, to-hit 2\""),
    (&["archery", "proficiency"], "add it to the bonus, as in \", to-hit 9\""),
    (&["extra attack", "multiattack", "action surge", "twice"], "give the number of attacks, as in \", attacks 2\""),
    (&["great weapon fighting"], "write \", gwf 2014\" or \", gwf 2024\""),
    (&["improved critical", "champion"], "write \", crit-from 19\""),
    (&["on crit", "on a crit", "crit only"], "write dice for a critical hit as \", first-crit 2d8\" or \", brutal 1\""),
    (&["adv", "reckless", "prone", "steady aim", "faerie fire", "flanking"], "write \", advantage\""),
    (&["dis", "disadv"], "write \", disadvantage\""),
    (&["versatile", "two hands", "2h"], "write \", two-handed\""),
    (&["hp", "health", "hit points"], "write \", target-hp 30\""),
    (&["armor class", "armour class", "armor", "armour"], "write \", ac 15\""),
    (&["sap", "slow", "push"], "it does not change the damage dealt, so leave it out"),
];

/// The words of `typed` in lower case, without the signs between them.
pub fn words(typed: &str) -> Vec<String> {
    let folded: String = typed.chars().map(text::fold).collect();
    let words = folded.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(Into::into).collect()
}

/// How to write the feat, spell or condition that `typed` names, if it names one.
pub fn for_idea(typed: &str) -> Option<&'static str> {
    let spaced = format!(" {} ", words(typed).join(" "));
    let is_named = |name: &&str| spaced.contains(&format!(" {name} "));
    IDEAS.iter().find(|(names, _)| names.iter().any(is_named)).map(|&(_, remedy)| remedy)
}

/// `typed` on one line, and short enough to quote.
pub fn shown(typed: &str) -> String {
    text::clip(&text::single_spaced(typed), 40)
}

/// A formula that starts like the range of damage in an old book: `2-12`.
pub struct Range {
    pub message: String,
    /// The formula with dice for the range: `2d6`.
    pub draft: String,
}

/// Finds a subtraction at the start of `formula` that is more likely a range.
pub fn for_range(formula: &Expression) -> Option<Range> {
    let mut start = formula;
    let (least, most) = loop {
        let Expression::Operation(left, operator, right) = start else { return None };
        match (&**left, operator, &**right) {
            (&Expression::Number(least), Operator::Subtract, &Expression::Number(most))
                if least < most =>
            {
                break (least, most);
            }
            _ => start = left,
        }
    };
    let dice = match least {
        0 => format!("1d{}-1", most + 1),
        _ if most % least == 0 => format!("{least}d{}", most / least),
        _ => format!("1d{}+{}", most - least + 1, least - 1),
    };
    // The range may be too wide for any die.
    let dice = if notation::parse(&dice, &[]).is_ok() { dice } else { "1d100".into() };
    let message = format!(
        "{start} has two meanings: for a range write its dice, such as \"{dice}\", \
         and to subtract write \"{}\"",
        least - most
    );
    Some(Range { message, draft: formula.to_string().replacen(&start.to_string(), &dice, 1) })
}
