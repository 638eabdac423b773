//! What tells which move is playing: a caption, and below it the plan as arrows or a bar that fills.

use super::{
    PAD,
    look::{FAINT, FLOOR, GOLD, INK, LINE, Look, WALL},
    short, spaced,
    timeline::Timeline,
};
use crate::{Kind, Lang, words::picture as words};

/// The room for one arrow, in pixels.
pub(super) const ARROW: f64 = 18.0;
/// A column of arrows, one a route, and the gap after it.
const CHIP: (f64, f64) = (22.0, 4.0);
const CAPTION: f64 = 34.0;
const MOST_CHIPS: usize = 60;
const MOST_ROUTES: usize = 3;
/// The caption of a longer plan counts in strides.
const MOST_CAPTIONS: usize = 201;

/// Whether a move can be shown as one arrow for each route.
pub(super) fn has_arrows(look: Look) -> bool {
    look.scene.routes.len() <= MOST_ROUTES
}

/// What route number `route` does in move `number`, around the pixel `(x, y)`. A cart at rest gets a dot.
pub(super) fn arrow(look: Look, route: usize, number: usize, (x, y): (f64, f64)) -> String {
    let path = match look.scene.routes[route].as_bytes().get(number - 1) {
        Some(b'U') => "m0 5v-10m-4 4l4-4 4 4",
        Some(b'D') => "m0-5v10m-4-4l4 4 4-4",
        Some(b'L') => "m5 0h-10m4-4l-4 4 4 4",
        Some(b'R') => "m-5 0h10m-4-4l4 4-4 4",
        _ => "h.1",
    };
    let paint = if look.scene.kind == Kind::Carts { look.paint(look.scene.tracks[route].piece) } else { INK };
    format!(
        r#"<path d="M{} {}{path}" fill="none" stroke="{paint}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>"#,
        short(x),
        short(y),
    )
}

/// A footer in three layers, in pixels.
pub(super) struct Footer {
    /// Lies below `moving`.
    pub(super) back: String,
    pub(super) moving: String,
    pub(super) front: String,
    pub(super) height: f64,
}

impl Footer {
    pub(super) fn new(look: Look, timeline: &Timeline, top: f64, width: f64, lang: Lang) -> Self {
        let (kind, moves) = (look.scene.kind, look.scene.moves);
        let baseline = short(top + CAPTION - 10.0);
        let back = format!(
            "<text x=\"{}\" y=\"{baseline}\" font-size=\"13\" font-weight=\"normal\" text-anchor=\"end\" fill=\"{FAINT}\">{}</text>\n",
            short(PAD + width),
            words::length(kind, moves, lang),
        );
        let mut footer = Self { back, moving: String::new(), front: String::new(), height: CAPTION };
        let numbers = spaced(moves, MOST_CAPTIONS);
        for (index, &number) in numbers.iter().enumerate() {
            footer.moving += &format!(
                "<text x=\"{PAD}\" y=\"{baseline}\" font-size=\"15\" fill=\"{INK}\" opacity=\"{}\">{}{}</text>\n",
                u8::from(number == 0),
                words::caption(kind, number, lang),
                timeline.show(number, numbers.get(index + 1).copied()),
            );
        }
        if has_arrows(look) && moves <= MOST_CHIPS {
            footer.add_chips(look, timeline, top + CAPTION, width);
        } else {
            footer.add_bar(timeline, top + CAPTION, width);
        }
        footer
    }

    fn add_chips(&mut self, look: Look, timeline: &Timeline, top: f64, width: f64) {
        let (moves, routes, (side, gap)) = (look.scene.moves, look.scene.routes.len(), CHIP);
        let height = side + (routes - 1) as f64 * ARROW;
        let per_row = ((width + gap) / (side + gap)) as usize;
        for number in 1..=moves {
            let x = PAD + ((number - 1) % per_row) as f64 * (side + gap);
            let y = top + ((number - 1) / per_row) as f64 * (height + gap);
            let chip = format!(r#"<rect x="{x}" y="{}" width="{side}" height="{height}" rx="6""#, short(y));
            let lit = timeline.show(number, (number < moves).then_some(number + 1));
            self.back += &format!("{chip} fill=\"{FLOOR}\"/>\n");
            self.moving +=
                &format!("{chip} fill=\"#ffe6a3\" stroke=\"{GOLD}\" stroke-width=\"2\" opacity=\"0\">{lit}</rect>\n");
            for route in 0..routes {
                self.front += &arrow(look, route, number, (x + side / 2.0, y + side / 2.0 + route as f64 * ARROW));
            }
            self.front.push('\n');
        }
        self.height += moves.div_ceil(per_row) as f64 * (height + gap) - gap;
    }

    fn add_bar(&mut self, timeline: &Timeline, top: f64, width: f64) {
        const THICKNESS: f64 = 6.0;
        let bar = format!(r#"<rect x="{PAD}" y="{}" height="{THICKNESS}" rx="3""#, short(top));
        self.back += &format!("{bar} width=\"{}\" fill=\"{LINE}\"/>\n", short(width));
        self.moving += &format!("{bar} width=\"0\" fill=\"{WALL}\">{}</rect>\n", timeline.fill("width", width));
        self.height += THICKNESS;
    }
}
