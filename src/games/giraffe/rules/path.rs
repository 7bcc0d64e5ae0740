//! A height that changes with time: a bobbing head, a quirk, or a stampede's wave.

/// A time, and the height at that time.
pub type Point = (i64, i64);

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

    #[test]
    fn it_goes_straight_between_points_and_is_level_beyond_them() {
        let points = [(0, 0), (4, 2), (4, 9), (7, 3)];
        let heights: Vec<i64> = (-1..9).map(|time| height_at(&points, time)).collect();
        assert_eq!(heights, [0, 0, 1, 1, 2, 9, 7, 5, 3, 3]);
    }
}
