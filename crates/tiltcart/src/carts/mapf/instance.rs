//! An instance with what every method needs to know about it: each cart's distance to its goal from everywhere.

use crate::{
    budget::{Lease, Spent},
    carts::graph::{Flood, Floor, Spot, Trip, Work},
};

/// A cart's cell at the start and after each turn. It stays on the last one for good.
pub(super) type Path = Vec<Spot>;

pub(super) struct Instance<'a> {
    pub(super) floor: &'a Floor<'a>,
    pub(super) trips: &'a [Trip],
    /// For each cell, its place in the tables of the carts that can reach it.
    places: Vec<u32>,
    distances: Vec<Vec<u32>>,
    /// The carts of each connected piece of floor. Those of different pieces never meet.
    pub(super) parties: Vec<Vec<usize>>,
    _lease: Lease<'a>,
}

impl<'a> Instance<'a> {
    /// Every cart must be able to reach its goal. The longest distance is recorded as a lower bound.
    pub(super) fn new(floor: &'a Floor<'a>, work: &mut Work<'a>) -> Result<Self, Spent> {
        let mut lease = work.meter.lease(4 * floor.size())?;
        let (mut places, mut flood) = (vec![u32::MAX; floor.size()], Flood::new(floor, work)?);
        let (mut distances, mut parties) = (Vec::new(), Vec::new());
        for trip in &floor.trips {
            flood.measure(floor, work, trip.goal, None)?;
            if places[trip.goal.index()] == u32::MAX {
                flood.reached().iter().zip(0..).for_each(|(spot, place)| places[spot.index()] = place);
                let is_here = |&cart: &usize| flood.steps(floor.trips[cart].goal).is_some();
                parties.push((0..floor.trips.len()).filter(is_here).collect());
                work.tick(floor.trips.len() / 4)?;
            }
            lease.grow(4 * flood.reached().len())?;
            let mut table = vec![0; flood.reached().len()];
            for &spot in flood.reached() {
                table[places[spot.index()] as usize] = flood.steps(spot).unwrap_or(0);
            }
            work.meter.prove_at_least(flood.steps(trip.start).unwrap_or(0));
            distances.push(table);
        }
        Ok(Self { floor, trips: &floor.trips, places, distances, parties, _lease: lease })
    }

    /// The place of `spot` in a table for its piece of floor.
    #[inline]
    pub(super) fn place(&self, spot: Spot) -> usize {
        self.places[spot.index()] as usize
    }

    /// The number of cells that `cart` can reach.
    pub(super) fn area(&self, cart: usize) -> usize {
        self.distances[cart].len()
    }

    /// The steps to the goal of `cart` from a cell that it can reach.
    #[inline]
    pub(super) fn distance(&self, cart: usize, spot: Spot) -> u32 {
        self.distances[cart][self.place(spot)]
    }

    /// The steps that `cart` would need if it were alone.
    pub(super) fn length(&self, cart: usize) -> u32 {
        self.distance(cart, self.trips[cart].start)
    }
}
