//! The columns of an export.

use std::collections::HashSet;

use formgate_model::scoring::Scale;
use formgate_model::{App, Choice, Field, OptionId, Shape, Version};

use super::{Options, Source, Wording};
use crate::Values;
use crate::layout::{FILES, ID, Part, REVISION, SUBMITTED_AT, TYPED, VALUES};

#[derive(Clone, Copy)]
pub enum Column<'a> {
    Id,
    SubmittedAt,
    Revision,
    /// With a label, which is only under [`Wording::Answered`], it holds whichever option or row had
    /// that label when a response was sent. The part is then that of the first to have it.
    Answer(&'a Field, Part, Option<&'a str>),
    /// A scale, and its index among the live scales.
    Score(&'a Scale, usize),
    Band(&'a Scale, usize),
    Quiz,
    Flags,
    Ending,
    Tags,
    Values,
}

pub fn all<'a>(source: Source<'a>, options: &Options) -> Vec<Column<'a>> {
    let mut columns = vec![Column::Id, Column::SubmittedAt, Column::Revision];
    for field in source.app.ordered_fields() {
        columns.extend(of_field(field, source, options.wording));
    }
    if options.scores {
        columns.extend(scoring_columns(source.app));
    }
    if !source.app.endings.is_empty() {
        columns.push(Column::Ending);
    }
    if !source.tags.is_empty() {
        columns.push(Column::Tags);
    }
    if options.values != Values::Labels {
        columns.push(Column::Values);
    }
    columns
}

impl<'a> Column<'a> {
    /// The field, and the part of its answer, that the column holds for a response to `shown`.
    pub fn part(self, shown: &Version) -> Option<(&'a Field, Part)> {
        match self {
            Self::Answer(field, part, None) => Some((field, part)),
            Self::Answer(field, first, Some(label)) => {
                let then = shown.field(field.key)?;
                let is_row = matches!(first, Part::Row(_));
                let has_label =
                    |it: &&Choice| it.is_live() && it.is_row == is_row && it.label == label;
                let holder = first.option().and_then(|id| then.option(id)).filter(has_label);
                let id = holder.or_else(|| then.options().iter().find(has_label))?.id;
                Some((field, first.of(id)))
            }
            Self::Id | Self::SubmittedAt | Self::Revision | Self::Tags | Self::Values => None,
            Self::Score(..) | Self::Band(..) | Self::Quiz | Self::Flags | Self::Ending => None,
        }
    }

    /// The label of the option or the row that the column is for, if it is for one.
    pub fn label(self) -> Option<String> {
        match self {
            Self::Answer(field, part, None) => {
                Some(field.option_heading(field.option(part.option()?)?))
            }
            Self::Answer(.., Some(label)) => Some(label.to_owned()),
            Self::Id | Self::SubmittedAt | Self::Revision | Self::Tags | Self::Values => None,
            Self::Score(..) | Self::Band(..) | Self::Quiz | Self::Flags | Self::Ending => None,
        }
    }

    /// The question of a column that holds this part of a field, with the option or the row in brackets.
    pub fn question(self, field: &Field, part: Part) -> String {
        match part {
            Part::Whole => field.title.clone(),
            Part::Typed => format!("{} [typed beside “Other”]", field.title),
            Part::Tick(_) | Part::Row(_) | Part::Place(_) => {
                format!("{} [{}]", field.title, self.label().unwrap_or_default())
            }
        }
    }

    pub fn heading(self) -> String {
        match self {
            Self::Id => ID.into(),
            Self::SubmittedAt => SUBMITTED_AT.into(),
            Self::Revision => REVISION.into(),
            Self::Answer(field, ..) if field.kind.shape() == Shape::Files && !field.is_live() => {
                field.heading() + FILES
            }
            Self::Answer(field, Part::Whole, _) => field.heading(),
            Self::Answer(field, Part::Typed, _) => field.heading() + TYPED,
            Self::Answer(field, Part::Tick(_) | Part::Row(_) | Part::Place(_), _) => {
                format!("{}[{}]", field.heading(), self.label().unwrap_or_default())
            }
            Self::Score(scale, _) => format!("_score[{}]", scale.id),
            Self::Band(scale, _) => format!("_band[{}]", scale.id),
            Self::Quiz => "_quiz".into(),
            Self::Flags => "_flags".into(),
            Self::Ending => "_ending".into(),
            Self::Tags => "_tags".into(),
            Self::Values => VALUES.into(),
        }
    }
}

/// A removed field, option or row keeps its column while it has answers.
fn of_field<'a>(field: &'a Field, source: Source<'a>, wording: Wording) -> Vec<Column<'a>> {
    let counts = source.tally.field(field.key);
    if !field.is_live() && counts.answered == 0 {
        return Vec::new();
    }
    let one_for_each = |mut options: Vec<&'a Choice>, part: fn(OptionId) -> Part| {
        options.retain(|option| option.is_live() || counts.chosen(option.id) > 0);
        if wording == Wording::Answered && is_relabelled(field, source) {
            return one_for_each_label(field, &options, source, part);
        }
        options.iter().map(|option| Column::Answer(field, part(option.id), None)).collect()
    };
    let mut columns = match field.kind.shape() {
        Shape::Nothing => Vec::new(),
        Shape::ManyOptions => one_for_each(field.ordered_options(), Part::Tick),
        Shape::Grid => one_for_each(field.ordered_rows(), Part::Row),
        Shape::Ranking => one_for_each(field.ordered_options(), Part::Place),
        Shape::Files
        | Shape::Text
        | Shape::Number
        | Shape::Date
        | Shape::Time
        | Shape::OneOption => {
            vec![Column::Answer(field, Part::Whole, None)]
        }
    };
    if field.other().is_some() || counts.typed > 0 {
        columns.push(Column::Answer(field, Part::Typed, None));
    }
    columns
}

fn is_relabelled(field: &Field, source: Source<'_>) -> bool {
    let mut rewordings = source.versions.iter().filter_map(|it| it.rewordings().get(&field.key));
    rewordings.any(|rewording| !rewording.labels.is_empty())
}

/// A column for each label that these options or rows were offered under. One that was never offered,
/// having come removed with an import, goes by its own heading.
fn one_for_each_label<'a>(
    field: &'a Field,
    options: &[&Choice],
    source: Source<'a>,
    part: fn(OptionId) -> Part,
) -> Vec<Column<'a>> {
    let mut columns = Vec::new();
    let mut seen = HashSet::new();
    for &Choice { id, .. } in options.iter().copied() {
        let versions = source.versions.iter().filter_map(|it| it.field(field.key)?.option(id));
        let labels = Vec::from_iter(versions.filter(|it| it.is_live()).map(|it| it.label.as_str()));
        if labels.is_empty() {
            columns.push(Column::Answer(field, part(id), None));
        }
        let new_labels = labels.into_iter().filter(|label| seen.insert(*label));
        columns.extend(new_labels.map(|label| Column::Answer(field, part(id), Some(label))));
    }
    columns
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
