//! The columns of an export, and the typed cell that each has for a response.

use std::borrow::Cow;

use formgate_model::scoring::{Assessment, Scale, Scorer};
use formgate_model::{Answer, App, Choice, Field, Number, OptionId, Response, Shape, Tally};
use jiff::Timestamp;

use super::Options;
use crate::Values;
use crate::layout::{ID, Part, REVISION, SUBMITTED_AT, TYPED, VALUES, as_integer};

pub struct Table<'a> {
    pub columns: Vec<Column<'a>>,
    pub values: Values,
    scorer: Option<Scorer<'a>>,
    /// The cell to write for each option, indexed by field and then by option.
    option_cells: Vec<Vec<Cell<'static>>>,
}

#[derive(Clone, Copy)]
pub enum Column<'a> {
    Id,
    SubmittedAt,
    Revision,
    Answer(&'a Field, Part),
    /// A scale, and its index among the live scales.
    Score(&'a Scale, usize),
    Band(&'a Scale, usize),
    Quiz,
    Flags,
    Values,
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
    pub fn new(app: &'a App, tally: &Tally, options: &Options) -> Self {
        let mut columns = vec![Column::Id, Column::SubmittedAt, Column::Revision];
        for field in app.ordered_fields() {
            columns.extend(parts(field, tally).into_iter().map(|part| Column::Answer(field, part)));
        }
        let scorer = Some(Scorer::new(app)).filter(|it| options.scores && !it.is_idle());
        if scorer.is_some() {
            columns.extend(scoring_columns(app));
        }
        if options.values != Values::Labels {
            columns.push(Column::Values);
        }
        let option_cells =
            app.fields().iter().map(|field| option_cells(field, options.values)).collect();
        Self { columns, values: options.values, scorer, option_cells }
    }

    pub fn assess(&self, response: &Response) -> Option<Assessment<'a>> {
        self.scorer.as_ref().map(|scorer| scorer.assess(&response.answers))
    }

    pub fn cells<'r>(&'r self, response: &'r Response) -> impl Iterator<Item = Cell<'r>> {
        let assessed = self.assess(response);
        self.columns.iter().map(move |column| {
            let score = |place: usize| assessed.as_ref()?.scores.get(place);
            let number = |it: Number| Cell::Number(it.get());
            let cell = match *column {
                Column::Id => Some(Cell::Number(response.number as f64)),
                Column::SubmittedAt => Some(Cell::Instant(response.at)),
                Column::Revision => Some(Cell::Number(response.revision as f64)),
                Column::Answer(field, part) => {
                    self.answer(field, part, response.answers.get(&field.key))
                }
                Column::Score(_, place) => score(place).and_then(|it| it.value).map(number),
                Column::Band(_, place) => {
                    score(place).and_then(|it| it.band).map(|it| text(&it.label))
                }
                Column::Quiz => {
                    assessed.as_ref().and_then(Assessment::quiz).map(|(won, _)| number(won))
                }
                Column::Flags => assessed.as_ref().map(|it| {
                    Cell::Text(
                        Vec::from_iter(it.flags.iter().map(|rule| rule.id.as_str()))
                            .join(" ")
                            .into(),
                    )
                }),
                Column::Values => Some(text(self.values.name())),
            };
            cell.unwrap_or(Cell::Empty)
        })
    }

    /// The cell for one part of a field's answer. `None` if that part was not answered.
    pub fn answer<'r>(
        &'r self,
        field: &Field,
        part: Part,
        answer: Option<&'r Answer>,
    ) -> Option<Cell<'r>> {
        match part {
            Part::Tick(option) => {
                let is_ticked = answer.is_some_and(|answer| answer.chosen().contains(&option));
                Some(Cell::Number(is_ticked.into()))
            }
            Part::Typed => answer?.other().map(text),
            Part::Row(row) => match answer? {
                Answer::Grid(cells) => self.option(field, *cells.get(&row)?),
                Answer::Text(_) | Answer::Number(_) => None,
                Answer::Options(_) | Answer::WithOther { .. } => None,
            },
            Part::Whole => match answer? {
                Answer::Number(number) => Some(Cell::Number(number.get())),
                Answer::Text(stored) => Some(stored_text(field.kind.shape(), stored)),
                Answer::Options(chosen) | Answer::WithOther { chosen, .. } => {
                    self.option(field, *chosen.first()?)
                }
                Answer::Grid(_) => None,
            },
        }
    }

    /// The cell that stands for an option: its label, its score or its code.
    pub fn option(&self, field: &Field, id: OptionId) -> Option<Cell<'_>> {
        Some(match self.option_cells.get(field.key.index())?.get(id.index())? {
            Cell::Text(label) => text(label),
            other @ (Cell::Empty
            | Cell::Number(_)
            | Cell::Date(_)
            | Cell::Time(_)
            | Cell::Instant(_)) => other.clone(),
        })
    }
}

