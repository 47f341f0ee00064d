//! The reply to a request that was not refused.

use std::mem::take;

use formgate_base::{Error, Result, Text, either, text};
use formgate_gate::line::MASK;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::command::{Command, Output, Spec, brief};
use crate::dispatch::{Answer, Dispatch};
use crate::measure::Totals;
use crate::seam::{ActionDetails, ChangeView};

/// It is stored as JSON under an idempotency key, so its members' names are part of the format.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Reply {
    pub status: Status,
    pub message: Text,
    /// The output of each call, if they ran. [`Self::output`] gives one its type back.
    pub results: Vec<Output>,
    /// Each is a [`Guarded::Change`](crate::Guarded::Change).
    pub changes: Vec<Output>,
    pub impact: Totals,
    /// Sentences about what the request does that may not be meant. The message ends with them.
    #[serde(default)]
    pub warnings: Vec<String>,
    /// Stands for exactly what the request does: see [`Batch::as_previewed`](crate::Batch).
    #[serde(skip)]
    pub fingerprint: String,
    /// It is an earlier request's, under the same `Idempotency-Key`.
    #[serde(skip)]
    pub is_repeat: bool,
    /// What an action does, for an owner who is asked to confirm it. No other caller is sent this.
    #[serde(skip)]
    pub details: Option<ActionDetails>,
    /// The id by which the change can be undone, if there is one.
    pub operation: Option<String>,
    /// The result is a page of a list, and not the last.
    #[serde(skip)]
    pub has_more: bool,
    /// How long the whole list is, if that is known.
    #[serde(skip)]
    pub total: Option<u64>,
    /// The result laid out for people, when a command string asks for that.
    #[serde(skip)]
    pub text: Option<String>,
    /// Its results and changes have been cut down, and no longer have their types.
    #[serde(skip)]
    pub is_brief: bool,
    /// See [`Answer::has_failed`].
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_failed: bool,
    /// See [`Answer::note`]. The message ends with it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// Only within the pipeline: the write has been recorded, and is still to be sent.
    #[serde(skip)]
    pub dispatch: Option<Dispatch>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    #[default]
    Done,
    DryRun {
        held_because: Option<String>,
    },
    Held {
        approval: String,
        url: String,
        because: String,
    },
    /// The edits are in the caller's draft, which is the request `approval`.
    Drafted {
        approval: String,
        url: String,
        because: String,
        preview_url: Option<String>,
    },
}

impl Reply {
    /// The envelope's code.
    pub fn code(&self) -> u16 {
        match (self.is_waiting(), self.has_failed) {
            (true, _) => 202,
            // "Failed Dependency". Clients send a request again after a code from 500.
            (false, true) => 424,
            (false, false) => 0,
        }
    }

    /// Whether it is held or drafted, and so has not run.
    pub fn is_waiting(&self) -> bool {
        matches!(self.status, Status::Held { .. } | Status::Drafted { .. })
    }

    /// The output of the first call, which was to `C`.
    pub fn output<C: Command>(&self) -> Result<C::Output> {
        let result = self.results.first().ok_or_else(|| Error::internal("no call has run"))?;
        result.parse()
    }

    pub fn changes_as<C: DeserializeOwned>(&self) -> Result<Vec<C>> {
        self.changes.iter().map(Output::parse).collect()
    }

    /// The envelope's data: everything but the message.
    pub fn into_data(self) -> Value {
        self.into_members().into_iter().collect()
    }

