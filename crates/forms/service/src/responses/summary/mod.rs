//! Counting responses: all of them from the running counts, or some of them by reading each.

mod anonymous;
mod brief;
mod counting;
mod counts;
mod detail;
mod groups;
mod layout;
mod only;
mod shared;
mod typed;
mod withholding;

pub use counts::{
    BandCount, BinCount, Counts, Detail, EndingCount, FieldCounts, Figures, ItemCounts,
    OptionCount, QuizCounts, RowCounts, RuleCount, ScaleCounts, WordingCount,
};
pub use detail::{PeriodCount, Trend};
use formgate_base::{Error, Result, counted, flag, quoted, text};
use formgate_gate::Effect;
use formgate_guard::Query;
use formgate_guard::command::layout::Block;
use formgate_guard::command::{Command, Outcome};
use formgate_model::scoring::TextAccess;
use formgate_model::{App, AppId, Choice, OptionId, SMALLEST_GROUP};
use groups::{Grouping, Subtotal};
use jiff::tz::TimeZone;
use only::Only;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use shared::{SharedResults, shared_results};

use super::access::text_access;
use super::criteria::{Criteria, Scope};
use crate::state::{Context, Forms};
use crate::stored::{StoredApp, live_app};

const COUNTS_ONLY: &str =
    "This role sees counts, not what people wrote: an `analyst` token would see the text.";

/// Count the answers to each field and option, removed ones included, and the scores, bands and
/// flags. Unless the role may list responses, a group of under five is withheld.
#[derive(Deserialize, JsonSchema)]
pub struct Summary {
    app: AppId,
    /// Also count for each option of this field
    by: Option<String>,
    #[serde(flatten)]
    scope: Scope,
    /// Only these fields and scales. On a command line, repeat it or use commas
    #[serde(default)]
    only: Vec<String>,
    /// Add distributions, each scale item's part, and a trend
    #[serde(default)]
    detail: bool,
    /// The time zone of the trend's days; UTC by default
    zone: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct SummaryView {
    #[serde(flatten)]
    pub whole: Disclosure,
    /// The item whose options name the groups.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<GroupView>,
    /// It comes with `--detail`, for a role that may list responses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trend: Option<Trend>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct GroupView {
    /// `None` for those who did not answer.
    pub id: Option<OptionId>,
    pub label: String,
    #[serde(flatten)]
    pub counts: Disclosure,
}

/// The counts of some responses, unless they are too few for the caller's role.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Disclosure {
    Shown(Box<Counts>),
    Withheld { responses: (), withheld: bool },
}

impl Disclosure {
    const WITHHELD: Self = Self::Withheld { responses: (), withheld: true };

    fn new(app: &App, part: &Subtotal, is_withheld: bool) -> Self {
        if is_withheld {
            return Self::WITHHELD;
        }
        Self::Shown(Box::new(Counts::new(app, part)))
    }

    pub fn shown(&self) -> Option<&Counts> {
        if let Self::Shown(counts) = self { Some(counts) } else { None }
    }

    fn shown_mut(&mut self) -> Option<&mut Counts> {
        if let Self::Shown(counts) = self { Some(counts) } else { None }
    }
}

impl Command for Summary {
    const PATH: &str = "assess response summary";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123";
    type Output = SummaryView;

    fn layout(summary: &SummaryView) -> Vec<Block> {
        let mut blocks = layout::of_counts(summary.whole.shown());
        blocks.extend(summary.trend.iter().flat_map(layout::of_trend));
        let by = summary.by.as_deref().unwrap_or_default();
        for GroupView { label, counts, .. } in &summary.groups {
            blocks.push(Block::Heading(format!("Where {by} is {label}")));
            blocks.extend(layout::of_counts(counts.shown()));
        }
        blocks
    }

    fn brief(summary: &SummaryView) -> Value {
        brief::of(summary)
    }
}

