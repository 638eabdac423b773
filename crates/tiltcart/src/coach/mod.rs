//! Finds the smallest board that breaks a program, and the reason.
//!
//! A [`Coach`] runs nothing. It hands out boards and is told what the program did with them, so a process runner, a
//! web page and a test can each drive it in their own way.
//!
//! ```
//! use std::time::Duration;
//! use tiltcart::{coach::{Coach, Reply, Verdict}, format::Problem};
//!
//! let mut coach = Coach::new(Problem::Tilts);
//! while let Some(round) = coach.next_round(Duration::ZERO) {
//!     let mut replies = Vec::new();
//!     for case in round.cases() {
//!         let reply = Reply::Printed("1".into()); // what the program prints for `case.input()`
//!         let enough = round.is_settled_by(case, &reply);
//!         replies.push(reply);
//!         if enough {
//!             break;
//!         }
//!     }
//!     coach.tell(&round, &replies);
//! }
//! assert_eq!(coach.report().verdict(), Verdict::WrongAnswer);
//! ```

mod case;
mod diagnose;
mod dice;
mod hunt;
mod misprint;
mod mistake;
mod model;
mod reply;
mod report;
mod round;
mod scout;
mod shrink;
mod sketch;
mod source;
mod stored;

pub use case::Case;
pub(crate) use case::{Failure, Fault, tilts};
pub(crate) use diagnose::Diagnosis;
pub use hunt::suite;
pub(crate) use mistake::Mistake;
pub(crate) use model::Bite;
pub use reply::Reply;
pub(crate) use report::{Explanation, Finding};
pub use report::{Report, Verdict};
pub use round::{Coach, Round, Stage};
pub use source::Guess;

#[cfg(test)]
mod tests;
