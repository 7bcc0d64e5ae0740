//! Shows that the game is fair, with an autopilot that has only the keyboard and a human's time
//! to react. It finds each press by trying them, and knows nothing of how the herd is made.

use rayon::prelude::*;

use super::keyboard::{Keyboard, Repeat, SLOWEST_REPEAT};
use crate::games::giraffe::rules::{
    Mode, Run, Start, arrivals::ItemKind, events::StampedeMeeting, world::World,
};

/// 250 ms.
const REACTION: u32 = 50;
/// A giraffe that arrives this soon after something has passed is in sight well before that.
const CLOSE_BEHIND: u32 = 260;

/// Takes the next leaf, dodges the next ostrich or kisses the next giraffe, with at most one press.
/// That comes no sooner than a reaction after both the last meeting and this one's coming into
/// sight, and is tried on a grid of 40 ms. It looks ahead only to a giraffe that is close behind.
fn meet_next(world: &World, keyboard: &Keyboard) -> Option<(World, Keyboard)> {
    let target = world.target;
    let item = world.items_ahead().next();
    let in_sight = item.map_or(target.arrives - target.notice(), |item| item.arrives - item.sight);
    let passes = item.map_or(target.passes - target.waits, |item| item.passes);
    let presses = (world.tick.max(in_sight) + REACTION..passes).step_by(8);
    let holds =
        presses.flat_map(|down| (down + 14..passes + 14).step_by(8).map(move |up| down..up));
    std::iter::once(0..0).chain(holds).find_map(|hold| {
        let mut tried = world.clone();
        let mut keyboard = keyboard.clone();
        while tried.met == world.met && tried.item_meetings.len() == world.item_meetings.len() {
            let is_down = hold.contains(&tried.tick);
            keyboard.play(&mut tried, is_down);
        }
        let has_succeeded = match item.map(|item| item.kind) {
            Some(ItemKind::Leaf) => tried.leaves > world.leaves,
            Some(ItemKind::Ostrich) => tried.pecks == world.pecks,
            None => tried.kisses > world.kisses,
        };
        let is_close_behind =
            tried.herd().next().is_some_and(|next| next.arrives < passes + CLOSE_BEHIND);
        let can_go_on = || !is_close_behind || meet_next(&tried, &keyboard).is_some();
        (has_succeeded && can_go_on()).then_some((tried, keyboard))
    })
}

/// Plays without a fault up to some level or the end, or says where that can't be done.
fn play(run: &Run, repeat: Repeat, last_level: u32) -> Result<World, String> {
    let mut world = run.world_at(0);
    let mut keyboard = Keyboard::new(repeat);
    while !world.is_over() && world.level() <= last_level {
        if let Some(met) = world.stampede() {
            let is_down = met.stampede.is_held_at(world.tick, keyboard.controls.mark_timing());
            keyboard.play(&mut world, is_down);
            continue;
        }
        (world, keyboard) = meet_next(&world, &keyboard).ok_or_else(|| {
            format!(
                "seed {}: {:?} from row {} at {}",
                run.seed,
                world.target,
                world.row(),
                world.tick
            )
        })?;
    }
    Ok(world)
}

/// Whether a course was finished with no miss or peck, and with every leaf and every stampede whole.
fn is_flawless(run: &Run, world: &World) -> bool {
    let leaves = run.world_at(0).herd().filter(|giraffe| giraffe.leaf.is_some()).count();
    let has_all =
        world.leaves as usize == leaves && world.stampedes.iter().all(StampedeMeeting::is_whole);
    world.is_finished && world.misses + world.pecks == 0 && has_all
}

/// For each course, its name and the faults among its first seeds, at the slowest key repeat.
#[must_use]
pub fn unfair_seeds(seeds: u32) -> [(&'static str, Vec<String>); 2] {
    [Mode::Journey, Mode::Daily].map(|mode| {
        let fault = |seed: u32| {
            let run = Run::new(mode, seed.into(), Start::STANDARD);
            match play(&run, SLOWEST_REPEAT, u32::MAX) {
                Ok(world) => (!is_flawless(&run, &world)).then(|| format!("seed {seed}")),
                Err(fault) => Some(fault),
            }
        };
        (mode.name(), (0..seeds).into_par_iter().filter_map(fault).collect())
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::giraffe::rules::arrivals::Kind;

    /// No releases, with repeats at 660/40, 500/83 and 250/33 ms, as near as ticks allow.
    const TERMINALS: [Repeat; 3] = [SLOWEST_REPEAT, Some((100, 17)), Some((50, 7))];

    proptest! {
        #![proptest_config(crate::testing::seeded(12))]

        #[test]
        fn every_classic_giraffe_can_be_reached(seed: u32, neck in Start::NECKS, terminal in 0usize..3) {
            let run = Run::new(Mode::Classic, seed.into(), Start { neck, lives: 1, land: 1 });
            let played = play(&run, TERMINALS[terminal], u32::from(run.tuning.top_level) + 2);
            prop_assert_eq!(played.err(), None);
        }

        #[test]
        fn every_course_can_be_finished_without_a_fault(
            seed: u32,
            neck in Start::NECKS,
            terminal in 0usize..3,
            mode in prop::sample::select(&[Mode::Journey, Mode::Daily][..]),
            land in Start::LANDS,
        ) {
            let land = if mode == Mode::Journey { land } else { 1 };
            let run = Run::new(mode, seed.into(), Start { neck, lives: 1, land });
            let played = play(&run, TERMINALS[terminal], u32::MAX);
            prop_assert_eq!(played.map(|world| is_flawless(&run, &world)), Ok(true));
        }
    }

    #[test]
    fn levels_bring_every_kind_and_a_faster_pace() {
        let world = Run::new(Mode::Classic, 1.into(), Start::STANDARD).world_at(0);
        let herd: Vec<_> = world.herd().take(200).collect();
        assert!(herd[..6].iter().all(|giraffe| giraffe.kind == Kind::Walker));
        for kind in
            [Kind::Calf, Kind::Giant, Kind::Trotter, Kind::Bobber, Kind::Partner, Kind::Golden]
        {
            assert!(herd.iter().any(|giraffe| giraffe.kind == kind), "{kind:?}");
        }
        let time_for_ten = |from: usize| herd[from + 10].arrives - herd[from].arrives;
        assert!(time_for_ten(100) * 4 < time_for_ten(0) * 3);
    }
}
