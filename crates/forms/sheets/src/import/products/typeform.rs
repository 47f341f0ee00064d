//! Typeform: `#`, the questions, and then its own columns.
//!
//! Each option that can be ticked has a column that is headed by its label alone, so the question is
//! not in the file. A column headed `Other` belongs to the question before it. A ranking is written
//! `a,b`, with `\,` for a comma in a label. Yes and No are 1 and 0.

use super::{find, have_no_parts, mark, mark_utc_time};
use crate::import::column::{Column, Role};
use crate::import::doubt::Doubt;
use crate::import::heading::Split;
use crate::import::words::tidy;

const SUBMITTED: &str = "submitdateutc";
const BOOKKEEPING: [&str; 6] =
    ["responsetype", "startdateutc", "stagedateutc", "networkid", "tags", "ending"];
/// How many of its labels stand for a question's title.
const LABELS_IN_TITLE: usize = 3;

pub fn describe(columns: &mut [Column]) -> bool {
    let Some(submitted) = find(columns, &[SUBMITTED]) else { return false };
    let own = find(columns, &BOOKKEEPING[..2]).map_or(submitted, |at| at.min(submitted));
    let (questions, own) = columns.split_at_mut(own);
    mark_utc_time(own, SUBMITTED);
    mark(own, Role::Bookkeeping, &BOOKKEEPING);
    let questions = match questions {
        [id, questions @ ..] if id.heading.text == "#" => {
            id.role = Role::Id;
            questions
        }
        questions => questions,
    };
    have_no_parts(questions);
    let continues = |one: &Column, next: &Column| {
        !is_other(one) && (is_other(next) || is_box(one) && is_box(next))
    };
    questions.chunk_by_mut(continues).for_each(join);
    true
}

fn is_other(column: &Column) -> bool {
    column.heading.text == "Other"
}

/// Whether it has nothing but its own heading.
fn is_box(column: &Column) -> bool {
    let label = &column.heading.text;
    !label.is_empty() && column.profile.values.keys().all(|it| tidy(it) == *label)
}

/// Makes `columns` the parts of one question.
fn join(columns: &mut [Column]) {
    let boxes = columns.iter().take_while(|it| is_box(it) && !is_other(it)).count();
    let (question, parts) = if columns[..boxes].iter().any(|it| it.profile.filled > 0) {
        let labels =
            columns[..boxes].iter().take(LABELS_IN_TITLE).map(|it| it.heading.text.as_str());
        let title = Vec::from_iter(labels.chain((boxes > LABELS_IN_TITLE).then_some("…")));
        let title = title.join(" / ");
        columns[0].doubt = Some(Doubt::NoQuestion);
        (title, columns)
    } else if let [.., whole, other] = columns
        && is_other(other)
    {
        (whole.heading.text.clone(), std::slice::from_mut(other))
    } else {
        return;
    };
    for column in parts {
        let part = (!is_other(column)).then(|| column.heading.text.clone());
        column.heading.splits = vec![Split { question: question.clone(), part }];
    }
}
