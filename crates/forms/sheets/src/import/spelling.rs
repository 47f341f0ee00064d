//! How a file writes dates, numbers and options. A flag decides; or else the column's own cells;
//! or else the rest of the file.

use formgate_model::{App, Field, Shape};
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::choices::Choices;
use super::column::{Column, Target};
use super::dates::Orders;
use super::heading::Content;
use super::numbers::{Decimal, Points};
use super::options::Options;
use super::reader::Slot;
use super::source::Format;
use super::table::Table;
use super::words::{SEPARATORS, tick};
use crate::Values;
use crate::layout::{Part, VALUES};

pub struct Spelling {
    /// Whether the file is one of Formgate's exports.
    pub is_own: bool,
    pub values: Option<Values>,
    given_orders: Option<Orders>,
    given_decimal: Option<Decimal>,
    /// For each column of dates, the separator in them and their possible orders.
    dates: Vec<(Option<char>, Option<Orders>)>,
    /// The decimal mark that the file's number columns agree on.
    file_decimal: Option<Decimal>,
    points: Points,
}

impl Spelling {
    pub fn new(app: &App, columns: &[Column], options: &Options, table: &Table) -> Self {
        let holding = |shape| {
            let has_shape = move |column: &&Column| {
                let kind = match column.target {
                    Target::Field { key, .. } => app.field(key).ok().map(|field| field.kind),
                    Target::Unknown => column.given_kind.or(column.profile.kinds.first().copied()),
                    Target::Skipped(_) | Target::Time => None,
                };
                kind.is_some_and(|kind| kind.shape() == shape)
            };
            columns.iter().filter(has_shape)
        };
        let dates =
            holding(Shape::Date).chain(columns.iter().filter(|it| it.target == Target::Time));
        let separator = match &table.source.format {
            Format::Delimited(dialect) => Some(dialect.separator),
            Format::Workbook(_) | Format::Lines(_) => None,
        };
        let marks = holding(Shape::Number).flat_map(|it| &it.profile.decimals);
        let said = columns
            .iter()
            .find(|it| it.heading.text == VALUES)
            .and_then(|it| it.profile.values.keys().next());
        let said =
            said.and_then(|name| Values::deserialize(StrDeserializer::<Error>::new(name)).ok());
        Self {
            is_own: table.header.is_own,
            values: options.values.or(table.header.is_own.then(|| said.unwrap_or_default())),
            given_orders: options.date_order.map(Orders::only),
            given_decimal: options.decimal,
            dates: dates.map(|it| (it.profile.date_mark, it.profile.orders)).collect(),
            // Between commas, "1,2" is as likely a list, so it says nothing of another column.
            file_decimal: agreed(marks)
                .filter(|it| *it == Decimal::Point || separator != Some(b',')),
            points: match separator {
                Some(b';') if !table.header.is_own => Points::Doubtful,
                Some(_) => Points::Usual,
                None => Points::Decimal,
            },
        }
    }

    /// The possible orders of a column's dates. Other columns count as evidence only if their dates
    /// have the same separator.
    pub fn orders(&self, column: &Column) -> Orders {
        let mut alike = self.dates.iter().filter(|(mark, _)| *mark == column.profile.date_mark);
        let of_file = alike.try_fold(Orders::ANY, |all, &(_, orders)| all.narrowed(orders?));
        self.given_orders.or(of_file).or(column.profile.orders).unwrap_or(Orders::ANY)
    }

    pub fn slot(&self, column: &Column, part: Part, field: &Field, choices: &Choices) -> Slot {
        let profile = &column.profile;
        Slot {
            place: column.number - 1,
            part,
            orders: self.orders(column),
            decimal: self.given_decimal.or(agreed(&profile.decimals)).or(self.file_decimal),
            points: self.points,
            says_yes: matches!(part, Part::Tick(_))
                && (column.heading.content == Content::Ticks
                    || (profile.holds_ticks("")
                        && profile.values.keys().any(|it| tick(it, "") == Some(true)))),
            separator: choices.separator(column, field),
        }
    }
}

/// Guesses how the columns write options: as scores if some cell is a score and none is a label.
pub fn likeliest_values(field: &Field, columns: &[&Column]) -> Values {
    let is_used = |values| {
        let choices = Choices::options(field, values);
        let mut cells = columns
            .iter()
            .flat_map(|it| it.profile.values.keys())
            .flat_map(|it| it.split(SEPARATORS).chain([it.as_str()]));
        cells.any(|cell| choices.find(cell.trim()) != Ok(None))
    };
    if field.has_scores() && !is_used(Values::Labels) && is_used(Values::Scores) {
        Values::Scores
    } else {
        Values::Labels
    }
}

/// The decimal mark, if all of `marks` are the same.
fn agreed<'a>(marks: impl IntoIterator<Item = &'a Decimal>) -> Option<Decimal> {
    let mut marks = marks.into_iter();
    marks.next().copied().filter(|first| marks.all(|mark| mark == first))
}
