//! Pages for phones, through the real server on the loopback address.
