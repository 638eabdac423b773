//! Pictures are read back as XML and compared with the plain rules.

use std::collections::BTreeSet;

use itertools::Itertools;
use proptest::prelude::*;
use roxmltree::{Document, Node};

use super::{animation, strip};
use crate::{
    Budget, Cell, Direction, Grid, Lang, Puzzle,
    carts::{self, Cart, Rules, Step},
    draw::{Draw, Sprite},
    format::Notation,
    testing::{cart_board, drawings, seeded, tilt_board},
    tilt::Colour,
};

/// A letter, and the row and the column that it stands on.
type Pieces = Vec<(String, usize, usize)>;

fn numbers(text: &str) -> Vec<f64> {
    text.split(|c: char| !c.is_ascii_digit() && c != '.').filter_map(|number| number.parse().ok()).collect()
}

fn child<'a>(node: Node<'a, 'a>, wanted: impl Fn(&Node) -> bool) -> Option<Node<'a, 'a>> {
    node.children().find(wanted)
}

fn label(piece: Node) -> Option<String> {
    child(piece, |node| node.has_tag_name("text"))?.text().map(String::from)
}

/// The value of an animation at this part of its loop. Eased ones may be asked only while they rest.
fn value_at(animation: Node, part: f64) -> Vec<f64> {
    let times = numbers(animation.attribute("keyTimes").unwrap());
    let values: Vec<_> = animation.attribute("values").unwrap().split(';').map(numbers).collect();
    assert!(times.is_sorted() && times.len() == values.len() && times[0] == 0.0 && times.last() == Some(&1.0));
    let key = times.iter().rposition(|&time| time <= part).unwrap();
    match animation.attribute("calcMode") {
        Some("discrete") => return values[key].clone(),
        Some(_) => {
            assert_eq!(animation.attribute("keySplines").unwrap().split(';').count(), times.len() - 1);
            assert_eq!(values[key], values[key + 1], "still moving");
        }
        None => {}
    }
    let gone = (part - times[key]) / (times[key + 1] - times[key]);
    values[key].iter().zip(&values[key + 1]).map(|(from, to)| from + (to - from) * gone).collect()
}

/// The pieces and the caption that show as move `number` out of `moves` ends.
fn playing(picture: &Document, number: usize, moves: usize) -> (Pieces, String) {
    let seconds = picture.descendants().find_map(|node| node.attribute("dur")).map(numbers).unwrap()[0];
    let part = (1.0 + (number as f64 - 0.02) / moves as f64 * (seconds - 3.0)) / seconds;
    let layers = picture.descendants().filter(|node| node.attribute("class") == Some("tiltcart-moving"));
    let (mut pieces, mut captions) = (Vec::new(), Vec::new());
    for node in layers.flat_map(|layer| layer.children()) {
        let now = |name, wanted| Some(value_at(child(node, |it| it.attribute(name) == Some(wanted))?, part));
        if node.has_tag_name("text") && now("attributeName", "opacity").unwrap() == [1.0] {
            captions.push(node.text().unwrap().to_owned());
        } else if node.has_tag_name("g") && now("type", "scale") != Some(vec![0.0]) {
            let at = now("type", "translate").unwrap_or_else(|| numbers(node.attribute("transform").unwrap()));
            let [col, row] = [at[0], at[1]].map(|units| (units / 10.0).round() as usize);
            pieces.push((label(node).unwrap_or_default(), row, col));
        }
    }
    (pieces.into_iter().sorted().collect(), captions.join("|"))
}

/// The caption and the pieces of each frame of a strip, without marbles that are dropping.
fn frames(picture: &Document) -> Vec<(Pieces, String)> {
    let captions = picture.root_element().children().filter(|node| node.has_tag_name("text"));
    let boards = picture.root_element().children().filter(|node| node.has_tag_name("g"));
    let pieces = |board: Node| {
        let resting = board.children().filter_map(|node| match numbers(node.attribute("transform")?)[..] {
            [x, y] => Some((label(node).unwrap_or_default(), y as usize / 10, x as usize / 10)),
            _ => None,
        });
        resting.sorted().collect()
    };
    boards.map(pieces).zip_eq(captions.map(|node| node.text().unwrap().to_owned())).collect()
}

fn cells<P: Draw>(puzzle: &P) -> impl Iterator<Item = (usize, usize)> {
    (0..puzzle.size().0).cartesian_product(0..puzzle.size().1)
}

fn by_the_rules<P: Draw>(puzzle: &P, position: &P::Position) -> Pieces {
    let pieces = cells(puzzle).filter_map(|(row, col)| {
        let label = match puzzle.sprite(position, Cell::new(row, col)) {
            Sprite::Marble(Colour::Red) | Sprite::CoveredTarget => "R".into(),
            Sprite::Marble(Colour::Blue) => "B".into(),
            Sprite::Cart(cart) | Sprite::Arrived(cart) => match puzzle.names().letter(cart) {
                Some(letter) => char::from(b'a' + letter).into(),
                None => (cart + 1).to_string(),
            },
            _ => return None,
        };
        Some((label, row, col))
    });
    pieces.sorted().collect()
}

fn walls(picture: &Document) -> BTreeSet<(usize, usize)> {
    let is_walls = |node: &Node| node.has_tag_name("path") && node.attribute("fill") == Some(super::look::WALL);
    let path = picture.descendants().filter(is_walls).exactly_one().ok().unwrap().attribute("d").unwrap();
    let rectangles = numbers(path).into_iter().map(|number| number as usize).tuples();
    rectangles.flat_map(|(col, row, cols, rows, _)| (row..row + rows).cartesian_product(col..col + cols)).collect()
}

