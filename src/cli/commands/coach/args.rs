//! Options that more than one coaching command takes.

use clap::Args;

use crate::board::{Cell, Shape};
use crate::coach::TechniqueSet;
use crate::messages::tr;

#[derive(Args)]
pub(super) struct TechniqueArgs {
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    techniques: Vec<TechniqueSet>,

    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    without: Vec<TechniqueSet>,
}

impl TechniqueArgs {
    pub fn technique_set(&self) -> TechniqueSet {
        TechniqueSet::chosen(&self.techniques, &self.without)
    }
}

/// Parses the value of `--cell`, such as `r5c4`.
pub(super) fn parse_cell(text: &str) -> Result<Cell, String> {
    Cell::from_name(text).ok_or_else(|| tr!("cli-invalid-cell"))
}

/// Checks that `--cell`, if given, is on a board of `shape`.
pub(super) fn validate_cell(cell: Option<Cell>, shape: Shape) -> Result<(), String> {
    match cell {
        Some(cell) if !shape.contains(cell) => {
            Err(tr!("cli-cell-outside-board", cell, size = shape.size()))
        }
        _ => Ok(()),
    }
}
