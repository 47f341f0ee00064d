//! Storing a group of valid responses. Every check here is against the form as it stands, and
//! against the responses before it in its own group.

use std::collections::{HashMap, HashSet};
use std::iter::zip;
use std::sync::Arc;

use formgate_base::quoted;
use formgate_db::{Result, Tx, WriteTx};
use formgate_guard::events::Subscribers;
use formgate_guard::idempotency::key_reused;
use formgate_guard::{Guard, mail};
use formgate_model::wording::answers::{FILE_GONE, TAKEN};
use formgate_model::{AnswerError, Answers, App, AppId, Field, FileRef};
use serde_json::json;

use super::anonymous;
use super::receipt::Fate;
use super::refusal::{Refusal, no_such_form};
use super::valid::{Saved, ValidResponse};
use crate::mail::{notices, receipts};
use crate::response_id::ResponseId;
use crate::responses::store::ResponseState;
use crate::responses::uniques::Uniques;
use crate::responses::write::Appender;
use crate::state::Forms;
use crate::stored::StoredApp;
use crate::{files, invitations, responses, stored, unfinished};

/// What became of one app's group.
pub enum Progress {
    /// A result for each response.
    Saved(Vec<Saved>),
    /// Another write has the app, so the group must come again.
    Locked,
    /// It must come again, because the index of unique answers is still being filled.
    Indexing,
}

pub fn save_for_app(
    Forms { guard, cache, .. }: &Forms,
    tx: &WriteTx,
    app: &AppId,
    group: &[&ValidResponse],
) -> Result<Progress> {
    if !stored::lock_if_free(tx, app)? {
        return Ok(Progress::Locked);
    }
    let repeat_digests = group.iter().flat_map(|it| [&it.repeat_digest, &it.visit_digest]);
    let repeat_digests = Vec::from_iter(repeat_digests.filter_map(Option::as_deref));
    let find_repeats = |tx: &Tx| responses::store::find_repeats(tx, app, &repeat_digests);
    let find_subscribers = |tx: &Tx| Subscribers::of(tx, responses::CREATED, Some(app));
    tx.prefetch(find_repeats);
    tx.prefetch(find_subscribers);
    let Some(stored) = stored::find(cache, tx, app)? else {
        return Ok(Progress::Saved(vec![Err(no_such_form().into()); group.len()]));
    };

    if stored.app.settings.anonymous {
        let mut appender = Appender::new(&stored);
        let saved = anonymous::save(guard, tx, &stored, &mut appender, find_repeats(tx)?, group)?;
        announce(guard, tx, &stored, appender.last_number, &find_subscribers(tx)?)?;
        appender.finish(cache, tx)?;
        return Ok(Progress::Saved(saved));
    }

    let uniques = Uniques::new(guard.key(), &stored.app);
    if !uniques.catch_up(tx, stored.last_number)? {
        return Ok(Progress::Indexing);
    }
    let digests = Vec::from_iter(group.iter().map(|response| uniques.digests(&response.answers)));
    let mut saver = Saver {
        guard,
        tx,
        app: &stored.app,
        appender: Appender::new(&stored),
        stored_before: find_repeats(tx)?,
        added: HashMap::new(),
        files: Vec::new(),
        taken: uniques
            .taken(tx, &Vec::from_iter(digests.iter().flatten().map(|(_, it)| it.as_str())))?,
    };
    let saved = zip(group, digests).map(|(response, digests)| saver.save(response, digests));
    let saved: Vec<Saved> = saved.collect::<Result<_>>()?;
    files::store::attach(tx, app, &saver.files)?;
    let finished = || zip(group, &saved).filter(|(_, saved)| saved.is_ok()).map(|(it, _)| it);
    for invitee in finished().filter_map(|response| response.invitee.as_ref()) {
        unfinished::store::delete_invitees(tx, app, invitee.number..=invitee.number)?;
    }
    let visits = Vec::from_iter(finished().filter_map(|response| response.visit.as_deref()));
    unfinished::store::delete(tx, app, &visits)?;

    if guard.mailer().is_some() {
        let receipt = |(response, saved): (&&ValidResponse, &Saved)| {
            let Ok(Fate::Stored(id) | Fate::Further(id)) = saved else { return None };
            receipts::of(&stored, id.number, &response.answers, id.at)
        };
        mail::queue(tx, zip(group, &saved).filter_map(receipt))?;
    }
    let last = saver.appender.last_number;
    announce(guard, tx, &stored, last, &find_subscribers(tx)?)?;
    saver.appender.finish(cache, tx)?;
    uniques.catch_up(tx, last)?;
    Ok(Progress::Saved(saved))
}

