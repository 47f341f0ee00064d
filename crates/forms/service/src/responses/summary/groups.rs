//! Counting the responses that meet a condition, and grouping them by an answer.

use std::collections::BTreeMap;

use formgate_base::{Error, Result, flag, text};
use formgate_db::Tx;
use formgate_guard::Chores;
use formgate_model::scoring::{Assessment, ScoreTally, Scorer, TextAccess};
use formgate_model::{
    Answers, App, Choice, EndingTally, FieldKey, FieldTally, Item, OptionId, RewordingTally, Tally,
    Version,
};

use crate::responses::{Criteria, derived};
use crate::stored::StoredApp;

const MAX_GROUPS: usize = 100;
/// Each group repeats the whole form, so this limits the groups times the form's [size](App::size).
const MAX_BYTES: u64 = 12 << 20;

/// The counts of some responses.
#[derive(Default)]
pub struct Subtotal {
    pub tally: Tally,
    pub scores: ScoreTally,
    pub rewordings: RewordingTally,
    pub endings: EndingTally,
    /// On an anonymous form, how many were asked each question.
    pub asked: BTreeMap<FieldKey, u64>,
}

/// A group for each option of an item. A response that ticks several is in the group of each.
pub struct Grouping<'a> {
    pub item: Item,
    options: Vec<&'a Choice>,
    /// `None` holds those who did not answer.
    groups: BTreeMap<Option<OptionId>, Subtotal>,
}

/// Reads and counts the responses that meet the criteria.
pub fn count(
    tx: &Tx,
    stored: &StoredApp,
    text: TextAccess,
    criteria: &Criteria,
    mut by: Option<&mut Grouping<'_>>,
) -> Result<Subtotal> {
    let scorer = Scorer::new(&stored.app, text);
    let mut whole = Subtotal::default();
    criteria.each(tx, stored, text, |version, response| {
        let answers = &response.answers;
        let assessment = scorer.assess(version, answers);
        whole.add(version, answers, &assessment);
        if let Some(grouping) = &mut by {
            grouping.add(version, answers, &assessment);
        }
    })?;
    Ok(whole)
}

/// The counts of every response in view. Only an anonymous form's are all read for that.
pub fn count_all(
    chores: &Chores,
    tx: &Tx,
    stored: &StoredApp,
    text: TextAccess,
) -> Result<Subtotal> {
    if stored.app.settings.anonymous {
        return count(tx, stored, text, &Criteria::ALL, None);
    }
    let derived = derived::count(chores, tx, stored)?;
    Ok(Subtotal {
        tally: Tally::clone(&stored.tally),
        scores: derived.scores(text).clone(),
        rewordings: derived.rewordings,
        endings: derived.endings,
        ..Subtotal::default()
    })
}

impl Subtotal {
    fn add(&mut self, shown: &Version, answers: &Answers, assessment: &Assessment<'_>) {
        self.tally.add(answers);
        self.scores.add(assessment);
        self.rewordings.add(shown, answers);
        self.endings.add(shown, answers);
        if shown.app.settings.anonymous {
            let asked = shown.asked(answers);
            for field in shown.app.fields().iter().filter(|field| asked.includes(field.key)) {
                *self.asked.entry(field.key).or_default() += 1;
            }
        }
    }
}

impl<'a> Grouping<'a> {
    pub fn new(name: &str, app: &'a App, tally: &Tally) -> Result<Self> {
        Self::of(app.item(name).map_err(|error| error.in_flag("by"))?, app, tally)
    }

    pub fn of(item: Item, app: &'a App, tally: &Tally) -> Result<Self> {
        let name = item.name(app);
        let options = app.field(item.field)?.ordered_options();
        let options = Vec::from_iter(live_or_chosen(options, tally.field(item.field)));
        let count = options.len();
        if !(1..=MAX_GROUPS).contains(&count) {
            return Err(Error::invalid(text![
                flag("by"),
                " takes a field of 1 to {MAX_GROUPS} options, and {name} has {count}"
            ]));
        }
        let size = app.size() * (count as u64 + 1);
        if size > MAX_BYTES {
            let problem = format!(
                "Counting this form for each of the {count} options of {name} would take about {} MiB, and a summary may take {}",
                size.div_ceil(1 << 20),
                MAX_BYTES >> 20
            );
            return Err(Error::too_large(problem).hint(text![
                "count one group at a time with ",
                flag("where"),
                ", or export the responses"
            ]));
        }
        Ok(Self { item, options, groups: BTreeMap::new() })
    }

    /// Each option's group in order, and then that of those who did not answer, if there are any.
    pub fn into_groups(mut self) -> impl Iterator<Item = (Option<&'a Choice>, Subtotal)> {
        let unanswered = self.groups.remove(&None).map(|group| (None, group));
        let answered = self.options.into_iter().map(move |option| {
            (Some(option), self.groups.remove(&Some(option.id)).unwrap_or_default())
        });
        answered.chain(unanswered)
    }

    fn add(&mut self, shown: &Version, answers: &Answers, assessment: &Assessment<'_>) {
        let chosen = self.item.chosen(answers);
        if chosen.is_empty() {
            self.groups.entry(None).or_default().add(shown, answers, assessment);
        }
        for &option in chosen {
            self.groups.entry(Some(option)).or_default().add(shown, answers, assessment);
        }
    }
}

pub(super) fn live_or_chosen<'a>(
    choices: Vec<&'a Choice>,
    tally: &FieldTally,
) -> impl Iterator<Item = &'a Choice> {
    choices.into_iter().filter(|choice| choice.is_live() || tally.chosen(choice.id) > 0)
}
