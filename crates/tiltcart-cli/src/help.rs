//! What `--help` and the manual page say besides the flags.

use clap::Command;

pub(crate) const EXIT_CODES: &str = "  \
  0  answered, also when the answer is that there is no solution
  1  check found a failure, or verify rejected the plan
  2  bad input or usage
  3  a budget ran out before the answer was proved";

/// `tests/cli/help.rs` runs each line, and provides the files that they read.
const EXAMPLES: &str = r#"
tiltcart check my.py
tiltcart check --run "node my.js" --problem 15653
tiltcart solve board.txt --steps
tiltcart solve --problem 13460 < board.txt
tiltcart solve --map bay.map --scen bay.scen --agents 2 --plan-out plan.txt
tiltcart verify board.txt --plan ULDRURD
tiltcart verify maze.txt --plan RRDD,DLDL
tiltcart verify --map bay.map --scen bay.scen --agents 2 --plan-file plan.txt
tiltcart tests --problem 13460 --out test
tiltcart analyze board.txt --all
tiltcart generate tilt --size 8x8 --moves 3..12 --unique
tiltcart generate carts --size 4x4 --hardest --time-limit 2
tiltcart census tilt --size 4x4
tiltcart census carts --size 3x3 --shard 1/2 --json > 1.json
tiltcart census carts --size 3x3 --shard 2/2 --json > 2.json
tiltcart census --merge 1.json 2.json
tiltcart completions bash > tiltcart.bash
tiltcart man > tiltcart.1
"#;

/// The examples of one subcommand, indented, one a line.
pub(crate) fn examples(subcommand: &str) -> String {
    let lines = EXAMPLES.lines().filter(|line| line.split(' ').nth(1) == Some(subcommand));
    lines.map(|line| format!("  {line}")).collect::<Vec<_>>().join("\n")
}

pub(crate) fn add_to(command: Command) -> Command {
    command.after_help(format!("Exit codes:\n{EXIT_CODES}")).mut_subcommands(|subcommand| {
        let examples = examples(subcommand.get_name());
        subcommand.after_help(format!("Examples:\n{examples}"))
    })
}