impl Column<'_> {
    pub fn heading(self) -> String {
        match self {
            Self::Id => ID.into(),
            Self::SubmittedAt => SUBMITTED_AT.into(),
            Self::Revision => REVISION.into(),
            Self::Answer(field, Part::Whole) => field.heading(),
            Self::Answer(field, Part::Typed) => field.heading() + TYPED,
            Self::Answer(field, Part::Tick(id) | Part::Row(id)) => {
                format!("{}[{}]", field.heading(), label(field, id))
            }
            Self::Score(scale, _) => format!("_score[{}]", scale.id),
            Self::Band(scale, _) => format!("_band[{}]", scale.id),
            Self::Quiz => "_quiz".into(),
            Self::Flags => "_flags".into(),
            Self::Values => VALUES.into(),
        }
    }
}

pub fn label(field: &Field, id: OptionId) -> String {
    field.option(id).map(|option| field.option_heading(option)).unwrap_or_default()
}

pub fn text(text: &str) -> Cell<'_> {
    Cell::Text(text.into())
}

/// The cell for an answer that is stored as text.
fn stored_text(shape: Shape, stored: &str) -> Cell<'_> {
    match shape {
        Shape::Date => Cell::Date(stored),
        Shape::Time => Cell::Time(stored),
        Shape::Text | Shape::Number | Shape::Nothing => text(stored),
        Shape::OneOption | Shape::ManyOptions | Shape::Grid => text(stored),
    }
}

/// The columns of one field. A removed field, option or row keeps its column while it has answers.
fn parts(field: &Field, tally: &Tally) -> Vec<Part> {
    let counts = tally.field(field.key);
    if !field.is_live() && counts.answered == 0 {
        return Vec::new();
    }
    let one_for_each = |options: Vec<&Choice>, part: fn(OptionId) -> Part| {
        let kept = options.iter().filter(|option| option.is_live() || counts.chosen(option.id) > 0);
        kept.map(|option| part(option.id)).collect()
    };
    let mut parts = match field.kind.shape() {
        Shape::Nothing => Vec::new(),
        Shape::ManyOptions => one_for_each(field.ordered_options(), Part::Tick),
        Shape::Grid => one_for_each(field.ordered_rows(), Part::Row),
        Shape::Text | Shape::Number | Shape::Date | Shape::Time | Shape::OneOption => {
            vec![Part::Whole]
        }
    };
    if field.other().is_some() || counts.typed > 0 {
        parts.push(Part::Typed);
    }
    parts
}

fn scoring_columns(app: &App) -> Vec<Column<'_>> {
    let mut columns = Vec::new();
    for (place, scale) in app.scoring.live_scales().enumerate() {
        columns.push(Column::Score(scale, place));
        if !scale.bands.is_empty() {
            columns.push(Column::Band(scale, place));
        }
    }
    if app.live_fields().into_iter().any(Field::is_quiz) {
        columns.push(Column::Quiz);
    }
    if app.scoring.live_rules().next().is_some() {
        columns.push(Column::Flags);
    }
    columns
}

/// The cell to write for each of a field's options, indexed by option.
fn option_cells(field: &Field, values: Values) -> Vec<Cell<'static>> {
    let mut cells = vec![Cell::Empty; field.options().len()];
    for (option, text) in values.of(field) {
        let score = option.score.filter(|_| values == Values::Scores).map(Number::get);
        let number = score.or_else(|| as_integer(&text).map(f64::from));
        cells[option.id.index()] = number.map_or(Cell::Text(text.into()), Cell::Number);
    }
    cells
}
