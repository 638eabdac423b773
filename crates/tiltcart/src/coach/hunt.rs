//! The order in which boards are tried until one fails.

use std::time::Duration;

use hashbrown::HashSet;
use itertools::{Itertools, chain};

use super::{
    Case,
    dice::Dice,
    scout::novelties,
    sketch::Sketch,
    stored::{self, Role},
};
use crate::{Kind, format::Problem};

const RANDOM_BOARDS: usize = 30_000;
const ROUND: usize = 256;

/// An endless supply of random boards, hard ones and relatives of the stored ones.
pub(super) fn random_boards(problem: Problem, seed: u64) -> impl Iterator<Item = Sketch> {
    let mut dice = Dice::new(problem.kind(), seed);
    let known = [Role::Telltale, Role::Extreme].map(|role| stored::upright(problem, role).collect_vec());
    let longest = if problem == Problem::UncappedTilts { 20 } else { 11 };
    std::iter::repeat_with(move || match dice.below(8) {
        role @ (0 | 1) => {
            let sketch = dice.pick(&known[role]);
            let relative = dice.relative(sketch);
            let near_the_cap =
                |sketch: Sketch| sketch.fewest().map_or(-100, |moves| -i64::from(moves.abs_diff(longest - 2)));
            dice.climb(relative, if problem.kind() == Kind::Tilt { 4 * role } else { 0 }, near_the_cap)
        }
        _ => {
            let shape = dice.shape();
            dice.hard(shape, longest)
        }
    })
}

type Boards = Box<dyn Iterator<Item = Sketch> + Send>;

pub(super) struct Hunt {
    problem: Problem,
    /// The stages still to come, last first, each with its boards and its deadline.
    stages: Vec<(Boards, Duration)>,
    handed_out: HashSet<Sketch>,
    /// Boards that were handed out but not run.
    returned: Vec<Case>,
}

impl Hunt {
    pub(super) fn new(problem: Problem, seed: u64, time: Duration) -> Self {
        let stored = |role| Box::new(stored::boards(problem, role));
        let known = [Role::Smallest, Role::Extreme].into_iter().flat_map(|role| stored::upright(problem, role));
        let new_plans = (problem.kind() == Kind::Tilt).then(|| novelties(known.collect(), seed));
        // With the percentage of the time by which each must be over, so that a slow program meets every kind of board.
        let stages: [(Boards, u32); _] = [
            (stored(Role::Smallest), 50),
            (Box::new(stored::once_each(problem, Role::Extreme)), 56),
            (Box::new(new_plans.into_iter().flatten()), 63),
            (stored(Role::Extreme), 70),
            (stored(Role::Telltale), 78),
            (stored(Role::Heavy), 85),
            (Box::new(random_boards(problem, seed).take(RANDOM_BOARDS)), 100),
        ];
        let stages = stages.into_iter().rev().map(|(boards, percent)| (boards, time / 100 * percent)).collect();
        Self { problem, stages, handed_out: HashSet::new(), returned: Vec::new() }
    }

    /// The next boards, and the time after which no more of them should be started.
    pub(super) fn next(&mut self, now: Duration) -> Option<(Vec<Case>, Duration)> {
        let mut cases = std::mem::take(&mut self.returned);
        loop {
            let (boards, until) = self.stages.last_mut()?;
            if now < *until {
                let new = boards.filter(|&sketch| self.handed_out.insert(sketch)).take(ROUND - cases.len());
                cases.extend(new.map(|sketch| Case::new(self.problem, sketch)));
                if !cases.is_empty() {
                    return Some((cases, *until));
                }
            }
            // A later stage may hold them too.
            for case in cases.drain(..) {
                self.handed_out.remove(&case.sketch);
            }
            self.stages.pop();
        }
    }

    /// Takes back the end of the latest round, which was not run.
    pub(super) fn give_back(&mut self, cases: &[Case]) {
        self.returned = cases.to_vec();
    }
}

/// A fixed set of boards for other test runners, each with a name that sorts them in order and says what it is for.
///
/// It holds the smallest board found for every way to write a known mistake, the extremes, and some random boards.
pub fn suite(problem: Problem, seed: u64) -> Vec<(String, Case)> {
    let named = |name: &'static str| move |sketch| (name, sketch);
    let boards = chain!(
        stored::boards(problem, Role::Smallest).map(named("small")),
        stored::once_each(problem, Role::Extreme).map(named("extreme")),
        stored::once_each(problem, Role::Heavy).map(named("heavy")),
        random_boards(problem, seed).take(100).map(named("random")),
    );
    let case = |((name, sketch), number)| (format!("{number:04}-{name}"), Case::new(problem, sketch));
    boards.unique_by(|&(_, sketch)| sketch).zip(1..).map(case).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn extremes_that_their_first_stage_had_no_time_for_come_before_any_is_turned() {
        let (mut hunt, at) = (Hunt::new(Problem::Tilts, 0, Duration::from_secs(100)), Duration::from_secs);
        let (extremes, _) = hunt.next(at(50)).unwrap();
        hunt.give_back(&extremes[10..]);
        let (later, _) = hunt.next(at(65)).unwrap();
        assert!(later.starts_with(&extremes[10..]));
    }
}
