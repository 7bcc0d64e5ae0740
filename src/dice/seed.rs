//! Seeds, and the uniform random numbers that they generate.
//!
//! Answer keys and replays depend on every number here, so they come from `ChaCha8`'s raw words
//! by arithmetic of our own: the range sampling of `rand` may change between its versions.

use std::{fmt, str::FromStr};

use az::{Az, WrappingAs};
use rand::{Rng, RngExt, SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};

use crate::text;

/// Seeds that the program picks have at most nine digits.
const RANDOM_SEED_LIMIT: u32 = 1_000_000_000;

/// The number that determines every roll of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Seed(u64);

impl Seed {
    /// The largest whole number that every JSON reader holds exactly.
    const MAX: u64 = (1 << 53) - 1;

    pub fn random() -> Self {
        rand::random_range(0..RANDOM_SEED_LIMIT).into()
    }

    /// An unrelated seed, for a reroll.
    pub fn next(self) -> Self {
        self.roller(u64::MAX).below(RANDOM_SEED_LIMIT).into()
    }

    /// One of this seed's many independent streams of numbers.
    pub fn roller(self, stream: u64) -> Roller {
        let mut generator = ChaCha8Rng::seed_from_u64(self.0);
        generator.set_stream(stream);
        Roller(generator)
    }
}

impl From<u32> for Seed {
    fn from(number: u32) -> Self {
        Self(number.into())
    }
}

impl TryFrom<u64> for Seed {
    type Error = &'static str;

    fn try_from(number: u64) -> Result<Self, Self::Error> {
        if number <= Self::MAX { Ok(Self(number)) } else { Err("a seed is at most 2^53 - 1") }
    }
}

impl FromStr for Seed {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        text::whole_number(typed, "a seed", 0..=Self::MAX).map(Self)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A stream of uniform random numbers.
pub struct Roller(ChaCha8Rng);

impl Roller {
    /// A number from 0 up to but not including `bound`, by multiply-and-reject.
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let remainder: u32 = product.wrapping_as();
            if remainder >= bound || remainder >= bound.wrapping_neg() % bound {
                return (product >> 32).az();
            }
        }
    }

    /// The Fisher–Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below((last + 1).az()).az());
        }
    }

    /// `count` rolls of a die, each from 1 to `sides`.
    ///
    /// One 16-bit word gives several rolls: each multiplication shifts a roll out of its top, and
    /// the few words that would bias any of them are redrawn first.
    pub fn roll_many(&mut self, sides: u16, count: usize) -> Vec<i32> {
        let rolls_per_word = 256_u16.checked_ilog(sides).unwrap_or(1).max(1);
        let outcomes = sides.pow(rolls_per_word);
        let biased_below = outcomes.wrapping_neg() % outcomes;
        let is_biased = |word: u16| word.wrapping_mul(outcomes) < biased_below;

        let mut words = vec![0_u16; count.div_ceil(rolls_per_word.az()).max(1)];
        self.0.fill(&mut words[..]);
        for group in words.chunks_mut(32) {
            // Checking a group without stopping early lets the compiler check it all at once.
            if group.iter().fold(false, |found, &word| found | is_biased(word)) {
                for word in group {
                    while is_biased(*word) {
                        *word = self.0.next_u32().wrapping_as();
                    }
                }
            }
        }
        let mut rolls = vec![0; count];
        for part in rolls.chunks_mut(words.len()) {
            for (roll, word) in part.iter_mut().zip(&mut words) {
                let top: u16 = ((u32::from(*word) * u32::from(sides)) >> 16).wrapping_as();
                *roll = i32::from(top) + 1;
                *word = word.wrapping_mul(sides);
            }
        }
        rolls
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn rolls_that_share_a_word_are_independent() {
        let rolls = Seed::from(1).roller(0).roll_many(6, 3 * 216_000);
        let mut counts = [0.0_f64; 216];
        for word in 0..216_000 {
            let [a, b, c] = [0, 1, 2].map(|part| rolls[part * 216_000 + word] - 1);
            counts[(a * 36 + b * 6 + c).az::<usize>()] += 1.0;
        }
        let chi_squared: f64 = counts.iter().map(|count| (count - 1000.0).powi(2) / 1000.0).sum();
        assert!((150.0..290.0).contains(&chi_squared), "{chi_squared}");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn rolls_stay_on_the_die(seed: u32, sides in 1u16..=1000, count in 0usize..200) {
            let rolls = Seed::from(seed).roller(0).roll_many(sides, count);
            prop_assert_eq!(rolls.len(), count);
            prop_assert!(rolls.iter().all(|roll| (1..=i32::from(sides)).contains(roll)));
            prop_assert!(Seed::from(seed).next().to_string().len() <= 9);
        }
    }
}
