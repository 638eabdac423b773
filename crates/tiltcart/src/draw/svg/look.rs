//! Colours, and the shapes of pieces and trails.
//!
//! On the board a cell is [`CELL`] units wide, and the origin is the middle of the first. So a piece rests at whole
//! numbers, which keeps long plans short.

use itertools::Itertools;

use super::short;
use crate::{
    Cell, Kind,
    carts::Names,
    draw::{
        Sprite,
        scene::{Scene, Track},
    },
    tilt::Colour,
};

pub(super) const CELL: f64 = 10.0;
/// The width of the wall that stands for the outside of the grid, in pixels.
pub(super) const RIM: f64 = 4.0;

pub(super) const CARD: &str = "#ffffff";
pub(super) const LINE: &str = "#ddd6c8";
pub(super) const INK: &str = "#252a37";
pub(super) const FAINT: &str = "#666c7a";
pub(super) const FLOOR: &str = "#f6f1e6";
pub(super) const WALL: &str = "#414a5f";
pub(super) const PALE_WALL: &str = "#b7bcc8";
pub(super) const GOLD: &str = "#f2b632";
/// Red, blue, then the other carts. White letters can be read on each.
const PAINTS: [&str; 10] =
    ["#d6303a", "#2262dd", "#12824c", "#b85a00", "#8a3fd1", "#087f8f", "#c42a86", "#6b7500", "#85522f", "#4a45a8"];

/// A scene at some size.
#[derive(Clone, Copy)]
pub(super) struct Look<'a> {
    pub(super) scene: &'a Scene,
    /// The width of a cell in pixels.
    pub(super) pixels: f64,
}

/// The middle of `cell`.
pub(super) fn point(cell: Cell) -> String {
    format!("{} {}", u32::from(cell.col) * CELL as u32, u32::from(cell.row) * CELL as u32)
}

/// The number of cells between two on one line.
pub(super) fn distance(from: Cell, to: Cell) -> f64 {
    f64::from(from.row.abs_diff(to.row) + from.col.abs_diff(to.col))
}

impl<'a> Look<'a> {
    /// Cells as wide as `largest` if the longer side of the board then fits into `side`.
    pub(super) fn fitted(scene: &'a Scene, side: f64, largest: f64) -> Self {
        let pixels = (side / scene.walls.rows().max(scene.walls.cols()) as f64).min(largest);
        // Whole pixels keep the edges sharp.
        Self { scene, pixels: if pixels >= 4.0 { pixels.floor() } else { pixels } }
    }

    /// The width and the height of the board with its rim, in pixels.
    pub(super) fn extent(self) -> (f64, f64) {
        let length = |cells: usize| cells as f64 * self.pixels + 2.0 * RIM;
        (length(self.scene.walls.cols()), length(self.scene.walls.rows()))
    }

    /// Opens a group in the board's units, whose rim begins at these pixels.
    pub(super) fn open(self, left: f64, top: f64) -> String {
        let [x, y] = [left, top].map(|edge| short(edge + RIM + self.pixels / 2.0));
        let scale = super::rounded(self.pixels / CELL, 6);
        format!("<g transform=\"translate({x} {y}) scale({scale})\" text-anchor=\"middle\">\n")
    }

    /// Whether letters and fine lines would be large enough to see.
    pub(super) fn is_close(self) -> bool {
        self.pixels >= 12.0
    }

    /// How much pieces are enlarged beyond their cells, so that they do not vanish on a large map.
    pub(super) fn zoom(self) -> f64 {
        (6.0 / self.pixels).max(1.0)
    }

    /// Whether there are too many pieces for their trails to be told apart.
    pub(super) fn is_crowd(self) -> bool {
        self.scene.tracks.len() > Names::LETTERS
    }

