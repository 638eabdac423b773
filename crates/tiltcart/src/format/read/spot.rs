//! Places in the input, and the text around them made safe for a terminal.

use unicode_width::UnicodeWidthStr;

/// The most columns in an excerpt, not counting the marks where it is cut.
const WINDOW: usize = 78;

/// The bytes kept on either side of a spot: enough for an excerpt, and for a line that is recalled from it.
pub(super) const CONTEXT: usize = 240;

/// A place in the input as it was written, before any comment marker, quote or space was taken off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
}

impl Place {
    pub(super) const START: Self = Self { line: 1, column: 1 };
}

/// A place, and the part of its line around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub(super) place: Place,
    pub(super) text: String,
    /// The place's byte in `text`.
    pub(super) caret: usize,
}

impl Spot {
    pub(super) fn bare(place: Place) -> Self {
        Self { place, text: String::new(), caret: 0 }
    }

    /// The spot at `byte` of `line`.
    pub(super) fn around(place: Place, line: &str, byte: usize) -> Self {
        let from = line.floor_char_boundary(byte.saturating_sub(CONTEXT));
        let to = line.ceil_char_boundary(byte + CONTEXT);
        Self { place, text: line[from..to].to_owned(), caret: byte - from }
    }

    /// The character at the place.
    pub(super) fn character(&self) -> char {
        self.text[self.caret..].chars().next().unwrap_or(' ')
    }

    pub(super) fn excerpt(&self) -> Option<(String, usize)> {
        if self.text.is_empty() {
            return None;
        }
        let (before, after) = self.text.split_at(self.caret);
        let room_before = WINDOW - printable(after).width().min(WINDOW / 2);
        let shown = fit(before.char_indices().rev().map(|(at, _)| &before[at..]), room_before);
        let cut = if shown.chars().count() + 1 < self.place.column { "…" } else { "" };
        let left = cut.to_owned() + &printable(shown);
        let starts = after.char_indices().map(|(at, character)| &after[..at + character.len_utf8()]);
        let shown = fit(starts, WINDOW.saturating_sub(left.width()));
        let cut = if shown.len() < after.len() { "…" } else { "" };
        Some((format!("{left}{}{cut}", printable(shown)), left.width() + 1))
    }
}

/// A longest of the `growing` texts whose printable form fits in `room` columns.
///
/// Each is measured whole, because a mark that has no width of its own can widen the character before it.
fn fit<'a>(growing: impl Iterator<Item = &'a str>, room: usize) -> &'a str {
    let texts: Vec<&str> = growing.collect();
    let fits = |text: &&str| printable(text).width() <= room;
    texts[..texts.partition_point(fits)].iter().copied().rfind(fits).unwrap_or_default()
}

/// `text` with nothing in it that a terminal would act on or hide.
///
/// A tab becomes a space. Other control characters, and those that change the direction of text or have no width, are
/// spelled out.
///
/// ```
/// assert_eq!(tiltcart::format::printable("a\u{1b}[2J"), "a<U+001B>[2J");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\t' => shown.push(' '),
            _ if is_unprintable(character) => shown.push_str(&format!("<U+{:04X}>", u32::from(character))),
            _ => shown.push(character),
        }
    }
    shown
}

/// Whether a terminal would act on `character` or hide it. Each such character fits 16 bits.
pub(crate) fn is_unprintable(character: char) -> bool {
    let hidden = matches!(
        character,
        '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{FEFF}'
    );
    hidden || character.is_control()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_fits_its_window_though_marks_widen_its_characters() {
        let keycaps = "1\u{FE0F}\u{20E3}".repeat(30) + &"2\u{FE0F}".repeat(50);
        let place = Place { line: 1, column: keycaps.chars().count() + 1 };
        for line in [keycaps.clone(), keycaps.repeat(2)] {
            let (excerpt, caret) = Spot::around(place, &line, keycaps.len()).excerpt().unwrap();
            assert!((70..=WINDOW + 2).contains(&excerpt.width()) && caret <= WINDOW + 2, "{excerpt} {caret}");
        }
    }
}
