//! Tools for those who set puzzles: analyse a board, generate boards to order, and count all boards of a size.

mod advice;
mod analysis;
pub mod census;
mod draft;
mod explore;
mod generate;
mod shortcuts;

pub use advice::{Advice, advise};
pub use analysis::{Analysis, Count, analyze};
pub use draft::{Pieces, Size};
pub use generate::{Difficulty, Order, generate};
pub use shortcuts::Design;
