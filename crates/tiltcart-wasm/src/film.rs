//! Where each piece is after each move of a plan.

use serde::Serialize;
use tiltcart::{
    Board, Cell, Direction, Puzzle, Rejection, Say, carts,
    design::Design,
    format::Notation,
    tilt::{self, Colour, Tile},
};

use crate::{
    scene::{converted, number},
    words::{Refusal, Said},
};

/// More carts' moves than this make no label.
const MOST_LABELLED: usize = 8;

#[derive(Default, Serialize)]
pub(crate) struct Film {
    /// The cell of each piece at the start and after each move. A marble that has dropped stays on its hole.
    frames: Vec<Vec<usize>>,
    /// One label for each move.
    moves: Vec<String>,
    won: bool,
    /// The rule that ended the plan early. A tilt that drops the wrong marble has a frame; a refused turn has none.
    foul: Option<Said>,
    /// The cart that has to choose its step next. A plan may end in the middle of a turn.
    next: Option<usize>,
}

pub(crate) fn replay(board: &Board, plan: &str) -> Result<Film, Refusal> {
    Ok(match board {
        Board::Tilt(board) => tilts(board, &board.read_plan(plan)?),
        Board::Carts(board) => turns(board, board.read_plan(plan)?),
    })
}

fn turns(board: &carts::Board, mut plan: Vec<carts::Turn>) -> Film {
    let mut film = Film::default();
    // The rules answer a turn in which nobody moves by naming the first cart that must.
    plan.push(vec![carts::Step::Done; board.carts().len()]);
    for position in board.replay(&plan).take(plan.len() + 1) {
        match position {
            Ok(_) if film.frames.len() == plan.len() => {}
            Ok(position) => {
                film.frames.push(position.cells().iter().map(|&cell| number(cell, board.floor().cols())).collect());
                film.won = board.is_won(&position);
            }
            Err(Rejection::Illegal { number, foul: carts::Foul::StoppedShort(cart, _) })
                if number + 1 >= plan.len() =>
            {
                film.next = Some(cart);
            }
            Err(Rejection::Illegal { foul, .. }) => {
                film.foul = Some(Said::new(|lang| foul.say_with(board.names(), lang)))
            }
            Err(Rejection::Unfinished) => {}
        }
    }
    let label = |turn: &carts::Turn| if turn.len() > MOST_LABELLED { String::new() } else { board.write_move(turn) };
    film.moves = plan[..film.frames.len() - 1].iter().map(label).collect();
    film
}

fn tilts(board: &tilt::Board, plan: &[Direction]) -> Film {
    let mut film = Film::default();
    let mut cells: Vec<Cell> = board.marbles().iter().map(|&(cell, _)| cell).collect();
    let frame = |cells: &[Cell]| cells.iter().map(|&cell| number(cell, board.tiles().cols())).collect();
    let mut position = board.start();
    film.frames.push(frame(&cells));
    for direction in plan {
        match board.play(&position, direction) {
            Ok(after) => position = after,
            Err(foul) => {
                film.foul = Some(Said::of(&foul));
                let Some(after) = despite_the_drop(board, &position, *direction, foul) else { break };
                position = after;
            }
        }
        follow(board, &mut cells, *direction, &position);
        film.frames.push(frame(&cells));
        film.moves.push(board.write_move(direction));
        if film.foul.is_some() {
            return film;
        }
    }
    Film { won: board.is_won(&position), ..film }
}

/// Where the marbles rest after a tilt that loses: where they would if all were red and there were no targets.
fn despite_the_drop(
    board: &tilt::Board,
    position: &tilt::Position,
    direction: Direction,
    foul: tilt::Foul,
) -> Option<tilt::Position> {
    let tiles = converted(board.tiles(), |&tile| if tile == Tile::Target { Tile::Floor } else { tile });
    let reds = position.marbles().iter().map(|&(cell, _)| (cell, Colour::Red)).collect();
    let harmless = tilt::Board::new(tiles, reds).ok().filter(|_| foul != tilt::Foul::AlreadyWon)?;
    harmless.play(&harmless.start(), &direction).ok()
}

/// Moves each of `cells` to where its marble went. A position does not tell marbles apart, but none overtakes another.
fn follow(board: &tilt::Board, cells: &mut [Cell], direction: Direction, after: &tilt::Position) {
    let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction as usize];
    let ahead = |at: &Cell| {
        let next = Cell { row: at.row.checked_add_signed(down)?, col: at.col.checked_add_signed(right)? };
        board.tiles().get(next).filter(|&&tile| tile != Tile::Wall).map(|_| next)
    };
    let along = |at: &Cell| if down == 0 { (at.row, at.col) } else { (at.col, at.row) };
    let mut rolling = Vec::new();
    for cell in cells {
        match std::iter::successors(Some(*cell), ahead).find(|&at| board.tiles()[at] == Tile::Hole) {
            Some(hole) => *cell = hole,
            None => rolling.push(cell),
        }
    }
    let mut resting: Vec<Cell> = after.marbles().iter().map(|&(cell, _)| cell).collect();
    rolling.sort_unstable_by_key(|cell| along(cell));
    resting.sort_unstable_by_key(along);
    rolling.into_iter().zip(resting).for_each(|(cell, rest)| *cell = rest);
}
