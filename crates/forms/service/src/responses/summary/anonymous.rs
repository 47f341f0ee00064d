//! The summary of an anonymous form, which withholds from an owner too. It counts everyone, or the
//! groups that one question makes. Freer conditions could be made to differ by a single person.

use formgate_base::{Result, flag, flags, text};
use formgate_db::Tx;
use formgate_guard::command::Outcome;
use formgate_model::scoring::TextAccess;
use formgate_model::{Condition, SMALLEST_GROUP, Test};

use super::groups::{self, Grouping};
use super::{Counts, Disclosure, SummaryView, detail, group_views, typed};
use crate::anonymity::refuse_if_anonymous;
use crate::responses::Criteria;
use crate::stored::StoredApp;

pub fn summarise(
    tx: &Tx,
    stored: &StoredApp,
    access: TextAccess,
    criteria: &Criteria,
    mut by: Option<Grouping<'_>>,
    in_detail: bool,
) -> Result<Outcome<SummaryView>> {
    let app = &stored.app;
    if criteria.has_a_period() {
        refuse_if_anonymous(app, "its results cannot be split by time")?;
    }
    if let Some(only) = &criteria.condition {
        return one_group(tx, stored, access, only, by.is_some());
    }
    let whole = groups::count(tx, stored, access, &Criteria::ALL, by.as_mut())?;
    let mut counts = Counts::new(app, &whole);
    counts.add_earlier_words(&whole.rewordings);
    if in_detail {
        detail::add_items(app, &whole.scores, SMALLEST_GROUP, &mut counts);
    }
    let mut left_out = 0;
    if access == TextAccess::Full {
        left_out = typed::add_comments(tx, stored, &mut counts)?;
    }
    let view = SummaryView {
        whole: Disclosure::Shown(Box::new(counts)),
        by: by.as_ref().map(|by| by.item.name(app)),
        groups: by.map(|by| group_views(app, by, whole.tally.responses, false)).unwrap_or_default(),
        trend: None,
    };
    Ok(explained(view)
        .say_if(left_out > 0, format!("There is no room for {left_out} of the comments."))
        .say_if(
            access != TextAccess::Full && typed::has_typed_answers(app, &stored.tally),
            super::COUNTS_ONLY,
        ))
}

/// Only a condition that names one of a question's groups is answered, and as that group would be.
fn one_group(
    tx: &Tx,
    stored: &StoredApp,
    access: TextAccess,
    only: &Condition,
    is_grouped_too: bool,
) -> Result<Outcome<SummaryView>> {
    let alone = |whole| SummaryView { whole, by: None, groups: Vec::new(), trend: None };
    let (&Condition::Test(item, Test::Chose(option, true)), false) = (only, is_grouped_too) else {
        return Ok(explained(alone(Disclosure::WITHHELD)).say(text![
            "Here ",
            flag("where"),
            " takes only one option of one question, as in \"team = Sales\", and ",
            flags(&["where", "by"], "and"),
            " do not go together."
        ]));
    };
    let app = &stored.app;
    let mut by = Grouping::of(item, app, &stored.tally)?;
    let whole = groups::count(tx, stored, access, &Criteria::ALL, Some(&mut by))?;
    let groups = group_views(app, by, whole.tally.responses, false);
    let group = groups.into_iter().find(|group| group.id == Some(option));
    Ok(explained(alone(group.map_or(Disclosure::WITHHELD, |group| group.counts))))
}

fn explained(view: SummaryView) -> Outcome<SummaryView> {
    Outcome::new(view).say(format!(
        "This form is anonymous. Its results advance {SMALLEST_GROUP} responses at a time, so up to {} more \
         may be waiting. A smaller group is withheld from everyone, and so is another if subtraction would give it away.",
        SMALLEST_GROUP - 1
    ))
}
