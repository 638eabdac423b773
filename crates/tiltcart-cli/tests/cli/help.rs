//! `--help`, completions and the manual page.

use std::{fs, path::Path};

use crate::{command, finish, run};

/// The indented lines below `heading` in the help that `args` print.
fn listed(args: &[&str], heading: &str) -> Vec<String> {
    let help = run(args, "").out;
    let below = help.lines().skip_while(|line| *line != heading).skip(1);
    below.map_while(|line| line.strip_prefix("  ")).filter(|line| !line.starts_with(' ')).map(String::from).collect()
}

fn subcommands() -> Vec<String> {
    let names = listed(&["--help"], "Commands:").into_iter().map(|line| line.split(' ').next().unwrap().to_owned());
    let names: Vec<String> = names.filter(|name| name != "help").collect();
    assert!(names.iter().any(|name| name == "solve"), "{names:?}");
    names
}

/// Runs `line` in `folder` as a shell would, with at most one `<` or `>` at its end, and returns its exit code.
fn shell(line: &str, folder: &Path) -> i32 {
    let words = shlex::split(line).unwrap();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let (args, input, output) = match &words[1..] {
        [args @ .., "<", file] => (args, fs::read(folder.join(file)).unwrap(), None),
        [args @ .., ">", file] => (args, Vec::new(), Some(folder.join(file))),
        args => (args, Vec::new(), None),
    };
    let mut command = command(args);
    command.current_dir(folder);
    let ran = finish(command, input);
    eprintln!("$ {line}\n{}", ran.err);
    if let Some(output) = output {
        fs::write(output, ran.out).unwrap();
    }
    ran.code
}

#[test]
fn every_subcommand_has_examples_and_each_of_them_works() {
    let (folder, here) = (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")));
    for (name, source) in [
        ("board.txt", "../../examples/marbles.txt"),
        ("maze.txt", "../../examples/carts.txt"),
        ("bay.map", "../../examples/bay.map"),
        ("bay.scen", "../../examples/bay.scen"),
        ("my.py", "../../examples/my_13460.py"),
        ("my.js", "tests/programs/15653/first-found-not-shortest/pop_for_shift.js"),
    ] {
        fs::copy(here.join(source), folder.path().join(name)).unwrap();
    }
    for name in subcommands() {
        let examples = listed(&[&name, "--help"], "Examples:");
        assert!(!examples.is_empty(), "{name} has no example");
        for line in examples {
            // Both programs are wrong.
            assert_eq!(shell(&line, folder.path()), i32::from(name == "check"), "{line}");
        }
    }
}

#[test]
fn the_korean_help_has_the_same_flags_values_and_examples_and_no_english_label() {
    for name in subcommands() {
        let (english, korean) = (run(&[&name, "--help"], "").out, run(&[&name, "--help", "--lang", "ko"], "").out);
        let mut flags = english.split_whitespace().filter(|word| word.starts_with("--"));
        assert!(flags.all(|flag| korean.contains(flag.trim_end_matches(']'))), "{korean}");
        assert_eq!(listed(&["--lang=ko", "help", &name], "예:"), listed(&["help", &name], "Examples:"));
        assert!(["Usage", "Options", "default", "ossible"].iter().all(|label| !korean.contains(label)), "{korean}");
    }
    let solve = run(&["solve", "-h", "--lang", "ko"], "").out;
    assert!(solve.contains("[기본값: 2048]") && solve.contains("tilt, carts") && solve.contains("- mapf: "), "{solve}");
}

#[test]
fn a_usage_error_names_the_argument_and_the_remedy_in_both_languages() {
    for (line, named, english, korean) in [
        ("sovle", "solve", "similar", "비슷한 이름"),
        ("solve --jsn", "--json", "similar", "비슷한 이름"),
        ("check", "PROGRAM", "required", "빠졌습니다"),
        ("solve --problem", "--problem", "required", "값이 빠졌습니다"),
        ("solve --problem 1", "250134", "the problems are", "지원하는 문제"),
        ("solve --threads x", "1024", "whole number", "정수"),
        ("solve --max-moves -1", "'-1'", "whole number", "정수"),
        ("solve --rules free", "puzzle, mapf", "possible", "가능한 값"),
        ("solve --json --steps", "--steps", "cannot be used with", "함께 쓸 수 없는"),
        ("solve --json --json", "--json", "multiple times", "한 번만"),
        ("solve --json=1", "'1'", "unexpected value", "값을 붙이지"),
        ("solve --svg -", "--svg", "name of a file", "파일 이름"),
        ("generate tilt --size 9", "8x8", "rows and columns", "행과 열"),
        ("census tilt --size 3x3 --shard 0/2", "3/16", "from 1 to N", "1부터 N까지"),
        ("solve --\x1b[2J", "<U+001B>", "unexpected", "쓸 수 없는 인수"),
    ] {
        for (lang, words) in [("en", english), ("ko", korean)] {
            let ran = run(&line.split(' ').chain(["--lang", lang]).collect::<Vec<_>>(), "");
            assert_eq!(ran.said(), (2, ""), "{line}");
            assert!(ran.err.contains(named) && ran.err.contains(words), "{line}: {}", ran.err);
        }
    }
}

#[test]
fn each_shell_completes_subcommands_and_flags() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let ran = run(&["completions", shell], "");
        assert_eq!(ran.code, 0);
        assert!(ran.out.contains("census") && ran.out.contains("max-moves"), "{shell}");
    }
}

#[test]
fn the_manual_page_holds_every_subcommand_with_its_flags_and_examples() {
    let page = run(&["man"], "").out.replace("\\-", "-");
    for name in subcommands() {
        assert!(page.contains(&format!(".SH \"TILTCART {}\"", name.to_uppercase())), "{name}");
        assert!(listed(&[&name, "--help"], "Examples:").iter().all(|line| page.contains(line)), "{name}");
    }
    assert!(page.contains("--max-moves") && page.contains("EXIT STATUS"));
}
