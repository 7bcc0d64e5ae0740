//! A quest being played. It needs no coach: its rounds and picks can be judged at any later time.

use az::Az;

use super::{
    Effect, FightState, Foe, Intent, Matchup, Move, Pick, Quest, RoundResult, Spoil, Standing,
    Trait,
};
use crate::dice::Seed;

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

/// A round, as it went or as it would go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    /// The fight that it belongs to, counted from 0.
    pub fight: usize,
    /// Its number within that fight, counted from 1.
    pub number: u32,
    pub matchup: Matchup,
    pub before: FightState,
    pub intent: Intent,
    pub choice: Move,
    /// Each side's dice as they fell, whether or not the round used them.
    pub rolls: [u16; 2],
    pub outcome: RoundResult,
}

impl Round {
    /// The player's roll, after any horn.
    pub fn roll(&self) -> u16 {
        self.matchup.roll(self.rolls[0])
    }

    /// The foe's blow, after any rage, smash, helm and mail.
    pub fn blow(&self) -> u16 {
        let is_raging = self.matchup.is_raging(self.before.health[1]);
        self.matchup.blow(self.intent, self.rolls[1], is_raging)
    }

    /// The same round with another move, if that is available.
    pub fn with_move(&self, choice: Move) -> Option<Self> {
        self.before.allows(choice).then(|| {
            let outcome = self.matchup.resolve(self.before, self.intent, choice, self.rolls);
            Self { choice, outcome, ..*self }
        })
    }

    /// Where it leaves the attempt.
    pub fn after(&self) -> Standing {
        Standing { fight: self.fight, gear: self.matchup.gear, state: self.outcome.after }
    }

    /// Whether it takes the foe into its rage, in a fight that goes on.
    pub fn begins_rage(&self) -> bool {
        let is_raging = |state: FightState| self.matchup.is_raging(state.health[1]);
        let after = self.outcome.after;
        after.is_won().is_none() && is_raging(after) && !is_raging(self.before)
    }

    /// Whether the foe steals a curd.
    pub fn is_theft(&self) -> bool {
        self.outcome.after.curds + u16::from(self.choice == Move::Eat) < self.before.curds
    }

    /// Whether the foe takes all its health in damage, and yet stands.
    pub fn is_revival(&self) -> bool {
        self.outcome.damage[0] >= self.before.health[1] && self.outcome.after.health[1] > 0
    }

    /// The foe's trait, if it made a difference.
    pub fn trait_at_work(&self) -> Option<Trait> {
        let without = Matchup { foe_trait: None, ..self.matchup };
        self.matchup.foe_trait.filter(|_| self.differs_under(without))
    }

    fn differs_under(&self, rules: Matchup) -> bool {
        rules.resolve(self.before, self.intent, self.choice, self.rolls) != self.outcome
    }
}

/// A pick that has been made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picked {
    /// Where the attempt stood when the foe had fallen.
    pub won: Standing,
    pub pick: Pick,
}

/// One attempt at a quest.
#[derive(Clone)]
pub struct Attempt {
    quest: Quest,
    seed: Seed,
    standing: Standing,
    rounds: Vec<Round>,
    picks: Vec<Picked>,
}

impl Attempt {
    /// Starts a quest, with the dice of a seed.
    pub fn new(quest: Quest, seed: Seed) -> Self {
        Self { standing: quest.start(), quest, seed, rounds: Vec::new(), picks: Vec::new() }
    }

    /// A new attempt with the next seed: the same single duel, or else that seed's road.
    pub fn again(&self) -> Self {
        let seed = self.seed.next();
        Self::new(if self.quest.is_single() { self.quest.clone() } else { Quest::road(seed) }, seed)
    }

    /// The quest being played.
    pub fn quest(&self) -> &Quest {
        &self.quest
    }

    /// The seed of every intent and roll.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The fight, the gear and the state now.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// The current fight, counted from 0.
    pub fn fight(&self) -> usize {
        self.standing.fight
    }

    /// The healths, curds and riposte now.
    pub fn state(&self) -> FightState {
        self.standing.state
    }

    /// The current foe.
    pub fn foe(&self) -> &Foe {
        &self.quest.foes()[self.fight()]
    }

    /// The rules of the current fight.
    pub fn matchup(&self) -> Matchup {
        self.quest.matchup(self.fight(), self.standing.gear)
    }

    /// The rounds played so far, in every fight.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The picks made so far: one after each fight that is behind.
    pub fn picks(&self) -> &[Picked] {
        &self.picks
    }

    /// The spoils that the player carries into a fight, in the order taken. A weapon that has been
    /// replaced is not among them.
    pub fn carried(&self, fight: usize) -> Vec<&Spoil> {
        let is_weapon = |spoil: &Spoil| matches!(spoil.effect, Effect::Weapon { .. });
        let picks = self.picks.iter().take(fight);
        let mut carried = Vec::new();
        for spoil in picks.filter_map(|picked| self.quest.spoil(picked.won.fight, picked.pick)) {
            carried.retain(|&held| !(is_weapon(held) && is_weapon(spoil)));
            carried.push(spoil);
        }
        carried
    }

    /// The spoils, other than a weapon, without which a round would have gone differently.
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
        let last = self.rounds.last().filter(|round| round.fight == self.fight());
        last.map_or(1, |round| round.number + 1)
    }

    /// What the game is waiting for.
    pub fn status(&self) -> Status {
        match self.state().is_won() {
            None => Status::Fighting,
            Some(false) => Status::Lost,
            Some(true) if self.fight() + 1 < self.quest.foes().len() => Status::FightWon,
            Some(true) => Status::Won,
        }
    }

    /// How many foes have been beaten.
    pub fn foes_beaten(&self) -> usize {
        self.fight() + usize::from(self.state().is_won() == Some(true))
    }

    /// What the foe says as it shows its intent. It goes through all its lines before repeating.
    pub fn foes_line(&self) -> &str {
        let intent = self.next_round().intent;
        let is_alike = |round: &&Round| round.fight == self.fight() && round.intent == intent;
        let first = self.seed.roller(0).below(12).az::<usize>();
        self.foe().voice.line(intent, first + self.rounds.iter().filter(is_alike).count())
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
        let rolls = [yours, roller.below(u32::from(matchup.foe_max_roll) + 1).az()];
        let before = self.state();
        let choice = Move::Strike;
        let outcome = matchup.resolve(before, intent, choice, rolls);
        Round { fight: self.fight(), number, matchup, before, intent, choice, rolls, outcome }
    }

    /// The round that a move would play, unless the fight is over or the move is not available.
    pub fn preview(&self, choice: Move) -> Option<Round> {
        self.next_round().with_move(choice).filter(|_| self.status() == Status::Fighting)
    }

    /// Plays the round that [`Self::preview`] shows.
    pub fn play(&mut self, choice: Move) -> Option<Round> {
        let round = self.preview(choice)?;
        self.standing = round.after();
        self.rounds.push(round);
        Some(round)
    }

    /// Takes a spoil or the feast and goes on to the next foe, if one has just been beaten.
    pub fn pick(&mut self, pick: Pick) {
        if self.status() == Status::FightWon {
            self.picks.push(Picked { won: self.standing, pick });
            self.standing = self.quest.after_pick(self.standing, pick);
        }
    }

    /// Plays to the end, or until `mover` chooses a move that is not available.
    pub fn play_out(&mut self, mover: impl Fn(&Self) -> Move, picker: impl Fn(&Self) -> Pick) {
        while self.status() == Status::Fighting && self.play(mover(self)).is_some() {
            if self.status() == Status::FightWon {
                self.pick(picker(self));
            }
        }
    }
}
