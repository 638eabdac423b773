//! `tiltcart completions`

use clap::Args;
use clap_complete::Shell;
use tiltcart::Lang;

use crate::console::Console;

#[derive(Args)]
pub(crate) struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(&self, console: &Console) {
        // The generator panics if it cannot write, so it never gets a pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::grammar(Lang::English), "tiltcart", &mut script);
        console.print(script);
    }
}
