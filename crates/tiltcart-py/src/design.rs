//! Analysing and generating boards.

use pyo3::prelude::*;
use tiltcart::{
    Budget, Kind, describe_analysis,
    design::{self, Difficulty, Order, Pieces, Size},
    either,
    format::json,
};

use crate::{
    board::{Board, kind},
    errors::lang,
    limits::Limits,
};

/// The analysis as JSON, with up to `max_plans` of the shortest plans, and as text.
#[pyfunction]
pub(crate) fn analyze(py: Python<'_>, board: &Board, max_plans: usize, limits: Limits) -> PyResult<(String, String)> {
    let lang = lang();
    let analyze = |budget: &Budget, is_spent: &dyn Fn() -> bool| {
        either!(&board.0, puzzle => {
            let mut plans = Vec::new();
            let analysis = design::analyze(puzzle, budget, &mut |plan| {
                plans.extend((plans.len() < max_plans).then(|| plan.to_vec()));
                plans.len() < max_plans && !is_spent()
            });
            let obstacle = analysis.outcome.obstacle(puzzle, budget);
            (json::analysis(puzzle, &analysis, Some(&plans)), describe_analysis(puzzle, &analysis, obstacle.as_ref(), lang))
        })
    };
    limits.watch(py, |watch| watch.spend(analyze))
}

/// The options of `tiltcart.generate`, already checked one by one.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Wish {
    puzzle: String,
    size: (usize, usize),
    moves: Option<(u32, u32)>,
    count: Option<u32>,
    unsolvable: bool,
    hardest: bool,
    unique: bool,
    minimal: bool,
    reds: u16,
    blues: u16,
    carts: u8,
}

impl Wish {
    fn order(&self, kind: Kind) -> Option<Order> {
        let pieces = match kind {
            Kind::Tilt => Pieces::marbles(self.reds, self.blues),
            Kind::Carts => Pieces::carts(self.carts),
        };
        let difficulty = match self.moves {
            Some((least, most)) => Difficulty::Moves(least..=most),
            None if self.unsolvable => Difficulty::Unsolvable,
            None if self.hardest => Difficulty::Hardest,
            None => Difficulty::Any,
        };
        let mut order = Order::new(Size::new(self.size.0, self.size.1)?, pieces?, difficulty)?;
        (order.count, order.unique, order.minimal) = (self.count.unwrap_or(order.count), self.unique, self.minimal);
        Some(order)
    }
}

/// The boards that were found in time and the number that was ordered, or `None` if the pieces do not fit.
#[pyfunction]
pub(crate) fn generate(py: Python<'_>, wish: Wish, limits: Limits) -> PyResult<Option<(Vec<Board>, u32)>> {
    let Some(order) = wish.order(kind(&wish.puzzle)?) else { return Ok(None) };
    limits.watch(py, |watch| {
        let mut boards = Vec::new();
        let mut take = |board| {
            if wish.hardest {
                boards.clear();
            }
            boards.push(Board(board));
        };
        watch.spend(|budget, _| design::generate(&order, budget, &mut take));
        Some((boards, order.count))
    })
}
