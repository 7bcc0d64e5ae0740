//! A game and the record from which it can be played back.

use std::fmt::Write;

use az::SaturatingAs;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    course::Mode,
    events::GameEvent,
    summary::Summary,
    tuning::Tuning,
    world::{LAST_TICK, NeckMove, Start, World},
};
use crate::{calendar, dice::Seed};

/// Each move and its letter in a stored run, in the order of [`NeckMove`].
const LETTERS: [(NeckMove, char); 4] = [
    (NeckMove::Shrink, 'd'),
    (NeckMove::Stay, 's'),
    (NeckMove::Creep, 'c'),
    (NeckMove::Stretch, 'u'),
];

/// What the neck did, as moves and their lengths in ticks. It is stored as text such as `u24 c108 d60`.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct NeckMoves(Vec<(NeckMove, u32)>);

impl NeckMoves {
    /// The move of each tick in turn.
    pub fn each_tick(&self) -> impl Iterator<Item = NeckMove> {
        self.0.iter().flat_map(|&(neck_move, ticks)| (0..ticks).map(move |_| neck_move))
    }

    /// Adds `ticks` of `neck_move`. Equal neighbours merge, so the same play gives the same list.
    fn push(&mut self, neck_move: NeckMove, ticks: u32) {
        match self.0.last_mut() {
            _ if ticks == 0 => {}
            Some((last, so_far)) if *last == neck_move => *so_far += ticks,
            _ => self.0.push((neck_move, ticks)),
        }
    }
}

impl TryFrom<String> for NeckMoves {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let parse = |word: &str| {
            let &(neck_move, _) = LETTERS.iter().find(|(_, letter)| word.starts_with(*letter))?;
            Some((neck_move, word[1..].parse::<u64>().ok()?))
        };
        let mut moves = Self::default();
        let mut total = 0;
        for word in text.split_ascii_whitespace() {
            let (neck_move, ticks) =
                parse(word).ok_or("an effort is d, s, c or u and a number of ticks")?;
            let ticks = u32::try_from(ticks).ok().filter(|&ticks| ticks <= LAST_TICK - total);
            let ticks = ticks.ok_or("it is over the limit of 24 hours of play")?;
            total += ticks;
            moves.push(neck_move, ticks);
        }
        Ok(moves)
    }
}

impl From<NeckMoves> for String {
    fn from(moves: NeckMoves) -> Self {
        let mut text = Self::new();
        for (neck_move, ticks) in moves.0 {
            let (_, letter) = LETTERS[neck_move as usize];
            let _ = write!(text, "{letter}{ticks} ");
        }
        text.trim_end().into()
    }
}

/// Runs rank against each other only within one category.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Category {
    pub mode: Mode,
    pub rules: u32,
    pub start: Start,
}

impl Category {
    /// `Journey`, `Journey from land 4` or `Journey, rules 1`.
    pub fn title(self) -> String {
        let mode = self.mode.name();
        match self.start.land {
            _ if self.rules < self.mode.latest_rules() => format!("{mode}, rules {}", self.rules),
            ..=1 => mode.into(),
            land => format!("{mode} from land {land}"),
        }
    }
}

/// All that it takes to play a game back.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    /// The version of the rules that it is played under, up to its mode's latest.
    pub rules: u32,
    pub mode: Mode,
    pub seed: Seed,
    pub start: Start,
    /// The date whose daily herd this was, if it was one.
    pub daily: Option<Date>,
    pub tuning: Tuning,
    pub moves: NeckMoves,
}

impl Run {
    /// A run that has not begun.
    pub fn new(mode: Mode, seed: Seed, start: Start) -> Self {
        Self::under_rules(mode.latest_rules(), mode, seed, start)
    }

    /// A run that has not begun, under version `rules` of the rules.
    pub fn under_rules(rules: u32, mode: Mode, seed: Seed, start: Start) -> Self {
        let tuning = mode.course(rules).tuning;
        Self { rules, mode, seed, start, daily: None, tuning, moves: NeckMoves::default() }
    }

    /// The run that everyone gets on `date`, in the daily or the classic mode. Its seed is the
    /// date's digits.
    pub fn daily(mode: Mode, date: Date, start: Start) -> Self {
        Self { daily: Some(date), ..Self::new(mode, calendar::seed_of(date), start) }
    }

    /// The same herd, to be played afresh.
    pub fn unplayed(&self) -> Self {
        Self { moves: NeckMoves::default(), ..*self }
    }

    /// A journey with the same seed, neck and lives that sets out from `land`, from 1 to 5.
    pub fn journey_from(&self, land: u8) -> Self {
        Self::new(Mode::Journey, self.seed, Start { land, ..self.start })
    }

