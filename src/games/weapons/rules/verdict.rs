//! Sentences made from the figures, true for draws and for any number of weapons.

use az::Az;

use super::{
    armour::ArmourCurves,
    comparison::{Comparison, Results},
    odds::{WeaponOdds, leaders, sole_leader},
    weapon::{NAME_WIDTH, Weapon},
};
use crate::text::{
    self, capitalised,
    figures::{told_apart, trimmed},
};

/// How sentences name the weapons.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    /// Every name takes "the", as in the layout that classes compare their programs with.
    Classroom,
    /// A label takes no article.
    Natural,
}

impl Naming {
    fn takes_article(self, weapon: &Weapon) -> bool {
        let has_article = weapon.name.to_lowercase().starts_with("the ");
        !has_article && (self == Self::Classroom || !weapon.is_labelled())
    }

    /// The `weapons` at these positions, as a sentence names them: "the Great Axe and Rogue".
    fn list(self, results: &Results, weapons: &[usize]) -> String {
        let distinct = results.set.distinct_names(NAME_WIDTH);
        let name = |&index: &usize| {
            let weapon = &results.set.weapons[index];
            let article = if self.takes_article(weapon) { "the " } else { "" };
            let name =
                if self == Self::Classroom { &weapon.short_name() } else { &distinct[index] };
            format!("{article}{name}")
        };
        text::spoken_list(&weapons.iter().map(name).collect::<Vec<_>>())
    }

    /// The same at the start of a sentence, where a label keeps its own letter case.
    fn subject(self, results: &Results, weapons: &[usize]) -> String {
        let list = self.list(results, weapons);
        let starts_with_label =
            self == Self::Natural && results.set.weapons[weapons[0]].is_labelled();
        if starts_with_label { list } else { capitalised(&list) }
    }
}

/// A weapon within a sentence.
fn name(results: &Results, weapon: usize) -> String {
    Naming::Natural.list(results, &[weapon])
}

/// A weapon at the start of a sentence.
fn subject(results: &Results, weapon: usize) -> String {
    Naming::Natural.subject(results, &[weapon])
}

/// "more" between two weapons, and "the most" among several.
fn more(results: &Results) -> &'static str {
    if results.odds.weapons.len() == 2 { "more" } else { "the most" }
}

/// Who won the single roll; nothing for a lone weapon.
pub fn single_roll(comparison: &Comparison, naming: Naming) -> Option<String> {
    let results = &comparison.main;
    let best = leaders(comparison.singles.iter().copied().map(f64::from));
    let who = naming.subject(results, &best);
    Some(match (comparison.singles.len(), best.len()) {
        (1, _) => return None,
        (_, 1) => format!("{who} did {} damage.", more(results)),
        (2, _) => "Both weapons did the same damage.".into(),
        _ => format!("{who} did the same damage."),
    })
}

fn most_wins(results: &Results) -> Option<usize> {
    sole_leader(results.tally.records.iter().map(|record| record.wins.az()))
}

fn highest_average(results: &Results) -> Option<usize> {
    sole_leader(results.tally.records.iter().map(super::tally::WeaponTally::mean))
}

/// Who won more of the trials; nothing for a lone weapon or without trials.
pub fn trial_wins(results: &Results, naming: Naming) -> Option<String> {
    let sentence = match most_wins(results) {
        Some(best) => format!("{} wins {} often.", naming.subject(results, &[best]), more(results)),
        None => "It was a tie!".into(),
    };
    (results.odds.weapons.len() > 1 && results.tally.trials > 0).then_some(sentence)
}

