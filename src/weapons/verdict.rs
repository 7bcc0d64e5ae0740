//! Sentences made from the figures, true for draws and for any number of weapons.

use az::Az;

use super::{
    armour::ArmourCurves,
    odds::{leaders, sole_leader},
    study::{Contest, Study},
};
use crate::text::{
    self, capitalised,
    figures::{told_apart, trimmed},
};

/// Long formulas stand as names too, and would bury a sentence.
const LONGEST_NAME: u16 = 80;

/// A weapon as a sentence names it: "the Great Axe".
fn the(contest: &Contest, weapon: usize) -> String {
    let name = text::clip(contest.name(weapon), LONGEST_NAME);
    if name.to_lowercase().starts_with("the ") { name } else { format!("the {name}") }
}

fn all_of(contest: &Contest, weapons: &[usize]) -> String {
    text::spoken_list(&weapons.iter().map(|&weapon| the(contest, weapon)).collect::<Vec<_>>())
}

/// "more" between two weapons, and "the most" among several.
fn more(contest: &Contest) -> &'static str {
    if contest.odds.weapons.len() == 2 { "more" } else { "the most" }
}

/// Who won the single roll; nothing for a lone weapon.
pub fn single_roll(study: &Study) -> Option<String> {
    let contest = &study.main;
    let best = leaders(study.singles.iter().copied().map(f64::from));
    Some(capitalised(&match (study.singles.len(), &best[..]) {
        (1, _) => return None,
        (_, &[only]) => format!("{} did {} damage.", the(contest, only), more(contest)),
        (2, _) => "Both weapons did the same damage.".into(),
        (_, tied) => format!("{} did the same damage.", all_of(contest, tied)),
    }))
}

fn most_wins(contest: &Contest) -> Option<usize> {
    sole_leader(contest.tally.records.iter().map(|record| record.wins.az()))
}

fn highest_average(contest: &Contest) -> Option<usize> {
    sole_leader(contest.tally.records.iter().map(super::tally::Record::mean))
}

/// Who won more of the trials; nothing for a lone weapon or without trials.
pub fn trial_wins(contest: &Contest) -> Option<String> {
    let sentence = match most_wins(contest) {
        Some(best) => format!("{} wins {} often.", the(contest, best), more(contest)),
        None => "It was a tie!".into(),
    };
    (contest.odds.weapons.len() > 1 && contest.tally.trials > 0).then(|| capitalised(&sentence))
}

/// Says so when the trials point to another weapon than the exact figures do.
pub fn disagreement(contest: &Contest) -> Option<String> {
    let upset = |tried: Option<usize>, exact: Option<usize>, did: &str| {
        let tried = tried.filter(|&tried| exact.is_some_and(|exact| exact != tried))?;
        Some(format!("{} happened to {did}", the(contest, tried)))
    };
    let more = more(contest);
    let upsets = [
        upset(highest_average(contest), contest.odds.best_by_mean(), &format!("average {more}")),
        upset(most_wins(contest), contest.odds.best_by_wins(), &format!("win {more} often")),
    ];
    let upsets = text::spoken_list(&upsets.into_iter().flatten().collect::<Vec<_>>());
    (!upsets.is_empty())
        .then(|| format!("In these trials {upsets}: that is luck, and the exact figures disagree."))
}

/// The weapon with the higher exact mean, and the reason.
pub fn recommendation(contest: &Contest) -> String {
    let weapons = &contest.odds.weapons;
    let best = leaders(weapons.iter().map(|weapon| weapon.mean.value));
    let mean = trimmed(weapons[best[0]].mean.value, 2);
    match best[..] {
        [only] if weapons.len() == 1 => {
            let (name, range) = (the(contest, only), contest.lineup.weapons[only].range());
            capitalised(&format!("{name} deals {mean} on average, with a range of {range}."))
        }
        [best] => clear_choice(contest, best),
        _ => {
            let decider = match contest.odds.best_by_wins() {
                Some(winner) => {
                    format!(" {}", capitalised(&wins_more_often(contest, winner))) + "."
                }
                None => steadiest(contest, &best),
            };
            format!(
                "It is a draw: {} each deal {mean} on average.{decider}",
                all_of(contest, &best)
            )
        }
    }
}

