//! Draws sudoku pictures whose contents are known, for testing and training the reader.
