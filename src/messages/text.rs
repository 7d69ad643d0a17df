//! Errors in reading and exporting text.
