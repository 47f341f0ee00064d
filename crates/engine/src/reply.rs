//! What a request that was not refused comes to.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use formgate_commands::{Outcome, measure};
use formgate_gate::Impact;
use serde::{Deserialize, Serialize};

use serde_json::{Value, json};

use crate::Fault;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Reply {
    pub status: Status,
    pub message: String,
    /// One for each call, if they ran.
    pub results: Vec<Arc<Value>>,
    pub changes: Vec<Value>,
    pub impact: Arc<Value>,
    /// What `history undo` takes, if an app changed.
    pub operation: Option<String>,
    #[serde(skip)]
    pub has_more: bool,
    /// The result for people to read, when a command string asks for that.
    #[serde(skip)]
    pub text: Option<String>,
    #[serde(skip)]
    pub(crate) written: Option<Arc<Written>>,
}

/// The JSON of a reply that is sent many times, for each of the two routes.
#[derive(Debug)]
pub(crate) struct Written {
    data: String,
    quoted_result: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Done,
    DryRun { held_because: Option<String> },
    Held { approval: String, url: String, because: String },
}

impl Reply {
    /// The envelope's code.
    pub fn code(&self) -> u16 {
        if matches!(self.status, Status::Held { .. }) { 202 } else { 0 }
    }

    /// Everything but the message.
    pub fn data(&self) -> Value {
        json!(self.shape())
    }

    fn shape(&self) -> Shape<'_> {
        let Self { results, changes, impact, operation, .. } = self;
        let ran = Ran { results, changes, impact, operation };
        match &self.status {
            Status::Done => Shape::Done(ran),
            Status::DryRun { held_because } => Shape::DryRun {
                ran,
                dry_run: true,
                would_be_held: held_because.is_some(),
                held_because,
            },
            Status::Held { approval, url, because } => Shape::Held {
                approval_id: approval,
                approval_url: url,
                held_because: because,
                changes,
                impact,
            },
        }
    }

    /// The first call's result, or null.
    pub fn first(&self) -> &Value {
        self.results.first().map_or(&Value::Null, Arc::as_ref)
    }

    /// What a single call gives: its result, or what stands in for one that did not run.
    pub fn result(&self) -> Value {
        self.own_result().map_or_else(|| self.data(), Value::clone)
    }

    fn own_result(&self) -> Option<&Value> {
        self.results.first().map(Arc::as_ref).filter(|_| self.status == Status::Done)
    }

    /// [`Self::data`] as JSON.
    pub fn data_as_json(&self) -> Result<Cow<'_, str>, Fault> {
        Ok(match &self.written {
            Some(written) => written.data.as_str().into(),
            None => serde_json::to_string(&self.shape())?.into(),
        })
    }

    /// A JSON string that holds the JSON of [`Self::result`].
    pub fn result_as_json_string(&self) -> Result<Cow<'_, str>, Fault> {
        let json = match (&self.written, self.own_result()) {
            (Some(written), _) => return Ok(written.quoted_result.as_str().into()),
            (None, Some(result)) => serde_json::to_string(result)?,
            (None, None) => serde_json::to_string(&self.shape())?,
        };
        Ok(serde_json::to_string(&json)?.into())
    }

    /// Writes its JSON once, for all its clones, and returns the bytes that this takes.
    pub(crate) fn write_out(&mut self) -> Result<usize, Fault> {
        let (data, quoted_result) =
            (self.data_as_json()?.into_owned(), self.result_as_json_string()?.into_owned());
        let size = data.len() + quoted_result.len();
        self.written = Some(Arc::new(Written { data, quoted_result }));
        Ok(size)
    }
}

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum Shape<'a> {
    Done(Ran<'a>),
    DryRun {
        #[serde(flatten)]
        ran: Ran<'a>,
        dry_run: bool,
        would_be_held: bool,
        held_because: &'a Option<String>,
    },
    Held {
        approval_id: &'a str,
        approval_url: &'a str,
        held_because: &'a str,
        changes: &'a [Value],
        impact: &'a Value,
    },
}

#[derive(Serialize)]
struct Ran<'a> {
    results: &'a [Arc<Value>],
    changes: &'a [Value],
    impact: &'a Value,
    operation: &'a Option<String>,
}

impl From<Outcome> for Reply {
    fn from(Outcome { data, message, has_more }: Outcome) -> Self {
        static NO_IMPACT: LazyLock<Arc<Value>> =
            LazyLock::new(|| measure::totals(&Impact::default()).into());
        Self {
            status: Status::Done,
            message,
            results: vec![data.into()],
            changes: Vec::new(),
            impact: NO_IMPACT.clone(),
            operation: None,
            has_more,
            text: None,
            written: None,
        }
    }
}
