//! A plan as visualisers and other solvers write it: for each time `t` from 0, a line `t:(x,y),(x,y),`.

use std::fmt::Write;

use super::{
    Fault,
    lines::{Line, error_at_end, lines},
};
use crate::{
    Cell, Direction, Puzzle, Rejection,
    carts::{Board, Cart, Foul, Step, Turn},
    format::{InputError, plan::most_moves},
};

/// An x and a y. Another solver's plan may stray to any side of the map.
type Point = [i64; 2];

fn point(cell: Cell) -> Point {
    [cell.col.into(), cell.row.into()]
}

fn ahead([x, y]: Point, direction: Direction) -> Point {
    let (down, right) = direction.offset();
    [x + i64::from(right), y + i64::from(down)]
}

/// The position of every cart at every time of `plan`, the start included.
pub fn write_positions(board: &Board, plan: &[Turn]) -> String {
    let mut points: Vec<Point> = board.carts().iter().map(|cart| point(cart.start)).collect();
    let mut text = String::new();
    for (time, turn) in [&Turn::new()].into_iter().chain(plan).enumerate() {
        for (at, step) in points.iter_mut().zip(turn) {
            if let Step::Go(direction) = *step {
                *at = ahead(*at, direction);
            }
        }
        // Writing to a string cannot fail.
        let _ = write!(text, "{time}:").and_then(|()| points.iter().try_for_each(|[x, y]| write!(text, "({x},{y}),")));
        text.push('\n');
    }
    text
}

/// Whether `text` is meant as positions. A plan in letters has no parentheses.
pub fn holds_positions(text: &str) -> bool {
    text.contains('(') || text.contains("solution=")
}

/// A plan that was given as positions, and what the rules say to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judged {
    /// The turns up to the last arrival. From a wrong start or a jump on they are empty, so a replay ends there.
    pub plan: Vec<Turn>,
    /// As from [`Puzzle::verify`]. A wrong start counts as move 0.
    pub verdict: Result<(), Rejection<Foul>>,
}

/// Reads what [`write_positions`] writes, with any spacing and any `key=value` lines, and replays it.
pub fn judge_positions(board: &Board, text: &str) -> Result<Judged, InputError> {
    let carts = board.carts();
    let mut times = lines(text).filter(|line| !is_setting(line.text)).enumerate();
    let limit = most_moves(carts.len());
    if let Some((_, line)) = times.clone().nth(limit + 1) {
        return Err(line.error_at_start(Fault::TooManyTurns(limit)));
    }
    let (_, first) = times.next().ok_or_else(|| error_at_end(text, Fault::NoPositions))?;
    let mut before = read_line(first, 0, carts.len())?;
    let misplaced = carts.iter().zip(&before).position(|(cart, &at)| at != point(cart.start));
    let mut broken = misplaced.map(|cart| (0, Foul::WrongStart(cart, carts[cart].start)));
    let mut plan = Vec::new();
    for (time, line) in times {
        let after = read_line(line, time, carts.len())?;
        let steps = (0..carts.len()).map(|cart| step(carts[cart], before[cart], after[cart]).ok_or(cart));
        plan.push(match (broken, steps.collect()) {
            (Some(_), _) => Turn::new(),
            (None, Ok(turn)) => turn,
            (None, Err(cart)) => {
                broken = Some((time, Foul::Jumped(cart)));
                Turn::new()
            }
        });
        before = after;
    }
    while plan.pop_if(|turn| broken.is_none() && turn.iter().all(|&step| step == Step::Done)).is_some() {}
    let verdict = match (board.verify(&plan), broken) {
        (Err(earlier @ Rejection::Illegal { number, .. }), Some((time, _))) if number < time => Err(earlier),
        (_, Some((number, foul))) => Err(Rejection::Illegal { number, foul }),
        (verdict, None) => verdict,
    };
    Ok(Judged { plan, verdict })
}

/// The step between two points, or `None` for a jump. Every line lists every cart, so one on its goal is not waiting.
fn step(cart: Cart, from: Point, to: Point) -> Option<Step> {
    if from == to {
        return Some(if to == point(cart.goal) { Step::Done } else { Step::Wait });
    }
    Direction::ALL.into_iter().find(|&direction| ahead(from, direction) == to).map(Step::Go)
}

fn is_setting(text: &str) -> bool {
    text.trim_start().starts_with(char::is_alphabetic) && text.contains('=')
}

fn read_line(line: Line, time: usize, carts: usize) -> Result<Vec<Point>, InputError> {
    let mut cursor = Cursor { line, rest: line.text.trim_start() };
    let found = cursor.number()?;
    cursor.expect(':')?;
    if usize::try_from(found) != Ok(time) {
        return Err(line.error_at_start(Fault::WrongTime { expected: time, found }));
    }
    let mut points = Vec::with_capacity(carts);
    let (mut found, mut surplus) = (0, None);
    while !cursor.rest.is_empty() {
        let (start, point) = (cursor.rest, cursor.point()?);
        found += 1;
        match found <= carts {
            true => points.push(point),
            false => surplus = surplus.or(Some(start)),
        }
        cursor.skip(',');
    }
    match found == carts {
        true => Ok(points),
        false => Err(line.error(surplus.unwrap_or(cursor.rest), Fault::PositionCount { carts, found })),
    }
}

struct Cursor<'a> {
    line: Line<'a>,
    /// What is left of the line. It never begins with a space.
    rest: &'a str,
}

impl Cursor<'_> {
    fn advance(&mut self, bytes: usize) {
        self.rest = self.rest[bytes..].trim_start();
    }

    fn skip(&mut self, symbol: char) -> bool {
        let found = self.rest.starts_with(symbol);
        self.advance(if found { symbol.len_utf8() } else { 0 });
        found
    }

    fn expect(&mut self, symbol: char) -> Result<(), InputError> {
        if self.skip(symbol) { Ok(()) } else { Err(self.line.error(self.rest, Fault::Expected(Some(symbol)))) }
    }

    fn number(&mut self) -> Result<i64, InputError> {
        let length = self.rest.bytes().take_while(|byte| matches!(byte, b'0'..=b'9' | b'-')).count();
        // Reading 32 bits leaves room to take a step from any point.
        let number: i32 = self.rest[..length].parse().map_err(|_| self.line.error(self.rest, Fault::Expected(None)))?;
        self.advance(length);
        Ok(number.into())
    }

    fn point(&mut self) -> Result<Point, InputError> {
        self.expect('(')?;
        let x = self.number()?;
        self.expect(',')?;
        let y = self.number()?;
        self.expect(')')?;
        Ok([x, y])
    }
}
