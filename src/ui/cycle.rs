//! Moving through a list that wraps round.

/// `position + steps`, wrapped round a list of `length` items.
pub fn cycle(position: usize, steps: isize, length: usize) -> usize {
    (position + length).saturating_add_signed(steps).checked_rem(length).unwrap_or(0)
}

/// The item of `choices` that is `steps` after `current`, wrapping round.
pub fn cycle_among<T: Copy + PartialEq>(choices: &[T], current: T, steps: isize) -> T {
    let position = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices.get(cycle(position, steps, choices.len())).copied().unwrap_or(current)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_wrap_both_ways() {
        assert_eq!([cycle(0, -1, 3), cycle(2, 1, 3), cycle(0, 1, 0)], [2, 0, 0]);
    }
}
