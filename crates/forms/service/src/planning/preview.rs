//! A plan's changes as its caller, and an owner who must approve it, are shown them.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use formgate_base::{Result, quoted};
use formgate_model::change::{Change, FieldChange};
use formgate_model::{App, Field, FieldKey, OptionId, Shape};

use crate::edit::{FormChange, NextVersion, Plan};
use crate::responses::census;
use crate::state::Context;

pub fn changes(cx: &Context<'_>, plan: &Plan) -> Result<Vec<FormChange>> {
    let mut views = Vec::new();
    for version in &plan.versions {
        let touched = touched(cx, version)?;
        let order = version.after.live_fields();
        for change in &version.changes {
            let view = FormChange::new(change, &version.after, &version.tally);
            let in_all = touched.get(&change.field()).copied().unwrap_or(0);
            views.push(FormChange {
                // A matrix's running counts are of cells, and so may be higher.
                answers: view.answers.min(in_all),
                answers_in_all: Some(in_all),
                ends_up: ends_up(change, &version.after, &order),
                headline: Some(change.headline_between(version.earlier(), &version.after)),
                ..view
            });
        }
    }
    Ok(views)
}

/// How many answers to each field the changes touch between them. Under `None` is how many responses
/// the changes to the app itself touch.
pub fn touched(cx: &Context<'_>, version: &NextVersion) -> Result<BTreeMap<Option<FieldKey>, u64>> {
    let NextVersion { after, changes, tally, .. } = version;
    let mut whole = BTreeMap::new();
    let mut in_imports = 0;
    let mut options = BTreeMap::<FieldKey, BTreeSet<OptionId>>::new();
    for change in changes {
        let answers = FormChange::answers(change, after, tally);
        match (change.field(), change.option()) {
            _ if answers == 0 => {}
            (Some(key), Some(option)) => drop(options.entry(key).or_default().insert(option)),
            _ if matches!(change, Change::Import(..)) => in_imports += answers,
            (key, _) => drop(whole.insert(key, answers)),
        }
    }
    let responses = whole.entry(None).or_default();
    *responses = in_imports.max(*responses);
    for (key, options) in options {
        if let Entry::Vacant(entry) = whole.entry(Some(key)) {
            entry.insert(choosing_any(cx, version, after.field(key)?, &options)?);
        }
    }
    Ok(whole)
}

/// How many responses chose at least one of these options, or answered one of these rows.
fn choosing_any(
    cx: &Context<'_>,
    version: &NextVersion,
    field: &Field,
    options: &BTreeSet<OptionId>,
) -> Result<u64> {
    let shape = field.kind.shape();
    let may_overlap = shape == Shape::Grid || shape.takes_several_options() && options.len() > 1;
    let Some(before) = version.before.as_ref().filter(|_| may_overlap) else {
        return Ok(options.iter().map(|id| version.tally.field(field.key).chosen(*id)).sum());
    };
    let question = format!("chose {} {options:?}", field.key);
    let count = census::count(cx, before, &question, |_, answers| {
        let mut chosen = answers.get(&field.key).into_iter().flat_map(|it| it.options_and_rows());
        Some(chosen.any(|id| options.contains(&id)))
    })?;
    Ok(count.responses)
}

/// Where a change of order leaves things, which its sentence does not say. `order` is the live fields.
fn ends_up(change: &Change, app: &App, order: &[&Field]) -> Option<String> {
    let field = app.field(change.field()?).ok().filter(|field| field.is_live())?;
    if let Change::Field(_, FieldChange::OptionOrder(_)) = change {
        let lists = [field.live_options(), field.live_rows()];
        let labels = lists.iter().flatten().map(|option| quoted(&option.label));
        return Some(format!("In this order: {}", Vec::from_iter(labels).join(", ")));
    }
    if !change.is_move() && !matches!(change, Change::FieldAdded(_)) {
        return None;
    }
    let at = order.partition_point(|other| other.rank < field.rank);
    Some(format!("At position {} of {}", at + 1, order.len()))
}
