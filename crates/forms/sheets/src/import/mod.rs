//! Reading responses from a file that another tool, or Formgate, has saved.
//!
//! [`ImportFile::survey`] reads the file once, to learn what its columns hold and how they are
//! spelt.
//! [`ImportFile::each_response`] reads it again. Neither keeps more than one row in memory.

mod choices;
mod column;
mod create;
mod dates;
mod doubt;
mod grouping;
mod growth;
mod header;
mod heading;
mod infer;
mod mapping;
mod matching;
mod names;
mod numbers;
mod options;
mod overrides;
mod parts;
mod places;
mod products;
mod profile;
mod reader;
mod report;
mod sheet;
pub(crate) mod source;
mod spelling;
mod table;
mod times;
mod totals;
mod words;

use std::collections::BTreeMap;
use std::fs::File;

use column::{Column, Target};
pub use dates::DateOrder;
use dates::{Orders, Written};
pub use doubt::Doubt;
use formgate_base::{flag, private, text};
use formgate_model::{Answers, App, Error, FieldKey, Party, Result, quoted};
use growth::Growth;
use heading::Content;
use indexmap::IndexMap;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use names::Names;
pub use numbers::Decimal;
pub use options::{Options, Separator};
pub use overrides::is_importable;
use parts::Lacking;
use reader::{CellError, Reader};
pub use report::{Report, ReportColumn};
use source::Row;
use spelling::Spelling;
use table::Table;

/// A file that is ready to import: each of its columns is matched to a field, or skipped.
pub struct ImportFile {
    /// The app, with any fields and options that the file needs added.
    pub app: App,
    /// How many responses the file holds.
    pub rows: u64,
    table: Table,
    columns: Vec<Column>,
    readers: Vec<Reader>,
    /// The index of the column that says when a response was sent, and how its dates may be read.
    time: Option<(usize, Orders)>,
    zone: Option<TimeZone>,
}

impl ImportFile {
    /// Reads the whole file, calling `on_row` for each row, and matches its columns to `app`'s
    /// fields. Where an export has removed fields or options, they are added as removed by `by`.
    pub fn survey(
        file: File,
        mut app: App,
        options: &Options,
        by: Party,
        on_row: &mut dyn FnMut(),
    ) -> Result<Self> {
        let zone = options.zone.as_deref().map(parse_zone).transpose()?;
        let names = Names::new(&app);
        let mut table = Table::open(file, options, &names)?;
        let (mut columns, rows) = table.profile(on_row)?;
        mapping::assign(&app, &names, &mut columns, options, table.header.is_own)?;
        let spelling = Spelling::new(&app, &columns, options, &table);
        let mut growth = Growth::default();
        create::fields(&mut app, &mut columns, &spelling, by, &mut growth)?;
        let lacking = if options.create_fields {
            Lacking::Added
        } else if spelling.is_own {
            Lacking::AddedAsRemoved(by)
        } else {
            Lacking::Refused
        };
        let readers = fit_fields(&mut app, &mut columns, lacking, &spelling, &mut growth)?;
        let time = columns
            .iter()
            .find(|it| it.target == Target::Time)
            .map(|it| (it.number - 1, spelling.orders(it)));
        let is_utc = time.is_some_and(|(place, _)| columns[place].heading.content == Content::Utc);
        let zone = zone.filter(|_| !is_utc);
        // Nothing reads the values from here on, and storing the responses needs the memory.
        for column in &mut columns {
            column.profile.values = IndexMap::new();
        }
        Ok(Self { app, rows, table, columns, readers, time, zone })
    }

    /// Gives each response, and when it was sent if the file says.
    pub fn each_response<E: From<Error>>(
        &self,
        mut visit: impl FnMut(Option<Timestamp>, Answers) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut visited = Ok(());
        self.table.each_row(&mut |row| {
            let (at, answers) = self.read(&row).map_err(|error| self.locate(error, &row))?;
            visited = visit(at, answers);
            Ok(visited.is_ok())
        })?;
        visited
    }

    fn read(&self, row: &Row) -> Result<(Option<Timestamp>, Answers), CellError> {
        let sent_at = self.read_time(row)?;
        let mut answers = Answers::new();
        for reader in &self.readers {
            if let Some(answer) = reader.read(&row.cells)? {
                answers.insert(reader.field.key, answer);
            }
        }
        Ok((sent_at, answers))
    }

    /// When the response in `row` was sent, if the file says.
    fn read_time(&self, row: &Row) -> Result<Option<Timestamp>, CellError> {
        let Some((place, orders)) = self.time else { return Ok(None) };
        let cell = row.cells.get(place).map_or("", |cell| cell.trim());
        if cell.is_empty() {
            return Ok(None);
        }
        let instant = match Written::parse_or_serial(cell) {
            Some(written) => written.instant(orders, self.zone.as_ref()),
            None => Err(Error::invalid("is not a date and time")
                .hint(text![
                    "Correct the cell, or remove the row if it is no response. If the column does not \
                     say when each was sent, leave it out with ",
                    flag("skip")
                ])
                .on("skip")),
        };
        instant.map(Some).map_err(|error| CellError::new(place, error))
    }

    /// Completes a cell's error with its row, its column and its text.
    fn locate(&self, CellError { place, error }: CellError, row: &Row) -> Error {
        let cell = private(quoted(row.cells[place].trim()));
        let error = Error { problem: text![cell, " ", error.problem], ..*error };
        error.within(text![format!("Row {}, ", row.number), self.columns[place].name()])
    }
}

/// A reader for each field that has columns.
fn fit_fields(
    app: &mut App,
    columns: &mut [Column],
    lacking: Lacking,
    spelling: &Spelling,
    growth: &mut Growth,
) -> Result<Vec<Reader>> {
    let mut by_field = BTreeMap::<FieldKey, Vec<usize>>::new();
    for (place, column) in columns.iter().enumerate() {
        if let Some(key) = column.field() {
            by_field.entry(key).or_default().push(place);
        }
    }
    let language = app.settings.language;
    let mut readers = Vec::new();
    for (key, places) in by_field {
        let own = Vec::from_iter(places.iter().map(|place| &columns[*place]));
        let has_given_kind = own.iter().any(|column| column.given_kind.is_some());
        let lacking = if has_given_kind { Lacking::Added } else { lacking };
        let field = app.field_mut(key)?;
        let known = field.options().len();
        let (reader, doubt) = parts::fit(field, &own, lacking, spelling, language)?;
        growth.count(&field.options()[known..])?;
        let first = &mut columns[places[0]];
        first.doubt = doubt.or(first.doubt);
        readers.push(reader);
    }
    Ok(readers)
}

fn parse_zone(name: &str) -> Result<TimeZone> {
    formgate_model::zone(name).ok_or_else(|| {
        let name = quoted(name);
        Error::invalid(text![flag("zone"), " {name} is unknown"])
            .hint("give one such as Europe/Berlin or +01:00")
    })
}
