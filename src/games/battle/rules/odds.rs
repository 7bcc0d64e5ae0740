//! The exact odds of a battle.
//!
//! How many blows each fighter needs to fell the other does not depend on what the other rolls.
//! So the odds follow from two distributions of blows needed, at any power.
//!
//! Say that the first needs one blow or two, at even chances, and the second always needs two.
//! Then the first wins half the time, in round 1, and otherwise both fall in round 2.

use super::Fight;
use crate::{
    dice::exact::clamp_chance,
    games::fight::{Ending, Fighter, Pair, fighter::MAX_STAT},
};

/// Rounds are followed until less than this chance remains that the battle goes on.
const NEGLIGIBLE: f64 = 1e-17;

/// The chances of a battle from any point on.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// The chance of each [`Ending`].
    pub endings: [f64; 3],
    /// The chance that it ends in 1, 2, 3… more rounds.
    pub lengths: Vec<f64>,
}

impl Odds {
    /// The odds before the first blow.
    pub fn at_start(pair: &Pair) -> Self {
        Self::new(pair, pair.full_health())
    }

    /// The odds when the fighters have `health` left.
    pub fn new(pair: &Pair, health: [u16; 2]) -> Self {
        let mut odds = Self { endings: [0.0; 3], lengths: Vec::new() };
        if let Some(ending) = Ending::of(health) {
            odds.endings[ending as usize] = 1.0;
            return odds;
        }
        let blows = blows_needed(&pair[0], health[1]).zip(blows_needed(&pair[1], health[0]));
        for (first, second) in blows {
            let endings =
                [first.now * second.later, first.later * second.now, first.now * second.now];
            odds.endings = [0, 1, 2].map(|ending| odds.endings[ending] + endings[ending]);
            odds.lengths.push(endings.iter().sum());
            if first.later * second.later < NEGLIGIBLE {
                break;
            }
        }
        // An ending can be possible and yet too unlikely to have been reached above.
        let possible = possible_endings(pair, health);
        let is_certain = possible.iter().filter(|&&is_possible| is_possible).count() == 1;
        odds.endings = [0, 1, 2].map(|ending| {
            if possible[ending] {
                clamp_chance(odds.endings[ending].max(f64::MIN_POSITIVE), is_certain)
            } else {
                0.0
            }
        });
        odds
    }

    /// The average number of rounds still to come.
    pub fn mean_rounds(&self) -> f64 {
        (1..).zip(&self.lengths).map(|(rounds, chance)| f64::from(rounds) * chance).sum()
    }

    /// The standard deviation of the number of rounds still to come.
    pub fn rounds_deviation(&self) -> f64 {
        let mean = self.mean_rounds();
        let square = |(rounds, chance): (u32, &f64)| (f64::from(rounds) - mean).powi(2) * chance;
        (1..).zip(&self.lengths).map(square).sum::<f64>().sqrt()
    }

    fn favours_first(&self) -> bool {
        let [first_wins, second_wins, _] = self.endings;
        first_wins > second_wins + 1e-12
    }
}

/// Whether each ending can happen at all, from the fewest and the most blows that each needs.
fn possible_endings(pair: &Pair, health: [u16; 2]) -> [bool; 3] {
    let [(first_fewest, first_most), (second_fewest, second_most)] = [0, 1].map(|side| {
        let striker = &pair[side];
        let health = health[1 - side];
        let most = if striker.bonus == 0 { u16::MAX } else { health.div_ceil(striker.bonus) };
        (health.div_ceil(striker.bonus + striker.max_damage()), most)
    });
    [
        first_fewest < second_most,
        second_fewest < first_most,
        first_fewest <= second_most && second_fewest <= first_most,
    ]
}

/// The chances that a given blow brings the foe to 0 health, and that a later one does.
struct KnockoutChance {
    now: f64,
    later: f64,
}

/// For the first blow, the second and so on, the chance that it fells a foe who began
/// with `health`.
fn blows_needed(striker: &Fighter, health: u16) -> impl Iterator<Item = KnockoutChance> {
    // Both tables run over the foe's health. Before any blow, only a foe at 0 has fallen.
    let mut now = vec![0.0; usize::from(health) + 1];
    let mut later = vec![1.0; usize::from(health) + 1];
    now[0] = 1.0;
    later[0] = 0.0;
    std::iter::repeat_with(move || {
        now = one_blow_earlier(&now, striker);
        later = one_blow_earlier(&later, striker);
        KnockoutChance { now: now[usize::from(health)], later: later[usize::from(health)] }
    })
}

/// Turns `table`, a chance for each health of the foe, into the same chance one blow earlier: its
/// average over the healths that the blow can leave. Each average is a difference of running
/// totals. Those never fall, so it is never negative, and is exactly 0 where `table` is.
fn one_blow_earlier(table: &[f64], striker: &Fighter) -> Vec<f64> {
    let weakest = usize::from(striker.bonus);
    let faces = striker.max_damage() + 1;
    let mut totals = vec![0.0; table.len()];
    for health in 1..table.len() {
        totals[health] = totals[health - 1] + table[health];
    }
    let mut earlier = vec![0.0; table.len()];
    for (health, chance) in (0_u16..).zip(&mut earlier).skip(1) {
        let most_left = usize::from(health).saturating_sub(weakest);
        let standing = totals[most_left] - totals[most_left.saturating_sub(faces.into())];
        let knockout_rolls = faces.saturating_sub(health.saturating_sub(striker.bonus));
        *chance = (standing + f64::from(knockout_rolls) * table[0]) / f64::from(faces);
    }
    earlier
}

