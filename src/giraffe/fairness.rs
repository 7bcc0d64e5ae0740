//! Shows that the herd is fair, by searching for a way to play it through the real controls. The
//! search knows nothing of the arithmetic by which the herd is made.

use proptest::prelude::*;

use super::{
    Mode, Start,
    herd::Kind,
    players::{Keyboard, Repeat, SLOWEST_REPEAT},
    tuning::Tuning,
    world::World,
};

/// 250 ms.
const REACTION: u32 = 50;
/// No releases, with repeats at 660/40, 500/83 and 250/33 ms, as near as ticks allow.
const TERMINALS: [Repeat; 3] = [SLOWEST_REPEAT, Some((100, 17)), Some((50, 7))];

/// Kisses the target with at most one press, made no sooner than a reaction after both the last
/// kiss and the target's coming into sight. Presses are tried on a grid of 40 ms.
fn kiss(world: &World, keyboard: &Keyboard) -> Option<(World, Keyboard)> {
    let target = world.target;
    let earliest = world.tick.max(target.arrives - target.sight) + REACTION;
    let presses = (earliest..target.passes).step_by(8);
    let holds =
        presses.flat_map(|down| (down + 14..target.passes + 14).step_by(8).map(move |up| down..up));
    std::iter::once(0..0).chain(holds).find_map(|hold| {
        let (mut tried, mut keyboard) = (world.clone(), keyboard.clone());
        while tried.target == target {
            let is_down = hold.contains(&tried.tick);
            keyboard.play(&mut tried, is_down);
        }
        (tried.kisses > world.kisses).then_some((tried, keyboard))
    })
}

proptest! {
    #![proptest_config(crate::testing::seeded(60))]

    #[test]
    fn every_giraffe_can_be_reached_from_the_one_before(seed: u32, neck in Start::NECKS, terminal in 0usize..3) {
        let mut world = World::new(Mode::Classic, seed.into(), Start { neck, lives: 1 }, Tuning::CLASSIC);
        let mut keyboard = Keyboard::new(TERMINALS[terminal]);
        while world.level() <= u32::from(world.tuning.top_level) + 2 {
            let kissed = kiss(&world, &keyboard);
            prop_assert!(kissed.is_some(), "{:?} after {:?} from {}", world.target, world.meetings.back(), world.neck);
            (world, keyboard) = kissed.unwrap();
        }
    }
}

#[test]
fn levels_bring_every_kind_and_a_faster_pace() {
    let herd: Vec<_> = World::new(Mode::Classic, 1.into(), Start::STANDARD, Tuning::CLASSIC)
        .herd()
        .take(200)
        .collect();
    assert!(herd[..6].iter().all(|giraffe| giraffe.kind == Kind::Walker));
    for kind in [Kind::Calf, Kind::Giant, Kind::Trotter, Kind::Bobber, Kind::Partner, Kind::Golden]
    {
        assert!(herd.iter().any(|giraffe| giraffe.kind == kind), "{kind:?}");
    }
    let time_for_ten = |from: usize| herd[from + 10].arrives - herd[from].arrives;
    assert!(time_for_ten(100) * 4 < time_for_ten(0) * 3);
}
