//! Storing a group of valid responses. Every check here is against the form as it stands, and
//! against the responses before it in its own group.

use std::collections::BTreeMap;
use std::iter::zip;

use formgate_db::{Result, Tx, WriteTx};
use formgate_guard::Guard;
use formgate_guard::events::Subscribers;
use formgate_guard::idempotency::key_reused;
use formgate_model::wording::answers::TAKEN;
use formgate_model::{Answers, App, AppId};
use serde_json::json;

use super::lock::check_open;
use super::refusal::{Refusal, no_such_form};
use crate::responses::uniques::Uniques;
use crate::responses::write::Appender;
use crate::state::Forms;
use crate::{responses, stored};

/// A response that waits for its commit.
pub struct ValidResponse {
    pub app: AppId,
    pub revision: u64,
    pub answers: Answers,
    /// The answers as they are stored. The one thread that commits has enough to do.
    pub json: String,
    pub pass: Option<String>,
    /// Equal for repeats of one submission.
    pub repeat_digest: Option<String>,
}

/// A response's id, or why it has none.
pub type Saved = Result<u64, Refusal>;

/// A result is `None` if the response must come again, because the index of unique answers is still
/// being filled.
pub fn save_group(forms: &Forms, group: &[&ValidResponse]) -> Vec<Option<Saved>> {
    let mut by_app = BTreeMap::<&AppId, Vec<usize>>::new();
    for (index, response) in group.iter().enumerate() {
        by_app.entry(&response.app).or_default().push(index);
    }
    let by_app = Vec::from_iter(by_app);
    let written = forms.guard.store().write_each(&by_app, |tx, (app, indexes)| {
        save_for_app(forms, tx, app, &Vec::from_iter(indexes.iter().map(|&index| group[index])))
    });
    let mut results = vec![None; group.len()];
    for ((_, indexes), written) in zip(by_app, written) {
        let written = written.unwrap_or_else(|fault| vec![Some(Err(fault.into())); indexes.len()]);
        for (index, result) in zip(indexes, written) {
            results[index] = result;
        }
    }
    results
}

fn save_for_app(
    Forms { guard, cache, .. }: &Forms,
    tx: &WriteTx,
    app: &AppId,
    group: &[&ValidResponse],
) -> Result<Vec<Option<Saved>>> {
    let Some(stored) = stored::find(cache, tx, app)? else {
        return Ok(vec![Some(Err(no_such_form().into())); group.len()]);
    };
    let mut appender = Appender::new(tx, &stored)?;
    let uniques = Uniques::new(tx, guard.key(), &stored.app);
    if !uniques.catch_up(appender.last_number)? {
        return Ok(vec![None; group.len()]);
    }
    let last_before = appender.last_number;
    let mut results = Vec::new();
    for response in group {
        results.push(Some(save_one(guard, tx, &stored.app, &mut appender, &uniques, response)?));
        uniques.catch_up(appender.last_number)?;
    }
    let subscribers = Subscribers::of(tx, responses::CREATED, Some(app))?;
    for number in last_before + 1..=appender.last_number {
        subscribers.notify(tx, guard.now(), &json!({ "app": app, "id": number.to_string() }))?;
    }
    appender.finish(cache)?;
    Ok(results)
}

fn save_one(
    guard: &Guard,
    tx: &Tx,
    app: &App,
    appender: &mut Appender<'_>,
    uniques: &Uniques<'_>,
    response: &ValidResponse,
) -> Result<Saved> {
    let ValidResponse { revision, answers, json, pass, repeat_digest, .. } = response;
    if let Some(digest) = repeat_digest
        && let Some(earlier) = responses::store::find_repeat(tx, &app.id, digest)?
    {
        return Ok(if earlier.answers == *answers {
            Ok(earlier.number)
        } else {
            Err(key_reused().into())
        });
    }
    if let Err(refusal) = check_open(guard, tx, app, &appender.tally, pass.as_deref()) {
        return Ok(Err(refusal));
    }
    let mut taken = app.overbooked(answers, &appender.tally);
    taken.extend(uniques.taken(answers)?.iter().map(|field| app.problem(field.id.as_str(), TAKEN)));
    if !taken.is_empty() {
        return Ok(Err(Refusal::Taken(taken)));
    }
    appender.append(guard.now(), *revision, repeat_digest.as_deref(), answers, json).map(Ok)
}
