//! Clues, entries, notes and history, changed only by actions.
