//! One seeded walk through boards by simulated annealing: small changes, of which the bad ones are mostly undone.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Order;
use crate::{
    Board, Budget, Outcome, Puzzle,
    budget::{Meter, Spent},
    carts,
    design::{
        Design, Size,
        analysis::{has_one_shortest_plan, is_idle, proved_moves},
        draft::Draft,
    },
    either, tilt,
};

/// A board whose search asks more often than this whether to stop is passed over, so that none holds up the walk.
const PATIENCE: u32 = 30;
/// A large board gets one more for this many cells, since merely looking at it takes time.
const CELLS_A_CHECK: usize = 1024;

/// On a board with more cells than this, few changes at random would touch the solution.
const LARGE: usize = 144;

pub(super) struct Walk<'a> {
    pub(super) order: &'a Order,
    pub(super) meter: &'a Meter<'a>,
    random: ChaCha8Rng,
}

impl<'a> Walk<'a> {
    pub(super) fn new(order: &'a Order, meter: &'a Meter<'a>, number: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(meter.budget.seed);
        random.set_stream(number);
        Self { order, meter, random }
    }

    fn cell(&mut self) -> usize {
        self.random.random_range(0..self.order.size.cells() as u32) as usize
    }

    pub(super) fn random_draft(&mut self) -> Draft {
        let Order { size, ref pieces, .. } = *self.order;
        let percent = self.random.random_range(5..30);
        let mut draft = Draft::new(size, pieces, &(0..pieces.count()).collect::<Vec<_>>(), |_| {
            self.random.random_ratio(percent, 100)
        });
        for piece in 0..pieces.count() {
            draft.symbols.swap(piece, self.random.random_range(piece as u32..size.cells() as u32) as usize);
        }
        draft
    }

    /// Adds or removes a wall, or moves a wall or a piece, nearby or anywhere. Returns the cell where it did so.
    fn change(&mut self, draft: &mut Draft) -> usize {
        if draft.symbols.len() > LARGE && self.random.random_ratio(1, 2) {
            return self.change_near_a_piece(draft);
        }
        let (cell, cols, symbols) = (self.cell(), draft.size.cols as isize, &mut draft.symbols);
        let occupied = (cell..symbols.len()).chain(0..cell).find(|&cell| symbols[cell] != b'.').unwrap_or(cell);
        match self.random.random_range(0..8_u8) {
            0..4 if toggle(&mut symbols[cell]) => return cell,
            4 | 5 => {
                let step = [-1, 1, -cols, cols][self.random.random_range(0..4_u32) as usize];
                let beside = occupied.saturating_add_signed(step).min(symbols.len() - 1);
                symbols.swap(occupied, beside);
            }
            _ => symbols.swap(occupied, self.cell()),
        }
        occupied
    }

    /// Picks a cell near a piece, at any scale, and there adds or removes a wall or puts some piece.
    fn change_near_a_piece(&mut self, draft: &mut Draft) -> usize {
        let Size { rows, cols } = draft.size;
        let pieces = draft.symbols.iter().positions(|symbol| !matches!(symbol, b'#' | b'.')).collect_vec();
        let [anchor, moved] = [(); 2].map(|()| pieces[self.random.random_range(0..pieces.len() as u32) as usize]);
        let reach = 1_i32 << self.random.random_range(0..=rows.max(cols).ilog2());
        let [row, col] = [(anchor / cols, rows), (anchor % cols, cols)].map(|(at, side)| {
            at.saturating_add_signed(self.random.random_range(-reach..=reach) as isize).min(side - 1)
        });
        let cell = row * cols + col;
        if self.random.random_ratio(1, 2) || !toggle(&mut draft.symbols[cell]) {
            draft.symbols.swap(moved, cell);
        }
        cell
    }

    /// One change mostly ruins a hard board, and a second one, above all next to the first, may mend it.
    pub(super) fn change_once_or_twice(&mut self, draft: &mut Draft) {
        let first = self.change(draft);
        match self.random.random_range(0..27_i8) as isize {
            around @ 0..9 => {
                let step = (around / 3 - 1) * draft.size.cols as isize + around % 3 - 1;
                draft.symbols.get_mut(first.saturating_add_signed(step)).map(toggle);
            }
            9..18 => _ = self.change(draft),
            _ => {}
        }
    }

    /// How much worse a change may be and still stay: each point more by a chance of `warmth` in `warmth` + 10.
    fn slack(&mut self, warmth: u32) -> i64 {
        std::iter::repeat_with(|| self.random.random_ratio(warmth, warmth + 10)).take_while(|&more| more).count() as i64
    }

