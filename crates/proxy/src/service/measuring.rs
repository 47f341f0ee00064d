//! The first step of a write: in its turn, it makes its declared read, and is counted.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use formgate_base::{Error, Result};
use formgate_db::WriteTx;
use formgate_guard::Guard;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::calls::reads;
use crate::command::{Before, Call, Command, Count, Source};
use crate::upstream::{Connection, NoReply, Turn, mask};

/// It is stored with a held request, so its members' names are part of the store's format.
#[derive(Clone, Serialize, Deserialize)]
pub struct Measured {
    pub counts: BTreeMap<String, u64>,
    /// Why it was not fully counted, in sentences that hold nothing which was read.
    pub doubts: Vec<String>,
    /// A keyed digest of what the read returned, if it returned anything.
    pub read_digest: Option<String>,
    #[serde(skip)]
    live: Option<Rc<Live>>,
}

/// What only the request that took the measure has. No other write is sent while this exists.
struct Live {
    connection: Connection,
    read: Read,
    /// `read` as it is kept for an owner.
    kept: Option<String>,
    _turn: Turn,
}

enum Read {
    Undeclared,
    Returned(Value),
    /// The upstream has said that there is nothing there.
    NotFound,
    /// The upstream replied with this error, or the read's arguments could not be made.
    Failed(String),
    NoReply(NoReply),
}

impl Measured {
    pub fn take(guard: &Guard, call: &Call, turn: Turn) -> Result<Self> {
        let command = &call.command;
        let args = Value::Object(call.args.clone());
        let read = match &command.before {
            Some((before, reader)) => Read::make(before, reader, &args)?,
            None => Read::Undeclared,
        };
        let connection = command.connect()?;

        let mut counts = BTreeMap::new();
        let mut doubts = Vec::from_iter(read.doubt().map(str::to_owned));
        for (measure, count) in &command.counts {
            match read.count(count, &args) {
                Some(count) => drop(counts.insert(measure.clone(), count)),
                None => doubts.push(format!("The count {measure} could not be made.")),
            }
        }
        let returned = read.returned();
        let read_digest = returned.clone().map(|mut value| {
            value.sort_all_objects();
            guard.key().digest(&["read", &value.to_string()])
        });
        let kept = returned.or_else(|| read.failure()).map(|mut value| {
            mask(&mut value, &call.secret_texts());
            value.to_string()
        });
        let live = Some(Rc::new(Live { connection, read, kept, _turn: turn }));
        Ok(Self { counts, doubts, read_digest, live })
    }

    /// For an approval. A read that gets no reply shows no change, so the request must go on waiting.
    pub fn take_again(&self, guard: &Guard, call: &Call) -> Result<Self> {
        let turn = call.command.upstream.take_turn()?;
        // An approval must not be spent on a session that has ended unnoticed.
        call.command.upstream.refresh();
        let again = Self::take(guard, call, turn)?;
        match &again.live()?.read {
            Read::NoReply(cause) if self.read_digest.is_some() => Err(call
                .command
                .upstream
                .gave_no_reply(cause)
                .hint("nothing was sent, and the request still waits")),
            _ => Ok(again),
        }
    }

    pub fn connection(&self) -> Result<Connection> {
        Ok(self.live()?.connection.clone())
    }

    /// `id` is that of the write's call, or of its held request.
    pub fn keep_read(&self, tx: &WriteTx, id: u64, now: Timestamp) -> Result<()> {
        self.live()?.kept.as_ref().map_or(Ok(()), |read| reads::keep(tx, id, read, now))
    }

    fn live(&self) -> Result<&Live> {
        self.live.as_deref().ok_or_else(|| Error::internal("a write has no turn"))
    }
}

impl Read {
    /// It is an error if the upstream cannot be reached, since the write could not be sent either.
    fn make(before: &Before, reader: &Arc<Command>, args: &Value) -> Result<Self> {
        let Some(mut given) = before.args_for(args) else {
            return Ok(Self::Failed("The call lacks an argument that the read needs".into()));
        };
        if reader.upstream.is_exec() {
            given.insert("json".into(), true.into());
        }
        Ok(match reader.parse(&given).and_then(|read| read.read()) {
            Ok(Ok(reply)) if !reply.is_error => Self::Returned(reply.data()),
            Ok(Ok(reply)) => match (reply.text(), &before.not_found) {
                (error, Some(start)) if error.starts_with(start) => Self::NotFound,
                (error, _) => Self::Failed(error),
            },
            Ok(Err(cause)) => Self::NoReply(cause),
            Err(outage) if outage.is_fault() => return Err(outage),
            Err(refusal) => Self::Failed(refusal.to_string()),
        })
    }

    fn count(&self, count: &Count, args: &Value) -> Option<u64> {
        match (self, count) {
            (Self::NotFound, Count::Of(Source::Before(_))) => Some(0),
            (Self::Returned(read), _) => count.of(args, Some(read)),
            _ => count.of(args, None),
        }
    }

    fn doubt(&self) -> Option<&'static str> {
        match self {
            Self::Undeclared | Self::Returned(_) | Self::NotFound => None,
            Self::Failed(_) => {
                Some("The read that comes before it failed, so nothing shows what it touches.")
            }
            Self::NoReply(_) => Some(
                "The read that comes before it got no reply, so nothing shows what it touches.",
            ),
        }
    }

    fn returned(&self) -> Option<Value> {
        match self {
            Self::Returned(value) => Some(value.clone()),
            Self::NotFound => Some(json!({ "notFound": true })),
            Self::Undeclared | Self::Failed(_) | Self::NoReply(_) => None,
        }
    }

    fn failure(&self) -> Option<Value> {
        match self {
            Self::Failed(cause) | Self::NoReply(NoReply(cause)) => {
                Some(json!({ "theReadFailed": cause }))
            }
            Self::Undeclared | Self::Returned(_) | Self::NotFound => None,
        }
    }
}
