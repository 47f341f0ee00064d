//! The typed cell that each column of an export has for a response.

use std::borrow::Cow;

use formgate_model::scoring::{Assessment, Scorer, TextAccess};
use formgate_model::{Answer, Asked, Field, Number, OptionId, Response, Shape, Version};
use jiff::Timestamp;

use super::columns::{self, Column};
use super::{Options, Source, Wording};
use crate::Values;
use crate::layout::{Part, as_integer};

pub struct Table<'a> {
    pub columns: Vec<Column<'a>>,
    /// One for each column.
    pub headings: Vec<String>,
    pub source: Source<'a>,
    pub values: Values,
    wording: Wording,
    scorer: Option<Scorer<'a>>,
    /// The cell to write for each option, indexed by field and then by option.
    option_cells: Vec<Vec<OptionCell>>,
}

#[derive(Clone)]
struct OptionCell {
    cell: Cell<'static>,
    /// Whether the cell is the option's label, and not a score or a code.
    is_label: bool,
}

#[derive(Clone)]
pub enum Cell<'a> {
    Empty,
    Text(Cow<'a, str>),
    Number(f64),
    /// As it is stored: `YYYY-MM-DD`.
    Date(&'a str),
    /// As it is stored: `HH:MM`.
    Time(&'a str),
    Instant(Timestamp),
}

impl<'a> Table<'a> {
    pub fn new(source: Source<'a>, options: &Options) -> Self {
        let app = source.app;
        let Options { values, wording, .. } = *options;
        let scorer = Scorer::new(app, TextAccess::Full);
        let columns = columns::all(source, options);
        Self {
            headings: options.headings.of(&columns),
            columns,
            source,
            values,
            wording,
            scorer: Some(scorer).filter(|it| options.scores && !it.is_idle()),
            option_cells: app.fields().iter().map(|field| option_cells(field, values)).collect(),
        }
    }

    pub fn assess(&self, response: &Response) -> Option<Assessment<'a>> {
        let shown = self.source.versions.at(response.revision);
        self.scorer.as_ref().map(|scorer| scorer.assess(shown, &response.answers))
    }

    pub fn cells<'r>(&'r self, response: &'r Response) -> impl Iterator<Item = Cell<'r>> {
        let assessed = self.assess(response);
        let asked = self.source.versions.at(response.revision).asked(&response.answers);
        self.columns.iter().map(move |column| {
            let score = |place: usize| assessed.as_ref()?.scores.get(place);
            let number = |it: Number| Cell::Number(it.get());
            let cell = match *column {
                Column::Id => Some(Cell::Number(response.number as f64)),
                Column::SubmittedAt => Some(Cell::Instant(response.at)),
                Column::Revision => Some(Cell::Number(response.revision as f64)),
                Column::Answer(..) => column
                    .part(asked.version)
                    .and_then(|(field, part)| self.answer(field, part, &asked)),
                Column::Score(_, place) => score(place).and_then(|it| it.value).map(number),
                Column::Band(_, place) => {
                    score(place).and_then(|it| it.band).map(|it| text(&it.label))
                }
                Column::Quiz => {
                    assessed.as_ref().and_then(Assessment::quiz).map(|(won, _)| number(won))
                }
                Column::Flags => assessed.as_ref().map(|it| {
                    text(Vec::from_iter(it.flags.iter().map(|rule| rule.id.as_str())).join(" "))
                }),
                Column::Ending => asked.ending().map(|ending| text(ending.id.as_str())),
                Column::Tags => {
                    self.source.tags.get(&response.number).map(|it| text(it.join(", ")))
                }
                Column::Values => Some(text(self.values.name())),
            };
            cell.unwrap_or(Cell::Empty)
        })
    }

    /// The cell for one part of a field's answer. `None` if that part was not answered or, for a
    /// tick, not offered.
    pub fn answer<'r>(&'r self, field: &Field, part: Part, asked: &Asked<'r>) -> Option<Cell<'r>> {
        let shown = asked.version;
        let answer = asked.answers.get(&field.key);
        match part {
            Part::Tick(option) => {
                let is_ticked = answer.is_some_and(|answer| answer.chosen().contains(&option));
                let was_offered = || shown.offered(field.key, option) && asked.includes(field.key);
                (is_ticked || was_offered()).then(|| Cell::Number(is_ticked.into()))
            }
            Part::Place(option) => {
                let above = answer?.chosen().iter().position(|id| *id == option)?;
                Some(Cell::Number(above as f64 + 1.0))
            }
            Part::Typed => answer?.other().map(text),
            Part::Row(row) => match answer? {
                Answer::Grid(cells) => self.chosen(field, *cells.get(&row)?, shown),
                Answer::Text(_) | Answer::Number(_) | Answer::Ranking(_) | Answer::Files(_) => None,
                Answer::Options(_) | Answer::WithOther { .. } => None,
            },
            Part::Whole => match answer? {
                Answer::Number(number) => Some(Cell::Number(number.get())),
                Answer::Text(stored) => Some(stored_text(field.kind.shape(), stored)),
                Answer::Options(chosen) | Answer::WithOther { chosen, .. } => {
                    self.chosen(field, *chosen.first()?, shown)
                }
                Answer::Files(files) => {
                    Some(text(Vec::from_iter(files.iter().map(|it| it.name.as_str())).join("; ")))
                }
                Answer::Grid(_) | Answer::Ranking(_) => None,
            },
        }
    }

    /// The cell for an option that was chosen in the version `shown`.
    fn chosen<'r>(&'r self, field: &Field, id: OptionId, shown: &'r Version) -> Option<Cell<'r>> {
        if self.wording == Wording::Answered
            && let Some(label) =
                shown.rewordings().get(&field.key).and_then(|it| it.labels.get(&id))
            && self.option_cell(field, id)?.is_label
        {
            return Some(as_integer(label).map_or(text(label), |it| Cell::Number(it.into())));
        }
        self.option(field, id)
    }

    /// The cell that stands for an option: its label, its score or its code.
    pub fn option(&self, field: &Field, id: OptionId) -> Option<Cell<'_>> {
        let cell = &self.option_cell(field, id)?.cell;
        // A label is borrowed, since a clone would copy it for each response.
        Some(if let Cell::Text(label) = cell { text(label.as_ref()) } else { cell.clone() })
    }

    fn option_cell(&self, field: &Field, id: OptionId) -> Option<&OptionCell> {
        self.option_cells.get(field.key.index())?.get(id.index())
    }
}

pub fn text<'a>(text: impl Into<Cow<'a, str>>) -> Cell<'a> {
    Cell::Text(text.into())
}

/// The cell for an answer that is stored as text.
fn stored_text(shape: Shape, stored: &str) -> Cell<'_> {
    match shape {
        Shape::Date => Cell::Date(stored),
        Shape::Time => Cell::Time(stored),
        Shape::Text | Shape::Number | Shape::Nothing => text(stored),
        Shape::OneOption | Shape::ManyOptions | Shape::Grid | Shape::Ranking | Shape::Files => {
            text(stored)
        }
    }
}

/// The cell to write for each of a field's options, indexed by option.
fn option_cells(field: &Field, values: Values) -> Vec<OptionCell> {
    let mut cells = vec![OptionCell { cell: Cell::Empty, is_label: false }; field.options().len()];
    for (option, text) in values.of(field) {
        let score = option.score.filter(|_| values == Values::Scores).map(Number::get);
        let number = score.or_else(|| as_integer(&text).map(f64::from));
        let is_label = score.is_none() && text == field.option_heading(option);
        let cell = number.map_or(Cell::Text(text.into()), Cell::Number);
        cells[option.id.index()] = OptionCell { cell, is_label };
    }
    cells
}
