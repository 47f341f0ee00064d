//! How the numbers, dates, times and scores of some responses are spread, and how they go over time.

use std::collections::BTreeMap;

use jiff::tz::TimeZone;

use crate::scoring::Assessment;
use crate::{
    Answer, App, Bound, Field, FieldKey, Histogram, Item, Response, ScaleKey, Shape, Timeline,
};

/// Something of which each response may have one value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Series {
    Field(FieldKey),
    Scale(ScaleKey),
    Quiz,
}

#[derive(Clone)]
pub struct Spread {
    zone: TimeZone,
    histograms: BTreeMap<Series, Histogram>,
    /// The series whose means the timeline has, in its order.
    pub averaged: Vec<Series>,
    pub timeline: Timeline,
}

impl Spread {
    /// Days begin and end in `zone`.
    pub fn new(app: &App, zone: TimeZone) -> Self {
        let has_mean = |field: &&Field| {
            let shape = field.kind.shape();
            shape == Shape::Number || shape == Shape::OneOption && field.has_scores()
        };
        let fields = app.live_fields().into_iter().filter(has_mean).map(|it| Series::Field(it.key));
        let scales = app.scoring.live_scales().map(|scale| Series::Scale(scale.key));
        let averaged = fields.chain(scales).chain([Series::Quiz]).collect();
        Self { zone, histograms: BTreeMap::new(), averaged, timeline: Timeline::default() }
    }

    pub fn add(&mut self, app: &App, response: &Response, assessment: &Assessment<'_>) {
        let answers = &response.answers;
        let quiz = assessment.quiz().map(|(won, _)| won);
        let given = answers.iter().filter_map(|(&key, answer)| {
            Some((Series::Field(key), value(app.field(key).ok()?, answer)?))
        });
        let scores = assessment.scores.iter().map(|it| (Series::Scale(it.scale.key), it.value));
        let scores = scores.chain([(Series::Quiz, quiz)]);
        let scores = scores.filter_map(|(series, score)| Some((series, Bound::Number(score?))));
        for (series, value) in given.chain(scores) {
            self.histograms.entry(series).or_default().add(value);
        }

        let amount = |series: &Series| match *series {
            Series::Field(field) => Item { field, row: None }.value(app, answers),
            Series::Scale(key) => assessment.score(key).map(|score| score.get()),
            Series::Quiz => quiz.map(|won| won.get()),
        };
        self.timeline
            .add(self.zone.to_datetime(response.at).date(), self.averaged.iter().map(amount));
    }

    pub fn histogram(&self, series: Series) -> Option<&Histogram> {
        self.histograms.get(&series)
    }

    /// About how many bytes it takes in memory.
    pub fn size(&self) -> u64 {
        self.timeline.size() + self.histograms.values().map(Histogram::size).sum::<u64>()
    }
}

/// `None` unless it is a number, a date or a time.
fn value(field: &Field, answer: &Answer) -> Option<Bound> {
    if let Answer::Number(number) = answer {
        Some(Bound::Number(*number))
    } else if field.kind.shape() == Shape::Date {
        answer.text()?.parse().ok().map(Bound::Date)
    } else if field.kind.shape() == Shape::Time {
        answer.text()?.parse().ok().map(Bound::Time)
    } else {
        None
    }
}
