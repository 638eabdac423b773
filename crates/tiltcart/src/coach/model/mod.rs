//! The usual mistakes as wrong solvers that can be run. A model is one way to write one mistake, or two at once.

mod cart_quirks;
mod cart_search;
mod tilt_quirks;
mod tilt_search;

use itertools::Itertools;

use super::{Case, Mistake, Reply};
use crate::{Direction, Kind, format::Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Quirk {
    Tilt(tilt_quirks::Quirk),
    Carts(cart_quirks::Quirk),
}

/// The order in which a program tries the directions.
type Order = [Direction; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Model {
    quirk: Quirk,
    second: Option<Quirk>,
    order: Option<Order>,
}

/// Where a mistake shows on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Bite {
    /// The program gets this move of the right plan, counted from 1, wrong or never makes it.
    Misses(usize),
    /// The program takes the last move of this plan for something that it is not.
    Misjudges(String),
}

impl Quirk {
    fn mistake(self, problem: Problem) -> Mistake {
        match self {
            Self::Tilt(quirk) => quirk.mistake(problem),
            Self::Carts(quirk) => quirk.mistake(),
        }
    }
}

impl Model {
    /// Every way to write one mistake in `problem`, in each order of directions where that matters.
    pub(super) fn all(problem: Problem) -> Vec<Self> {
        let quirks: Vec<(Quirk, bool)> = match problem.kind() {
            Kind::Tilt => tilt_quirks::all(problem).map(|quirk| (Quirk::Tilt(quirk), quirk.heeds_order())).collect(),
            Kind::Carts => cart_quirks::all().map(|quirk| (Quirk::Carts(quirk), quirk.heeds_order())).collect(),
        };
        let orders = Direction::ALL.into_iter().permutations(4).map(|order| order.try_into().ok()).collect_vec();
        let in_each_order = |(quirk, heeds_order)| {
            let orders = if heeds_order { &orders[..] } else { &[None] };
            orders.iter().map(move |&order| Self { quirk, second: None, order })
        };
        quirks.into_iter().flat_map(in_each_order).collect()
    }

    /// Whether this model stands for those that rotations and mirror images make of it.
    #[cfg(test)]
    pub(super) fn is_upright(self) -> bool {
        let across = |order: Order| order.into_iter().find(|direction| direction.axis() != Direction::Up.axis());
        self.order.is_none_or(|order| order[0] == Direction::Up && across(order) == Some(Direction::Left))
    }

    /// Whether the two differ in the order of directions alone.
    pub(super) fn is_kin_of(self, other: Self) -> bool {
        (self.quirk, self.second) == (other.quirk, other.second)
    }

    /// Whether it searches layer by layer, so that the order of directions only breaks ties.
    pub(super) fn is_breadth_first(self) -> bool {
        match self.quirk {
            Quirk::Tilt(tilt_quirks::Quirk::Visited { walk, .. }) => matches!(walk, tilt_quirks::Walk::List { .. }),
            Quirk::Carts(cart_quirks::Quirk::Forgets { memo, .. }) => memo == cart_quirks::Memo::Queue,
            _ => false,
        }
    }

    /// The first mistake.
    pub(super) fn mistake(self, problem: Problem) -> Mistake {
        self.quirk.mistake(problem)
    }

    pub(super) fn mistakes(self, problem: Problem) -> impl Iterator<Item = Mistake> {
        self.parts().map(move |part| part.mistake(problem))
    }

    /// A model for each of the mistakes alone.
    pub(super) fn parts(self) -> impl Iterator<Item = Self> {
        self.quirks().map(move |quirk| Self { quirk, second: None, ..self })
    }

    /// One program with the mistakes of both single models, if they can be written together.
    pub(super) fn and(self, other: Self, problem: Problem) -> Option<Self> {
        let orders_agree = self.order.zip(other.order).is_none_or(|(mine, theirs)| mine == theirs);
        let both = Self { second: Some(other.quirk), order: self.order.or(other.order), ..self };
        (orders_agree && self.mistake(problem) != other.mistake(problem)).then_some(both)
    }

    fn quirks(self) -> impl Iterator<Item = Quirk> {
        [self.quirk].into_iter().chain(self.second)
    }

    fn tilt_habits(self, problem: Problem) -> tilt_quirks::Habits {
        let quirks = self.quirks().filter_map(|quirk| if let Quirk::Tilt(quirk) = quirk { Some(quirk) } else { None });
        tilt_quirks::Habits::new(problem, self.order.unwrap_or(Direction::ALL), quirks)
    }

    fn cart_habits(self) -> cart_quirks::Habits {
        let quirks = self.quirks().filter_map(|quirk| if let Quirk::Carts(quirk) = quirk { Some(quirk) } else { None });
        cart_quirks::Habits::new(self.order.unwrap_or(Direction::ALL), quirks)
    }

    /// The number that a program with these mistakes prints.
    pub(super) fn number(self, case: &Case) -> i64 {
        case.problem.printed_for(match case.problem.kind() {
            Kind::Tilt => tilt_search::moves(&self.tilt_habits(case.problem), case),
            Kind::Carts => cart_search::turns(&self.cart_habits(), case.sketch.maze()),
        })
    }

    /// Where the mistake shows in `reply`, which must have the number that this model predicts.
    pub(super) fn bite(self, case: &Case, reply: &Reply) -> Option<Bite> {
        match case.problem.kind() {
            _ if self.number(case) == case.number() => {
                let Reply::Printed(text) = reply else { return None };
                let plan = super::tilts(text.split_whitespace().nth(1)?)?;
                tilt_search::bite_in_plan(&self.tilt_habits(case.problem), case, &plan)
            }
            Kind::Tilt => tilt_search::bite(&self.tilt_habits(case.problem), case),
            Kind::Carts => cart_search::bite(&self.cart_habits(), case),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::dice::Dice;

    #[test]
    fn without_a_quirk_the_models_searches_are_right() {
        for &problem in Problem::ALL {
            let mut dice = Dice::new(problem.kind(), 1);
            for _ in 0..500 {
                let shape = dice.shape();
                let case = Case::new(problem, dice.hard(shape, 12));
                let moves = match problem.kind() {
                    Kind::Tilt => tilt_search::moves(&tilt_quirks::Habits::new(problem, Direction::ALL, []), &case),
                    Kind::Carts => {
                        cart_search::turns(&cart_quirks::Habits::new(Direction::ALL, []), case.sketch.maze())
                    }
                };
                assert_eq!(problem.printed_for(moves), case.number(), "{}", case.input());
            }
        }
    }
}
