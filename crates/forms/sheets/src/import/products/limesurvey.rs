//! LimeSurvey: the id, when it was submitted, the last page and the language, and then more of its
//! own columns. They are headed by codes, or in the survey's language.
//!
//! A part is `Question [Part]`. A box is Yes, No, or N/A if it was not shown. A ranking has a column
//! for each place, and an unfinished response has no time.

use std::net::IpAddr;

use super::{find, mark, name_of};
use crate::import::column::{Column, Role};
use crate::import::heading::Content;

const LANGUAGE: [&str; 2] = ["startlanguage", "languededépart"];
const BOOKKEEPING: [&str; 15] = [
    "lastpage",
    "startlanguage",
    "seed",
    "token",
    "accesscode",
    "startdate",
    "datestarted",
    "datestamp",
    "datelastaction",
    "refurl",
    "referrerurl",
    "têtedesérie",
    "datedelancement",
    "datedeladernièreaction",
    "urlréférente",
];
/// The most columns of its own that come before the questions.
const MOST_OWN: usize = 10;
/// When every response was submitted, in a survey that keeps no times.
const NO_TIME: &str = "1980-01-01";

pub fn describe(columns: &mut [Column]) -> bool {
    let (own, _) = columns.split_at_mut(columns.len().min(MOST_OWN));
    let [id, submitted, page, language, ..] = own else { return false };
    let is_language_code = |code: &String| {
        let language = code.split('-').next().unwrap_or_default();
        language.len() == 2 && language.bytes().all(|byte| byte.is_ascii_lowercase())
    };
    let has_the_values = name_of(id).contains("id")
        && submitted.profile.holds_instants()
        && page.profile.values.keys().all(|page| page.parse::<i16>().is_ok())
        && language.profile.filled == id.profile.filled
        && language.profile.values.keys().all(is_language_code);
    if !has_the_values && find(std::slice::from_ref(language), &LANGUAGE).is_none() {
        return false;
    }
    let has_times = submitted.profile.values.keys().any(|time| !time.starts_with(NO_TIME));
    let responses = id.profile.filled;
    id.role = Role::Id;
    submitted.role = if has_times { Role::Time } else { Role::Bookkeeping };
    page.role = Role::Bookkeeping;
    language.role = Role::Bookkeeping;
    mark(own, Role::Bookkeeping, &BOOKKEEPING);
    for column in own.iter_mut().filter(|it| holds_addresses(it)) {
        column.role = Role::Bookkeeping;
    }
    // A grid of Yes and No has blanks, where boxes have N/A.
    for Column { heading, profile, .. } in columns {
        if profile.filled == responses && profile.holds_ticks("") {
            heading.content = Content::Ticks;
        }
    }
    true
}

fn holds_addresses(column: &Column) -> bool {
    let mut values = column.profile.values.keys();
    column.profile.filled > 0 && values.all(|value| value.parse::<IpAddr>().is_ok())
}
