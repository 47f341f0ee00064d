//! How each survey product lays out its exports. Nothing outside this folder knows a product.
//!
//! A product says what it can of each column: its [`Role`], the question that it is a part of, and
//! the [`Content`] of its cells. The general rules do the rest.

mod google;
mod kobo;
mod limesurvey;
mod microsoft;
mod qualtrics;
mod surveymonkey;
mod typeform;

use super::column::{Column, Role};
use super::heading::{Content, Heading};
use super::source::Row;

/// Each describes the columns if the file is its product's, and returns whether it is.
const PRODUCTS: [fn(&mut [Column]) -> bool; 6] = [
    qualtrics::describe,
    limesurvey::describe,
    microsoft::describe,
    typeform::describe,
    kobo::describe,
    surveymonkey::describe,
];

/// Questions whose answers are no options, however often the same people answer.
const PERSONAL: [&str; 7] =
    ["name", "fullname", "firstname", "lastname", "surname", "phone", "address"];

/// A header of several rows.
pub struct TallHeader<'r> {
    pub rows: usize,
    /// They are made one at a time, so that a limit on their size can stop that.
    pub headings: Box<dyn Iterator<Item = Heading> + 'r>,
}

/// The header that `rows` start with, if it is a product's own and has several rows.
pub fn tall_header(rows: &[Row]) -> Option<TallHeader<'_>> {
    qualtrics::header(rows).or_else(|| surveymonkey::header(rows))
}

pub fn describe(columns: &mut [Column]) {
    PRODUCTS.iter().any(|describe| describe(columns));
    if !columns.iter().any(|column| column.role == Role::Time) {
        google::describe(columns);
    }
    for column in columns {
        let is_personal = column.role == Role::Contact
            || PERSONAL.contains(&squash(&column.heading.text).trim_start_matches("your"));
        if is_personal && column.heading.content == Content::Unknown {
            column.heading.content = Content::Typed;
        }
    }
}

/// For one of Formgate's exports, which has brackets only over options and rows.
pub fn describe_own(columns: &mut [Column]) {
    for column in columns.iter_mut().filter(|it| it.heading.text.ends_with(']')) {
        column.heading.content = Content::Labels;
    }
}

/// Whether a row with this cell is likely to be the header.
pub fn is_usual_heading(text: &str) -> bool {
    google::TIMES.iter().chain(&surveymonkey::IDS).any(|name| *name == squash(text))
}

/// The index of the first column that has one of `names`, which are [squashed](squash).
fn find(columns: &[Column], names: &[&str]) -> Option<usize> {
    columns.iter().position(|column| names.contains(&name_of(column).as_str()))
}

/// Gives `role` to the first column with each of `names`. A second one is a question.
fn mark(columns: &mut [Column], role: Role, names: &[&str]) {
    let mut left = names.to_vec();
    for column in columns {
        let name = name_of(column);
        if left.contains(&name.as_str()) {
            left.retain(|it| *it != name);
            column.role = role;
        }
    }
}

/// Marks the column with this name as when each response was sent, in UTC.
fn mark_utc_time(columns: &mut [Column], name: &str) {
    if let Some(at) = find(columns, &[name]) {
        columns[at].role = Role::Time;
        columns[at].heading.content = Content::Utc;
    }
}

/// For a product in which a dash or a bracket in a heading is only part of the question.
fn have_no_parts(columns: &mut [Column]) {
    for column in columns {
        column.heading.splits.clear();
    }
}

fn name_of(Column { heading, .. }: &Column) -> String {
    squash(heading.code.as_ref().unwrap_or(&heading.text))
}

/// The heading's letters and digits, in lower case.
fn squash(heading: &str) -> String {
    heading.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}
