//! What an import made of each column, for whoever sent it to check.

use formgate_base::{Text, flag, text};
use formgate_model::{FieldId, Kind, quoted};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ImportFile;
use super::column::{Column, Target};
use super::header::Header;
use super::source::Format;
use crate::layout::Part;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub responses: u64,
    pub header_row: u64,
    pub columns: Vec<ReportColumn>,
    /// What was assumed about the file, in whole sentences.
    #[schemars(with = "Vec<String>")]
    pub notes: Vec<Text>,
}

/// What an import made of one column of the file.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct ReportColumn {
    /// The column's number, from 1.
    pub column: usize,
    pub heading: String,
    pub field: Option<FieldId>,
    #[serde(rename = "type")]
    pub kind: Option<Kind>,
    /// Whether the import creates the field.
    pub new: bool,
    /// What the column holds, in words: "the answer", or "skipped: empty".
    pub holds: String,
    /// How many of its cells are not blank.
    pub cells: u64,
}

impl ImportFile {
    pub fn report(&self) -> Report {
        let mut columns = Vec::from_iter(self.columns.iter().map(ReportColumn::new));
        for reader in &self.readers {
            let label = |id| {
                reader.field.option(id).map(|option| quoted(&option.label)).unwrap_or_default()
            };
            for slot in &reader.slots {
                let column = &mut columns[slot.place];
                column.field = Some(reader.field.id.clone());
                column.kind = Some(reader.field.kind);
                column.holds = match slot.part {
                    Part::Whole => "the answer".into(),
                    Part::Tick(id) => format!("the option {}", label(id)),
                    Part::Row(id) => format!("the row {}", label(id)),
                    Part::Place(id) => format!("the place of {}", label(id)),
                    Part::Typed => "the text beside “Other”".into(),
                };
            }
        }
        Report {
            responses: self.rows,
            header_row: self.table.header.row,
            columns,
            notes: self.notes(),
        }
    }

    fn notes(&self) -> Vec<Text> {
        let mut notes = Vec::new();
        if let Format::Workbook(sheet) = &self.table.source.format
            && !sheet.passed_over.is_empty()
            && !self.table.is_own
        {
            let name = quoted(&sheet.name);
            notes.push(text!["Only the sheet {name} is read: ", flag("sheet"), " names another."]);
        }
        let Header { row, last_row, has_title, .. } = self.table.header;
        if has_title {
            notes.push(text![
                "What is above row {row} is taken for a title: ",
                flag("header-row"),
                " says otherwise."
            ]);
        }
        if last_row > row {
            notes.push(text![
                "Rows {row} to {last_row} are taken for headings: ",
                flag("first-row"),
                " says otherwise."
            ]);
        }
        if self.time.is_none() {
            notes.push(
                "No column says when they were sent, so they have the time of the import.".into(),
            );
        }
        notes
    }
}

impl ReportColumn {
    fn new(column: &Column) -> Self {
        Self {
            column: column.number,
            heading: column.heading.text.clone(),
            field: None,
            kind: None,
            new: matches!(column.target, Target::Field { is_new: true, .. }),
            holds: match column.target {
                Target::Skipped(why) => format!("skipped: {why}"),
                // `report` replaces this for the column of a field.
                Target::Time | Target::Unknown | Target::Field { .. } => "when it was sent".into(),
            },
            cells: column.profile.filled,
        }
    }
}
