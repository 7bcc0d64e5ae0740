//! The solver of a single duel, in which the move is chosen before the dice are rolled, and there
//! is no trait and no gear.
//!
//! Say that the foe shows a smash. Averaged over both dice, a strike leads to states that you win
//! 48% of the time, a parry to 62% and a curd to 55%. You parry, so a smash is worth 62% here. The
//! state is worth the average over the foe's three intents.
//!
//! Curds and the foe's health only go down, and the player's health only goes up when a curd is
//! eaten. So states are solved in rising order of curds, own health and foe's health, each from
//! those before it. The exception is a round in which nobody is hurt: it leads back to the same
//! healths, with or without a riposte. Those twins are solved together by policy iteration, as
//! `shown_dice.rs` explains.

use az::Az;

use super::equation::{PLAIN, RIPOSTE, Twins};
use crate::games::duel::rules::{FightState, Intent, Matchup, Move, Sides, chance::Chance};

/// Policy iteration converges in two or three steps. This stops it if rounding upsets a tie.
const MAX_ITERATIONS: usize = 16;

/// The chances with one number of curds, by both healths, without and with a riposte.
pub struct DuelTable {
    columns: usize,
    chances: Vec<Twins<Chance>>,
}

impl DuelTable {
    /// Solves every state with `curds` curds. `after_eating` is the table for one curd less, if the
    /// player may eat.
    pub fn solve(
        matchup: Matchup,
        curds: u16,
        may_parry: bool,
        after_eating: Option<&Self>,
    ) -> Self {
        let Sides { yours: your_max, foes: foe_max } = matchup.max_health;
        let columns = usize::from(foe_max) + 1;
        // Unsolved states are zero, so a sum over a round's outcomes leaves out those that loop.
        let mut chances = vec![[Chance::default(); 2]; columns * (usize::from(your_max) + 1)];
        for foe_has_fallen in chances.iter_mut().step_by(columns) {
            *foe_has_fallen = [Chance::WON; 2];
        }
        chances[..columns].fill([Chance::LOST; 2]);
        let mut solver = Solver::new(matchup, curds, may_parry, Self { columns, chances });
        for yours in 1..=your_max {
            solver.solve_row(yours, after_eating);
        }
        solver.table
    }

    /// The chance before the foe shows its intent.
    pub fn get(&self, health: Sides, has_riposte: bool) -> Chance {
        self.chances[self.index(health)][usize::from(has_riposte)]
    }

    /// The chances for a player with `yours` health, by the foe's health.
    fn row(&self, yours: u16) -> &[Twins<Chance>] {
        &self.chances[self.index(Sides { yours, foes: 0 })..][..self.columns]
    }

    fn index(&self, Sides { yours, foes }: Sides) -> usize {
        usize::from(yours) * self.columns + usize::from(foes)
    }
}

type Equation = super::equation::Equation<Chance>;

impl Equation {
    const LOST: Self = Self { known: Chance::LOST, loops: [0.0; 2] };

    fn add_weighted(self, other: Self, weight: f64) -> Self {
        let loops = [PLAIN, RIPOSTE].map(|twin| self.loops[twin] + other.loops[twin] * weight);
        Self { known: self.known + other.known * weight, loops }
    }

    fn solve(equations: Twins<Self>) -> Twins<Chance> {
        let (numerators, determinant) = Self::cramer(equations, 1.0);
        numerators.map(|numerator| numerator * determinant.recip())
    }
}

/// A chance against each [`Intent`].
type ByIntent = [Chance; 3];

/// The equations of the moves against one intent. A move that is not available is a sure loss.
struct Options {
    strike: Twins<Equation>,
    parry: Equation,
    eat: Equation,
}

impl Options {
    /// The best moves without and with a riposte, if the twins' chances are `guess`.
    fn best(&self, guess: Twins<Chance>) -> Twins<Move> {
        let parry = self.parry.evaluate(guess);
        let (other, chance) = if self.eat.known.is_better_than(parry) {
            (Move::Eat, self.eat.known)
        } else {
            (Move::Parry, parry)
        };
        let against = |strike: &Equation| {
            if chance.is_better_than(strike.evaluate(guess)) { other } else { Move::Strike }
        };
        [against(&self.strike[PLAIN]), against(&self.strike[RIPOSTE])]
    }

    fn equation(&self, choice: Move, riposte: usize) -> Equation {
        match choice {
            Move::Strike => self.strike[riposte],
            Move::Parry => self.parry,
            Move::Eat => self.eat,
        }
    }
}

/// A [`DuelTable`] being filled in.
struct Solver {
    matchup: Matchup,
    curds: u16,
    may_parry: bool,
    table: DuelTable,
    intent_chances: [f64; 3],
    /// By intent, how likely the foe's blow is to do no harm, in full and when parried.
    harmless: [f64; 3],
    harmless_parried: [f64; 3],
}

