//! A game's status line and key help.
