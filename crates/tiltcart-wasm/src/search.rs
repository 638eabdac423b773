//! Solutions and hints.

use serde::Serialize;
use tiltcart::{
    Board, Budget, Outcome, describe_outcome,
    design::{Advice, Design, advise},
    format::Problem,
};

use crate::words::{Refusal, Said};

#[derive(Serialize)]
pub(crate) struct Solution {
    status: &'static str,
    /// The best plan found.
    plan: Option<String>,
    said: Said,
    /// What the judge expects, for each problem that could give this board.
    outputs: Vec<(u32, String)>,
}

/// `puzzle` is what `board` holds.
pub(crate) fn solve<P: Design>(board: &Board, puzzle: &P, budget: &Budget) -> Solution {
    let outcome = puzzle.solve(budget);
    let status = match outcome {
        Outcome::Optimal(_) => "optimal",
        Outcome::Unsolvable => "unsolvable",
        Outcome::OverLimit | Outcome::Unknown { .. } => "unknown",
    };
    let plan = outcome.plan().map(|plan| puzzle.write_plan(plan));
    let fitting = Problem::ALL.iter().filter(|problem| problem.misfit(board).is_none());
    let outputs = fitting.map(|problem| (problem.number(), problem.answer(puzzle, &outcome))).collect();
    Solution { status, plan, said: described(puzzle, &outcome, budget), outputs }
}

fn described<P: Design>(puzzle: &P, outcome: &Outcome<Vec<P::Move>>, budget: &Budget) -> Said {
    let obstacle = matches!(outcome, Outcome::Unsolvable).then(|| puzzle.obstacle(budget)).flatten();
    Said::new(|lang| describe_outcome(puzzle, outcome, obstacle.as_ref(), lang))
}

/// How a game stands.
#[derive(Serialize)]
#[serde(tag = "status", rename_all = "camelCase")]
pub(crate) enum Hint {
    /// It can be won in `remaining` more moves and no fewer, beginning with `moves`. From the start it takes `fewest`.
    Open {
        remaining: usize,
        moves: Vec<String>,
        fewest: usize,
    },
    /// It cannot, but it could after the first `keep` moves.
    Lost {
        keep: usize,
    },
    /// It never could.
    Impossible {
        said: Said,
    },
    Unknown,
}

/// The hint after the moves of `plan`, the last of which may have lost the game. `whole` asks for every move to go.
pub(crate) fn hint<P: Design>(puzzle: &P, plan: &str, whole: bool, budget: &Budget) -> Result<Hint, Refusal> {
    let played = puzzle.read_plan(plan)?;
    let mut positions: Vec<_> = puzzle.replay(&played).map_while(Result::ok).collect();
    // The solvers reach much further than `advise`, and the rest of a shortest plan is a shortest plan too.
    let outcome = puzzle.solve(budget);
    let best = match &outcome {
        Outcome::Optimal(best) => best,
        Outcome::Unsolvable => return Ok(Hint::Impossible { said: described(puzzle, &outcome, budget) }),
        Outcome::OverLimit | Outcome::Unknown { .. } => return Ok(Hint::Unknown),
    };
    let on_course = puzzle.replay(best).zip(&positions).enumerate();
    let on_course =
        on_course.filter(|(_, (ideal, actual))| ideal.as_ref() == Ok(actual)).last().map_or(0, |(at, _)| at);
    let open = |remaining, moves: &[P::Move]| Hint::Open {
        remaining,
        moves: moves.iter().map(|chosen| puzzle.write_move(chosen)).collect(),
        fewest: best.len(),
    };
    if on_course == played.len() {
        return Ok(open(best.len() - on_course, &best[on_course..]));
    }
    if positions.len() > played.len()
        && let Some(position) = positions.pop()
    {
        match advise(puzzle, &position, budget) {
            Advice::Won => return Ok(open(0, &[])),
            Advice::Play { remaining, next } => {
                let moves = advised(puzzle, position, next, if whole { remaining } else { 1 }, budget);
                return Ok(moves.map_or(Hint::Unknown, |moves| open(remaining, &moves)));
            }
            Advice::Lost => {}
            _ => return Ok(Hint::Unknown),
        }
    }
    let winnable = |&keep: &usize| matches!(advise(puzzle, &positions[keep], budget), Advice::Play { .. });
    Ok(Hint::Lost { keep: (on_course + 1..positions.len()).rev().find(winnable).unwrap_or(on_course) })
}

/// The first `count` moves of a shortest way from `position` that begins with `first`.
fn advised<P: Design>(
    puzzle: &P,
    mut position: P::Position,
    first: P::Move,
    count: usize,
    budget: &Budget,
) -> Option<Vec<P::Move>> {
    let mut moves = vec![first];
    while moves.len() < count {
        position = puzzle.play(&position, moves.last()?).ok()?;
        let Advice::Play { next, .. } = advise(puzzle, &position, budget) else { return None };
        moves.push(next);
    }
    Some(moves)
}
