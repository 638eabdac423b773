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
use tiltcart::{Lang, format::printable};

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
    files::survive_size_limit();
    let cli = parse(&args);
    let console = Console::new(match cli.as_ref().ok().and_then(|cli| cli.lang) {
        Some(Language::En) => Lang::English,
        Some(Language::Ko) => Lang::Korean,
        None => lang_by_locale(),
    });
    match cli {
        Ok(cli) => cli.command.run(&console),
        Err(error) => console.usage(&error),
    }
    console.status().code()
}

/// A usage error quotes arguments, so it is worded from their printable forms.
fn parse(args: &[OsString]) -> Result<Cli, clap::Error> {
    let matches = grammar().try_get_matches_from(args).map_err(|error| {
        let shown = args.iter().map(|arg| printable(&arg.to_string_lossy()));
        grammar().try_get_matches_from(shown).err().unwrap_or_else(|| clap::Error::new(error.kind()))
    })?;
    Cli::from_arg_matches(&matches)
}

/// The usual variables decide on every system, and where none is set the system's own setting does.
#[doc(hidden)]
pub fn lang_by_locale() -> Lang {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale =
        ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).or_else(sys_locale::get_locale);
    if locale.is_some_and(|locale| locale.starts_with("ko")) { Lang::Korean } else { Lang::English }
}
