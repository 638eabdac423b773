//! Drives the coach with a Python function that runs one board.

use std::time::Instant;

use pyo3::{exceptions::PyValueError, prelude::*};
use tiltcart::{
    coach::{Coach, Reply},
    draw::Screen,
    format::Problem,
};
use tiltcart_runner::{Language, Limits};

use crate::{errors::lang, limits::duration};

/// Each problem's number, with the seconds and the MiB that its judge allows a Python program.
#[pyfunction]
pub(crate) fn problems() -> Vec<(u32, (f64, usize))> {
    let entry = |problem: &Problem| {
        let limits = Limits::of_judge(problem.kind(), Some(Language::Python));
        (problem.number(), (limits.time.as_secs_f64(), limits.memory >> 20))
    };
    Problem::ALL.iter().map(entry).collect()
}

/// The report as JSON and as text.
///
/// `run` takes a board in the judge's format, its seconds, and whether the run must be a fresh one. It returns how the
/// run ended and the text that goes with that.
#[pyfunction]
pub(crate) fn check(
    run: &Bound<'_, PyAny>,
    problem: u32,
    source: &str,
    hint: bool,
    seed: u64,
    search_time: f64,
    time_limit: f64,
) -> PyResult<(String, String)> {
    let problem = Problem::from_number(problem).ok_or_else(|| PyValueError::new_err(problem))?;
    let coach = Coach::new(problem).seed(seed).source(source).time(duration(search_time));
    let (py, started, mut coach) = (run.py(), Instant::now(), if hint { coach } else { coach.without_diagnosis() });
    while let Some(round) = py.detach(|| coach.next_round(started.elapsed())) {
        let (seconds, mut replies) = (round.time_limit(duration(time_limit)).as_secs_f64(), Vec::new());
        for case in round.cases() {
            let (ending, text): (String, _) =
                run.call1((case.input(), seconds, round.needs_fresh_runs()))?.extract()?;
            let reply = match ending.as_str() {
                "printed" => Reply::Printed(text),
                "timeout" => Reply::Timeout,
                "memory" => Reply::Memory,
                _ => Reply::Crash(text),
            };
            let settled = round.is_settled_by(case, &reply);
            replies.push(reply);
            if settled || started.elapsed() >= round.until() {
                break;
            }
        }
        py.detach(|| coach.tell(&round, &replies));
    }
    let report = coach.report();
    Ok((report.json(), report.text(Screen::of_width(80), lang())))
}
