//! What each mistake is, and where to look for it.

use super::{Lang, Say};
use crate::coach::Mistake;

impl Say for Mistake {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::SeparateVisited => tr!(
                lang,
                "Red and blue each have a visited set of their own. That each has stood on its cell before does not mean that they stood there at the same time, so new positions are thrown away. Keep one visited set for all four coordinates together.",
                "빨간 구슬과 파란 구슬의 방문 처리를 따로 하고 있습니다. 두 구슬이 각자 그 칸에 와 본 적이 있어도 동시에 그 자리에 있었던 것은 아니어서, 처음 보는 상태까지 버리게 됩니다. 좌표 네 개를 묶어 하나의 방문 배열로 관리하세요.",
            ),
            Self::RedOnlyVisited => tr!(
                lang,
                "The visited set looks at one marble only. With that marble on the same cell and the other somewhere else, the position is a different one. Put both marbles' cells into the visited set.",
                "구슬 하나의 위치만으로 방문 처리를 하고 있습니다. 그 구슬이 같은 칸에 있어도 다른 구슬의 위치가 다르면 서로 다른 상태입니다. 두 구슬의 좌표를 함께 기록하세요.",
            ),
            Self::CapTooLow => tr!(
                lang,
                "The search stops too early. A plan of exactly 10 tilts still counts, and problem 15653 has no cap at all. Look at the comparison that ends the search, and at whether the count starts from 0 or from 1.",
                "탐색을 너무 일찍 끝냅니다. 정확히 10번 기울이는 풀이도 성공이고, 15653번에는 횟수 제한이 아예 없습니다. 탐색을 끝내는 부등호와, 횟수를 0부터 세는지 1부터 세는지를 확인하세요.",
            ),
            Self::CapTooHigh => tr!(
                lang,
                "A plan of more than 10 tilts gets through. A position reached in 10 tilts must not be tilted again. Look at the comparison that ends the search, and at whether it comes before or after the tilt.",
                "10번을 넘는 풀이가 성공으로 처리됩니다. 10번 기울여 도달한 상태에서는 더 기울이면 안 됩니다. 탐색을 끝내는 부등호와, 그 검사를 기울이기 전에 하는지 후에 하는지를 확인하세요.",
            ),
            Self::NoCap => tr!(
                lang,
                "The cap of 10 tilts is not applied. A board that needs more counts as impossible, though no official sample of 13460 shows it.",
                "10번 제한을 적용하지 않고 있습니다. 10번을 넘게 기울여야 하는 보드는 실패로 처리해야 합니다. 13460번의 예제에는 이런 경우가 나오지 않습니다.",
            ),
            Self::BothDropWins => tr!(
                lang,
                "A tilt that drops both marbles is counted as a win. After red has dropped, blue keeps rolling, and if it drops too the tilt loses. Roll both to the end, and test blue before red.",
                "두 구슬이 함께 빠지는 경우를 성공으로 처리합니다. 빨간 구슬이 빠진 뒤에도 파란 구슬은 계속 구르고, 따라 빠지면 실패입니다. 두 구슬을 끝까지 굴린 다음 파란 구슬부터 검사하세요.",
            ),
            Self::BlueDropEndsSearch => tr!(
                lang,
                "When blue drops, the search gives up on other tilts too. Only that one tilt is lost. Skip it with continue, not with break or return.",
                "파란 구슬이 빠지면 다른 방향까지 포기해 버립니다. 실패한 것은 그 방향 하나뿐입니다. break나 return 대신 continue로 그 방향만 건너뛰세요.",
            ),
            Self::MarblesOverlap => tr!(
                lang,
                "The two marbles end up on one cell. When both stop on the same cell and it is not the hole, the one that rolled farther belongs one cell back.",
                "두 구슬이 한 칸에 겹칩니다. 구멍이 아닌 같은 칸에 멈췄다면, 더 많이 굴러온 구슬을 한 칸 뒤로 물려야 합니다.",
            ),
            Self::FixedMoveOrder => tr!(
                lang,
                "One colour always moves first, so when it is behind it is stopped by a marble that has yet to move. Move the marble in front first; which one that is depends on the direction.",
                "항상 같은 색 구슬을 먼저 움직여서, 그 구슬이 뒤에 있을 때 아직 움직이지 않은 앞 구슬에 막힙니다. 기울이는 방향을 기준으로 앞에 있는 구슬부터 움직이세요.",
            ),
            Self::FirstFoundNotShortest => tr!(
                lang,
                "The search goes depth first, and the first way that it finds to a position need not be the shortest. A shorter way is then ignored or refused as visited. Search breadth first, or take marks back and keep the minimum over all plans.",
                "깊이 우선으로 탐색하면 먼저 찾은 경로가 최단 경로라는 보장이 없습니다. 그런데 나중에 나오는 더 짧은 경로를 보지 않거나 방문했다는 이유로 버리고 있습니다. BFS를 쓰거나, 방문 표시를 되돌리면서 모든 경우의 최솟값을 구하세요.",
            ),
            Self::ZeroForO => tr!(
                lang,
                "The hole is the capital letter O, but the program looks for the digit 0, so it never sees a marble drop.",
                "구멍은 대문자 O인데 숫자 0과 비교하고 있어서, 구슬이 빠지는 것을 알아채지 못합니다.",
            ),
            Self::ExtraOutput => tr!(
                lang,
                "The right answer is there, but something else is printed with it. Remove prompts and debugging output, and end the program once it has printed the answer.",
                "정답은 구했지만 다른 내용도 함께 출력합니다. 안내 문구나 디버깅 출력을 지우고, 답을 출력한 뒤에는 바로 끝내세요.",
            ),
            Self::RevisitsAllowed => tr!(
                lang,
                "A cart returns to a cell that it has been on. Each cart needs its own record of every cell on its route so far.",
                "수레가 이미 지나온 칸으로 되돌아갑니다. 수레마다 지금까지의 경로에 있는 칸을 모두 기록해야 합니다.",
            ),
            Self::StartNotVisited => tr!(
                lang,
                "A cart returns to its start. The start counts as visited, so mark both starts before the search begins.",
                "수레가 시작 칸으로 되돌아갑니다. 시작 칸도 방문한 칸이므로, 탐색을 시작하기 전에 두 시작 칸을 모두 방문 처리하세요.",
            ),
            Self::SharedVisited => tr!(
                lang,
                "The carts share one visited set. A cart is barred only from its own trail, and may use cells that the other has left. Keep one set for each cart.",
                "두 수레가 방문 배열 하나를 같이 씁니다. 수레는 자기가 지나온 칸에만 못 가고, 상대가 지나간 칸에는 갈 수 있습니다. 방문 배열을 수레마다 따로 두세요.",
            ),
            Self::SwapAllowed => tr!(
                lang,
                "The carts swap cells. Refuse a turn in which red moves to blue's cell and blue moves to red's.",
                "두 수레가 자리를 맞바꿉니다. 빨간 수레가 파란 수레의 자리로 가는 동시에 파란 수레가 빨간 수레의 자리로 가는 경우를 막아야 합니다.",
            ),
            Self::SameCellAllowed => tr!(
                lang,
                "The carts end a turn on one cell. Compare their cells after every turn, also when one of them is parked on its goal.",
                "두 수레가 같은 칸에 놓입니다. 한 수레가 도착해 멈춰 있을 때를 포함해서, 매 턴 이동한 뒤의 두 위치를 비교하세요.",
            ),
            Self::FollowingForbidden => tr!(
                lang,
                "A cart is not allowed into the cell that the other is leaving. Following is legal; only a swap, where both do it at once, is not. Move both carts first, and compare afterwards.",
                "상대 수레가 막 떠나는 칸으로 들어가는 것까지 막고 있습니다. 뒤따라가는 것은 괜찮고, 서로 맞바꾸는 것만 안 됩니다. 두 수레의 다음 위치를 모두 정한 뒤에 비교하세요.",
            ),
            Self::MovesInTurn => tr!(
                lang,
                "Each move of one cart is counted as a turn. In one turn both carts move, so try every pair of directions together.",
                "수레 하나가 움직일 때마다 한 턴으로 세고 있습니다. 한 턴에는 두 수레가 함께 움직이므로, 두 방향의 조합을 한꺼번에 시도하세요.",
            ),
            Self::LeavesGoal => tr!(
                lang,
                "A cart moves on after it has reached its goal. It must stay there, and block the cell, while the other finishes.",
                "도착 칸에 닿은 수레가 계속 움직입니다. 도착한 수레는 상대가 끝날 때까지 그 칸을 막은 채 가만히 있어야 합니다.",
            ),
            Self::WaitingAllowed => tr!(
                lang,
                "A cart stands still before it has arrived. Every cart that is not on its goal must move every turn; if it cannot, that branch has failed.",
                "아직 도착하지 않은 수레가 제자리에 머뭅니다. 도착하지 않은 수레는 매 턴 반드시 움직여야 하고, 움직일 곳이 없으면 그 경우는 실패입니다.",
            ),
            Self::PositionsOnlyMemo => tr!(
                lang,
                "The search skips a position because the carts have stood on those two cells before. But they came by other trails, which leave other cells open. Drop that check, or make both trails part of its key.",
                "두 수레의 위치가 전에 본 것과 같다는 이유로 탐색을 건너뜁니다. 하지만 지나온 경로가 다르면 앞으로 갈 수 있는 칸도 다릅니다. 그 검사를 없애거나, 두 수레의 방문 기록까지 키에 넣으세요.",
            ),
            Self::WrongImpossibleValue => tr!(
                lang,
                "The search is right, but a board with no solution gets another value than the problem asks for. See what is printed or returned when nothing was found.",
                "탐색은 맞지만, 풀 수 없는 보드에서 문제가 요구하는 것과 다른 값을 냅니다. 답을 찾지 못했을 때 무엇을 출력하거나 반환하는지 확인하세요.",
            ),
        }
    }
}
