//! The counts on a shared page of results, which anyone with its link can read. They hold nothing that
//! people wrote, and no count under five.

use std::sync::Arc;

use formgate_base::{Error, Result};
use formgate_db::Tx;
use formgate_guard::Chores;
use formgate_model::scoring::TextAccess;
use formgate_model::{App, Bounds, Field, Item, Kind, SMALLEST_GROUP, Shape};
use jiff::tz::TimeZone;

use super::counts::{Counts, FieldCounts, Figures, OptionCount};
use super::withholding::withheld;
use super::{detail, groups};
use crate::responses::Criteria;
use crate::state::Forms;
use crate::stored::{self, results_link};

pub struct SharedResults {
    pub app: Arc<App>,
    /// `None` while there are under five responses.
    pub counts: Option<Counts>,
}

/// `code` is the last part of the page's link.
pub fn shared_results(forms: &Forms, code: &str) -> Result<SharedResults> {
    let chores = Chores::default();
    chores.around(&forms.guard, || forms.guard.store().read(|tx| read(forms, &chores, tx, code)))
}

fn read(forms: &Forms, chores: &Chores, tx: &Tx, code: &str) -> Result<SharedResults> {
    // A token can read the page too, so its keys and rules must not get to test stored text here.
    const ACCESS: TextAccess = TextAccess::Restricted;
    let found = results_link::app_of(tx, code)?.map(|id| stored::find(&forms.cache, tx, &id));
    let stored = found.transpose()?.flatten().filter(|it| it.app.settings.removed.is_none());
    let stored = stored.ok_or_else(|| Error::not_found("These results are not shared"))?;
    let app = stored.app.clone();
    if stored.tally.responses < SMALLEST_GROUP {
        return Ok(SharedResults { app, counts: None });
    }

    let whole = groups::count_all(chores, tx, &stored, ACCESS)?;
    let mut counts = Counts::new(&app, &whole);
    counts.fields.retain(|field| app.field(field.key).is_ok_and(is_shown));
    (counts.flagged, counts.rules, counts.endings) = (0, Vec::new(), Vec::new());
    // Those who did not tick a consent are a group too.
    let everyone = counts.responses;
    let smallest_part = |field: &FieldCounts| match everyone - field.figures.answered {
        refused @ 1.. if field.kind == Kind::Consent => refused.min(field.figures.answered),
        _ => field.figures.answered,
    };
    counts.withhold_small_parts(smallest_part, &whole.scores, &app);
    let spread = detail::spread(&forms.cache, tx, &stored, &Criteria::ALL, ACCESS, &TimeZone::UTC)?;
    detail::add(&app, &spread, false, &mut counts);
    withhold_small_counts(&app, &mut counts);
    Ok(SharedResults { app, counts: Some(counts) })
}

fn is_shown(field: &Field) -> bool {
    let is_counted = match field.kind.shape() {
        Shape::Number | Shape::Date | Shape::Time => true,
        Shape::OneOption | Shape::ManyOptions | Shape::Grid | Shape::Ranking => true,
        Shape::Text | Shape::Files | Shape::Nothing => false,
    };
    is_counted && field.is_live()
}

fn withhold_small_counts(app: &App, counts: &mut Counts) {
    let mut without_a_mean = Vec::new();
    for field in &mut counts.fields {
        (field.right, field.on_other_scales) = (None, 0);
        let (key, kind) = (field.key, field.kind);
        let rows = field.rows.iter_mut().flatten().map(|row| {
            row.wordings.clear();
            (Some(row.id), &mut row.figures)
        });
        for (row, figures) in rows.chain([(None, &mut field.figures)]) {
            withhold_small_options(figures, kind);
            without_a_mean.extend(figures.mean.is_none().then_some(Item { field: key, row }));
        }
        field.nps = field.nps.filter(|_| field.figures.mean.is_some());
    }
    for (scale, definition) in counts.scales.iter_mut().zip(app.scoring.live_scales()) {
        let sizes = Vec::from_iter(scale.bands.iter().map(|band| band.count));
        for (band, is_withheld) in scale.bands.iter_mut().zip(withheld(scale.scored, &sizes)) {
            if is_withheld {
                (band.count, band.withheld) = (0, true);
            }
        }
        // Its figures, less those of its other items, would be that one's.
        let has_one_withheld =
            definition.items.iter().filter(|it| without_a_mean.contains(&it.item)).count() == 1;
        if has_one_withheld {
            (scale.mean, scale.sd, scale.alpha) = (None, None, None);
        }
        // Set beside the bands, its bins would give smaller groups away.
        if has_one_withheld || !scale.bands.is_empty() {
            scale.detail.distribution.clear();
        }
    }
}

fn withhold_small_options(figures: &mut Figures, kind: Kind) {
    let sizes = Vec::from_iter(figures.options.iter().map(|option| option.count));
    for (option, is_withheld) in figures.options.iter_mut().zip(withheld(figures.answered, &sizes))
    {
        option.wordings.clear();
        if is_withheld {
            // The mean and the total would give two such counts away.
            figures.mean = figures.mean.filter(|_| option.count == 0);
            (option.count, option.mean_rank, option.withheld) = (0, None, true);
        }
    }
    if figures.answered < SMALLEST_GROUP {
        (figures.answered, figures.mean) = (0, None);
    }
    if kind.bounds() == Some(Bounds::Points) || kind == Kind::Nps {
        // A removed point is listed only because somebody chose it.
        figures.options.retain(|option| !(option.removed && option.withheld));
        return;
    }
    // An import makes options of what people wrote, so those that are withheld go unnamed.
    let unnamed = figures.options.extract_if(.., |option| option.withheld).last();
    figures.options.extend(unnamed.map(|it| OptionCount {
        label: "The rest".into(),
        removed: false,
        ..it
    }));
}
