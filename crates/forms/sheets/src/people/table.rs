//! People in rows, under headings.

use std::io::Write;

use formgate_base::{private, text};
use formgate_model::{Error, Result, quoted};

use super::{Entry, People};
use crate::ScratchFile;
use crate::import::Options;
use crate::import::source::{Row, Source};

const MAX_COLUMNS: usize = 200;
/// Headings in lower case, with only their letters.
const ADDRESS: [&str; 8] = [
    "email",
    "emailaddress",
    "mail",
    "emailadresse",
    "correo",
    "courriel",
    "邮箱",
    "البريدالإلكتروني",
];
const NAME: [&str; 7] = ["name", "fullname", "nombre", "nom", "姓名", "الاسم", "displayname"];
const FIRST_NAME: [&str; 4] = ["firstname", "givenname", "vorname", "prénom"];
const LAST_NAME: [&str; 4] = ["lastname", "surname", "familyname", "nachname"];

/// Where each thing is in a row.
struct Columns {
    headings: Row,
    address: usize,
    /// The parts of the name, in order.
    name: Vec<usize>,
    others: Vec<usize>,
}

pub fn read(text: &str) -> Result<People> {
    let mut file = ScratchFile::new()?;
    file.write_all(text.as_bytes()).map_err(ScratchFile::failure)?;
    let file = file.as_file().try_clone().map_err(ScratchFile::failure)?;
    let source = Source::open(file, &Options::default())?;
    let Columns { headings, address, name, others } = Columns::find(&source)?;

    let mut people = People {
        other_headings: others.iter().map(|at| headings.cells[*at].trim().to_owned()).collect(),
        heading_row: Some(headings.number),
        entries: Vec::new(),
    };
    source.each_row(&mut |Row { number, cells, .. }| {
        if number <= headings.number || cells == headings.cells {
            return Ok(true);
        }
        if cells.len() > headings.cells.len() {
            let problem = format!("Row {number}, column {}: the cell has no heading", cells.len());
            return Err(Error::invalid(problem)
                .hint("give it one, or put quotation marks around text that holds the separator"));
        }
        let cell = |at: &usize| cells.get(*at).map_or("", |cell| cell.trim());
        people.push(Entry {
            row: number,
            address: cell(&address).into(),
            name: Vec::from_iter(name.iter().map(cell)).join(" "),
            cells: others.iter().map(|at| cell(at).to_owned()).collect(),
        })?;
        Ok(true)
    })?;
    Ok(people)
}

impl Columns {
    /// The headings are the row that names the address's column, or else the last before any address.
    fn find(source: &Source) -> Result<Self> {
        let mut headings: Option<Row> = None;
        let mut with_addresses = Vec::new();
        source.each_row(&mut |row| {
            with_addresses =
                Vec::from_iter((0..row.cells.len()).filter(|at| row.cells[*at].contains('@')));
            if with_addresses.is_empty()
                && headings.as_ref().is_none_or(|it| named(it, &ADDRESS).is_none())
            {
                headings = Some(row);
            }
            Ok(with_addresses.is_empty())
        })?;
        let headings = headings.ok_or_else(|| Error::invalid("The list has no row of headings"))?;
        if headings.cells.len() > MAX_COLUMNS {
            return Err(Error::invalid(format!("A list has at most {MAX_COLUMNS} columns")));
        }
        let address = match (named(&headings, &ADDRESS), with_addresses.as_slice()) {
            (Some(at), _) | (None, &[at]) => at,
            (None, _) => {
                let all = Vec::from_iter(headings.cells.iter().map(|it| quoted(it))).join(", ");
                let problem = text!["It is unclear which column has the addresses: ", private(all)];
                return Err(Error::invalid(problem).hint("Give it the heading \"email\""));
            }
        };
        let parts = [named(&headings, &FIRST_NAME), named(&headings, &LAST_NAME)];
        let name = match (parts, named(&headings, &NAME)) {
            // Beside "Vorname" or "Prénom", "Name" and "Nom" are the last one.
            ([Some(first), None], Some(last)) if named(&headings, &FIRST_NAME[2..]).is_some() => {
                vec![first, last]
            }
            (_, Some(whole)) => vec![whole],
            (parts, None) => parts.into_iter().flatten().collect(),
        };
        let is_other = |at: &usize| {
            *at != address && !name.contains(at) && !headings.cells[*at].trim().is_empty()
        };
        let others = (0..headings.cells.len()).filter(is_other).collect();
        Ok(Self { headings, address, name, others })
    }
}

fn named(headings: &Row, words: &[&str]) -> Option<usize> {
    let letters = |cell: &String| cell.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    headings.cells.iter().position(|cell| words.contains(&letters(cell).as_str()))
}
