//! Qualtrics: three header rows, which have each column's code, its question, and an id such as
//! `{"ImportId":"QID4_TEXT"}`. The legacy format has no ids, and codes its own columns `V1` to `V10`.
//!
//! A part is `Question - Part`, or in the legacy format `Question-Part`. Ticks are written `a,b`, and
//! what was typed has a column of its own.

use super::{TallHeader, find, mark};
use crate::import::column::{Column, Role};
use crate::import::heading::{Content, Heading, Split};
use crate::import::source::Row;
use crate::import::words::is_other;

const BOOKKEEPING: [&str; 16] = [
    "startdate",
    "enddate",
    "recordeddate",
    "status",
    "responsetype",
    "responseset",
    "ipaddress",
    "progress",
    "durationinseconds",
    "finished",
    "locationlatitude",
    "locationlongitude",
    "locationaccuracy",
    "distributionchannel",
    "userlanguage",
    "qrecaptchascore",
];
const CONTACTS: [&str; 6] = [
    "recipientlastname",
    "recipientfirstname",
    "recipientemail",
    "emailaddress",
    "externalreference",
    "externaldatareference",
];
const SELECTED: &str = " - Selected Choice";

pub fn header(rows: &[Row]) -> Option<TallHeader<'_>> {
    let has_ids = |row: &Row| row.cells.iter().any(|cell| import_id(cell).is_some());
    let starts = |row: &Row, first: &str| row.cells[0].trim() == first;
    let (rows, codes, questions, ids): (_, _, _, &[String]) = match rows {
        [questions, ids, ..] if has_ids(ids) => (2, questions, questions, &ids.cells),
        [codes, questions, ids, ..] if has_ids(ids) => (3, codes, questions, &ids.cells),
        [codes, questions, ..]
            if (starts(codes, "V1") && starts(questions, "ResponseID"))
                || (starts(codes, "StartDate") && starts(questions, "Start Date")) =>
        {
            (2, codes, questions, &[])
        }
        _ => return None,
    };
    let is_legacy = starts(codes, "V1") || starts(codes, "ResponseID");
    let headings = codes.cells.iter().enumerate().map(move |(at, code)| {
        let question = questions.cells.get(at).filter(|it| !it.trim().is_empty()).unwrap_or(code);
        let id = ids.get(at).and_then(|cell| import_id(cell)).unwrap_or_default();
        let code = if starts(codes, "V1") && at < 10 { question } else { code };
        heading(code.trim(), question, id, is_legacy)
    });
    Some(TallHeader { rows, headings: Box::new(headings) })
}

pub fn describe(columns: &mut [Column]) -> bool {
    // People often delete the second and third rows.
    let has_codes = columns.iter().any(|column| column.heading.code.is_some());
    if !has_codes && ["responseid", "recordeddate"].iter().any(|it| find(columns, &[it]).is_none())
    {
        return false;
    }
    mark(columns, Role::Id, &["responseid"]);
    mark(columns, Role::Bookkeeping, &BOOKKEEPING);
    mark(columns, Role::Contact, &CONTACTS);
    if let Some(at) = find(columns, &["enddate", "recordeddate"]) {
        columns[at].role = Role::Time;
    }
    if let [_, _, name, ..] = columns
        && name.heading.text == "Name"
        && name.profile.values.keys().eq(["Anonymous"])
    {
        name.role = Role::Bookkeeping;
    }
    true
}

/// The `QID1` of `{"ImportId":"QID1"}`. In 2016 the quotation marks were single.
fn import_id(cell: &str) -> Option<&str> {
    let mut words = cell.trim().strip_prefix('{')?.split(['"', '\'']).skip(1).step_by(2);
    words.next().filter(|key| *key == "ImportId").and(words.next())
}

fn heading(code: &str, question: &str, id: &str, is_legacy: bool) -> Heading {
    let is_typed = id.ends_with("TEXT") || code.ends_with("_TEXT");
    let is_one_choice = id.strip_prefix("QID").is_some_and(|number| number.parse::<u64>().is_ok());
    let mut heading = Heading::new(&question.replace(SELECTED, ""));
    heading.code = Some(code.to_owned());
    if is_typed {
        heading.content = Content::Typed;
        // `Question - Other - Text` is the box beside "Other". Any other box is a field of its own.
        let option = heading.text.strip_suffix(" - Text").and_then(|it| it.rsplit_once(" - "));
        let option = option.filter(|(_, label)| is_other(label));
        let typed = option.map(|(question, _)| Split { question: question.to_owned(), part: None });
        heading.splits = Vec::from_iter(typed);
    } else if is_one_choice || question.trim_end().ends_with(SELECTED) {
        heading.content = Content::Labels;
        heading.splits.clear();
    } else if is_legacy && code.contains('_') {
        heading.splits = Split::at_each("-", &heading.text).collect();
    }
    heading
}
