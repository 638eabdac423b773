//! Pasted text and opened files.

use base64::{Engine, prelude::BASE64_STANDARD};
use encoding_rs::EUC_KR;
use serde::Serialize;
use tiltcart::format::{Event, Reader, Transcoder};

use crate::{
    scene::Scene,
    words::{Refusal, Said},
};

/// Reading stops after this many boards.
const MOST_BOARDS: usize = 100;
const CHUNK: usize = 1 << 12;

#[derive(Default, Serialize)]
pub(crate) struct Reading {
    /// Never empty: text without a board gives an error.
    entries: Vec<Entry>,
    /// Whether the text has more boards.
    more: bool,
}

#[derive(Serialize)]
struct Entry {
    board: Result<Scene, Refusal>,
    notes: Vec<Said>,
}

pub(crate) fn read(text: &str) -> Reading {
    let (mut reading, mut notes) = (Reading::default(), Vec::new());
    let mut reader = Some(Reader::new(None));
    let chunks = text.as_bytes().chunks(CHUNK).map(Some).chain([None]);
    let events = chunks.filter_map(|chunk| match chunk {
        Some(chunk) => reader.as_mut().map(|reader| reader.push(chunk)),
        None => reader.take().map(Reader::finish),
    });
    for event in events.flatten() {
        let board = match event {
            Event::Note(note) => {
                notes.push(Said::of(&note));
                continue;
            }
            _ if reading.entries.len() == MOST_BOARDS => return Reading { more: true, ..reading },
            Event::Board { board, .. } => Ok(Scene::of(&board)),
            Event::Invalid(error) => Err(error.into()),
        };
        reading.entries.push(Entry { board, notes: std::mem::take(&mut notes) });
    }
    if let Some(last) = reading.entries.last_mut() {
        last.notes.append(&mut notes);
    }
    reading
}

/// The text of a file in any encoding that the command line reads.
pub(crate) fn transcode(base64: &str) -> Result<String, Refusal> {
    let bytes = BASE64_STANDARD.decode(base64).map_err(|error| Said::new(|_| error.to_string()))?;
    let mut transcoder = Transcoder::default();
    let bytes = transcoder.push(&bytes, true);
    Ok(str::from_utf8(bytes).map_or_else(|_| EUC_KR.decode_without_bom_handling(bytes).0.into(), String::from))
}
