//! The `tiltcart` command. This crate has no API: programs use the `tiltcart` library.

mod batch;
mod commands;
mod console;
mod crew;
mod files;
mod fleet;
mod help;
mod input;
mod limits;
mod shared_file;
mod source;
mod watch;
mod words;

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches, Parser, ValueEnum};
use tiltcart::Lang;

use crate::{commands::Command, console::Console};

/// Proved shortest answers for two grid puzzles: tilting marbles into a hole, and moving carts to their goals.
#[derive(Parser)]
#[command(name = "tiltcart", bin_name = "tiltcart", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// The language of messages [default: by locale]
    #[arg(long, global = true, display_order = 100)]
    lang: Option<Language>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    En,
    Ko,
}

/// The subcommands and flags, with their help.
fn grammar() -> clap::Command {
    help::add_to(Cli::command())
}

/// Runs the command on `args`, which begin with the program's name, and returns the exit code.
///
/// This is the `main` of the binary and of the Python package. It takes over signals, and may end the process.
#[doc(hidden)]
pub fn run(args: Vec<OsString>) -> u8 {
    let cli = Cli::from_arg_matches(&grammar().get_matches_from(args)).unwrap_or_else(|error| error.exit());
    let by_locale =
        || if locale().is_some_and(|locale| locale.starts_with("ko")) { Language::Ko } else { Language::En };
    let console = Console::new(match cli.lang.unwrap_or_else(by_locale) {
        Language::En => Lang::English,
        Language::Ko => Lang::Korean,
    });
    cli.command.run(&console);
    console.status().code()
}

/// The usual variables decide on every system, and where none is set the system's own setting does.
fn locale() -> Option<String> {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).or_else(sys_locale::get_locale)
}
