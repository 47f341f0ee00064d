//! Reading an app's history.

use formgate_base::{Error, Result, abridge, command, quoted, text};
use formgate_db::Tx;
use formgate_gate::Effect;
use formgate_guard::command::layout::Block;
use formgate_guard::command::{Command, Outcome, Paging, Time, brief, layout, non_empty};
use formgate_guard::{ChangeView, Identity, Query, audit, members};
use formgate_model::AppId;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::store::{self, RevisionRow};
use crate::edit::FormChange;
use crate::state::{Context, Forms};
use crate::stored::any_app;

/// The members of an operation that `--brief` leaves out.
const NOT_BRIEF: [&str; 3] = ["command", "headline", "revision"];

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct OperationView {
    pub id: String,
    pub revision: u64,
    pub at: Time,
    pub actor: Identity,
    pub summary: String,
    /// The summary in an owner's words.
    #[serde(default)]
    pub headline: String,
    pub command: String,
    pub reason: Option<String>,
    /// The id of the operation that this one reversed.
    pub undoes: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct OperationDetails {
    #[serde(flatten)]
    pub operation: OperationView,
    pub changes: Vec<FormChange>,
}

impl OperationView {
    fn new(tx: &Tx, row: RevisionRow) -> Result<Self> {
        let audit::Entry { actor, command, reason, .. } = audit::entry(tx, row.operation)?;
        Ok(Self {
            id: row.operation.to_string(),
            revision: row.number,
            at: Time(row.at),
            actor,
            summary: row.summary,
            headline: row.headline,
            command,
            reason: non_empty(reason),
            undoes: row.undoes.map(|id| id.to_string()),
        })
    }
}

/// List the operations that changed an app, newest first.
#[derive(Deserialize, JsonSchema)]
pub struct List {
    app: AppId,
    #[serde(flatten)]
    paging: Paging,
}

impl Command for List {
    const PATH: &str = "assess history list";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123";
    type Output = Vec<OperationView>;

    fn layout(operations: &Self::Output) -> Vec<Block> {
        layout::table(operations, |it| members!(it => id, revision, at, actor, summary))
    }

    fn brief(operations: &Self::Output) -> Value {
        brief::without(operations, &NOT_BRIEF)
    }
}

impl Query<Forms> for List {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<Self::Output>> {
        any_app(cx, &self.app)?;
        let mut operations = Vec::new();
        for row in store::rows(cx.tx, &self.app, self.paging)? {
            let view = OperationView::new(cx.tx, row)?;
            operations.push(OperationView { command: abridge(&view.command, 2_000), ..view });
        }
        Ok(self.paging.outcome(operations))
    }
}

/// Show each change that one operation made.
#[derive(Deserialize, JsonSchema)]
pub struct Show {
    app: AppId,
    /// The operation's id
    id: String,
}

impl Command for Show {
    const PATH: &str = "assess history show";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app abc123 --id 42";
    type Output = OperationDetails;

    fn layout(OperationDetails { operation, changes }: &OperationDetails) -> Vec<Block> {
        let mut blocks =
            layout::pairs(members!(operation => id, revision, at, actor, command, reason, undoes));
        blocks.extend(FormChange::layout(changes));
        blocks
    }

    fn brief(details: &Self::Output) -> Value {
        let mut short = brief::without(&details.operation, &NOT_BRIEF);
        short["changes"] = brief::changes(details.changes.iter().map(FormChange::brief)).into();
        short
    }
}

impl Query<Forms> for Show {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_>) -> Result<Outcome<OperationDetails>> {
        let stored = any_app(cx, &self.app)?;
        let (tally, app) = (stored.shown_tally(), stored.app);
        let row = self.id.parse().map_or(Ok(None), |id| store::row(cx.tx, &app.id, id))?;
        let row = row.ok_or_else(|| no_such_operation(&app.id, &self.id))?;
        let revisions = store::revisions_of(cx.tx, row.operation)?;
        let changes = revisions.iter().filter(|it| it.app == app.id).flat_map(|it| &it.changes);
        Ok(Outcome::new(OperationDetails {
            changes: changes.map(|change| FormChange::new(change, &app, &tally)).collect(),
            operation: OperationView::new(cx.tx, row)?,
        }))
    }
}

pub(super) fn no_such_operation(app: &AppId, id: &str) -> Error {
    Error::not_found(format!("App {app} has no operation {}", quoted(id)))
        .hint(text![command("history list"), " shows them"])
}
