//! A board as the rows of a grid.

use itertools::Itertools;

use crate::{
    Board, Cell, Grid,
    tilt::{Colour, Tile},
};

/// The board as a tilt grid or a lettered cart grid. A maze's carts are `a` and `b`.
///
/// Pieces that a grid cannot show are left out: the carts of a scenario, and those with a start on a goal.
pub fn rows(board: &Board) -> Vec<String> {
    match board {
        Board::Tilt(board) => {
            let tile = |tile: &Tile| match tile {
                Tile::Wall => b'#',
                Tile::Floor => b'.',
                Tile::Hole => b'O',
                Tile::Target => b'T',
            };
            let marbles =
                board.marbles().iter().map(|&(cell, colour)| (cell, if colour == Colour::Red { b'R' } else { b'B' }));
            drawn(board.tiles(), tile, marbles)
        }
        Board::Carts(board) => {
            let lettered = board.carts().iter().enumerate().filter_map(|(index, cart)| {
                let letter = board.names.letter(index)?;
                Some([(cart.start, b'a' + letter), (cart.goal, b'A' + letter)])
            });
            let apart = board.carts().iter().flat_map(|cart| [cart.start, cart.goal]).all_unique();
            drawn(board.floor(), |&open| if open { b'.' } else { b'#' }, lettered.flatten().filter(|_| apart))
        }
    }
}

fn drawn<T>(ground: &Grid<T>, symbol: impl Fn(&T) -> u8, pieces: impl Iterator<Item = (Cell, u8)>) -> Vec<String> {
    let mut cells = ground.values().iter().map(symbol).collect_vec();
    for (cell, piece) in pieces {
        cells[usize::from(cell.row) * ground.cols() + usize::from(cell.col)] = piece;
    }
    cells.chunks(ground.cols()).map(|row| row.iter().copied().map(char::from).collect()).collect()
}
