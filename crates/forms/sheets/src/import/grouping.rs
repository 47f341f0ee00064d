//! Which adjacent columns make one new field, and of what type.

use std::collections::HashMap;

use formgate_base::text;
use formgate_model::{Error, Feature, Field, FieldId, Kind, Language, MAX_OPTIONS, Result};

use super::column::Column;
use super::doubt::Doubt;
use super::infer::several::{self, PartColumn};
use super::infer::{Guess, single};
use super::names::removed_field;
use super::parts::{self, Lacking};
use super::spelling::Spelling;
use super::words::{fold, is_other};

pub struct NewField {
    pub question: String,
    /// How many columns it takes.
    pub width: usize,
    pub guess: Guess,
}

pub struct Grouper<'a> {
    spelling: &'a Spelling,
    language: Language,
    /// For a question whose columns made no field, the number of the last of them.
    failed: HashMap<String, usize>,
}

impl<'a> Grouper<'a> {
    pub fn new(spelling: &'a Spelling, language: Language) -> Self {
        Self { spelling, language, failed: HashMap::new() }
    }

    /// The field for the first of `columns`, and for any after it that belong to the same question.
    pub fn next_field(&mut self, columns: &[&mut Column]) -> Result<NewField> {
        let first = &*columns[0];
        let whole = |width, guess| NewField { question: first.heading.text.clone(), width, guess };
        if has_typed_column(columns)
            && let Some(guess) = self.of_one(first, true)?
            && guess.kind.takes(Feature::Other)
        {
            return Ok(whole(2, Guess { needs_other: true, ..guess }));
        }
        // "4 - Age" is not a part of the question "4".
        let questions = first.heading.splits.iter().map(|split| &split.question);
        let questions = questions
            .filter(|it| it.contains(char::is_alphabetic) || !first.heading.has_dash_after(it));
        let fields = questions.filter_map(|question| self.of_parts(question, columns));
        let likelihood = |NewField { question, width, .. }: &NewField| {
            (!first.heading.has_dash_after(question), *width, question.len())
        };
        match fields.max_by_key(likelihood) {
            Some(field) => Ok(field),
            None => Ok(whole(1, self.of_one(first, false)?.unwrap_or_else(|| single::text(first)))),
        }
    }

    /// A field that has a column for each part of `question`.
    fn of_parts(&mut self, question: &str, columns: &[&mut Column]) -> Option<NewField> {
        let first = &columns[0];
        let has_failed = self.failed.get(question).is_some_and(|last| first.number <= *last);
        if has_failed && first.given_kind.is_none() {
            return None;
        }
        let mut parts = parts_of(question, columns);
        // A type for several columns may be given on any of them. Another type ends the field.
        let is_for_several =
            |kind: &Kind| [Kind::Checkbox, Kind::Ranking, Kind::Matrix].contains(kind);
        let given = parts.iter().find_map(|part| part.column.given_kind).filter(is_for_several);
        let fits =
            |part: &&PartColumn| part.column.given_kind.is_none_or(|kind| Some(kind) == given);
        parts.truncate(parts.iter().take_while(fits).count());
        // A lone column is a box to tick only if its heading or its cells say so.
        let is_box = |PartColumn { label, column }: &PartColumn| {
            given.is_some()
                || (question.parse::<FieldId>().is_ok() && !column.heading.has_dash_after(question))
                || removed_field(question).is_some()
                || column.profile.values.keys().any(|it| Some(fold(it)) == label.map(fold))
        };
        let guessed =
            several::guess(&parts, given).filter(|(width, _)| *width > 1 || is_box(&parts[0]));
        let Some((width, guess)) = guessed else {
            let is_named = |part: &&PartColumn| part.label != Some("");
            let last = parts.iter().take_while(is_named).last();
            self.failed.extend(last.map(|part| (question.to_owned(), part.column.number)));
            return None;
        };
        Some(NewField { question: question.to_owned(), width, guess })
    }

    /// The type for one column, unless it is to be text.
    fn of_one(&self, column: &Column, has_typed_column: bool) -> Result<Option<Guess>> {
        // A type that is given for a whole grid or ranking is not meant for its box to type in.
        let is_box = column.heading.splits.iter().any(|it| it.part.as_deref().is_none_or(is_other));
        let given = column
            .given_kind
            .filter(|kind| !is_box || ![Kind::Matrix, Kind::Ranking].contains(kind));
        if let Some(kind) = given {
            return single::given(&column.profile, kind)
                .map(Some)
                .ok_or_else(|| misfit(column, kind));
        }
        let Some(guess) = single::guess(column, has_typed_column) else { return Ok(None) };
        let Err(error) = self.try_on(&guess, column) else { return Ok(Some(guess)) };
        let doubt = match error.property.as_deref() {
            Some("decimal") => Doubt::Decimal,
            Some("dateOrder") => Doubt::DateOrder,
            _ => Doubt::FewRepeats,
        };
        Ok(Some(Guess { doubt: Some(doubt), ..single::text(column) }))
    }

    /// Reads each of the column's values as the import would, so that no guess refuses its own file.
    fn try_on(&self, guess: &Guess, column: &Column) -> Result<()> {
        let mut field = Field::unplaced(guess.kind)?;
        guess.furnish(&mut field, self.language);
        field.validate()?;
        let (mut reader, _) =
            parts::fit(&mut field, &[column], Lacking::Refused, self.spelling, self.language)?;
        reader.slots[0].place = 0;
        for value in column.profile.values.keys() {
            reader.read(std::slice::from_ref(value)).map_err(|it| *it.error)?;
        }
        Ok(())
    }
}

/// Whether the second column holds what was typed beside the "Other" of the first, and the third does
/// not belong with them.
fn has_typed_column(columns: &[&mut Column]) -> bool {
    let [first, rest @ ..] = columns else { return false };
    let parts = parts_of(&first.heading.text, &rest[..rest.len().min(2)]);
    let [typed] = &parts[..] else { return false };
    typed.is_typed() && typed.column.given_kind.is_none_or(|kind| kind.takes(Feature::Other))
}

/// The first few columns, if their headings make them parts of `question`.
fn parts_of<'c>(question: &str, columns: &'c [&mut Column]) -> Vec<PartColumn<'c>> {
    let part = |column: &'c &mut Column| {
        Some(PartColumn { label: column.heading.split_of(question)?.part.as_deref(), column })
    };
    columns.iter().map_while(part).take(MAX_OPTIONS).collect()
}

/// The error for a column that cannot have the type that it was given.
fn misfit(column: &Column, kind: Kind) -> Error {
    let cause = if kind.takes(Feature::Rows) {
        "it takes a column for each row, with a heading such as \"Question [Row]\" and a label in each cell"
    } else if column.profile.filled == 0 {
        "it is empty, and so has no options"
    } else {
        "its values are too many or too long to be options"
    };
    Error::invalid(text!["The ", column.name(), " cannot be a {kind}: {cause}"]).on("type")
}
