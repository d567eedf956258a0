//! Characters that take no room, and come along when a name is pasted from a chat or a page.
//! Most are strays. A few shape the letters or emoji around them, and those belong to the name.

use std::borrow::Cow;

use unicode_normalization::char::{canonical_combining_class, is_combining_mark};

const NON_JOINER: char = '\u{200c}';
const JOINER: char = '\u{200d}';
const KEYCAP: char = '\u{20e3}';
/// With tag characters after it, the flag of a region such as Wales.
const BLACK_FLAG: char = '\u{1f3f4}';
/// The combining class of the mark that silences a vowel in the scripts of India.
const VIRAMA: u8 = 9;

/// Unicode's default-ignorable characters, and a few more that take no room. Those that
/// reorder text are left out, since a name that holds one is refused.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'..='\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2060}'..='\u{2065}'
            | '\u{206a}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{fff0}'..='\u{fffc}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}

/// Unseen, but as wide as a letter, so that it parts words as a space does.
fn is_blank(character: char) -> bool {
    matches!(character, '\u{2800}' | '\u{3164}' | '\u{ffa0}')
}

/// Arabic to Sinhala, Tibetan and Myanmar, Khmer and Mongolian.
fn is_in_joining_script(character: char) -> bool {
    matches!(character, '\u{600}'..='\u{dff}' | '\u{f00}'..='\u{109f}' | '\u{1780}'..='\u{18af}')
}

fn is_ideograph(character: char) -> bool {
    matches!(
        character,
        '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}'
    )
}

/// Takes in every emoji.
fn is_symbol(character: char) -> bool {
    !(character.is_ascii()
        || character.is_alphanumeric()
        || character.is_whitespace()
        || is_combining_mark(character))
}

/// Whether `invisible` changes how the visible characters on either side of it are drawn.
fn shapes(invisible: char, before: char, after: Option<char>) -> bool {
    let is_between = |is_kind: fn(char) -> bool| is_kind(before) && after.is_some_and(is_kind);
    let joins_letters =
        is_between(is_in_joining_script) || canonical_combining_class(before) == VIRAMA;
    match invisible {
        NON_JOINER => joins_letters,
        JOINER => joins_letters || is_between(is_symbol),
        '\u{180b}'..='\u{180f}' => is_in_joining_script(before),
        '\u{fe0e}' | '\u{fe0f}' => is_symbol(before) || after == Some(KEYCAP),
        '\u{fe00}'..='\u{fe0d}' | '\u{e0100}'..='\u{e01ef}' => is_ideograph(before),
        '\u{e0020}'..='\u{e007f}' => before == BLACK_FLAG,
        _ => false,
    }
}

/// `text` without its stray invisible characters.
pub fn strip(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let mut replaced = String::new();
    let mut before = None;
    // Each piece is a run of invisible characters, and the blank or visible one that ends it.
    for piece in text.split_inclusive(|character| !is_invisible(character)) {
        let end = piece.chars().find(|&character| !is_invisible(character));
        let after = end.filter(|&character| !is_blank(character));
        for character in piece.chars().filter(|&character| is_invisible(character)) {
            let is_shaping = before.is_some_and(|before| shapes(character, before, after));
            if is_shaping && !replaced.ends_with(character) {
                replaced.push(character);
            }
        }
        match end {
            Some(blank) if is_blank(blank) => replaced.push(' '),
            _ => replaced.extend(end),
        }
        before = after;
    }
    Cow::Owned(replaced)
}
