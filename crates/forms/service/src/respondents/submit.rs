//! Taking a response: checking its answers, and waiting until it is on disk.

use std::sync::Arc;

use formgate_base::{Error, Result};
use formgate_guard::crypto::digest;
use formgate_guard::idempotency::check_key;
use formgate_model::{Answers, Reading};
use serde_json::{Map, Value};

use super::form::{Form, open_form};
use super::group_commit::{self, Queue};
use super::lock::check_open_to;
use super::refusal::Refusal;
use super::store::{Saved, ValidResponse, save_group};
use crate::state::Forms;

/// The one way to add a respondent's response.
pub struct Submissions {
    forms: Arc<Forms>,
    queue: Queue<ValidResponse, Saved>,
}

pub struct Submission<'a> {
    /// What the answers are read against. Whether they are let in depends on the form as it stands.
    pub form: &'a Form,
    /// By field id.
    pub answers: &'a Map<String, Value>,
    pub pass: Option<&'a str>,
    pub idempotency_key: Option<&'a str>,
}

/// A response that is on disk.
#[derive(Debug)]
pub struct Receipt {
    pub id: u64,
    pub answers: Answers,
}

impl Submissions {
    /// Starts the thread that commits responses. It ends when this is dropped.
    pub fn start(forms: Arc<Forms>) -> Result<Self> {
        let (queue, writer) = group_commit::queue();
        // The thread must not keep the store open once everything else has let go of it.
        let weak = Arc::downgrade(&forms);
        writer.start(move |group| {
            weak.upgrade().map(|it| save_group(&it, group)).unwrap_or_default()
        })?;
        Ok(Self { forms, queue })
    }

    pub fn submit(&self, submission: &Submission<'_>) -> Result<Receipt, Refusal> {
        let Submission { form, answers, pass, idempotency_key } = *submission;
        let Reading { answers, problems, .. } = form.app.read(answers);
        if !problems.is_empty() {
            // What is wrong with the answers describes the form, so it is only for those let in.
            check_open_to(&self.forms, &open_form(&self.forms, &form.app.share_token)?, pass)?;
            return Err(Refusal::Answers(problems));
        }
        let json = serde_json::to_string(&answers).map_err(Error::internal)?;
        let repeat_digest = if let Some(key) = idempotency_key {
            check_key(key)?;
            Some(digest(&["key", key]))
        } else {
            // Going back and changing an answer makes a new response, so that none is lost.
            form.nonce.as_ref().map(|nonce| digest(&[nonce, &json]))
        };
        let claim = self.queue.join(ValidResponse {
            app: form.app.id.clone(),
            revision: form.revision,
            answers,
            json,
            pass: pass.map(str::to_owned),
            repeat_digest,
        })?;
        let (response, saved) =
            claim.recv().map_err(|_| Error::internal("the commit was cut short"))?;
        Ok(Receipt { id: saved?, answers: response.answers })
    }
}
