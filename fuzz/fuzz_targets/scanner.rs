//! The fast scanner against the lenient reader. An input is a file.

#![no_main]

use std::cell::RefCell;

use tiltcart::{
    Budget, Puzzle, either,
    format::{Event, Place, Problem, Reader, Scanner},
};

thread_local! {
    static SCANNER: RefCell<Scanner> = RefCell::default();
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| SCANNER.with_borrow_mut(|scanner| {
    let mut reader = Reader::new(None);
    let mut events = reader.push(data);
    events.extend(reader.finish());
    assert_eq!(events, read_with(scanner, data));
    assert_answers(scanner, Problem::ALL[data.len() % Problem::ALL.len()], data);
}));

/// Reads as a batch does: with the scanner wherever the reader stands between two boards.
fn read_with(scanner: &mut Scanner, mut text: &[u8]) -> Vec<Event> {
    let (mut reader, mut events, mut line) = (Reader::new(None), Vec::new(), 1);
    while let Some(first) = text.split_inclusive(|&byte| byte == b'\n').next() {
        if reader.is_between_boards()
            && let Some((board, extent)) = scanner.board(text)
        {
            events.push(Event::Board { board, place: Place { line, column: 1 } });
            reader.skip_boards(extent.lines);
            (text, line) = (&text[extent.bytes..], line + extent.lines);
        } else {
            events.extend(reader.push(first));
            let lone_returns = first.iter().rev().skip(1).skip_while(|&&byte| byte == b'\r');
            (text, line) = (&text[first.len()..], line + 1 + lone_returns.filter(|&&byte| byte == b'\r').count());
        }
    }
    events.extend(reader.finish());
    events
}

/// The scanner's own solvers print what the general ones do.
fn assert_answers(scanner: &mut Scanner, problem: Problem, text: &[u8]) {
    let mut printed = Vec::new();
    let extent = scanner.answer(problem, text, &mut printed);
    let answer = |event: &Event| {
        let Event::Board { board, .. } = event else { panic!("the scanner passed over {event:?}") };
        assert_eq!(problem.misfit(board), None);
        either!(board, board => problem.answer(board, &board.solve(&Budget::default())))
    };
    let expected: String = Reader::new(None).push(&text[..extent.bytes]).iter().map(answer).collect();
    assert_eq!(String::from_utf8_lossy(&printed), expected);
}
