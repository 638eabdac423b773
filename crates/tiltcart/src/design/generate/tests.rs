use itertools::Itertools;

use super::*;
use crate::{
    Kind, Progress,
    design::{Design, analyze},
    testing::plain,
};

fn order(size: &str, pieces: Pieces, difficulty: Difficulty, count: u32) -> Order {
    Order { count, ..Order::new(size.parse().unwrap(), pieces, difficulty).unwrap() }
}

/// The boards, and whether the order was met within `boards_tried`.
fn made(order: &Order, threads: usize, boards_tried: u64) -> (Vec<Board>, bool) {
    let (mut boards, stop) = (Vec::new(), |progress: Progress| progress.positions > boards_tried);
    let met = generate(order, &Budget::default().threads(threads).stop_when(&stop), &mut |board| {
        assert_eq!(crate::format::text(&board).parse::<Board>().unwrap(), board);
        boards.push(board);
    });
    (boards, met)
}

/// The fewest moves by plain search, the shortest plans, and the idle walls.
fn facts(board: &Board) -> (Option<usize>, u64, usize) {
    fn of<P: Design>(puzzle: &P) -> (Option<usize>, u64, usize) {
        let analysis = analyze(puzzle, &Budget::default(), &mut |_| false);
        (
            plain::fewest_moves(puzzle),
            analysis.shortest_plans.unwrap().to_u64().unwrap(),
            analysis.idle_walls.unwrap().len(),
        )
    }
    match board {
        Board::Tilt(board) => of(board),
        Board::Carts(board) => of(board),
    }
}

#[test]
fn a_pack_rises_through_its_range_with_one_plan_and_no_idle_wall() {
    for (size, pieces) in [
        ("6x6", Pieces::judges(Kind::Tilt)),
        ("4x5", Pieces::marbles(2, 1).unwrap()),
        ("3x4", Pieces::judges(Kind::Carts)),
    ] {
        let order = Order { unique: true, minimal: true, ..order(size, pieces, Difficulty::Moves(3..=6), 4) };
        let (boards, met) = made(&order, 1, 5_000_000);
        assert!(met);
        assert_eq!(boards.iter().map(facts).collect_vec(), [3, 4, 5, 6].map(|moves| (Some(moves), 1, 0)));
    }
}

#[test]
fn a_seed_gives_the_same_boards_on_any_number_of_threads() {
    let order = order("3x3", Pieces::judges(Kind::Tilt), Difficulty::Moves(3..=3), 25);
    let alone = made(&order, 1, 1_000_000);
    assert!(alone.1);
    assert_eq!(made(&order, 3, 1_000_000), alone);
}

#[test]
fn a_short_puzzle_is_found_on_a_large_board() {
    let (boards, met) = made(&order("60x60", Pieces::judges(Kind::Tilt), Difficulty::Moves(4..=4), 3), 1, 300_000);
    let fewest = |board: &Board| if let Board::Tilt(board) = board { plain::fewest_moves(board) } else { None };
    assert_eq!((boards.iter().map(fewest).collect_vec(), met), (vec![Some(4); 3], true));
}

#[test]
fn mirror_images_count_as_one_board_and_an_order_for_more_is_not_met() {
    // Up to mirroring, a line of three has `ROB`, `RBO` and `BRO`, and only the first can be won.
    let (boards, met) = made(&order("1x3", Pieces::judges(Kind::Tilt), Difficulty::Any, 2), 1, 20_000);
    assert_eq!((boards.len(), met), (1, false));
}

#[test]
fn an_impossible_board_is_not_simply_walled_off() {
    let (boards, _) = made(&order("4x4", Pieces::judges(Kind::Carts), Difficulty::Unsolvable, 10), 1, 1_000_000);
    assert_eq!(boards.len(), 10);
    for board in &boards {
        let Board::Carts(carts) = board else { panic!() };
        let alone = |&cart| crate::carts::Board::new(carts.floor().clone(), vec![cart], carts.rules()).unwrap();
        assert!(
            plain::fewest_moves(carts).is_none()
                && carts.carts().iter().all(|cart| plain::fewest_moves(&alone(cart)).is_some())
        );
    }
}

#[test]
fn the_search_for_the_hardest_reaches_what_the_census_proves() {
    use crate::design::census::{Census, Shard};
    for kind in [Kind::Tilt, Kind::Carts] {
        let order = order("3x4", Pieces::judges(kind), Difficulty::Hardest, 1);
        let census = Census::take(kind, order.size, Shard::WHOLE, &Budget::default(), &mut |_| {}).unwrap();
        let hardest = made(&order, 1, 100_000).0.last().map(|board| facts(board).0.unwrap() as u32);
        assert_eq!(hardest, census.by_moves.into_keys().max());
    }
}
