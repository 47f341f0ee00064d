//! What a request that was not refused comes to.

use std::sync::{Arc, LazyLock};

use formgate_commands::{Outcome, measure};
use formgate_gate::Impact;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Reply {
    pub status: Status,
    pub message: String,
    /// One for each call, if they ran.
    pub results: Vec<Data>,
    pub changes: Vec<Value>,
    pub impact: Arc<Value>,
    /// What `history undo` takes, if an app changed.
    pub operation: Option<String>,
    #[serde(skip)]
    pub has_more: bool,
    /// The result for people to read, when a command string asks for that.
    #[serde(skip)]
    pub text: Option<String>,
}

/// One call's result.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Data {
    Value(Value),
    /// JSON that was kept from an earlier request.
    #[serde(skip_deserializing)]
    Written(Arc<Written>),
}

#[derive(Debug, Serialize)]
#[serde(transparent)]
pub struct Written {
    json: Box<RawValue>,
    /// The same inside a JSON string.
    #[serde(skip)]
    quoted: Box<RawValue>,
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
    pub fn data(&self) -> impl Serialize + '_ {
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

    /// What a single call gives: its result, or what stands in for one that did not run.
    pub fn result(&self) -> Value {
        self.own_result().map_or_else(|| json!(self.data()), |result| json!(result))
    }

    /// The same as a string that holds its JSON.
    pub fn result_as_text(&self) -> impl Serialize + '_ {
        match self.own_result() {
            Some(Data::Written(written)) => Text::Quoted(&written.quoted),
            Some(Data::Value(result)) => Text::Plain(result.to_string()),
            None => Text::Plain(self.result().to_string()),
        }
    }

    fn own_result(&self) -> Option<&Data> {
        self.results.first().filter(|_| self.status == Status::Done)
    }
}

impl Written {
    pub(crate) fn new(value: &Value) -> serde_json::Result<Self> {
        let json = to_raw_value(value)?;
        Ok(Self { quoted: to_raw_value(json.get())?, json })
    }

    pub(crate) fn size(&self) -> usize {
        self.json.get().len() + self.quoted.get().len()
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Text<'a> {
    Quoted(&'a RawValue),
    Plain(String),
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
    results: &'a [Data],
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
            results: vec![Data::Value(data)],
            changes: Vec::new(),
            impact: NO_IMPACT.clone(),
            operation: None,
            has_more,
            text: None,
        }
    }
}
