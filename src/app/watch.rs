//! Noticing that the record has changed.
