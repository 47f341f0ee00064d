//! The codebook, which explains each column of an export, and each value in it. It is a workbook's
//! second sheet, or a CSV file of its own.

use std::collections::BTreeSet;

use formgate_model::scoring::{Formula, Scale, Term};
use formgate_model::{Field, Rewording, Version};

use super::columns::Column;
use super::table::{Cell, Table, text};
use crate::layout::Part;

pub const HEADINGS: [&str; 7] =
    ["Column", "Question", "Type", "Value", "Label", "Score", "Removed"];

type Row<'a> = [Cell<'a>; HEADINGS.len()];

/// The rows are made a column at a time, since each row of a matrix repeats all of its options.
pub fn rows<'a>(table: &'a Table<'_>) -> impl Iterator<Item = Row<'a>> {
    let columns = table.columns.iter().zip(&table.headings);
    columns.flat_map(|(&column, heading)| rows_for(table, column, text(heading)))
}

/// A row for the column, and under it one for each option, band or item of a scale, and for each
/// earlier wording.
fn rows_for<'a>(table: &'a Table<'_>, column: Column<'a>, heading: Cell<'a>) -> Vec<Row<'a>> {
    let (about, kind, is_live) = describe(column);
    let none = || Cell::Empty;
    let label = if let Column::Score(scale, _) = column { text(formula(scale)) } else { none() };
    let mut rows =
        vec![[heading.clone(), text(about), text(kind), none(), label, none(), removed(is_live)]];
    let mut explain = |value, label, score, is_live| {
        rows.push([heading.clone(), none(), none(), value, label, score, removed(is_live)]);
    };
    match column {
        Column::Answer(_, Part::Tick(_), _) => {
            explain(Cell::Number(1.0), text("Ticked"), none(), true);
            let unticked = text("Not ticked. The cell is empty if it was not offered");
            explain(Cell::Number(0.0), unticked, none(), true);
        }
        Column::Answer(_, Part::Place(_), _) => {
            let best = text("Ranked best. The cell is empty if it was not ranked");
            explain(Cell::Number(1.0), best, none(), true);
        }
        Column::Answer(field, Part::Whole | Part::Row(_), _) => {
            for option in field.ordered_options() {
                let score = option.score.map_or(Cell::Empty, |it| Cell::Number(it.get()));
                let value = table.option(field, option.id).unwrap_or(Cell::Empty);
                explain(value, text(&option.label), score, option.is_live());
            }
        }
        Column::Band(scale, _) => {
            for band in &scale.bands {
                explain(text(&band.label), text(band.to_string()), none(), true);
            }
        }
        Column::Score(scale, _) => {
            rows.extend(scale.items.iter().map(|term| item_row(table, heading.clone(), term)));
        }
        Column::Answer(_, Part::Typed, _)
        | Column::Id
        | Column::SubmittedAt
        | Column::Revision
        | Column::Quiz
        | Column::Flags
        | Column::Ending
        | Column::Tags
        | Column::Values => {}
    }
    if let Column::Answer(field, part, _) = column {
        for words in earlier_wordings(table, field, part) {
            let kind = text("earlier wording");
            rows.push([heading.clone(), text(words), kind, none(), none(), none(), none()]);
        }
    }
    rows
}

/// One item of a scale. Its value names the columns that hold its answer, which no export reverses.
fn item_row<'a>(table: &'a Table<'_>, scale: Cell<'a>, Term { item, reversed }: &Term) -> Row<'a> {
    let app = table.source.app;
    let holds_it = |column: &Column<'_>| {
        let Column::Answer(field, part, _) = *column else {
            return false;
        };
        field.key == item.field
            && part != Part::Typed
            && item.row.is_none_or(|row| part == Part::Row(row))
    };
    let columns = table.columns.iter().zip(&table.headings).filter(|(column, _)| holds_it(column));
    let headings = Vec::from_iter(columns.map(|(_, heading)| heading.as_str())).join(" ");
    let range = app.field(item.field).ok().and_then(Field::score_range).filter(|_| *reversed);
    let reversal = range.map(|(lowest, highest)| format!("{} minus its score", lowest + highest));
    [
        scale,
        text(item.title(app)),
        text(if *reversed { "reversed item" } else { "item" }),
        text(headings),
        reversal.map_or(Cell::Empty, text),
        Cell::Empty,
        Cell::Empty,
    ]
}

/// How a scale's score is worked out.
fn formula(scale: &Scale) -> String {
    let needed = match scale.min_answered {
        Some(fewest) => format!(". It needs at least {fewest} of its items"),
        None if scale.formula == Formula::Count => String::new(),
        None => ". It needs all its items".into(),
    };
    let prorated = if scale.prorate { ", scaled up for missing items" } else { "" };
    format!("{}{prorated}{needed}", scale.formula.label())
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
    let versions = table.source.versions.iter();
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
        Column::Answer(field, part, _) => {
            let option = part.option().and_then(|id| field.option(id));
            let is_live = field.is_live() && option.is_none_or(|it| it.is_live());
            (column.question(field, part), field.kind.name(), is_live)
        }
        Column::Score(scale, _) => own(&scale.name, "score"),
        Column::Band(scale, _) => own(&scale.name, "band"),
        Column::Quiz => own("Points won in the quiz", "score"),
        Column::Flags => own("The ids of the rules that flag it", "text"),
        Column::Ending => own("The id of the ending that its sender was given", "text"),
        Column::Tags => own("Its tags, with commas between", "text"),
        Column::Values => own("How options are written in this file", "text"),
    }
}

fn removed(is_live: bool) -> Cell<'static> {
    if is_live { Cell::Empty } else { text("yes") }
}
