//! What an import made of each column, for whoever sent it to check.

use std::collections::BTreeMap;

use formgate_base::{Text, counted, either, flag, text};
use formgate_model::{FieldId, Kind, quoted};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ImportFile;
use super::column::{Column, Role, Target};
use super::doubt::Doubt;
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
    /// The options that the import adds to the field. Only a field's first column lists them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<String>,
    /// What the import was unsure of in the column. One of the notes puts it in words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub doubt: Option<Doubt>,
    /// Whether it holds the other product's id for each respondent, and is skipped.
    #[serde(default, rename = "respondentId", skip_serializing_if = "std::ops::Not::not")]
    pub is_respondent_id: bool,
}

impl ImportFile {
    pub fn report(&self) -> Report {
        let mut columns = Vec::from_iter(self.columns.iter().map(ReportColumn::new));
        for reader in &self.readers {
            let added =
                reader.field.options()[reader.known_options..].iter().filter(|it| !it.is_row);
            columns[reader.slots[0].place].options = added.map(|it| it.label.clone()).collect();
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
        if let Format::Workbook(workbook) = &self.table.source.format
            && let [sheet, _, ..] = &workbook.sheets[..]
            && !self.table.header.is_own
        {
            let name = quoted(&sheet.name);
            notes.push(text!["Only the sheet {name} is read: ", flag("sheet"), " names another."]);
        }
        let Header { row, last_row, has_title, .. } = self.table.header;
        let mut assume =
            |what: String, name| notes.push(text![what, ": ", flag(name), " says otherwise."]);
        if has_title {
            assume(format!("What is above row {row} is taken for a title"), "header-row");
        }
        if last_row > row {
            assume(format!("Rows {row} to {last_row} are taken for headings"), "first-row");
        }
        if let Some(row) = self.table.totals_row {
            let totals = format!("Row {row} and any below it are taken for totals, and left out");
            assume(totals, "last-row");
        }
        notes.extend(self.note_on_times());
        if let Some(Column { number, .. }) = self.columns.iter().find(|it| it.is_skipped_id()) {
            let keep = either(text![flag("type"), " {number}=hidden"], "its menu");
            notes.push(text![
                "The respondents' ids in column {number} are left out: ",
                keep,
                " keeps them."
            ]);
        }
        let mut doubts = BTreeMap::<_, Vec<_>>::new();
        for column in &self.columns {
            if let Some(doubt) = column.shown_doubt() {
                doubts.entry(doubt).or_default().push(column.number);
            }
        }
        // The console shows each doubt beside its column.
        notes.extend(doubts.iter().map(|(doubt, columns)| either(doubt.sentence(columns), "")));
        notes
    }

    fn note_on_times(&self) -> Option<Text> {
        let Some((place, _)) = self.time else {
            return Some(text![
                "No column says when they were sent, so they have the time of the import: ",
                either(flag("time-column"), "a column's menu"),
                " names one."
            ]);
        };
        let Column { number, profile, .. } = &self.columns[place];
        let blank = self.rows - profile.filled;
        if blank == 0 {
            return None;
        }
        let rows = counted(blank, "row");
        let (has, it) = if blank == 1 { ("has", "it") } else { ("have", "each") };
        Some(text!["{rows} {has} no time in column {number}, so {it} has the time of the import."])
    }
}

impl Column {
    fn is_skipped_id(&self) -> bool {
        self.role == Role::Id
            && self.field().is_none()
            && self.target != Target::Skipped("as asked")
    }

    /// A product's doubt holds only if the column is read as the product supposed.
    fn shown_doubt(&self) -> Option<Doubt> {
        let doubt = self.doubt?;
        let holds = if doubt == Doubt::GuessedTime {
            self.target == Target::Time
        } else if doubt == Doubt::NoQuestion {
            self.is_new()
        } else {
            self.field().is_some()
        };
        holds.then_some(doubt)
    }
}

impl ReportColumn {
    fn new(column: &Column) -> Self {
        Self {
            column: column.number,
            heading: column.heading.text.clone(),
            field: None,
            kind: None,
            new: column.is_new(),
            holds: match column.target {
                Target::Skipped(why) => format!("skipped: {why}"),
                // `report` replaces this for the column of a field.
                Target::Time | Target::Unknown | Target::Field { .. } => "when it was sent".into(),
            },
            cells: column.profile.filled,
            options: Vec::new(),
            doubt: column.shown_doubt(),
            is_respondent_id: column.is_skipped_id(),
        }
    }
}
