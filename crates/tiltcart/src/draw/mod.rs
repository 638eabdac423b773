//! Pictures of the positions along a plan.

mod scene;
mod sprite;
mod svg;
mod text;

pub use sprite::Draw;
use sprite::Sprite;
pub use svg::{animation, strip};
pub(crate) use text::marked_steps;
pub use text::{Screen, steps};
