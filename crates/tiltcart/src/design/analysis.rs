//! What makes a board hard: how many plans it has, how many dead ends, and which of its walls matter.

use std::fmt;

use num_bigint::BigUint;

use super::{Advice, Design, advise, explore::Graph};
use crate::{
    Budget, Cell, Kind, Outcome,
    budget::{Meter, Spent},
};

/// A number of plans, which has no upper limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count(BigUint);

impl Count {
    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The facts about a board. Each is `None` if the budget ended before it was known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis<Move> {
    /// What the solver proved.
    pub outcome: Outcome<Vec<Move>>,
    /// The number of shortest plans.
    pub shortest_plans: Option<Count>,
    /// The first moves of those plans.
    pub best_first_moves: Option<Vec<Move>>,
    /// The walls that can each be taken away, alone, without changing the fewest moves.
    pub idle_walls: Option<Vec<Cell>>,
    /// The positions that can be reached, the start and the won ones included.
    pub states: Option<usize>,
    /// Those from which the game cannot be won.
    pub dead_states: Option<usize>,
    /// The first moves after which it cannot, which for marbles includes a tilt that drops the wrong one.
    pub losing_first_moves: Option<Vec<Move>>,
}

/// Analyses `puzzle`. Each shortest plan is shown to `each_plan`, until that returns `false`.
pub fn analyze<P: Design>(
    puzzle: &P,
    budget: &Budget,
    each_plan: &mut dyn FnMut(&[P::Move]) -> bool,
) -> Analysis<P::Move> {
    let budget = budget.max_moves(u32::MAX);
    let (shortest_plans, best_first_moves, idle_walls, states, dead_states, losing_first_moves) = Default::default();
    let outcome = puzzle.solve(&budget);
    let mut analysis =
        Analysis { outcome, shortest_plans, best_first_moves, idle_walls, states, dead_states, losing_first_moves };
    // What is found before the budget ends is kept, so the cheaper facts come first.
    let _ = fill_in(&mut analysis, puzzle, &Meter::new(&budget), each_plan);
    analysis
}

fn fill_in<P: Design>(
    analysis: &mut Analysis<P::Move>,
    puzzle: &P,
    meter: &Meter,
    each_plan: &mut dyn FnMut(&[P::Move]) -> bool,
) -> Result<(), Spent> {
    let fewest = proved_moves(&analysis.outcome)?;
    let (mut graph, mut counted) = (None, Ok(()));
    if let Some(fewest) = fewest {
        let mut to_the_win = Graph::within(puzzle, puzzle.start(), fewest, meter)?;
        counted = count_plans(analysis, &mut to_the_win, each_plan);
        graph = Some(to_the_win).filter(|graph| counted.is_ok() && !graph.is_narrowed());
    } else {
        (analysis.shortest_plans, analysis.best_first_moves) = (Some(Count(BigUint::ZERO)), Some(Vec::new()));
    }
    analysis.idle_walls = idle_walls(puzzle, fewest, meter).ok();
    analysis.losing_first_moves = losing_first_moves(puzzle, analysis, meter).ok();
    counted?;
    let mut graph = graph.map_or_else(|| Graph::new(puzzle, puzzle.start(), meter), Ok)?;
    let alive = graph.alive()?;
    (analysis.states, analysis.dead_states) = (Some(alive.len()), Some(alive.iter().filter(|&&alive| !alive).count()));
    Ok(())
}

fn losing_first_moves<P: Design>(puzzle: &P, known: &Analysis<P::Move>, meter: &Meter) -> Result<Vec<P::Move>, Spent> {
    let (start, mut losing) = (puzzle.start(), Vec::new());
    let mut lease = meter.lease(0)?;
    // They are in the order of all moves, and need no search.
    let mut best = known.best_first_moves.iter().flatten().peekable();
    for chosen in puzzle.moves(&start).take_while(|_| !puzzle.is_won(&start)) {
        meter.check(0)?;
        if best.next_if_eq(&&chosen).is_some() {
            continue;
        }
        let advice = puzzle.play(&start, &chosen).map(|after| match known.outcome {
            Outcome::Unsolvable => Advice::Lost,
            _ => advise(puzzle, &after, &meter.remainder()),
        });
        match advice {
            Ok(Advice::Unknown) => return Err(Spent),
            Ok(Advice::Won | Advice::Play(_)) => {}
            // Carts that collide have not made a move at all, but a tilt that drops the wrong marble is one.
            Err(_) if P::KIND != Kind::Tilt => {}
            Ok(Advice::Lost) | Err(_) => {
                lease.grow(P::footprint(&start))?;
                losing.push(chosen);
            }
        }
    }
    Ok(losing)
}

fn count_plans<P: Design>(
    analysis: &mut Analysis<P::Move>,
    graph: &mut Graph<P>,
    each_plan: &mut dyn FnMut(&[P::Move]) -> bool,
) -> Result<(), Spent> {
    graph.reach_a_win()?;
    let ways = graph.ways_to_the_last_layer()?;
    let onward = |from: usize| graph.best_moves(from, &ways);
    analysis.shortest_plans = Some(Count(ways[0].clone()));
    analysis.best_first_moves = Some(onward(0).map(|(chosen, _)| chosen).collect());

    let (mut plan, mut choices) = (Vec::new(), vec![onward(0)]);
    let mut wanted = !graph.is_won(0) || each_plan(&plan);
    while wanted && let Some(next) = choices.last_mut().map(Iterator::next) {
        let Some((chosen, to)) = next else {
            choices.pop();
            plan.pop();
            continue;
        };
        plan.push(chosen);
        choices.push(onward(to));
        wanted = !graph.is_won(to) || each_plan(&plan);
    }
    Ok(())
}

pub(super) fn proved_moves<Move>(outcome: &Outcome<Vec<Move>>) -> Result<Option<usize>, Spent> {
    match outcome {
        Outcome::Unknown { .. } => Err(Spent),
        outcome => Ok(outcome.plan().map(Vec::len)),
    }
}

/// Whether the board has the same `fewest` moves without the wall on `cell`.
pub(super) fn is_idle<P: Design>(
    puzzle: &P,
    cell: Cell,
    fewest: Option<usize>,
    budget: &Budget,
) -> Result<bool, Spent> {
    let budget = budget.max_moves(fewest.map_or(u32::MAX, |moves| moves as u32));
    Ok(proved_moves(&puzzle.without_wall(cell).solve(&budget))? == fewest)
}

fn idle_walls<P: Design>(puzzle: &P, fewest: Option<usize>, meter: &Meter) -> Result<Vec<Cell>, Spent> {
    let mut idle = Vec::new();
    for wall in puzzle.walls() {
        meter.check(0)?;
        if is_idle(puzzle, wall, fewest, &meter.remainder())? {
            idle.push(wall);
        }
    }
    Ok(idle)
}

/// Whether a board that needs `fewest` moves has exactly one shortest plan.
pub(super) fn has_one_shortest_plan<P: Design>(puzzle: &P, fewest: usize, budget: &Budget) -> Result<bool, Spent> {
    let meter = Meter::new(budget);
    let mut graph = Graph::within(puzzle, puzzle.start(), fewest, &meter)?;
    graph.reach_a_win()?;
    Ok(graph.ways_to_the_last_layer()?[0] == BigUint::from(1_u8))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::{
        Direction::{self, *},
        Puzzle,
        carts::Rules,
        testing::{cart_board, drawings, seeded, tilt_board},
    };

    fn analysis<P: Design>(puzzle: &P) -> Analysis<P::Move> {
        analyze(puzzle, &Budget::default(), &mut |_| false)
    }

    #[test]
    fn positions_and_first_moves_are_counted_by_the_rules() {
        let facts = analysis(&tilt_board("R.#B .O##"));
        assert_eq!((facts.states, facts.dead_states), (Some(4), Some(0)));
        assert_eq!((facts.best_first_moves, facts.losing_first_moves), (Some(vec![Down, Right]), Some(vec![])));
        let facts = analysis(&tilt_board("R.O.B"));
        assert_eq!((facts.best_first_moves, facts.losing_first_moves), (Some(vec![Right]), Some(vec![Left])));
    }

    #[test]
    fn a_cart_that_sets_off_the_wrong_way_is_lost() {
        let facts = analysis(&cart_board(".a.A", Rules::Puzzle));
        assert_eq!((facts.states, facts.dead_states, facts.losing_first_moves.unwrap().len()), (Some(4), Some(1), 1));
    }

    #[test]
    fn a_wall_is_idle_if_the_answer_is_the_same_without_it() {
        assert_eq!(analysis(&tilt_board("R.#. .O.# ....")).idle_walls, Some(vec![Cell::new(1, 3)]));
        assert_eq!(analysis(&tilt_board("R.#. .... .O.. ....")).idle_walls, Some(vec![]));
    }

    #[test]
    fn the_number_of_plans_does_not_overflow() {
        let open = format!("a{0}.\n{1}.{0}A", ".".repeat(38), format!("{}\n", ".".repeat(40)).repeat(38));
        let routes = analysis(&cart_board(&open, Rules::Mapf)).shortest_plans.unwrap();
        let choose = (1..=39_u128).fold(1, |ways, k| ways * (39 + k) / k);
        assert_eq!((routes.to_string(), routes.to_u64()), (choose.to_string(), None));
    }

    #[test]
    fn facts_that_the_budget_does_not_reach_are_left_open() {
        let facts =
            analyze(&cart_board("aA.. .... .... bB..", Rules::Puzzle), &Budget::default().memory(50_000), &mut |_| {
                false
            });
        assert_eq!((facts.shortest_plans.and_then(|count| count.to_u64()), facts.states), (Some(1), None));
    }

    #[test]
    fn plans_on_an_open_floor_are_counted_without_listing_their_trails() {
        let rows = |count| "................. ".repeat(count);
        let board = cart_board(&format!("a........b....... {}.......A........B", rows(6)), Rules::Puzzle);
        let facts = analyze(&board, &Budget::default().memory(4 << 20), &mut |_| false);
        // Each cart takes 7 steps down among 14, and their columns never meet.
        assert_eq!(facts.shortest_plans.and_then(|count| count.to_u64()), Some(3432 * 3432));
        assert_eq!((facts.states, facts.losing_first_moves), (None, Some(vec![])));
    }

    /// The ways to win in exactly `moves` moves, by trying every one.
    fn plans_by_trial<P: Puzzle>(puzzle: &P, from: &P::Position, moves: usize) -> u64 {
        let onward = puzzle.moves(from).flat_map(|chosen| puzzle.play(from, &chosen));
        if moves == 0 {
            puzzle.is_won(from).into()
        } else {
            onward.map(|to| plans_by_trial(puzzle, &to, moves - 1)).sum()
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn cart_plans_are_each_listed_once(drawing in prop_oneof![drawings(4, 4, "abAB"), drawings(3, 3, "abcABC")]) {
            let (board, mut listed) = (cart_board(&drawing, Rules::Puzzle), Vec::new());
            let facts = analyze(&board, &Budget::default(), &mut |plan| { listed.push(plan.to_vec()); true });
            let expected = plans_by_trial(&board, &board.start(), facts.outcome.plan().map_or(0, Vec::len));
            prop_assert_eq!((facts.shortest_plans.unwrap().to_u64(), listed.len() as u64), (Some(expected), expected));
            prop_assert!(listed.iter().all_unique() && listed.iter().all(|plan| board.verify(plan).is_ok()));
        }

        #[test]
        fn the_plans_listed_are_all_that_win(drawing in drawings(4, 4, "RBO")) {
            let (board, mut listed) = (tilt_board(&drawing), Vec::new());
            let facts = analyze(&board, &Budget::default(), &mut |plan| { listed.push(plan.to_vec()); true });
            let moves = facts.outcome.plan().map_or(0, Vec::len);
            prop_assume!(moves < 7);
            let all = itertools::repeat_n(Direction::ALL, moves).multi_cartesian_product();
            prop_assert_eq!(&listed, &all.filter(|plan| board.verify(plan).is_ok()).collect_vec());
            prop_assert_eq!(facts.shortest_plans.unwrap().to_u64(), Some(listed.len() as u64));
        }
    }
}
