//! What the two puzzles have in common. Tools are written once, over [`Puzzle`].

use std::{fmt::Debug, hash::Hash};

use crate::{Budget, Say};

/// A board together with its rules and its solver. A plan is a list of moves.
pub trait Puzzle {
    /// Everything that decides how the game can go on.
    type Position: Clone + Debug + Eq + Hash;
    /// One tilt, or one turn of all carts.
    type Move: Clone + Debug + Eq;
    /// The rule that a move breaks.
    type Foul: Clone + Debug + Eq + Say;
    /// A reason why no plan exists.
    type Obstacle: Clone + Debug + Eq + Say;

    /// The position before the first move.
    fn start(&self) -> Self::Position;

    /// Whether the game is won in `position`.
    fn is_won(&self, position: &Self::Position) -> bool;

    /// The position after one move, by the plain rules.
    fn play(&self, position: &Self::Position, chosen: &Self::Move) -> Result<Self::Position, Self::Foul>;

    /// The moves worth trying in `position`: every legal one, and some that [`Self::play`] refuses.
    fn moves(&self, position: &Self::Position) -> impl Iterator<Item = Self::Move>;

    /// Looks for a shortest plan, with the solver that suits this board.
    fn solve(&self, budget: &Budget) -> Outcome<Vec<Self::Move>>;

    /// A short proof that no plan exists. `None` says nothing: many impossible boards have no short proof.
    fn obstacle(&self, budget: &Budget) -> Option<Self::Obstacle>;

    /// The positions along `plan`, from the start, by the plain rules alone.
    fn replay<'a>(&'a self, plan: &'a [Self::Move]) -> Replay<'a, Self> {
        Replay { puzzle: self, plan, played: 0, next: Some(Ok(self.start())) }
    }

    /// Accepts `plan` if it is legal and wins. It need not be a shortest one.
    fn verify(&self, plan: &[Self::Move]) -> Result<(), Rejection<Self::Foul>> {
        let mut won = false;
        for position in self.replay(plan) {
            won = self.is_won(&position?);
        }
        if won { Ok(()) } else { Err(Rejection::Unfinished) }
    }
}

/// What a search proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<Plan> {
    /// No shorter plan exists.
    Optimal(Plan),
    /// No plan exists.
    Unsolvable,
    /// No plan fits the caller's move limit; a longer one may exist.
    OverLimit,
    /// The budget ran out first.
    Unknown {
        /// No plan has fewer moves than this.
        lower_bound: u32,
        /// The shortest plan found, if any.
        best: Option<Plan>,
    },
}

impl<Plan> Outcome<Plan> {
    /// The same outcome with its plan in another form.
    pub fn map<Other>(self, convert: impl FnOnce(Plan) -> Other) -> Outcome<Other> {
        match self {
            Self::Optimal(plan) => Outcome::Optimal(convert(plan)),
            Self::Unsolvable => Outcome::Unsolvable,
            Self::OverLimit => Outcome::OverLimit,
            Self::Unknown { lower_bound, best } => Outcome::Unknown { lower_bound, best: best.map(convert) },
        }
    }

    /// The plan found, whether or not it is proved shortest.
    pub fn plan(&self) -> Option<&Plan> {
        match self {
            Self::Optimal(plan) => Some(plan),
            Self::Unknown { best, .. } => best.as_ref(),
            Self::Unsolvable | Self::OverLimit => None,
        }
    }

    /// The [obstacle](Puzzle::obstacle) of `puzzle`, which is looked for only if this outcome is `Unsolvable`.
    pub fn obstacle<P: Puzzle>(&self, puzzle: &P, budget: &Budget) -> Option<P::Obstacle> {
        if matches!(self, Self::Unsolvable) { puzzle.obstacle(budget) } else { None }
    }
}

/// Why a plan is not a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejection<Foul> {
    /// A move breaks a rule.
    Illegal {
        /// The first such move, counted from 1.
        number: usize,
        /// The rule.
        foul: Foul,
    },
    /// Every move is legal, but the game is not won after the last.
    Unfinished,
}

/// The positions along a plan. It ends after the last move, or with the first illegal one.
pub struct Replay<'a, P: Puzzle + ?Sized> {
    puzzle: &'a P,
    plan: &'a [P::Move],
    played: usize,
    next: Option<Result<P::Position, Rejection<P::Foul>>>,
}

impl<P: Puzzle + ?Sized> Iterator for Replay<'_, P> {
    type Item = Result<P::Position, Rejection<P::Foul>>;

    fn next(&mut self) -> Option<Self::Item> {
        let current = self.next.take()?;
        if let (Ok(position), Some(chosen)) = (&current, self.plan.get(self.played)) {
            self.played += 1;
            let number = self.played;
            self.next = Some(self.puzzle.play(position, chosen).map_err(|foul| Rejection::Illegal { number, foul }));
        }
        Some(current)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Direction::*, testing::tilt_board};

    #[test]
    fn an_outcome_has_a_plan_if_one_was_found_even_without_a_proof() {
        let unknown = |best| Outcome::Unknown { lower_bound: 1, best };
        let outcomes =
            [Outcome::Optimal('R'), unknown(Some('L')), unknown(None), Outcome::Unsolvable, Outcome::OverLimit];
        assert_eq!(outcomes.map(|outcome| outcome.plan().copied()), [Some('R'), Some('L'), None, None, None]);
    }

    #[test]
    fn only_an_unsolvable_outcome_has_an_obstacle() {
        let has_one = |outcome: Outcome<()>| outcome.obstacle(&tilt_board("R#O"), &Budget::default()).is_some();
        assert_eq!([Outcome::Unsolvable, Outcome::OverLimit].map(has_one), [true, false]);
    }

    #[test]
    fn a_replay_has_the_start_and_each_position_and_ends_at_the_first_illegal_move() {
        let board = tilt_board("R.#OB");
        let legal = |plan| board.replay(plan).take(9).map(|position| position.is_ok()).collect::<Vec<_>>();
        assert_eq!(legal(&[Right, Up]), [true; 3]);
        assert_eq!(legal(&[Right, Left, Up]), [true, true, false]);
    }
}
