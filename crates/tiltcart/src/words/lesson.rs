//! What a failing board teaches, sentence by sentence, for a terminal or a page to lay out.

use super::{Lang, Say, answer::moves, describe_outcome};
use crate::{
    Budget, Rejection,
    coach::{Bite, Diagnosis, Explanation, Failure, Fault, Finding, Reply, Report, tilts},
    draw::Draw,
    either,
};

/// How the plans will be shown, which decides how a sentence can point at a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pictures {
    /// Rows of characters, where `<<` marks a move.
    Text,
    Animated,
}

/// The parts of a report on a failure, in one language. Plans are as [`crate::format::Notation`] writes them.
#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Lesson {
    verdict: String,
    pub(super) plan_fault: Option<String>,
    pub(super) outcome: String,
    pub(super) over_cap: Option<String>,
    pub(super) plan: Option<String>,
    pub(super) mistake: Option<String>,
    pub(super) hint: Option<String>,
    pub(super) bite: Option<String>,
    /// The move of `plan` that the program gets wrong, from 1.
    pub(super) missed: Option<usize>,
    /// The moves that the program makes, up to the one that it takes for something else.
    pub(super) tried: Option<String>,
}

impl Report {
    /// The sentences of [`Self::text`] about a failure, for the playground. They are not a stable interface.
    #[doc(hidden)]
    pub fn lesson(&self, lang: Lang) -> Option<impl serde::Serialize + use<>> {
        let Finding::Failure { failure, explanation } = &self.finding else { return None };
        Some(
            either!(failure.case.board(), board => Lesson::new(&board, failure, explanation, Pictures::Animated, lang)),
        )
    }
}

impl Lesson {
    pub(super) fn new<P: Draw>(
        puzzle: &P,
        failure: &Failure,
        explanation: &Explanation,
        pictures: Pictures,
        lang: Lang,
    ) -> Self {
        let diagnosis = if let Explanation::Found(diagnosis) = explanation { Some(diagnosis) } else { None };
        let bite = diagnosis.and_then(|diagnosis| diagnosis.bite.as_ref());
        let outcome = puzzle.solve(&Budget::default());
        let obstacle = outcome.obstacle(puzzle, &Budget::default());
        let over_cap = failure.case.problem.cap().filter(|&cap| outcome.plan().map_or(0, Vec::len) > cap as usize);
        Self {
            verdict: failure.fault.say(lang),
            plan_fault: match (failure.fault, &failure.reply) {
                (Fault::Plan, Reply::Printed(printed)) => Some(plan_fault(puzzle, printed, lang)),
                _ => None,
            },
            outcome: describe_outcome(puzzle, &outcome, obstacle.as_ref(), lang),
            over_cap: over_cap.map(|cap| {
                tr!(
                    lang,
                    "That is over the cap of {cap}, so it does not count.",
                    "제한인 {cap}번을 넘으므로 실패로 칩니다."
                )
            }),
            plan: outcome.plan().map(|plan| puzzle.write_plan(plan)),
            mistake: diagnosis.map(|Diagnosis { mistake, witnesses, .. }| {
                let id = mistake.id();
                tr!(lang, "Mistake: {id}, confirmed on {witnesses} boards.", "원인: {id} (보드 {witnesses}개에서 확인)")
            }),
            hint: match (explanation, failure.fault) {
                (Explanation::Found(diagnosis), _) => Some(diagnosis.mistake.say(lang)),
                (Explanation::NothingFits, Fault::Crash) | (Explanation::NotSought, _) => None,
                (Explanation::NothingFits, _) => Some(tr!(
                    lang,
                    "None of the known mistakes fits what the program does. Print its positions on this board, and compare them with the pictures.",
                    "알려진 실수 가운데 이 프로그램의 동작과 들어맞는 것이 없습니다. 이 보드에서 프로그램이 거치는 상태를 출력해 그림과 비교해 보세요.",
                )),
            },
            bite: bite.and_then(|bite| match bite {
                Bite::Misses(number) => Some(missed(*number, over_cap.is_some(), pictures, lang)),
                Bite::Misjudges(letters) => misjudged(puzzle, letters, pictures, lang),
            }),
            missed: if let Some(&Bite::Misses(number)) = bite { Some(number) } else { None },
            tried: if let Some(Bite::Misjudges(letters)) = bite { Some(letters.clone()) } else { None },
        }
    }
}

