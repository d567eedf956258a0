//! The spreadsheet crates panic on a full disk or a damaged file, where we owe an error.

use std::panic::{self, AssertUnwindSafe};

/// What `work` returns, or `None` if it panics. The panic is not printed.
pub fn unless_it_panics<T>(work: impl FnOnce() -> T) -> Option<T> {
    let usual_report = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual_report);
    outcome.ok()
}
