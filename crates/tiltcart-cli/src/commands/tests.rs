//! `tiltcart tests`

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use tiltcart::{Say, coach, format::Problem};

use crate::{console::Console, files, values, words::Message};

#[derive(Args)]
pub(crate) struct Tests {
    /// The problem: 13459, 13460, 15644, 15653 or 250134
    #[arg(long, value_name = "N", value_parser = values::problem)]
    problem: Problem,

    /// The folder to write to; files of the same names are replaced
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// How the files are named
    #[arg(long, default_value = "oj")]
    format: Layout,

    /// Seed the random boards
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = values::whole(0..=u64::MAX))]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Layout {
    /// NAME.in and NAME.out
    Oj,
    /// NAME.in and NAME.ans
    Kattis,
}

impl Tests {
    pub(crate) fn run(&self, console: &Console) {
        let answer = match self.format {
            Layout::Oj => "out",
            Layout::Kattis => "ans",
        };
        let suite = coach::suite(self.problem, self.seed);
        let path = |name: &str, extension| self.out.join(name).with_extension(extension);
        let pairs = suite
            .iter()
            .flat_map(|(name, case)| [(path(name, "in"), case.input()), (path(name, answer), case.expected())]);
        if files::write_all(pairs, console) {
            console.tell(&Message::Wrote(suite.len(), &files::name(&self.out)).say(console.lang));
            if self.problem == Problem::TiltsAndPlan {
                console.note(&Message::AnyShortestPlan.say(console.lang));
            }
        }
    }
}
