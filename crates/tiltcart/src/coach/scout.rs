//! Marble boards that each have a shortest plan of a new shape.
//!
//! Random boards repeat a few common plans, and almost never need a long staircase or spiral. The solver is a thousand
//! times faster than a run of the program, so boards are better sifted here than run.

use std::iter;

use hashbrown::HashSet;

use super::{dice::Dice, sketch::Sketch};
use crate::{Direction, Kind};

/// The cap of the judges' problems. Plans up to it have 512 shapes, and each further tilt would double that.
const LONGEST: u32 = 10;
/// The search ends after this many boards in a row have shown nothing new.
const PATIENCE: usize = 20_000;

/// A board for each shape of plan that the `known` boards lack, as far as edits of them lead to one.
pub(super) fn novelties(known: Vec<Sketch>, seed: u64) -> impl Iterator<Item = Sketch> {
    let mut seen: HashSet<_> = known.iter().copied().filter_map(shape).collect();
    let (mut parents, mut dice) = (known, Dice::new(Kind::Tilt, seed));
    iter::from_fn(move || {
        (0..PATIENCE).find_map(|_| {
            let index = dice.below(parents.len());
            let child = (0..=dice.below(2)).fold(parents[index], |sketch, _| dice.mutated(sketch));
            let new = shape(child)?;
            if seen.insert(new) {
                parents.push(child);
                return Some(child);
            }
            // An edit that keeps the plan is kept, so that a board drifts to where the next one changes it.
            if shape(parents[index]) == Some(new) {
                parents[index] = child;
            }
            None
        })
    })
}

/// A number for the shortest plan, alike for its rotations and mirror images.
///
/// A shortest plan changes its axis with every tilt. So after a leading 1, one bit for each tilt says enough: whether
/// it repeats the tilt before the last.
fn shape(sketch: Sketch) -> Option<u32> {
    let outcome = sketch.marbles().solve(LONGEST);
    let plan: &[Direction] = outcome.plan()?;
    let repeats = |index: usize| index >= 2 && plan[index] == plan[index - 2];
    Some((0..plan.len()).fold(1, |shape, index| shape << 1 | u32::from(repeats(index))))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::{
        coach::stored::{self, Role},
        format::Problem,
    };

    #[test]
    fn every_shape_of_up_to_eight_tilts_gets_a_board_and_none_gets_two() {
        let known = stored::upright(Problem::Tilts, Role::Extreme).collect_vec();
        let shapes = |sketches: Vec<Sketch>| sketches.into_iter().filter_map(shape);
        let all = shapes(known.clone()).unique().chain(shapes(novelties(known, 0).collect())).collect_vec();
        assert!(all.iter().all_unique());
        assert_eq!(all.iter().filter(|shape| shape.ilog2() <= 8).count(), 128);
    }
}
