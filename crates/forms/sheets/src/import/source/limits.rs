//! The limits on a file's rows and cells, whatever its format. Each reader applies them while it
//! reads a row, and so before the row takes more memory than they allow.

use formgate_model::{Error, Result};

use crate::layout::MAX_COLUMNS;

pub const MAX_ROWS: u64 = 10_000_000;
pub const MAX_ROW_BYTES: u64 = 4 << 20;
/// As much as a respondent can send. A cell of Excel's holds a tenth of it at most.
pub const MAX_CELL_BYTES: usize = 1 << 20;
/// The most bytes in all cells together. A small workbook can repeat one long text in every cell.
pub const MAX_TEXT: u64 = 1 << 30;

pub fn check_cells(row: u64, cells: &[String]) -> Result<()> {
    let Some(place) = cells.iter().position(|cell| cell.len() > MAX_CELL_BYTES) else {
        return Ok(());
    };
    Err(cell_too_long().within(format!("Row {row}, column {}", place + 1)))
}

pub fn cell_too_long() -> Error {
    Error::invalid("A cell is over 1 MiB, the most for one cell").hint("shorten it")
}

pub fn too_long(row: u64) -> Error {
    Error::invalid(format!("Row {row} is over 4 MiB, the most for one row"))
        .hint("Is a quotation mark never closed?")
}

pub fn too_wide(row: u64) -> Error {
    Error::invalid(format!("Row {row}: a file holds at most {MAX_COLUMNS} columns"))
        .hint("remove some")
}