/// Says so when the trials point to another weapon than the exact figures do.
pub fn disagreement(results: &Results) -> Option<String> {
    let surprise = |tried: Option<usize>, exact: Option<usize>, did: &str| {
        let tried = tried.filter(|&tried| exact.is_some_and(|exact| exact != tried))?;
        Some(format!("{} happened to {did}", name(results, tried)))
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

/// The weapon with the higher exact mean, the reason, and whether a long fight would change it.
pub fn recommendation(results: &Results) -> String {
    let weapons = &results.odds.weapons;
    let best = leaders(weapons.iter().map(|weapon| weapon.mean.value));
    let mean = trimmed(weapons[best[0]].mean.value, 2);
    let first_turn = match best[..] {
        [only] if weapons.len() == 1 => {
            let name = subject(results, only);
            let range = results.set.weapons[only].range();
            format!("{name} deals {mean} on average, with a range of {range}.")
        }
        [best] => clear_choice(results, best),
        _ => {
            let decider = match results.odds.best_by_wins() {
                Some(winner) => format!(" {}.", wins_more_often(results, winner)),
                None => steadiest(results, &best),
            };
            let names = Naming::Natural.list(results, &best);
            format!("It is a draw: {names} each deal {mean} on average.{decider}")
        }
    };
    [first_turn].into_iter().chain(long_fight(results, &best)).collect::<Vec<_>>().join(" ")
}

/// What leftover advantage does to a lone weapon, or to the choice among several.
fn long_fight(results: &Results, best_at_first: &[usize]) -> Option<String> {
    let weapons = &results.odds.weapons;
    let best = leaders(weapons.iter().map(|weapon| weapon.sustained_mean));
    let mean = weapons[best[0]].sustained_mean;
    let outcome = match best[..] {
        _ if !weapons.iter().any(WeaponOdds::gains_in_a_long_fight) => return None,
        [_] if weapons.len() == 1 => {
            format!("it deals {}", told_apart(mean, weapons[0].mean.value).0)
        }
        _ if best == best_at_first => return None,
        [best] => {
            let (mean, next) =
                told_apart(mean, runner_up(results, best, |weapon| weapon.sustained_mean));
            format!("take {} ({mean} to {next})", name(results, best))
        }
        _ => format!("{} draw at {}", Naming::Natural.list(results, &best), trimmed(mean, 2)),
    };
    Some(format!("In a long fight, where advantage carries over from turn to turn, {outcome}."))
}

fn clear_choice(results: &Results, best: usize) -> String {
    let weapons = &results.odds.weapons;
    let next = runner_up(results, best, |weapon| weapon.mean.value);
    let (mean, next_mean) = told_apart(weapons[best].mean.value, next);
    let name = name(results, best);
    let more = more(results);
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
            format!("{choice}. {}{but}.", wins_more_often(results, winner))
        }
        None => format!("{choice}, though no weapon wins {more} often."),
    }
}

fn wins_more_often(results: &Results, winner: usize) -> String {
    let name = subject(results, winner);
    let more = more(results);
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
fn runner_up(results: &Results, best: usize, figure: fn(&WeaponOdds) -> f64) -> f64 {
    let others = results.odds.weapons.iter().enumerate().filter(|&(index, _)| index != best);
    others.map(|(_, weapon)| figure(weapon)).fold(0.0, f64::max)
}

fn steadiest(results: &Results, among: &[usize]) -> String {
    let least_varied =
        sole_leader(among.iter().map(|&weapon| -results.odds.weapons[weapon].deviation));
    least_varied
        .map_or_else(String::new, |at| format!(" {} varies least.", subject(results, among[at])))
}

/// How soon each weapon has more likely than not felled the target.
pub fn turns_needed(results: &Results) -> String {
    let each = results.odds.weapons.iter().enumerate().map(|(weapon, odds)| {
        let chances = &odds.felled_by_turn;
        match chances.iter().position(|&chance| chance > 0.5) {
            Some(turn) => format!("by turn {} with {}", turn + 1, name(results, weapon)),
            None => format!("after turn {} with {}", chances.len(), name(results, weapon)),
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
        let who = match (at, leader) {
            (0, Some(leader)) => subject(results, leader),
            (_, Some(leader)) => name(results, leader),
            (0, None) => "Nobody".into(),
            (_, None) => "nobody".into(),
        };
        match leads.get(at + 1).map_or(last, |next| next.0 - 1) {
            to if to == from => format!("{who} leads at armour class {from}"),
            to => format!("{who} leads from armour class {from} to {to}"),
        }
    });
    stretches.collect::<Vec<_>>().join("; ") + "."
}
