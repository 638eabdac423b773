//! Parts of a census, how they are stored, and how they are added up.

use std::{collections::BTreeMap, fmt, ops::Range, str::FromStr};

use itertools::Itertools;
use serde::{Deserialize, Serialize, de::IgnoredAny};

use super::Census;
use crate::{
    Kind,
    design::{Pieces, Size},
    format::json::{self, Number},
};

/// Names the fields, and which boards belong to which shard. Shards of different versions cannot be added up.
const VERSION: u32 = 1;

/// Many times the longest shard. Parsing a longer text could take far more memory than the text does.
pub(crate) const MAX_BYTES: usize = 64 << 10;

/// Part `I` of `N`, counted from 1 and written as `I/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    number: u32,
    of: u32,
}

impl Shard {
    /// All of the census.
    pub const WHOLE: Self = Self { number: 1, of: 1 };

    /// `None` unless `number` is from 1 to `of`.
    pub fn new(number: u32, of: u32) -> Option<Self> {
        (1..=of).contains(&number).then_some(Self { number, of })
    }

    pub(super) fn part_of(self, units: u64) -> Range<u64> {
        let end = |number: u32| (u128::from(units) * u128::from(number) / u128::from(self.of)) as u64;
        end(self.number - 1)..end(self.number)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let shard = text.split_once('/').and_then(|(number, of)| Self::new(number.parse().ok()?, of.parse().ok()?));
        shard.ok_or("give I/N with I from 1 to N, as in 3/16")
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.number, self.of)
    }
}

/// Why shards cannot be read or added up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MergeError {
    /// The text is empty, or ends in the middle of a shard.
    Cut,
    /// The text is far longer than any shard.
    TooLong,
    /// The text is not the JSON of a shard, or its fields do not agree.
    Damaged,
    /// It was written in this later version of the format.
    Newer(u32),
    /// The part with this index differs from the first in its puzzle, its size or its number of shards.
    Mismatched(usize),
    /// The part with this index is a shard that came before.
    Repeated(usize),
    /// This is the first shard that is not there.
    Missing(Shard),
    /// The shards do not add up to the number of boards that the size has.
    WrongTotal,
}

fn damaged(error: serde_json::Error) -> MergeError {
    if error.is_eof() { MergeError::Cut } else { MergeError::Damaged }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    puzzle: String,
    size: String,
    shard: String,
    boards: Number,
    unsolvable: Number,
    by_moves: BTreeMap<u32, Number>,
    hardest: Option<Vec<String>>,
}

impl Census {
    /// One line of JSON, which [`Self::from_json`] reads back.
    pub fn json(&self) -> String {
        json::line(&Stored {
            version: VERSION,
            puzzle: json::name(self.kind).into(),
            size: self.size.to_string(),
            shard: self.shard.to_string(),
            boards: self.boards().into(),
            unsolvable: self.unsolvable.into(),
            by_moves: self.by_moves.iter().map(|(&moves, &boards)| (moves, boards.into())).collect(),
            hardest: self.hardest.clone(),
        })
    }

    /// Reads what [`Self::json`] wrote.
    pub fn from_json(text: &str) -> Result<Self, MergeError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        if text.len() > MAX_BYTES {
            return Err(MergeError::TooLong);
        }
        let Versioned { version } = serde_json::from_str(text).map_err(damaged)?;
        if version > VERSION {
            return Err(MergeError::Newer(version));
        }
        let stored: Stored = serde_json::from_str(text).map_err(damaged)?;
        let census = || {
            let kind = [Kind::Tilt, Kind::Carts].into_iter().find(|&kind| json::name(kind) == stored.puzzle)?;
            let by_moves: BTreeMap<_, _> = stored
                .by_moves
                .iter()
                .map(|(&moves, boards)| Some((moves, boards.to_u64()?)))
                .collect::<Option<_>>()?;
            let (size, shard, unsolvable): (Size, _, _) =
                (stored.size.parse().ok()?, stored.shard.parse().ok()?, stored.unsolvable.to_u64()?);
            let boards = by_moves.values().try_fold(unsolvable, |sum, &boards| sum.checked_add(boards))?;
            let frame = if kind == Kind::Tilt { 2 } else { 0 };
            let is_a_row =
                |row: &String| row.len() == size.cols + frame && row.chars().all(|symbol| "#.RBOabA".contains(symbol));
            let is_a_board = |rows: &Vec<String>| rows.len() == size.rows + frame && rows.iter().all(is_a_row);
            let drawn = stored.hardest.is_none() == by_moves.is_empty() && stored.hardest.iter().all(is_a_board);
            // No shortest plan puts two pieces on the same two cells twice, or one cart on one cell.
            let possible = by_moves.keys().all(|&moves| moves > 0 && moves as usize <= size.cells().saturating_pow(2));
            let agree = version == VERSION && drawn && possible && Some(boards) == stored.boards.to_u64();
            let census = Self { kind, size, shard, unsolvable, by_moves, hardest: stored.hardest };
            (Self::is_possible(kind, size) && agree).then_some(census)
        };
        census().ok_or(MergeError::Damaged)
    }

    /// Reads the shards in a file, each with the line on which it starts, up to the first error.
    ///
    /// They may be indented or gathered in a list. A run that was cut off leaves an empty file, which is an error.
    pub fn all_from_json(text: &str) -> impl Iterator<Item = (usize, Result<Self, MergeError>)> {
        let between = |symbol: char| symbol.is_whitespace() || "[,]\u{feff}\u{1a}".contains(symbol);
        let line_end = if text.contains('\n') { '\n' } else { '\r' };
        let (mut next, mut counted, mut line) = (Some(text.trim_start_matches(between)), 0, 1);
        std::iter::from_fn(move || {
            let rest = next.take()?;
            let start = text.len() - rest.len();
            line += text[std::mem::replace(&mut counted, start)..start].matches(line_end).count();
            let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
            let skipped = values.next().transpose().map_err(damaged);
            let (shard, rest) = rest.split_at(values.byte_offset());
            let census = skipped.and_then(|_| Self::from_json(shard));
            next = Some(rest.trim_start_matches(between)).filter(|rest| census.is_ok() && !rest.is_empty());
            Some((line, census))
        })
    }

    /// The whole census, from each of its shards once, in any order.
    pub fn merge(parts: Vec<Self>) -> Result<Self, MergeError> {
        let family = |part: &Self| (part.kind, part.size, part.shard.of);
        let (kind, size, of) = parts.first().map(family).ok_or(MergeError::Missing(Shard::WHOLE))?;
        if let Some(index) = parts.iter().position(|part| family(part) != (kind, size, of)) {
            return Err(MergeError::Mismatched(index));
        }
        if let Some((index, _)) = parts.iter().enumerate().duplicates_by(|(_, part)| part.shard.number).next() {
            return Err(MergeError::Repeated(index));
        }
        let numbers = parts.iter().map(|part| part.shard.number).sorted().collect_vec();
        if let Some(number) = (1..=of).find(|number| numbers.binary_search(number).is_err()) {
            return Err(MergeError::Missing(Shard { number, of }));
        }
        let (cells, pieces) = (size.cells(), Pieces::judges(kind).count());
        let boards = (cells + 1 - pieces..=cells).product::<usize>() as u128 * (1 << (cells - pieces));
        if parts.iter().map(|part| u128::from(part.boards())).sum::<u128>() != boards {
            return Err(MergeError::WrongTotal);
        }
        Ok(parts.into_iter().fold(Self::empty(kind, size, Shard::WHOLE), Self::plus))
    }
}