    /// Runs `job` with a small budget that owes nothing to the clock. Only the order's own budget gives `Spent`.
    pub(super) fn briefly<T>(&self, job: impl FnOnce(&Budget) -> Result<T, Spent>) -> Result<Option<T>, Spent> {
        let (asked, patience) = (AtomicU32::new(0), PATIENCE + (self.order.size.cells() / CELLS_A_CHECK) as u32);
        let stop = |_| asked.fetch_add(1, Relaxed) >= patience || self.meter.check(0).is_err();
        let result = job(&self.meter.budget.threads(1).max_moves(u32::MAX).stop_when(&stop)).ok();
        self.meter.check(1).map(|()| result)
    }

    /// The fewest moves, or `None` if there is no plan or that is hard to tell.
    fn moves(&self, draft: &Draft) -> Result<Option<u32>, Spent> {
        let moves = |budget: &Budget| match draft.small() {
            Some(small) => proved_moves(&small.solve(u32::MAX)),
            None => either!(draft.board(), board => proved_moves(&board.solve(budget))),
        };
        Ok(self.briefly(moves)?.flatten().map(|moves| moves as u32))
    }

    /// `draft` as the order wants it, without idle walls if it asks for that, or `None` if it does not qualify.
    pub(super) fn finish(&self, draft: &Draft, moves: Option<u32>) -> Result<Option<Draft>, Spent> {
        let moves = moves.map(|moves| moves as usize);
        let finish = |budget: &Budget| match draft.board() {
            Board::Tilt(board) => {
                self.polish(board, draft.clone(), moves, budget, |it| matches!(it, tilt::Obstacle::WalledOff(_)))
            }
            Board::Carts(board) => {
                self.polish(board, draft.clone(), moves, budget, |it| matches!(it, carts::Obstacle::WalledOff(_)))
            }
        };
        Ok(self.briefly(finish)?.flatten())
    }

    fn polish<P: Design>(
        &self,
        mut board: P,
        mut draft: Draft,
        moves: Option<usize>,
        budget: &Budget,
        is_walled_off: fn(P::Obstacle) -> bool,
    ) -> Result<Option<Draft>, Spent> {
        if moves.is_none()
            && (board.solve(budget) != Outcome::Unsolvable || board.obstacle(budget).is_some_and(is_walled_off))
        {
            return Ok(None);
        }
        // Taking one wall away can leave another idle that was not, so it goes round until none is.
        let mut changed = self.order.minimal;
        while std::mem::take(&mut changed) {
            let walls = (0..draft.symbols.len()).filter(|&index| draft.symbols[index] == b'#').collect::<Vec<_>>();
            for index in walls {
                if is_idle(&board, draft.cell(index), moves, budget)? {
                    (board, changed) = (board.without_wall(draft.cell(index)), true);
                    draft.symbols[index] = b'.';
                }
            }
        }
        let is_unique = |moves| has_one_shortest_plan(&board, moves, budget);
        Ok((!self.order.unique || moves.map_or(Ok(false), is_unique)?).then_some(draft))
    }

    /// A finished board of `aim` moves, or of any number if there is no aim.
    pub(super) fn towards(&mut self, aim: Option<u32>, steps: u32) -> Result<Option<Draft>, Spent> {
        let (mut draft, mut score) = (self.random_draft(), i64::MIN / 2);
        for step in 0..steps {
            let mut changed = draft.clone();
            self.change(&mut changed);
            let moves = self.moves(&changed)?;
            // With no aim it climbs a little first, since most random boards are dull.
            let arrived = aim.map_or(step >= 30 && moves.is_some(), |aim| moves == Some(aim));
            if arrived && let Some(finished) = self.finish(&changed, moves)? {
                return Ok(Some(finished));
            }
            let new = moves.map_or(i64::MIN / 2, |moves| -i64::from(moves.abs_diff(aim.unwrap_or(u32::MAX))));
            if new + self.slack(2 + aim.unwrap_or(0) / 4) >= score {
                (draft, score) = (changed, new);
            }
        }
        Ok(None)
    }
}

/// Turns a wall into floor or floor into a wall, and says whether `symbol` was either.
fn toggle(symbol: &mut u8) -> bool {
    let plain = matches!(symbol, b'#' | b'.');
    *symbol ^= if plain { b'#' ^ b'.' } else { 0 };
    plain
}
