//! A board as the page draws, edits and copies it.

use serde::{Deserialize, Serialize};
use tiltcart::{
    Board, Cell, Grid, carts,
    format::{Notation, maze_list},
    tilt::{self, Colour, Tile},
};

use crate::link;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum PuzzleName {
    Tilt,
    Carts,
}

#[derive(Serialize)]
pub(crate) struct Scene {
    kind: PuzzleName,
    /// In the symbols of the input. The carts of a scenario have no letters, and are left out.
    rows: Vec<String>,
    pieces: Vec<Piece>,
    /// The board in the judge's format where it has one. It reads back as this board, unless that is a scenario.
    text: String,
    link: Option<String>,
}

/// A marble or a cart. Cells are numbered in reading order.
#[derive(Serialize)]
struct Piece {
    letter: Option<char>,
    start: usize,
    goal: Option<usize>,
}

impl Scene {
    pub(crate) fn of(board: &Board) -> Self {
        let symbols = symbols(board);
        let (rows, at) = (rows(&symbols), |cell| number(cell, symbols.cols()));
        let (kind, pieces, list) = match board {
            Board::Tilt(board) => {
                let marble =
                    |&(cell, colour)| Piece { letter: Some(marble_letter(colour).into()), start: at(cell), goal: None };
                (PuzzleName::Tilt, board.marbles().iter().map(marble).collect(), None)
            }
            Board::Carts(board) => {
                let cart = |(index, cart): (usize, &carts::Cart)| Piece {
                    letter: cart_letter(board, index).map(char::from),
                    start: at(cart.start),
                    goal: Some(at(cart.goal)),
                };
                // A list would rename any carts but `a` and `b`.
                let list = maze_list(board).filter(|_| cart_letter(board, 1) == Some(b'b'));
                (PuzzleName::Carts, board.carts().iter().enumerate().map(cart).collect(), list)
            }
        };
        Self { kind, text: list.unwrap_or_else(|| with_header(&rows)), rows, pieces, link: link::encode(board) }
    }
}

pub(crate) fn number(cell: Cell, cols: usize) -> usize {
    usize::from(cell.row) * cols + usize::from(cell.col)
}

fn marble_letter(colour: Colour) -> u8 {
    if colour == Colour::Red { b'R' } else { b'B' }
}

fn cart_letter(board: &carts::Board, cart: usize) -> Option<u8> {
    board.names().letter(cart).map(|place| b'a' + place)
}

fn converted<T, U>(grid: &Grid<T>, convert: impl Fn(&T) -> U) -> Grid<U> {
    Grid::new(grid.cols(), grid.iter().map(|(_, value)| convert(value)).collect()).expect("the size is that of a grid")
}

/// The start of `board` in the symbols of the input.
pub(crate) fn symbols(board: &Board) -> Grid<u8> {
    match board {
        Board::Tilt(board) => tilt_symbols(board),
        Board::Carts(board) => {
            let mut symbols = converted(board.floor(), |&open| if open { b'.' } else { b'#' });
            for (cart, letter) in board.carts().iter().zip((0..).map_while(|index| cart_letter(board, index))) {
                (symbols[cart.start], symbols[cart.goal]) = (letter, letter.to_ascii_uppercase());
            }
            symbols
        }
    }
}

fn tilt_symbols(board: &tilt::Board) -> Grid<u8> {
    let mut symbols = converted(board.tiles(), |tile| match tile {
        Tile::Floor => b'.',
        Tile::Wall => b'#',
        Tile::Hole => b'O',
        Tile::Target => b'T',
    });
    board.marbles().iter().for_each(|&(cell, colour)| symbols[cell] = marble_letter(colour));
    symbols
}

pub(crate) fn rows(symbols: &Grid<u8>) -> Vec<String> {
    let mut rows = vec![String::new(); symbols.rows()];
    symbols.iter().for_each(|(cell, &symbol)| rows[usize::from(cell.row)].push(symbol.into()));
    rows
}

pub(crate) fn with_header(rows: &[String]) -> String {
    format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n"))
}
