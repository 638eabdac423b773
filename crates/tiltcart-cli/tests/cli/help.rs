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
