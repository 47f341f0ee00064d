//! What `--detail` adds to a summary: distributions, each item's part in its scale, and the trend.

use formgate_base::Result;
use formgate_db::Tx;
use formgate_guard::crypto::digest;
use formgate_model::scoring::{ItemFigures, ScoreTally, Scorer, Term, TextAccess};
use formgate_model::{
    App, Bin, Condition, Item, Number, Operand, Period, SMALLEST_GROUP, Series, Spread, Unit,
};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::counting::rounded;
use super::counts::{BinCount, Counts, Detail, ItemCounts};
use crate::cache::Cache;
use crate::responses::Criteria;
use crate::stored::StoredApp;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Trend {
    pub unit: Unit,
    pub periods: Vec<PeriodCount>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct PeriodCount {
    /// Its first day and its last.
    #[schemars(with = "String")]
    pub since: Date,
    #[schemars(with = "String")]
    pub until: Date,
    pub responses: u64,
}

/// Reads the responses that meet the criteria. If that is all of them, the result is kept in memory, and
/// next time only those that have come since are read.
pub fn spread(
    cache: &Cache,
    tx: &Tx,
    stored: &StoredApp,
    criteria: &Criteria,
    access: TextAccess,
    zone: &TimeZone,
) -> Result<Spread> {
    let StoredApp { app, epoch, revision, last_number, .. } = stored;
    let key = (!criteria.narrows())
        .then(|| digest(&[&app.share_token, &format!("{epoch} {revision} {access:?} {zone:?}")]));
    let kept = key
        .as_ref()
        .and_then(|key| cache.spread(key))
        .filter(|(through, _)| through <= last_number);
    let (through, mut spread) = kept.unwrap_or_else(|| (0, Spread::new(app, zone.clone())));
    if through < *last_number {
        let mut unread = criteria.clone();
        unread.scan.after = through;
        let scorer = Scorer::new(app, access);
        unread.each(tx, stored, access, |shown, response| {
            spread.add(app, response, &scorer.assess(shown, &response.answers));
        })?;
        if let Some(key) = key {
            cache.keep_spread(key, *last_number, spread.clone());
        }
    }
    Ok(spread)
}

/// Gives the counts their detail, and returns the trend. Unless the reader `sees_individuals`, every bin
/// has five people or more, and there is no trend.
pub fn add(
    app: &App,
    spread: &Spread,
    sees_individuals: bool,
    counts: &mut Counts,
) -> Option<Trend> {
    let (unit, periods) = spread.timeline.periods();
    let detail = |series: Series| {
        let bins = match spread.histogram(series) {
            Some(histogram) if sees_individuals => histogram.bins(),
            Some(histogram) => histogram.bins_of_at_least(SMALLEST_GROUP),
            None => Vec::new(),
        };
        let index =
            spread.averaged.iter().position(|it| *it == series).filter(|_| sees_individuals);
        let means = |index| periods.iter().map(|(_, period)| rounded(period.mean(index))).collect();
        Detail {
            distribution: bins.into_iter().map(|bin| bin_count(app, series, bin)).collect(),
            means: index.map(means).unwrap_or_default(),
        }
    };
    for field in counts.fields.iter_mut().filter(|field| !field.withheld) {
        field.detail = detail(Series::Field(field.key));
    }
    for counts in counts.scales.iter_mut().filter(|scale| !scale.withheld) {
        if let Ok(scale) = app.scoring.find(&counts.id) {
            counts.detail = detail(Series::Scale(scale.key));
        }
    }
    if let Some(quiz) = &mut counts.quiz {
        quiz.detail = detail(Series::Quiz);
    }
    let count = |(since, period): &(Date, Period)| PeriodCount {
        since: *since,
        until: unit.last_day(*since),
        responses: period.responses,
    };
    sees_individuals.then(|| Trend { unit, periods: periods.iter().map(count).collect() })
}

/// Gives each scale its items, if at least `fewest` responses answered them all.
pub fn add_items(app: &App, scores: &ScoreTally, fewest: u64, counts: &mut Counts) {
    for counts in &mut counts.scales {
        let Ok(scale) = app.scoring.find(&counts.id) else { continue };
        let totals =
            scores.scales.get(&scale.key).filter(|it| it.reliability.responses() >= fewest);
        let Some(totals) = totals else { continue };
        let item = |(term, figures): (&Term, ItemFigures)| ItemCounts {
            id: term.item.name(app),
            title: term.item.title(app).to_owned(),
            reversed: term.reversed,
            mean: rounded(figures.mean),
            sd: rounded(figures.sd),
            correlation: rounded(figures.correlation),
            alpha_without: rounded(figures.alpha_without),
        };
        counts.complete = totals.reliability.responses();
        counts.items = scale.items.iter().zip(totals.reliability.items()).map(item).collect();
    }
}

fn bin_count(app: &App, series: Series, Bin { label, count, ends }: Bin) -> BinCount {
    // No condition can name the quiz, or a field that has been removed.
    let subject = match series {
        Series::Field(field) => {
            Some(Item { field, row: None }).filter(|item| item.is_live(app)).map(Operand::Item)
        }
        Series::Scale(key) => Some(Operand::Scale(key)),
        Series::Quiz => None,
    };
    // A mean of items has endless decimals.
    let label = match (series, label.parse::<f64>()) {
        (Series::Scale(_), Ok(score)) => Number::rounded(score).to_hundredths().to_string(),
        _ => label,
    };
    let condition =
        subject.zip(ends).map(|(it, (low, high))| Condition::between(it, low, high).text(app));
    BinCount { label, count, condition }
}

#[cfg(test)]
mod tests {
    use formgate_model::Settings;

    use super::*;

    #[test]
    fn a_score_just_under_zero_is_labelled_as_its_response_shows_it() {
        let mut app = App::new("a".parse().unwrap(), String::new(), Settings::default());
        let scale = Series::Scale(app.scoring.add_scale("total".parse().unwrap()).key);
        let label = |label: &str| {
            bin_count(&app, scale, Bin { label: label.into(), count: 1, ends: None }).label
        };
        assert_eq!(["-0.004", "-0.333333333", "1 to 2"].map(label), ["0", "-0.33", "1 to 2"]);
    }
}
