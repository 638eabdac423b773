//! Links, which must open for ever.

use proptest::prelude::*;
use tiltcart::Board;
use tiltcart_wasm::link::{LinkError, decode, encode};

const MARBLES: &str = "######\n#OR.B#\n##.#.#\n######";

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

#[test]
fn links_of_version_1_still_open() {
    assert_eq!(decode("1.BAAGAFWVYkVUVU9SQuTduGE"), Ok(board(MARBLES)));
    assert_eq!(decode("1.AwACAAoKYUJiQSReJwc"), Ok(board("[[1,4],[0,0],[2,3]]")));
}

#[test]
fn a_link_that_is_cut_short_or_has_a_wrong_character_is_damaged() {
    let link = encode(&board(MARBLES)).unwrap();
    for at in 0..link.len() {
        assert_eq!(decode(&link[..at]), Err(LinkError::Damaged), "cut at {at}");
        for wrong in ('!'..='~').filter(|&wrong| !link[at..].starts_with(wrong)) {
            assert!(decode(&format!("{}{wrong}{}", &link[..at], &link[at + 1..])).is_err(), "{wrong} at {at}");
        }
    }
}

#[test]
fn a_later_version_is_named() {
    assert_eq!(decode("2.AAAA"), Err(LinkError::Newer(2)));
}

#[test]
fn only_a_board_of_up_to_65536_cells_has_a_link() {
    let wide = |cols: usize| board(&format!("RO{}\n{}", ".".repeat(cols - 2), (".".repeat(cols) + "\n").repeat(255)));
    assert_eq!(decode(&encode(&wide(256)).unwrap()), Ok(wide(256)));
    assert_eq!(encode(&wide(257)), None);
}

proptest! {
    #[test]
    fn every_board_comes_back_from_its_link_and_its_text(
        pieces in prop::sample::select(vec!["RO", "RBO", "RRBBTTO", "aA", "abAB", "bB", "rRoO", "btBT", "cxzCXZ"]),
        ground in prop::collection::vec(prop::sample::select(vec!['.', '#']), 48),
        places in Just((0..48).collect::<Vec<usize>>()).prop_shuffle(),
        cols in prop::sample::select(vec![1, 2, 3, 6, 8, 48]),
    ) {
        let mut cells = ground;
        places.into_iter().zip(pieces.chars()).for_each(|(place, piece)| cells[place] = piece);
        let rows: Vec<String> = cells.chunks(cols).map(String::from_iter).collect();
        let board = board(&format!("{} {cols}\n{}", rows.len(), rows.join("\n")));
        // The page names a board to the library by this text.
        prop_assert_eq!(tiltcart::format::text(&board).parse(), Ok(board.clone()));
        prop_assert_eq!(decode(&encode(&board).unwrap()), Ok(board));
    }
}