/// The chance of each ending before a fight and after each of its rounds.
pub fn by_round(fight: &Fight) -> Vec<[f64; 3]> {
    let after = |rounds| Odds::new(&fight.pair, fight.health_after(rounds)).endings;
    (0..=fight.rounds.len()).map(after).collect()
}

/// How the odds change with the first fighter's bonus.
#[derive(Debug)]
pub struct OddsByBonus {
    /// The least bonus that makes that fighter likelier to win than to lose, if any does.
    pub favourite_from: Option<u16>,
    /// Bonuses from 0 to past both `favourite_from` and the fighter's own.
    pub bonuses: Vec<u16>,
    /// The chance of each ending at each of those bonuses.
    pub endings: Vec<[f64; 3]>,
}

impl OddsByBonus {
    pub fn new(pair: &Pair) -> Self {
        let odds = |bonus: u16| Odds::at_start(&pair.with_first_bonus(bonus));
        let all: Vec<u16> = (0..=MAX_STAT).collect();
        let favourite_from =
            all.get(all.partition_point(|&bonus| !odds(bonus).favours_first())).copied();

        let of_interest = pair[0].bonus.max(favourite_from.unwrap_or(MAX_STAT));
        let last = (of_interest * 2).max(pair[1].max_health() / 3).clamp(10, MAX_STAT);
        let evenly = (0..=last).step_by(last.div_ceil(30).into());
        let mut bonuses: Vec<u16> = evenly.chain([pair[0].bonus]).chain(favourite_from).collect();
        bonuses.sort_unstable();
        bonuses.dedup();
        let endings = bonuses.iter().map(|&bonus| odds(bonus).endings).collect();
        Self { favourite_from, bonuses, endings }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use proptest::prelude::*;

    use super::*;
    use crate::{testing, text::figures::percent};

    fn pair(first: &str, second: &str) -> Pair {
        Pair::new(first.parse().unwrap(), second.parse().unwrap()).unwrap()
    }

    #[test]
    fn the_odds_match_an_independent_library() {
        for row in testing::rows(include_str!("../../../../tests/cases/battles.tsv")) {
            let odds = Odds::at_start(&pair(row[0], row[1]));
            let found = odds.endings.into_iter().chain([odds.mean_rounds()]);
            for (found, right) in found.zip(&row[2..]) {
                testing::assert_close(found, right, row[0]);
            }
        }
    }

    #[test]
    fn the_least_bonus_for_the_favourite_is_found() {
        let least = |pair: Pair| OddsByBonus::new(&pair).favourite_from;
        assert_eq!(least(Pair::classic()), Some(5));
        assert_eq!(least(pair("A: 7", "B: 7")), Some(1));
        assert_eq!(least(pair("A: 9", "B: 0")), Some(0));
        assert_eq!(least(pair("A: 0", "B: 0+10")), None);
    }

    #[test]
    fn only_the_impossible_has_no_chance() {
        let endings = |first| Odds::at_start(&pair(first, "B: 5")).endings;
        assert_eq!(
            endings("A: 9999").map(|chance| percent(chance, 1)),
            [">99.9%", "<0.1%", "<0.1%"]
        );
        assert_eq!(endings("A: 9+99").map(f64::to_bits), [1.0, 0.0, 0.0].map(f64::to_bits));
    }

    #[test]
    fn the_strongest_fighters_still_add_up() {
        for second in ["B: 9999", "B: 0", "B: 0+9999"] {
            let total: f64 = Odds::at_start(&pair("A: 9999", second)).endings.iter().sum();
            assert!((total - 1.0).abs() < 1e-11, "{second}: {total}");
        }
    }

    fn by_recursion(
        pair: &Pair,
        health: [u16; 2],
        known: &mut HashMap<[u16; 2], [f64; 3]>,
    ) -> [f64; 3] {
        if let Some(ending) = Ending::of(health) {
            return [0, 1, 2].map(|index| f64::from(index == ending as usize));
        } else if let Some(&odds) = known.get(&health) {
            return odds;
        }
        let mut sums = [0.0; 3];
        let mut ways = 0.0;
        for first in pair[0].bonus..=pair[0].bonus + pair[0].max_damage() {
            for second in pair[1].bonus..=pair[1].bonus + pair[1].max_damage() {
                if first + second > 0 {
                    let left = [health[0].saturating_sub(second), health[1].saturating_sub(first)];
                    let odds = by_recursion(pair, left, known);
                    sums = [0, 1, 2].map(|index| sums[index] + odds[index]);
                    ways += 1.0;
                }
            }
        }
        *known.entry(health).or_insert(sums.map(|sum| sum / ways))
    }

    proptest! {
        #![proptest_config(testing::seeded(100))]

        #[test]
        fn the_odds_match_a_plain_recursion(
            powers in [0..7, 0..7], bonuses in [0..5, 0..5], health in [0u16..25, 0u16..25],
        ) {
            let typed = |name, side: usize| format!("{name}: {}+{}", powers[side], bonuses[side]);
            let pair = pair(&typed("A", 0), &typed("B", 1));
            let right = by_recursion(&pair, health, &mut HashMap::new());
            for (found, right) in Odds::new(&pair, health).endings.into_iter().zip(right) {
                prop_assert!((found - right).abs() < 1e-12, "{found} {right}");
            }
        }
    }
}
