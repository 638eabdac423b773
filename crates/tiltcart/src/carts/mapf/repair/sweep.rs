//! Tolls for a small map, in a table of every cell in every turn. A path is found by working out the cheapest way to
//! all cells, turn by turn, which takes a vector instruction for sixteen of them.

use fearless_simd::{Level, dispatch, prelude::*, u16x16};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::toll::{Load, Resource, Tolls};
use crate::{
    budget::{Lease, Spent},
    carts::{
        graph::{Spot, Work, trim},
        mapf::instance::{Instance, Path},
    },
};

const LANES: usize = 16;
const OUT_OF_REACH: u16 = u16::MAX;

pub(super) struct Sweep<'a> {
    instance: &'a Instance<'a>,
    level: Level,
    stride: usize,
    /// The entries of one plane: the floor, and room for a last vector to reach past it.
    width: usize,
    loads: Vec<Load>,
    /// The toll of each load, where the sweep can read them in a row.
    tolls: Vec<u16>,
    /// [`OUT_OF_REACH`] on walls and 0 on floor.
    walls: Vec<u16>,
    /// For each turn, the least that it costs to be on each cell.
    costs: Vec<u16>,
    _lease: Lease<'a>,
}

impl<'a> Sweep<'a> {
    pub(super) const BYTES_A_CELL: usize = 3 * size_of::<Load>() + 4 * size_of::<u16>();
    /// The moves of a longer path alone would use up too much of a cost's 16 bits.
    pub(super) const MOST_TURNS: u32 = 10_000;

    pub(super) fn new(instance: &'a Instance<'a>, deadline: u32, work: &mut Work<'a>) -> Result<Self, Spent> {
        let (floor, any) = (instance.floor, instance.trips[0].start);
        let (stride, width) =
            (floor.around(any)[1].index() - any.index(), (floor.size() + LANES).next_multiple_of(LANES));
        let cells = width * (deadline as usize + 1);
        let _lease = work.meter.lease(cells * Self::BYTES_A_CELL)?;
        work.tick(cells / 2)?;
        let mut walls = vec![OUT_OF_REACH; width];
        floor.spots().for_each(|spot| walls[spot.index()] = 0);
        let (loads, tolls, costs) = (vec![Load::default(); 3 * cells], vec![0; 3 * cells], vec![0; cells]);
        Ok(Self { instance, level: Level::new(), stride, width, loads, tolls, walls, costs, _lease })
    }

    #[inline]
    fn index(&self, resource: Resource) -> usize {
        resource.plane as usize * self.width + resource.spot.index()
    }

    /// Fills `costs` in the rows where the cart can be at each turn, and returns how many cells that took.
    ///
    /// Costs stop growing just below [`OUT_OF_REACH`], so a cell that can be reached never seems out of reach.
    #[inline(always)]
    fn sweep<S: Simd>(&mut self, simd: S, cart: usize, deadline: u32) -> usize {
        let Self { stride, width, ref tolls, ref walls, ref mut costs, .. } = *self;
        let (trip, size) = (self.instance.trips[cart], self.instance.floor.size());
        let (start, goal, deadline) = (trip.start.index(), trip.goal.index(), deadline as usize);
        costs[..width].fill(OUT_OF_REACH);
        costs[start] = 0;
        let mut swept = 0;
        for turn in 1..=deadline {
            let (out, back) = (turn * stride, (deadline - turn) * stride);
            let first = start.saturating_sub(out).max(goal.saturating_sub(back)).max(stride);
            let count = ((start + out).min(goal + back).min(size - stride - 1) + 1 - first).next_multiple_of(LANES);
            let (before, after) = costs[(turn - 1) * width..].split_at_mut(width);
            let [cell, right, below] = [0, 1, 2].map(|kind| &tolls[(3 * turn + kind) * width..][..width]);
            after[first.saturating_sub(2 * stride)..first].fill(OUT_OF_REACH);
            after[first + count..width.min(first + count + 2 * stride + LANES)].fill(OUT_OF_REACH);

            let sources =
                [first, first - 1, first + 1, first - stride, first + stride].map(|from| &before[from..from + count]);
            let passages = [&right[first - 1..], &right[first..], &below[first - stride..], &below[first..]]
                .map(|plane| &plane[..count]);
            let (cell_tolls, walls, results) =
                (&cell[first..first + count], &walls[first..first + count], &mut after[first..first + count]);
            for index in 0..count / LANES {
                let at = index * LANES..(index + 1) * LANES;
                let stayed = u16x16::from_slice(simd, &sources[0][at.clone()]);
                let (mut moved, mut nearest) = (u16x16::splat(simd, OUT_OF_REACH), stayed);
                for side in 0..4 {
                    let source = u16x16::from_slice(simd, &sources[side + 1][at.clone()]);
                    moved = moved.min(source.saturating_add(u16x16::from_slice(simd, &passages[side][at.clone()])));
                    nearest = nearest.min(source);
                }
                let cost = moved.saturating_add(1).min(stayed);
                let cost = cost.saturating_add(u16x16::from_slice(simd, &cell_tolls[at.clone()]));
                let cost = cost.min(nearest.max(OUT_OF_REACH - 1)) | u16x16::from_slice(simd, &walls[at.clone()]);
                cost.store_slice(&mut results[at]);
            }
            swept += count;
        }
        swept
    }

    /// The cell from which the cart came most cheaply to `to` in `turn`, with ties broken by `lots`.
    fn came_from(&self, turn: usize, to: Spot, lots: u64) -> Spot {
        let rank = |(side, from): (usize, Spot)| {
            let before = self.costs[(turn - 1) * self.width + from.index()];
            let toll = Resource::passage(turn, from, to).map_or(0, |passage| 1 + self.tolls[self.index(passage)]);
            (before == OUT_OF_REACH, u32::from(before) + u32::from(toll), (lots >> (8 * side)) as u8)
        };
        let sources = self.instance.floor.neighbours(to).chain([to]).enumerate();
        sources.min_by_key(|&source| rank(source)).map_or(to, |(_, from)| from)
    }
}

impl Tolls for Sweep<'_> {
    #[inline]
    fn load(&self, resource: Resource) -> Load {
        self.loads[self.index(resource)]
    }

    #[inline]
    fn store(&mut self, resource: Resource, load: Load) {
        let index = self.index(resource);
        (self.loads[index], self.tolls[index]) = (load, load.toll());
    }

    fn account(&mut self, loads: usize, work: &mut Work) -> Result<(), Spent> {
        work.tick(loads)
    }

    fn forget(&mut self, work: &mut Work) -> Result<(), Spent> {
        for (load, toll) in self.loads.iter_mut().zip(&mut self.tolls).filter(|(_, toll)| **toll != 0) {
            load.fade();
            *toll = load.toll();
        }
        work.tick(self.loads.len() / 4)
    }

    fn cheapest(
        &mut self,
        cart: usize,
        deadline: u32,
        random: &mut ChaCha8Rng,
        work: &mut Work,
    ) -> Result<Path, Spent> {
        let swept = dispatch!(self.level, simd => self.sweep(simd, cart, deadline));
        work.tick(swept / 16 + 4 * deadline as usize)?;
        let mut path = vec![self.instance.trips[cart].goal; deadline as usize + 1];
        for turn in (1..path.len()).rev() {
            path[turn - 1] = self.came_from(turn, path[turn], random.random());
        }
        trim(&mut path);
        Ok(path)
    }
}
