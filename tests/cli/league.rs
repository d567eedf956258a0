//! Season rules, ranks and the statistics on screen.
