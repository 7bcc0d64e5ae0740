//! A quest being played.

use std::rc::Rc;

use az::Az;

use super::{
    Advice, Coach, Foe, Quest,
    rules::{FightState, Intent, Matchup, Move, RoundResult},
};
use crate::dice::Seed;

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// The player's move.
    Fighting,
    /// [`Attempt::next_fight`], since a foe has fallen and another is left.
    FightWon,
    Won,
    Lost,
}

/// A round that has been played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    /// The fight that it belongs to, counted from 0.
    pub fight: usize,
    /// Its number within that fight, counted from 1.
    pub number: u32,
    pub before: FightState,
    pub intent: Intent,
    /// The coach's figures from before the move.
    pub advice: Advice,
    pub choice: Move,
    /// What each side rolled, whether or not the round used it.
    pub rolls: [u16; 2],
    pub outcome: RoundResult,
}

impl Round {
    /// The chance that the move gave away.
    pub fn cost(&self) -> f64 {
        self.advice.cost(self.choice)
    }
}

/// One attempt at a quest.
#[derive(Clone)]
pub struct Attempt {
    coach: Rc<Coach>,
    seed: Seed,
    fight: usize,
    state: FightState,
    rounds: Vec<Round>,
}

impl Attempt {
    /// Starts the quest that a coach has solved.
    pub fn new(coach: Rc<Coach>, seed: Seed) -> Self {
        Self { state: coach.quest().start(), coach, seed, fight: 0, rounds: Vec::new() }
    }

    /// A new attempt at the same quest, with the next seed.
    pub fn again(&self) -> Self {
        Self::new(Rc::clone(&self.coach), self.seed.next())
    }

    /// The coach that has solved this game's quest.
    pub fn coach(&self) -> &Rc<Coach> {
        &self.coach
    }

    /// The quest being played.
    pub fn quest(&self) -> &Quest {
        self.coach.quest()
    }

    /// The seed of every intent and roll.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The current fight, counted from 0.
    pub fn fight(&self) -> usize {
        self.fight
    }

    /// The current foe.
    pub fn foe(&self) -> &Foe {
        &self.quest().foes()[self.fight]
    }

    /// The two sides of the current fight.
    pub fn matchup(&self) -> Matchup<'_> {
        self.quest().matchup(self.fight)
    }

    /// The healths, curds and riposte now.
    pub fn state(&self) -> FightState {
        self.state
    }

    /// The rounds played so far, in every fight.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The number of the next round within the current fight, counted from 1.
    pub fn round_number(&self) -> u32 {
        let last = self.rounds.last().filter(|round| round.fight == self.fight);
        last.map_or(1, |round| round.number + 1)
    }

    /// What the game is waiting for.
    pub fn status(&self) -> Status {
        match self.state.is_won() {
            None => Status::Fighting,
            Some(false) => Status::Lost,
            Some(true) if self.fight + 1 < self.quest().foes().len() => Status::FightWon,
            Some(true) => Status::Won,
        }
    }

    /// How many foes have been beaten.
    pub fn foes_beaten(&self) -> usize {
        self.fight + usize::from(self.state.is_won() == Some(true))
    }

    /// What the foe says as it shows its intent. It goes through all its lines before repeating.
    pub fn foes_line(&self) -> &str {
        let intent = self.intent();
        let is_alike = |round: &&Round| round.fight == self.fight && round.intent == intent;
        let first = self.seed.roller(0).below(12).az::<usize>();
        self.foe().voice.line(intent, first + self.rounds.iter().filter(is_alike).count())
    }

    /// What the foe will do in the next round.
    pub fn intent(&self) -> Intent {
        self.roll_round().0
    }

    /// The coach's figures for the next round.
    pub fn advice(&self) -> Advice {
        self.coach.advise(self.fight, self.state, self.intent())
    }

    /// Plays a round, unless the fight is over or the move is not available.
    pub fn play(&mut self, choice: Move) -> Option<Round> {
        if self.status() != Status::Fighting || !self.state.allows(choice) {
            return None;
        }
        let (intent, rolls) = self.roll_round();
        let round = Round {
            fight: self.fight,
            number: self.round_number(),
            before: self.state,
            intent,
            advice: self.advice(),
            choice,
            rolls,
            outcome: self.matchup().resolve(self.state, intent, choice, rolls),
        };
        self.state = round.outcome.after;
        self.rounds.push(round);
        Some(round)
    }

    /// Goes on to the next foe, if one has just been beaten.
    pub fn next_fight(&mut self) {
        if self.status() == Status::FightWon {
            self.state = self.quest().start_after_win(self.fight, self.state.curds);
            self.fight += 1;
        }
    }

    /// Plays to the end, with moves chosen by `player`, which must choose available ones.
    pub fn play_out(&mut self, mut player: impl FnMut(&Self) -> Move) {
        while self.status() == Status::Fighting && self.play(player(self)).is_some() {
            self.next_fight();
        }
    }

    /// The next round's intent and rolls. Each round of each fight has a stream of its own, so
    /// they do not depend on any earlier choice.
    fn roll_round(&self) -> (Intent, [u16; 2]) {
        let stream = (self.fight.az::<u64>() << 32) + u64::from(self.round_number());
        let mut roller = self.seed.roller(stream);
        let intent = self.foe().temper.intent(roller.below(100));
        (intent, self.matchup().max_rolls().map(|max| roller.below(u32::from(max) + 1).az()))
    }
}
