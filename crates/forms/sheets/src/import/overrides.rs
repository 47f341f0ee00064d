//! What the importer has said of single columns: `--skip`, `--time-column` and `--type`.

use std::collections::HashMap;

use formgate_base::{flag, text};
use formgate_model::{Error, Kind, Result, Shape, quoted};

use super::column::{Column, Target};
use super::options::Options;
use super::words::fold_question;

/// Sets the target of each column that is skipped or holds the time, and each type that is given.
pub fn apply(columns: &mut [Column], options: &Options) -> Result<()> {
    if options.skip.is_empty() && options.types.is_empty() && options.time_column.is_none() {
        return Ok(());
    }
    let index = Index::new(columns);
    for given in &options.types {
        let (name, kind) = parse_type(given).map_err(|error| error.in_flag("type"))?;
        for at in index.find("type", name)? {
            columns[at].given_kind = Some(kind);
        }
    }
    if let Some(name) = &options.time_column {
        let [at] = index.find("time-column", name)?[..] else {
            let problem = text![flag("time-column"), " ", quoted(name), " names several columns"];
            return Err(Error::invalid(problem).hint("give a number").on("time-column"));
        };
        if columns[at].given_kind.is_some() {
            let problem =
                text!["The ", columns[at].name(), " cannot have a type and also hold the time"];
            return Err(Error::invalid(problem).on("time-column"));
        }
        columns[at].target = Target::Time;
        columns[at].doubt = None;
    }
    for name in &options.skip {
        for at in index.find("skip", name)? {
            if columns[at].target == Target::Time {
                let problem =
                    text!["The ", columns[at].name(), " cannot be left out and also hold the time"];
                return Err(Error::invalid(problem).on("skip"));
            }
            columns[at].target = Target::Skipped("as asked");
        }
    }
    Ok(())
}

/// Whether a column can be read as this type.
pub fn is_importable(kind: Kind) -> bool {
    !matches!(kind.shape(), Shape::Files | Shape::Nothing)
}

/// Reads `HEADING=TYPE`. The heading may hold `=` too.
fn parse_type(given: &str) -> Result<(&str, Kind)> {
    let Some((name, kind)) = given.rsplit_once('=') else {
        return Err(
            Error::invalid(format!("{} has no =", quoted(given))).hint("write HEADING=TYPE")
        );
    };
    let kinds = Kind::ALL.iter().copied().filter(|it| is_importable(*it));
    match kinds.clone().find(|it| it.name().eq_ignore_ascii_case(kind.trim())) {
        Some(kind) => Ok((name, kind)),
        None => {
            let names = Vec::from_iter(kinds.map(Kind::name)).join(", ");
            Err(Error::invalid(format!("a column cannot be read as {}", quoted(kind)))
                .hint(format!("use {names}")))
        }
    }
}

/// The columns that go by each name: a number, a heading, or the question of several columns.
struct Index {
    count: usize,
    headings: HashMap<String, Vec<usize>>,
}

impl Index {
    fn new(columns: &[Column]) -> Self {
        let mut headings = HashMap::<_, Vec<_>>::new();
        for (at, column) in columns.iter().enumerate() {
            for question in column.heading.questions() {
                let named = headings.entry(fold_question(question)).or_default();
                if named.last() != Some(&at) {
                    named.push(at);
                }
            }
        }
        Self { count: columns.len(), headings }
    }

    /// A number is a column's place, even if it is also a heading, unless there is no such place.
    fn find(&self, flag_name: &str, name: &str) -> Result<Vec<usize>> {
        if let Ok(number) = name.trim().parse::<usize>()
            && (1..=self.count).contains(&number)
        {
            return Ok(vec![number - 1]);
        }
        self.headings.get(&fold_question(name)).cloned().ok_or_else(|| {
            Error::invalid(text![flag(flag_name), " ", quoted(name), " names no column"])
                .hint("give a heading or a number")
        })
    }
}
