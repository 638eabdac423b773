//! How much a program may use.

use std::time::Duration;

use tiltcart::Kind;

use crate::Language;

pub(crate) const MIB: usize = 1 << 20;

/// What a program may use on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The program's own time, without the start of its runtime.
    pub time: Duration,
    /// Bytes.
    pub memory: usize,
}

impl Limits {
    /// The judge's limits with its allowance for `language`. An unknown language gets the largest allowance.
    pub fn of_judge(kind: Kind, language: Option<Language>) -> Self {
        let (seconds, mebibytes) = match kind {
            // The problem states no memory limit, so this one is ours.
            Kind::Carts => (10, 1024),
            Kind::Tilt => match language {
                Some(Language::C | Language::Cpp | Language::Rust) => (2, 512),
                Some(Language::Java | Language::Kotlin) => (2 * 2 + 1, 512 * 2 + 16),
                Some(Language::JavaScript) => (2 * 3 + 2, 512 * 2),
                Some(Language::Python) => (2 * 3 + 2, 512 * 2 + 32),
                Some(Language::PyPy) | None => (2 * 3 + 2, 512 * 2 + 128),
            },
        };
        Self { time: Duration::from_secs(seconds), memory: mebibytes * MIB }
    }
}
