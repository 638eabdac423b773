//! `tiltcart generate`

use std::{
    ops::RangeInclusive,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use clap::Args;
use tiltcart::{
    Board, Budget, Kind, Say,
    design::{Difficulty, Order, Pieces, Size, generate},
    either,
    format::{self, Notation, json},
};

use crate::{
    console::Console,
    input::PuzzleName,
    limits::Limits,
    values,
    watch::{Alarm, Watch},
    words::Message,
};

#[derive(Args)]
#[command(mut_arg("time_limit", |arg| arg.help("Stop after this long")))]
#[command(mut_arg("seed", |arg| arg.help("Choose another series of boards")))]
pub(crate) struct Generate {
    /// The puzzle
    puzzle: PuzzleName,

    /// The rows and columns of the playing area; a tilt board gets a frame around it
    #[arg(long, value_name = "RxC", value_parser = values::size)]
    size: Size,

    /// The fewest moves, as in 7, or a range for a pack in rising difficulty, as in 3..20
    #[arg(long, value_name = "N", value_parser = values::moves, group = "difficulty")]
    moves: Option<RangeInclusive<u32>>,

    /// Make impossible boards on which no red marble or cart is walled off
    #[arg(long, group = "difficulty", conflicts_with = "unique")]
    unsolvable: bool,

    /// Search until the time limit, and print the hardest board found
    #[arg(long, group = "difficulty", conflicts_with = "count")]
    hardest: bool,

    /// Allow only one shortest plan
    #[arg(long)]
    unique: bool,

    /// Allow no wall that makes no difference to the fewest moves
    #[arg(long)]
    minimal: bool,

    /// The number of boards [default: one for each number of moves]
    #[arg(long, value_name = "N", value_parser = values::whole(1..=u32::MAX))]
    count: Option<u32>,

    /// The number of red marbles [default: 1]
    #[arg(long, value_name = "N", value_parser = values::whole(1..=u16::MAX))]
    reds: Option<u16>,

    /// The number of blue marbles [default: 1]
    #[arg(long, value_name = "N", value_parser = values::whole(0..=u16::MAX))]
    blues: Option<u16>,

    /// The number of carts [default: 2]
    #[arg(long, value_name = "N", value_parser = values::whole(1..=26_u8))]
    carts: Option<u8>,

    /// Print one JSON object a board, with a shortest plan
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limits: Limits,
}

impl Generate {
    fn order(&self) -> Result<Order, Message<'static>> {
        let pieces = match (Kind::from(self.puzzle), self.reds.or(self.blues), self.carts) {
            (Kind::Tilt, _, None) => Pieces::marbles(self.reds.unwrap_or(1), self.blues.unwrap_or(1)),
            (Kind::Carts, None, carts) => Pieces::carts(carts.unwrap_or(2)),
            _ => None,
        };
        let pieces = pieces.ok_or(Message::PiecesOfTheOtherPuzzle)?;
        let too_small = Message::TooSmall(self.size, pieces.count());
        let difficulty = match &self.moves {
            Some(moves) => Difficulty::Moves(moves.clone()),
            None if self.unsolvable => Difficulty::Unsolvable,
            None if self.hardest => Difficulty::Hardest,
            None => Difficulty::Any,
        };
        let mut order = Order::new(self.size, pieces, difficulty).ok_or(too_small)?;
        (order.count, order.unique, order.minimal) = (self.count.unwrap_or(order.count), self.unique, self.minimal);
        Ok(order)
    }

    pub(crate) fn run(&self, console: &Console) {
        let order = match self.order() {
            Ok(order) => order,
            Err(message) => return console.error(&message),
        };
        let (watch, made) = (Watch::start(self.limits.time_limit), AtomicUsize::new(0));
        let stop = |_| watch.report(|| Message::Generating(made.load(Relaxed)).say(console.lang));
        let mut hardest = String::new();
        let met = generate(&order, &self.limits.budget().stop_when(&stop), &mut |board| {
            made.fetch_add(1, Relaxed);
            let (text, moves) = either!(&board, puzzle => self.written(puzzle, &board));
            if self.hardest {
                hardest = text;
                watch.aside(|| console.note(&Message::BestSoFar(board.kind(), moves).say(console.lang)));
            } else {
                watch.aside(|| console.print(text));
            }
        });
        let alarm = watch.alarm();
        drop(watch);
        console.print(&hardest);
        match alarm {
            _ if met => {}
            Some(Alarm::Time) => console.unproved(&Message::OrderNotMet(made.into_inner(), order.count)),
            _ => self.limits.conclude(true, alarm, console),
        }
    }

    /// The board as input or as JSON, and its fewest moves where they are needed.
    fn written<P: Notation>(&self, puzzle: &P, board: &Board) -> (String, usize) {
        if !self.json && !self.hardest {
            return (format::text(board), 0);
        }
        // The generator has solved it in a moment already.
        let outcome = puzzle.solve(&Budget::default());
        let text =
            if self.json { json::generated(puzzle, &outcome, &format::rows(board)) } else { format::text(board) };
        (text, outcome.plan().map_or(0, Vec::len))
    }
}
