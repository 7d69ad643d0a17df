//! A game to pixels, for the window and for PNG alike.
