//! The colour of each tone. The `console` crate decides whether the terminal gets any.

use std::env;

use console::{Style, Term};

use super::Line;
use crate::view::Tone;

pub fn paint(lines: &[Line]) -> String {
    overlook_empty_no_color();
    let mut text = String::new();
    for line in lines {
        text += &format!("{}\n", style(line.tone).apply_to(&line.text));
    }
    text
}

fn style(tone: Tone) -> Style {
    let plain = Style::new();
    match tone {
        Tone::Plain => plain,
        Tone::Heading => plain.bold(),
        Tone::Cheer => plain.bold().green(),
        Tone::Note => plain.dim(),
        Tone::Warning => plain.for_stderr().yellow(),
        Tone::Error => plain.for_stderr().red(),
    }
}

/// `console` turns colour off for any `NO_COLOR`, though by convention an empty one is unset.
fn overlook_empty_no_color() {
    let is = |name: &str, value: &str| env::var_os(name).is_some_and(|own| own == value);
    if !is("NO_COLOR", "") || is("TERM", "dumb") || is("CLICOLOR", "0") {
        return;
    }
    if Term::stdout().is_term() {
        console::set_colors_enabled(true);
    }
    if Term::stderr().is_term() {
        console::set_colors_enabled_stderr(true);
    }
}
