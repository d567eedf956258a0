//! Pages for phones.
