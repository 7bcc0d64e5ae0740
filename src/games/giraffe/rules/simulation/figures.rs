//! How the simulated players fare.

use az::Az;
use rayon::prelude::*;

use super::{
    keyboard::{Repeat, SLOWEST_REPEAT},
    player::{Habit, Leaves, PlayerSkill, Skill},
};
use crate::games::giraffe::rules::{
    Mode, Run, Start, Summary,
    arrivals::Kind,
    autopilot,
    events::{MeetingOutcome, StampedeMeeting},
    tuning::TICK,
    world::World,
};

const SEEDS: u32 = 1000;
const TERMINALS: [(&str, Repeat); 2] = [("at 660/40", SLOWEST_REPEAT), ("with releases", None)];
/// So many lives that every giraffe is met, and at most so many giraffes.
const MANY_LIVES: u8 = 99;
const GIRAFFES: u32 = 60;
/// How often a player tries before giving up.
const TRIES: u64 = 10;

/// One player's games on the first seeds, as they ended.
struct Games(Vec<World>);

impl Games {
    fn of_journey(player: PlayerSkill, repeat: Repeat) -> Self {
        Self::play(Mode::Journey, player, repeat, Start::STANDARD.lives, SEEDS)
    }

    fn play(mode: Mode, player: PlayerSkill, repeat: Repeat, lives: u8, seeds: u32) -> Self {
        let start = Start { lives, ..Start::STANDARD };
        let giraffes = if lives == MANY_LIVES { GIRAFFES } else { u32::MAX };
        let play = |seed: u32| {
            player.play(Run::new(mode, seed.into(), start).world_at(0), repeat, giraffes, 0)
        };
        Self((0..seeds).into_par_iter().map(play).collect())
    }

    fn mean(&self, figure: impl Fn(&World) -> f64) -> f64 {
        self.0.iter().map(figure).sum::<f64>() / self.0.len().az::<f64>()
    }

    fn percent(&self, is_so: impl Fn(&World) -> bool) -> f64 {
        self.mean(|world| if is_so(world) { 100.0 } else { 0.0 })
    }

    fn mean_score(&self) -> f64 {
        self.mean(|world| world.score.az())
    }

    /// The percentage of all meetings that were misses of some sort.
    fn missed(&self, is_counted: impl Fn(Kind, bool) -> bool) -> f64 {
        let misses = self.mean(|world| {
            let counted = world.meetings.iter().filter(|meeting| match meeting.outcome {
                MeetingOutcome::Miss { was_too_high } => {
                    is_counted(meeting.giraffe.kind, was_too_high)
                }
                MeetingOutcome::Kiss(_) | MeetingOutcome::WalkedOn => false,
            });
            counted.count().az()
        });
        100.0 * misses / self.mean(|world| world.met.into())
    }

    fn kissed(&self) -> f64 {
        100.0 * self.mean(|world| world.kisses.into()) / self.mean(|world| world.met.into())
    }

    /// The percentage of the heads of all stampedes that were kissed.
    fn stampede_kissed(&self) -> f64 {
        let heads = |world: &World| world.stampedes.iter().map(|met| met.kissed_at.len()).sum();
        let heads = self.mean(|world| usize::az(heads(world)));
        100.0 * self.mean(|world| world.stampede_kisses().into()) / heads
    }

    /// The percentage of all points that came from stampedes.
    fn stampede_share(&self) -> f64 {
        let points = |world: &World| world.stampedes.iter().map(StampedeMeeting::points).sum();
        100.0 * self.mean(|world| u64::az(points(world))) / self.mean_score()
    }

    fn median_seconds(&self) -> u64 {
        let mut ticks: Vec<u32> = self.0.iter().map(|world| world.tick).collect();
        ticks.sort_unstable();
        (TICK * ticks[ticks.len() / 2]).as_secs()
    }
}

/// The figures of every simulated player, a line for each.
#[must_use]
pub fn player_figures() -> Vec<String> {
    let mut lines = Vec::new();
    how_far_each_player_gets(&mut lines);
    what_trying_again_is_worth(&mut lines);
    how_brisk_a_perfect_journey_is(&mut lines);
    what_picking_leaves_is_worth(&mut lines);
    what_releases_are_worth(&mut lines);
    lines
}

fn how_far_each_player_gets(lines: &mut Vec<String>) {
    let skills = [("new", Skill::NEW), ("middling", Skill::MIDDLING), ("expert", Skill::EXPERT)];
    for (name, skill) in skills {
        for (terminal, repeat) in TERMINALS {
            let picking = Games::of_journey(PlayerSkill::holder(skill), repeat);
            let greedy = PlayerSkill { leaves: Leaves::All, ..PlayerSkill::holder(skill) };
            let greedy = Games::of_journey(greedy, repeat);
            lines.push(format!(
                "{name} {terminal}: second land {:.1}%, finishes {:.1}%, median {} s; \
                 stampedes: kisses {:.1}%, for {:.1}% of the score; \
                 going for every leaf, finishes {:.1}% and takes fifteen stars {:.1}%",
                picking.percent(|world| world.level() > 1),
                picking.percent(|world| world.is_finished),
                picking.median_seconds(),
                picking.stampede_kissed(),
                picking.stampede_share(),
                greedy.percent(|world| world.is_finished),
                greedy.percent(|world| Summary::of(world).star_count() == 15),
            ));
        }
    }
}

