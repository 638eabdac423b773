//! The fast solvers, and the short proofs that no plan exists, against breadth-first search over the plain rules.
//!
//! An input is four bytes (the puzzle, the width, the move limit and the budget) and then a byte for each cell.

#![no_main]

use std::{
    collections::HashSet,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};

use tiltcart::{
    Budget, Grid, Outcome, Puzzle,
    carts::{self, Cart, Rules},
    tilt::{self, Colour, Tile},
};
use tiltcart_fuzz::assert_sayable;

/// The plain search gives up after this many moves, which keeps the fuzzer fast.
const MOST_PLAYS: usize = 800;
/// Just over the widest strip of the bitboard solver.
const MOST_COLUMNS: usize = 70;
const MOST_CARTS: u8 = 5;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [puzzle, width, max_moves, budget, cells @ ..] = data else { return };
    let cols = usize::from(*width) % MOST_COLUMNS + 1;
    let Some(cells) = Grid::new(cols, cells[..cells.len() / cols * cols].to_vec()) else { return };
    let max_moves = if *max_moves < 32 { u32::from(*max_moves) } else { u32::MAX };
    match puzzle % 3 {
        0 => tilt_board(&cells).map(|board| compare(&board, max_moves, *budget)),
        1 => cart_board(&cells, Rules::Puzzle).map(|board| compare(&board, max_moves, *budget)),
        _ => cart_board(&cells, Rules::Mapf).map(|board| compare(&board, max_moves, *budget)),
    };
});

fn map<T, U>(grid: &Grid<T>, convert: impl Fn(&T) -> U) -> Grid<U> {
    Grid::new(grid.cols(), grid.iter().map(|(_, value)| convert(value)).collect()).expect("the same size")
}

/// The usual symbols, and `r` and `b` for a marble that starts on a target.
fn tilt_board(cells: &Grid<u8>) -> Option<tilt::Board> {
    let tiles = map(cells, |symbol| match symbol {
        b'#' | 0xC0.. => Tile::Wall,
        b'O' => Tile::Hole,
        b'T' | b'r' | b'b' => Tile::Target,
        _ => Tile::Floor,
    });
    let marbles = cells.iter().filter_map(|(cell, symbol)| match symbol {
        b'R' | b'r' => Some((cell, Colour::Red)),
        b'B' | b'b' => Some((cell, Colour::Blue)),
        _ => None,
    });
    tilt::Board::new(tiles, marbles.collect()).ok()
}

/// The usual letters. A byte from 0x80 to 0xBF is the start of one cart and the goal of one, in three bits each.
fn cart_board(cells: &Grid<u8>, rules: Rules) -> Option<carts::Board> {
    let find = |cart: u8, first_letter: u8, shift: u8| {
        let is_it = |symbol: u8| symbol == first_letter + cart || (symbol >> 6 == 2 && symbol >> shift & 7 == cart);
        cells.iter().find(|(_, symbol)| is_it(**symbol)).map(|(cell, _)| cell)
    };
    let carts =
        (0..MOST_CARTS).filter_map(|cart| Some(Cart { start: find(cart, b'a', 0)?, goal: find(cart, b'A', 3)? }));
    carts::Board::new(map(cells, |symbol| !matches!(symbol, b'#' | 0xC0..)), carts.collect(), rules).ok()
}

/// What the plain search established.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Truth {
    Fewest(usize),
    Impossible,
    /// It gave up, having ruled out every shorter plan.
    AtLeast(usize),
}

fn search<P: Puzzle>(puzzle: &P) -> Truth {
    let mut layer = vec![puzzle.start()];
    let (mut seen, mut plays, mut depth) = (HashSet::from([puzzle.start()]), 0, 0);
    while !layer.is_empty() {
        if layer.iter().any(|position| puzzle.is_won(position)) {
            return Truth::Fewest(depth);
        }
        depth += 1;
        for from in std::mem::take(&mut layer) {
            for chosen in puzzle.moves(&from) {
                plays += 1;
                if plays > MOST_PLAYS {
                    return Truth::AtLeast(depth);
                }
                layer.extend(puzzle.play(&from, &chosen).ok().filter(|to| seen.insert(to.clone())));
            }
        }
    }
    Truth::Impossible
}

/// The low bits of `budget` say how often the solver may ask to go on, and the high bits how much memory it has.
fn compare<P: Puzzle>(puzzle: &P, max_moves: u32, budget: u8) {
    let asked = AtomicU8::new(0);
    let stop = |_| asked.fetch_add(1, Relaxed) >= budget % 4;
    let budget = Budget::default().max_moves(max_moves).memory(1 << (28 - budget / 16)).stop_when(&stop);
    let (outcome, truth) = (puzzle.solve(&budget), search(puzzle));
    if let Some(plan) = outcome.plan() {
        assert_eq!(puzzle.verify(plan), Ok(()));
    }
    let max_moves = max_moves as usize;
    let agrees = match (outcome.clone().map(|plan| plan.len()), truth) {
        (Outcome::Optimal(moves), Truth::Fewest(fewest)) => moves == fewest && moves <= max_moves,
        (Outcome::Optimal(moves), Truth::AtLeast(least)) => (least..=max_moves).contains(&moves),
        (Outcome::Optimal(_), Truth::Impossible) | (Outcome::Unsolvable, Truth::Fewest(_)) => false,
        (Outcome::OverLimit, Truth::Fewest(fewest)) => fewest > max_moves,
        (Outcome::OverLimit, _) => max_moves != u32::MAX as usize,
        (Outcome::Unknown { lower_bound, .. }, Truth::Fewest(fewest)) => lower_bound as usize <= fewest,
        (Outcome::Unknown { lower_bound, best: Some(moves) }, _) => lower_bound as usize <= moves,
        (Outcome::Unsolvable | Outcome::Unknown { .. }, _) => true,
    };
    assert!(agrees, "the solver says {outcome:?}, and the plain rules {truth:?}");
    asked.store(0, Relaxed);
    if let Some(obstacle) = puzzle.obstacle(&budget) {
        assert!(outcome.plan().is_none() && !matches!(truth, Truth::Fewest(_)), "{obstacle:?} is no obstacle");
        assert_sayable(&obstacle);
    }
}
