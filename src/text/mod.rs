//! Puzzles as text: reading the forms that people exchange, and writing our own.
