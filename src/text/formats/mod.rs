//! The named formats, a file each.

pub(crate) mod files {
    pub(crate) mod ipuz;
    pub(crate) mod opensudoku;
    pub(crate) mod other_json;
    pub(crate) mod own_json;
    pub(crate) mod unsupported;
    #[cfg(feature = "cli")]
    pub(crate) mod workbook;
}
pub(crate) mod grids {
    pub(crate) mod candidates;
    pub(crate) mod forum;
    pub(crate) mod hodoku;
    pub(crate) mod sadman;
    pub(crate) mod simple_sudoku;
}
pub(crate) mod links {
    pub(crate) mod fpuzzles;
    pub(crate) mod solo;
    pub(crate) mod sudoku_coach;
    pub(crate) mod sudoku_exchange;
    pub(crate) mod sudokupad;
    pub(crate) mod sudokuwiki;
}
