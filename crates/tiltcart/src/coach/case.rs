//! One board with its proved answer, and the judging of a reply to it.

use super::{Reply, sketch::Sketch};
use crate::{Board, Budget, Direction, Puzzle, either, format::Problem};

/// A board that the problem's judge could give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    pub(crate) problem: Problem,
    pub(super) sketch: Sketch,
    /// With no cap.
    pub(super) fewest: Option<u32>,
}

/// The way in which a reply is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// It claims fewer moves than are needed, or a solution where there is none.
    TooGood,
    /// It claims more moves than are needed, or misses the solution.
    TooBad,
    /// The number is right, but the plan does not win in that many tilts.
    Plan,
    /// It is not one answer in the problem's format.
    Format,
    Timeout,
    Memory,
    Crash,
}

impl Fault {
    pub(super) fn is_exhaustion(self) -> bool {
        matches!(self, Self::Timeout | Self::Memory)
    }

    /// A runaway search meets whichever limit comes first, so those two count as one way to fail.
    pub(super) fn resembles(self, other: Self) -> bool {
        self == other || self.is_exhaustion() && other.is_exhaustion()
    }
}

/// A failed run.
#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub(crate) case: Case,
    pub(crate) reply: Reply,
    pub(crate) fault: Fault,
}

impl Case {
    pub(super) fn new(problem: Problem, sketch: Sketch) -> Self {
        Self { problem, sketch, fewest: sketch.fewest() }
    }

    /// The board in the judge's format, with its final line break.
    pub fn input(&self) -> String {
        crate::format::text(&self.sketch.board())
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.sketch.board()
    }

    /// What the judge expects, with its final line break. For 15644 any other shortest plan is right too.
    pub fn expected(&self) -> String {
        either!(self.sketch.board(), board => self.problem.answer(&board, &board.solve(&Budget::default())))
    }

    /// The fewest moves, if they are within the problem's cap.
    pub(super) fn moves(&self) -> Option<u32> {
        self.fewest.filter(|&moves| self.problem.cap().is_none_or(|cap| moves <= cap))
    }

    /// The number that the judge expects.
    pub(super) fn number(&self) -> i64 {
        self.problem.printed_for(self.moves().map(|moves| moves as usize))
    }

    /// The number in `words`, and for 15644 the plan, if that is all they are.
    pub(super) fn claim<'a>(&self, words: &[&'a str]) -> Option<(i64, Option<&'a str>)> {
        let number = words.first()?.parse().ok().filter(|number: &i64| number.to_string() == words[0])?;
        match words[1..] {
            [] => Some((number, None)),
            [plan] if self.problem == Problem::TiltsAndPlan && number != -1 => Some((number, Some(plan))),
            _ => None,
        }
    }

    /// Like the judges, this pays no heed to the white space around and between `words`.
    pub(super) fn fault_in(&self, words: &[&str]) -> Option<Fault> {
        let Some((number, plan)) = self.claim(words) else { return Some(Fault::Format) };
        if number != self.number() {
            let claims_none = number == self.problem.printed_for(None);
            let better = self.moves().is_none() || number < self.number();
            return Some(if better && !claims_none { Fault::TooGood } else { Fault::TooBad });
        }
        if self.problem != Problem::TiltsAndPlan || self.moves().is_none() {
            return None;
        }
        let wins = match (plan.and_then(tilts), self.sketch.board()) {
            (Some(tilts), Board::Tilt(board)) => tilts.len() as i64 == number && board.verify(&tilts).is_ok(),
            _ => false,
        };
        (!wins).then_some(Fault::Plan)
    }

    pub(super) fn fault(&self, reply: &Reply) -> Option<Fault> {
        match reply {
            Reply::Printed(text) => self.fault_in(&words(text)),
            Reply::Timeout => Some(Fault::Timeout),
            Reply::Memory => Some(Fault::Memory),
            Reply::Crash(_) => Some(Fault::Crash),
        }
    }

    pub(super) fn failure(self, reply: &Reply) -> Option<Failure> {
        self.fault(reply).map(|fault| Failure { case: self, reply: reply.clone(), fault })
    }
}

/// The plan in an answer to 15644, where only the four capitals will do.
pub(crate) fn tilts(word: &str) -> Option<Vec<Direction>> {
    word.chars().map(Direction::from_letter).collect()
}

pub(super) fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Kind;

    fn fault(problem: Problem, board: &str, printed: &str) -> Option<Fault> {
        Case::new(problem, Sketch::parse(Kind::Tilt, board).unwrap()).fault(&Reply::Printed(printed.into()))
    }

    #[test]
    fn line_ends_and_trailing_blanks_do_not_matter() {
        assert_eq!(fault(Problem::Tilts, "RO#B", "1 \r\n\r\n"), None);
    }

    #[test]
    fn anything_but_the_one_number_is_a_fault_of_format() {
        for printed in ["", "1\n1", "1.0", "01", "True"] {
            assert_eq!(fault(Problem::Tilts, "RO#B", printed), Some(Fault::Format), "{printed}");
        }
    }

    #[test]
    fn missing_a_solution_and_inventing_one_are_different_faults() {
        assert_eq!(fault(Problem::Tilts, "RO#B", "-1"), Some(Fault::TooBad));
        assert_eq!(fault(Problem::Tilts, "RO#B", "2"), Some(Fault::TooBad));
        assert_eq!(fault(Problem::WithinTen, "RO#B", "0"), Some(Fault::TooBad));
        assert_eq!(fault(Problem::Tilts, "BRO", "1"), Some(Fault::TooGood));
    }

    #[test]
    fn any_shortest_plan_is_right_and_no_other() {
        let fault = |printed| fault(Problem::TiltsAndPlan, "R.#B/.O##", printed);
        assert_eq!([fault("2\nRD\n"), fault("2\nDR\n")], [None; 2]);
        for printed in ["2\nRR\n", "2\nLRD\n", "2\nrd\n", "2\n"] {
            assert_eq!(fault(printed), Some(Fault::Plan), "{printed}");
        }
    }
}
