//! Keeps text in a CSV from being run as a formula, or read as a date, by a spreadsheet.

/// Apostrophes that the text already starts with are looked past, so that taking one off
/// always gives back what was written.
pub fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    let is_in_fraction = |c: char| c.is_ascii_digit() || matches!(c, '/' | ' ');
    let is_fraction = || text.contains('/') && text.chars().all(is_in_fraction);
    text.starts_with(['=', '+', '-', '@', '\t', '\r'])
        || (text.starts_with(|c: char| c.is_ascii_digit()) && is_fraction())
}

/// Takes off our own guard, or the `="4/5"` that other programs use.
pub fn unguard(text: &str) -> &str {
    let ours = text.trim_start().strip_prefix('\'');
    let theirs = || text.strip_prefix("=\"")?.strip_suffix('"');
    let unguarded = ours.filter(|rest| needs_guard(rest)).or_else(theirs);
    unguarded.unwrap_or(text)
}
