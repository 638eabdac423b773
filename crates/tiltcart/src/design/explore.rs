//! The positions that can be reached from one, layer by layer, by the plain rules. A won position ends the game.
//!
//! A search for plans of at most some length narrows its positions, where the puzzle has a way to do so.

use indexmap::IndexSet;
use num_bigint::BigUint;

use super::{Design, shortcuts::Narrowing};
use crate::budget::{Lease, Meter, Pacer, Spent};

pub(super) struct Graph<'a, P: Design> {
    puzzle: &'a P,
    /// Nearest first.
    positions: IndexSet<P::Position, hashbrown::DefaultHashBuilder>,
    /// Where each layer ends. All but the last have been expanded.
    layer_ends: Vec<usize>,
    /// The position after each legal move, for one expanded position after another.
    edges: Vec<u32>,
    edge_ends: Vec<usize>,
    lease: Lease<'a>,
    pacer: Pacer<'a>,
    /// With the most moves that a plan may have.
    narrowing: Option<(Narrowing<'a, P>, usize)>,
    left_any_out: bool,
}

impl<'a, P: Design> Graph<'a, P> {
    /// Besides the position itself: its slot, and its share of the tables that are derived from the graph.
    const BYTES_A_POSITION: usize = 160;
    const BYTES_AN_EDGE: usize = 16;

    pub(super) fn new(puzzle: &'a P, from: P::Position, meter: &'a Meter) -> Result<Self, Spent> {
        let (lease, positions) = (meter.lease(0)?, [from].into_iter().collect());
        Ok(Self {
            puzzle,
            positions,
            layer_ends: vec![1],
            edges: Vec::new(),
            edge_ends: vec![0],
            lease,
            pacer: meter.pacer(),
            narrowing: None,
            left_any_out: false,
        })
    }

    /// A graph that has every plan of at most `moves` moves, but may lack others.
    pub(super) fn within(puzzle: &'a P, from: P::Position, moves: usize, meter: &'a Meter) -> Result<Self, Spent> {
        let narrowing = puzzle.narrowing(meter)?.map(|narrow| (narrow, moves));
        Ok(Self { narrowing, ..Self::new(puzzle, from, meter)? })
    }

    pub(super) fn is_narrowed(&self) -> bool {
        self.narrowing.is_some()
    }

    /// Whether some legal move has been left out because it could not win in time.
    pub(super) fn left_any_out(&self) -> bool {
        self.left_any_out
    }

    /// What the graph keeps of a position that follows one in `layer`.
    fn narrowed(&self, after: P::Position, layer: usize) -> Option<P::Position> {
        let Some((narrow, moves)) = &self.narrowing else { return Some(after) };
        narrow(after, moves.checked_sub(layer + 1)?)
    }

    pub(super) fn is_won(&self, index: usize) -> bool {
        self.puzzle.is_won(&self.positions[index])
    }

    fn last_layer(&self) -> std::ops::Range<usize> {
        self.edge_ends.len() - 1..self.positions.len()
    }

    /// Nothing for a position that has not been expanded.
    fn successors(&self, index: usize) -> impl Iterator<Item = usize> {
        let edges = self.edge_ends.get(index..index + 2).map_or(&[][..], |ends| &self.edges[ends[0]..ends[1]]);
        edges.iter().map(|&to| to as usize)
    }

    /// The moves from a position that go on along one of the `ways`, each with the position that it leads to.
    pub(super) fn best_moves(&self, index: usize, ways: &[BigUint]) -> impl Iterator<Item = (P::Move, usize)> {
        let (from, layer) = (&self.positions[index], self.layer(index));
        let is_kept = move |chosen: &P::Move| {
            self.puzzle.play(from, chosen).is_ok_and(|after| self.narrowed(after, layer).is_some())
        };
        let edges =
            self.successors(index).zip(self.puzzle.moves(from).filter(is_kept)).map(|(to, chosen)| (chosen, to));
        edges.filter(move |&(_, to)| to >= self.layer_ends[layer] && ways[to] != BigUint::ZERO)
    }

    fn add_layer(&mut self) -> Result<(), Spent> {
        for index in self.last_layer() {
            let from = self.positions[index].clone();
            let (footprint, over) = (P::footprint(&from), self.puzzle.is_won(&from));
            for chosen in self.puzzle.moves(&from).take_while(|_| !over) {
                self.pacer.tick_many(0, footprint / 4)?;
                let Ok(after) = self.puzzle.play(&from, &chosen) else { continue };
                let Some(after) = self.narrowed(after, self.layer_ends.len() - 1) else {
                    self.left_any_out = true;
                    continue;
                };
                let (to, new) = self.positions.insert_full(after);
                self.lease.grow(Self::BYTES_AN_EDGE + usize::from(new) * (footprint + Self::BYTES_A_POSITION))?;
                self.edges.push(to.try_into().map_err(|_| Spent)?);
            }
            self.pacer.tick(1)?;
            self.edge_ends.push(self.edges.len());
        }
        self.layer_ends.push(self.positions.len());
        Ok(())
    }

    /// Adds layers until one holds a win, and returns its depth, or until there are no more.
    pub(super) fn reach_a_win(&mut self) -> Result<Option<usize>, Spent> {
        while !self.last_layer().is_empty() {
            if self.last_layer().any(|index| self.is_won(index)) {
                return Ok(Some(self.layer_ends.len() - 1));
            }
            self.add_layer()?;
        }
        Ok(None)
    }

    /// For each position, the number of ways to a win in the last layer that go one layer on with every move.
    pub(super) fn ways_to_the_last_layer(&mut self) -> Result<Vec<BigUint>, Spent> {
        let mut ways = vec![BigUint::ZERO; self.positions.len()];
        self.last_layer().filter(|&index| self.is_won(index)).for_each(|index| ways[index] = 1_u8.into());
        for index in (0..self.last_layer().start).rev() {
            self.pacer.tick_many(0, 10)?;
            let (mut sum, end) = (BigUint::ZERO, self.layer_ends[self.layer(index)]);
            self.successors(index).filter(|&to| to >= end).for_each(|to| sum += &ways[to]);
            ways[index] = sum;
        }
        Ok(ways)
    }

    fn layer(&self, index: usize) -> usize {
        self.layer_ends.partition_point(|&end| end <= index)
    }

    /// Expands every position, and says for each whether a win can be reached from it.
    pub(super) fn alive(&mut self) -> Result<Vec<bool>, Spent> {
        while !self.last_layer().is_empty() {
            self.add_layer()?;
        }
        // The edges into each position, as linked lists.
        let count = self.positions.len();
        let (mut first, mut links) = (vec![u32::MAX; count], Vec::with_capacity(self.edges.len()));
        for from in 0..count {
            self.pacer.tick_many(0, 10)?;
            for to in self.successors(from) {
                let link = u32::try_from(links.len()).map_err(|_| Spent)?;
                links.push((from as u32, std::mem::replace(&mut first[to], link)));
            }
        }
        let mut alive: Vec<bool> = (0..count).map(|index| self.is_won(index)).collect();
        let mut open: Vec<usize> = (0..count).filter(|&index| alive[index]).collect();
        while let Some(to) = open.pop() {
            self.pacer.tick_many(0, 10)?;
            for &(from, _) in
                std::iter::successors(links.get(first[to] as usize), |&&(_, next)| links.get(next as usize))
            {
                if !std::mem::replace(&mut alive[from as usize], true) {
                    open.push(from as usize);
                }
            }
        }
        Ok(alive)
    }
}
