//! What a program's name and text give away.

use itertools::{Itertools, chain};

use super::{
    Case, Reply,
    case::{tilts, words},
    stored::{self, Role},
};
use crate::format::Problem;

/// Facts from the source that boards alone cannot establish.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clues {
    pub(super) quotes_zero: bool,
    pub(super) quotes_o: bool,
}

fn quotes(source: &str, symbol: char) -> bool {
    ['\'', '"', '`'].into_iter().any(|quote| source.contains(&format!("{quote}{symbol}{quote}")))
}

/// What stands before a quoted zero that is printed, or is used to read a digit.
const NOT_A_CELL_AFTER: [&str; 17] = [
    "-", "+", "<", ">", "<=", ">=", "?", ":", "else", "return", "print(", "println(", "printf(", "puts(", "log(",
    "write(", "append(",
];

impl Clues {
    pub(super) fn new(source: &str) -> Self {
        let zeros = ["'0'", "\"0\"", "`0`"].into_iter().flat_map(|zero| source.match_indices(zero));
        let mut befores = zeros.map(|(at, _)| source[..at].trim_end_matches(' '));
        let quotes_zero = befores.any(|before| !NOT_A_CELL_AFTER.iter().any(|word| before.ends_with(word)));
        Self { quotes_zero, quotes_o: quotes(source, 'O') }
    }
}

/// Which problem a program solves, as far as can be told without running it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Guess {
    /// Its name or text gives the problem's number or title.
    Named(Problem),
    /// It has a function `solution` and knows nothing of marbles, so it is for 250134.
    Function,
    /// It is for one of the marble problems. [`Guess::probes`] may tell which.
    Marbles,
    /// Nothing tells.
    Unsure,
}

