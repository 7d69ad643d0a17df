//! Hints, checks and ratings in words.
