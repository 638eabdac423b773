//! Plans as SVG. A picture holds only numbers and our own words, so nothing in it needs escaping.
//!
//! Looks are attributes and motion is SMIL. Neither has names that two pictures on one page could fight over, and a
//! viewer that knows neither CSS nor SMIL still shows the start.

mod animated;
mod footer;
mod ground;
mod look;
mod still;
#[cfg(test)]
mod tests;
mod timeline;

use std::fmt::{self, Display};

use super::{Draw, scene::Scene};
use crate::{Lang, words::picture as words};

/// The margin around everything, in pixels.
const PAD: f64 = 16.0;
/// A longer plan is left out of the description.
const MOST_LETTERS_READ_OUT: usize = 300;

/// An SVG document that plays `plan` over and over, up to its first illegal move.
///
/// With an empty plan it is a still picture of the board. It needs no script and no other file.
///
/// ```
/// use tiltcart::{Budget, Cell, Grid, Lang, Puzzle, draw, tilt::{Board, Colour, Tile}};
///
/// let tiles = Grid::new(3, vec![Tile::Floor, Tile::Floor, Tile::Hole]).unwrap();
/// let board = Board::new(tiles, vec![(Cell { row: 0, col: 0 }, Colour::Red)]).unwrap();
/// let outcome = board.solve(&Budget::default());
/// assert!(draw::animation(&board, outcome.plan().unwrap(), Lang::English).contains("Moves: R"));
/// ```
pub fn animation<P: Draw>(puzzle: &P, plan: &[P::Move], lang: Lang) -> String {
    animated::draw(&puzzle.scene(plan), lang)
}

/// A still SVG document of the start and the position after each move of `plan`, up to its first illegal move.
///
/// Of a plan with too many positions for a page it shows evenly spaced ones, with the first and the last.
pub fn strip<P: Draw>(puzzle: &P, plan: &[P::Move], lang: Lang) -> String {
    still::draw(&puzzle.scene(plan), lang)
}

/// Puts `body` on a card with a colour of its own, so that it reads the same on any page.
fn document(scene: &Scene, width: f64, height: f64, body: &str, lang: Lang) -> String {
    let (width, height) = (width.ceil(), height.ceil());
    let plan = scene.routes.join(",");
    let plan = (scene.moves > 0 && plan.len() <= MOST_LETTERS_READ_OUT).then_some(plan.as_str());
    let size = (scene.walls.rows(), scene.walls.cols());
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="system-ui,Segoe UI,Helvetica,Arial,sans-serif" font-weight="bold">
<title>{}</title>
<desc>{}</desc>
<rect x=".5" y=".5" width="{}" height="{}" rx="12" fill="{}" stroke="{}"/>
{body}</svg>
"#,
        words::title(scene.kind, scene.moves, lang),
        words::description(scene.kind, size, scene.tracks.len(), plan, lang),
        width - 1.0,
        height - 1.0,
        look::CARD,
        look::LINE,
    )
}

/// `value` to this many decimal places, in as few characters as can be.
fn rounded(value: f64, places: usize) -> impl Display {
    fmt::from_fn(move |formatter| {
        let text = format!("{value:.places$}");
        let text = text.trim_end_matches('0').trim_end_matches('.');
        formatter.write_str(if text.starts_with("0.") { &text[1..] } else { text })
    })
}

/// A length, closely enough for any zoom.
fn short(value: f64) -> impl Display {
    rounded(value, 2)
}

/// At most `most` of the numbers from 0 to `last`, at a round stride, with both ends. `most` is at least 2.
fn spaced(last: usize, most: usize) -> Vec<usize> {
    let least = last.div_ceil(most - 1).max(1);
    let power = 10usize.pow(least.ilog10());
    let stride = least.next_multiple_of(power);
    (0..last).step_by(stride).chain([last]).collect()
}
