//! A board that a judge could give, small enough to copy, and the edits that keep it one.

use itertools::{Itertools, iproduct};

use crate::{Board, Kind, carts, grid::Axis, tilt};

/// The playing area of a judge's board. A square is `8 * row + col`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Sketch {
    pub(super) kind: Kind,
    pub(super) rows: u8,
    pub(super) cols: u8,
    /// One bit a square, and none outside the area or under a piece.
    pub(super) walls: u64,
    /// The square of each of the puzzle's [`symbols`], then zeros.
    pieces: [u8; 4],
}

/// Red, blue and the hole; or the two starts and the two goals.
pub(super) fn symbols(kind: Kind) -> &'static [u8] {
    match kind {
        Kind::Tilt => b"RBO",
        Kind::Carts => b"1234",
    }
}

/// The most rows or columns of a playing area.
pub(super) fn max_side(kind: Kind) -> u8 {
    match kind {
        Kind::Tilt => 8,
        Kind::Carts => 4,
    }
}

/// The rows and columns of every playing area that holds the pieces, smallest first.
pub(super) fn shapes(kind: Kind) -> impl Iterator<Item = (u8, u8)> {
    let all = iproduct!(1..=max_side(kind), 1..=max_side(kind));
    all.filter(move |(rows, cols)| usize::from(rows * cols) >= symbols(kind).len())
        .sorted_by_key(|(rows, cols)| rows * cols)
}

pub(super) fn squares(rows: u8, cols: u8) -> impl Iterator<Item = u8> + Clone {
    iproduct!(0..rows, 0..cols).map(|(row, col)| 8 * row + col)
}

impl Sketch {
    /// Walls under a piece or outside the area are dropped. Two pieces on one square give `None`.
    pub(super) fn new(kind: Kind, (rows, cols): (u8, u8), walls: u64, pieces: &[u8]) -> Option<Self> {
        let taken = pieces.iter().fold(0_u64, |taken, square| taken | 1 << square);
        let mut sketch = Self { kind, rows, cols, walls: 0, pieces: [0; 4] };
        sketch.pieces[..pieces.len()].copy_from_slice(pieces);
        sketch.walls = walls & sketch.area() & !taken;
        (taken.count_ones() as usize == symbols(kind).len()).then_some(sketch)
    }

    /// Every sketch of one shape.
    pub(super) fn all(kind: Kind, (rows, cols): (u8, u8)) -> impl Iterator<Item = Self> {
        squares(rows, cols).permutations(symbols(kind).len()).flat_map(move |pieces| {
            let free: Vec<u8> = squares(rows, cols).filter(|square| !pieces.contains(square)).collect();
            let walls = free.into_iter().powerset().map(|walls| walls.iter().map(|square| 1 << square).sum());
            walls.filter_map(move |walls| Self::new(kind, (rows, cols), walls, &pieces))
        })
    }

    /// Reads rows of `#`, `.` and [`symbols`], separated by slashes.
    pub(super) fn parse(kind: Kind, text: &str) -> Option<Self> {
        let rows: Vec<&str> = text.split('/').collect();
        let cells = || rows.iter().zip(0..).flat_map(|(line, row)| line.bytes().zip(8 * row..));
        let find = |wanted: &u8| cells().find(|(symbol, _)| symbol == wanted).map(|(_, square)| square);
        let pieces: Vec<u8> = symbols(kind).iter().map(find).collect::<Option<_>>()?;
        let walls = cells().filter(|(symbol, _)| *symbol == b'#').map(|(_, square)| 1 << square).sum();
        Self::new(kind, (rows.len() as u8, rows[0].len() as u8), walls, &pieces)
    }

    pub(super) fn pieces(&self) -> &[u8] {
        &self.pieces[..symbols(self.kind).len()]
    }

    pub(super) fn cells(self) -> u8 {
        self.rows * self.cols
    }

    fn area(self) -> u64 {
        ((1 << self.cols) - 1) * (0x0101_0101_0101_0101 >> (64 - 8 * self.rows))
    }

    /// The squares that are not walls.
    pub(super) fn open(self) -> u64 {
        self.area() & !self.walls
    }

    /// The rows, in the symbols of [`Self::parse`].
    #[cfg(test)]
    pub(super) fn lines(self) -> impl Iterator<Item = String> {
        let symbol = move |square: u8| match self.pieces().iter().position(|&at| at == square) {
            Some(piece) => char::from(symbols(self.kind)[piece]),
            None if self.walls >> square & 1 == 1 => '#',
            None => '.',
        };
        (0..self.rows).map(move |row| (8 * row..8 * row + self.cols).map(symbol).collect())
    }

    pub(super) fn marbles(self) -> tilt::small::Small {
        let [red, blue, hole, _] = self.pieces;
        tilt::small::Small { open: self.open(), holes: 1 << hole, red, blue }
    }

    pub(super) fn maze(self) -> carts::small::Small {
        let narrow = |cells: u64| (0..4).map(|row| ((cells >> (8 * row) & 0xf) << (4 * row)) as u16).sum();
        let [red, blue, red_goal, blue_goal] = self.pieces.map(|square| narrow(1 << square));
        carts::small::Small { floor: narrow(self.open()), starts: [red, blue], goals: [red_goal, blue_goal] }
    }

