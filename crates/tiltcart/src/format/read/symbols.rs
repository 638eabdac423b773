//! Decides which form a finished rectangle of symbols is in, and makes the board.

use super::{
    draft::Draft,
    error::{Cause, InputError, Liberty, Note},
    glyph::{ELLIPSIS, is_tilt_letter},
    spot::Spot,
};
use crate::{
    Board, Cell, Grid, Kind,
    carts::{self, Cart, Names, Rules},
    tilt::{self, Colour, Tile},
};

impl Draft {
    /// The board, as one of `kind` if that is given, and the liberties taken with its symbols.
    pub(super) fn board(&self, kind: Option<Kind>) -> Result<(Board, Vec<Note>), InputError> {
        if let Some(expected) = self.height.filter(|&height| self.rows < height) {
            return Err(self.error(Cause::MissingRows { expected, found: self.rows }));
        }
        let mut notes = Vec::new();
        if let Some(spot) = self.spots(ELLIPSIS).next() {
            if self.height.is_none() && self.elided_rows == self.rows {
                return Err(spot.clone().error(Cause::UnclearEllipsis));
            }
            notes.push(Note::new(Liberty::EllipsisAsDots, spot.place));
        }
        let board = match kind {
            Some(Kind::Tilt) if self.is_maze() => return Err(self.error(Cause::MazeAsTilt)),
            _ if self.is_maze() => self.maze()?,
            Some(Kind::Carts) => self.lettered()?,
            None if self.is_lettered() => self.lettered()?,
            Some(Kind::Tilt) | None => self.tilt(&mut notes)?,
        };
        Ok((board, notes))
    }

    /// A maze with a stray symbol is still meant as a maze, and its error should say so.
    fn is_maze(&self) -> bool {
        let mostly_digits = || 2 * self.cells.iter().filter(|cell| cell.is_ascii_digit()).count() > self.cells.len();
        self.first(|symbol| !symbol.is_ascii_digit()).is_none()
            || (self.first(|symbol| matches!(symbol, b'1'..=b'9')).is_some() && mostly_digits())
    }

    fn is_lettered(&self) -> bool {
        let once = |symbol| self.spots(symbol).count() == 1;
        let letters = || self.marks.iter().map(|&(symbol, _)| symbol).filter(u8::is_ascii_alphabetic);
        let paired = letters().next().is_some() && letters().all(|letter| once(letter) && once(letter ^ 0x20));
        // Either reading refuses a grid with a lone `R` and a foreign letter. The tilt reading blames the right cell.
        let alone = |letter: u8| self.has(letter) != self.has(letter ^ 0x20);
        let mistyped_tilt = alone(b'R') && (alone(b'O') || alone(b'T') || alone(b'B') || letters().all(alone));
        paired || (letters().any(|letter| !is_tilt_letter(letter)) && !mistyped_tilt)
    }

    fn tilt(&self, notes: &mut Vec<Note>) -> Result<Board, InputError> {
        self.refuse(|symbol| symbol.is_ascii_alphanumeric() && symbol != b'0' && !is_tilt_letter(symbol))?;
        if let Some(zero) = self.spots(b'0').next() {
            let may_be_floor = self.spots(b'0').count() > 1 && !self.has(b'.');
            if may_be_floor || self.has(b'O') || self.has(b'o') {
                return Err(zero.clone().error(Cause::UnclearZero));
            }
            notes.push(Note::new(Liberty::ZeroAsHole, zero.place));
        }
        if let Some((_, lower)) = self.first(|symbol| symbol.is_ascii_lowercase())
            && self.first(|symbol| symbol.is_ascii_uppercase()).is_some()
        {
            notes.push(Note::new(Liberty::MixedCase, lower.place));
        }
        if let Some((place, above)) = self.seam
            && memchr::memchr2(b'R', b'r', &self.cells[above..]).is_some()
        {
            notes.push(Note::new(Liberty::Stacked, place));
        }
        let tiles = self.grid(|symbol| match symbol {
            b'#' => Tile::Wall,
            b'O' | b'o' | b'0' => Tile::Hole,
            b'T' | b't' => Tile::Target,
            _ => Tile::Floor,
        });
        let marbles = |letter: u8, colour| {
            memchr::memchr2_iter(letter, letter ^ 0x20, &self.cells).map(move |index| (self.cell(index), colour))
        };
        let marbles = marbles(b'R', Colour::Red).chain(marbles(b'B', Colour::Blue)).collect();
        tilt::Board::new(tiles, marbles)
            .map(Board::Tilt)
            .map_err(|flaw| self.error(if flaw == tilt::Flaw::NoRed { Cause::NoRed } else { Cause::NoHoleOrTarget }))
    }

