//! Sentences made from the figures, true for draws and for any number of weapons.

use az::Az;

use super::{
    armour::ArmourCurves,
    comparison::{Comparison, Results},
    odds::{leaders, sole_leader},
};
use crate::text::{
    self, capitalised,
    figures::{told_apart, trimmed},
};

/// Long formulas stand as names too, and would bury a sentence.
const MAX_NAME_WIDTH: u16 = 80;

/// A weapon as a sentence names it: "the Great Axe".
fn the(results: &Results, weapon: usize) -> String {
    let name = text::clip(results.name(weapon), MAX_NAME_WIDTH);
    if name.to_lowercase().starts_with("the ") { name } else { format!("the {name}") }
}

fn all_of(results: &Results, weapons: &[usize]) -> String {
    text::spoken_list(&weapons.iter().map(|&weapon| the(results, weapon)).collect::<Vec<_>>())
}

/// "more" between two weapons, and "the most" among several.
fn more(results: &Results) -> &'static str {
    if results.odds.weapons.len() == 2 { "more" } else { "the most" }
}

/// Who won the single roll; nothing for a lone weapon.
pub fn single_roll(comparison: &Comparison) -> Option<String> {
    let results = &comparison.main;
    let best = leaders(comparison.singles.iter().copied().map(f64::from));
    Some(capitalised(&match (comparison.singles.len(), &best[..]) {
        (1, _) => return None,
        (_, &[only]) => format!("{} did {} damage.", the(results, only), more(results)),
        (2, _) => "Both weapons did the same damage.".into(),
        (_, tied) => format!("{} did the same damage.", all_of(results, tied)),
    }))
}

fn most_wins(results: &Results) -> Option<usize> {
    sole_leader(results.tally.records.iter().map(|record| record.wins.az()))
}

fn highest_average(results: &Results) -> Option<usize> {
    sole_leader(results.tally.records.iter().map(super::tally::WeaponTally::mean))
}

/// Who won more of the trials; nothing for a lone weapon or without trials.
pub fn trial_wins(results: &Results) -> Option<String> {
    let sentence = match most_wins(results) {
        Some(best) => format!("{} wins {} often.", the(results, best), more(results)),
        None => "It was a tie!".into(),
    };
    (results.odds.weapons.len() > 1 && results.tally.trials > 0).then(|| capitalised(&sentence))
}

/// Says so when the trials point to another weapon than the exact figures do.
pub fn disagreement(results: &Results) -> Option<String> {
    let surprise = |tried: Option<usize>, exact: Option<usize>, did: &str| {
        let tried = tried.filter(|&tried| exact.is_some_and(|exact| exact != tried))?;
        Some(format!("{} happened to {did}", the(results, tried)))
    };
    let more = more(results);
    let surprises = [
        surprise(highest_average(results), results.odds.best_by_mean(), &format!("average {more}")),
        surprise(most_wins(results), results.odds.best_by_wins(), &format!("win {more} often")),
    ];
    let surprises = text::spoken_list(&surprises.into_iter().flatten().collect::<Vec<_>>());
    (!surprises.is_empty()).then(|| {
        format!("In these trials {surprises}: that is luck, and the exact figures disagree.")
    })
}

/// The weapon with the higher exact mean, and the reason.
pub fn recommendation(results: &Results) -> String {
    let weapons = &results.odds.weapons;
    let best = leaders(weapons.iter().map(|weapon| weapon.mean.value));
    let mean = trimmed(weapons[best[0]].mean.value, 2);
    match best[..] {
        [only] if weapons.len() == 1 => {
            let (name, range) = (the(results, only), results.set.weapons[only].range());
            capitalised(&format!("{name} deals {mean} on average, with a range of {range}."))
        }
        [best] => clear_choice(results, best),
        _ => {
            let decider = match results.odds.best_by_wins() {
                Some(winner) => {
                    format!(" {}", capitalised(&wins_more_often(results, winner))) + "."
                }
                None => steadiest(results, &best),
            };
            format!(
                "It is a draw: {} each deal {mean} on average.{decider}",
                all_of(results, &best)
            )
        }
    }
}

