//! Text to boards, and results back to text.

mod clean;
pub mod json;
mod judge;
pub mod movingai;
mod plan;
mod read;
mod write;

pub use clean::{Extent, Scanner};
pub use judge::{Misfit, Problem};
pub use plan::{Notation, PlanError};
pub(crate) use read::{Cause, Liberty, MAX_DEPTH, MAX_LINE_BYTES, quotation};
pub use read::{Event, InputError, Note, Place, Reader, Transcoder, printable};
pub use write::{rows, text};
