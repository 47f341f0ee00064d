//! Making fields for the columns that have none.

use formgate_base::{flag, text};
use formgate_model::{App, Error, Feature, FieldId, FieldKey, MAX_FIELDS, MAX_LINE, Party, Result};

use super::column::{Column, Target};
use super::growth::Growth;
use super::heading::{Heading, Split};
use super::infer::{self, Guess};
use super::names::removed_field;
use super::profile::Profile;
use super::words::{fold, is_other};

/// Creates fields for `columns`, which are adjacent, and sets each column's target. `after` is the
/// field of the nearest column to their left.
pub fn fields(
    app: &mut App,
    mut columns: &mut [Column],
    mut after: Option<FieldKey>,
    by: Party,
    growth: &mut Growth,
) -> Result<()> {
    while let Some(first) = columns.first() {
        // The heading can be read as several questions. Take the one that groups the most columns.
        let heading = &first.heading;
        let questions =
            heading.splits.iter().map(|split| &split.question).rev().chain([&heading.text]);
        let groups =
            questions.filter_map(|question| Some((question.clone(), group_of(question, columns)?)));
        let (question, (width, guess)) = groups
            .max_by_key(|(_, (width, _))| *width)
            .unwrap_or_else(|| (heading.text.clone(), (1, infer::single(&first.profile))));
        let (group, rest) = columns.split_at_mut(width);
        let key = add(app, &question, group, guess)?;
        growth.count(app.field(key)?.options())?;
        if removed_field(&question).is_some() {
            let position = match after {
                Some(previous) => {
                    let previous = app.field(previous)?;
                    app.position(previous) + usize::from(previous.is_live())
                }
                None => 1,
            };
            app.move_field(key, position)?;
            app.field_mut(key)?.removed = Some(by);
        }
        for column in group {
            let split = column.heading.splits.iter().position(|it| it.question == question);
            column.target = Target::Field { key, split, is_new: true };
        }
        columns = rest;
        after = Some(key);
    }
    Ok(())
}

/// If the first few columns together make one field with this question, their number and its type.
fn group_of(question: &str, columns: &[Column]) -> Option<(usize, Guess)> {
    fn split<'h>(heading: &'h Heading, question: &str) -> Option<&'h Split> {
        heading.splits.iter().find(|it| it.question == question)
    }
    let whole = columns.first().filter(|it| it.heading.text == question).map(|it| &it.profile);
    let whole_columns = usize::from(whole.is_some());
    let parts = columns.iter().skip(whole_columns);
    let parts = Vec::from_iter(
        parts.map_while(|it| Some((split(&it.heading, question)?.part.as_deref(), &it.profile))),
    );
    // A lone column is a box to tick only if its heading or its cells say so.
    let is_lone_box = |(label, profile): &(Option<&str>, &Profile)| {
        question.parse::<FieldId>().is_ok()
            || removed_field(question).is_some()
            || profile.values.iter().any(|it| Some(fold(it)) == label.map(fold))
    };
    match parts.as_slice() {
        [] => None,
        [lone] if whole.is_none() && !is_lone_box(lone) => None,
        _ => Some((whole_columns + parts.len(), infer::several(whole, &parts)?)),
    }
}

/// Adds the field for one question, whose answers are in `columns`.
fn add(
    app: &mut App,
    question: &str,
    columns: &[Column],
    Guess { kind, mut options }: Guess,
) -> Result<FieldKey> {
    if app.fields().iter().filter(|field| field.is_live()).count() >= MAX_FIELDS {
        return Err(Error::invalid(format!("An app has at most {MAX_FIELDS} live fields"))
            .hint(text!["leave columns out with ", flag("skip")])
            .on("skip"));
    }
    let removed = removed_field(question).map(|(id, _)| id);
    let question = removed.as_ref().map_or(question, FieldId::as_str);
    let key = app.add_field(app.id_for(question, |id| app.find(id).is_some())?, kind)?;
    let field = app.field_mut(key)?;
    match question.char_indices().nth(MAX_LINE - 1) {
        Some((cut, _)) => {
            field.title = format!("{}…", &question[..cut]);
            field.help = format!("…{}", &question[cut..]);
        }
        None if question.is_empty() => {}
        None => question.clone_into(&mut field.title),
    }
    // A removed field may share its id with a live one.
    if let Some(id) = &removed {
        field.id.clone_from(id);
    }
    let mut parts = columns.iter().flat_map(|it| &it.heading.splits).map(|it| it.part.as_deref());
    let has_box = kind.takes(Feature::Other) && parts.any(|it| it.is_none_or(is_other));
    options.sort_by_key(|label| is_other(label));
    for label in &options {
        let is_the_box = has_box && is_other(label) && field.other().is_none();
        field.add_option(label).other = is_the_box;
    }
    Ok(key)
}
