//! Counting responses: all of them from the running counts, or some of them by reading each.

mod anonymous;
mod counts;
mod groups;
mod layout;
mod typed;
mod withholding;

pub use counts::{
    BandCount, Counts, EndingCount, FieldCounts, Figures, OptionCount, QuizCounts, RowCounts,
    RuleCount, ScaleCounts, WordingCount,
};
use formgate_base::{Error, Result, counted, flag, text};
use formgate_gate::Effect;
use formgate_guard::Query;
use formgate_guard::command::layout::Block;
use formgate_guard::command::{Command, Outcome};
use formgate_model::scoring::TextAccess;
use formgate_model::{App, AppId, Choice, Condition, OptionId, SMALLEST_GROUP, Tally};
use groups::{Grouping, Subtotal};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::derived;
use super::list::text_access;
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
    /// Count only the responses that meet a condition, written as for --show-if
    #[serde(rename = "where")]
    only: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct SummaryView {
    #[serde(flatten)]
    pub whole: Disclosure,
    /// The item whose options name the groups.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<GroupView>,
}

#[derive(Serialize, Deserialize)]
pub struct GroupView {
    /// `None` for those who did not answer.
    pub id: Option<OptionId>,
    pub label: String,
    #[serde(flatten)]
    pub counts: Disclosure,
}

/// The counts of some responses, unless they are too few for the caller's role.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum Disclosure {
    Shown(Counts),
    Withheld { responses: (), withheld: bool },
}

impl Disclosure {
    const WITHHELD: Self = Self::Withheld { responses: (), withheld: true };

    fn new(app: &App, part: &Subtotal, is_withheld: bool) -> Self {
        if is_withheld {
            return Self::WITHHELD;
        }
        Self::Shown(Counts::new(app, part))
    }

    pub fn shown(&self) -> Option<&Counts> {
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
        let by = summary.by.as_deref().unwrap_or_default();
        for GroupView { label, counts, .. } in &summary.groups {
            blocks.push(Block::Heading(format!("Where {by} is {label}")));
            blocks.extend(layout::of_counts(counts.shown()));
        }
        blocks
    }
}

impl Query<Forms> for Summary {
    const AUDITED: bool = true;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<SummaryView>> {
        let stored = &live_app(cx, &self.app)?;
        let StoredApp { app, tally, .. } = stored;
        let access = text_access(cx);
        let may_read = access == TextAccess::Full;
        let only =
            self.only.as_deref().map(|text| parse_filter(text, app, may_read)).transpose()?;
        let mut by = self.by.as_deref().map(|name| Grouping::new(name, app, tally)).transpose()?;
        if app.settings.anonymous {
            return anonymous::summarise(cx.tx, stored, access, only.as_ref(), by);
        }
        let whole = if only.is_none() && by.is_none() {
            let derived = derived::count(&cx.chores, cx.tx, stored)?;
            let scores = derived.scores(access).clone();
            Subtotal {
                tally: Tally::clone(tally),
                scores,
                rewordings: derived.rewordings,
                endings: derived.endings,
                ..Subtotal::default()
            }
        } else {
            groups::count(cx.tx, stored, access, only.as_ref(), by.as_mut())?
        };

        let size = whole.tally.responses;
        let is_too_small = only.is_some() && size < SMALLEST_GROUP;
        let mut view = SummaryView {
            whole: Disclosure::new(app, &whole, is_too_small && !may_read),
            by: by.as_ref().map(|by| by.item.name(app)),
            groups: by.map(|by| group_views(app, by, size, may_read)).unwrap_or_default(),
        };
        let has_text = typed::has_typed_answers(app, tally);
        let mut untested = 0;
        if let Disclosure::Shown(counts) = &mut view.whole {
            counts.add_earlier_words(&whole.rewordings);
            untested = whole.scores.withheld;
            if has_text && may_read {
                typed::add_recent_answers(cx.tx, stored, only.as_ref(), counts)?;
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

/// `may_read` is whether the caller may read what people wrote.
fn parse_filter(text: &str, app: &App, may_read: bool) -> Result<Condition> {
    let condition = Condition::parse(text, app).map_err(|error| error.in_flag("where"))?;
    // Guess by guess, a count would spell the text out.
    if !may_read && !condition.texts_tested(app).is_empty() {
        return Err(Error::forbidden(text![
            flag("where"),
            ": this role may not see what people wrote, so for text it can test only `answered`"
        ]));
    }
    Ok(condition)
}
