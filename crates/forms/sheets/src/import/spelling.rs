//! How a file writes dates, numbers and options. A flag decides; or else the column's own cells;
//! or else the rest of the file.

use formgate_model::{App, Field, Shape};
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::Options;
use super::choices::{Choices, SEPARATORS};
use super::column::{Column, Target};
use super::dates::Orders;
use super::numbers::{Decimal, Points};
use super::profile::Profile;
use super::reader::Slot;
use super::source::Format;
use super::table::Table;
use crate::Values;
use crate::layout::{Part, VALUES};

pub struct Spelling<'a> {
    pub values: Option<Values>,
    given_orders: Option<Orders>,
    given_decimal: Option<Decimal>,
    /// The profiles of the columns that hold dates.
    dates: Vec<&'a Profile>,
    /// The decimal mark that the file's number columns agree on.
    file_decimal: Option<Decimal>,
    points: Points,
}

impl<'a> Spelling<'a> {
    pub fn new(app: &App, columns: &'a [Column], options: &Options, table: &Table) -> Self {
        let holding = |shape| {
            let has_shape = move |it: &&Column| {
                it.field()
                    .and_then(|key| app.field(key).ok())
                    .is_some_and(|it| it.kind.shape() == shape)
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
            .and_then(|it| it.profile.values.first());
        let said =
            said.and_then(|name| Values::deserialize(StrDeserializer::<Error>::new(name)).ok());
        Self {
            values: options.values.or(table.is_own.then(|| said.unwrap_or_default())),
            given_orders: options.date_order.map(Orders::only),
            given_decimal: options.decimal,
            dates: dates.map(|it| &it.profile).collect(),
            // Between commas, "1,2" is as likely a list, so it says nothing of another column.
            file_decimal: agreed(marks)
                .filter(|it| *it == Decimal::Point || separator != Some(b',')),
            points: match separator {
                Some(b';') if !table.is_own => Points::Doubtful,
                Some(_) => Points::Usual,
                None => Points::Decimal,
            },
        }
    }

    /// The possible orders of a column's dates. Other columns count as evidence only if their dates
    /// have the same separator.
    pub fn orders(&self, column: &Column) -> Orders {
        let mut alike = self.dates.iter().filter(|it| it.date_mark == column.profile.date_mark);
        let of_file = alike.try_fold(Orders::ANY, |all, it| all.narrowed(it.orders?));
        self.given_orders.or(of_file).or(column.profile.orders).unwrap_or(Orders::ANY)
    }

    pub fn slot(&self, column: &Column, part: Part, field: &Field, choices: &Choices) -> Slot {
        let profile = &column.profile;
        let is_list = part == Part::Whole && field.kind.shape().is_a_list_of_options();
        Slot {
            place: column.number - 1,
            part,
            orders: self.orders(column),
            decimal: self.given_decimal.or(agreed(&profile.decimals)).or(self.file_decimal),
            points: self.points,
            separator: is_list.then(|| choices.separator(&profile.values)),
        }
    }
}

/// Guesses how the columns write options: as scores if some cell is a score and none is a label.
pub fn likeliest_values(field: &Field, columns: &[&Column]) -> Values {
    let is_used = |values| {
        let choices = Choices::options(field, values);
        let mut cells = columns
            .iter()
            .flat_map(|it| &it.profile.values)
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
