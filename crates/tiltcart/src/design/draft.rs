//! Boards as rows of symbols, which the design tools can edit without knowing the puzzle.

use std::{fmt, str::FromStr};

use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use itertools::{Itertools, iproduct};

use crate::{
    Board, Cell, Grid, Kind, MAX_SIDE,
    carts::{self, Cart, Rules},
    tilt::{self, Colour, Tile, small::Small},
};

/// The rows and columns of a playing area, written as `8x8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
}

impl Size {
    /// `None` unless both sides are from 1 to 4094, which leaves room for a frame.
    pub fn new(rows: usize, cols: usize) -> Option<Self> {
        [rows, cols].iter().all(|side| (1..=MAX_SIDE - 2).contains(side)).then_some(Self { rows, cols })
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// Where each rotation and mirror image that keeps this size sends `cell`, the identity first.
    pub(super) fn images(self, cell: usize) -> impl Iterator<Item = usize> {
        let (row, col) = (cell / self.cols, cell % self.cols);
        let turns = [false, true].into_iter().filter(move |&turned| !turned || self.rows == self.cols);
        let all = iproduct!(turns, [row, self.rows - 1 - row], [col, self.cols - 1 - col]);
        all.map(move |(turned, row, col)| if turned { col * self.cols + row } else { row * self.cols + col })
    }
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let size = || {
            let (rows, cols) = text.split_once(['x', 'X', '×'])?;
            Self::new(rows.trim().parse().ok()?, cols.trim().parse().ok()?)
        };
        size().ok_or("give rows and columns from 1 to 4094, as in 8x8")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.rows, self.cols)
    }
}

/// What stands on a board besides walls, each on a cell of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pieces {
    pub(super) kind: Kind,
    pub(super) symbols: Vec<u8>,
}

impl Pieces {
    /// Marbles and one hole, or `None` without a red.
    pub fn marbles(reds: u16, blues: u16) -> Option<Self> {
        let symbols = [vec![b'R'; reds.into()], vec![b'B'; blues.into()], vec![b'O']].concat();
        (reds > 0).then_some(Self { kind: Kind::Tilt, symbols })
    }

    /// The starts and goals of 1 to 26 carts.
    pub fn carts(count: u8) -> Option<Self> {
        let letters = |first: u8| (0..count).map(move |cart| first + cart);
        (1..=26)
            .contains(&count)
            .then(|| Self { kind: Kind::Carts, symbols: letters(b'a').chain(letters(b'A')).collect() })
    }

    /// The pieces of the judges' problems.
    pub(crate) fn judges(kind: Kind) -> Self {
        Self { kind, symbols: if kind == Kind::Tilt { b"RBO".into() } else { b"abAB".into() } }
    }

    /// The number of cells that they need.
    pub fn count(&self) -> usize {
        self.symbols.len()
    }
}

/// A playing area in the symbols of the input, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Draft {
    pub(super) kind: Kind,
    pub(super) size: Size,
    pub(super) symbols: Vec<u8>,
}

impl Draft {
    /// `pieces` on the cells `at`, and walls on the others where `is_wall` says so.
    pub(super) fn new(size: Size, pieces: &Pieces, at: &[usize], mut is_wall: impl FnMut(usize) -> bool) -> Self {
        let mut symbols = (0..size.cells()).map(|cell| if is_wall(cell) { b'#' } else { b'.' }).collect_vec();
        at.iter().zip(&pieces.symbols).for_each(|(&cell, &symbol)| symbols[cell] = symbol);
        Self { kind: pieces.kind, size, symbols }
    }

    /// The same for a draft and for its rotations and mirror images, and for no other.
    pub(super) fn canonical(&self) -> Vec<u8> {
        let mut images = vec![Vec::with_capacity(self.symbols.len()); self.size.images(0).count()];
        for cell in 0..self.symbols.len() {
            images.iter_mut().zip(self.size.images(cell)).for_each(|(image, from)| image.push(self.symbols[from]));
        }
        images.into_iter().min().unwrap_or_default()
    }

    /// The draft as bitboards, if it is a marble board of the judges' kind.
    pub(super) fn small(&self) -> Option<Small> {
        if self.kind != Kind::Tilt || self.size.rows.max(self.size.cols) > 8 {
            return None;
        }
        let mut padded = [b'#'; 64];
        for (padded, row) in padded.chunks_exact_mut(8).zip(self.symbols.chunks_exact(self.size.cols)) {
            padded.iter_mut().zip(row).for_each(|(to, &from)| *to = from);
        }
        let [walls, reds, blues, holes] = dispatch!(Level::new(), simd => b"#RBO".map(|symbol| u8x64::load_array(simd, padded).simd_eq(symbol).to_bitmask()));
        let only = |cells: u64| cells.is_power_of_two().then(|| cells.trailing_zeros() as u8);
        Some(Small { open: !walls, holes, red: only(reds)?, blue: only(blues)? })
    }

    /// Puts the two marbles where `placed` has them.
    pub(super) fn place(&mut self, placed: Small) {
        self.symbols.iter_mut().filter(|symbol| matches!(symbol, b'R' | b'B')).for_each(|symbol| *symbol = b'.');
        for (square, symbol) in [(usize::from(placed.red), b'R'), (usize::from(placed.blue), b'B')] {
            self.symbols[square / 8 * self.size.cols + square % 8] = symbol;
        }
    }

    /// Where the symbol with this index stands on the board.
    pub(super) fn cell(&self, index: usize) -> Cell {
        let frame = usize::from(self.kind == Kind::Tilt);
        Cell::new(index / self.size.cols + frame, index % self.size.cols + frame)
    }

    /// The board, which for marbles has a frame around the playing area.
    pub(super) fn board(&self) -> Board {
        let frame = usize::from(self.kind == Kind::Tilt);
        let (rows, cols) = (self.size.rows + 2 * frame, self.size.cols + 2 * frame);
        let cell = |index| self.cell(index);
        let find = |wanted: u8| memchr::memchr_iter(wanted, &self.symbols).map(cell);
        let board = || match self.kind {
            Kind::Tilt => {
                let mut tiles = Grid::new(cols, vec![Tile::Wall; rows * cols])?;
                for (index, &symbol) in self.symbols.iter().enumerate().filter(|(_, symbol)| **symbol != b'#') {
                    tiles[cell(index)] = if symbol == b'O' { Tile::Hole } else { Tile::Floor };
                }
                let marbles = find(b'R').map(|at| (at, Colour::Red)).chain(find(b'B').map(|at| (at, Colour::Blue)));
                tilt::Board::new(tiles, marbles.collect()).ok().map(Board::Tilt)
            }
            Kind::Carts => {
                let floor = Grid::new(cols, self.symbols.iter().map(|&symbol| symbol != b'#').collect())?;
                let cart = |letter: u8| {
                    Some(Cart { start: find(letter).next()?, goal: find(letter.to_ascii_uppercase()).next()? })
                };
                carts::Board::new(floor, (b'a'..=b'z').map_while(cart).collect(), Rules::Puzzle).ok().map(Board::Carts)
            }
        };
        board().expect("a draft has its pieces on cells of their own")
    }
}
