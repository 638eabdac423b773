//! The report of a check, as a person reads it.

use itertools::Itertools;

use super::{
    Lang, Say,
    lesson::{Lesson, Pictures},
    steps::legend,
};
use crate::{
    coach::{Explanation, Failure, Finding, Reply, Report, Stage},
    draw::{Draw, Screen, marked_steps},
    either,
    format::printable,
};

/// A program's output is cut to this many lines of this many characters.
const SHOWN_LINES: usize = 12;
const SHOWN_CHARACTERS: usize = 200;

/// A program's text made safe to print, on the line of its label if it is short and else indented below it.
fn quoted(text: &str, lang: Lang) -> String {
    let cut = |line: &str| {
        let more = if line.chars().nth(SHOWN_CHARACTERS).is_some() { "..." } else { "" };
        printable(&line.chars().take(SHOWN_CHARACTERS).collect::<String>().replace('\t', "    ")) + more
    };
    let mut lines = text.trim_end().lines().take(SHOWN_LINES + 1).map(cut).collect_vec();
    if let Some(last) = lines.get_mut(SHOWN_LINES) {
        *last = "...".into();
    }
    match &lines[..] {
        [] => tr!(lang, " (nothing)", " (없음)"),
        [line] => format!(" {line}"),
        _ => lines.iter().map(|line| format!("\n    {line}")).collect(),
    }
}

impl Report {
    /// The report for a person: the board ready to paste, the answers, the right plan in pictures, and the reason.
    pub fn text(&self, screen: Screen, lang: Lang) -> String {
        let count = self.boards_run;
        let (failure, explanation) = match &self.finding {
            Finding::Nothing(problem) => {
                let number = problem.number();
                return tr!(
                    lang,
                    "No failure found on {count} boards of problem {number}. That is no proof that the program is right.\n",
                    "{number}번 문제의 보드 {count}개에서 반례를 찾지 못했습니다. 그렇다고 맞는 풀이임이 증명된 것은 아닙니다.\n",
                );
            }
            Finding::NotBuilt(_, message) => {
                let message = message.lines().map(|line| printable(&line.replace('\t', "    "))).join("\n");
                return tr!(
                    lang,
                    "The program does not compile.\n\n{message}\n",
                    "컴파일되지 않습니다.\n\n{message}\n"
                );
            }
            Finding::Failure { failure, explanation } => (failure, explanation),
        };
        let number = failure.case.problem.number();
        let verdict = failure.fault.say(lang);
        let (input, expected) = (failure.case.input(), quoted(&failure.case.expected(), lang));
        let got = match &failure.reply {
            Reply::Printed(text) | Reply::Crash(text) => quoted(text, lang),
            Reply::Timeout => tr!(lang, " no answer within the time limit", " 제한 시간 안에 답하지 못함"),
            Reply::Memory => tr!(lang, " no answer within the memory limit", " 메모리 제한 안에서 답하지 못함"),
        };
        let gap = if got.starts_with('\n') { "" } else { "     " };
        let facts = tr!(
            lang,
            "{verdict} on this board of problem {number}, the smallest found in {count} runs:\n\n{input}\nExpected:{expected}\nGot:{gap}{got}\n",
            "{verdict}. {count}번 실행해서 찾은 {number}번 문제의 가장 작은 반례입니다.\n\n{input}\n정답:{expected}\n결과:{got}\n",
        );
        facts + &either!(failure.case.board(), board => lesson(&board, failure, explanation, screen, lang))
    }
}

/// The right plan in pictures, then the mistake and where it bites.
fn lesson<P: Draw>(puzzle: &P, failure: &Failure, explanation: &Explanation, screen: Screen, lang: Lang) -> String {
    let lesson = Lesson::new(puzzle, failure, explanation, Pictures::Text, lang);
    let line = |sentence: Option<String>| sentence.map(|sentence| sentence + "\n").unwrap_or_default();
    let moves = |plan: Option<String>| plan.and_then(|plan| puzzle.read_plan(&plan).ok()).unwrap_or_default();
    let (plan, tried) = (moves(lesson.plan), moves(lesson.tried));
    let mut text = format!("{}\n{}\n{}", line(lesson.plan_fault), lesson.outcome, line(lesson.over_cap));
    text.extend(marked_steps(puzzle, &plan, lesson.missed, screen, lang));
    text.extend(legend(P::KIND, puzzle.names(), lang).map(|legend| format!("\n{legend}\n")));
    text += &format!("\n{}{}{}", line(lesson.mistake), line(lesson.hint), line(lesson.bite));
    // With no legal move to draw, the picture would only repeat the start.
    if puzzle.replay(&tried).filter(Result::is_ok).count() > 1 {
        text.extend(marked_steps(puzzle, &tried, Some(tried.len()), screen, lang));
    }
    text.trim_end().to_owned() + "\n"
}

impl Say for Stage {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Hunting => tr!(lang, "looking for a failure", "반례를 찾는 중"),
            Self::Shrinking => tr!(lang, "found one, shrinking it", "반례를 줄이는 중"),
            Self::Confirming => tr!(lang, "running it again", "다시 실행해 확인하는 중"),
            Self::Diagnosing => tr!(lang, "looking for the reason", "원인을 찾는 중"),
        }
    }
}
