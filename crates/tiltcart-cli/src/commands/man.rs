//! `tiltcart man`

use std::io::{self, Write};

use clap_mangen::{
    Man,
    roff::{Roff, roman},
};
use tiltcart::Lang;

use crate::{console::Console, help};

pub(crate) fn run(console: &Console) {
    console.print(page().expect("writing to memory cannot fail"));
}

/// One page for all subcommands, so that there is one file to install.
fn page() -> io::Result<Vec<u8>> {
    let mut command = crate::grammar(Lang::English).disable_help_subcommand(true);
    command.build();
    let (whole, mut page) = (Man::new(command.clone()), Vec::new());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        let (name, about) = (subcommand.get_name(), subcommand.get_about().unwrap_or_default().to_string());
        Roff::new()
            .control("SH", [format!("TILTCART {}", name.to_uppercase()).as_str()])
            .text([roman(about)])
            .to_writer(&mut page)?;
        let (part, mut sections) = (Man::new(subcommand.clone()), Vec::new());
        part.render_synopsis_section(&mut sections)?;
        part.render_options_section(&mut sections)?;
        page.write_all(String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ").as_bytes())?;
        verbatim("SS", "EXAMPLES", &help::examples(name)).to_writer(&mut page)?;
    }
    verbatim("SH", "EXIT STATUS", &help::exit_codes(Lang::English)).to_writer(&mut page)?;
    Ok(page)
}

fn verbatim(level: &str, heading: &str, text: &str) -> Roff {
    let mut roff = Roff::new();
    roff.control(level, [heading]).control("nf", []).text([roman(text)]).control("fi", []);
    roff
}
