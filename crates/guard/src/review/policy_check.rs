//! The part of the review that needs only the policy, and so no server.

use std::collections::BTreeMap;

use formgate_gate::{Effect, Grant, Per, Policy, Role};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::command::layout::{self, Block};
use crate::command::non_empty;
use crate::measure::Measure;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct PolicyCheck {
    /// The policy's hash.
    pub policy: String,
    pub commands: Vec<CommandGrants>,
    /// Commands that are neither granted nor recorded under `[blocked]`.
    pub unreviewed: Vec<String>,
    pub blocked_but_granted: Vec<String>,
    pub roles: Vec<RoleWorstCase>,
    /// Whatever else an owner should look at, in sentences.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(skip)]
    pub findings: Vec<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct CommandGrants {
    pub command: String,
    #[schemars(with = "String")]
    pub effect: Effect,
    /// Every role, with how it holds the command if it does.
    #[schemars(with = "BTreeMap<String, Option<String>>")]
    pub roles: BTreeMap<String, Option<Grant>>,
    /// The reason recorded under `[blocked]`.
    pub blocked: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RoleWorstCase {
    pub role: String,
    pub worst_case: String,
    /// The measures that it can spend without an owner, and has no limit on.
    #[serde(default)]
    pub unlimited: Vec<String>,
}

impl PolicyCheck {
    pub fn new(policy: &Policy, measures: &[Measure]) -> Self {
        let grants = |(path, effect): (&str, Effect)| CommandGrants {
            command: path.to_owned(),
            effect,
            roles: policy.roles().map(|(name, role)| (name.to_owned(), role.grant(path))).collect(),
            blocked: policy.blocked_because(path).map(str::to_owned),
        };
        let role = |(name, role): (&str, &Role)| RoleWorstCase {
            role: name.to_owned(),
            worst_case: worst_case(policy, role, measures),
            unlimited: unlimited(policy, role, measures),
        };
        Self {
            policy: policy.hash().to_owned(),
            commands: policy.catalog().commands().map(grants).collect(),
            unreviewed: policy.unreviewed().map(str::to_owned).collect(),
            blocked_but_granted: policy.blocked_but_granted().map(str::to_owned).collect(),
            roles: policy.roles().map(role).collect(),
            findings: Vec::new(),
        }
    }

    /// Names the commands that are unreviewed, if any are. It has no full stop.
    pub fn unreviewed_in_words(&self) -> Option<String> {
        let paths = non_empty(self.unreviewed.join(", "))?;
        Some(format!("Neither granted nor recorded under [blocked]: {paths}"))
    }

    /// A line for each role that has a measure with no limit.
    fn unlimited(&self) -> Vec<String> {
        let roles = self.roles.iter().filter(|it| !it.unlimited.is_empty());
        roles.map(|it| format!("{}: {}", it.role, it.unlimited.join(", "))).collect()
    }

    /// `history` goes before the worst cases.
    pub fn layout(&self, history: Vec<Block>) -> Vec<Block> {
        let mut blocks = layout::table(&self.commands, |it| {
            let grants = it.roles.iter().map(|(role, grant)| {
                (role.clone(), grant.map_or("-".into(), |grant| layout::cell(&grant)))
            });
            crate::members!(it => command, effect).into_iter().chain(grants).collect()
        });
        let mut section = |heading: &str, lines: Vec<String>| {
            blocks.push(Block::Heading(heading.into()));
            blocks.extend(layout::or_none(lines.into_iter().map(Block::Text).collect()));
            blocks.len()
        };
        if !self.findings.is_empty() {
            section("To look at", self.findings.clone());
        }
        section("Neither granted nor recorded under [blocked]", self.unreviewed.clone());
        section("Recorded under [blocked], but granted", self.blocked_but_granted.clone());
        let at = section("Measures that a role can spend, and has no limit on", self.unlimited());
        let worst = self.roles.iter().map(|it| format!("{}: {}", it.role, it.worst_case));
        section("The worst case without a human", worst.collect());
        blocks.splice(at..at, history);
        blocks
    }
}

/// The paths of the writes that a role may run without an owner.
fn free_writes<'p>(policy: &'p Policy, role: &Role) -> Vec<&'p str> {
    let is_free_write = |&(path, effect): &(&str, Effect)| {
        effect != Effect::Read && role.grant(path) == Some(Grant::Allow)
    };
    policy.catalog().commands().filter(is_free_write).map(|(path, _)| path).collect()
}

fn unlimited(policy: &Policy, role: &Role, measures: &[Measure]) -> Vec<String> {
    let writes = free_writes(policy, role);
    let is_unlimited = |measure: &&Measure| {
        writes.iter().any(|path| measure.can_be_spent_by(path))
            && role.limits().iter().all(|limit| limit.measure != measure.name)
    };
    measures.iter().filter(is_unlimited).map(|measure| measure.name.to_owned()).collect()
}

/// The most that a role can do by itself, in a sentence.
fn worst_case(policy: &Policy, role: &Role, measures: &[Measure]) -> String {
    if free_writes(policy, role).is_empty() {
        return "changes nothing.".into();
    }
    let mut capped = Vec::new();
    let mut uncapped = Vec::new();
    let mut undoable = "all undoable".to_owned();
    for Measure { name, unit, is_final, .. } in measures {
        let limits = || role.limits().iter().filter(|limit| limit.measure == *name);
        if limits().any(|limit| limit.max == 0) {
            capped.push(format!("0 {unit}"));
            continue;
        }
        if *is_final {
            undoable += &format!(" but {unit}");
        }
        // Requests can be repeated, so only a window caps the total.
        let windowed = limits().filter(|limit| limit.per != Per::Request);
        let caps = Vec::from_iter(windowed.map(|it| format!("{} {unit} {}", it.max, it.per)));
        if caps.is_empty() {
            uncapped.push(*unit);
        }
        capped.extend(caps);
    }
    let mut parts = Vec::new();
    if !capped.is_empty() {
        parts.push(format!("at most {}", capped.join(", ")));
    }
    if !uncapped.is_empty() {
        parts.push(format!("no cap of their own on {}", uncapped.join(", ")));
    }
    format!("{}; {undoable}.", parts.join("; "))
}
