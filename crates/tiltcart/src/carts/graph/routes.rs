//! The routes of single carts, and how they get in each other's way.

use std::ops::Deref;

use super::{Flood, Floor, Spot, Work};
use crate::{
    Direction,
    budget::{Lease, Spent},
    carts::{Step, Turn},
};

/// A cart's cell at the start and after each turn, up to its last arrival on its goal.
pub(in crate::carts) struct Route<'a> {
    spots: Vec<Spot>,
    _lease: Lease<'a>,
}

/// Drops the waits at the end of a cart's cells.
pub(in crate::carts) fn trim(spots: &mut Vec<Spot>) {
    while let [.., before, last] = spots[..]
        && before == last
    {
        spots.pop();
    }
}

impl<'a> Route<'a> {
    pub(in crate::carts) fn new(
        work: &mut Work<'a>,
        spots: impl ExactSizeIterator<Item = Spot>,
    ) -> Result<Self, Spent> {
        let mut route = Self { _lease: work.meter.lease(4 * spots.len())?, spots: Vec::with_capacity(spots.len()) };
        for spot in spots {
            work.tick(1)?;
            route.spots.push(spot);
        }
        Ok(route)
    }
}

impl Deref for Route<'_> {
    type Target = [Spot];

    fn deref(&self) -> &[Spot] {
        &self.spots
    }
}

/// Where a cart stands after `turn`. Past the end of its route it stays on its goal.
pub(in crate::carts) fn spot_at(route: &[Spot], turn: usize) -> Spot {
    route[turn.min(route.len() - 1)]
}

/// The turns until the last cart arrives.
pub(in crate::carts) fn turns(routes: &[impl Deref<Target = [Spot]>]) -> u32 {
    routes.iter().map(|route| route.len() as u32 - 1).max().unwrap_or(0)
}

/// Whether a cart that goes `from` one cell `to` the next in `turn` meets or swaps with the cart on `route`.
fn hits(route: &[Spot], from: Spot, to: Spot, turn: usize) -> bool {
    let there = spot_at(route, turn);
    there == to || (there == from && spot_at(route, turn - 1) == to)
}

/// The first turn in which the carts on two routes meet or swap.
pub(in crate::carts) fn first_clash(work: &mut Work, one: &[Spot], other: &[Spot]) -> Result<Option<usize>, Spent> {
    const STRETCH: usize = 1 << 12;
    let end = one.len().max(other.len());
    for first in (1..end).step_by(STRETCH) {
        let mut turns = first..end.min(first + STRETCH);
        work.tick(1 + turns.len() / 4)?;
        if let Some(turn) = turns.find(|&turn| hits(other, spot_at(one, turn - 1), spot_at(one, turn), turn)) {
            return Ok(Some(turn));
        }
    }
    Ok(None)
}

/// The routes that one cart would rather keep clear of.
#[derive(Clone, Copy)]
pub(in crate::carts) struct Traffic<'r, 'a> {
    pub(in crate::carts) routes: &'r [Route<'a>],
    /// The cart itself, whose old route does not count.
    pub(in crate::carts) cart: usize,
}

impl Traffic<'_, '_> {
    pub(in crate::carts) fn hits(self, from: Spot, to: Spot, turn: usize) -> bool {
        self.routes.iter().enumerate().any(|(cart, route)| cart != self.cart && hits(route, from, to, turn))
    }
}

/// A shortest route for each cart, or the first cart that has none. The routes may clash, though each sidesteps the
/// earlier ones where that costs nothing. The longest is recorded as a lower bound.
pub(in crate::carts) fn shortest_routes<'a>(
    floor: &Floor,
    work: &mut Work<'a>,
) -> Result<Result<Vec<Route<'a>>, usize>, Spent> {
    let mut to_goal = Flood::new(floor, work)?;
    let mut routes = Vec::with_capacity(floor.trips.len());
    for (cart, trip) in floor.trips.iter().enumerate() {
        to_goal.measure(floor, work, trip.goal, Some(trip.start))?;
        let Some(length) = to_goal.steps(trip.start) else { return Ok(Err(cart)) };
        work.meter.prove_at_least(length);
        let lease = work.meter.lease(4 * (length as usize + 1))?;
        let (mut spots, traffic) = (Vec::with_capacity(length as usize + 1), Traffic { routes: &routes, cart });
        spots.push(trip.start);
        for (turn, left) in (1..).zip((0..length).rev()) {
            work.tick(2 + cart)?;
            let from = spots[turn - 1];
            let closer = floor.neighbours(from).filter(|&to| to_goal.steps(to) == Some(left));
            spots.push(closer.min_by_key(|&to| traffic.hits(from, to, turn)).expect("the flood came from somewhere"));
        }
        routes.push(Route { spots, _lease: lease });
    }
    Ok(Ok(routes))
}

/// The turns that take each cart along its route.
pub(in crate::carts) fn to_plan<R: Deref<Target = [Spot]>>(
    floor: &Floor,
    work: &mut Work,
    routes: &[R],
) -> Result<Vec<Turn>, Spent> {
    let turns = turns(routes) as usize;
    let _lease = work.meter.lease(turns.saturating_mul(size_of::<Turn>() + routes.len() * size_of::<Step>()))?;
    let step = |route: &R, turn: usize| {
        let Some(&to) = route.get(turn + 1) else { return Step::Done };
        let side = floor.around(route[turn]).iter().position(|&next| next == to);
        side.map_or(Step::Wait, |side| Step::Go(Direction::ALL[side]))
    };
    let mut plan = Vec::with_capacity(turns);
    for turn in 0..turns {
        work.tick(4 + routes.len())?;
        plan.push(routes.iter().map(|route| step(route, turn)).collect());
    }
    Ok(plan)
}