    /// [`Self::into_data`] as JSON text. The results and the changes are JSON text already, and are
    /// copied in without being parsed.
    pub fn into_data_json(mut self) -> String {
        // A brief reply leaves out an empty list, so its lists cannot be taken out first.
        if self.is_brief {
            return self.into_data().to_string();
        }
        let results = take(&mut self.results);
        let changes = take(&mut self.changes);
        let items = |list: &[Output]| Vec::from_iter(list.iter().map(Output::as_json)).join(",");
        let members = self.into_members().into_iter().map(|(name, value)| match name {
            "results" => format!(r#""results":[{}]"#, items(&results)),
            "changes" => format!(r#""changes":[{}]"#, items(&changes)),
            _ => format!(r#""{name}":{value}"#),
        });
        format!("{{{}}}", Vec::from_iter(members).join(","))
    }

    fn into_members(self) -> Vec<(&'static str, Value)> {
        let Self { status, results, changes, impact, operation, is_brief, .. } = self;
        let changes = ("changes", changes.into());
        let impact = ("impact", json!(impact));
        let mut members: Vec<(&str, Value)> = match status {
            Status::Done => {
                vec![("results", results.into()), changes, impact, ("operation", operation.into())]
            }
            Status::DryRun { held_because } => vec![
                ("results", results.into()),
                changes,
                impact,
                ("operation", operation.into()),
                ("dryRun", true.into()),
                ("wouldBeHeld", held_because.is_some().into()),
                ("heldBecause", held_because.into()),
            ],
            Status::Held { approval, url, because } => vec![
                ("approvalId", approval.into()),
                ("approvalUrl", url.into()),
                ("heldBecause", because.into()),
                changes,
                impact,
            ],
            Status::Drafted { approval, url, because, preview_url } => vec![
                ("drafted", true.into()),
                ("approvalId", approval.into()),
                ("approvalUrl", url.into()),
                ("previewUrl", preview_url.into()),
                ("heldBecause", because.into()),
                changes,
                impact,
            ],
        };
        if is_brief {
            let is_empty = |it: &Value| it.is_null() || *it == json!([]) || *it == json!({});
            // The message says why it waits.
            members.retain(|(name, value)| *name != "heldBecause" && !is_empty(value));
        }
        members
    }

    /// What a single call gives: its output or, if it did not run, the reply's data.
    pub fn into_result(mut self) -> Value {
        if self.status == Status::Done && !self.results.is_empty() {
            self.results.swap_remove(0).into()
        } else {
            self.into_data()
        }
    }

    /// Makes `message`, and then the warnings, the reply's message.
    pub(crate) fn saying(self, mut message: Text) -> Self {
        for warning in &self.warnings {
            message.push_sentence(warning.clone());
        }
        Self { message, ..self }
    }

    /// Adds what another program answered.
    pub(crate) fn answered(mut self, Answer { output, message, has_failed, note }: Answer) -> Self {
        self.results.extend(output);
        self.message.push_sentence(message);
        self.message.push_sentence(note.clone().unwrap_or_default());
        Self { has_failed, note, dispatch: None, ..self }
    }

    /// The same reply, from a transaction that was rolled back.
    pub(crate) fn into_dry_run(self) -> Self {
        const OPENING: &str = "Dry run: nothing changed. It would";
        let (reply, held_because) = match self.status.clone() {
            Status::Held { because, .. } => {
                (self.saying(text!["{OPENING} wait for an owner: {because}."]), Some(because))
            }
            Status::Drafted { because, .. } => {
                let message = text!["{OPENING} go to your draft, and not be live: {because}."];
                (self.saying(message), Some(because))
            }
            Status::Done if self.dispatch.is_some() => {
                (Self { dispatch: None, ..self }.saying(text!["{OPENING} be sent."]), None)
            }
            Status::Done | Status::DryRun { .. } => {
                let opening = either(format!("{OPENING} say: "), "Nothing has changed yet. ");
                (Self { message: text![opening, self.message], ..self }, None)
            }
        };
        Self { status: Status::DryRun { held_because }, operation: None, ..reply }
    }

    /// Keeps the result of the last call, which was to `spec`, and the measures that are not zero. It
    /// lists changes only if they are still to be decided on.
    pub(crate) fn into_brief<C: ChangeView>(mut self, spec: &Spec) -> Result<Self> {
        // An approval's results are those of the calls that it ran, and a long batch's may be null.
        let shorten = |it| (spec.brief)(&it).unwrap_or_else(|_| brief::compact(&it)).into();
        let result = self.results.pop().map(shorten);
        let (result, changes) = match self.status {
            Status::Done | Status::Drafted { .. } => (result, Vec::new()),
            Status::Held { .. } | Status::DryRun { .. } => {
                let changes = brief::changes(self.changes_as::<C>()?.iter().map(C::brief));
                (result.filter(|_| changes.is_empty()), changes)
            }
        };
        Ok(Self {
            results: Vec::from_iter(result),
            changes: changes.into_iter().map(|it| Value::from(it).into()).collect(),
            impact: self.impact.without_zeros(),
            is_brief: true,
            ..self
        })
    }

    /// Masks the member that [`Command::SECRET`] names.
    pub(crate) fn mask(&mut self, secret: Option<&str>) {
        let Some(name) = secret else { return };
        for result in &mut self.results {
            let mut members = result.to_value();
            if let Some(secret) = members.get_mut(name) {
                *secret = MASK.into();
                *result = members.into();
            }
        }
    }
}
