//! Taking a response: refusing it if its answers are wrong, or waiting until it is on disk.

use std::sync::{Arc, mpsc};

use formgate_base::{Error, Result};
use formgate_guard::crypto::digest;
use formgate_guard::idempotency::check_key;
use formgate_model::{Answer, Reading};

use super::committer::{self, Pending};
use super::form::Form;
use super::lock::check_open_to;
use super::queue::Queue;
use super::receipt::{Fate, Receipt};
use super::refusal::{Refusal, outdated};
use super::valid::{Saved, ValidResponse};
use crate::responses::write::stored_size;
use crate::state::Forms;

/// The one way to add a respondent's response.
pub struct Submissions {
    forms: Arc<Forms>,
    queue: Arc<Queue<Pending>>,
}

pub struct Submission<'a> {
    /// What the answers were read against. Whether they are let in depends on the form as it stands.
    pub form: &'a Form,
    pub reading: Reading<'a>,
    pub pass: Option<&'a str>,
    pub idempotency_key: Option<&'a str>,
}

impl Submissions {
    /// Starts the threads that commit responses. They end when this is dropped.
    pub fn start(forms: Arc<Forms>) -> Result<Self> {
        let queue = Arc::new(Queue::new());
        committer::start(&forms, &queue)?;
        Ok(Self { forms, queue })
    }

    /// [`Self::begin`], for a caller that has a thread to wait with.
    pub fn submit(&self, submission: Submission<'_>) -> Result<Receipt, Refusal> {
        let (sender, result) = mpsc::channel();
        self.begin(submission, move |saved| drop(sender.send(saved)))?;
        result.recv().map_err(Error::internal)?
    }

    /// Checks a response, and queues it. `done` is called, from any thread, once the response is on
    /// disk or has been refused. Returns about how many bytes it will take in the store.
    pub fn begin(
        &self,
        submission: Submission<'_>,
        done: impl FnOnce(Result<Receipt, Refusal>) + Send + 'static,
    ) -> Result<u64, Refusal> {
        let Submission { form, reading, pass, idempotency_key } = submission;
        let is_discarded = reading.is_discarded();
        let Reading { answers, problems, .. } = reading;
        if is_discarded || !problems.is_empty() {
            if form.is_remembered {
                return Err(outdated().into());
            }

            // Either reply describes the form, so it is only for those let in.
            check_open_to(&self.forms, &form.reopen(&self.forms)?, pass)?;
        }
        if !problems.is_empty() {
            return Err(Refusal::Answers(problems));
        }
        if is_discarded {
            let files = Vec::from_iter(answers.values().flat_map(Answer::files).cloned());
            form.forget_unsent(&self.forms, &files)?;
            let fate = Fate::Discarded { follows_a_response: form.has_response(&self.forms)? };
            done(Ok(Receipt { fate, answers }));
            return Ok(0);
        }
        let json = serde_json::to_string(&answers).map_err(Error::internal)?;
        let (repeat_digest, visit_digest) = if let Some(key) = idempotency_key {
            check_key(key)?;
            (Some(digest(&["key", key])), None)
        } else {
            // Going back and changing an answer makes a new response, so that none is lost.
            (form.repeat_digest(&json), form.visit_digest())
        };
        let bytes = stored_size(&form.app, &answers);
        let response = ValidResponse {
            is_remembered: form.is_remembered,
            visit: form.visit().map(str::to_owned),
            invitee: form.invitee.clone(),
            drawn: form.app.clone(),
            revision: form.revision,
            answers,
            json,
            pass: pass.map(str::to_owned),
            repeat_digest,
            visit_digest,
        };
        let done = Box::new(|ValidResponse { answers, .. }, saved: Saved| {
            done(saved.map(|fate| Receipt { fate, answers }));
        });
        self.queue.join(&form.app.id, Pending { response, done }, bytes as usize)?;
        Ok(bytes)
    }
}

impl Drop for Submissions {
    fn drop(&mut self) {
        self.queue.close();
    }
}
