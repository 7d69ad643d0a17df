//! The clipboard and the window.