    /// The world at `tick`, or at the end of the run if that comes first.
    pub fn world_at(&self, tick: u32) -> World {
        let mut world = World::new(self.mode, self.rules, self.seed, self.start, self.tuning);
        self.play_on(&mut world, tick);
        world
    }

    /// Advances `world`, which came from this run, to `tick`.
    pub fn play_on(&self, world: &mut World, tick: u32) {
        let mut move_ends = 0;
        for &(neck_move, ticks) in &self.moves.0 {
            move_ends += ticks;
            world.advance(neck_move, move_ends.min(tick).saturating_sub(world.tick));
            if move_ends >= tick {
                break;
            }
        }
    }

    /// How it ended, worked out from its moves.
    pub fn summary(&self) -> Summary {
        Summary::of(&self.world_at(LAST_TICK))
    }

    /// Whether its tuning is not that of its version of the rules, because its file was edited.
    pub fn is_edited(&self) -> bool {
        self.tuning != self.mode.course(self.rules).tuning
    }

    /// Whether the stars that it earns go on the map.
    pub fn wins_stars(&self) -> bool {
        self.mode == Mode::Journey && self.start.wins_stars() && !self.is_edited()
    }

    pub fn category(&self) -> Category {
        Category { mode: self.mode, rules: self.rules, start: self.start }
    }

    /// Whether to store it. A daily that has met a giraffe is the day's try, even with no points.
    pub fn is_worth_keeping(&self) -> bool {
        let world = self.world_at(LAST_TICK);
        world.score > 0 || (self.mode == Mode::Daily && world.met > 0)
    }
}

/// A world that records what is done in it.
#[derive(Clone)]
pub struct RecordedGame {
    run: Run,
    world: World,
}

impl RecordedGame {
    /// The game as `run` leaves it.
    pub fn new(run: Run) -> Self {
        Self { world: run.world_at(LAST_TICK), run }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The game after this one: a new herd or, as the daily has only one, practice on it.
    pub fn next_run(&self) -> Run {
        let Run { mode, seed, start, .. } = self.run;
        match mode {
            Mode::Daily => self.run.unplayed(),
            _ if self.world.is_finished => Run::new(mode, seed.next(), Start { land: 1, ..start }),
            _ => Run::new(mode, seed.next(), start),
        }
    }

    /// The same journey from the land where it was lost. Any other game has none.
    pub fn retry_of_lost_land(&self) -> Option<Run> {
        let is_lost = self.run.mode == Mode::Journey && self.world.lives == 0;
        is_lost.then(|| self.run.journey_from(self.world.level().saturating_as()))
    }

    /// Plays one tick, and returns what happened in it.
    pub fn step(&mut self, neck_move: NeckMove) -> Vec<GameEvent> {
        if self.world.is_over() {
            return Vec::new();
        }
        self.world.advance(neck_move, 1);
        self.run.moves.push(neck_move, 1);
        self.world.events()
    }

    /// Takes back everything after `tick`.
    pub fn rewind_to(&mut self, tick: u32) {
        let mut left = tick;
        self.run.moves.0.retain_mut(|(_, ticks)| {
            *ticks = left.min(*ticks);
            left -= *ticks;
            *ticks > 0
        });
        self.world = self.run.world_at(tick);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::giraffe::rules::autopilot;

    #[test]
    fn a_recorded_game_plays_back_to_the_same_world_and_can_be_rewound() {
        let mut game = autopilot::play(Mode::Journey, 7.into(), 5000);
        assert!(game.world().score > 0);
        let moves = String::from(game.run().moves.clone()).try_into().unwrap();
        let stored = Run { moves, ..game.run().unplayed() };
        assert_eq!(stored.world_at(LAST_TICK), *game.world());
        game.rewind_to(1234);
        assert_eq!(game.run(), autopilot::play(Mode::Journey, 7.into(), 1234).run());
        assert_eq!(*game.world(), stored.world_at(1234));
    }

    #[test]
    fn efforts_are_refused_past_a_day() {
        let read = |text: &str| NeckMoves::try_from(text.to_string());
        assert!(read("u17279999 d1").is_ok());
        assert!(read("u17279999 d2").unwrap_err().contains("24 hours"));
        assert!(read("u99999999999").unwrap_err().contains("24 hours"));
        assert!(read("é1").is_err());
    }

    #[test]
    fn the_daily_seed_is_the_date() {
        let run = Run::daily(Mode::Daily, jiff::civil::date(2026, 3, 9), Start::STANDARD);
        assert_eq!(run.seed.to_string(), "20260309");
    }
}
