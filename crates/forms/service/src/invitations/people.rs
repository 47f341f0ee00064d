//! Reading the people that a command names.

use std::collections::HashSet;

use formgate_base::{Error, Result, private, quoted, text};
use formgate_guard::mail::Recipient;
use formgate_model::{Answer, App, Field, Kind, fold};
use formgate_sheets::people::{Entry, People};
use serde_json::json;

use super::store::{Newcomer, Prefilled};
use crate::anonymity::refuse_if_anonymous;

/// How many wrong rows a refusal lists.
const PROBLEMS_SHOWN: usize = 5;

pub struct Newcomers {
    /// Each address once.
    pub people: Vec<Newcomer>,
    /// Sentences on how the columns were read.
    pub notes: Vec<String>,
}

/// "1 person", "2 people".
pub fn people_counted(count: usize) -> String {
    if count == 1 { "1 person".into() } else { format!("{count} people") }
}

/// A line for an owner's review. A form can show a person's values to them, so it has those whole.
pub fn line(app: &App, recipient: &Recipient, prefilled: &Prefilled) -> String {
    let value =
        |(key, value): (&_, _)| Some(format!(", {} {}", app.field(*key).ok()?.id, json!(value)));
    recipient.to_string() + &String::from_iter(prefilled.iter().filter_map(value))
}

/// The [key](formgate_guard::mail::Address::key) of each address.
pub fn keys(texts: &[String]) -> Result<HashSet<String>> {
    let people = People::read(texts).map_err(|error| error.on("emails"))?;
    let keys = read_each(&people, |entry| Ok(recipient(entry)?.address.key()))?;
    Ok(HashSet::from_iter(keys))
}

/// A column fills the hidden field whose id or title is its heading. The address and the name fill those
/// with the ids `email` and `name`.
pub fn newcomers(list: &People, app: &App) -> Result<Newcomers> {
    if let Some(heading) = list.other_headings.first() {
        refuse_if_anonymous(app, "its list takes only addresses and names").map_err(|error| {
            error.on("emails").hint(text!["leave out the column ", private(quoted(heading))])
        })?;
    }
    let columns =
        Vec::from_iter(list.other_headings.iter().map(|heading| hidden_field(app, heading)));
    let [for_address, for_name] = ["email", "name"].map(|id| hidden_field(app, id));
    let mut people = read_each(list, |entry| {
        let recipient = recipient(entry)?;
        let own = [(for_address, recipient.address.as_str()), (for_name, &recipient.name)];
        let cells = columns.iter().copied().zip(entry.cells.iter().map(String::as_str));
        let mut prefilled = Prefilled::new();
        for (field, cell) in own.into_iter().chain(cells) {
            if let Some(field) = field {
                prefilled.insert(field.key, hidden_value(field, cell)?);
            }
        }
        Ok(Newcomer { recipient, prefilled })
    })?;
    let mut seen = HashSet::new();
    people.retain(|person| seen.insert(person.recipient.address.key()));

    let mut notes =
        Vec::from_iter(list.heading_row.map(|row| format!("Row {row} was read as headings.")));
    let filled = [for_address, for_name].into_iter().chain(columns.iter().copied()).flatten();
    let filled = Vec::from_iter(filled.map(|field| field.id.as_str()));
    if !filled.is_empty() {
        notes.push(format!("The list fills these hidden fields: {}.", filled.join(", ")));
    }
    let unused = list.other_headings.iter().zip(&columns).filter(|(_, field)| field.is_none());
    let unused = Vec::from_iter(unused.map(|(heading, _)| quoted(heading)));
    if !unused.is_empty() {
        notes.push(format!(
            "No hidden field has the name of these columns, so they are left out: {}.",
            unused.join(", ")
        ));
    }
    Ok(Newcomers { people, notes })
}

/// All or nothing. A refusal names the first few rows that are wrong.
fn read_each<T>(list: &People, read: impl Fn(&Entry) -> Result<T>) -> Result<Vec<T>> {
    if list.entries.len() != 1 && !list.entries.iter().any(|entry| entry.address.contains('@')) {
        return Err(Error::invalid("The list has no addresses")
            .on("emails")
            .hint("Of a workbook, the first sheet is read unless you name another"));
    }
    let has_rows = list.entries.iter().any(|entry| entry.row > 1);
    let mut items = Vec::new();
    let mut problems = text![""];
    let mut wrong = 0;
    for entry in &list.entries {
        match read(entry) {
            Ok(item) => items.push(item),
            Err(error) => {
                wrong += 1;
                if wrong <= PROBLEMS_SHOWN {
                    let error =
                        if has_rows { error.within(format!("Row {}", entry.row)) } else { error };
                    problems.push(text![if wrong > 1 { "; " } else { "" }, error.problem]);
                }
            }
        }
    }
    if wrong == 0 {
        return Ok(items);
    }
    if wrong > PROBLEMS_SHOWN {
        problems.push(format!("; and {} more", wrong - PROBLEMS_SHOWN));
    }
    let hint = match list.heading_row {
        Some(_) => "Correct the list, and send all of it again",
        None => {
            "Write ada@example.com or Ada <ada@example.com>, or start a table with its headings, such as email,name"
        }
    };
    Err(Error::invalid(problems).on("emails").hint(hint))
}

fn recipient(entry: &Entry) -> Result<Recipient> {
    if entry.address.is_empty() {
        return Err(Error::invalid("there is no address"));
    }
    let recipient: Recipient = entry.address.parse()?;
    if entry.name.trim().is_empty() {
        Ok(recipient)
    } else {
        Recipient::new(&entry.name, recipient.address)
    }
}

fn hidden_field<'a>(app: &'a App, heading: &str) -> Option<&'a Field> {
    let heading = fold(heading);
    let hidden = || app.live_fields_by_key().filter(|field| field.kind == Kind::Hidden);
    let by_id = hidden().find(|field| fold(field.id.as_str()) == heading);
    by_id.or_else(|| hidden().find(|field| fold(&field.title) == heading))
}

/// A cell that its field would refuse would leave that person with a link that cannot be answered.
fn hidden_value(field: &Field, cell: &str) -> Result<String> {
    match field.read_answer(&cell.into()) {
        Ok(Some(Answer::Text(text))) => Ok(text),
        Ok(_) => Ok(String::new()),
        Err(_) if cell.is_empty() => {
            Err(Error::invalid(format!("{} is required, and is empty", field.id)))
        }
        Err(message) => Err(Error::invalid(format!("{}: {message}", field.id))),
    }
}
