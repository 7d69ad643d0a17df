//! Seeded puzzles and full grids.
