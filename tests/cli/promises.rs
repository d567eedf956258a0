//! Pins what scripts may rely on: CSV columns, JSON keys, view columns and UUID recipes.
