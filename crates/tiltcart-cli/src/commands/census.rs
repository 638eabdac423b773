//! `tiltcart census`

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use clap::Args;
use tiltcart::{
    Budget, Kind, Say,
    design::{
        Size,
        census::{Census as Counts, MergeError, Shard},
    },
};

use crate::{
    console::Console,
    input::{Input, MAX_FILE_MIB, PuzzleName},
    limits::Threads,
    values,
    watch::Watch,
    words::Message,
};

/// The first part of a run times the rest, and an estimate is printed if that is longer than this.
const SAMPLE: Duration = Duration::from_millis(500);
const LONG: Duration = Duration::from_secs(3);

#[derive(Args)]
pub(crate) struct Census {
    /// The puzzle
    #[arg(required_unless_present = "merge", requires = "size")]
    puzzle: Option<PuzzleName>,

    /// The rows and columns of the playing area
    #[arg(long, value_name = "RxC", value_parser = values::size)]
    size: Option<Size>,

    /// Count only part I of N, where I is from 1 to N
    #[arg(long, value_name = "I/N", value_parser = values::shard)]
    shard: Option<Shard>,

    /// Add up the shards in these files, as --shard with --json printed them
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["puzzle", "size", "shard"])]
    merge: Vec<PathBuf>,

    /// Print a JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    threads: Threads,
}

impl Census {
    pub(crate) fn run(&self, console: &Console) {
        let counts = match self.puzzle.zip(self.size) {
            Some((puzzle, size)) => self.take(puzzle.into(), size, console),
            None => self.merged(console),
        };
        if let Some(counts) = counts {
            console.print(if self.json { counts.json() } else { counts.say(console.lang) });
        }
    }

    fn take(&self, kind: Kind, size: Size, console: &Console) -> Option<Counts> {
        if !Counts::is_possible(kind, size) {
            console.error(&Message::NoCensusOf(size));
            return None;
        }
        let (watch, started, mut estimated) = (Watch::start(Duration::MAX), Instant::now(), false);
        let stop = |_| watch.alarm().is_some();
        let budget = Budget::default().threads(self.threads.count()).stop_when(&stop);
        let counts = Counts::take(kind, size, self.shard.unwrap_or(Shard::WHOLE), &budget, &mut |done| {
            let left =
                Duration::try_from_secs_f64(started.elapsed().as_secs_f64() * (1.0 / done - 1.0)).unwrap_or_default();
            if started.elapsed() >= SAMPLE && left >= LONG && !std::mem::replace(&mut estimated, true) {
                watch.aside(|| console.note(&Message::Estimate(left).say(console.lang)));
            }
            watch.report(|| Message::Counting(done).say(console.lang));
        });
        drop(watch);
        if counts.is_none() {
            console.unproved(&Message::Interrupted);
        }
        counts
    }

    fn merged(&self, console: &Console) -> Option<Counts> {
        let (mut places, mut parts) = (Vec::new(), Vec::new());
        for path in &self.merge {
            let (name, text) = Input::read_whole(path, MAX_FILE_MIB, console)?;
            for (line, part) in Counts::all_from_json(&text) {
                let place = format!("{name}:{line}");
                parts.push(part.inspect_err(|error| console.error(&Message::At(&place, error))).ok()?);
                places.push(place);
            }
        }
        let complain = |error: &MergeError| match *error {
            MergeError::Mismatched(index) | MergeError::Repeated(index) => {
                console.error(&Message::At(&places[index], error))
            }
            _ => console.error(error),
        };
        Counts::merge(parts).inspect_err(complain).ok()
    }
}
