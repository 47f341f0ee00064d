//! The respondent's one narrow path, which can only append a response.

use formgate_commands::webhook::Event;
use formgate_forms::wording::answers::TAKEN;
use formgate_forms::{Answers, App, AppId, Intake, Problem, Reading, Tally};
use serde_json::{Map, Value, json};

use crate::group_commit::Claim;
use crate::respondent::{locked, no_form};
use crate::retry::{check_key, key_reused};
use crate::store::{Appender, Fault, Uniques, WriteTx};
use crate::webhooks::Listeners;
use crate::{Engine, Error, Form, secret};

pub struct Submission<'a> {
    /// What the answers are read against. Whether they are let in is decided by the head.
    pub form: &'a Form,
    /// By field id.
    pub answers: &'a Map<String, Value>,
    pub pass: Option<&'a str>,
    pub idempotency_key: Option<&'a str>,
}

/// Why a response was not stored.
#[derive(Debug, Clone)]
pub enum Refusal {
    Closed(Intake),
    Answers(Vec<Problem>),
    /// Good answers that others have beaten it to: a seat, or a unique value.
    Taken(Vec<Problem>),
    Other(Error),
}

/// A response that is on disk.
#[derive(Debug)]
pub struct Receipt {
    pub id: u64,
    pub answers: Answers,
}

/// A valid response that is on its way to the disk. Dropping this does not call it back.
#[must_use]
pub struct Pending(Claim<Checked, Stored>);

/// A response's id, or why it has none.
pub type Stored = Result<u64, Refusal>;

/// A valid response that waits for its commit.
pub struct Checked {
    app: AppId,
    revision: u64,
    answers: Answers,
    /// The answers as they are stored. The one thread that commits has enough to do.
    json: String,
    pass: Option<String>,
    /// Equal for repeats of one submission.
    once: Option<String>,
}

impl Engine {
    pub fn submit(&self, submission: &Submission<'_>) -> Result<Pending, Refusal> {
        let Submission { form, answers, pass, idempotency_key } = *submission;
        let Reading { answers, problems, .. } = form.app.read(answers);
        if !problems.is_empty() {
            // What is wrong with the answers describes the form, so it is only for those let in.
            self.admits(&self.form(&form.app.share_token)?, pass)?;
            return Err(Refusal::Answers(problems));
        }
        let json = serde_json::to_string(&answers).map_err(Fault::from)?;
        let once = match (idempotency_key, &form.nonce) {
            (Some(key), _) => check_key(key).map(|()| Some(secret::digest(&["key", key])))?,
            // Going back and changing an answer makes a new response, so that none is lost.
            (None, nonce) => nonce.as_ref().map(|it| secret::digest(&[it, &json])),
        };
        let (app, pass) = (form.app.id.clone(), pass.map(str::to_owned));
        let checked = Checked { app, revision: form.revision, answers, json, pass, once };
        Ok(Pending(self.submissions.join(checked)?))
    }

    /// A result is `None` if the response must come again, because the index of unique answers is
    /// still being filled.
    pub(crate) fn store_group(&self, group: &[&Checked]) -> Vec<Option<Stored>> {
        let mut by_app: Vec<_> = group.iter().copied().enumerate().collect();
        by_app.sort_by_key(|(_, checked)| &checked.app);
        let shares: Vec<_> = by_app.chunk_by(|(_, one), (_, next)| one.app == next.app).collect();
        let stored = self.store.append(&shares, |tx, share| self.store_share(tx, share));

        let mut results = vec![Some(Err(no_form().into())); group.len()];
        for (share, stored) in std::iter::zip(shares, stored) {
            let stored = stored.unwrap_or_else(|fault| vec![Some(Err(fault.into())); share.len()]);
            std::iter::zip(share, stored).for_each(|((place, _), result)| results[*place] = result);
        }
        results
    }

    /// Stores one app's responses. There are no results if the app has been purged.
    fn store_share(
        &self,
        tx: &WriteTx,
        share: &[(usize, &Checked)],
    ) -> Result<Vec<Option<Stored>>, Fault> {
        let head = share.first().map(|(_, first)| tx.app(&first.app)).transpose()?;
        let Some(head) = head.flatten() else { return Ok(Vec::new()) };
        let (mut appender, uniques) =
            (tx.appender(&head.app.id)?, Uniques::new(tx, &self.key, &head.app));
        let mut results = Vec::new();
        if !uniques.catch_up(appender.last_number)? {
            return Ok(vec![None; share.len()]);
        }
        let before = appender.last_number;
        for (_, checked) in share {
            results.push(Some(self.store_one(tx, &head.app, &mut appender, &uniques, checked)?));
            uniques.catch_up(appender.last_number)?;
        }
        let (app, now) = (&head.app.id, self.now());
        let listeners = Listeners::of(tx, Event::Response, Some(app))?;
        for number in before + 1..=appender.last_number {
            listeners.tell(tx, now, || json!({ "app": app, "id": number.to_string() }))?;
        }
        appender.finish()?;
        Ok(results)
    }

    /// Every check is against the head, and against the responses before it in its own group.
    fn store_one(
        &self,
        tx: &WriteTx,
        head: &App,
        appender: &mut Appender<'_>,
        uniques: &Uniques<'_>,
        Checked { app, revision, answers, json, pass, once }: &Checked,
    ) -> Result<Stored, Fault> {
        if let Some(earlier) =
            once.as_ref().map(|once| tx.response_sent_as(app, once)).transpose()?.flatten()
        {
            return Ok(if earlier.answers == *answers {
                Ok(earlier.number)
            } else {
                Err(key_reused().into())
            });
        }
        if let Err(refusal) = self.lets_through(head, &appender.tally, pass.as_deref()) {
            return Ok(Err(refusal));
        }
        let mut taken = head.overbooked(answers, &appender.tally);
        taken.extend(
            uniques.taken(answers)?.iter().map(|field| head.problem(field.id.as_str(), TAKEN)),
        );
        if !taken.is_empty() {
            return Ok(Err(Refusal::Taken(taken)));
        }
        appender.append(self.now(), *revision, once.as_deref(), answers, json).map(Ok)
    }

    /// Whether the form takes a response now from someone with this pass.
    pub fn admits(&self, head: &Form, pass: Option<&str>) -> Result<(), Refusal> {
        self.lets_through(&head.app, &head.tally, pass)
    }

    fn lets_through(&self, app: &App, tally: &Tally, pass: Option<&str>) -> Result<(), Refusal> {
        match app.intake(tally, self.now()) {
            Intake::Open if self.lets_in(app, pass) => Ok(()),
            Intake::Open => Err(locked(app.settings.access).into()),
            closed => Err(Refusal::Closed(closed)),
        }
    }
}

impl Pending {
    pub async fn stored(self) -> Result<Receipt, Refusal> {
        receipt(self.0.await.ok())
    }

    /// The same, for a thread that may block.
    pub fn wait(self) -> Result<Receipt, Refusal> {
        receipt(self.0.blocking_recv().ok())
    }
}

fn receipt(committed: Option<(Checked, Stored)>) -> Result<Receipt, Refusal> {
    let (checked, id) = committed.ok_or_else(|| Fault::new("the commit was cut short"))?;
    Ok(Receipt { id: id?, answers: checked.answers })
}

impl<E: Into<Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::Other(error.into())
    }
}
