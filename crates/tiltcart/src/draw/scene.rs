//! A board and a plan as ground, and the track of each piece over it. From here on both puzzles look alike.

use std::collections::HashMap;

use super::Sprite;
use crate::{
    Cell, Direction, Grid, Kind, Puzzle,
    carts::{self, Names, Turn},
    format::Notation,
    tilt::{self, Tile},
};

/// What a picture in motion shows.
pub(crate) struct Scene {
    pub(super) kind: Kind,
    pub(super) names: Names,
    /// `true` where there is a wall.
    pub(super) walls: Grid<bool>,
    /// The holes, targets and goals.
    pub(super) marks: Vec<(Cell, Sprite)>,
    pub(super) tracks: Vec<Track>,
    /// The number of moves before the first illegal one.
    pub(super) moves: usize,
    /// Those moves, as [`Notation::routes`] writes them.
    pub(super) routes: Vec<String>,
}

/// Where one marble or cart goes.
pub(super) struct Track {
    pub(super) piece: Sprite,
    /// Its start, and its cell after each move. For a marble that drops, the hole is the last.
    pub(super) cells: Vec<Cell>,
    pub(super) drops: bool,
}

pub(crate) trait Staged: Puzzle {
    /// Replays `plan` by the plain rules, up to its first illegal move.
    fn scene(&self, plan: &[Self::Move]) -> Scene;
}

impl Staged for tilt::Board {
    fn scene(&self, plan: &[Direction]) -> Scene {
        let tiles = self.tiles();
        let track = |&(cell, colour)| Track { piece: Sprite::Marble(colour), cells: vec![cell], drops: false };
        let mut tracks: Vec<Track> = self.marbles().iter().map(track).collect();
        let moves = self.replay(plan).map_while(Result::ok).count() - 1;
        for (position, &direction) in self.replay(plan).map_while(Result::ok).zip(&plan[..moves]) {
            let ends: HashMap<Cell, Cell> = self.roll(&position, direction).map(|(from, to, _)| (from, to)).collect();
            for track in tracks.iter_mut().filter(|track| !track.drops) {
                let end = ends[&track.cells[track.cells.len() - 1]];
                track.cells.push(end);
                track.drops = tiles[end] == Tile::Hole;
            }
        }
        let marks = tiles.iter().filter_map(|(cell, tile)| match tile {
            Tile::Hole => Some((cell, Sprite::Hole)),
            Tile::Target => Some((cell, Sprite::Target)),
            Tile::Floor | Tile::Wall => None,
        });
        Scene {
            kind: Self::KIND,
            names: self.names(),
            walls: tiles.map(|&tile| tile == Tile::Wall),
            marks: marks.collect(),
            tracks,
            moves,
            routes: self.routes(&plan[..moves]),
        }
    }
}

impl Staged for carts::Board {
    fn scene(&self, plan: &[Turn]) -> Scene {
        let track = |cart| Track { piece: Sprite::Cart(cart), cells: Vec::new(), drops: false };
        let mut tracks: Vec<Track> = (0..self.carts().len()).map(track).collect();
        for position in self.replay(plan).map_while(Result::ok) {
            for (track, &cell) in tracks.iter_mut().zip(position.cells()) {
                track.cells.push(cell);
            }
        }
        let moves = tracks[0].cells.len() - 1;
        Scene {
            kind: Self::KIND,
            names: self.names(),
            walls: self.floor().map(|&floor| !floor),
            marks: self.carts().iter().enumerate().map(|(index, cart)| (cart.goal, Sprite::Goal(index))).collect(),
            tracks,
            moves,
            routes: self.routes(&plan[..moves]),
        }
    }
}