fn clear_choice(contest: &Contest, best: usize) -> String {
    let weapons = &contest.odds.weapons;
    let next = runner_up(contest, best, |weapon| weapon.mean.value);
    let (mean, next_mean) = told_apart(weapons[best].mean.value, next);
    let (name, more) = (the(contest, best), more(contest));
    let choice = format!("Take {name}: it deals {more} on average ({mean} to {next_mean})");
    match contest.odds.best_by_wins() {
        Some(winner) if winner == best => {
            format!("{choice} and wins {more} often ({}).", win_shares(contest, best))
        }
        Some(winner) => {
            let but = match (weapons[best].margin, weapons[winner].margin) {
                (Some(own), Some(other)) if own > other + 1e-9 => {
                    let (own, other) = told_apart(own, other);
                    format!(", but {name} wins by more ({own} to {other})")
                }
                _ => String::new(),
            };
            format!("{choice}. {}{but}.", capitalised(&wins_more_often(contest, winner)))
        }
        None => format!("{choice}, though no weapon wins {more} often."),
    }
}

fn wins_more_often(contest: &Contest, winner: usize) -> String {
    let (name, more) = (the(contest, winner), more(contest));
    format!("{name} wins {more} often ({})", win_shares(contest, winner))
}

fn win_shares(contest: &Contest, winner: usize) -> String {
    let own = contest.odds.weapons[winner].wins.value;
    let next = runner_up(contest, winner, |weapon| weapon.wins.value);
    let shares = |places| [own, next].map(|chance| text::figures::percent(chance, places));
    let [own, next] = (1..9).map(shares).find(|[own, next]| own != next).unwrap_or(shares(1));
    format!("{own} to {next}")
}

/// The highest figure among the weapons other than `best`.
fn runner_up(contest: &Contest, best: usize, figure: fn(&super::odds::WeaponOdds) -> f64) -> f64 {
    let others = contest.odds.weapons.iter().enumerate().filter(|&(index, _)| index != best);
    others.map(|(_, weapon)| figure(weapon)).fold(0.0, f64::max)
}

fn steadiest(contest: &Contest, among: &[usize]) -> String {
    let calmest = sole_leader(among.iter().map(|&weapon| -contest.odds.weapons[weapon].deviation));
    calmest.map_or_else(String::new, |at| {
        format!(" {} varies least.", capitalised(&the(contest, among[at])))
    })
}

/// How soon each weapon has more likely than not felled the target.
pub fn turns_needed(contest: &Contest) -> String {
    let each = contest.odds.weapons.iter().enumerate().map(|(weapon, odds)| {
        let chances = &odds.felled_by_turn;
        match chances.iter().position(|&chance| chance > 0.5) {
            Some(turn) => format!("by turn {} with {}", turn + 1, the(contest, weapon)),
            None => format!("after turn {} with {}", chances.len(), the(contest, weapon)),
        }
    });
    format!(
        "More likely than not, the target falls {}.",
        text::spoken_list(&each.collect::<Vec<_>>())
    )
}

/// Who leads against which armour.
pub fn armour_leads(contest: &Contest, curves: &ArmourCurves) -> String {
    let leads = curves.leads();
    let last = curves.classes.last().copied().unwrap_or(0);
    let stretches = leads.iter().enumerate().map(|(at, &(from, leader))| {
        let who = leader.map_or_else(|| "nobody".into(), |leader| the(contest, leader));
        match leads.get(at + 1).map_or(last, |next| next.0 - 1) {
            to if to == from => format!("{who} leads at armour class {from}"),
            to => format!("{who} leads from armour class {from} to {to}"),
        }
    });
    capitalised(&stretches.collect::<Vec<_>>().join("; ")) + "."
}
