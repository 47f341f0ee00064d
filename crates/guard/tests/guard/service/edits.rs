//! Commands that edit a list. Damage is measured by comparing the list before and after, so it is
//! the same whichever commands did it.

use formgate_base::{AppId, Error, Result, quoted};
use formgate_db::Tx;
use formgate_gate::{Damage, Effect};
use formgate_guard::command::Command;
use formgate_guard::command::layout::{self, Block};
use formgate_guard::crypto::digest;
use formgate_guard::{Applied, ChangeView, GatedTx, Intent, Proposal};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{REMOVED, members};

/// Add a member to a list.
#[derive(Deserialize, JsonSchema)]
pub struct Add {
    app: AppId,
    address: String,
}

impl Command for Add {
    const PATH: &str = "lists member add";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app news --address ann@x.test";
    type Output = ();
}

/// Remove a member from a list.
#[derive(Deserialize, JsonSchema)]
pub struct Remove {
    app: AppId,
    address: String,
}

impl Command for Remove {
    const PATH: &str = "lists member remove";
    const EFFECT: Effect = Effect::Remove;
    const EXAMPLE: &str = "--app news --address ann@x.test";
    type Output = ();
}

/// Remove every member of a list.
#[derive(Deserialize, JsonSchema)]
pub struct Clear {
    app: AppId,
}

impl Command for Clear {
    const PATH: &str = "lists member clear";
    const EFFECT: Effect = Effect::Bulk;
    const EXAMPLE: &str = "--app news";
    type Output = ();
}

pub enum Edit {
    Add(Add),
    Remove(Remove),
    Clear(Clear),
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Added(String),
    Removed(String),
}

impl ChangeView for Change {
    fn brief(&self) -> String {
        layout::cell(self)
    }

    fn layout(changes: &[Self]) -> Vec<Block> {
        changes.iter().map(|change| Block::Text(layout::cell(change))).collect()
    }
}

pub struct Plan {
    list: AppId,
    changes: Vec<Change>,
    calls: usize,
}

/// The guard has checked that there is at least one edit, and that all are of the same list.
pub fn plan(tx: &Tx, edits: &[&Edit]) -> Result<Proposal<Plan, Change>> {
    let list = match edits[0] {
        Edit::Add(Add { app, .. }) | Edit::Remove(Remove { app, .. }) => app,
        Edit::Clear(Clear { app }) => app,
    };
    let before = members::of(tx, list)?;
    let mut after = before.clone();
    for (index, edit) in edits.iter().enumerate() {
        match edit {
            Edit::Add(Add { address, .. }) => {
                after.insert(address.clone());
            }
            Edit::Remove(Remove { address, .. }) => {
                if !after.remove(address) {
                    let problem = format!("{} is not on list {list}", quoted(address));
                    return Err(Error::not_found(problem).in_call(index, edits.len()));
                }
            }
            Edit::Clear(_) => after.clear(),
        }
    }

    let removed = &before - &after;
    let damage = Damage::amount(REMOVED.name, list.as_str(), removed.len() as u64);
    let mut changes = Vec::from_iter(removed.into_iter().map(Change::Removed));
    changes.extend((&after - &before).into_iter().map(Change::Added));
    // A rejection bars each change by itself. The words reach the audit log, so they name nobody.
    let intent = |change| Intent {
        digest: digest(&[&json!([list, change]).to_string()]),
        words: format!("a change to the members of {list}"),
    };
    Ok(Proposal {
        warnings: Vec::new(),
        former_fingerprint: None,
        impact: [damage].into_iter().collect(),
        summary: Some(format!("Change the members of {list}")),
        fingerprint: digest(&[&json!([list, changes]).to_string()]),
        intents: changes.iter().map(intent).collect(),
        app: None,
        action: Default::default(),
        headline: None,
        needs_owner: false,
        clashes: Vec::new(),
        plan: Plan { list: list.clone(), changes: changes.clone(), calls: edits.len() },
        changes,
    })
}

pub fn apply(tx: &GatedTx<'_>, Plan { list, changes, calls }: Plan) -> Result<Applied> {
    for change in &changes {
        match change {
            Change::Added(address) => members::insert(tx, &list, address)?,
            Change::Removed(address) => members::delete(tx, &list, address)?,
        }
    }
    Ok(Applied {
        results: vec![Value::Null.into(); calls],
        message: format!("Saved list {list}.").into(),
        // A request that changed nothing is no operation.
        operation: (!changes.is_empty()).then(|| tx.operation()),
        dispatch: None,
    })
}
