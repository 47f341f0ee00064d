//! The part of the file that is a policy, with the limits that a role gets unasked.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use formgate_gate::Effect;
use toml::{Table, Value, toml};

use super::Commands;
use crate::config::{Config, RoleEntry};

/// On each count of a command that removes, if the role limits none of them.
const DEFAULT_MAX: u32 = 5;
const DEFAULT_WINDOW: &str = "24h";

pub fn policy(config: &Config, commands: &Commands) -> Result<Table> {
    let mut policy: Table = config.text.parse()?;
    policy.retain(|section, _| matches!(section, "roles" | "blocked"));
    for (name, role) in &config.file.roles {
        check_grants(role, config, commands).with_context(|| format!("role {name:?}"))?;
        let written = policy.get_mut("roles").and_then(|it| it.get_mut(name)?.as_table_mut());
        let limits = written.map(|it| it.entry("limits").or_insert(Value::Array(Vec::new())));
        if let Some(Value::Array(limits)) = limits {
            limits.extend(unlimited_removals(role, commands).into_iter().map(default_limit));
        }
    }
    Ok(policy)
}

/// The gate refuses these too, but cannot say what to do about them.
fn check_grants(role: &RoleEntry, config: &Config, commands: &Commands) -> Result<()> {
    for path in role.allow.iter().chain(&role.ask) {
        let upstream = path.split(' ').next().and_then(|name| config.file.upstreams.get(name));
        let Some(upstream) = upstream else { continue };
        ensure!(
            upstream.exec.is_some() || commands.contains_key(path),
            "the lock file has no tool {path:?}. Paths are exact, with no patterns. If it is new, run \
             `formgate-proxy pin {path:?}`"
        );
        let needs_entry = upstream.exec.is_some() || role.allow.contains(path);
        ensure!(
            !needs_entry || config.file.commands.contains_key(path),
            "{path:?} can be granted once [commands.{path:?}] gives its `effect`"
        );
    }
    Ok(())
}

fn unlimited_removals<'c>(role: &RoleEntry, commands: &'c Commands) -> BTreeSet<&'c str> {
    let is_limited = |measure: &String| role.limits.iter().any(|limit| limit.measure == *measure);
    let allowed = role.allow.iter().filter_map(|path| commands.get(path));
    allowed
        .filter(|it| it.effect == Effect::Remove && !it.counts.keys().any(is_limited))
        .flat_map(|it| it.counts.keys().map(String::as_str))
        .collect()
}

fn default_limit(measure: &str) -> Value {
    Value::Table(toml! {
        measure = measure
        per = "workspace"
        max = DEFAULT_MAX
        window = DEFAULT_WINDOW
    })
}
