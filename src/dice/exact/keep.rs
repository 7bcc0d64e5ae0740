//! The sum of those dice of a pool that are kept.

use az::SaturatingAs;

use super::convolution::Row;
use crate::dice::{Cancellation, Cancelled};

/// How many dice show a face is told apart up to this, or up to the number kept if that is more.
pub const MIN_COUNTED_DICE: u16 = 128;

/// The chances of the sum of the `kept` dice, out of `count`, that show the earliest faces. A face
/// counts as its position in `faces`.
///
/// It walks the faces in order and asks how many of the remaining dice show each, as in Liu,
/// "Icepool: Efficient Computation of Dice Pool Probabilities" (AIIDE 2022).
pub fn keep_first(
    faces: &[f64],
    count: usize,
    kept: usize,
    cancellation: Cancellation,
) -> Result<Vec<f64>, Cancelled> {
    let mut finished = vec![0.0; kept * (faces.len() - 1) + 1];
    // For each number of dice placed so far, the chances of their sum.
    let mut unfinished: Vec<Vec<f64>> = vec![Vec::new(); kept];
    unfinished[0].push(1.0);
    let rarest_face = faces.iter().copied().filter(|&chance| chance > 0.0).fold(1.0, f64::min);
    let can_underflow = !rarest_face.powi(count.saturating_as()).is_normal();
    let most_counted = kept.max(MIN_COUNTED_DICE.into());

    for (face, &chance) in faces.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
        let later: f64 = faces[face + 1..].iter().sum();
        let shows = chance / (chance + later);
        let passes = later / (chance + later);
        let mut showing = vec![1.0];
        for _ in 0..count - kept {
            add_a_die(&mut showing, shows, passes, most_counted);
        }
        // Going from the most dice placed to the fewest, each row is read before any is added to it.
        for placed in (0..kept).rev() {
            cancellation.check()?;
            add_a_die(&mut showing, shows, passes, most_counted);
            let sums = std::mem::replace(&mut unfinished[placed], vec![0.0; placed * face + 1]);
            let sums = if can_underflow { Row::new(&sums) } else { Row::without_tails(&sums) };
            let (too_few, enough) = showing.split_at(kept - placed);
            for (more, &weight) in too_few.iter().enumerate().filter(|&(_, &weight)| weight > 0.0) {
                sums.add_scaled(weight, &mut unfinished[placed + more][more * face..]);
            }
            sums.add_scaled(enough.iter().sum(), &mut finished[too_few.len() * face..]);
        }
    }
    Ok(finished)
}

/// Takes the chances of how many dice show a face to one die more, as in Pascal's triangle. The
/// chance at `most` is that of so many or more.
fn add_a_die(showing: &mut Vec<f64>, shows: f64, passes: f64, most: usize) {
    showing.push(0.0);
    let mut one_fewer = 0.0;
    for chance in &mut *showing {
        let updated = *chance * passes + one_fewer * shows;
        one_fewer = std::mem::replace(chance, if updated.is_normal() { updated } else { 0.0 });
    }
    if showing.len() > most + 1 {
        showing[most] += showing[most + 1];
        showing.pop();
    }
}
