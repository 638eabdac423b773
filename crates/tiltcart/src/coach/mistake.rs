//! The mistakes that the coach can name.

/// A family of ways to get a problem wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Mistake {
    /// One visited set for each marble.
    SeparateVisited,
    /// A visited set for one marble only.
    RedOnlyVisited,
    /// The search stops before the problem's cap.
    CapTooLow,
    /// Some answers over the cap get through.
    CapTooHigh,
    /// Every answer over the cap gets through.
    NoCap,
    /// A tilt that drops both marbles counts as a win.
    BothDropWins,
    /// A tilt that drops blue ends the search instead of being skipped.
    BlueDropEndsSearch,
    /// The marbles may share a cell.
    MarblesOverlap,
    /// The marble behind is stopped by one that has yet to move.
    FixedMoveOrder,
    /// Depth-first search keeps a plan that is not the shortest.
    FirstFoundNotShortest,
    /// The hole is looked for as the digit `0`.
    ZeroForO,
    /// The right answer is printed with something else.
    ExtraOutput,
    /// A cart may revisit cells.
    RevisitsAllowed,
    /// A cart may return to its start.
    StartNotVisited,
    /// One trail serves both carts.
    SharedVisited,
    /// The carts may swap cells.
    SwapAllowed,
    /// The carts may share a cell.
    SameCellAllowed,
    /// A cart may not enter the cell that the other is leaving.
    FollowingForbidden,
    /// Only one cart moves in a turn.
    MovesInTurn,
    /// A cart moves on from its goal.
    LeavesGoal,
    /// A cart may wait.
    WaitingAllowed,
    /// The search prunes on the carts' cells and forgets their trails.
    PositionsOnlyMemo,
    /// Something else than the problem's value stands for "impossible".
    WrongImpossibleValue,
}

impl Mistake {
    /// The name in JSON and in the manual.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::SeparateVisited => "separate-visited",
            Self::RedOnlyVisited => "red-only-visited",
            Self::CapTooLow => "cap-too-low",
            Self::CapTooHigh => "cap-too-high",
            Self::NoCap => "no-cap",
            Self::BothDropWins => "both-drop-wins",
            Self::BlueDropEndsSearch => "blue-drop-ends-search",
            Self::MarblesOverlap => "marbles-overlap",
            Self::FixedMoveOrder => "fixed-move-order",
            Self::FirstFoundNotShortest => "first-found-not-shortest",
            Self::ZeroForO => "zero-for-o",
            Self::ExtraOutput => "extra-output",
            Self::RevisitsAllowed => "revisits-allowed",
            Self::StartNotVisited => "start-not-visited",
            Self::SharedVisited => "shared-visited",
            Self::SwapAllowed => "swap-allowed",
            Self::SameCellAllowed => "same-cell-allowed",
            Self::FollowingForbidden => "following-forbidden",
            Self::MovesInTurn => "moves-in-turn",
            Self::LeavesGoal => "leaves-goal",
            Self::WaitingAllowed => "waiting-allowed",
            Self::PositionsOnlyMemo => "positions-only-memo",
            Self::WrongImpossibleValue => "wrong-impossible-value",
        }
    }

    /// Whether the mistake's answers depend on the order of the search, which a model can miss in some detail.
    pub(super) fn depends_on_order(self) -> bool {
        use Mistake::*;
        matches!(
            self,
            SeparateVisited | RedOnlyVisited | BlueDropEndsSearch | FirstFoundNotShortest | PositionsOnlyMemo
        )
    }
}
