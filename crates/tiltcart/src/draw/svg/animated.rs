//! The picture that plays a plan.

use itertools::Itertools;

use super::{
    PAD, document,
    footer::Footer,
    ground,
    look::{CELL, Look, distance, point},
    short,
    timeline::{Pace, Timeline},
};
use crate::{
    Cell, Kind, Lang,
    draw::scene::{Scene, Track},
};

/// CSS cannot stop SMIL, so those who ask for less motion get another layer. Every picture has these same rules.
const STYLE: &str = "<style>@media (prefers-reduced-motion:reduce){.tiltcart-moving{display:none}.tiltcart-still{display:inline}}</style>\n";
/// The room that the footer needs, in pixels.
const NARROWEST: f64 = 178.0;
/// The parts of a move that the longest roll, a drop and a cart's step take.
const ROLL: f64 = 0.6;
const DROP: f64 = 0.35;
const STEP: f64 = 0.75;
/// Carts with more turns than this drive without stopping after each.
const MOST_STOPS: usize = 60;

pub(super) fn draw(scene: &Scene, lang: Lang) -> String {
    let look = Look::fitted(scene, 720.0, (400.0 / scene.walls.cols() as f64).clamp(28.0, 52.0));
    let (board_width, board_height) = look.extent();
    let width = if scene.moves == 0 { board_width } else { board_width.max(NARROWEST) };
    let open = look.open(PAD + (width - board_width) / 2.0, PAD);
    let (floor, marks) = (ground::floor(look), ground::marks(look));
    let start: String = scene.tracks.iter().map(|track| look.placed(track.piece, track.cells[0], "")).collect();
    if scene.moves == 0 {
        let body = format!("{open}{floor}{marks}{start}</g>\n");
        return document(scene, width + 2.0 * PAD, board_height + 2.0 * PAD, &body, lang);
    }
    let motion = Motion::new(look);
    let Footer { back, moving, front, height } = Footer::new(look, &motion.timeline, PAD + board_height, width, lang);
    let trailing = || scene.tracks.iter().enumerate().filter(|_| !look.is_crowd());
    let routes: String = trailing().map(|(index, track)| look.trail(index, &track.cells, "", "")).collect();
    let trails: String = trailing().map(|(index, track)| motion.trail(index, track)).collect();
    let pieces: String = scene.tracks.iter().map(|track| motion.piece(track)).collect();
    let playing = |content: &str| format!("<g class=\"tiltcart-moving\">\n{content}</g>\n");
    let resting = |content: &str| format!("<g class=\"tiltcart-still\" display=\"none\">\n{content}</g>\n");
    let board = [floor, playing(&trails), resting(&routes), marks, playing(&pieces), resting(&start)].concat();
    let body = format!("{STYLE}{open}{board}</g>\n{back}{}{front}", playing(&moving));
    document(scene, width + 2.0 * PAD, board_height + height + 2.0 * PAD, &body, lang)
}

struct Motion<'a> {
    look: Look<'a>,
    timeline: Timeline,
    pace: Pace,
    /// The most cells that a piece covers in one move.
    longest: f64,
}

impl<'a> Motion<'a> {
    fn new(look: Look<'a>) -> Self {
        let Scene { kind, moves, tracks, .. } = look.scene;
        let (pace, beat) = match kind {
            Kind::Tilt => (Pace::Roll, (40.0 / *moves as f64).clamp(0.5, 0.9)),
            Kind::Carts if look.is_crowd() || *moves > MOST_STOPS => {
                (Pace::Even, (20.0 / *moves as f64).clamp(0.04, 0.5))
            }
            Kind::Carts => (Pace::Glide, (20.0 / *moves as f64).min(0.75)),
        };
        let legs = tracks.iter().flat_map(|track| track.cells.iter().tuple_windows());
        let longest = legs.map(|(&from, &to)| distance(from, to)).fold(1.0, f64::max);
        Self { look, timeline: Timeline::new(*moves, beat), pace, longest }
    }

    /// When a piece sets off and when it stops or turns, with its cell then. There are none if it never moves.
    fn keys(&self, track: &Track) -> Vec<(f64, Cell)> {
        let heading = |from: Cell, to: Cell| (to.row.cmp(&from.row), to.col.cmp(&from.col));
        let mut keys: Vec<(f64, Cell)> = Vec::new();
        for (played, (&from, &to)) in track.cells.iter().tuple_windows().enumerate().filter(|(_, (a, b))| a != b) {
            let begin = played as f64;
            let share = match self.pace {
                // All marbles gain speed alike, so none runs into the one ahead.
                Pace::Roll => ROLL * (distance(from, to) / self.longest).sqrt(),
                Pace::Glide => STEP,
                Pace::Even | Pace::Jump => 1.0,
            };
            match keys[..] {
                [.., (_, before), (end, _)] if end == begin && heading(before, from) == heading(from, to) => {
                    keys.pop();
                }
                [.., (end, _)] if end == begin => {}
                _ => keys.push((begin, from)),
            }
            keys.push((begin + share, to));
        }
        keys
    }

    fn piece(&self, track: &Track) -> String {
        let keys = self.keys(track);
        let points: Vec<_> = keys.iter().map(|&(time, cell)| (time, point(cell))).collect();
        let mut motion = self.timeline.animate("translate", self.pace, &points);
        if let (true, Some(&(arrival, _))) = (track.drops, keys.last()) {
            let sink = self.timeline.animate("scale", Pace::Roll, &[(arrival, 1), (arrival + DROP, 0)]);
            motion += &sink.replace("/>", r#" additive="sum"/>"#);
        }
        self.look.placed(track.piece, track.cells[0], &motion)
    }

    /// The line behind a cart. It is one long dash, which slides into view as the cart drives.
    fn trail(&self, index: usize, track: &Track) -> String {
        if self.look.scene.kind != Kind::Carts {
            return String::new();
        }
        let length: f64 = track.cells.iter().tuple_windows().map(|(&from, &to)| distance(from, to) * CELL).sum();
        let (mut at, mut left) = (track.cells[0], length);
        let hidden = |(time, cell)| {
            left -= distance(std::mem::replace(&mut at, cell), cell) * CELL;
            (time, short(left))
        };
        let keys: Vec<_> = self.keys(track).into_iter().map(hidden).collect();
        let dash = format!(r#" stroke-dasharray="{length} {}" stroke-dashoffset="{length}""#, length + CELL);
        self.look.trail(index, &track.cells, &dash, &self.timeline.animate("stroke-dashoffset", self.pace, &keys))
    }
}
