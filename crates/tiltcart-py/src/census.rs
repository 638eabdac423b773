//! The census. It crosses over in its stored form, JSON.

use pyo3::prelude::*;
use tiltcart::{
    Say,
    design::{
        Size,
        census::{Census, MergeError, Shard},
    },
};

use crate::{
    board::kind,
    errors::{InputError, lang, refusal},
    limits::Limits,
};

/// `None` if there is no census of this size.
#[pyfunction]
pub(crate) fn census(
    py: Python<'_>,
    puzzle: &str,
    size: (usize, usize),
    shard: (u32, u32),
    limits: Limits,
) -> PyResult<Option<String>> {
    let (kind, size, shard) = (kind(puzzle)?, Size::new(size.0, size.1), Shard::new(shard.0, shard.1));
    let take = |budget: &tiltcart::Budget| Some(Census::take(kind, size?, shard?, budget, &mut |_| {})?.json());
    limits.watch(py, |watch| watch.spend(|budget, _| take(budget)))
}

fn read(json: &str) -> PyResult<Census> {
    Census::from_json(json).map_err(|error| refusal(&error))
}

/// The same census in today's spelling, so that equal counts have equal text.
#[pyfunction]
pub(crate) fn read_census(json: &str) -> PyResult<String> {
    Ok(read(json)?.json())
}

#[pyfunction]
pub(crate) fn describe_census(json: &str) -> PyResult<String> {
    Ok(read(json)?.say(lang()))
}

#[pyfunction]
pub(crate) fn merge_census(shards: Vec<String>) -> PyResult<String> {
    match Census::merge(shards.iter().map(|json| read(json)).collect::<PyResult<_>>()?) {
        Ok(whole) => Ok(whole.json()),
        Err(error @ (MergeError::Mismatched(index) | MergeError::Repeated(index))) => {
            Err(InputError::new_err(format!("shards[{index}]: {}", error.say(lang()))))
        }
        Err(error) => Err(refusal(&error)),
    }
}