    pub(super) fn paint(self, sprite: Sprite) -> &'static str {
        match sprite {
            Sprite::Marble(colour) => PAINTS[colour as usize],
            Sprite::Cart(cart) | Sprite::Goal(cart) => {
                PAINTS[self.scene.names.letter(cart).map_or(cart, usize::from) % PAINTS.len()]
            }
            _ => INK,
        }
    }

    /// The letter or number on a piece or a goal, as in the input.
    fn label(self, sprite: Sprite, fill: &str) -> String {
        let name = |first: u8, cart: usize| match self.scene.names.letter(cart) {
            Some(letter) => char::from(first + letter).to_string(),
            None => (cart + 1).to_string(),
        };
        let text = match sprite {
            _ if !self.is_close() => return String::new(),
            Sprite::Marble(Colour::Red) => "R".into(),
            Sprite::Marble(Colour::Blue) => "B".into(),
            Sprite::Cart(cart) => name(b'a', cart),
            Sprite::Goal(cart) => name(b'A', cart),
            _ => return String::new(),
        };
        let size = (8.6 / text.len() as f64).min(4.6);
        // Slide software ignores `dominant-baseline`, so the baseline is placed here.
        let drop = if text.starts_with(char::is_lowercase) { 0.31 } else { 0.36 };
        format!(r#"<text y="{}" font-size="{}" fill="{fill}">{text}</text>"#, short(size * drop), short(size))
    }

    /// The shape of a piece or a mark, around the origin.
    pub(super) fn shape(self, sprite: Sprite) -> String {
        let (paint, zoom) = (self.paint(sprite), self.zoom());
        let disc = |radius: f64, style: &str| format!(r#"<circle r="{}" {style}/>"#, short(radius * zoom));
        let square = |half: f64, style: &str| {
            let [corner, side, round] = [-half, 2.0 * half, 1.8].map(|length| short(length * zoom));
            format!(r#"<rect x="{corner}" y="{corner}" width="{side}" height="{side}" rx="{round}" {style}/>"#)
        };
        let solid = format!(r#"fill="{paint}""#);
        let label = self.label(sprite, if matches!(sprite, Sprite::Goal(_)) { paint } else { CARD });
        let shape = match sprite {
            Sprite::Hole => {
                disc(4.2, &format!(r##"fill="#12141c" stroke="{GOLD}" stroke-width="{}""##, short(0.8 * zoom)))
            }
            Sprite::Target => square(4.5, &format!(r#"fill="{GOLD}""#)) + &disc(2.2, &format!(r#"fill="{FLOOR}""#)),
            Sprite::Marble(_) if self.is_close() => {
                disc(3.9, &solid)
                    + r##"<path d="M-3 -.9A3.1 3.1 0 0 1 -.9 -3" fill="none" stroke="#fff" stroke-opacity=".55" stroke-width=".5" stroke-linecap="round"/>"##
            }
            // With no room for a letter, the shape tells blue from red.
            Sprite::Marble(Colour::Blue) => {
                format!(r#"<path d="M-{0} 0L0 -{0}L{0} 0L0 {0}z" {solid}/>"#, short(5.0 * zoom))
            }
            Sprite::Goal(_) if self.is_close() => {
                square(4.3, &format!(r#"fill="{CARD}" stroke="{paint}" stroke-width=".5""#))
            }
            Sprite::Goal(_) => square(4.6, &format!(r#"{solid} fill-opacity=".25""#)),
            Sprite::Cart(_) if self.is_close() => square(3.4, &solid),
            _ => disc(4.4, &solid),
        };
        shape + &label
    }

    /// [`Self::shape`] on `cell`, with `more` inside its group.
    pub(super) fn placed(self, sprite: Sprite, cell: Cell, more: &str) -> String {
        format!("<g transform=\"translate({})\">{}{more}</g>\n", point(cell), self.shape(sprite))
    }

    /// A line through `cells`, a stretch of the track number `index`. Its element gets `attributes` and `content`.
    pub(super) fn trail(self, index: usize, cells: &[Cell], attributes: &str, content: &str) -> String {
        let Scene { kind, tracks, .. } = self.scene;
        let Track { piece, .. } = tracks[index];
        let path = cells.iter().dedup().tuple_windows().map(|(from, to): (&Cell, &Cell)| {
            let along = |from: u16, to: u16| (i32::from(to) - i32::from(from)) * CELL as i32;
            if from.row == to.row { ('h', along(from.col, to.col)) } else { ('v', along(from.row, to.row)) }
        });
        let straight = |a: (char, i32), b: (char, i32)| {
            if a.0 == b.0 && a.1.signum() == b.1.signum() { Ok((a.0, a.1 + b.1)) } else { Err((a, b)) }
        };
        let path: String = path.coalesce(straight).map(|(axis, length)| format!("{axis}{length}")).collect();
        if path.is_empty() {
            return path;
        }
        // Each cart has a lane of its own, so that one trail does not hide another.
        let lanes = if *kind == Kind::Carts { tracks.len().min(4) } else { 1 };
        let lane = ((index % lanes) as f64 - (lanes - 1) as f64 / 2.0) * (4.8 / lanes as f64).min(1.8);
        let (width, opacity) = if *kind == Kind::Carts { (1.2, ".6") } else { (2.4, ".3") };
        let [x, y] = [cells[0].col, cells[0].row].map(|place| short(f64::from(place) * CELL + lane));
        format!(
            "<path d=\"M{x} {y}{path}\" fill=\"none\" stroke=\"{}\" stroke-opacity=\"{opacity}\" stroke-width=\"{}\" stroke-linecap=\"round\" stroke-linejoin=\"round\"{attributes}>{content}</path>\n",
            self.paint(piece),
            short(width * self.zoom()),
        )
    }
}
