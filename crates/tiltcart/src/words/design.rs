//! Analyses and censuses, as a person reads them.

use itertools::Itertools;

use super::{Lang, Say, describe_outcome};
use crate::{
    Kind,
    design::{
        Analysis, Design,
        census::{Census, MAX_BYTES, MergeError, Shard},
    },
};

/// A longer list is cut short.
const MOST_LISTED: usize = 24;
const BAR: u128 = 40;

fn listed(items: Option<Vec<String>>, separator: &str, lang: Lang) -> String {
    match items {
        None => unknown(lang),
        Some(items) if items.is_empty() => tr!(lang, "none", "없음"),
        Some(items) if items.len() <= MOST_LISTED => items.join(separator),
        Some(items) => {
            let (first, count) = (items[..MOST_LISTED].join(separator), items.len());
            tr!(lang, "{first} ... ({count} in all)", "{first} ... (모두 {count}개)")
        }
    }
}

fn unknown(lang: Lang) -> String {
    tr!(lang, "unknown", "알 수 없음")
}

/// `1,234,567`
fn grouped(number: &dyn ToString) -> String {
    number.to_string().as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

/// The facts about a board, one a line.
pub fn describe_analysis<P: Design>(
    puzzle: &P,
    analysis: &Analysis<P::Move>,
    obstacle: Option<&P::Obstacle>,
    lang: Lang,
) -> String {
    let outcome = describe_outcome(puzzle, &analysis.outcome, obstacle, lang);
    let plans = analysis.shortest_plans.as_ref().map_or(unknown(lang), |count| grouped(count));
    let [states, dead] =
        [analysis.states, analysis.dead_states].map(|count| count.map_or(unknown(lang), |count| grouped(&count)));
    let letters = |moves: &Vec<P::Move>| moves.iter().map(|chosen| puzzle.write_move(chosen)).collect();
    let [best, losing] = [&analysis.best_first_moves, &analysis.losing_first_moves]
        .map(|moves| listed(moves.as_ref().map(letters), "  ", lang));
    let idle =
        listed(analysis.idle_walls.as_ref().map(|walls| walls.iter().map(|wall| wall.say(lang)).collect()), "; ", lang);
    tr!(
        lang,
        "{outcome}\nShortest plans: {plans}\nReachable positions: {states}\nDead positions: {dead}\nFirst moves that keep a shortest win: {best}\nFirst moves that lose for good: {losing}\nWalls that make no difference: {idle}\n",
        "{outcome}\n최단 풀이의 수: {plans}\n도달할 수 있는 상태: {states}\n더는 성공할 수 없는 상태: {dead}\n최단 풀이로 이어지는 첫 수: {best}\n두면 더는 성공할 수 없는 첫 수: {losing}\n없어도 답이 같은 벽: {idle}\n",
    )
}

/// A table with a bar chart, and a hardest board.
impl Say for Census {
    fn say(&self, lang: Lang) -> String {
        let (size, boards, shard) = (self.size, grouped(&self.boards()), self.shard);
        let mut text = match self.kind {
            Kind::Tilt => tr!(
                lang,
                "{boards} tilt boards of {size}, by fewest tilts",
                "{size} 구슬 보드 {boards}개의 최소 횟수 분포"
            ),
            Kind::Carts => tr!(
                lang,
                "{boards} cart boards of {size}, by fewest turns",
                "{size} 수레 보드 {boards}개의 최소 턴 수 분포"
            ),
        };
        if shard != Shard::WHOLE {
            text += &tr!(lang, " (shard {shard} only)", " (조각 {shard}만)");
        }
        let solvable = self.by_moves.iter().map(|(moves, &boards)| (format!("{moves:>4}"), boards));
        let rows = solvable.chain([(tr!(lang, "none", "불가"), self.unsolvable)]).collect_vec();
        let most = rows.iter().map(|&(_, boards)| boards).max().unwrap_or(0).max(1);
        text += "\n\n";
        for (label, count) in rows {
            let bar = "█".repeat((BAR * u128::from(count)).div_ceil(most.into()) as usize);
            text += format!("{label}  {:>width$}  {bar}", grouped(&count), width = grouped(&most).len()).trim_end();
            text += "\n";
        }
        if let Some(rows) = &self.hardest {
            let rows = rows.join("\n");
            text += &tr!(lang, "\nA hardest board:\n\n{rows}\n", "\n가장 어려운 보드 중 하나:\n\n{rows}\n");
        }
        text
    }
}

impl Say for MergeError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Cut => tr!(
                lang,
                "this is not a whole shard: it is empty or cut off. Run that shard again, with --json.",
                "조각이 비어 있거나 중간에 끊겼습니다. 그 조각을 --json 옵션과 함께 다시 실행하세요.",
            ),
            Self::TooLong => {
                let kib = MAX_BYTES >> 10;
                tr!(
                    lang,
                    "this is over a shard's limit of {kib} KiB. Give what --shard with --json printed.",
                    "조각 하나의 크기 제한인 {kib} KiB를 넘습니다. --shard와 --json 옵션으로 출력한 파일을 주세요.",
                )
            }
            Self::Damaged => tr!(
                lang,
                "this is not a whole shard: it is not what --json prints, or has been altered. Run that shard again, with --json.",
                "--json 옵션으로 출력한 조각이 아니거나 내용이 바뀌었습니다. 그 조각을 --json 옵션과 함께 다시 실행하세요.",
            ),
            Self::Newer(version) => tr!(
                lang,
                "this shard has format version {version}. Use a newer tiltcart.",
                "이 조각의 형식 버전은 {version}입니다. 더 새로운 tiltcart를 쓰세요.",
            ),
            Self::Mismatched(_) => tr!(
                lang,
                "this shard differs from the first in its puzzle, its size or its number of shards. Give those of one census only.",
                "이 조각은 첫 조각과 퍼즐, 크기 또는 조각 수가 다릅니다. 같은 집계의 조각만 주세요.",
            ),
            Self::Repeated(_) => tr!(
                lang,
                "this shard has been given before. Give each once.",
                "이미 나온 조각입니다. 조각마다 한 번씩만 주세요."
            ),
            Self::Missing(shard) => tr!(
                lang,
                "shard {shard} is missing. Run it with --shard {shard} --json.",
                "조각 하나({shard})가 빠졌습니다. --shard {shard} --json 옵션으로 실행하세요.",
            ),
            Self::WrongTotal => tr!(
                lang,
                "the shards do not add up to all boards of their size, so one has been altered. Run them again.",
                "조각을 더해도 그 크기의 전체 보드 수와 맞지 않습니다. 바뀐 조각이 있으니 다시 실행하세요.",
            ),
        }
    }
}
