//! The verdict on a file's rolls: they fit, they do not, or it is too soon to tell.
//!
//! Each slip is weighed by a likelihood ratio. Take 60 rolls of a d12 without a 12. A die that lacks
//! the 12 makes them (12/11)⁶⁰ = 185 times as likely: too little to convict it, but it is still open.
//!
//! Whichever dice are really rolled, the ratio in favour of other dice reaches K with a chance of at
//! most 1/K, at any number of rolls. Both limits on wrong verdicts follow from that.

use az::{Az, SaturatingAs};

use super::{
    counts::{Counts, chance_of},
    pearson::{self, Pearson},
    read::Notes,
    slips::Slip,
    target::Target,
};
use crate::dice::exact::Distribution;

/// A slip is ruled out once the weapon makes the rolls this many times as likely.
const RATIO_TO_RULE_OUT: f64 = 100.0;
/// The chance that any slip convicts honest rolls. Pearson's test takes the rest of the 2 in 1,000.
const FALSE_CONVICTIONS: f64 = 0.0002;
/// The rolls that are said to be needed fall short this often, for each slip.
const SHORTFALL_CHANCE: f64 = 0.023;
/// The same chance, as standard deviations of a normal distribution.
const SHORTFALL_DEVIATIONS: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Fit,
    /// `slip` is the one that explains the rolls, if any does.
    DoNotFit {
        slip: Option<Slip>,
    },
    /// Can't tell. `open_slip` is the likeliest that is not ruled out, and `needed` counts all rolls.
    TooFew {
        open_slip: Option<Slip>,
        needed: u64,
    },
    /// Can't tell: the rolls fail, but they repeat one another, as from a seed taken from the clock.
    Repeats,
}

impl Verdict {
    /// `None` is "can't tell".
    pub fn fits(self) -> Option<bool> {
        match self {
            Self::Fit => Some(true),
            Self::DoNotFit { .. } => Some(false),
            Self::TooFew { .. } | Self::Repeats => None,
        }
    }

    /// The slip that the rolls were found to have.
    pub fn slip(self) -> Option<Slip> {
        if let Self::DoNotFit { slip } = self { slip } else { None }
    }
}

/// One file's rolls, judged against a weapon.
pub struct Check<'a> {
    pub target: &'a Target,
    pub counts: Counts<'a>,
    pub read_notes: Notes,
    pub pearson: Pearson,
    pub verdict: Verdict,
}

impl<'a> Check<'a> {
    pub fn new(target: &'a Target, counts: Counts<'a>, read_notes: Notes) -> Self {
        let pearson = Pearson::new(&counts, &target.damage);
        let mut verdict = judge(target, &counts, pearson);
        if let Verdict::DoNotFit { slip } = verdict
            && !matches!(pearson, Pearson::Impossible { .. })
        {
            // A program that prints several rolls in a run, such as a battle, repeats them all.
            let is_output = read_notes.taken.is_some();
            let repeats_output = is_output && slip.is_none() && counts.has_repeated_stretches();
            if counts.has_long_runs() || repeats_output {
                verdict = Verdict::Repeats;
            }
        }
        Self { target, counts, read_notes, pearson, verdict }
    }
}

/// A slip that the rolls have not ruled out.
struct OpenSlip<'a> {
    slip: Slip,
    damage: &'a Distribution,
    log_likelihood: f64,
}

fn judge(target: &Target, counts: &Counts, pearson: Pearson) -> Verdict {
    let honest = counts.log_likelihood(&target.damage);
    let mut open = Vec::new();
    for (slip, damage) in &target.slips {
        let log_likelihood = counts.log_likelihood(damage);
        if log_likelihood > honest - RATIO_TO_RULE_OUT.ln() {
            open.push(OpenSlip { slip: *slip, damage, log_likelihood });
        }
    }
    open.sort_by(|a, b| b.log_likelihood.total_cmp(&a.log_likelihood));
    let likeliest = open.first().map(|open| open.slip);
    let is_convicting =
        |open: &OpenSlip| open.log_likelihood >= honest + ratio_to_convict(target).ln();

    let slip = match pearson.passes() {
        // Rolls from quite other dice also favour one slip or another, so it must pass the test too.
        Some(false) => {
            let passes =
                |open: &&OpenSlip| Pearson::new(counts, open.damage).passes() == Some(true);
            open.iter().filter(|open| is_convicting(open)).find(passes).map(|open| open.slip)
        }
        _ if open.iter().any(is_convicting) => likeliest,
        Some(true) if open.is_empty() => return Verdict::Fit,
        _ => {
            let needed = rolls_needed(target, &open, counts.count());
            return Verdict::TooFew { open_slip: likeliest, needed };
        }
    };
    Verdict::DoNotFit { slip }
}

/// Each slip gets an equal share of [`FALSE_CONVICTIONS`].
fn ratio_to_convict(target: &Target) -> f64 {
    target.slips.len().az::<f64>() / FALSE_CONVICTIONS
}

/// How many rolls usually settle it, whether the program is right or has one of the `open` slips.
/// It is a round number, well over the `count` that did not.
fn rolls_needed(target: &Target, open: &[OpenSlip], count: u64) -> u64 {
    let right = &target.damage;
    let to_rule_out =
        target.slips.iter().map(|(_, wrong)| rolls_to_reach(RATIO_TO_RULE_OUT, right, wrong));
    let to_convict =
        open.iter().map(|open| rolls_to_reach(ratio_to_convict(target), open.damage, right));
    let at_least = pearson::rolls_needed(right).max(count + count / 2);
    let needed = to_rule_out.chain(to_convict).fold(at_least.az(), f64::max);
    let step = 10_f64.powf(needed.log10().floor() - 1.0).max(10.0);
    ((needed / step).ceil() * step).saturating_as()
}

/// How many rolls of `rolled` usually make it `ratio` times as likely as `other`. That takes either
/// one total that `other` cannot deal, or many that each favour `rolled` a little.
fn rolls_to_reach(ratio: f64, rolled: &Distribution, other: &Distribution) -> f64 {
    let mut shared_chance = 0.0;
    let mut sum = 0.0;
    let mut sum_of_squares = 0.0;
    for &(total, chance) in rolled.outcomes() {
        let gain = chance.ln() - chance_of(other, total).ln();
        if gain.is_finite() {
            shared_chance += chance;
            sum += chance * gain;
            sum_of_squares += chance * gain * gain;
        }
    }
    let mut needed = f64::MAX;
    if shared_chance < 1.0 {
        needed = SHORTFALL_CHANCE.ln() / shared_chance.ln();
    }
    if sum > 0.0 {
        // Solves n × mean − √n × margin = ln(ratio), a quadratic in √n.
        let mean = sum / shared_chance;
        let variance = (sum_of_squares / shared_chance - mean * mean).max(0.0);
        let margin = SHORTFALL_DEVIATIONS * variance.sqrt();
        let root = (margin + (margin * margin + 4.0 * mean * ratio.ln()).sqrt()) / (2.0 * mean);
        needed = needed.min(root * root);
    }
    needed
}