impl Solver {
    fn new(matchup: Matchup, curds: u16, may_parry: bool, table: DuelTable) -> Self {
        let max_roll = matchup.foe_max_roll;
        let share_harmless = |choice| {
            Intent::ALL.map(|intent| {
                let blows = (0..=max_roll).map(|roll| matchup.blow(intent, roll, false));
                let harmless = blows.map(|blow| f64::from(matchup.taken(choice, blow) == 0));
                harmless.sum::<f64>() / f64::from(max_roll + 1)
            })
        };
        Self {
            matchup,
            curds,
            may_parry,
            table,
            intent_chances: Intent::ALL
                .map(|intent| f64::from(matchup.temper.percent(intent)) / 100.0),
            harmless: share_harmless(Move::Strike),
            harmless_parried: share_harmless(Move::Parry),
        }
    }

    /// Solves the states in which the player has `yours` health.
    fn solve_row(&mut self, yours: u16, after_eating: Option<&DuelTable>) {
        let healed = self.matchup.health_after_eating(yours);
        let mut in_full = self.before_blow(&self.table, yours, Move::Strike);
        let parried = self.may_parry.then(|| self.before_blow(&self.table, yours, Move::Parry));
        let eaten = after_eating.map(|table| self.before_blow(table, healed, Move::Eat));
        for foes in 1..=self.matchup.max_health.foes {
            let health = Sides { yours, foes };
            let column = usize::from(foes);
            let state = FightState { health, curds: self.curds, has_riposte: false };
            let strikes = self.strike(state, &in_full);
            let ripostes = self.strike(FightState { has_riposte: true, ..state }, &in_full);
            let against = |intent: Intent| {
                let at = intent as usize;
                let from_row = |row: &Option<Vec<ByIntent>>, loops| {
                    row.as_ref()
                        .map_or(Equation::LOST, |row| Equation { known: row[column][at], loops })
                };
                let mut loops = [0.0; 2];
                loops[usize::from(Move::Parry.readies_riposte(intent))] = self.harmless_parried[at];
                let parry = from_row(&parried, loops);
                let eat = from_row(&eaten, [0.0; 2]);
                Options { strike: [strikes[at], ripostes[at]], parry, eat }
            };
            let options = [against(Intent::Strike), against(Intent::Smash), against(Intent::Taunt)];
            let index = self.table.index(health);
            let solved = self.solve_twins(&options, self.table.chances[index - 1]);
            self.table.chances[index] = solved;
            // Strikes from further along the row can lead here, and be followed by a harmless blow.
            for (chance, harmless) in in_full[column].iter_mut().zip(self.harmless) {
                *chance = *chance + solved[PLAIN] * harmless;
            }
        }
    }

    /// By the foe's health, the chances just before its blow lands on a player with `yours`
    /// health who made `choice`.
    fn before_blow(&self, table: &DuelTable, yours: u16, choice: Move) -> Vec<ByIntent> {
        let matchup = &self.matchup;
        let mut chances = vec![ByIntent::default(); table.columns];
        for intent in Intent::ALL {
            let riposte = usize::from(choice.readies_riposte(intent));
            let taken = |roll| matchup.taken(choice, matchup.blow(intent, roll, false));
            let health_left = |roll| yours.saturating_sub(taken(roll));
            let healths: Vec<u16> = (0..=matchup.foe_max_roll).map(health_left).collect();
            for same in healths.chunk_by(PartialEq::eq) {
                let weight = same.len().az::<f64>() / healths.len().az::<f64>();
                for (sums, after) in chances.iter_mut().zip(table.row(same[0])) {
                    sums[intent as usize] = sums[intent as usize] + after[riposte] * weight;
                }
            }
        }
        chances
    }

    /// The equation of a strike against each intent, given the chances before the foe's blow.
    fn strike(&self, state: FightState, before_blow: &[ByIntent]) -> [Equation; 3] {
        let faces = self.matchup.weapon().most() + 1;
        // Every roll that fells the foe leads to the same state.
        let mut sums = ByIntent::default();
        for roll in 0..faces {
            let foes = state.health.foes.saturating_sub(self.matchup.strike(state, roll));
            let after = &before_blow[usize::from(foes)];
            if foes == 0 {
                let rolls = f64::from(faces - roll);
                sums = [0, 1, 2].map(|at| sums[at] + after[at] * rolls);
                break;
            }
            sums = [sums[0] + after[0], sums[1] + after[1], sums[2] + after[2]];
        }
        let weight = f64::from(faces).recip();
        let misses = if self.matchup.strike(state, 0) == 0 { weight } else { 0.0 };
        [0, 1, 2].map(|at| Equation {
            known: sums[at] * weight,
            loops: [misses * self.harmless[at], 0.0],
        })
    }

    /// Both twins' chances, from the `options` against each intent and a first `guess`.
    fn solve_twins(&self, options: &[Options; 3], guess: Twins<Chance>) -> Twins<Chance> {
        let mut chances = guess;
        let mut policy = None;
        for _ in 0..MAX_ITERATIONS {
            let improved =
                [options[0].best(chances), options[1].best(chances), options[2].best(chances)];
            if policy == Some(improved) {
                break;
            }
            policy = Some(improved);
            let mut sums = [Equation::default(); 2];
            for ((options, moves), weight) in options.iter().zip(improved).zip(self.intent_chances)
            {
                for (riposte, sum) in sums.iter_mut().enumerate() {
                    *sum = sum.add_weighted(options.equation(moves[riposte], riposte), weight);
                }
            }
            chances = Equation::solve(sums);
        }
        chances
    }
}
