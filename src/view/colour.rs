//! When the terminal gets colour. The `console` crate decides, but for one correction.

use std::env;

use console::Term;

/// `console` turns colour off for any `NO_COLOR`, though by convention an empty one is unset.
pub fn overlook_empty_no_color() {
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
