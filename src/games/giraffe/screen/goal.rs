//! What to play for next: the nearest missing star, or else a giraffe that is still to be found.

use super::PreviousBests;
use crate::{
    games::giraffe::rules::{
        Run, Summary,
        album::Look,
        lands::Land,
        world::{PERFECTS_FOR_A_STAR, World},
    },
    text::figures::counted,
};

/// The goal after a game on a course, unless there is nothing left to win.
pub fn next(run: &Run, world: &World, bests: &PreviousBests) -> Option<String> {
    world.land()?;
    let summary = Summary::of(world);
    let missing_stars = Land::ALL.into_iter().filter(|_| run.wins_stars()).flat_map(|land| {
        let won = bests.stars[land as usize].union(summary.stars[land as usize]).each();
        let stars = shortfalls(world, land).into_iter().zip(won);
        stars.filter(|(_, is_won)| !is_won).map(move |(shortfall, _)| (land, shortfall))
    });
    let nearest = missing_stars.min_by_key(|(_, (short_by, _))| *short_by);
    let star = nearest.map(|(land, (_, words))| format!("☆ {}: {words}", land.short_name()));
    let is_unmet = |look: &Look| !bests.album[*look as usize] && !summary.named[*look as usize];
    star.or_else(|| {
        let home = Look::ALL.into_iter().find(is_unmet)?.profile().home;
        Some(format!("? {}: someone is still to be found", home.short_name()))
    })
}

/// For each of a land's stars, by how much a game fell short of it, and that in words.
fn shortfalls(world: &World, land: Land) -> [(usize, String); 3] {
    let mut shortfalls = land.goals().map(|goal| (usize::MAX, goal.to_lowercase()));
    let (met, all) = world.land_progress(land);
    if world.lands_done.iter().any(|done| done.land == land) {
        let mishaps = world.mishaps_in(land);
        let words = counted(az::saturating_cast(mishaps), "miss or peck", "misses or pecks");
        shortfalls[1] = (mishaps, format!("{words} too many"));
        let (got, needed, what) = match world.leaves_in(land) {
            (_, 0) => (world.perfects_in(land), PERFECTS_FOR_A_STAR, "perfect kisses"),
            (taken, leaves) => (taken, leaves, "leaves"),
        };
        shortfalls[2] = (needed.saturating_sub(got), format!("{got} of {needed} {what}"));
    } else if met > 0 {
        shortfalls[0] = (all - met + 1, format!("get through ({met} of {all} met)"));
    }
    shortfalls
}
