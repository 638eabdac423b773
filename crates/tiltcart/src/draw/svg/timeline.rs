//! When things happen in the loop of an animation. Time is counted in moves: move `n` lasts from `n - 1` to `n`.

use std::fmt::Display;

use itertools::Itertools;

use super::{rounded, short};

/// The seconds for which the start and the end stand still.
const PAUSES: (f64, f64) = (1.0, 2.0);

/// How a value gets from one key to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    Jump,
    Even,
    /// From rest, under a constant force.
    Roll,
    /// From rest to rest.
    Glide,
}

pub(super) struct Timeline {
    moves: usize,
    /// The seconds that one move takes.
    beat: f64,
}

impl Timeline {
    pub(super) fn new(moves: usize, beat: f64) -> Self {
        Self { moves, beat }
    }

    fn seconds(&self) -> f64 {
        PAUSES.0 + self.moves as f64 * self.beat + PAUSES.1
    }

    /// An element that takes `attribute` through `keys`, which are in order of time. `translate` and `scale` count as
    /// attributes. The first value holds from the start of the loop, and the last to its end.
    pub(super) fn animate<T: Display>(&self, attribute: &str, pace: Pace, keys: &[(f64, T)]) -> String {
        let [(_, first), .., (_, last)] = keys else { return String::new() };
        // Enough places to tell a hundredth of a move.
        let places = (self.seconds() / self.beat).log10().ceil() as usize + 2;
        let times = keys.iter().map(|(time, _)| rounded((PAUSES.0 + time * self.beat) / self.seconds(), places));
        let values = keys.iter().map(|(_, value)| value);
        let spline = |spline| {
            format!(r#" calcMode="spline" keySplines="{}""#, std::iter::repeat_n(spline, keys.len() + 1).format(";"))
        };
        let mode = match pace {
            Pace::Jump => r#" calcMode="discrete""#.into(),
            Pace::Even => String::new(),
            Pace::Roll => spline(".33 0 .67 .33"),
            Pace::Glide => spline(".4 0 .6 1"),
        };
        let element = match attribute {
            "translate" | "scale" => format!(r#"animateTransform attributeName="transform" type="{attribute}""#),
            _ => format!(r#"animate attributeName="{attribute}""#),
        };
        format!(
            r#"<{element} dur="{}s" repeatCount="indefinite" values="{first};{};{last}" keyTimes="0;{};1"{mode}/>"#,
            rounded(self.seconds(), 3),
            values.format(";"),
            times.format(";"),
        )
    }

    /// Shows its parent from move `first` until move `next` begins. Move 0 is the pause at the start.
    pub(super) fn show(&self, first: usize, next: Option<usize>) -> String {
        let begin = |number: usize| number as f64 - 1.0;
        let appear = if first == 0 { vec![(0.0, 1)] } else { vec![(begin(first), 0), (begin(first), 1)] };
        let keys: Vec<_> = appear.into_iter().chain(next.map(|next| (begin(next), 0))).collect();
        self.animate("opacity", Pace::Jump, &keys)
    }

    /// Takes `attribute` from nothing to `full` while the moves play.
    pub(super) fn fill(&self, attribute: &str, full: f64) -> String {
        self.animate(attribute, Pace::Even, &[(0.0, short(0.0)), (self.moves as f64, short(full))])
    }
}
