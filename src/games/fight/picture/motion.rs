//! Turning an animation's progress, from 0 to 1, into distances.

use std::f32::consts::PI;

use az::Az;

/// How far `progress` is on the way from `from` to `to`: `between(0.2, 0.6, 0.3)` is 0.25.
pub fn between(from: f32, to: f32, progress: f32) -> f32 {
    ((progress - from) / (to - from)).clamp(0.0, 1.0)
}

/// `share` of `length`, in whole pixels.
pub fn part_of(length: i32, share: f32) -> i32 {
    (length.az::<f32>() * share).round().az()
}

/// What is left of `distance`, which is crossed as `progress` goes to 1.
pub fn remaining(distance: i32, progress: f32) -> i32 {
    part_of(distance, 1.0 - progress.min(1.0))
}

/// The height at `progress` of something that makes `hops` hops, each 2 pixels high.
pub fn hop(hops: f32, progress: f32) -> i32 {
    part_of(2, (progress * hops * PI).sin().abs())
}