fn clear_choice(results: &Results, best: usize) -> String {
    let weapons = &results.odds.weapons;
    let next = runner_up(results, best, |weapon| weapon.mean.value);
    let (mean, next_mean) = told_apart(weapons[best].mean.value, next);
    let (name, more) = (the(results, best), more(results));
    let choice = format!("Take {name}: it deals {more} on average ({mean} to {next_mean})");
    match results.odds.best_by_wins() {
        Some(winner) if winner == best => {
            format!("{choice} and wins {more} often ({}).", win_shares(results, best))
        }
        Some(winner) => {
            let but = match (weapons[best].margin, weapons[winner].margin) {
                (Some(own), Some(other)) if own > other + 1e-9 => {
                    let (own, other) = told_apart(own, other);
                    format!(", but {name} wins by more ({own} to {other})")
                }
                _ => String::new(),
            };
            format!("{choice}. {}{but}.", capitalised(&wins_more_often(results, winner)))
        }
        None => format!("{choice}, though no weapon wins {more} often."),
    }
}

fn wins_more_often(results: &Results, winner: usize) -> String {
    let (name, more) = (the(results, winner), more(results));
    format!("{name} wins {more} often ({})", win_shares(results, winner))
}

fn win_shares(results: &Results, winner: usize) -> String {
    let own = results.odds.weapons[winner].wins.value;
    let next = runner_up(results, winner, |weapon| weapon.wins.value);
    let shares = |places| [own, next].map(|chance| text::figures::percent(chance, places));
    let [own, next] = (1..9).map(shares).find(|[own, next]| own != next).unwrap_or(shares(1));
    format!("{own} to {next}")
}

/// The highest figure among the weapons other than `best`.
fn runner_up(results: &Results, best: usize, figure: fn(&super::odds::WeaponOdds) -> f64) -> f64 {
    let others = results.odds.weapons.iter().enumerate().filter(|&(index, _)| index != best);
    others.map(|(_, weapon)| figure(weapon)).fold(0.0, f64::max)
}

fn steadiest(results: &Results, among: &[usize]) -> String {
    let least_varied =
        sole_leader(among.iter().map(|&weapon| -results.odds.weapons[weapon].deviation));
    least_varied.map_or_else(String::new, |at| {
        format!(" {} varies least.", capitalised(&the(results, among[at])))
    })
}

/// How soon each weapon has more likely than not felled the target.
pub fn turns_needed(results: &Results) -> String {
    let each = results.odds.weapons.iter().enumerate().map(|(weapon, odds)| {
        let chances = &odds.felled_by_turn;
        match chances.iter().position(|&chance| chance > 0.5) {
            Some(turn) => format!("by turn {} with {}", turn + 1, the(results, weapon)),
            None => format!("after turn {} with {}", chances.len(), the(results, weapon)),
        }
    });
    format!(
        "More likely than not, the target falls {}.",
        text::spoken_list(&each.collect::<Vec<_>>())
    )
}

/// Who leads against which armour.
pub fn armour_leads(results: &Results, curves: &ArmourCurves) -> String {
    let leads = curves.leads();
    let last = curves.classes.last().copied().unwrap_or(0);
    let stretches = leads.iter().enumerate().map(|(at, &(from, leader))| {
        let who = leader.map_or_else(|| "nobody".into(), |leader| the(results, leader));
        match leads.get(at + 1).map_or(last, |next| next.0 - 1) {
            to if to == from => format!("{who} leads at armour class {from}"),
            to => format!("{who} leads from armour class {from} to {to}"),
        }
    });
    capitalised(&stretches.collect::<Vec<_>>().join("; ")) + "."
}
