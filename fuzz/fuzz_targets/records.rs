//! What users store and hand back later: census shards and share links. An input is tried as a file of shards, as
//! a link, as the bytes inside a link, and as a board to make a link of.

#![no_main]

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use tiltcart::{Board, Say, design::census::Census};
use tiltcart_fuzz::{LANGUAGES, assert_harmless, assert_sayable};
use tiltcart_wasm::link::{self, LinkError};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    shards(&text);
    open(&text);
    // The fuzzer could not guess a checksum.
    open(&format!("1.{}", BASE64.encode([data, &crc32fast::hash(data).to_le_bytes()].concat())));
    if data.len() < 100
        && let Ok(board) = text.parse()
    {
        share(&board, data.len());
    }
});

/// A board has one link, so whatever opens is that link.
fn open(text: &str) {
    match link::decode(text) {
        Ok(board) => assert_eq!(link::encode(&board).as_deref(), Some(text)),
        Err(LinkError::Newer(version)) => assert!(version > 1 && text.contains(&format!("{version}."))),
        Err(LinkError::Damaged) => {}
    }
}

/// Every board comes back from its link, and none from a link that has lost a character or its end.
fn share(board: &Board, choice: usize) {
    let link = link::encode(board).expect("a small board has a link");
    assert_eq!(link::decode(&link).as_ref(), Ok(board));
    let (start, end) = link.split_at(choice % link.len());
    assert!(link::decode(start).is_err() && link::decode(&format!("{start}{}", &end[1..])).is_err());
}

fn shards(text: &str) {
    let parts: Vec<Census> =
        Census::all_from_json(text).filter_map(|(_, part)| part.inspect_err(assert_sayable).ok()).collect();
    parts.iter().for_each(assert_whole);
    let backwards = Census::merge(parts.iter().rev().cloned().collect());
    match Census::merge(parts.clone()) {
        Ok(merged) => {
            assert_whole(&merged);
            assert_eq!(merged.boards(), parts.iter().map(Census::boards).sum::<u64>());
            assert_eq!(backwards, Ok(merged));
        }
        Err(error) => {
            assert_sayable(&error);
            assert!(backwards.is_err());
        }
    }
}

fn assert_whole(census: &Census) {
    assert_eq!(Census::from_json(&census.json()).as_ref(), Ok(census));
    for lang in LANGUAGES {
        assert_harmless(&census.say(lang));
    }
}
