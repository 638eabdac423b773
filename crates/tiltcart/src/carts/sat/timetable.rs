//! When each cart can be on each cell. Only those turns get a variable.
//!
//! A cart is on a cell no sooner than it can walk there, and no later than leaves it time to walk to its goal. Under
//! [`Rules::Puzzle`] those walks pass neither its start nor its goal, and until it parks it changes chessboard colour
//! every turn. Every route obeys all this, so no plan is lost.

use std::collections::BTreeMap;

use super::{
    Halt,
    engine::{Engine, Literal, Model},
};
use crate::{
    budget::Lease,
    carts::{
        Rules,
        graph::{Flood, Floor, Spot, Trip, Work, trim},
    },
};

/// The work of finding or adding a window.
pub(super) const LOOKUP_WORK: usize = 8;

/// The turns in which one cart can be on one cell. Their variables are numbered in a row.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) first: u32,
    pub(super) last: u32,
    /// 1 if only every second turn is possible, else 0.
    shift: u32,
    variable: u32,
}

impl Window {
    pub(super) fn at(self, turn: u32) -> Option<Literal> {
        let offset = turn.checked_sub(self.first).filter(|offset| turn <= self.last && offset & self.shift == 0)?;
        Some(Engine::literal(self.variable + (offset >> self.shift)))
    }

    pub(super) fn turns(self) -> impl Iterator<Item = (u32, Literal)> {
        (self.first..=self.last).step_by(1 << self.shift).zip((self.variable..).map(Engine::literal))
    }
}

/// The windows of some carts under one deadline.
pub(super) struct Timetable<'t> {
    pub(super) floor: &'t Floor<'t>,
    pub(super) trips: &'t [Trip],
    pub(super) rules: Rules,
    pub(super) deadline: u32,
    windows: BTreeMap<(Spot, usize), Window>,
    variables: u32,
    lease: Lease<'t>,
}

impl<'t> Timetable<'t> {
    /// Gives up as soon as the formula is seen to need work beyond `until`.
    pub(super) fn new<'a: 't>(
        floor: &'t Floor<'t>,
        work: &mut Work<'a>,
        trips: &'t [Trip],
        rules: Rules,
        deadline: u32,
        until: u64,
    ) -> Result<Self, Halt> {
        // The nodes of the tree may be half empty.
        const WINDOW_BYTES: usize = 64;
        let flood = || Flood::new(floor, work).map_err(|_| Halt::Undecided);
        let (mut to_goal, mut from_start, lease) = (flood()?, flood()?, work.meter.lease(0)?);
        let mut table = Self { floor, trips, rules, deadline, windows: BTreeMap::new(), variables: 0, lease };
        let puzzle = rules == Rules::Puzzle;
        for (cart, &Trip { start, goal }) in trips.iter().enumerate() {
            to_goal.spread(floor, work, goal, None, |from, _, steps| {
                (steps <= deadline && !(puzzle && from == start)).then_some(steps)
            })?;
            to_goal.steps(start).ok_or(Halt::Refuted)?;
            let latest = |spot| to_goal.steps(spot).map(|left| deadline - left);
            from_start.spread(floor, work, start, None, |from, to, steps| {
                (Some(steps) <= latest(to) && !(puzzle && from == goal)).then_some(steps)
            })?;
            table.lease.grow(WINDOW_BYTES * from_start.reached().len()).map_err(|_| Halt::Undecided)?;
            for &spot in from_start.reached() {
                work.tick(LOOKUP_WORK)?;
                let (first, last) = from_start.steps(spot).zip(latest(spot)).expect("both floods reached the cell");
                let moving = puzzle && spot != goal;
                let last = if moving && spot == start { 0 } else { last };
                let window = Window { first, last, shift: moving.into(), variable: table.variables };
                let variables = u64::from(table.variables) + u64::from((last - first) >> window.shift) + 1;
                table.variables = Engine::afford(variables, until.saturating_sub(work.done()))?;
                table.windows.insert((spot, cart), window);
            }
        }
        Ok(table)
    }

    pub(super) fn variables(&self) -> u32 {
        self.variables
    }

    pub(super) fn window(&self, cart: usize, spot: Spot) -> Option<Window> {
        self.windows.get(&(spot, cart)).copied()
    }

    /// Every window with its cell and cart, by cell.
    pub(super) fn windows(&self) -> impl Iterator<Item = (Spot, usize, Window)> {
        self.windows.iter().map(|(&(spot, cart), &window)| (spot, cart, window))
    }

    /// The carts that have a window on a cell.
    pub(super) fn visitors(&self, spot: Spot) -> impl Iterator<Item = (usize, Window)> {
        self.windows.range((spot, 0)..(spot, usize::MAX)).map(|(&(_, cart), &window)| (cart, window))
    }

    /// Whether the rules let a cart get in one turn `from` a cell `to` that cell or one beside it.
    pub(super) fn allows(&self, cart: usize, from: Spot, to: Spot) -> bool {
        self.rules == Rules::Mapf || (from == to) == (from == self.trips[cart].goal)
    }

    /// A cell and the floor cells beside it, as far as the cart has a window on them.
    pub(super) fn near(&self, cart: usize, spot: Spot) -> impl Iterator<Item = (Spot, Window)> {
        [spot].into_iter().chain(self.floor.neighbours(spot)).filter_map(move |to| Some((to, self.window(cart, to)?)))
    }

    /// A route along true variables, up to its last arrival. Of several steps it takes the nearest to the goal.
    pub(super) fn follow(&self, cart: usize, model: &Model) -> Vec<Spot> {
        let mut spots = vec![self.trips[cart].start];
        for turn in 1..=self.deadline {
            let from = spots[spots.len() - 1];
            let steps = self.near(cart, from).filter(|&(to, window)| {
                self.allows(cart, from, to) && window.at(turn).is_some_and(|there| model.holds(there))
            });
            spots.push(steps.max_by_key(|(_, window)| window.last).expect("a true variable has a true successor").0);
        }
        trim(&mut spots);
        spots
    }
}
