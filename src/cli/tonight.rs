//! One evening.
