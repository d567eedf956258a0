//! The full-screen pad.
