//! Noticing that another connection has written.