/// The problems that `text` names, by number or by title.
fn named(text: &str) -> Vec<Problem> {
    let numbers = text.split(|symbol: char| !symbol.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    // The first of the series has no digit in its title, and people leave the digit out for the others too.
    let marbles = titled(text, ["구슬", "탈출"]).filter_map(|rest| {
        let (digit, after) = rest.split_at_checked(1)?;
        // The digit may begin a date or a word instead, as in 3/2 or 4방향.
        let is_date = after.strip_prefix(['.', '/', '-']).is_some_and(|day| day.starts_with(char::is_numeric));
        match digit {
            _ if is_date || after.starts_with(char::is_alphanumeric) => None,
            "2" => Some(Problem::Tilts),
            "3" => Some(Problem::TiltsAndPlan),
            "4" => Some(Problem::UncappedTilts),
            _ => None,
        }
    });
    let carts = titled(text, ["수레", "움직이기"]).map(|_| Problem::Turns);
    chain!(numbers.filter_map(Problem::from_number), marbles, carts).unique().collect()
}

/// What follows each mention of a title of two words, without the spaces and marks in between.
fn titled<'a>(text: &'a str, [first, second]: [&'a str; 2]) -> impl Iterator<Item = &'a str> {
    let onward =
        |text: &'a str| text.trim_start_matches(|symbol: char| !symbol.is_alphanumeric() && !symbol.is_control());
    text.split(first).skip(1).filter_map(move |rest| onward(rest).strip_prefix(second)).map(onward)
}

impl Guess {
    /// Looks at the file's name, then at its `source`, then at the name of its `folder`.
    pub fn from_text(name: &str, source: &str, folder: &str) -> Self {
        let (in_name, in_source, in_folder) = (named(name), named(source), named(folder));
        // A comment may cite a sibling problem, so a folder that says otherwise leaves the matter open.
        let agreed =
            if in_name.is_empty() { [in_source, in_folder].concat().into_iter().unique().collect() } else { in_name };
        let has_marbles = ['R', 'B', 'O'].into_iter().any(|symbol| quotes(source, symbol)) && quotes(source, '#');
        match agreed[..] {
            [problem] => Self::Named(problem),
            _ if has_marbles || quotes(source, 'O') => Self::Marbles,
            _ if source.contains("solution") && !quotes(source, '#') && !quotes(source, 'R') => Self::Function,
            _ if source.contains("solution") && source.contains("maze") => Self::Function,
            _ => Self::Unsure,
        }
    }

    /// Boards on which the four marble problems expect different output: short plans, then some far over the cap.
    pub fn probes() -> Vec<Case> {
        let cases = stored::upright(Problem::Tilts, Role::Extreme).map(|sketch| Case::new(Problem::Tilts, sketch));
        cases.filter(|case| matches!(case.fewest, Some(2..=4 | 20..=22))).take(6).collect()
    }

    /// The marble problem that `replies` to [`Self::probes`] point to.
    ///
    /// A program for 15653 prints the same as one for 13460 that forgot the cap, so neither is ever guessed.
    pub fn from_replies(replies: &[Reply]) -> Option<Problem> {
        let printed = Self::probes().into_iter().zip(replies).filter_map(|(case, reply)| match reply {
            Reply::Printed(text) => Some((case, words(text))),
            _ => None,
        });
        let (short, long): (Vec<_>, Vec<_>) = printed.partition(|(case, _)| case.moves().is_some());
        let most = |runs: &[(Case, Vec<&str>)], test: &dyn Fn(&[&str]) -> bool| {
            runs.iter().filter(|(_, words)| test(words)).count() >= 2
        };
        let is_count = |word: &str| word.parse().is_ok_and(|count: u32| count > 1);
        if most(&short, &|words| words == ["1"]) && most(&long, &|words| words == ["0"] || words == ["1"]) {
            Some(Problem::WithinTen)
        } else if most(&short, &|words| matches!(words, [count, plan] if is_count(count) && tilts(plan).is_some())) {
            Some(Problem::TiltsAndPlan)
        } else {
            let capped = long.len() == 3 && long.iter().all(|(_, words)| words[..] == ["-1"]);
            (capped && most(&short, &|words| matches!(words, [count] if is_count(count)))).then_some(Problem::Tilts)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_in_the_name_outranks_the_text() {
        assert_eq!(Guess::from_text("boj_15653.py", "# like 13460", ""), Guess::Named(Problem::UncappedTilts));
        assert_eq!(Guess::from_text("구슬 탈출 3.py", "", ""), Guess::Named(Problem::TiltsAndPlan));
        assert_eq!(Guess::from_text("a.py", "", "13459. marbles"), Guess::Named(Problem::WithinTen));
    }

    #[test]
    fn two_numbers_or_a_longer_one_name_nothing() {
        assert_eq!(Guess::from_text("a.py", "# like 13460\nif cell == 'O':", "15653"), Guess::Marbles);
        assert_eq!(Guess::from_text("1346000.py", "", ""), Guess::Unsure);
    }

    #[test]
    fn a_date_or_a_count_is_no_part_of_a_title() {
        for text in ["구슬탈출_3월2일", "# 구슬 탈출 4방향 BFS", "# 구슬 탈출 3/2"] {
            assert_eq!(Guess::from_text("a.py", text, ""), Guess::Unsure, "{text}");
        }
        assert_eq!(Guess::from_text("구슬탈출_240301.py", "# 구슬 탈출\n# 2 tries, 2024.03.01", ""), Guess::Unsure);
        assert_eq!(Guess::from_text("구슬_탈출_2_240301.py", "", ""), Guess::Named(Problem::Tilts));
    }

    #[test]
    fn a_title_and_a_number_must_agree() {
        assert_eq!(Guess::from_text("a.py", "# 구슬 탈출 4: 13460에서 제한만 없앰", ""), Guess::Unsure);
        assert_eq!(Guess::from_text("a.py", "# 15653 구슬 탈출 4", ""), Guess::Named(Problem::UncappedTilts));
    }

    #[test]
    fn a_quoted_zero_is_a_clue_only_where_it_may_be_a_cell() {
        for source in ["if cell == '0':", "HOLE = \"0\"", "tray.index('0')", "case '0':", "if x:\n    '0' in row"] {
            assert!(Clues::new(source).quotes_zero, "{source}");
        }
        for source in
            ["println(\"0\");", "cout << \"0\";", "n = c - '0';", "'1' if won else '0'", "won ? \"1\" : \"0\""]
        {
            assert!(!Clues::new(source).quotes_zero, "{source}");
        }
    }

    #[test]
    fn a_function_called_solution_means_carts_only_without_marbles() {
        assert_eq!(Guess::from_text("a.py", "def solution(maze):", ""), Guess::Function);
        assert_eq!(Guess::from_text("a.py", "def solution(): cell in ('#', 'R')", ""), Guess::Marbles);
    }

    #[test]
    fn right_answers_tell_the_problem_unless_it_has_no_cap() {
        for &problem in &Problem::ALL[..4] {
            let replies =
                Guess::probes().iter().map(|&case| Reply::Printed(Case { problem, ..case }.expected())).collect_vec();
            assert_eq!(Guess::from_replies(&replies), Some(problem).filter(|problem| problem.cap().is_some()));
        }
    }
}
