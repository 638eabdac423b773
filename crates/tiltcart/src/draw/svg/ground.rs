//! What never moves: the floor, the walls, the holes and the goals.

use itertools::Itertools;

use super::{
    look::{CELL, FLOOR, LINE, Look, PALE_WALL, RIM, WALL},
    short,
};
use crate::Grid;

/// The floor and the walls, in the board's units.
pub(super) fn floor(look: Look) -> String {
    let walls = &look.scene.walls;
    let (rows, cols) = (walls.rows(), walls.cols());
    // Small pieces would be lost among dark walls.
    let wall = if look.is_close() { WALL } else { PALE_WALL };
    let rim = RIM / look.pixels;
    let [corner, width, height, round] =
        [-rim, cols as f64 + 2.0 * rim, rows as f64 + 2.0 * rim, 1.5 * rim].map(|length| super::rounded(length, 3));
    let mut svg = format!(
        r#"<g transform="translate(-{0} -{0}) scale({CELL})"><rect x="{corner}" y="{corner}" width="{width}" height="{height}" rx="{round}" fill="{wall}"/><rect width="{cols}" height="{rows}" fill="{FLOOR}"/>"#,
        short(CELL / 2.0),
    );
    if look.is_close() {
        let across = (1..rows).map(|row| format!("M0 {row}h{cols}"));
        let lines: String = across.chain((1..cols).map(|col| format!("M{col} 0v{rows}"))).collect();
        svg +=
            &format!(r#"<path d="{lines}" stroke="{LINE}" stroke-width="{}"/>"#, super::rounded(1.0 / look.pixels, 3));
    }
    // The outline hides the hairline of floor that smoothing would leave between a wall and the rim.
    let seam = super::rounded((0.8 / look.pixels).min(0.06), 3);
    svg + &format!("<path d=\"{}\" fill=\"{wall}\" stroke=\"{wall}\" stroke-width=\"{seam}\"/></g>\n", outline(walls))
}

/// The holes, targets and goals.
pub(super) fn marks(look: Look) -> String {
    look.scene.marks.iter().map(|&(cell, sprite)| look.placed(sprite, cell, "")).collect()
}

/// Rectangles that cover the walls, one unit a cell. A run of walls grows downwards for as long as the rows repeat it.
fn outline(walls: &Grid<bool>) -> String {
    let mut path = String::new();
    // The first column, the width and the first row of each rectangle that reaches the row before.
    let mut open: Vec<(usize, usize, usize)> = Vec::new();
    for (row, cells) in walls.values().chunks(walls.cols()).chain([&[][..]]).enumerate() {
        let (mut col, mut runs) = (0, Vec::new());
        for (width, &wall) in cells.iter().dedup_with_count() {
            if wall {
                let above = open.binary_search_by_key(&(col, width), |&(col, width, _)| (col, width));
                runs.push((col, width, above.map_or(row, |index| open[index].2)));
            }
            col += width;
        }
        for &(col, width, top) in open.iter().filter(|run| runs.binary_search(run).is_err()) {
            path += &format!("M{col} {top}h{width}v{}h-{width}z", row - top);
        }
        open = runs;
    }
    path
}
