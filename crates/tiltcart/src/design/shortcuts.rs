//! What the design tools need to know of each puzzle beyond its rules: its walls, and the ways round a plain search.

use itertools::Itertools;

use crate::{
    Cell, Grid, Puzzle,
    budget::{Meter, Spent},
    carts::{self, midgame::Distances},
    draw::Draw,
    tilt::{self, Tile},
};

/// A puzzle that the design tools work on: [`tilt::Board`] or [`carts::Board`].
#[expect(private_bounds, reason = "the private part seals the trait")]
pub trait Design: Draw + Shortcuts {
    /// One move as text: the tilt, or a letter for each cart, with `W` for a cart that stays.
    fn write_move(&self, chosen: &Self::Move) -> String {
        let routes = self.routes(std::slice::from_ref(chosen));
        routes.iter().map(|step| if step.is_empty() { "W" } else { step }).join(",")
    }
}

impl Design for tilt::Board {}
impl Design for carts::Board {}

/// Given a position and a number of moves, a position from which the same plans of at most that many moves win, or
/// `None` if it is plain that none does. Many positions narrow to one, which keeps a search small.
pub(crate) type Narrowing<'a, P> = Box<dyn Fn(<P as Puzzle>::Position, usize) -> Option<<P as Puzzle>::Position> + 'a>;

pub(crate) trait Shortcuts: Puzzle + Sized {
    /// The walls, other than a frame that goes all the way round.
    fn walls(&self) -> Vec<Cell>;

    /// The same board with floor on `cell`.
    fn without_wall(&self, cell: Cell) -> Self;

    /// About how many bytes `position` holds.
    fn footprint(position: &Self::Position) -> usize;

    /// Boards for the fast solvers that need no more moves than `position`, which is not won.
    fn easier<'a>(&'a self, position: &'a Self::Position) -> impl Iterator<Item = Self>;

    /// A way to narrow positions, if the puzzle has one.
    fn narrowing<'a>(&self, _: &'a Meter<'a>) -> Result<Option<Narrowing<'a, Self>>, Spent> {
        Ok(None)
    }
}

fn walls_within_frame<T>(grid: &Grid<T>, is_wall: impl Fn(&T) -> bool) -> Vec<Cell> {
    let framed = grid.is_framed(&is_wall);
    grid.iter().filter(|&(at, value)| is_wall(value) && !(framed && grid.is_on_edge(at))).map(|(at, _)| at).collect()
}

impl Shortcuts for tilt::Board {
    fn walls(&self) -> Vec<Cell> {
        walls_within_frame(self.tiles(), |&tile| tile == Tile::Wall)
    }

    fn without_wall(&self, cell: Cell) -> Self {
        let mut tiles = self.tiles().clone();
        tiles[cell] = Tile::Floor;
        Self::new(tiles, self.marbles().to_vec()).expect("more floor spoils no board")
    }

    fn footprint(position: &tilt::Position) -> usize {
        48 + 2 * size_of_val(position.marbles())
    }

    fn easier<'a>(&'a self, position: &'a tilt::Position) -> impl Iterator<Item = Self> {
        Self::new(self.tiles().clone(), position.marbles().to_vec()).into_iter()
    }
}

impl Shortcuts for carts::Board {
    fn walls(&self) -> Vec<Cell> {
        walls_within_frame(self.floor(), |&open| !open)
    }

    fn without_wall(&self, cell: Cell) -> Self {
        let mut floor = self.floor().clone();
        floor[cell] = true;
        Self::new(floor, self.carts().to_vec(), self.rules()).expect("more floor spoils no board")
    }

    fn footprint(position: &carts::Position) -> usize {
        96 + 100 * position.cells().len() + 16 * position.visited()
    }

    fn easier<'a>(&'a self, position: &'a carts::Position) -> impl Iterator<Item = Self> {
        self.easier_than(position)
    }

    fn narrowing<'a>(&self, meter: &'a Meter<'a>) -> Result<Option<Narrowing<'a, Self>>, Spent> {
        let distances = Distances::new(self, meter)?;
        Ok(Some(Box::new(move |position, turns| distances.narrowed(position, turns))))
    }
}
