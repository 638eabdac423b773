//! What a checked program is made of, and what it prints. An input is a source file, a form feed, and the program's
//! outputs with a vertical tab between them.

#![no_main]

use std::{sync::LazyLock, time::Duration};

use tiltcart::{
    coach::{Case, Coach, Guess, Reply, Report, Round, Verdict},
    draw::Screen,
    format::Problem,
};
use tiltcart_fuzz::{LANGUAGES, assert_harmless, two_texts};

/// The first round of each problem, and the right answer for its first boards.
static ROUNDS: LazyLock<Vec<(Round, Vec<String>)>> = LazyLock::new(|| {
    let first = |&problem| Coach::new(problem).next_round(Duration::ZERO).expect("a first round");
    let answers = |round: &Round| round.cases().iter().take(8).map(Case::expected).collect();
    Problem::ALL.iter().map(first).map(|round| (round.clone(), answers(&round))).collect()
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    let (source, outputs) = two_texts(&text);
    let outputs: Vec<&str> = outputs.split('\u{B}').collect();
    guess(source);
    judge(&outputs);
    assert_presentable(&Report::does_not_compile(None, source));
    // A whole check costs as much as hundreds of the above.
    if data.len().is_multiple_of(32) {
        check(Problem::ALL[data.len() / 32 % Problem::ALL.len()], source, &outputs);
    }
});

fn guess(source: &str) {
    assert_eq!(Guess::from_text("13459.py", source, source), Guess::Named(Problem::WithinTen));
    if let Guess::Named(problem) = Guess::from_text("a.py", source, "") {
        assert!(source.contains(&problem.number().to_string()) || source.contains(['구', '수']));
        assert_eq!(Guess::from_text(source, "", ""), Guess::Named(problem));
    }
}

/// An output passes exactly if its words are the expected ones, but for another shortest plan.
fn judge(outputs: &[&str]) {
    for (round, answers) in ROUNDS.iter() {
        for ((case, expected), output) in round.cases().iter().zip(answers).zip(outputs) {
            let passes = !round.is_settled_by(case, &Reply::Printed((*output).into()));
            let [got, expected] = [output, expected.as_str()].map(|text| text.split_whitespace().collect::<Vec<_>>());
            let other_plan = matches!((&got[..], &expected[..]), ([a, b], [c, d]) if a == c && b.len() == d.len());
            assert!(passes == (got == expected) || (passes && other_plan), "{got:?} for {expected:?}");
        }
    }
}

/// Leads a check of a program that gives `outputs` in turn, on a clock that lets every stage have a few rounds.
fn check(problem: Problem, source: &str, outputs: &[&str]) {
    let reply = |output: &&str| match output.strip_prefix('!') {
        Some(detail) => Reply::Crash(detail.into()),
        None => Reply::Printed((*output).into()),
    };
    let replies: Vec<Reply> = outputs.iter().map(reply).collect();
    if let Some(guessed) = Guess::from_replies(&replies) {
        assert!(guessed.cap().is_some() && replies.len() > 1);
    }
    let (mut coach, mut now) = (Coach::new(problem).source(source), Duration::ZERO);
    while let Some(round) = coach.next_round(now) {
        coach.tell(&round, &replies.iter().cycle().take(round.cases().len().min(16)).cloned().collect::<Vec<_>>());
        now += Duration::from_secs(5);
        assert!(now < Duration::from_secs(500), "the check does not end");
    }
    let report = coach.report();
    assert_eq!(report.failure().is_none(), report.verdict() == Verdict::NoFailureFound);
    if let Some((case, Reply::Printed(output))) = report.failure() {
        assert!(output.split_whitespace().ne(case.expected().split_whitespace()), "a right answer is blamed");
    }
    assert_presentable(&report);
}

fn assert_presentable(report: &Report) {
    for lang in LANGUAGES {
        assert_harmless(&report.text(Screen::of_width(80), lang));
    }
    let line = report.json();
    assert_harmless(&line);
    let json: serde_json::Value = serde_json::from_str(&line).expect("JSON");
    if let Some((_, Reply::Printed(output))) = report.failure() {
        assert_eq!(json["got"], output.trim());
    }
}
