//! What a check found.

use super::{
    Case, Mistake, Reply,
    case::{Failure, Fault},
    diagnose::Diagnosis,
};
use crate::format::Problem;

/// How a check ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Every board that was run was answered rightly. That is no proof.
    NoFailureFound,
    /// The program printed something else than the judge expects.
    WrongAnswer,
    /// It ran out of time.
    Timeout,
    /// It ran out of memory.
    Memory,
    /// It ended abnormally.
    Crash,
    /// It could not be built.
    DoesNotCompile,
}

impl Verdict {
    /// The name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::NoFailureFound => "no-failure-found",
            Self::WrongAnswer => "wrong-answer",
            Self::Timeout => "timeout",
            Self::Memory => "memory",
            Self::Crash => "crash",
            Self::DoesNotCompile => "does-not-compile",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Finding {
    Nothing(Problem),
    NotBuilt(Option<Problem>, String),
    Failure { failure: Failure, explanation: Explanation },
}

#[derive(Clone, Debug)]
pub(crate) enum Explanation {
    /// None was asked for, or the failure is not of a kind that models explain.
    NotSought,
    NothingFits,
    Found(Diagnosis),
}

/// What a check found.
#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) boards_run: usize,
    pub(crate) finding: Finding,
}

impl Report {
    /// The report on a program that the compiler refused with `message`.
    pub fn does_not_compile(problem: Option<Problem>, message: &str) -> Self {
        Self { boards_run: 0, finding: Finding::NotBuilt(problem, message.into()) }
    }

    /// How the check ended.
    pub fn verdict(&self) -> Verdict {
        match &self.finding {
            Finding::Nothing(_) => Verdict::NoFailureFound,
            Finding::NotBuilt(..) => Verdict::DoesNotCompile,
            Finding::Failure { failure, .. } => match failure.fault {
                Fault::TooGood | Fault::TooBad | Fault::Plan | Fault::Format => Verdict::WrongAnswer,
                Fault::Timeout => Verdict::Timeout,
                Fault::Memory => Verdict::Memory,
                Fault::Crash => Verdict::Crash,
            },
        }
    }

    /// The smallest failing board that was found, and what the program did with it.
    pub fn failure(&self) -> Option<(&Case, &Reply)> {
        let Finding::Failure { failure, .. } = &self.finding else { return None };
        Some((&failure.case, &failure.reply))
    }

    /// The mistake, if further boards confirmed one.
    pub(crate) fn mistake(&self) -> Option<Mistake> {
        let Finding::Failure { explanation: Explanation::Found(diagnosis), .. } = &self.finding else { return None };
        Some(diagnosis.mistake)
    }

    /// The report as one line of JSON.
    pub fn json(&self) -> String {
        #[derive(serde::Serialize)]
        struct Checked<'a> {
            verdict: &'a str,
            problem: Option<u32>,
            boards_run: usize,
            input: Option<String>,
            expected: Option<String>,
            got: Option<&'a str>,
            mistake: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            detail: Option<&'a str>,
        }
        let (case, reply) = self.failure().unzip();
        let problem = match self.finding {
            Finding::Nothing(problem) => Some(problem),
            Finding::NotBuilt(problem, _) => problem,
            Finding::Failure { ref failure, .. } => Some(failure.case.problem),
        };
        crate::format::json::line(&Checked {
            verdict: self.verdict().id(),
            problem: problem.map(Problem::number),
            boards_run: self.boards_run,
            input: case.map(Case::input),
            expected: case.map(|case| case.expected().trim_end().into()),
            got: if let Some(Reply::Printed(text)) = reply { Some(text.trim()) } else { None },
            mistake: self.mistake().map(Mistake::id),
            detail: match (&self.finding, reply) {
                (Finding::NotBuilt(_, detail), _) | (_, Some(Reply::Crash(detail))) => Some(detail),
                _ => None,
            },
        })
    }
}
