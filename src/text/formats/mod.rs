//! The named formats, a file each. They are known by a signature, and not by their look.

pub(super) mod json;
pub(super) mod opensudoku;
