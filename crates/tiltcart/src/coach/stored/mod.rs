//! Boards that take too long to find at run time. `breed.rs` finds them, and says how to do so again.
//!
//! A line holds a role and a board, which stands for its eight rotations and mirror images.

#[cfg(test)]
mod breed;

use itertools::Itertools;

use super::sketch::Sketch;
use crate::{Kind, format::Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// The smallest board found on which some model is wrong.
    Smallest,
    /// A further board on which some model is wrong.
    Telltale,
    /// A board with an unusual answer, shape or number of positions.
    Extreme,
    /// An open board, on which a search without pruning takes long.
    Heavy,
}

impl Role {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Smallest => "smallest",
            Self::Telltale => "telltale",
            Self::Extreme => "extreme",
            Self::Heavy => "heavy",
        }
    }
}

/// The stored boards of one role, each in one orientation.
pub(super) fn upright(problem: Problem, role: Role) -> impl Iterator<Item = Sketch> {
    let telltales = match problem {
        Problem::WithinTen => include_str!("13459.txt"),
        Problem::Tilts | Problem::TiltsAndPlan => include_str!("13460.txt"),
        Problem::UncappedTilts => include_str!("15653.txt"),
        Problem::Turns => include_str!("250134.txt"),
    };
    let extremes = match problem.kind() {
        Kind::Tilt => include_str!("marbles.txt"),
        Kind::Carts => include_str!("mazes.txt"),
    };
    let lines = telltales.lines().chain(extremes.lines());
    lines.filter_map(move |line| Sketch::parse(problem.kind(), line.strip_prefix(role.name())?.trim()))
}

/// The stored boards of one role in all orientations. Each comes once before any comes again, turned.
pub(super) fn boards(problem: Problem, role: Role) -> impl Iterator<Item = Sketch> {
    let upright = upright(problem, role).collect_vec();
    let places = itertools::iproduct!(0..8, 0..upright.len());
    places.map(move |(pass, index)| upright[index].oriented(((pass + index) % 8) as u8)).unique()
}

/// The beginning of [`boards`], in which each comes in one orientation.
pub(super) fn once_each(problem: Problem, role: Role) -> impl Iterator<Item = Sketch> {
    boards(problem, role).take(upright(problem, role).count())
}
