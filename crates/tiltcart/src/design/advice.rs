//! How a game stands in the middle of play.
//!
//! The fast solvers only start games, so they are given easier boards that start where the player stands. If one of
//! those is impossible the game is lost, and if its shortest plan also wins the real game, that plan is a shortest one.
//! Only when trails spoil it does a plain search decide.

use std::iter;

use super::{Design, explore::Graph};
use crate::{
    Budget, Outcome,
    budget::{Meter, Spent},
};

/// How a game stands in the middle of play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice<Move> {
    /// It is won.
    Won,
    /// It can be won by these moves, and by no fewer.
    Play(Vec<Move>),
    /// It can no longer be won.
    Lost,
    /// The budget ran out.
    Unknown,
}

/// How the game stands in `position`, which must be one of `puzzle`'s own.
pub fn advise<P: Design>(puzzle: &P, position: &P::Position, budget: &Budget) -> Advice<P::Move> {
    if puzzle.is_won(position) {
        return Advice::Won;
    }
    search(puzzle, position, &Meter::new(&budget.max_moves(u32::MAX))).unwrap_or(Advice::Unknown)
}

fn search<P: Design>(puzzle: &P, position: &P::Position, meter: &Meter) -> Result<Advice<P::Move>, Spent> {
    let mut at_least = 1;
    for easier in puzzle.easier(position) {
        meter.check(0)?;
        let plan = match easier.solve(&meter.remainder()) {
            Outcome::Optimal(plan) => plan,
            Outcome::Unsolvable => return Ok(Advice::Lost),
            Outcome::OverLimit | Outcome::Unknown { .. } => return Err(Spent),
        };
        let end = plan.iter().try_fold(position.clone(), |from, chosen| puzzle.play(&from, chosen));
        if end.is_ok_and(|end| puzzle.is_won(&end)) {
            return Ok(Advice::Play(plan));
        }
        at_least = at_least.max(plan.len());
    }
    let mut slack = 0;
    loop {
        let mut graph = Graph::within(puzzle, position.clone(), at_least + slack, meter)?;
        if graph.reach_a_win()?.is_some() {
            let ways = graph.ways_to_the_last_layer()?;
            let onward = |from: usize| graph.best_moves(from, &ways).next();
            let steps = iter::successors(onward(0), |&(_, to)| onward(to));
            return Ok(Advice::Play(steps.map(|(chosen, _)| chosen).collect()));
        }
        if !graph.left_any_out() {
            return Ok(Advice::Lost);
        }
        slack += 2 + slack / 2;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        Puzzle,
        carts::Rules,
        format::Notation,
        testing::{cart_board, drawings, plain, seeded, tilt_board},
    };

    /// Plays the legal moves that `choices` pick, and compares the advice with plain search all the way.
    fn assert_advice_is_exact<P: Design>(puzzle: &P, choices: &[usize]) {
        let mut position = puzzle.start();
        for choice in choices {
            let fewest = plain::fewest_moves_from(puzzle, position.clone());
            match advise(puzzle, &position, &Budget::default()) {
                Advice::Play(plan) => {
                    let end = plan.iter().fold(position.clone(), |from, chosen| puzzle.play(&from, chosen).unwrap());
                    assert_eq!((Some(plan.len()), puzzle.is_won(&end)), (fewest, true));
                }
                other => assert_eq!(other, if fewest == Some(0) { Advice::Won } else { Advice::Lost }, "{fewest:?}"),
            }
            let mut legal: Vec<_> = puzzle.moves(&position).flat_map(|next| puzzle.play(&position, &next)).collect();
            if legal.is_empty() {
                return;
            }
            position = legal.swap_remove(choice % legal.len());
        }
    }

    #[test]
    fn a_trail_that_is_in_the_way_on_an_open_floor_needs_no_large_search() {
        let open = "............ ".repeat(9);
        let board = cart_board(&format!("............ Aa.........b ...........B {open}"), Rules::Puzzle);
        let position = board.replay(&board.read_plan("R,D").unwrap()).last().unwrap().unwrap();
        let advice = advise(&board, &position, &Budget::default().memory(1 << 20));
        assert!(matches!(&advice, Advice::Play(plan) if plan.len() == 4), "{advice:?}");
    }

    #[test]
    fn a_cart_that_its_trail_cuts_off_is_lost_however_much_room_it_has() {
        let open = "............ ".repeat(9);
        let board = cart_board(&format!("Aa.......... #..........b B........... {open}"), Rules::Puzzle);
        let position = board.replay(&board.read_plan("R,D").unwrap()).last().unwrap().unwrap();
        assert_eq!(advise(&board, &position, &Budget::default().memory(1 << 20)), Advice::Lost);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn advice_on_marbles_is_exact(
            drawing in prop_oneof![drawings(5, 5, "RBO"), drawings(4, 5, "RRBO"), drawings(4, 4, "RRTTO")],
            choices in prop::collection::vec(0..60_usize, 5),
        ) {
            assert_advice_is_exact(&tilt_board(&drawing), &choices);
        }

        #[test]
        fn advice_on_carts_is_exact(
            drawing in prop_oneof![drawings(3, 4, "abAB"), drawings(3, 3, "abcABC"), drawings(4, 4, "aA")],
            rules in prop_oneof![4 => Just(Rules::Puzzle), 1 => Just(Rules::Mapf)],
            choices in prop::collection::vec(0..60_usize, 5),
        ) {
            assert_advice_is_exact(&cart_board(&drawing, rules), &choices);
        }
    }
}
