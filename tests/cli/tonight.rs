//! One evening, and the exports that are meant for people.
