//! Nothing that a user or a checked program wrote reaches the terminal as a command to it.

use std::fs;

use crate::{MARBLES, MAZE, Ran, run_in_shell};

/// It sets the window's title, clears the screen in the 8-bit way, turns the text around and goes back over the line.
const HOSTILE: &str = "\u{1B}]0;x\u{7}\u{9B}2J\u{202E}\u{7F}y";

/// Runs `line` with colours on, so that nothing is stripped on the way out. `$bad` is the name of a file with `text`.
fn with_file(line: &str, text: &str) -> Ran {
    let (folder, name) = (tempfile::tempdir().unwrap(), format!("{HOSTILE}\r\n\u{8}"));
    for (name, text) in [("board", MARBLES), ("maze", MAZE), ("map", "height 1\nwidth 1\nmap\n.\n"), (&name, text)] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    run_in_shell(&format!("export CLICOLOR_FORCE=1 bad='{name}' && {line}"), folder.path())
}

/// Checks that the hostile text was shown, in both languages, and that only colours and line breaks are raw.
#[track_caller]
fn assert_spelled_out(line: &str, text: &str) {
    for lang in ["en", "ko"] {
        let ran = with_file(&format!("{line} --lang {lang}"), text);
        let all = ran.out + &ran.err;
        let uncoloured = |part: &str| part.trim_start_matches(|it: char| it.is_ascii_digit()).starts_with('m');
        assert!(all.split("\u{1B}[").skip(1).all(uncoloured), "{line}: {all:?}");
        let is_raw = |symbol: char| (symbol.is_control() && symbol != '\n') || symbol == '\u{202E}';
        assert!(!all.replace("\u{1B}[", "").contains(is_raw) && !all.contains("\n<U+0008>"), "{line}: {all:?}");
        assert!(all.contains("<U+001B>") || all.contains("\\u001b") || all.contains("\\u{1b}"), "{line}: {all:?}");
    }
}

#[test]
fn the_text_of_a_file_is_spelled_out() {
    for command in ["solve", "solve --json", "analyze", "analyze --json", "verify --plan R"] {
        for text in [format!("R.O{HOSTILE}"), format!("a title {HOSTILE} here\n{MARBLES}"), format!("[[1,{HOSTILE}]]")]
        {
            assert_spelled_out(&format!("tiltcart {command} < \"$bad\""), &text);
        }
    }
    let files = [
        ("solve --scen map --map -", format!("height {HOSTILE}")),
        ("solve --map map --scen -", format!("0 map 1 1 {HOSTILE} 0 0 0 0")),
        ("verify board --plan-file -", format!("R{HOSTILE}")),
        ("verify maze --plan-file -", format!("0:({HOSTILE}")),
    ];
    for (command, text) in files {
        assert_spelled_out(&format!("tiltcart {command} < \"$bad\""), &text);
    }
}

#[test]
fn the_name_of_a_file_is_spelled_out() {
    let commands = [
        r#"solve "$bad""#,
        r#"solve "$bad.absent""#,
        r#"analyze "$bad""#,
        r#"verify --plan R "$bad""#,
        r#"solve --scen map --map "$bad""#,
        r#"verify maze --plan-file "$bad""#,
        r#"census --merge "$bad""#,
        r#"solve maze --plan-out "$bad/plan""#,
        r#"solve board --svg "$bad/picture.svg""#,
        r#"tests --problem 250134 --out "$bad""#,
        r#"check "$bad""#,
        r#"check "$bad.py""#,
        r#"check --run 'echo 99' --problem 13460 --no-hint --save "$bad.saved""#,
    ];
    for command in commands {
        assert_spelled_out(&format!("tiltcart {command}"), "a title\n(R");
    }
}

#[test]
fn an_argument_is_spelled_out() {
    let commands = [
        r#""$bad""#,
        r#"solve "--$bad""#,
        r#"solve --problem "$bad""#,
        r#"solve --puzzle "$bad""#,
        r#"verify board --plan "$bad""#,
        r#"generate tilt --size "$bad""#,
        r#"check --problem 13460 --run "'$bad""#,
        r#"check --problem 13460 --run "'$bad'""#,
    ];
    for command in commands {
        assert_spelled_out(&format!("tiltcart {command}"), "");
    }
}

#[test]
fn what_a_program_or_its_compiler_prints_is_spelled_out() {
    let programs = [
        ("my.py", format!("print('{HOSTILE}')")),
        ("my.py", format!("raise ValueError('{HOSTILE}')")),
        ("my.c", format!("#error {HOSTILE}")),
    ];
    for (name, source) in programs {
        for flag in ["", "--json"] {
            let line = format!("cp \"$bad\" {name} && tiltcart check {name} --problem 13460 --no-hint {flag}");
            assert_spelled_out(&line, &source);
        }
    }
}

#[test]
fn json_keeps_the_very_text_that_was_printed() {
    let ran = with_file("cp \"$bad\" said && tiltcart check --run \"cat $PWD/said\" --problem 13460 --json", HOSTILE);
    assert_eq!(ran.json()[0]["got"], HOSTILE);
}