/// The new player's last try at each of some journeys, going on from each lost land.
fn last_tries(seeds: u32) -> Games {
    let play = |seed: u32| {
        let try_from = |land: u32, tries_before| {
            let start = Start { land: land.az(), ..Start::STANDARD };
            let world = Run::new(Mode::Journey, seed.into(), start).world_at(0);
            PlayerSkill::holder(Skill::NEW).play(world, SLOWEST_REPEAT, u32::MAX, tries_before)
        };
        (1..TRIES).fold(try_from(1, 0), |last, tries_before| {
            if last.is_finished { last } else { try_from(last.level(), tries_before) }
        })
    };
    Games((0..seeds).into_par_iter().map(play).collect())
}

fn what_trying_again_is_worth(lines: &mut Vec<String>) {
    let finished = last_tries(SEEDS).percent(|world| world.is_finished);
    lines.push(format!("new at 660/40: sees the ending within {TRIES} tries {finished:.1}%"));
}

fn how_brisk_a_perfect_journey_is(lines: &mut Vec<String>) {
    let play = |seed: u32| {
        let run = Run::new(Mode::Journey, seed.into(), Start::STANDARD);
        autopilot::play_run(&run, u32::MAX).world().clone()
    };
    let games: Vec<World> = (0..SEEDS).into_par_iter().map(play).collect();
    let seconds = |tick: u32| (TICK * tick).as_secs_f64();
    let most = |figure: &dyn Fn(&World) -> f64| games.iter().map(figure).fold(f64::MIN, f64::max);
    let kisses = |world: &World| f64::from(world.kisses + world.stampede_kisses());
    lines.push(format!(
        "a perfect journey, at worst: first stampede after {:.1} s, {:.1} s in all, \
         {:.1} kisses a minute",
        most(&|world| seconds(world.stampedes[0].stampede.starts)),
        most(&|world| seconds(world.tick)),
        60.0 / most(&|world| seconds(world.tick) / kisses(world)),
    ));
}

fn what_picking_leaves_is_worth(lines: &mut Vec<String>) {
    for (terminal, repeat) in TERMINALS {
        let [none, easy, all] = [Leaves::None, Leaves::Easy, Leaves::All].map(|leaves| {
            let player = PlayerSkill { leaves, ..PlayerSkill::holder(Skill::MIDDLING) };
            Games::of_journey(player, repeat).mean_score()
        });
        lines.push(format!(
            "middling {terminal}: easy leaves score {easy:.0}, {:+.0}% on none and {:+.0}% on all",
            100.0 * (easy / none - 1.0),
            100.0 * (easy / all - 1.0),
        ));
    }
}

fn what_releases_are_worth(lines: &mut Vec<String>) {
    for (mode, habit) in
        [(Mode::Journey, Habit::Holds), (Mode::Classic, Habit::Holds), (Mode::Classic, Habit::Taps)]
    {
        let player = PlayerSkill { habit, ..PlayerSkill::holder(Skill::MIDDLING) };
        let [inferred, exact] =
            TERMINALS.map(|(_, repeat)| Games::play(mode, player, repeat, MANY_LIVES, SEEDS));
        let lost = |is_counted: fn(Kind, bool) -> bool| {
            inferred.missed(is_counted) - exact.missed(is_counted)
        };
        lines.push(format!(
            "{mode:?}, {habit:?}: kisses {:.1}% with releases and {:.1}% at 660/40, a gap of {:.1}: \
             {:.1} on the second of a pair, {:.1} on others too high, {:.1} too low",
            exact.kissed(),
            inferred.kissed(),
            exact.kissed() - inferred.kissed(),
            lost(|kind, _| kind == Kind::Partner),
            lost(|kind, was_too_high| kind != Kind::Partner && was_too_high),
            lost(|kind, was_too_high| kind != Kind::Partner && !was_too_high),
        ));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_classic_game_lasts_one_to_three_minutes_however_the_key_is_worked() {
        for habit in [Habit::Holds, Habit::Taps] {
            for (terminal, repeat) in TERMINALS {
                let player = PlayerSkill { habit, ..PlayerSkill::holder(Skill::MIDDLING) };
                let games = Games::play(Mode::Classic, player, repeat, Start::STANDARD.lives, 31);
                let seconds = games.median_seconds();
                assert!((60..=180).contains(&seconds), "{habit:?} {terminal}: {seconds} s");
            }
        }
    }

    #[test]
    fn without_releases_a_new_player_gets_started_and_an_expert_gets_through() {
        let play =
            |skill| Games::play(Mode::Journey, PlayerSkill::holder(skill), SLOWEST_REPEAT, 3, 40);
        assert!(play(Skill::NEW).percent(|world| world.level() > 1) >= 90.0);
        assert!(play(Skill::EXPERT).percent(|world| world.is_finished) >= 85.0);
    }
}
