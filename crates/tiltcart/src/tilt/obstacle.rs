//! Short reasons why a tilt board cannot be won.

use hashbrown::HashSet;

use super::{Board, Colour, Position, layout::Layout, rooms};
use crate::{
    Budget, Cell, Direction, Puzzle,
    budget::{Meter, Spent},
};

/// A reason why no plan exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// There are fewer reds than targets.
    TooFewReds,
    /// Walls separate the red that starts on this cell from every hole.
    WalledOff(Cell),
    /// The area that walls and holes close around the target on this cell has more targets than reds.
    TargetWalledOff(Cell),
    /// The target on this cell is too far from every wall for the marbles that can come near it to pile up to it.
    NothingToRestAgainst(Cell),
    /// The one red can drop, but each tilt that drops it drops the one blue too.
    BlueDropsToo,
    /// The one red never drops while the one blue is on the board, though the blue can drop.
    BlueDropsFirst,
    /// No sequence of tilts takes either of the two marbles to a hole.
    HoleOutOfReach,
}

pub(super) fn find(board: &Board, budget: &Budget) -> Option<Obstacle> {
    if board.is_won(&board.start) {
        return None;
    }
    let meter = Meter::new(budget);
    let layout = Layout::new(board, &meter).ok()?;
    let is_pair = matches!(board.marbles(), [(_, one), (_, other)] if one != other) && board.targets.is_empty();
    match rooms::marbles_that_matter(&layout, board.marbles(), &meter).ok()? {
        Err(obstacle) => Some(obstacle),
        Ok(_) if is_pair => survey_pair(board, &meter).ok()?,
        Ok(_) => None,
    }
}

/// Tries every tilt from every position that one red and one blue can reach, and tells how the losing ones lose.
fn survey_pair(board: &Board, meter: &Meter) -> Result<Option<Obstacle>, Spent> {
    const BYTES_A_POSITION: usize = 200;
    let (mut lease, mut pacer) = (meter.lease(0)?, meter.pacer());
    let mut seen: HashSet<Position> = [board.start()].into_iter().collect();
    let mut open = vec![board.start()];
    let (mut blue_drops, mut both_drop) = (false, false);
    while let Some(position) = open.pop() {
        pacer.tick(board.tiles.rows() + board.tiles.cols())?;
        lease.grow(BYTES_A_POSITION)?;
        for direction in Direction::ALL {
            match board.play(&position, &direction) {
                Ok(after) if board.is_won(&after) => return Ok(None),
                Ok(after) => {
                    if !seen.contains(&after) {
                        seen.insert(after.clone());
                        open.push(after);
                    }
                }
                Err(_) => {
                    let two_reds = position.marbles.iter().map(|&(cell, _)| (cell, Colour::Red)).collect();
                    let after = board.play(&Position { marbles: two_reds }, &direction);
                    both_drop |= after.is_ok_and(|after| after.marbles.is_empty());
                    blue_drops = true;
                }
            }
        }
    }
    Ok(Some(match (both_drop, blue_drops) {
        (true, _) => Obstacle::BlueDropsToo,
        (false, true) => Obstacle::BlueDropsFirst,
        (false, false) => Obstacle::HoleOutOfReach,
    }))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{drawings, plain, seeded, tilt_board};

    fn obstacle(drawing: &str) -> Option<Obstacle> {
        find(&tilt_board(drawing), &Budget::default())
    }

    #[test]
    fn each_reason_is_given_where_it_holds() {
        assert_eq!(obstacle("R.TT"), Some(Obstacle::TooFewReds));
        assert_eq!(obstacle(".R#BO"), Some(Obstacle::WalledOff(Cell::new(0, 1))));
        assert_eq!(obstacle("RR#RTT"), Some(Obstacle::TargetWalledOff(Cell::new(0, 4))));
        let target_in_the_middle = "R...R
                                    .....
                                    ..T..
                                    .....
                                    .....";
        assert_eq!(obstacle(target_in_the_middle), Some(Obstacle::NothingToRestAgainst(Cell::new(2, 2))));
        let second_target = target_in_the_middle.replacen('.', "T", 1);
        assert_eq!(obstacle(&second_target), Some(Obstacle::NothingToRestAgainst(Cell::new(2, 2))));
        assert_eq!(obstacle("BR.O"), Some(Obstacle::BlueDropsToo));
        let hole_in_the_middle = "R...B
                                  .....
                                  ..O..
                                  .....
                                  .....";
        assert_eq!(obstacle(hole_in_the_middle), Some(Obstacle::HoleOutOfReach));
        let red_cannot_turn_in = "R....
                                  ##.##
                                  B.O##";
        assert_eq!(obstacle(red_cannot_turn_in), Some(Obstacle::BlueDropsFirst));
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn two_marbles_have_a_reason_exactly_when_they_have_no_plan(drawing in drawings(6, 6, "RBO")) {
            prop_assert_eq!(obstacle(&drawing).is_some(), plain::fewest_moves(&tilt_board(&drawing)).is_none());
        }
    }
}