impl Query<Forms> for Summary {
    const AUDITED: bool = true;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<SummaryView>> {
        let stored = &live_app(cx, &self.app)?;
        let StoredApp { app, tally, .. } = stored;
        let access = text_access(cx);
        let criteria = self.scope.read(app, access, cx.now)?;
        let by = self.by.as_deref().map(|name| Grouping::new(name, app, tally)).transpose()?;
        let only = Only::read(&self.only, app)?;
        let zone = self.zone()?;

        let mut outcome = if app.settings.anonymous {
            anonymous::summarise(cx.tx, stored, access, &criteria, by, self.detail)?
        } else {
            self.summarise(cx, stored, &criteria, by)?
        };
        let SummaryView { whole, groups, trend, .. } = &mut outcome.output;
        if let Some(counts) = whole.shown_mut().filter(|_| self.detail) {
            let spread =
                detail::spread(&cx.service.cache, cx.tx, stored, &criteria, access, &zone)?;
            let sees_individuals = access == TextAccess::Full && !app.settings.anonymous;
            *trend = detail::add(app, &spread, sees_individuals, counts);
        }
        if let Some(only) = &only {
            let parts = groups.iter_mut().map(|group| &mut group.counts).chain([whole]);
            parts.filter_map(Disclosure::shown_mut).for_each(|counts| counts.keep_only(only));
        }
        Ok(outcome)
    }
}

impl Summary {
    fn zone(&self) -> Result<TimeZone> {
        let Some(name) = &self.zone else { return Ok(TimeZone::UTC) };
        formgate_model::zone(name).ok_or_else(|| {
            Error::invalid(text![flag("zone"), " ", quoted(name), " is unknown"])
                .hint("use a name such as Europe/Berlin, or an offset such as +01:00")
        })
    }

    /// For a form that is not anonymous.
    fn summarise(
        &self,
        cx: &Context<'_>,
        stored: &StoredApp,
        criteria: &Criteria,
        mut by: Option<Grouping<'_>>,
    ) -> Result<Outcome<SummaryView>> {
        let StoredApp { app, tally, .. } = stored;
        let access = text_access(cx);
        let may_read = access == TextAccess::Full;
        let whole = if criteria.narrows() || by.is_some() {
            groups::count(cx.tx, stored, access, criteria, by.as_mut())?
        } else {
            groups::count_all(&cx.chores, cx.tx, stored, access)?
        };

        let size = whole.tally.responses;
        let is_too_small = criteria.narrows() && size < SMALLEST_GROUP;
        let mut view = SummaryView {
            whole: Disclosure::new(app, &whole, is_too_small && !may_read),
            by: by.as_ref().map(|by| by.item.name(app)),
            groups: by.map(|by| group_views(app, by, size, may_read)).unwrap_or_default(),
            trend: None,
        };
        let has_text = typed::has_typed_answers(app, tally);
        let mut untested = 0;
        if let Some(counts) = view.whole.shown_mut() {
            counts.add_earlier_words(&whole.rewordings);
            untested = whole.scores.withheld;
            if has_text && may_read {
                let depth =
                    if self.detail { typed::QUOTED_IN_DETAIL_FROM } else { typed::QUOTED_FROM };
                typed::add_recent_answers(cx.tx, stored, criteria, &whole.tally, depth, counts)?;
            }
            if self.detail {
                let fewest = if may_read { 1 } else { SMALLEST_GROUP };
                detail::add_items(app, &whole.scores, fewest, counts);
            }
        }

        let withholds = view.whole.shown().is_none()
            || view.groups.iter().any(|it| it.counts.shown().is_none());
        Ok(Outcome::new(view)
            .say_if(has_text && !may_read, COUNTS_ONLY)
            .say_if(untested > 0, format!(
                "A key or a rule on text has changed since {} came in. For this role, those are counted by the keys and rules that they were sent under.",
                counted(untested, "response")
            ))
            .say_if(withholds, format!(
                "Groups of under {SMALLEST_GROUP} responses are withheld from this role, and so is another if subtraction would give them away."
            )))
    }
}

/// `whole` is how many responses were grouped.
fn group_views(app: &App, by: Grouping<'_>, whole: u64, may_read: bool) -> Vec<GroupView> {
    let groups = Vec::from_iter(by.into_groups());
    let sizes = Vec::from_iter(groups.iter().map(|(_, part)| part.tally.responses));
    let view = |((option, part), is_withheld): ((Option<&Choice>, Subtotal), bool)| GroupView {
        id: option.map(|it| it.id),
        label: option.map_or("No answer", |it| &it.label).to_owned(),
        counts: Disclosure::new(app, &part, is_withheld && !may_read),
    };
    std::iter::zip(groups, withholding::withheld(whole, &sizes)).map(view).collect()
}
