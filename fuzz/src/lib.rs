//! Checks that several fuzz targets share.

use tiltcart::{Lang, Say, format::InputError};

pub const LANGUAGES: [Lang; 2] = [Lang::English, Lang::Korean];

/// Fails on a character that a terminal would act on. The list is written apart from the library's own.
#[track_caller]
pub fn assert_harmless(text: &str) {
    let acts = |symbol: &char| {
        matches!(symbol, '\0'..='\t' | '\u{B}'..='\u{1F}' | '\u{7F}'..='\u{9F}')
            || matches!(symbol, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    assert_eq!(text.chars().find(acts), None, "in {text:?}");
}

/// Checks that `message` is one harmless line of a readable length in each language.
#[track_caller]
pub fn assert_sayable(message: &impl Say) {
    for lang in LANGUAGES {
        let text = message.say(lang);
        assert_harmless(&text);
        assert!((1..1000).contains(&text.chars().count()) && !text.contains('\n'), "{text:?}");
    }
}

/// Checks that `error` can be shown, and that it points into `input`.
#[track_caller]
pub fn assert_points_into(error: &InputError, input: &[u8]) {
    assert_sayable(error);
    let (place, breaks) = (error.place(), input.iter().filter(|byte| b"\r\n".contains(byte)).count());
    assert!((1..=breaks + 1).contains(&place.line) && (1..=input.len() + 1).contains(&place.column), "{error:?}");
    if let Some((line, caret)) = error.excerpt() {
        assert_harmless(&line);
        assert!(!line.contains('\n') && (1..=81).contains(&caret), "{line:?} {caret}");
    }
}

/// The text before the first form feed and the text after it, for a target that needs two files.
pub fn two_texts(text: &str) -> (&str, &str) {
    text.split_once('\u{C}').unwrap_or((text, ""))
}
