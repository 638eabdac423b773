//! Boards and checks that the unit tests share.

pub(crate) mod plain;

use fearless_simd::Level;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::{
    Cell, Grid, Outcome, Puzzle,
    carts::{self, Cart, Names, Rules},
    tilt::{self, Colour, Tile},
};

/// Settings for a property test that tries the same `cases` inputs on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The best vector instructions of this processor, and those that every processor of its family has.
pub(crate) fn simd_levels() -> [Level; 2] {
    [Level::new(), Level::baseline()]
}

/// The symbols of a drawing whose rows are separated by white space.
fn symbols(drawing: &str) -> Grid<char> {
    let rows: Vec<&str> = drawing.split_whitespace().collect();
    Grid::new(rows[0].len(), rows.concat().chars().collect()).expect("a rectangle")
}

fn cells_of(grid: &Grid<char>, symbol: char) -> impl Iterator<Item = Cell> {
    grid.iter().filter(move |(_, found)| **found == symbol).map(|(cell, _)| cell)
}

pub(crate) fn tilt_board(drawing: &str) -> tilt::Board {
    let grid = symbols(drawing);
    let tiles = grid.map(|symbol| match symbol {
        '#' => Tile::Wall,
        'O' => Tile::Hole,
        'T' => Tile::Target,
        _ => Tile::Floor,
    });
    let marbles = |symbol, colour| cells_of(&grid, symbol).map(move |cell| (cell, colour));
    tilt::Board::new(tiles, marbles('R', Colour::Red).chain(marbles('B', Colour::Blue)).collect()).expect("a board")
}

/// A lettered grid, where cart `a` goes to `A`.
pub(crate) fn cart_board(drawing: &str, rules: Rules) -> carts::Board {
    let grid = symbols(drawing);
    let cart = |letter: char| {
        let find = |symbol| cells_of(&grid, symbol).next();
        Some(Cart { start: find(letter)?, goal: find(letter.to_ascii_uppercase())? })
    };
    let (letters, carts): (Vec<_>, _) = (b'a'..=b'z').filter_map(|letter| Some((letter, cart(letter.into())?))).unzip();
    let board = carts::Board::new(grid.map(|&symbol| symbol != '#'), carts, rules).expect("a board");
    board.with_names(Names::lettered(&letters))
}

/// Drawings of up to `rows` by `cols` cells, with up to 40% walls and each of `pieces` on a cell of its own.
pub(crate) fn drawings(rows: usize, cols: usize, pieces: &'static str) -> impl Strategy<Value = String> {
    let sizes = (1..=rows, 1..=cols, 0.0..0.4).prop_filter("room for the pieces", |(r, c, _)| r * c >= pieces.len());
    sizes.prop_flat_map(move |(rows, cols, walls)| {
        let symbol = prop::bool::weighted(walls).prop_map(|wall| if wall { b'#' } else { b'.' });
        let ground = prop::collection::vec(symbol, rows * cols - pieces.len());
        let cells = ground.prop_map(move |ground| [&ground, pieces.as_bytes()].concat()).prop_shuffle();
        cells.prop_map(move |cells| cells.chunks(cols).map(|row| String::from_utf8_lossy(row) + "\n").collect())
    })
}

/// Checks an outcome reached without limits against plain search, and replays its plan.
#[track_caller]
pub(crate) fn assert_exact<P: Puzzle>(puzzle: &P, outcome: &Outcome<Vec<P::Move>>) {
    let expected = plain::fewest_moves(puzzle).map_or(Outcome::Unsolvable, Outcome::Optimal);
    assert_eq!(outcome.clone().map(|plan| plan.len()), expected);
    if let Some(plan) = outcome.plan() {
        assert_eq!(puzzle.verify(plan), Ok(()));
    }
}
