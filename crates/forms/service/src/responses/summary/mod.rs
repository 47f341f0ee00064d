//! Counting responses: all of them from the running counts, or some of them by reading each.

mod counts;
mod groups;
mod layout;
mod wording;

pub use counts::{
    BandCount, Counts, FieldCounts, Figures, OptionCount, QuizCounts, RowCounts, RuleCount,
    ScaleCounts,
};
use formgate_base::{Error, Result, flag, text};
use formgate_gate::Effect;
use formgate_guard::Query;
use formgate_guard::command::layout::Block;
use formgate_guard::command::{Command, Outcome};
use formgate_model::{App, AppId, Choice, Condition, Item, OptionId, Shape, Tally, Test};
use groups::{Grouping, Subtotal};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::list::List;
use super::scores;
use crate::state::{Context, Forms};
use crate::stored::{StoredApp, live_app};

/// A smaller group could show what one person answered.
const SMALLEST_GROUP: u64 = 5;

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
        let StoredApp { app, tally, .. } = &live_app(cx, &self.app)?;
        let may_read = cx.policy.check(cx.actor.caller(), List::PATH).is_ok();
        let only =
            self.only.as_deref().map(|text| parse_filter(text, app, may_read)).transpose()?;
        let mut by = self.by.as_deref().map(|name| Grouping::new(name, app, tally)).transpose()?;
        let whole = if only.is_none() && by.is_none() {
            Subtotal { tally: Tally::clone(tally), scores: scores::count(cx.service, cx.tx, app)? }
        } else {
            groups::count(cx.tx, app, only.as_ref(), by.as_mut())?
        };

        let disclose = |part: &Subtotal, is_everyone: bool| {
            if is_everyone || may_read || part.tally.responses >= SMALLEST_GROUP {
                Disclosure::Shown(Counts::new(app, &part.tally, &part.scores))
            } else {
                Disclosure::Withheld { responses: (), withheld: true }
            }
        };
        let group = |(option, part): (Option<&Choice>, Subtotal)| GroupView {
            id: option.map(|it| it.id),
            label: option.map_or("No answer", |it| &it.label).to_owned(),
            counts: disclose(&part, false),
        };
        let mut view = SummaryView {
            whole: disclose(&whole, only.is_none()),
            by: by.as_ref().map(|by| by.item.name(app)),
            groups: by.into_iter().flat_map(Grouping::into_groups).map(group).collect(),
        };
        let has_text = wording::has_typed_answers(app, tally);
        if let Disclosure::Shown(counts) = &mut view.whole {
            wording::add_earlier_titles(cx.tx, app, counts)?;
            if has_text && may_read {
                wording::add_recent_answers(cx.tx, app, only.as_ref(), counts)?;
            }
        }

        let withholds = view.whole.shown().is_none()
            || view.groups.iter().any(|it| it.counts.shown().is_none());
        Ok(Outcome::new(view)
            .say_if(has_text && !may_read, "This role sees counts, not what people wrote: an `analyst` token would see the text.")
            .say_if(withholds, format!("Groups of under {SMALLEST_GROUP} responses are withheld from this role.")))
    }
}

/// `may_read` is whether the caller may read what people wrote.
fn parse_filter(text: &str, app: &App, may_read: bool) -> Result<Condition> {
    let condition = Condition::parse(text, app).map_err(|error| error.in_flag("where"))?;
    // Guess by guess, a count would spell the text out.
    let compares_text = |(item, test): &(Item, &Test)| {
        !matches!(test, Test::Answered(_))
            && app.field(item.field).is_ok_and(|field| field.kind.shape() == Shape::Text)
    };
    if !may_read && condition.tests().iter().any(compares_text) {
        return Err(Error::forbidden(text![
            flag("where"),
            ": this role may not see what people wrote, so for text it can test only `answered`"
        ]));
    }
    Ok(condition)
}
