//! What each cell of a position shows, whatever it is drawn with.

use super::scene::Staged;
use crate::{
    Cell, Puzzle, carts,
    format::Notation,
    tilt::{self, Colour, Tile},
};

/// What a cell shows. A cart is named by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sprite {
    /// Nothing.
    Floor,
    /// A wall.
    Wall,
    /// A hole.
    Hole,
    /// A target with no marble on it.
    Target,
    /// A marble.
    Marble(Colour),
    /// A red marble on a target.
    CoveredTarget,
    /// A cart.
    Cart(usize),
    /// A cart on its goal.
    Arrived(usize),
    /// A cart's goal, with no cart on it.
    Goal(usize),
    /// A cell that this cart has left for good, or several carts have.
    Trail(Option<usize>),
}

/// A puzzle whose positions can be drawn. Only the boards of this crate implement it.
#[expect(private_bounds, reason = "the private parts seal the trait")]
pub trait Draw: Notation + Staged + Shown {
    /// The number of rows and of columns.
    fn size(&self) -> (usize, usize);
}

pub(crate) trait Shown: Puzzle {
    /// What `cell` shows in `position`.
    fn sprite(&self, position: &Self::Position, cell: Cell) -> Sprite;

    /// The cell to keep in view when the whole board does not fit.
    fn focus(&self, position: &Self::Position) -> Cell;
}

impl Draw for tilt::Board {
    fn size(&self) -> (usize, usize) {
        (self.tiles().rows(), self.tiles().cols())
    }
}

impl Shown for tilt::Board {
    fn sprite(&self, position: &tilt::Position, cell: Cell) -> Sprite {
        let marbles = position.marbles();
        let marble = marbles.binary_search_by_key(&cell, |&(at, _)| at).ok().map(|index| marbles[index].1);
        match (marble, self.tiles()[cell]) {
            (Some(Colour::Red), Tile::Target) => Sprite::CoveredTarget,
            (Some(colour), _) => Sprite::Marble(colour),
            (None, Tile::Floor) => Sprite::Floor,
            (None, Tile::Wall) => Sprite::Wall,
            (None, Tile::Hole) => Sprite::Hole,
            (None, Tile::Target) => Sprite::Target,
        }
    }

    fn focus(&self, position: &tilt::Position) -> Cell {
        let tile = |wanted| self.tiles().iter().find(|(_, tile)| **tile == wanted).map(|(cell, _)| cell);
        let red = || position.marbles().iter().find(|(_, colour)| *colour == Colour::Red).map(|&(cell, _)| cell);
        tile(Tile::Target).or_else(red).or_else(|| tile(Tile::Hole)).unwrap_or(Cell::new(0, 0))
    }
}

impl Draw for carts::Board {
    fn size(&self) -> (usize, usize) {
        (self.floor().rows(), self.floor().cols())
    }
}

impl Shown for carts::Board {
    fn sprite(&self, position: &carts::Position, cell: Cell) -> Sprite {
        if !self.floor()[cell] {
            return Sprite::Wall;
        }
        let goal_of = self.carts().iter().position(|cart| cart.goal == cell);
        let mut trails = (0..self.carts().len()).filter(|&cart| position.on_trail(cart, cell));
        match (position.cells().iter().position(|&at| at == cell), goal_of) {
            (Some(cart), _) if goal_of == Some(cart) => Sprite::Arrived(cart),
            (Some(cart), _) => Sprite::Cart(cart),
            (None, Some(cart)) => Sprite::Goal(cart),
            (None, None) => match trails.next() {
                Some(cart) => Sprite::Trail(trails.next().is_none().then_some(cart)),
                None => Sprite::Floor,
            },
        }
    }

    fn focus(&self, position: &carts::Position) -> Cell {
        let under_way = position.cells().iter().zip(self.carts()).find(|(at, cart)| **at != cart.goal);
        under_way.map_or(self.carts()[0].goal, |(&at, _)| at)
    }
}
