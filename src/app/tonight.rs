//! Questions about one evening.
