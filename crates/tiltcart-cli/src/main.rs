//! The `tiltcart` command.

fn main() -> std::process::ExitCode {
    tiltcart_cli::run(std::env::args_os().collect()).into()
}
