//! The lenient reader behind its transcoder. An input is a file.

#![no_main]

use tiltcart::{
    Board, Kind,
    format::{Event, Reader, Transcoder, rows},
};
use tiltcart_fuzz::{assert_points_into, assert_sayable};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let kind = [None, None, Some(Kind::Tilt), Some(Kind::Carts)][data.len() % 4];
    let events = read(data, usize::MAX, kind);
    assert_eq!(events, read(data, 1 + data.len() / 4 % 5, kind), "the ends of the chunks matter");
    assert!(events.iter().any(|event| !matches!(event, Event::Note(_))), "neither a board nor an error");
    for event in &events {
        match event {
            Event::Board { board, .. } => {
                assert!(kind.is_none_or(|kind| kind == board.kind()));
                assert_reads_back(board);
            }
            Event::Invalid(error) => assert_points_into(error, data),
            Event::Note(note) => assert_sayable(note),
        }
    }
    // The same text as Windows saves it. A zero byte could pass for UTF-16 already.
    if let Ok(text) = str::from_utf8(data)
        && !text.contains(['\0', '\r'])
    {
        let saved = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
        let saved: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(events, read(&saved, 7, kind), "the encoding or the line ends matter");
    }
});

fn read(data: &[u8], chunk: usize, kind: Option<Kind>) -> Vec<Event> {
    let (mut transcoder, mut reader) = (Transcoder::default(), Reader::new(kind));
    let mut events: Vec<Event> = data.chunks(chunk).flat_map(|it| reader.push(transcoder.push(it, false))).collect();
    events.extend(reader.push(transcoder.push(&[], true)));
    events.extend(reader.finish());
    events
}

/// Whatever was read, written plainly below a header, is read as the same board and with no note.
fn assert_reads_back(board: &Board) {
    let rows = rows(board);
    let text = format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n"));
    let events = read(text.as_bytes(), usize::MAX, None);
    assert!(matches!(&events[..], [Event::Board { board: again, .. }] if again == board), "{text} gives {events:?}");
}
