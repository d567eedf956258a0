//! Plain scores, totals, other games, finishing orders and guests.
