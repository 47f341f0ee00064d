//! What the guarded service can do, and how its damage is measured.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Grant, Limit};

/// The commands and measures that a [`Policy`](crate::Policy) may name.
///
/// Registering a command grants it to no role.
#[derive(Debug, Clone, Default)]
pub struct Catalog {
    pub(crate) commands: BTreeMap<String, Effect>,
    /// Each measure, and whether it has a whole for `max_share` to be a share of.
    pub(crate) measures: BTreeMap<String, bool>,
    pub(crate) default_limits: Vec<Limit>,
    pub(crate) standing_limits: Vec<Limit>,
}

/// The most that a command can do, which bounds how a policy may grant it. Later ones are greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Effect {
    /// Changes nothing.
    Read,
    /// Adds, edits or restores.
    Write,
    /// Marks one thing removed.
    Remove,
    /// Removes many things.
    Bulk,
    /// Erases, approves, or touches credentials, the policy or the audit log.
    Owner,
}

impl Catalog {
    /// An empty catalog.
    pub fn new() -> Self {
        Self::default()
    }

    /// Registers a command by its path: bare words, such as `"dns record remove"`. One that is
    /// registered twice has the greater of its effects.
    #[must_use]
    pub fn command(mut self, path: &str, effect: Effect) -> Self {
        let path = path.split_whitespace().collect::<Vec<_>>().join(" ");
        self.commands.entry(path).and_modify(|it| *it = effect.max(*it)).or_insert(effect);
        self
    }

    /// Registers a measure of damage.
    #[must_use]
    pub fn measure(mut self, name: &str) -> Self {
        self.measures.insert(name.to_owned(), false);
        self
    }

    /// Registers a measure that can also be limited to a share of
    /// [`Ledger::whole`](crate::Ledger::whole).
    #[must_use]
    pub fn measure_with_share(mut self, name: &str) -> Self {
        self.measures.insert(name.to_owned(), true);
        self
    }

    /// Adds a limit for each role that does not list its own.
    #[must_use]
    pub fn default_limit(mut self, limit: Limit) -> Self {
        self.default_limits.push(limit);
        self
    }

    /// Adds a limit for each role that has none on the same measure, even if it lists others or
    /// `limits = []`. It is for damage that cannot be undone, and for a measure that is newer than the
    /// policies in use: a role is then free of it only by naming it.
    #[must_use]
    pub fn standing_limit(mut self, limit: Limit) -> Self {
        self.standing_limits.push(limit);
        self
    }

    /// Every command, in alphabetical order.
    pub fn commands(&self) -> impl Iterator<Item = (&str, Effect)> {
        self.commands.iter().map(|(path, effect)| (path.as_str(), *effect))
    }

    /// The effect of the command with exactly this path.
    pub fn effect(&self, path: &str) -> Option<Effect> {
        self.commands.get(path).copied()
    }
}

impl Effect {
    /// Whether a policy may give a role such a command under `grant`.
    pub fn admits(self, grant: Grant) -> bool {
        match self {
            Self::Read => grant == Grant::Allow,
            Self::Write | Self::Remove => true,
            Self::Bulk => grant == Grant::Ask,
            Self::Owner => false,
        }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn registering_a_command_again_never_makes_it_easier_to_grant() {
        let catalog =
            Catalog::new().command("zone clear", Effect::Bulk).command("zone  clear", Effect::Read);
        assert_eq!(catalog.effect("zone clear"), Some(Effect::Bulk));
    }
}