    pub(super) fn board(self) -> Board {
        let (rows, cols) = (usize::from(self.rows), usize::from(self.cols));
        let board = match self.kind {
            Kind::Tilt => self.marbles().bordered(rows + 2, cols + 2).map(Board::Tilt),
            Kind::Carts => self.maze().board(rows, cols).map(Board::Carts),
        };
        board.expect("the pieces of a sketch stand on floor cells of their own")
    }

    /// The fewest moves, with no cap.
    pub(super) fn fewest(self) -> Option<u32> {
        match self.kind {
            Kind::Tilt => self.marbles().solve(u32::MAX).plan().map(|plan| plan.len() as u32),
            Kind::Carts => self.maze().shortest().map(|(turns, _)| turns as u32),
        }
    }

    /// Sends each square to another in an area of `shape`. A piece that lands on a wall replaces it.
    fn remapped(self, shape: (u8, u8), walls: u64, send: impl Fn(u8, u8) -> (u8, u8)) -> Option<Self> {
        let send = |square: u8| {
            let (row, col) = send(square / 8, square % 8);
            8 * row + col
        };
        let walls = (0..64).filter(|square| walls >> square & 1 == 1).fold(0, |all, square| all | 1 << send(square));
        Self::new(self.kind, shape, walls, &self.pieces().iter().map(|&square| send(square)).collect_vec())
    }

    /// One of the eight rotations and mirror images; 0 is the sketch itself.
    pub(super) fn oriented(self, orientation: u8) -> Self {
        let flip = |bit: u8, at: u8, side: u8| if orientation & bit == 0 { at } else { side - 1 - at };
        let turn = |a: u8, b: u8| if orientation & 4 == 0 { (a, b) } else { (b, a) };
        let send = |row, col| turn(flip(1, row, self.rows), flip(2, col, self.cols));
        self.remapped(turn(self.rows, self.cols), self.walls, send).expect("no two squares meet")
    }

    /// The number of lines along `axis`.
    pub(super) fn line_count(self, axis: Axis) -> u8 {
        if axis == Axis::Horizontal { self.rows } else { self.cols }
    }

    fn with_lines(self, axis: Axis, count: u8, walls: u64, send: impl Fn(u8) -> u8) -> Option<Self> {
        match axis {
            Axis::Horizontal => self.remapped((count, self.cols), walls, |row, col| (send(row), col)),
            Axis::Vertical => self.remapped((self.rows, count), walls, |row, col| (row, send(col))),
        }
    }

    /// Without one row or column. Its pieces move to the line before it if `backwards`, else to the one after.
    pub(super) fn cropped(self, axis: Axis, line: u8, backwards: bool) -> Option<Self> {
        let last = self.line_count(axis).checked_sub(2)?;
        let gone = if axis == Axis::Horizontal { 0xff << (8 * line) } else { 0x0101_0101_0101_0101 << line };
        let send = |at: u8| at.saturating_sub((at > line || at == line && backwards).into()).min(last);
        self.with_lines(axis, last + 1, self.walls & !gone, send)
    }

    /// With an empty row or column before `line`.
    pub(super) fn widened(self, axis: Axis, line: u8) -> Option<Self> {
        let count = Some(self.line_count(axis) + 1).filter(|&count| count <= max_side(self.kind))?;
        self.with_lines(axis, count, self.walls, |at| at + u8::from(at >= line))
    }

    /// With `square` changed from wall to floor or back, unless a piece stands there.
    pub(super) fn toggled(self, square: u8) -> Self {
        if self.pieces().contains(&square) { self } else { Self { walls: self.walls ^ 1 << square, ..self } }
    }

    /// With a piece on `square`, in place of a wall or in exchange for another piece.
    pub(super) fn moved(mut self, piece: usize, square: u8) -> Self {
        if let Some(other) = self.pieces().iter().position(|&at| at == square) {
            self.pieces[other] = self.pieces[piece];
        }
        self.pieces[piece] = square;
        self.walls &= !(1 << square);
        self
    }

    /// Orders boards from the easiest to take in: by cells, then moves, then walls, then by where the pieces stand.
    pub(super) fn bulk(self) -> impl Ord + Copy + use<> {
        (self.cells(), self.fewest().unwrap_or(0), self.walls.count_ones(), self.rows, self.pieces, self.walls)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sketch(text: &str) -> Sketch {
        Sketch::parse(Kind::Tilt, text).unwrap()
    }

    #[test]
    fn the_eight_orientations_differ_and_share_their_answer() {
        let all = (0..8).map(|orientation| sketch("R.#B/..##/#..O").oriented(orientation)).collect_vec();
        assert!(all.iter().all_unique() && all.iter().all(|turned| turned.fewest() == Some(3)));
    }

    #[test]
    fn cropping_a_line_moves_its_pieces_aside() {
        let board = sketch("R#./#B./..O");
        assert_eq!(board.cropped(Axis::Horizontal, 1, true), Some(sketch("RB./..O")));
        assert_eq!(board.cropped(Axis::Horizontal, 1, false), Some(sketch("R#./.BO")));
        assert_eq!(board.cropped(Axis::Vertical, 2, false), Some(sketch("R#/#B/.O")));
        assert_eq!(sketch("RBO").cropped(Axis::Vertical, 0, false), None);
        assert_eq!(sketch("RBO.").cropped(Axis::Horizontal, 0, false), None);
    }

    #[test]
    fn a_board_never_grows_past_the_judges_size() {
        assert_eq!(sketch("R#BO").widened(Axis::Vertical, 1), Some(sketch("R.#BO")));
        assert_eq!(sketch("R.....BO").widened(Axis::Vertical, 1), None);
    }
}
