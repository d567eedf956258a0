//! Snapshots of the main screens, with the clock, zone and width fixed.
