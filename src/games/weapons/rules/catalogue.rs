//! The table of named weapons.

use std::sync::LazyLock;

use crate::dice::{
    Expression,
    notation::{self, Named},
};

/// Every weapon of the table.
#[expect(clippy::panic, reason = "the table is part of the program, and a test reads all of it")]
pub static CATALOGUE: LazyLock<Vec<NamedWeapon>> = LazyLock::new(|| {
    include_str!("../../../../assets/weapons.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| {
            read_row(line).unwrap_or_else(|| panic!("'{line}' is not 'name | dice | dice'"))
        })
        .collect()
});

/// A weapon of the table.
#[derive(Debug)]
pub struct NamedWeapon {
    pub name: &'static str,
    usual_dice: Expression,
    /// Its dice as a melee weapon in two hands, if it can be that.
    two_handed_dice: Option<Expression>,
    pub is_ranged: bool,
}

impl NamedWeapon {
    /// Its dice. `prefers_two_hands` only matters to a versatile weapon.
    pub fn dice(&self, prefers_two_hands: bool) -> &Expression {
        match &self.two_handed_dice {
            Some(dice) if prefers_two_hands => dice,
            _ => &self.usual_dice,
        }
    }

    /// Whether it is then a melee weapon in two hands, as Great Weapon Fighting needs.
    pub fn is_in_two_hands(&self, prefers_two_hands: bool) -> bool {
        self.two_handed_dice.as_ref() == Some(self.dice(prefers_two_hands))
    }
}

/// The weapons of the table, as names for dice.
pub fn names(prefers_two_hands: bool) -> Vec<Named<'static>> {
    let named = |weapon: &'static NamedWeapon| Named {
        name: weapon.name,
        dice: weapon.dice(prefers_two_hands),
    };
    CATALOGUE.iter().map(named).collect()
}

fn read_row(line: &'static str) -> Option<NamedWeapon> {
    let dice = |typed| notation::parse(typed, &[]).ok().map(|formula| formula.expression);
    let cells: Vec<&str> = line.split('|').map(str::trim).collect();
    let &[name, usual, two_handed] = cells.as_slice() else { return None };
    let two_handed_dice = match two_handed {
        "-" | "ranged" => None,
        _ => Some(dice(two_handed)?),
    };
    let is_ranged = two_handed == "ranged";
    Some(NamedWeapon { name, usual_dice: dice(usual)?, two_handed_dice, is_ranged })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_knows_who_takes_two_hands() {
        let in_two_hands =
            |prefers| CATALOGUE.iter().filter(|w| w.is_in_two_hands(prefers)).count();
        assert_eq!((CATALOGUE.len(), in_two_hands(false), in_two_hands(true)), (38, 8, 15));
    }

    #[test]
    fn a_broken_row_is_refused() {
        assert!(read_row("Club | 1d | -").is_none());
        assert!(read_row("Club | 1d4").is_none());
    }
}
