//! A quest being played. It needs no coach: its rounds and picks can be judged at any later time.

use std::mem::discriminant;

use az::Az;

use super::{Effect, FightState, Foe, Matchup, Move, Pick, Quest, Round, Sides, Spoil, Standing};
use crate::dice::Seed;

/// Far more choices than any real game has. In a quest from an edited file, it may be that neither
/// side can hurt the other.
const MAX_CHOICES: usize = 10_000;

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// The player's move.
    Fighting,
    /// The player's pick, since a foe has fallen and another is left.
    FightWon,
    Won,
    Lost,
}

/// A pick that has been made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picked {
    /// Where the attempt stood when the foe had fallen.
    pub won: Standing,
    pub pick: Pick,
    /// The start of the next fight.
    pub after: Standing,
}

/// A move or a pick that has been made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decision {
    Move(Round),
    Pick(Picked),
}

impl Decision {
    /// The fight that a move was made in, or that a pick followed.
    pub fn fight(&self) -> usize {
        match self {
            Self::Move(round) => round.fight,
            Self::Pick(picked) => picked.won.fight,
        }
    }

    /// Its place in [`Move::ALL`] or [`Pick::ALL`].
    pub fn choice(&self) -> usize {
        match self {
            Self::Move(round) => round.choice as usize,
            Self::Pick(picked) => picked.pick as usize,
        }
    }

    /// Where it leaves the attempt.
    pub fn after(&self) -> Standing {
        match self {
            Self::Move(round) => round.after(),
            Self::Pick(picked) => picked.after,
        }
    }
}

/// One attempt at a quest.
#[derive(Clone)]
pub struct Attempt {
    quest: Quest,
    seed: Seed,
    decisions: Vec<Decision>,
    /// How many foes had been beaten when hints were first shown, if they have been.
    pub(super) foes_before_hints: Option<usize>,
}

impl Attempt {
    /// Starts `quest`, with the dice of `seed`.
    pub fn new(quest: Quest, seed: Seed) -> Self {
        Self { quest, seed, decisions: Vec::new(), foes_before_hints: None }
    }

    /// A new attempt with the next seed: the same single duel, or else that seed's road.
    pub fn again(&self) -> Self {
        let seed = self.seed.next();
        if self.quest.is_single() {
            Self::new(self.quest.clone(), seed)
        } else {
            Self::new(Quest::road(self.quest.hero(), seed), seed)
        }
    }

    pub fn quest(&self) -> &Quest {
        &self.quest
    }

