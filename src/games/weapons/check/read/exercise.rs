//! One run of the weapons exercise, by its own labels in any letter case and spacing.
//!
//! ```text
//! Great Axe: 3                         rolls
//! Great Sword: 9
//! The Great Sword did more damage.     said_of_rolls
//! Running 1000 Tests...                trials
//! Great Axe Wins: 421                  wins
//! Great Sword Wins: 497
//! The Great Sword wins more often.     said_of_wins
//! AVG Damage:
//! Great Axe: 6.47                      averages
//! Great Sword: 7.02
//! ```

use std::{
    cmp::Ordering,
    io::{self, Read},
};

use az::Az;

use super::{
    input::{self, Input},
    number::{self, Number},
    refuse,
};
use crate::games::weapons::rules::CLASSIC_TRIALS;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AxeAndSword<T> {
    pub axe: T,
    pub sword: T,
}

/// What a program printed. Where it prints a figure again, the first one counts.
#[derive(Debug, Default, PartialEq)]
pub struct Run {
    pub rolls: Option<AxeAndSword<Number>>,
    /// How the sentence ranks the axe against the sword.
    pub said_of_rolls: Option<Ordering>,
    stated_trials: Option<f64>,
    pub wins: AxeAndSword<Option<f64>>,
    pub ties: Option<f64>,
    pub said_of_wins: Option<Ordering>,
    /// At most two pairs, in the order in which they were printed.
    pub averages: Vec<AxeAndSword<Number>>,
    /// Whether `WEAPONS TEST:` comes again between those pairs, as in a file of several runs.
    pub restarts: bool,
}

impl Run {
    /// As many as it says, or else as it counted, or else the exercise's 1,000.
    pub fn trials(&self) -> f64 {
        let counted = || Some(self.wins.axe? + self.wins.sword? + self.ties?);
        match self.stated_trials.or_else(counted) {
            Some(trials) if trials >= 1.0 => trials,
            _ => CLASSIC_TRIALS.az(),
        }
    }
}

pub fn read(source: impl Read) -> io::Result<Run> {
    let mut reader = RunReader::default();
    let text = Input::new(source)?.text;
    input::for_each_line(text, &[], |_, line| reader.read(&input::plain_output(line)))?;
    if !reader.has_label && reader.run == Run::default() {
        return refuse("it has none of the exercise's labels, such as 'Great Axe:'");
    }
    Ok(reader.run)
}

/// Rolls and averages have the same labels, so the place in the output decides which they are.
#[derive(Clone, Copy, Default, PartialEq)]
enum Place {
    #[default]
    Rolls,
    Wins,
    UnderAvgDamage,
    AfterAverages,
}

#[derive(Default)]
struct RunReader {
    run: Run,
    place: Place,
    /// A weapon's figure, until the other's comes.
    pair: AxeAndSword<Option<Number>>,
    /// Whether there was a label that left nothing in `run`.
    has_label: bool,
}

impl RunReader {
    fn read(&mut self, line: &str) -> Result<(), String> {
        for (heading, place) in
            [("weapons test", Place::Rolls), ("avg damage", Place::UnderAvgDamage)]
        {
            if after(line, heading).is_some() {
                self.place = place;
                self.pair = AxeAndSword::default();
                self.has_label = true;
                self.run.restarts |= place == Place::Rolls && self.run.averages.len() == 1;
            }
        }
        self.read_pair(line)?;
        self.read_counts(line)?;
        self.read_sentence(line);
        Ok(())
    }

    fn read_pair(&mut self, line: &str) -> Result<(), String> {
        self.pair.axe = figure(line, "great axe:")?.or(self.pair.axe);
        self.pair.sword = figure(line, "great sword:")?.or(self.pair.sword);
        self.has_label |= self.pair != AxeAndSword::default();
        let AxeAndSword { axe: Some(axe), sword: Some(sword) } = self.pair else { return Ok(()) };
        self.pair = AxeAndSword::default();
        let pair = AxeAndSword { axe, sword };
        let is_whole = |pair: &AxeAndSword<Number>| pair.axe.is_whole() && pair.sword.is_whole();
        // Without a heading, whole numbers are more rolls, unless the program's averages are whole.
        let are_averages = match self.place {
            Place::Rolls if self.run.rolls.is_none() => {
                self.run.rolls = Some(pair);
                false
            }
            Place::Rolls | Place::Wins => !is_whole(&pair),
            Place::UnderAvgDamage => true,
            Place::AfterAverages => {
                axe.places + sword.places > 0 || self.run.averages.iter().all(is_whole)
            }
        };
        if are_averages && self.run.averages.len() < 2 {
            self.run.averages.push(pair);
            self.place = Place::AfterAverages;
        }
        Ok(())
    }

    fn read_counts(&mut self, line: &str) -> Result<(), String> {
        // In a count, a comma marks thousands.
        let line = line.replace(',', "");
        let run = &mut self.run;
        for (label, count) in [
            ("running", &mut run.stated_trials),
            ("great axe wins:", &mut run.wins.axe),
            ("great sword wins:", &mut run.wins.sword),
            ("ties:", &mut run.ties),
        ] {
            if label == "running" && !line.contains("tests") {
                continue;
            }
            if let Some(number) = figure(&line, label)? {
                count.get_or_insert(number.value);
                self.place = Place::Wins;
            }
        }
        Ok(())
    }

    fn read_sentence(&mut self, line: &str) {
        let (said, claim) = match self.place {
            Place::Rolls => (&mut self.run.said_of_rolls, "did more damage"),
            Place::Wins if self.run.wins.axe.is_some() => {
                (&mut self.run.said_of_wins, "wins more often")
            }
            _ => return,
        };
        for (sentence, ranking) in [
            (format!("great axe {claim}"), Ordering::Greater),
            (format!("great sword {claim}"), Ordering::Less),
            ("both weapons did the same damage".into(), Ordering::Equal),
            ("it was a tie".into(), Ordering::Equal),
        ] {
            if after(line, &sentence).is_some() {
                said.get_or_insert(ranking);
            }
        }
    }
}

/// The number after `label`, if `line` has both.
fn figure(line: &str, label: &str) -> Result<Option<Number>, String> {
    after(line, label).map_or(Ok(None), number::after_label)
}

/// The rest of `line` after `label`, whatever spaces either has.
fn after<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    line.char_indices().find_map(|(start, _)| {
        let mut letters = label.chars().filter(|&letter| letter != ' ');
        letters.try_fold(&line[start..], |rest, letter| rest.trim_start().strip_prefix(letter))
    })
}
