//! Each limit is refused by name, in a process that may not map more than 1 GiB.

use std::fs;

use crate::{MARBLES, MAZE, Ran, run_in_shell};

const MIB: usize = 1 << 20;

/// Runs `line` in a folder that holds a good file of each kind, and `text` as the files `bad` and `bad.py`.
fn capped(line: &str, text: impl AsRef<[u8]>) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let agent = |cell| format!("0 map 100 101 {0} {1} {0} {1} 0\n", cell % 100, cell / 100);
    let map = format!("height 101\nwidth 100\nmap\n{}", format!("{}\n", ".".repeat(100)).repeat(101));
    let scenario: String = (0..10_001).map(agent).collect();
    for (name, text) in [("board", MARBLES), ("maze", MAZE), ("map", &map), ("scen", &scenario)] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    fs::write(folder.path().join("bad"), text).unwrap();
    fs::hard_link(folder.path().join("bad"), folder.path().join("bad.py")).unwrap();
    run_in_shell(&format!("ulimit -v {} && {line}", 1 << 20), folder.path())
}

#[track_caller]
fn assert_refused(line: &str, text: impl AsRef<[u8]>, reason: &str) {
    let ran = capped(line, text);
    assert!(ran.code == 2 && ran.err.contains(reason) && ran.err.len() < 1000, "{line}: {} {:.999}", ran.code, ran.err);
}

fn binary() -> Vec<u8> {
    (0..=255).cycle().take(MIB).collect()
}

/// Each thread reserves address space that it does not use, so the number of cores must not matter.
const BOARD_READERS: [&str; 4] = [
    "tiltcart solve --threads 2 bad",
    "tiltcart solve --plan-out plan bad",
    "tiltcart analyze bad",
    "tiltcart verify --plan R bad",
];

const FILE_READERS: [&str; 4] = [
    "tiltcart solve --scen scen --map bad",
    "tiltcart solve --map map --scen bad",
    "tiltcart verify maze --plan-file bad",
    "tiltcart census --merge bad",
];

#[test]
fn every_command_refuses_an_oversized_board() {
    let boards = [
        ("999999999 999999999\n#R.O#\n".into(), "limit of 1 to 4096 cells a side"),
        (".".repeat(50 * MIB).into_bytes(), "limit of 20 MiB"),
        (".".repeat(4097).into(), "limit of 4096 cells"),
        ("R.\n".repeat(4097).into(), "limit of 4096 rows"),
        ("[".repeat(1_000_000).into(), "limit of 3 deep"),
        (binary(), "binary data"),
    ];
    for (text, reason) in boards {
        BOARD_READERS.iter().for_each(|line| assert_refused(line, &text, reason));
    }
}

#[test]
fn a_line_of_millions_of_boards_is_refused() {
    let ran = capped("tiltcart solve --threads 2 --json bad", format!("\"{}\"", r"R.O\n\n".repeat(2_000_000)));
    assert!(ran.code == 2 && ran.err.contains("limit of 10000 boards"), "{}", ran.err);
    assert_eq!(ran.out.lines().count(), 10_001);
}

#[test]
fn endless_zeros_are_refused_wherever_a_file_is_read() {
    for line in BOARD_READERS.iter().chain(&FILE_READERS) {
        assert_refused(&line.replace("bad", "/dev/zero"), "", "binary data");
    }
    assert_refused("cat /dev/zero | tiltcart solve --threads 2", "", "binary data");
    assert_refused("ln -s /dev/zero zero.py && tiltcart check zero.py", "", "binary or over 16 MiB");
}

#[test]
fn the_files_after_a_binary_one_are_still_read() {
    assert_eq!(capped("tiltcart solve --threads 2 --problem 13460 /dev/zero board", "").said(), (2, "error\n3\n"));
}

#[test]
fn a_file_that_is_read_whole_has_a_limit() {
    for (line, mib) in FILE_READERS.into_iter().zip([64, 64, 512, 64]) {
        let reason = format!("limit of {mib} MiB");
        assert_refused(&format!("truncate -s 20G bad && {line}"), "", &reason);
        assert_refused(&format!("yes | {}", line.replace("bad", "-")), "", &reason);
        assert_refused(line, binary(), "binary data");
    }
    assert_refused("tiltcart check bad.py", "#".repeat(17 * MIB), "over 16 MiB");
}

#[test]
fn a_large_plan_that_is_not_text_is_not_decoded() {
    assert_refused("tiltcart verify maze --plan-file bad", vec![0xFF; 65 * MIB], "binary data");
}

#[test]
fn a_map_and_its_carts_have_limits() {
    for command in ["solve", "verify --plan R"] {
        let with = |flags| format!("tiltcart {command} {flags}");
        assert_refused(&with("--map bad --scen scen"), "height 99999999999\n", "limit of 1 to 4096");
        assert_refused(&with("--map bad --scen scen"), "height 4096\nwidth 4096\nmap\n", "ends after 0 rows");
        assert_refused(&with("--map map --scen scen"), "", "limit of 10000 carts");
        assert_refused(&with("--map map --scen scen --agents 10001"), "", "limit of 10000 carts");
    }
}

#[test]
fn a_plan_has_a_limit_that_falls_with_the_number_of_carts() {
    let crowd = "tiltcart verify --map map --scen scen --agents 10000 --plan-file bad";
    assert_refused("tiltcart verify maze --plan-file bad", "LR".repeat(25 * MIB), "limit of 10000000 moves");
    assert_refused("tiltcart verify maze --plan-file bad", ",".repeat(35 * MIB), "one route for each cart");
    assert_refused(crowd, "W".repeat(MIB) + &",".repeat(9999), "limit of 10000 moves");
    assert_refused(crowd, "0:(0,0)\n".repeat(10_002), "limit of 10000 turns");
}

#[test]
fn a_shard_has_a_limit_and_is_quoted_only_in_part() {
    let merge = "tiltcart census --merge bad";
    assert_refused(merge, format!(r#"{{"version":1,"boards":[{}0]}}"#, "0,".repeat(25 * MIB)), "limit of 64 KiB");
    assert_refused(merge, format!(r#"{{"version":{}"#, "[".repeat(1_000_000)), "not a whole shard");
    assert_refused(merge, format!(r#"{{"version":"{}"}}"#, "x".repeat(50_000)), "not a whole shard");
}

#[test]
fn sizes_on_the_command_line_have_limits() {
    assert_refused("tiltcart generate tilt --size 4095x2", "", "from 1 to 4094");
    assert_refused("tiltcart generate tilt --size 8x8 --reds 65535", "", "need 65537 cells");
    assert_refused("tiltcart generate carts --size 8x8 --carts 27", "", "from 1 to 26");
    assert_refused("tiltcart census tilt --size 4094x4094", "", "at most 42 cells");
    assert_refused("tiltcart census tilt --size 99999999999999999999x1", "", "from 1 to 4094");
}
