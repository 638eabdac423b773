//! The library as the playground calls it: one JSON request in, one JSON reply out.
//!
//! `web/src/engine/protocol.ts` has the same types. Only the calls of one check depend on each other, so the page can
//! cancel a search by ending its worker.

#[cfg(target_family = "wasm")]
mod abi;
mod coach;
mod film;
mod generate;
pub mod link;
mod read;
mod request;
mod scene;
mod search;
mod source;
mod words;

pub use request::answer;
