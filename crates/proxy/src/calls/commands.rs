//! `assess call`: an owner's view of the writes that were sent.

use formgate_base::{Error, Result, abridge, command, quoted, text};
use formgate_db::Tx;
use formgate_gate::{Effect, Impact};
use formgate_guard::command::layout::{self, Block};
use formgate_guard::command::{Command, Outcome, Paging, Time};
use formgate_guard::{Action, Context, Guarded, Identity, Permitted, Query, members};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::reads::{self, KeptRead};
use super::store::{self, Record, State};

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct CallView {
    /// The number of its audit entry.
    pub id: String,
    pub at: Time,
    pub actor: Identity,
    pub upstream: String,
    pub command: String,
    pub state: State,
    /// Why it failed, or why its outcome is unknown.
    pub cause: Option<String>,
    /// An owner has found out what came of it, though it is unknown.
    pub checked: bool,
    /// The request that it was held as.
    pub request: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct CallDetails {
    #[serde(flatten)]
    pub call: CallView,
    /// What its declared read returned, just before it was sent.
    pub before: Option<KeptRead>,
    /// Only an approved call's is kept.
    pub reply: Option<Value>,
}

/// List the writes of the last 30 days, newest first, with what came of each.
#[derive(Deserialize, JsonSchema)]
pub struct List {
    /// Only calls in this state
    state: Option<State>,
    /// Only calls to this upstream
    upstream: Option<String>,
    /// Only unknown calls that no owner has looked into
    #[serde(default)]
    unchecked: bool,
    #[serde(flatten)]
    paging: Paging,
}

impl Command for List {
    const PATH: &str = "assess call list";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--state unknown";
    type Output = Vec<CallView>;

    fn layout(calls: &Self::Output) -> Vec<Block> {
        layout::table(calls, |it| members!(it => id, state, at, actor, command))
    }
}

impl<S: Guarded> Query<S> for List {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_, S>) -> Result<Outcome<Self::Output>> {
        let Self { state, upstream, unchecked, paging } = self;
        let records = store::list(cx.tx, *state, upstream.as_deref(), *unchecked, *paging)?;
        let view = |it: Record| Record { command: abridge(&it.command, 2_000), ..it }.into();
        Ok(paging.outcome(records.into_iter().map(view)))
    }
}

/// Show a write, with what the read before it returned.
#[derive(Deserialize, JsonSchema)]
pub struct Show {
    /// The call's id
    id: String,
}

impl Command for Show {
    const PATH: &str = "assess call show";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--id 57";
    type Output = CallDetails;

    fn layout(CallDetails { call, before, reply }: &CallDetails) -> Vec<Block> {
        let mut blocks =
            layout::pairs(members!(call => id, state, cause, at, actor, command, request));
        blocks.extend(before.iter().flat_map(ShowRead::layout));
        if let Some(reply) = reply {
            blocks.extend([Block::Heading("Its reply".into()), Block::Json(reply.clone())]);
        }
        blocks
    }
}

impl<S: Guarded> Query<S> for Show {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_, S>) -> Result<Outcome<CallDetails>> {
        let record = find(cx.tx, &self.id)?;
        let before = reads::find(cx.tx, record.id, cx.now)?;
        let reply = store::reply(cx.tx, record.id)?;
        Ok(Outcome::new(CallDetails { call: record.into(), before, reply }))
    }
}

/// Show what the read before a write returned, or why it failed. It works for a request that waits too.
#[derive(Deserialize, JsonSchema)]
pub struct ShowRead {
    /// The id of a request or of a call
    id: String,
}

impl Command for ShowRead {
    const PATH: &str = "assess call before";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--id 57";
    type Output = KeptRead;

    fn layout(KeptRead { content, size, is_cut, .. }: &KeptRead) -> Vec<Block> {
        let mut blocks = vec![Block::Heading("What the read before it returned".into())];
        blocks.extend(is_cut.then(|| Block::Text(format!("This is the start of {size} bytes."))));
        blocks
            .push(serde_json::from_str(content).map_or(Block::Text(content.clone()), Block::Json));
        blocks
    }
}

impl<S: Guarded> Query<S> for ShowRead {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_, S>) -> Result<Outcome<KeptRead>> {
        let read = self.id.parse().map_or(Ok(None), |id| reads::find(cx.tx, id, cx.now))?;
        let missing = || Error::not_found(format!("No read is kept for {}", quoted(&self.id)));
        read.map(Outcome::new).ok_or_else(missing)
    }
}

/// Record that you have found out what came of an unknown write. Nothing is sent.
#[derive(Deserialize, JsonSchema)]
pub struct Checked {
    /// The call's id
    id: String,
}

impl Command for Checked {
    const PATH: &str = "assess call mark-checked";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--id 57 --reason \"It had been deleted\"";
    type Output = CallView;
}

impl<S: Guarded> Action<S> for Checked {
    type Plan = Record;

    fn plan(&self, cx: &Context<'_, S>) -> Result<(Record, Impact)> {
        match find(cx.tx, &self.id)? {
            Record { id, is_checked: true, .. } => {
                Err(Error::conflict(format!("Call {id} has been checked already")))
            }
            record @ Record { state: State::Unknown, .. } => Ok((record, Impact::default())),
            Record { id, state, .. } => {
                Err(Error::conflict(format!("Call {id} is not unknown: it has {state}")))
            }
        }
    }

    fn apply(&self, _: &Context<'_, S>, plan: Permitted<'_, Record>) -> Result<Outcome<CallView>> {
        let (record, tx) = plan.open();
        store::mark_checked(&tx, record.id)?;
        let message = format!("Marked call {} as checked.", record.id);
        Ok(Outcome::new(Record { is_checked: true, ..record }.into()).say(message))
    }
}

fn find(tx: &Tx, id: &str) -> Result<Record> {
    id.parse().map_or(Ok(None), |id| store::find(tx, id))?.ok_or_else(|| {
        Error::not_found(format!("No call {} in the last 30 days", quoted(id)))
            .hint(text![command("call list"), " shows them"])
    })
}

impl From<Record> for CallView {
    fn from(record: Record) -> Self {
        let Record { id, at, actor, upstream, command, state, cause, is_checked, request } = record;
        let (id, request) = (id.to_string(), request.map(|id| id.to_string()));
        Self {
            id,
            at: Time(at),
            actor,
            upstream,
            command,
            state,
            cause,
            checked: is_checked,
            request,
        }
    }
}
