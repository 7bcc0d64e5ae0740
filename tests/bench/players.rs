//! Whether the giraffe game is fair, and how its simulated players fare.

use az::Az;
use neck_and_neck::games::giraffe::{
    Kind, MeetingOutcome, Mode, Run, StampedeMeeting, Start, Summary, TICK, World, autopilot,
};
use rayon::prelude::*;

use crate::simulation::{
    Games, MANY_LIVES, fairness,
    keyboard::{Keys, Repeat},
    player::{Habit, Leaves, Profile, Skill},
};

const SEEDS: u32 = 1000;
const SKILLS: [(&str, Skill); 3] =
    [("new", Skill::NEW), ("middling", Skill::MIDDLING), ("expert", Skill::EXPERT)];
const TERMINALS: [(&str, Keys); 2] =
    [("at 660/40", Keys::SLOWEST_SPACE), ("with releases", Keys::SpaceWithReleases)];
/// How often a player tries before giving up.
const TRIES: u64 = 10;

/// Whether every seed can be played without a fault, at the slowest key repeat.
pub fn fairness() {
    for mode in [Mode::Journey, Mode::Daily] {
        let fault = |seed: u32| {
            let run = Run::new(mode, seed.into(), Start::STANDARD);
            fairness::play(&run, Repeat::SLOWEST, u32::MAX).err()
        };
        let faults: Vec<String> = (0..SEEDS).into_par_iter().filter_map(fault).collect();
        let fair = SEEDS - faults.len().az::<u32>();
        println!(
            "{mode:?}: {fair} of {SEEDS} seeds finished at 660/40 with every leaf and every \
             stampede whole, and no miss or peck"
        );
        assert_eq!(faults.first(), None);
    }
}

pub fn figures() {
    how_far_each_player_gets();
    what_trying_again_is_worth();
    how_brisk_a_perfect_journey_is();
    what_picking_leaves_is_worth();
    what_releases_are_worth();
}

/// Each player on the arrows with no releases, against itself on Space with them.
pub fn arrows() {
    for (name, skill) in SKILLS {
        for (how, keys) in [
            ("Space with releases", Keys::SpaceWithReleases),
            ("Space at 660/40", Keys::SLOWEST_SPACE),
            ("arrows", Keys::ARROWS),
            ("arrows, ↓ 30 ms late", Keys::Arrows { down_late: 6 }),
        ] {
            let games = Games::of_journey(Profile::holder(skill), keys);
            println!(
                "{name:8} {how:20} kisses {:.1}%, in stampedes {:.1}%, finishes {:.1}%",
                games.percent_kissed(),
                games.stampede_kissed(),
                games.percent_finished(),
            );
        }
    }
    println!("targets: the arrows within 1 point of kisses with releases, and 3 of finishes");
}

impl Games {
    fn of_journey(player: Profile, keys: Keys) -> Self {
        Self::play(Mode::Journey, player, keys, Start::STANDARD.lives, SEEDS)
    }

    fn mean_score(&self) -> f64 {
        self.mean(|world| world.score.az())
    }

    /// The percentage of all meetings that were misses, of those that `is_counted` picks by the
    /// kind of giraffe and by whether the neck was too high.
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
}

fn how_far_each_player_gets() {
    for (name, skill) in SKILLS {
        for (terminal, keys) in TERMINALS {
            let picking = Games::of_journey(Profile::holder(skill), keys);
            let greedy = Profile { leaves: Leaves::All, ..Profile::holder(skill) };
            let greedy = Games::of_journey(greedy, keys);
            println!(
                "{name} {terminal}: second land {:.1}%, finishes {:.1}%, median {} s; \
                 stampedes: kisses {:.1}%, for {:.1}% of the score; \
                 going for every leaf, finishes {:.1}% and takes fifteen stars {:.1}%",
                picking.percent(|world| world.level() > 1),
                picking.percent_finished(),
                picking.median_seconds(),
                picking.stampede_kissed(),
                picking.stampede_share(),
                greedy.percent_finished(),
                greedy.percent(|world| Summary::of(world).star_count() == 15),
            );
        }
    }
}

/// How often the new player finishes if each try goes on from the land where the last was lost.
fn what_trying_again_is_worth() {
    let last_try = |seed: u32| {
        let try_from = |land: u32, tries_before| {
            let start = Start { land: land.az(), ..Start::STANDARD };
            let world = Run::new(Mode::Journey, seed.into(), start).world_at(0);
            Profile::holder(Skill::NEW).play(world, Keys::SLOWEST_SPACE, u32::MAX, tries_before)
        };
        (1..TRIES).fold(try_from(1, 0), |last, tries_before| {
            if last.is_finished { last } else { try_from(last.level(), tries_before) }
        })
    };
    let finished = Games((0..SEEDS).into_par_iter().map(last_try).collect()).percent_finished();
    println!("new at 660/40: sees the ending within {TRIES} tries {finished:.1}%");
}

fn how_brisk_a_perfect_journey_is() {
    let play = |seed: u32| {
        let run = Run::new(Mode::Journey, seed.into(), Start::STANDARD);
        autopilot::play_run(&run, u32::MAX).world().clone()
    };
    let games: Vec<World> = (0..SEEDS).into_par_iter().map(play).collect();
    let seconds = |tick: u32| (TICK * tick).as_secs_f64();
    let most = |figure: &dyn Fn(&World) -> f64| games.iter().map(figure).fold(f64::MIN, f64::max);
    let kisses = |world: &World| f64::from(world.kisses + world.stampede_kisses());
    println!(
        "a perfect journey, at worst: first stampede after {:.1} s, {:.1} s in all, \
         {:.1} kisses a minute",
        most(&|world| seconds(world.stampedes[0].stampede.starts)),
        most(&|world| seconds(world.tick)),
        60.0 / most(&|world| seconds(world.tick) / kisses(world)),
    );
}

fn what_picking_leaves_is_worth() {
    for (terminal, keys) in TERMINALS {
        let [none, easy, all] = [Leaves::None, Leaves::Easy, Leaves::All].map(|leaves| {
            let player = Profile { leaves, ..Profile::holder(Skill::MIDDLING) };
            Games::of_journey(player, keys).mean_score()
        });
        println!(
            "middling {terminal}: easy leaves score {easy:.0}, {:+.0}% on none and {:+.0}% on all",
            100.0 * (easy / none - 1.0),
            100.0 * (easy / all - 1.0),
        );
    }
}

fn what_releases_are_worth() {
    for (mode, habit) in
        [(Mode::Journey, Habit::Holds), (Mode::Classic, Habit::Holds), (Mode::Classic, Habit::Taps)]
    {
        let player = Profile { habit, ..Profile::holder(Skill::MIDDLING) };
        let [inferred, exact] =
            TERMINALS.map(|(_, keys)| Games::play(mode, player, keys, MANY_LIVES, SEEDS));
        let lost = |is_counted: fn(Kind, bool) -> bool| {
            inferred.missed(is_counted) - exact.missed(is_counted)
        };
        println!(
            "{mode:?}, {habit:?}: kisses {:.1}% with releases and {:.1}% at 660/40, a gap of {:.1}: \
             {:.1} on the second of a pair, {:.1} on others too high, {:.1} too low",
            exact.percent_kissed(),
            inferred.percent_kissed(),
            exact.percent_kissed() - inferred.percent_kissed(),
            lost(|kind, _| kind == Kind::Partner),
            lost(|kind, was_too_high| kind != Kind::Partner && was_too_high),
            lost(|kind, was_too_high| kind != Kind::Partner && !was_too_high),
        );
    }
}
