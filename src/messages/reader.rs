//! Why an image or a board has no answer.
