//! A board of either puzzle.

use crate::{carts, tilt};

/// Which of the two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Marbles on a board that tilts.
    Tilt,
    /// Carts that all move at once.
    Carts,
}

/// A board of either puzzle, as read from text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Board {
    /// Marbles on a board that tilts.
    Tilt(tilt::Board),
    /// Carts that all move at once.
    Carts(carts::Board),
}

impl Board {
    /// The puzzle that this board belongs to.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Tilt(_) => Kind::Tilt,
            Self::Carts(_) => Kind::Carts,
        }
    }
}