/// Tells webhooks, and whoever gets notices, of the responses up to number `last` that the commit adds.
fn announce(
    guard: &Guard,
    tx: &WriteTx,
    stored: &StoredApp,
    last: u64,
    subscribers: &Subscribers,
) -> Result<()> {
    let app = &stored.app;
    let numbers = stored.last_number + 1..=last;
    if !subscribers.is_empty() {
        for number in numbers.clone() {
            let id = (!app.settings.anonymous).then(|| number.to_string());
            subscribers.notify(tx, guard.now(), &json!({ "app": app.id, "id": id }))?;
        }
    }
    if guard.mailer().is_some() && !numbers.is_empty() {
        notices::queue(guard, tx, stored, numbers)?;
    }
    Ok(())
}

/// What is stored, with what the group has added so far.
struct Saver<'a> {
    guard: &'a Guard,
    tx: &'a WriteTx<'a>,
    app: &'a Arc<App>,
    appender: Appender<'a>,
    /// Each of these two is by the digest that is equal for repeats.
    stored_before: HashMap<String, u64>,
    added: HashMap<&'a str, (ResponseId, &'a Answers)>,
    /// After the number of the response that has each.
    files: Vec<(u64, &'a FileRef)>,
    /// The digests of unique answers.
    taken: HashSet<String>,
}

impl<'a> Saver<'a> {
    fn save(
        &mut self,
        response: &'a ValidResponse,
        digests: Vec<(&Field, String)>,
    ) -> Result<Saved> {
        let Self { guard, tx, app, .. } = *self;
        let ValidResponse { revision, answers, json, repeat_digest, visit_digest, invitee, .. } =
            response;
        if let Err(refusal) = response.check_form(app) {
            return Ok(Err(refusal));
        }
        if let Some((fate, earlier)) = self.earlier(repeat_digest.as_deref())? {
            let is_same = earlier.is_none_or(|earlier| earlier == *answers);
            return Ok(if is_same { Ok(fate) } else { Err(key_reused().into()) });
        }
        let first = self.earlier(visit_digest.as_deref())?;
        if let Some((fate, Some(earlier))) = &first
            && earlier == answers
        {
            return Ok(Ok(*fate));
        }
        if let Err(refusal) = response.check_sender(guard, tx, app, &self.appender.tally)? {
            return Ok(Err(refusal));
        }
        let mut problems = app.overbooked(answers, &self.appender.tally);
        let taken = digests.iter().filter(|(_, digest)| self.taken.contains(digest));
        problems.extend(taken.map(|(field, _)| app.problem(field.id.as_str(), TAKEN)));
        if !problems.is_empty() {
            return Ok(Err(Refusal::Taken(problems)));
        }
        let missing = self.missing_files(answers)?;
        if !missing.is_empty() {
            return Ok(Err(Refusal::Answers(missing)));
        }

        let at = guard.now();
        let digest =
            visit_digest.as_deref().filter(|_| first.is_none()).or(repeat_digest.as_deref());
        let number = self.appender.append(at, *revision, digest, answers, json)?;
        let id = ResponseId { number, at };
        if let Some(invitee) = invitee {
            invitations::store::set_response(tx, &app.id, invitee.number, number)?;
        }
        self.taken.extend(digests.into_iter().map(|(_, digest)| digest));
        self.added.extend(digest.map(|digest| (digest, (id, answers))));
        self.files.extend(answers.values().flat_map(|it| it.files()).map(|file| (number, file)));
        let follows_one = first.is_some_and(|(fate, _)| fate.in_view().is_some());
        Ok(Ok(if follows_one { Fate::Further(id) } else { Fate::Stored(id) }))
    }

    /// Of the response with this digest: what to tell someone who repeats it, and its answers unless
    /// they are being erased.
    fn earlier(&self, digest: Option<&str>) -> Result<Option<(Fate, Option<Answers>)>> {
        let Some(digest) = digest else { return Ok(None) };
        if let Some(&(id, answers)) = self.added.get(digest) {
            return Ok(Some((Fate::Repeated(id), Some(answers.clone()))));
        }
        let Some(&number) = self.stored_before.get(digest) else { return Ok(None) };
        let find = |state| responses::store::find(self.tx, &self.app.id, state, number);
        Ok(Some(match find(ResponseState::InView)? {
            Some(it) => (Fate::Repeated(ResponseId::of(&it)), Some(it.answers)),
            None => (Fate::Removed(number), find(ResponseState::Removed)?.map(|it| it.answers)),
        }))
    }

    /// An error for each file that was never uploaded, or has expired.
    fn missing_files(&self, answers: &Answers) -> Result<Vec<AnswerError>> {
        let Self { guard, tx, app, .. } = *self;
        let mut problems = Vec::new();
        for (key, answer) in answers {
            for file in answer.files() {
                if !files::store::is_available(tx, &app.id, file, guard.now())? {
                    let field = app.field(*key).map_or("", |field| field.id.as_str());
                    problems.push(app.problem(field, FILE_GONE.with([quoted(&file.name)])));
                }
            }
        }
        Ok(problems)
    }
}
