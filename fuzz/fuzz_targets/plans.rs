//! Plans in letters and in positions, and what is said about them. An input is a plan.

#![no_main]

use std::sync::LazyLock;

use tiltcart::{
    Board, Puzzle, Rejection,
    carts::{self, Rules, Turn},
    describe_verdict,
    draw::{self, Draw, Screen},
    format::{
        Notation, json,
        movingai::{Judged, judge_positions, write_positions},
    },
};
use tiltcart_fuzz::{LANGUAGES, assert_harmless, assert_points_into, assert_sayable};

static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let with_mapf = |board: Board| match board.clone() {
        Board::Carts(carts) => vec![board, Board::Carts(carts.with_rules(Rules::Mapf))],
        Board::Tilt(_) => vec![board],
    };
    let texts = ["R.#B\n..#.\n#..O", "RR.T\n.#BT\nO...", "a..\n.#A", "a..A\nb.B#"];
    texts.into_iter().flat_map(|text| with_mapf(text.parse().expect("a board"))).collect()
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    for board in BOARDS.iter() {
        match board {
            Board::Tilt(board) => {
                letters(board, &text);
            }
            Board::Carts(board) => {
                letters(board, &text).inspect(|plan| assert_positions_agree(board, plan));
                positions(board, &text);
            }
        }
    }
});

fn letters<P: Draw>(puzzle: &P, text: &str) -> Option<Vec<P::Move>> {
    let plan = puzzle.read_plan(text).inspect_err(assert_sayable).ok()?;
    let (written, verdict) = (puzzle.write_plan(&plan), puzzle.verify(&plan));
    let again = puzzle.read_plan(&written).expect("a written plan is read");
    assert_eq!(puzzle.write_plan(&again), written);
    assert!(verdict.is_err() || puzzle.verify(&again).is_ok(), "{written} no longer wins");
    assert_presentable(puzzle, &plan, &verdict);
    Some(plan)
}

fn positions(board: &carts::Board, text: &str) {
    match judge_positions(board, text) {
        Ok(Judged { plan, verdict }) => {
            assert_presentable(board, &plan, &verdict);
            if verdict.is_ok() {
                let in_letters = board.read_plan(&board.write_plan(&plan)).expect("a written plan is read");
                assert_eq!(board.verify(&in_letters), Ok(()));
                assert_positions_agree(board, &plan);
            }
        }
        Err(error) => assert_points_into(&error, text.as_bytes()),
    }
}

/// Positions cannot tell a wait on the goal from an ended route, so they may pass where the letters do not.
fn assert_positions_agree(board: &carts::Board, plan: &[Turn]) {
    let judged = judge_positions(board, &write_positions(board, plan)).expect("written positions are read");
    assert!(board.verify(plan).is_err() || judged.verdict.is_ok(), "{judged:?}");
    if judged.verdict.is_ok() {
        assert_eq!(board.routes(&judged.plan), board.routes(plan));
    }
}

fn assert_presentable<P: Draw>(puzzle: &P, plan: &[P::Move], verdict: &Result<(), Rejection<P::Foul>>) {
    serde_json::from_str::<serde_json::Value>(&json::verdict(puzzle, plan, verdict)).expect("JSON");
    let lang = LANGUAGES[plan.len() % 2];
    assert_harmless(&describe_verdict(puzzle, plan, verdict, lang));
    let screen = Screen::of_width(40);
    draw::steps(puzzle, plan, screen, lang).take(2).for_each(|block| assert_harmless(&block));
}
