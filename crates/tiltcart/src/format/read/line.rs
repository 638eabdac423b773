//! The line being read, both as it was written and as glyphs.
//!
//! The stages unwrap a line by taking ever smaller slices of its glyphs. A slice's address therefore tells where it
//! came from, and no position is stored until an error may need it.

use std::{borrow::Cow, cell::Cell};

use encoding_rs::EUC_KR;

use super::{
    glyph,
    spot::{CONTEXT, Place, Spot},
};

/// The control characters in one line that mark the input as binary. Fewer may be slips of the hand.
const BINARY_CONTROLS: usize = 4;

pub(super) struct Line {
    /// Where `text` starts. The beginning of a long line may have been forgotten.
    start: Place,
    text: String,
    /// `None` while the text is its own glyphs.
    folded: Option<Vec<u8>>,
    controls: usize,
    undecodable: bool,
    /// The last position looked up, so that many lookups in a long line stay linear.
    cursor: Cell<Cursor>,
}

#[derive(Clone, Copy, Default)]
struct Cursor {
    glyphs: usize,
    bytes: usize,
    characters: usize,
}

impl Line {
    pub(super) fn new(start: Place) -> Self {
        Self { start, text: String::new(), folded: None, controls: 0, undecodable: false, cursor: Cell::default() }
    }

    /// The line around `spot`, and the index of the spot's glyph in it.
    pub(super) fn recall(spot: &Spot) -> (Self, usize) {
        let (before, after) = spot.text.split_at(spot.caret);
        let mut line = Self::new(Place { column: spot.place.column - before.chars().count(), ..spot.place });
        line.append(before.as_bytes());
        let index = line.append(after.as_bytes());
        (line, index)
    }

    /// Starts afresh, `lines` further down.
    pub(super) fn advance(&mut self, lines: usize) {
        let mut text = std::mem::take(&mut self.text);
        text.clear();
        *self = Self { text, ..Self::new(Place { line: self.start.line + lines, column: 1 }) };
    }

    /// Adds a piece in UTF-8 or else CP949, and returns the index of its first glyph.
    pub(super) fn append(&mut self, piece: &[u8]) -> usize {
        let index = self.glyphs().len();
        let text = str::from_utf8(piece).map(Cow::Borrowed).unwrap_or_else(|_| {
            let (text, malformed) =
                if cfg!(feature = "cp949") { EUC_KR.decode_without_bom_handling(piece) } else { ("".into(), true) };
            self.undecodable |= malformed;
            // A broken double-byte character must not take an ASCII neighbour with it.
            if malformed { String::from_utf8_lossy(piece) } else { text }
        });
        let plain = piece.iter().fold(true, |all, &byte| all & (matches!(byte, b' '..=b'~') | (byte == b'\t')));
        if !plain || self.folded.is_some() {
            let folded = self.folded.get_or_insert_with(|| self.text.as_bytes().to_vec());
            folded.extend(text.chars().filter_map(glyph::fold));
            let is_binary = |glyph: &&u8| glyph.is_ascii_control() && !b"\t\x1B".contains(glyph);
            self.controls += folded[index..].iter().filter(is_binary).count();
        }
        self.text.push_str(&text);
        index
    }

    /// Lets go of text that has been dealt with, but for the context of the next spot.
    pub(super) fn forget(&mut self) {
        if self.text.len() > 16 * CONTEXT {
            let (gone, kept) = self.text.split_at(self.text.floor_char_boundary(self.text.len() - CONTEXT));
            let mut line = Self::new(Place { column: self.start.column + gone.chars().count(), ..self.start });
            line.append(kept.as_bytes());
            *self = line;
        }
    }

    pub(super) fn place(&self) -> Place {
        self.start
    }

    pub(super) fn bytes_held(&self) -> usize {
        self.text.len()
    }

    pub(super) fn is_binary(&self) -> bool {
        self.controls >= BINARY_CONTROLS || (self.controls > 0 && self.undecodable)
    }

    pub(super) fn glyphs(&self) -> &[u8] {
        self.folded.as_deref().unwrap_or(self.text.as_bytes())
    }

    /// Where `part`, a slice of [`Self::glyphs`], starts in them.
    pub(super) fn index_of(&self, part: &[u8]) -> usize {
        part.as_ptr().addr() - self.glyphs().as_ptr().addr()
    }

    /// What was written for `part`.
    pub(super) fn original(&self, part: &[u8]) -> &str {
        let index = self.index_of(part);
        &self.text[self.locate(index).bytes..self.locate(index + part.len()).bytes]
    }

    /// Where `part` starts.
    pub(super) fn spot(&self, part: &[u8]) -> Spot {
        let Cursor { bytes, characters, .. } = self.locate(self.index_of(part));
        Spot::around(Place { column: self.start.column + characters, ..self.start }, &self.text, bytes)
    }

    fn locate(&self, index: usize) -> Cursor {
        if self.folded.is_none() {
            return Cursor { glyphs: index, bytes: index, characters: index };
        }
        let mut at = self.cursor.get();
        let glyphs_of = |character| usize::from(glyph::fold(character).is_some());
        for character in self.text[..at.bytes].chars().rev() {
            if at.glyphs <= index {
                break;
            }
            at.glyphs -= glyphs_of(character);
            at.bytes -= character.len_utf8();
            at.characters -= 1;
        }
        for character in self.text[at.bytes..].chars() {
            if at.glyphs + glyphs_of(character) > index {
                break;
            }
            at.glyphs += glyphs_of(character);
            at.bytes += character.len_utf8();
            at.characters += 1;
        }
        self.cursor.set(at);
        at
    }
}
