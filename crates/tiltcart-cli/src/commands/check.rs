//! `tiltcart check`

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use clap::{ArgGroup, Args};
use tiltcart::{
    Kind, Say,
    coach::{Coach, Guess, Reply, Report, Verdict},
    format::Problem,
};
use tiltcart_runner::{BuildError, Limits, Mode, Program, RunError, Source};

use crate::{
    console::{Console, Status},
    crew::Crew,
    files,
    limits::{self, Threads},
    values,
    watch::Watch,
    words::Message,
};

#[derive(Args)]
#[command(group = ArgGroup::new("what").required(true))]
pub(crate) struct Check {
    /// A source file in Python, C, C++, Java, JavaScript, Rust or Kotlin. It is run with your rights: this is no sandbox
    #[arg(group = "what")]
    program: Option<PathBuf>,

    /// Run this command instead, with a board on its standard input
    #[arg(long, group = "what", value_name = "COMMAND")]
    run: Option<String>,

    /// The problem: 13459, 13460, 15644, 15653 or 250134 [default: worked out from the program]
    #[arg(long, value_name = "N", value_parser = values::problem)]
    problem: Option<Problem>,

    /// Run a Python program on PyPy
    #[arg(long, conflicts_with = "run")]
    pypy: bool,

    /// Show the failing board, but not the mistake
    #[arg(long)]
    no_hint: bool,

    /// Write the failing board and its answer to this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,

    /// Print the report as a JSON object
    #[arg(long)]
    json: bool,

    /// Seed the random boards
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = values::whole(0..=u64::MAX))]
    seed: u64,

    /// Look for a failure for this long [default: 18]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, help_heading = "Budget")]
    search_time: Option<Duration>,

    /// The program's time for one board [default: the judge's]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, help_heading = "Budget")]
    time_limit: Option<Duration>,

    /// The program's memory [default: the judge's]
    #[arg(long, value_name = "MIB", value_parser = values::whole(32..=u32::MAX), help_heading = "Budget")]
    memory_limit: Option<u32>,

    #[command(flatten)]
    threads: Threads,
}

/// Why a check ended without a report.
enum Halt {
    Build(BuildError),
    WhichProblem(Guess),
}

impl From<BuildError> for Halt {
    fn from(error: BuildError) -> Self {
        Self::Build(error)
    }
}

impl From<RunError> for Halt {
    fn from(error: RunError) -> Self {
        Self::Build(BuildError::Run(error))
    }
}

impl Check {
    pub(crate) fn run(&self, console: &Console) {
        let watch = Watch::over_children();
        let result = self.check(&watch, console);
        let interrupted = watch.alarm().is_some();
        drop(watch);
        match result {
            Ok(report) => self.show(&report, console),
            Err(Halt::Build(_)) if interrupted => {}
            Err(Halt::Build(error)) => console.error(&error),
            Err(Halt::WhichProblem(guess)) => console.error(&Message::WhichProblem(guess)),
        }
        if interrupted && console.status() == Status::Answered {
            console.unproved(&Message::Interrupted);
        }
    }

    /// The program's file and text. For a command, that is the last source file which it names.
    fn source(&self) -> Result<Option<(&Path, Source)>, BuildError> {
        let Some(path) = &self.program else {
            let words = self.run.iter().flat_map(|command| command.split([' ', '\'', '"']).rev());
            let mut files = words.map(Path::new).filter(|path| path.is_file());
            return Ok(files.find_map(|path| Some((path, Source::open(path).ok()?))));
        };
        let source = Source::open(path)?;
        Ok(Some((path, if self.pypy { source.on_pypy()? } else { source })))
    }

    fn check(&self, watch: &Watch, console: &Console) -> Result<Report, Halt> {
        let source = self.source()?;
        let guess = source.as_ref().map_or(Guess::Unsure, |(path, source)| guess(path, source));
        let known = self.problem.or(match guess {
            Guess::Named(problem) => Some(problem),
            Guess::Function => Some(Problem::Turns),
            _ => None,
        });
        let kind = known.map_or(Kind::Tilt, Problem::kind);
        let stop = || watch.report(|| Message::Building.say(console.lang));
        let built = match (&self.run, &source) {
            (None, Some((_, source))) => Program::build(source, kind, &stop),
            (command, _) => Program::command(command.as_deref().unwrap_or_default()),
        };
        let program = match built {
            Err(BuildError::DoesNotCompile { output }) => return Ok(Report::does_not_compile(known, &output)),
            built => built?,
        };
        let judges = program.limits(kind);
        let limits = Limits {
            time: self.time_limit.unwrap_or(judges.time),
            memory: self.memory_limit.map_or(judges.memory, limits::bytes),
        };
        let problem = match known {
            Some(problem) => problem,
            None => probe(&program, limits, watch)?.ok_or(Halt::WhichProblem(guess))?,
        };
        if self.problem.is_none() {
            watch.aside(|| console.note(&Message::Chose(problem, known.map(|_| guess)).say(console.lang)));
        }

        let mut coach =
            Coach::new(problem).seed(self.seed).source(source.as_ref().map_or("", |(_, source)| source.text()));
        if let Some(time) = self.search_time {
            coach = coach.time(time);
        }
        if self.no_hint {
            coach = coach.without_diagnosis();
        }
        let mut crew = Crew::new(&program, self.threads.count(), limits);
        while let Some(round) = coach.next_round(crew.elapsed()) {
            let (stage, before) = (round.stage(), coach.boards_run());
            let stop = |done| watch.report(|| Message::Checking(stage, before + done).say(console.lang));
            let replies = crew.run(&round, &stop);
            if watch.alarm().is_some() {
                return Some(coach.report())
                    .filter(|report| report.failure().is_some())
                    .ok_or(RunError::Stopped.into());
            }
            coach.tell(&round, &replies?);
        }
        Ok(coach.report())
    }

    fn show(&self, report: &Report, console: &Console) {
        if report.verdict() != Verdict::NoFailureFound {
            console.raise(Status::Failed);
        }
        if let (Some(folder), Some((case, _))) = (&self.save, report.failure()) {
            let path = |number, extension| folder.join(format!("counterexample-{number}.{extension}"));
            let number =
                (1..).find(|&number| !path(number, "in").exists() && !path(number, "out").exists()).unwrap_or(0);
            let input = path(number, "in");
            if files::write_all([(input.clone(), case.input()), (path(number, "out"), case.expected())], console) {
                console.note(&Message::Saved(&files::name(&input)).say(console.lang));
            }
        }
        console.print(if self.json { report.json() } else { report.text(console.screen(), console.lang) });
    }
}

fn guess(path: &Path, source: &Source) -> Guess {
    let name = |path: Option<&Path>| path.and_then(Path::file_name).unwrap_or_default().to_string_lossy().into_owned();
    let whole = std::path::absolute(path).unwrap_or_default();
    Guess::from_text(&name(Some(path)), source.text(), &name(whole.parent()))
}

/// The marble problem whose kind of output the program prints.
fn probe(program: &Program, limits: Limits, watch: &Watch) -> Result<Option<Problem>, RunError> {
    let (mut worker, mut replies) = (program.worker(), Vec::new());
    for case in Guess::probes() {
        let reply = worker.run(&case.input(), limits, Mode::Fast, &|| watch.alarm().is_some())?;
        if !matches!(reply, Reply::Printed(_)) {
            break;
        }
        replies.push(reply);
    }
    Ok(Guess::from_replies(&replies))
}
