//! Keeps users' text from being taken for Markdown.

const MARKUP: &str = "\\|*_`~[]<>&#$@";

/// Text that shows as it was written. A web address becomes a link, where nothing is markup.
pub fn escape(text: &str) -> String {
    let (number, mut rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(0));
    let mut escaped = number.to_owned();
    // `1. a` or `+ a` would begin a list.
    let markers = if number.is_empty() {
        ["+ ", "- "]
    } else {
        [". ", ") "]
    };
    if markers.iter().any(|marker| rest.starts_with(marker)) {
        escaped.push('\\');
    }
    while let Some(character) = rest.chars().next() {
        if let Some(address) = leading_address(rest) {
            // A bar would end the cell even inside a link.
            escaped += &format!("<{}>", address.replace('|', "%7C"));
            rest = &rest[address.len()..];
            continue;
        }
        if character.is_control() {
            escaped.push(' ');
        } else if MARKUP.contains(character) {
            escaped.extend(['\\', character]);
        } else {
            escaped.push(character);
        }
        rest = &rest[character.len_utf8()..];
    }
    escaped
}

/// The web address that `text` starts with, without the punctuation of the sentence around it.
fn leading_address(text: &str) -> Option<&str> {
    if !text.starts_with("http://") && !text.starts_with("https://") {
        return None;
    }
    let ends_it = |c: char| c.is_whitespace() || c.is_control() || "<>\"".contains(c);
    let word = text.split(ends_it).next()?;
    let address = word.trim_end_matches(['.', ',', ';', '!', '?', '\'']);
    if address.contains('(') {
        Some(address)
    } else {
        Some(address.trim_end_matches(')'))
    }
}