#[track_caller]
fn assert_follows_the_rules<P: Draw>(puzzle: &P, plan: &[P::Move], word: &str) {
    let caption = |number| if number == 0 { "Start".into() } else { format!("{word} {number}") };
    let positions = puzzle.replay(plan).map_while(Result::ok).enumerate();
    let expected: Vec<_> = positions.map(|(number, at)| (by_the_rules(puzzle, &at), caption(number))).collect();
    let (moving, still) = (animation(puzzle, plan, Lang::English), strip(puzzle, plan, Lang::English));
    let (moving, still) = (Document::parse(&moving).unwrap(), Document::parse(&still).unwrap());
    assert_eq!(frames(&still), expected);
    if let moves @ 1.. = expected.len() - 1 {
        assert_eq!((0..=moves).map(|number| playing(&moving, number, moves)).collect_vec(), expected);
    }
    let is_wall = |&(row, col): &_| puzzle.sprite(&puzzle.start(), Cell::new(row, col)) == Sprite::Wall;
    assert_eq!(walls(&moving), cells(puzzle).filter(is_wall).collect());
    assert_eq!(walls(&still), walls(&moving));
}

/// One cart in each row, which drives to the far end. Those in odd rows wait a turn halfway.
fn crowd(carts: usize, cols: usize) -> (carts::Board, Vec<carts::Turn>) {
    let fleet = (0..carts).map(|row| Cart { start: Cell::new(row, 0), goal: Cell::new(row, cols - 1) }).collect();
    let board = carts::Board::new(Grid::new(cols, vec![true; carts * cols]).unwrap(), fleet, Rules::Mapf).unwrap();
    let step =
        |turn, cart| if turn == [cols - 1, cols / 2][cart % 2] { Step::Wait } else { Step::Go(Direction::Right) };
    (board, (0..cols).map(|turn| (0..carts).map(|cart| step(turn, cart)).collect()).collect())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn marbles_rest_where_the_rules_say_up_to_the_first_illegal_tilt(
        drawing in prop_oneof![drawings(6, 6, "RBO"), drawings(6, 6, "RRRRBOO"), drawings(6, 6, "RRBBTT")],
        plan in "[UDLR]{0,12}",
    ) {
        let board = tilt_board(&drawing);
        assert_follows_the_rules(&board, &board.read_plan(&plan).unwrap(), "Tilt");
    }

    #[test]
    fn carts_stand_where_the_rules_say(drawing in drawings(4, 4, "aAbBzZ"), waiting: bool) {
        let board = cart_board(&drawing, if waiting { Rules::Mapf } else { Rules::Puzzle });
        let outcome = board.solve(&Budget::default().max_moves(12));
        assert_follows_the_rules(&board, outcome.plan().map_or(&[], Vec::as_slice), "Turn");
    }
}

#[test]
fn a_crowd_that_drives_without_stopping_keeps_time_with_the_plan() {
    let (board, plan) = crowd(30, 12);
    assert_follows_the_rules(&board, &plan, "Turn");
}

#[test]
fn a_trail_is_as_long_as_its_cart_has_driven() {
    let board = cart_board("a.# #.A", Rules::Mapf);
    let text = animation(&board, &board.read_plan("RWDR").unwrap(), Lang::English);
    let picture = Document::parse(&text).unwrap();
    let dash = picture.descendants().find(|node| node.attribute("attributeName") == Some("stroke-dashoffset")).unwrap();
    assert_eq!(dash.parent().unwrap().attribute("d"), Some("M0 0h10v10h10"));
    let hidden = [0.0, 1.0, 2.0, 3.0, 4.0].map(|turn| value_at(dash, (0.98 + 0.75 * turn) / 6.0)[0]);
    assert_eq!(hidden, [30.0, 20.0, 20.0, 10.0, 0.0]);
}

#[test]
fn a_straight_drive_costs_no_more_for_being_long_and_a_long_strip_is_thinned() {
    let (board, plan) = crowd(300, 500);
    assert!(animation(&board, &plan, Lang::English).len() < 250_000);
    let still = strip(&board, &plan, Lang::English);
    let frames = frames(&Document::parse(&still).unwrap());
    assert!(still.len() < 250_000 && frames.len() > 2);
    let (pieces, caption) = frames.last().unwrap();
    assert!(caption == "Turn 500" && pieces.len() == 300 && pieces.iter().all(|piece| piece.2 == 499));
}

#[test]
fn only_an_animation_with_moves_has_motion_or_a_style_sheet() {
    let board = tilt_board("R.O B##");
    let is_still = |picture: String| !picture.contains("<animate") && !picture.contains("<style");
    assert!(is_still(animation(&board, &[], Lang::English)));
    assert!(is_still(strip(&board, &[Direction::Right], Lang::English)));
    assert!(!is_still(animation(&board, &[Direction::Right], Lang::English)));
}

#[test]
fn pictures_of_different_boards_share_no_id_and_name_themselves() {
    let ids = |drawing| {
        let text = strip(&tilt_board(drawing), &[Direction::Right], Lang::Korean);
        assert!(text.contains("<title>구슬 보드의 진행 과정(1번)</title>") && text.contains("이동 순서: R</desc>"));
        let picture = Document::parse(&text).unwrap();
        picture.descendants().filter_map(|node| node.attribute("id").map(String::from)).collect::<BTreeSet<_>>()
    };
    let (first, second) = (ids("R.O B##"), ids("RO# B##"));
    assert!(!first.is_empty() && first.is_disjoint(&second));
}
