use proptest::prelude::*;

use super::*;
use crate::{
    Budget, Puzzle,
    format::{Event, Reader},
    testing::{drawings, seeded, simd_levels},
};

fn line_ends() -> impl Strategy<Value = &'static str> {
    prop::sample::select(&["\n", "\r\n"][..])
}

fn marble_texts() -> impl Strategy<Value = String> {
    (drawings(8, 8, "RBO"), line_ends()).prop_map(|(drawing, end)| {
        let rows: Vec<String> = drawing.lines().map(|row| format!("#{row}#{end}")).collect();
        let cols = rows[0].trim().len();
        let edge = "#".repeat(cols) + end;
        format!("{} {cols}{end}{edge}{}{edge}", rows.len() + 2, rows.concat())
    })
}

fn maze_texts() -> impl Strategy<Value = String> {
    (drawings(4, 4, "1234"), prop::sample::select(&[",", ", "][..]), line_ends()).prop_map(|(drawing, comma, end)| {
        let digits = drawing.replace('.', "0").replace('#', "5");
        let row = |row: &str| format!("[{}]", row.chars().map(String::from).collect::<Vec<_>>().join(comma));
        format!("[{}]{end}", digits.lines().map(row).collect::<Vec<_>>().join(comma))
    })
}

fn scanners() -> [Scanner; 2] {
    simd_levels().map(|level| Scanner { level, ..Scanner::default() })
}

/// The board that the reader makes of `text`, if it has nothing else to say.
fn read(text: &[u8]) -> Option<Board> {
    let mut reader = Reader::new(None);
    let events = reader.push(text);
    match events.as_slice() {
        [Event::Board { board, .. }] if reader.is_between_boards() => Some(board.clone()),
        _ => None,
    }
}

fn slow_answer(problem: Problem, text: &str) -> String {
    match read(text.as_bytes()).unwrap() {
        Board::Tilt(board) => problem.answer(&board, &board.solve(&Budget::default())),
        Board::Carts(board) => problem.answer(&board, &board.solve(&Budget::default())),
    }
}

fn assert_answers(problem: Problem, texts: &[String]) {
    let batch = texts.concat();
    let expected: String = texts.iter().map(|text| slow_answer(problem, text)).collect();
    for mut scanner in scanners() {
        let mut out = Vec::new();
        let extent = scanner.answer(problem, batch.as_bytes(), &mut out);
        assert_eq!(extent, Extent { bytes: batch.len(), lines: batch.lines().count() });
        assert_eq!(String::from_utf8(out).unwrap(), expected);
    }
}

#[test]
fn numbers_of_every_length_are_printed_whole() {
    let mut out = Vec::new();
    (-1..120).for_each(|number| print(number, &mut out));
    assert_eq!(String::from_utf8(out).unwrap(), (-1..120).map(|number| format!("{number}\n")).collect::<String>());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_batch_of_marble_boards_gets_the_answers_of_the_slow_way(texts in prop::collection::vec(marble_texts(), 1..20)) {
        for &problem in &Problem::ALL[..4] {
            assert_answers(problem, &texts);
        }
    }

    #[test]
    fn a_batch_of_mazes_gets_the_answers_of_the_slow_way(texts in prop::collection::vec(maze_texts(), 1..50)) {
        assert_answers(Problem::Turns, &texts);
    }

    #[test]
    fn whatever_is_scanned_the_reader_reads_alike(text in prop_oneof![marble_texts(), maze_texts()]) {
        for mut scanner in scanners() {
            prop_assert_eq!(scanner.board(text.as_bytes()).map(|(board, _)| board), read(text.as_bytes()));
            for at in 0..text.len() {
                prop_assert_eq!(scanner.board(&text.as_bytes()[..at]), None);
                for &byte in b"#.RO0156,] \n\0" {
                    let mut damaged = text.clone().into_bytes();
                    damaged[at] = byte;
                    if let Some((board, extent)) = scanner.board(&damaged) {
                        prop_assert_eq!(Some(board), read(&damaged[..extent.bytes]));
                    }
                }
            }
        }
    }
}