    fn maze(&self) -> Result<Board, InputError> {
        if let Some((_, spot)) = self.first(|symbol| !matches!(symbol, b'0'..=b'5')) {
            return Err(spot.clone().error(Cause::UnknownCode(spot.character().into())));
        }
        if let Some((code, spot)) = self.repeated(|symbol| matches!(symbol, b'1'..=b'4')) {
            return Err(spot.clone().error(Cause::RepeatedCode(code - b'0')));
        }
        let find = |code: u8| self.find(b'0' + code).ok_or_else(|| self.error(Cause::MissingCode(code)));
        let carts = vec![Cart { start: find(1)?, goal: find(3)? }, Cart { start: find(2)?, goal: find(4)? }];
        self.carts(b'5', carts, Names::default())
    }

    fn lettered(&self) -> Result<Board, InputError> {
        self.refuse(|symbol| symbol.is_ascii_digit())?;
        if let Some((letter, spot)) = self.repeated(|symbol| symbol.is_ascii_alphabetic()) {
            return Err(spot.clone().error(Cause::RepeatedLetter(letter.into())));
        }
        if let Some((letter, spot)) = self.first(|symbol| symbol.is_ascii_alphabetic() && !self.has(symbol ^ 0x20)) {
            return Err(spot.clone().error(Cause::UnpairedLetter(letter.into())));
        }
        let cart = |letter: u8| Some(Cart { start: self.find(letter)?, goal: self.find(letter ^ 0x20)? });
        let letters: Vec<u8> = (b'a'..=b'z').filter(|&letter| self.has(letter)).collect();
        self.carts(b'#', letters.iter().copied().filter_map(cart).collect(), Names::lettered(&letters))
    }

    /// Each start and goal has a floor cell of its own, so only having no cart at all can spoil the board.
    fn carts(&self, wall: u8, carts: Vec<Cart>, names: Names) -> Result<Board, InputError> {
        let board = carts::Board::new(self.grid(|symbol| symbol != wall), carts, Rules::Puzzle);
        board.map(|board| Board::Carts(board.with_names(names))).map_err(|_| self.error(Cause::NoCarts))
    }

    fn grid<T>(&self, convert: impl Fn(u8) -> T) -> Grid<T> {
        let values = self.cells.iter().map(|&symbol| convert(symbol)).collect();
        Grid::new(self.cols, values).expect("every row was checked against the width and the limits")
    }

    fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    fn find(&self, symbol: u8) -> Option<Cell> {
        memchr::memchr(symbol, &self.cells).map(|index| self.cell(index))
    }

    fn has(&self, symbol: u8) -> bool {
        self.spots(symbol).next().is_some()
    }

    fn first(&self, test: impl Fn(u8) -> bool) -> Option<(u8, &Spot)> {
        self.marks.iter().find(|(symbol, _)| test(*symbol)).map(|(symbol, spot)| (*symbol, spot))
    }

    /// The second spot of a symbol that passes `test`.
    fn repeated(&self, test: impl Fn(u8) -> bool) -> Option<(u8, &Spot)> {
        let mut symbols = self.marks.iter().map(|&(symbol, _)| symbol).filter(|&symbol| test(symbol));
        symbols.find_map(|symbol| Some((symbol, self.spots(symbol).nth(1)?)))
    }

    fn refuse(&self, test: impl Fn(u8) -> bool) -> Result<(), InputError> {
        self.first(test).map_or(Ok(()), |(_, spot)| Err(spot.clone().unknown_symbol()))
    }

    fn error(&self, cause: Cause) -> InputError {
        self.start.clone().error(cause)
    }
}
