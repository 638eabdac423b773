//! MovingAI files. An input is a map, a form feed and a scenario.

#![no_main]

use tiltcart::{
    Grid,
    carts::{Board, Cart},
    format::movingai::{read_map, read_scenario},
};
use tiltcart_fuzz::{assert_points_into, two_texts};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    let (map, scenario) = two_texts(&text);
    let floor = match read_map(map) {
        Ok(floor) => floor,
        Err(error) => return assert_points_into(&error, map.as_bytes()),
    };
    assert_eq!(read_map(&write_map(&floor)).as_ref(), Ok(&floor));
    let symbols = map.chars().rev().filter(|symbol| ".GS@OTW".contains(*symbol));
    let cells: Vec<bool> = floor.iter().map(|(_, &open)| open).collect();
    let written = symbols.map(|symbol| ".GS".contains(symbol)).take(cells.len());
    assert!(written.eq(cells.into_iter().rev()), "the floor is not the end of the text");

    let read = |text: &str, agents| read_scenario(text, floor.clone(), agents);
    match read(scenario, None) {
        Ok(board) => {
            let count = board.carts().len();
            assert_eq!(read(&write_scenario(&board), None).as_ref(), Ok(&board));
            assert_eq!(read(scenario, Some(count)).as_ref(), Ok(&board));
            assert_eq!(read(scenario, Some(1)).expect("the first agent").carts(), &board.carts()[..1]);
            assert_points_into(&read(scenario, Some(count + 1)).expect_err("too few agents"), scenario.as_bytes());
        }
        Err(error) => assert_points_into(&error, scenario.as_bytes()),
    }
});

fn write_map(floor: &Grid<bool>) -> String {
    let symbols: Vec<char> = floor.iter().map(|(_, &open)| if open { '.' } else { '@' }).collect();
    let rows: String = symbols.chunks(floor.cols()).flat_map(|row| row.iter().chain(&['\n'])).collect();
    format!("type octile\nheight {}\nwidth {}\nmap\n{rows}", floor.rows(), floor.cols())
}

fn write_scenario(board: &Board) -> String {
    let (width, height) = (board.floor().cols(), board.floor().rows());
    let line = |Cart { start, goal }: &Cart| {
        format!("0\tm.map\t{width}\t{height}\t{}\t{}\t{}\t{}\t0\n", start.col, start.row, goal.col, goal.row)
    };
    format!("version 1\n{}", board.carts().iter().map(line).collect::<String>())
}