    /// The seed of every intent and roll.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn standing(&self) -> Standing {
        self.decisions.last().map_or_else(|| self.quest.start(), Decision::after)
    }

    /// The current fight, counted from 0.
    pub fn fight(&self) -> usize {
        self.standing().fight
    }

    pub fn state(&self) -> FightState {
        self.standing().state
    }

    pub fn foe(&self) -> &Foe {
        &self.quest.foes()[self.fight()]
    }

    /// The rules of the current fight.
    pub fn matchup(&self) -> Matchup {
        self.quest.matchup(self.fight(), self.standing().gear)
    }

    /// Every move and pick so far, in order.
    pub fn decisions(&self) -> &[Decision] {
        &self.decisions
    }

    /// The rounds played so far, in every fight.
    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.decisions.iter().filter_map(|decision| match decision {
            Decision::Move(round) => Some(round),
            Decision::Pick(_) => None,
        })
    }

    /// The picks made so far: one after each fight that is behind.
    pub fn picks(&self) -> impl Iterator<Item = &Picked> {
        self.decisions.iter().filter_map(|decision| match decision {
            Decision::Move(_) => None,
            Decision::Pick(picked) => Some(picked),
        })
    }

    /// The [`Decision::choice`] of each decision, from which [`Self::choose`] plays the game again.
    pub fn choices(&self) -> Vec<usize> {
        self.decisions.iter().map(Decision::choice).collect()
    }

    /// Whether `other` has the same seed, choices and use of hints.
    pub fn has_same_progress(&self, other: &Self) -> bool {
        self.seed == other.seed
            && self.choices() == other.choices()
            && self.foes_before_hints == other.foes_before_hints
    }

    /// The spoils that the player carries into `fight`, starting gear first. A spoil replaces an
    /// earlier one of its kind.
    pub fn carried(&self, fight: usize) -> Vec<&Spoil> {
        let picks = self.picks().take(fight);
        let mut carried = Vec::from_iter(self.quest.starting_gear());
        for spoil in picks.filter_map(|picked| self.quest.spoil(picked.won.fight, picked.pick)) {
            carried.retain(|&held| discriminant(&held.effect) != discriminant(&spoil.effect));
            carried.push(spoil);
        }
        carried
    }

    /// The spoils, other than a weapon, without which `round` would have gone differently.
    pub fn spoils_at_work(&self, round: &Round) -> Vec<&Spoil> {
        let carried = self.carried(round.fight);
        let is_at_work = |&spoil: &&Spoil| {
            let gear = carried.iter().copied().filter(|&other| other != spoil).collect();
            !matches!(spoil.effect, Effect::Weapon { .. })
                && round.differs_under(Matchup { gear, ..round.matchup })
        };
        carried.iter().copied().filter(is_at_work).collect()
    }

    /// The number of the next round within the current fight, counted from 1.
    pub fn round_number(&self) -> u32 {
        match self.decisions.last() {
            Some(Decision::Move(round)) => round.number + 1,
            Some(Decision::Pick(_)) | None => 1,
        }
    }

    pub fn status(&self) -> Status {
        match self.state().is_won() {
            None => Status::Fighting,
            Some(false) => Status::Lost,
            Some(true) if self.fight() + 1 < self.quest.foes().len() => Status::FightWon,
            Some(true) => Status::Won,
        }
    }

    pub fn foes_beaten(&self) -> usize {
        match self.status() {
            Status::Fighting | Status::Lost => self.fight(),
            Status::FightWon | Status::Won => self.fight() + 1,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status(), Status::Won | Status::Lost)
    }

    /// Notes that the player has been shown hints.
    pub fn use_hints(&mut self) {
        self.foes_before_hints = Some(self.foes_beaten_unaided());
    }

    pub fn has_used_hints(&self) -> bool {
        self.foes_before_hints.is_some()
    }

    /// How many foes were beaten before any hint.
    pub fn foes_beaten_unaided(&self) -> usize {
        self.foes_before_hints.unwrap_or(self.foes_beaten())
    }

    /// What the foe says as it shows its intent. It goes through all its lines before repeating.
    pub fn foes_line(&self) -> &str {
        let intent = self.next_round().intent;
        let is_alike = |round: &&Round| round.fight == self.fight() && round.intent == intent;
        // Most foes have 2, 3, 4 or 6 lines for an intent, and 12 makes each as likely to be first.
        let first = self.seed.roller(0).below(12).az::<usize>();
        self.foe().voice.line(intent, first + self.rounds().filter(is_alike).count())
    }

    /// The next round, with its intent and dice, as it would go with a strike.
    ///
    /// Each round of each fight has a stream of its own, and any weapon takes one number from it.
    /// So no earlier choice changes the intent, the foe's roll, or how lucky the player's is.
    pub fn next_round(&self) -> Round {
        let number = self.round_number();
        let mut roller = self.seed.roller((self.fight().az::<u64>() << 32) + u64::from(number));
        let matchup = self.matchup();
        let intent = matchup.temper.intent(roller.below(100));
        let totals = matchup.weapon().totals();
        let yours = totals[roller.below(totals.len().az()).az::<usize>()];
        let foes = roller.below(u32::from(matchup.foe_max_roll) + 1).az();
        let rolls = Sides { yours, foes };
        let before = self.state();
        let choice = Move::Strike;
        let outcome = matchup.resolve(before, intent, choice, rolls);
        Round { fight: self.fight(), number, matchup, before, intent, choice, rolls, outcome }
    }

    /// Makes the move or the pick that has the index `choice`, if it can be made now.
    pub fn choose(&mut self, choice: usize) -> Option<Decision> {
        let decision = match self.status() {
            _ if self.decisions.len() >= MAX_CHOICES => return None,
            Status::Fighting => {
                Decision::Move(self.next_round().with_move(*Move::ALL.get(choice)?)?)
            }
            Status::FightWon => {
                let won = self.standing();
                let pick = *Pick::ALL.get(choice)?;
                Decision::Pick(Picked { won, pick, after: self.quest.after_pick(won, pick) })
            }
            Status::Won | Status::Lost => return None,
        };
        self.decisions.push(decision);
        Some(decision)
    }

    /// Plays to the end, or until `mover` chooses a move that is not available.
    pub fn play_out(
        mut self,
        mover: impl Fn(&Self) -> Move,
        picker: impl Fn(&Self) -> Pick,
    ) -> Self {
        while self.status() == Status::Fighting && self.choose(mover(&self) as usize).is_some() {
            if self.status() == Status::FightWon {
                self.choose(picker(&self) as usize);
            }
        }
        self
    }
}
