//! A workbook's second sheet, which explains each column of the first, and each value in it.

use std::collections::BTreeSet;

use formgate_model::{Field, Rewording, Version};

use super::columns::Column;
use super::table::{Cell, Table, text};
use crate::layout::Part;

pub const HEADINGS: [&str; 7] =
    ["Column", "Question", "Type", "Value", "Label", "Score", "Removed"];

type Row<'a> = [Cell<'a>; HEADINGS.len()];

/// The rows are made a column at a time, since each row of a matrix repeats all of its options.
pub fn rows<'a>(table: &'a Table<'_>) -> impl Iterator<Item = Row<'a>> {
    table.columns.iter().flat_map(|&column| rows_for(table, column))
}

/// A row for the column, and under it one for each option or band, and for each earlier wording.
fn rows_for<'a>(table: &'a Table<'_>, column: Column<'a>) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    let heading = Cell::Text(column.heading().into());
    let (about, kind, is_live) = describe(column);
    let about = Cell::Text(about.into());
    let none = || Cell::Empty;
    rows.push([heading.clone(), about, text(kind), none(), none(), none(), removed(is_live)]);
    let mut explain = |value, label, score, is_live| {
        rows.push([heading.clone(), none(), none(), value, label, score, removed(is_live)]);
    };
    match column {
        Column::Answer(_, Part::Tick(_)) | Column::Labelled(_, Part::Tick(_), _) => {
            explain(Cell::Number(1.0), text("Ticked"), none(), true);
            explain(
                Cell::Number(0.0),
                text("Not ticked. The cell is empty if it was not offered"),
                none(),
                true,
            );
        }
        Column::Answer(_, Part::Place(_)) | Column::Labelled(_, Part::Place(_), _) => {
            explain(
                Cell::Number(1.0),
                text("Ranked best. The cell is empty if it was not ranked"),
                none(),
                true,
            );
        }
        Column::Answer(field, Part::Whole | Part::Row(_)) | Column::Labelled(field, ..) => {
            for option in field.ordered_options() {
                let score = option.score.map_or(Cell::Empty, |it| Cell::Number(it.get()));
                let value = table.option(field, option.id).unwrap_or(Cell::Empty);
                explain(value, text(&option.label), score, option.is_live());
            }
        }
        Column::Band(scale, _) => {
            for band in &scale.bands {
                explain(text(&band.label), Cell::Text(band.to_string().into()), none(), true);
            }
        }
        Column::Answer(_, Part::Typed)
        | Column::Id
        | Column::SubmittedAt
        | Column::Revision
        | Column::Score(..)
        | Column::Quiz
        | Column::Flags
        | Column::Ending
        | Column::Values => {}
    }
    if let Column::Answer(field, part) | Column::Labelled(field, part, _) = column {
        let earlier = earlier_wordings(table, field, part).into_iter();
        rows.extend(earlier.map(|words| {
            [
                heading.clone(),
                Cell::Text(words.into()),
                text("earlier wording"),
                none(),
                none(),
                none(),
                none(),
            ]
        }));
    }
    rows
}

/// Each wording of the column's question that some exported response saw, and that is not today's.
fn earlier_wordings(table: &Table<'_>, field: &Field, part: Part) -> BTreeSet<String> {
    let in_words = |(version, rewording): (&Version, &Rewording)| {
        let is_in_column = |id| match part {
            Part::Tick(own) | Part::Place(own) => id == own,
            Part::Row(own) => id == own || field.option(id).is_some_and(|it| !it.is_row),
            Part::Whole => true,
            Part::Typed => false,
        };
        let labels = rewording
            .labels
            .iter()
            .filter(|(id, _)| is_in_column(**id) && version.offered(field.key, **id));
        let labels = labels
            .filter_map(|(id, then)| Some(format!("“{}” was “{then}”", field.option(*id)?.label)));
        let ends = rewording.end_labels.iter().map(|[low, high]| format!("{low} … {high}"));
        let texts = rewording.title.iter().chain(&rewording.consent_text).cloned();
        Vec::from_iter(texts.chain(ends).chain(labels))
    };
    let versions = table.versions.iter();
    versions
        .filter_map(|it| Some((it, it.rewordings().get(&field.key)?)))
        .flat_map(in_words)
        .collect()
}

/// What a column holds, its type, and whether the form still asks it.
fn describe(column: Column<'_>) -> (String, &'static str, bool) {
    let own = |about: &str, kind| (about.to_owned(), kind, true);
    match column {
        Column::Id => own("The response's id", "number"),
        Column::SubmittedAt => own("When it was sent, in UTC", "date and time"),
        Column::Revision => own("The revision of the form that it answered", "number"),
        Column::Answer(field, part) | Column::Labelled(field, part, _) => {
            describe_answer(field, part, &column.label().unwrap_or_default())
        }
        Column::Score(scale, _) => own(&scale.name, "score"),
        Column::Band(scale, _) => own(&scale.name, "band"),
        Column::Quiz => own("Points won in the quiz", "score"),
        Column::Flags => own("The ids of the rules that flag it", "text"),
        Column::Ending => own("The id of the ending that its sender was given", "text"),
        Column::Values => own("How options are written in this file", "text"),
    }
}

fn describe_answer(field: &Field, part: Part, label: &str) -> (String, &'static str, bool) {
    let (detail, is_live) = match part {
        Part::Whole => (String::new(), true),
        Part::Typed => (" [typed beside “Other”]".into(), true),
        Part::Tick(id) | Part::Row(id) | Part::Place(id) => {
            (format!(" [{label}]"), field.option(id).is_some_and(|it| it.is_live()))
        }
    };
    (field.title.clone() + &detail, field.kind.name(), is_live && field.is_live())
}

fn removed(is_live: bool) -> Cell<'static> {
    if is_live { Cell::Empty } else { text("yes") }
}
