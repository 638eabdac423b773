//! The events that the reader has yet to hand out.

use super::{
    Event,
    draft::Draft,
    error::{InputError, Liberty, Note, quotation},
    line::Line,
    spot::Place,
};
use crate::Kind;

/// The most skipped lines between two boards that each get a note.
const MAX_SKIP_NOTES: usize = 8;

#[derive(Default)]
pub(super) struct Report {
    pub(super) events: Vec<Event>,
    /// The puzzle that the caller expects.
    kind: Option<Kind>,
    /// The boards so far, good or bad. Those read elsewhere are counted only roughly.
    pub(super) boards: u64,
    /// Lines skipped since the last board.
    skipped: usize,
}

impl Report {
    pub(super) fn new(kind: Option<Kind>) -> Self {
        Self { kind, ..Self::default() }
    }

    /// Reports the board in `draft`, or leaves its error to the caller.
    pub(super) fn board(&mut self, draft: &Draft) -> Result<(), InputError> {
        let (board, notes) = draft.board(self.kind)?;
        self.events.extend(notes.into_iter().map(Event::Note));
        self.events.push(Event::Board { board, place: draft.start.place });
        self.count_board();
        Ok(())
    }

    pub(super) fn invalid(&mut self, error: InputError) {
        self.events.push(Event::Invalid(error));
        self.count_board();
    }

    pub(super) fn count_board(&mut self) {
        (self.boards, self.skipped) = (self.boards + 1, 0);
    }

    pub(super) fn skip(&mut self, line: &Line, text: &[u8]) {
        if self.skipped <= MAX_SKIP_NOTES {
            self.skip_at(line.spot(text).place, line.original(text));
        }
    }

    pub(super) fn skip_at(&mut self, place: Place, text: &str) {
        let liberty = match self.skipped {
            0..MAX_SKIP_NOTES => Liberty::Skipped(quotation(text)),
            MAX_SKIP_NOTES => Liberty::SkippedMore,
            _ => return,
        };
        self.skipped += 1;
        self.events.push(Event::Note(Note::new(liberty, place)));
    }
}
