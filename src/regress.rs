//! Saved cases: their format, and comparing a reading with one.
