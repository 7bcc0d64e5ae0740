//! A height that changes with time: a bobbing head, a quirk, or a stampede's wave.

/// A time, and the height at that time.
pub type Point = (i64, i64);

/// The path that the head of a named giraffe or the Queen follows as it comes. `(-460, 4)` means
/// that 460 ticks before it arrives, the head is 4 rows above the row that it ends on.
pub type Quirk = &'static [Point];

/// The Queen's three kisses: she curtsies, puts her nose in the air, and nods twice.
pub const QUEEN_QUIRKS: [Quirk; 3] = [
    &[(-360, 0), (-280, -5), (-160, -5), (-80, 0)],
    &[(-360, 0), (-320, 6), (-150, 6), (-50, 0)],
    &[(-360, 0), (-300, -4), (-240, 0), (-180, 0), (-120, -4), (-60, 0)],
];
/// Every quirk shows the row that it will end on at least this long before it arrives.
pub const QUIRK_SHOWN_BY: u32 = 380;

/// The height at `time`, on straight lines between `points`, which are in order of time. Before the
/// first point and after the last, the path is level.
pub fn height_at(points: &[Point], time: i64) -> i64 {
    let (passed, ahead) = points.split_at(points.partition_point(|&(at, _)| at <= time));
    match (passed.last(), ahead.first()) {
        (Some(&(start, from)), Some(&(end, to))) => {
            let length = end - start;
            from + ((to - from) * (time - start) + length / 2).div_euclid(length)
        }
        (Some(&(_, height)), None) | (None, Some(&(_, height))) => height,
        (None, None) => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::giraffe::rules::album::Look;

    #[test]
    fn it_goes_straight_between_points_and_is_level_beyond_them() {
        let points = [(0, 0), (4, 2), (4, 9), (7, 3)];
        let heights: Vec<i64> = (-1..9).map(|time| height_at(&points, time)).collect();
        assert_eq!(heights, [0, 0, 1, 1, 2, 9, 7, 5, 3, 3]);
    }

    #[test]
    fn every_quirk_shows_its_last_row_early_and_then_leaves_it_out_of_reach() {
        let shown_by = i64::from(QUIRK_SHOWN_BY);
        for quirk in Look::ALL.map(|look| look.profile().quirk).into_iter().chain(QUEEN_QUIRKS) {
            let rows = |times: std::ops::Range<i64>| times.map(|time| height_at(quirk, time));
            assert!(quirk.is_sorted_by_key(|&(time, _)| time), "{quirk:?}");
            assert!(rows(-shown_by - 40..-shown_by).all(|row| row == 0), "{quirk:?}");
            assert!(rows(-shown_by..0).any(|row| row.abs() >= 3), "{quirk:?}");
            assert!(rows(0..200).all(|row| row == 0), "{quirk:?}");
        }
    }
}
