//! SurveyMonkey: two header rows. The first has each question, over only the first of its columns.
//! The second has the option or the row, or else says whether the question is open.

use super::{TallHeader, find, mark, squash};
use crate::import::column::{Column, Role};
use crate::import::heading::{Content, Heading, Split};
use crate::import::source::Row;
use crate::import::words::{fold, tidy};

pub const IDS: [&str; 2] = ["respondentid", "responseid"];
const BOOKKEEPING: [&str; 3] = ["collectorid", "startdate", "ipaddress"];
const CONTACTS: [&str; 5] = ["emailaddress", "firstname", "lastname", "customdata", "customdata1"];

pub fn header(rows: &[Row]) -> Option<TallHeader<'_>> {
    let [Row { cells: questions, .. }, Row { cells: parts, .. }, ..] = rows else { return None };
    let is_header = if parts.first()?.trim().is_empty() {
        IDS.contains(&squash(questions.first()?).as_str())
            || parts.iter().any(|part| whole_question(part).is_some())
    } else {
        whole_question(&parts[0]).is_some()
    };
    is_header.then(|| TallHeader { rows: 2, headings: Box::new(headings(questions, parts)) })
}

pub fn describe(columns: &mut [Column]) -> bool {
    if find(columns, &IDS).is_none() {
        return false;
    }
    mark(columns, Role::Id, &IDS);
    mark(columns, Role::Time, &["enddate"]);
    mark(columns, Role::Bookkeeping, &BOOKKEEPING);
    mark(columns, Role::Contact, &CONTACTS);
    true
}

/// What a question of one column holds, if the cell under it says that it is one.
fn whole_question(under: &str) -> Option<Content> {
    match fold(under).as_str() {
        "response" => Some(Content::Labels),
        "open-ended response" => Some(Content::Typed),
        _ => None,
    }
}

fn headings(questions: &[String], parts: &[String]) -> impl Iterator<Item = Heading> {
    let cell = |cells: &[String], at: usize| cells.get(at).map(|it| tidy(it)).unwrap_or_default();
    let mut question = String::new();
    (0..questions.len().max(parts.len())).map(move |at| {
        let above = cell(questions, at);
        let part = cell(parts, at);
        if !above.is_empty() {
            question.clone_from(&above);
        }
        match whole_question(&part) {
            Some(content) => Heading { text: above, content, ..Heading::default() },
            None if part.is_empty() => Heading { text: above, ..Heading::default() },
            None => Heading {
                text: format!("{question} - {part}"),
                splits: vec![Split { question: question.clone(), part: Some(part) }],
                ..Heading::default()
            },
        }
    })
}
