//! Breadth-first search over the plain rules: slow, and right by inspection. Every solver is tested against it.

use std::collections::HashSet;

use crate::Puzzle;

/// The fewest moves that win, or `None` if there is no way.
pub(crate) fn fewest_moves<P: Puzzle>(puzzle: &P) -> Option<usize> {
    fewest_moves_from(puzzle, puzzle.start())
}

pub(crate) fn fewest_moves_from<P: Puzzle>(puzzle: &P, position: P::Position) -> Option<usize> {
    let mut layer = vec![position];
    let mut seen: HashSet<P::Position> = layer.iter().cloned().collect();
    let mut depth = 0;
    while !layer.is_empty() {
        if layer.iter().any(|position| puzzle.is_won(position)) {
            return Some(depth);
        }
        let following = layer.iter().flat_map(|from| puzzle.moves(from).filter_map(|m| puzzle.play(from, &m).ok()));
        layer = following.filter(|position| seen.insert(position.clone())).collect();
        depth += 1;
    }
    None
}
