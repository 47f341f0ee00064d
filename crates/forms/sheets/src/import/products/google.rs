//! Google Forms, and any sheet that is laid out like it: the time, then a column for each question.
//!
//! A grid's rows are `Question [Row]`. Ticks share a cell with what was typed beside "Other".

use super::name_of;
use crate::import::column::{Column, Role};
use crate::import::doubt::Doubt;

/// Headings of the time that are known wherever they stand.
pub const TIMES: [&str; 11] = [
    "timestamp",
    "zeitstempel",
    "marcatemporal",
    "horodateur",
    "carimbodedatahora",
    "时间戳记",
    "タイムスタンプ",
    "طابعزمني",
    "submittedat",
    "datesubmitted",
    "completiontime",
];

pub fn describe(columns: &mut [Column]) {
    let mut is_known = false;
    for column in columns.iter_mut().filter(|it| TIMES.contains(&name_of(it).as_str())) {
        column.role = Role::Time;
        is_known = true;
    }
    // The heading is in the language of the form's owner, but the column is always the first.
    if let [first, _, ..] = columns
        && !is_known
        && first.role == Role::Answers
        && first.profile.holds_instants()
    {
        first.role = Role::Time;
        first.doubt = Some(Doubt::GuessedTime);
    }
}
