//! What can be said of a position in the middle of a game without searching through trails.

use super::{
    Board, Cart, Position, Rules,
    graph::{Flood, Floor, Work},
};
use crate::budget::{Meter, Spent};

impl Board {
    /// Boards that need no more turns than `position` does: each cart alone between its trail and the carts that have
    /// arrived, and then all carts without trails. Under [`Rules::Mapf`] the last is the very same game.
    pub(crate) fn easier_than<'a>(&'a self, position: &'a Position) -> impl Iterator<Item = Self> {
        let resumed = |cart: usize| Cart { start: position.cells[cart], goal: self.carts[cart].goal };
        let all = (0..self.carts.len()).map(resumed);
        let arrived: Vec<Cart> = all.clone().filter(|cart| cart.start == cart.goal).collect();
        let alone = all.clone().zip(&position.trails).filter(|(cart, _)| cart.start != cart.goal);
        let alone = alone.map(move |(cart, trail)| {
            let mut floor = self.floor.clone();
            trail.iter().chain(arrived.iter().map(|other| &other.goal)).for_each(|&cell| floor[cell] = false);
            Self::new(floor, vec![cart], self.rules)
        });
        alone.chain(std::iter::once_with(|| Self::new(self.floor.clone(), all.collect(), self.rules))).flatten()
    }
}

/// How far each cell is from each cart's goal, which tells what can still matter when few turns are left.
pub(crate) struct Distances<'a> {
    floor: Floor<'a>,
    to_goals: Vec<Flood<'a>>,
    rules: Rules,
}

impl<'a> Distances<'a> {
    pub(crate) fn new(board: &Board, meter: &'a Meter<'a>) -> Result<Self, Spent> {
        let (floor, work) = (Floor::new(board, meter)?, &mut Work::new(meter));
        let mut to_goals = Vec::new();
        for trip in &floor.trips {
            let mut flood = Flood::new(&floor, work)?;
            flood.measure(&floor, work, trip.goal, None)?;
            to_goals.push(flood);
        }
        Ok(Self { floor, to_goals, rules: board.rules })
    }

    /// `position` without the cells of its trails that no route of `turns` more turns can touch, or `None` if a cart
    /// is too far from its goal. The same plans of at most `turns` turns win from both.
    pub(crate) fn narrowed(&self, mut position: Position, turns: usize) -> Option<Position> {
        for (cart, to_goal) in self.to_goals.iter().enumerate() {
            let at = self.floor.spot(position.cells[cart]);
            let fits_through = |spot| {
                to_goal.steps(spot).is_some_and(|steps| (self.floor.steps_apart(at, spot) + steps) as usize <= turns)
            };
            if !fits_through(at) {
                return None;
            }
            if self.rules == Rules::Puzzle {
                let arrived = to_goal.steps(at) == Some(0);
                position.trails[cart].retain(|&cell| !arrived && fits_through(self.floor.spot(cell)));
            }
        }
        Some(position)
    }
}