impl Say for Fault {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Timeout => tr!(lang, "Too slow", "시간 초과"),
            Self::Memory => tr!(lang, "Out of memory", "메모리 초과"),
            Self::Crash => tr!(lang, "Crash", "런타임 에러"),
            _ => tr!(lang, "Wrong answer", "틀렸습니다"),
        }
    }
}

/// What is wrong with the plan in an answer to 15644 whose number is right.
fn plan_fault<P: Draw>(puzzle: &P, printed: &str, lang: Lang) -> String {
    let letters = printed.split_whitespace().nth(1).filter(|plan| tilts(plan).is_some());
    let Some(plan) = letters.and_then(|letters| puzzle.read_plan(letters).ok()) else {
        return tr!(
            lang,
            "The number is right, but the next line must be a plan in the capitals U, D, L and R.",
            "횟수는 맞지만, 다음 줄에 대문자 U, D, L, R로 된 풀이가 있어야 합니다.",
        );
    };
    let verdict = match puzzle.verify(&plan) {
        Ok(()) => {
            let count = moves(P::KIND, plan.len(), lang);
            tr!(lang, "It takes {count}.", "이 풀이는 {count} 기울입니다.")
        }
        verdict => super::describe_verdict(puzzle, &plan, &verdict, lang),
    };
    tr!(lang, "The number is right, but the plan is not. {verdict}", "횟수는 맞지만 풀이가 틀렸습니다. {verdict}")
}

fn missed(number: usize, over_cap: bool, pictures: Pictures, lang: Lang) -> String {
    let mark = match pictures {
        Pictures::Text => tr!(lang, ", marked << above", "<< 표시한"),
        Pictures::Animated => tr!(lang, " of the right plan", "올바른 풀이의"),
    };
    if over_cap {
        return tr!(
            lang,
            "Here it goes on to move {number}{mark}.",
            "이 보드에서는 {mark} {number}번째 이동까지 해 버립니다."
        );
    }
    tr!(
        lang,
        "Here it bites at move {number}{mark}: the program skips that move or gets it wrong.",
        "이 보드에서는 {mark} {number}번째 이동에서 문제가 생깁니다. 프로그램이 이 이동을 건너뛰거나 잘못 계산합니다.",
    )
}

/// What really happens in the last of the moves that the program makes.
fn misjudged<P: Draw>(puzzle: &P, letters: &str, pictures: Pictures, lang: Lang) -> Option<String> {
    let plan = puzzle.read_plan(letters).ok()?;
    let number = plan.len();
    let truth = match (puzzle.verify(&plan), pictures) {
        (Err(Rejection::Illegal { foul, .. }), _) => {
            let foul = foul.say(lang);
            tr!(lang, "In move {number} {foul}.", "{number}번째 이동에서 {foul}.")
        }
        (_, Pictures::Text) => tr!(
            lang,
            "Move {number} really ends as marked << below, and the program has it otherwise.",
            "{number}번째 이동의 실제 결과는 아래 << 표시한 그림인데, 프로그램은 다르게 계산합니다.",
        ),
        (_, Pictures::Animated) => tr!(
            lang,
            "Move {number} really ends as the board shows, and the program has it otherwise.",
            "{number}번째 이동의 실제 결과는 그림과 같은데, 프로그램은 다르게 계산합니다.",
        ),
    };
    Some(tr!(
        lang,
        "Here it bites when the program tries {letters}. {truth}",
        "이 보드에서는 {letters} 순서로 움직일 때 문제가 생깁니다. {truth}",
    ))
}
