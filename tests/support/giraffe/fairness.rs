//! Shows that the game is fair, with an autopilot that has only the keyboard and a human's time
//! to react. It finds each press by trying them, and knows nothing of how the herd is made.

use neck_and_neck::games::giraffe::{ItemKind, Run, StampedeMeeting, World};

use super::keyboard::{Keyboard, Keys, Repeat};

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
            let stretches = hold.contains(&tried.tick);
            keyboard.play(&mut tried, stretches);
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

/// Plays with no miss or peck and every leaf, up to `last_level` or the end, and kisses the whole of
/// each stampede. The error says where that could not be done.
pub fn play(run: &Run, repeat: Repeat, last_level: u32) -> Result<(), String> {
    let mut world = run.world_at(0);
    let mut keyboard = Keyboard::new(Keys::Space(repeat));
    while !world.is_over() && world.level() <= last_level {
        if let Some(met) = world.stampede() {
            let stretches = met.stampede.is_held_at(world.tick, keyboard.controls.mark_timing());
            keyboard.play(&mut world, stretches);
            continue;
        }
        let fault = || format!("seed {}: {:?} from row {}", run.seed, world.target, world.row());
        (world, keyboard) = meet_next(&world, &keyboard).ok_or_else(fault)?;
    }
    let leaves = world.meetings.iter().filter(|met| met.giraffe.leaf.is_some()).count();
    let has_all =
        world.leaves as usize == leaves && world.stampedes.iter().all(StampedeMeeting::is_whole);
    if has_all && world.misses + world.pecks == 0 {
        Ok(())
    } else {
        Err(format!("seed {}: not flawless", run.seed))
    }
}
