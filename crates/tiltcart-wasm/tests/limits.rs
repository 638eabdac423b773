//! The page cannot link the runner, so it has a copy of the runner's limits.

use serde_json::{Value, json};
use tiltcart::Kind;
use tiltcart_runner::{Language, Limits};

#[test]
fn the_page_has_the_limits_of_the_command() {
    let of = |language| {
        let [tilt, carts] = [Kind::Tilt, Kind::Carts].map(|kind| {
            let Limits { time, memory } = Limits::of_judge(kind, Some(language));
            json!({"seconds": time.as_secs(), "mebibytes": memory >> 20})
        });
        json!({"tilt": tilt, "carts": carts})
    };
    let page: Value = serde_json::from_str(include_str!("../../../web/src/check/limits.json")).unwrap();
    assert_eq!(page, json!({"python": of(Language::Python), "javascript": of(Language::JavaScript)}));
}
