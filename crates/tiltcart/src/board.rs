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

/// Evaluates code that is written over [`Puzzle`](crate::Puzzle) for whichever puzzle a [`Board`] holds.
///
/// ```
/// use tiltcart::{Board, Budget, Puzzle, either};
///
/// let board: Board = "[[1, 4], [0, 0], [2, 3]]".parse()?;
/// let moves = either!(&board, puzzle => puzzle.solve(&Budget::default()).plan().map(Vec::len));
/// assert_eq!(moves, Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[macro_export]
macro_rules! either {
    ($board:expr, $puzzle:ident => $body:expr) => {
        match $board {
            $crate::Board::Tilt($puzzle) => $body,
            $crate::Board::Carts($puzzle) => $body,
        }
    };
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
