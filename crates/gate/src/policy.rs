//! The policy file. It is read strictly: a typo must never widen access.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Catalog, Effect, Limit};

/// The one name that no role may have: an owner's rights never come from a policy.
pub const OWNER: &str = "owner";

/// Which role may run which commands of a [`Catalog`], and within which limits.
#[derive(Debug)]
pub struct Policy {
    catalog: Catalog,
    roles: BTreeMap<String, Role>,
    blocked: BTreeMap<String, String>,
    hash: String,
    /// How many words the catalog's shortest path has.
    pub(crate) fewest_words: usize,
    /// How many words its longest path has.
    pub(crate) most_words: usize,
}

/// One role's commands and limits.
#[derive(Debug)]
pub struct Role {
    grants: BTreeMap<String, Grant>,
    limits: Vec<Limit>,
}

/// How a role holds a command.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grant {
    /// It runs, within the role's limits.
    Allow,
    /// It always waits for an owner.
    Ask,
}

/// Why a policy was not loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PolicyError {
    /// It is not TOML of the right shape. The text shows the line.
    #[error("{0}")]
    Syntax(String),
    /// A role asks for something that it cannot have.
    #[error("role {role:?}: {problem}")]
    Role {
        /// The role's name.
        role: String,
        /// What is wrong with it.
        problem: String,
    },
}

impl Policy {
    /// Reads a policy file. An empty one allows nothing.
    pub fn parse(text: &str, catalog: Catalog) -> Result<Self, PolicyError> {
        let file: File = toml::from_str(text).map_err(|e| PolicyError::Syntax(e.to_string()))?;
        let mut roles = BTreeMap::new();
        for (name, written) in file.roles {
            match written.check(&name, &catalog) {
                Ok(role) => roles.insert(name, role),
                Err(problem) => return Err(PolicyError::Role { role: name, problem }),
            };
        }
        let lengths = || catalog.commands().map(|(path, _)| path.split(' ').count());
        Ok(Self {
            fewest_words: lengths().min().unwrap_or(1),
            most_words: lengths().max().unwrap_or(1),
            hash: hex::encode(Sha256::digest(text)),
            blocked: file.blocked,
            catalog,
            roles,
        })
    }

    /// The commands and measures that the policy was checked against.
    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// The SHA-256 of the file, in hex.
    pub fn hash(&self) -> &str {
        &self.hash
    }

    /// The role with this name.
    pub fn role(&self, name: &str) -> Option<&Role> {
        self.roles.get(name)
    }

    /// Every role, in alphabetical order.
    pub fn roles(&self) -> impl Iterator<Item = (&str, &Role)> {
        self.roles.iter().map(|(name, role)| (name.as_str(), role))
    }

    /// The reason recorded for `command` under `[blocked]`. The record enforces nothing.
    pub fn blocked_because(&self, command: &str) -> Option<&str> {
        self.blocked.get(command).map(String::as_str)
    }

    /// Commands that nobody has decided on: neither granted nor recorded under `[blocked]`.
    pub fn unreviewed(&self) -> impl Iterator<Item = &str> {
        let paths = self.catalog.commands().map(|(path, _)| path);
        paths.filter(|path| !self.is_granted(path) && !self.blocked.contains_key(*path))
    }

    /// Commands recorded under `[blocked]` that a role can run all the same.
    pub fn blocked_but_granted(&self) -> impl Iterator<Item = &str> {
        self.blocked.keys().map(String::as_str).filter(|path| self.is_granted(path))
    }

    fn is_granted(&self, command: &str) -> bool {
        self.roles.values().any(|role| role.grant(command).is_some())
    }
}

impl Role {
    /// How the role holds the command with exactly this path.
    pub fn grant(&self, command: &str) -> Option<Grant> {
        self.grants.get(command).copied()
    }

    /// The role's limits: its own or else the catalog's defaults, and then any
    /// [standing ones](Catalog::standing_limit).
    pub fn limits(&self) -> &[Limit] {
        &self.limits
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    roles: BTreeMap<String, WrittenRole>,
    #[serde(default)]
    blocked: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenRole {
    #[serde(default)]
    allow: Vec<String>,
    #[serde(default)]
    ask: Vec<String>,
    limits: Option<Vec<Limit>>,
}

impl WrittenRole {
    fn check(self, name: &str, catalog: &Catalog) -> Result<Role, String> {
        if name.eq_ignore_ascii_case(OWNER) {
            return Err("the name is reserved, since no token is an owner".into());
        }
        let mut grants = BTreeMap::new();
        for (paths, grant) in [(self.allow, Grant::Allow), (self.ask, Grant::Ask)] {
            for path in paths {
                check_grant(&path, grant, catalog)?;
                if grants.insert(path.clone(), grant).is_some_and(|other| other != grant) {
                    return Err(format!("{path:?} is under both `allow` and `ask`"));
                }
            }
        }
        let mut limits = self.limits.unwrap_or_else(|| catalog.default_limits.clone());
        let mut standing = catalog.standing_limits.clone();
        standing.retain(|it| limits.iter().all(|own| own.measure != it.measure));
        limits.extend(standing);
        limits.iter().try_for_each(|limit| check_limit(limit, catalog))?;
        Ok(Role { grants, limits })
    }
}

fn check_grant(path: &str, grant: Grant, catalog: &Catalog) -> Result<(), String> {
    let problem = match catalog.effect(path) {
        Some(effect) if effect.admits(grant) => return Ok(()),
        Some(Effect::Read) => "changes nothing, so it belongs under `allow`",
        Some(Effect::Bulk) => "removes many things, so it can only be under `ask`",
        Some(_) => "is for owners, and can never be granted to a token",
        None => "is not a command: paths are exact and lower case, with no patterns",
    };
    Err(format!("{path:?} {problem}"))
}

fn check_limit(limit: &Limit, catalog: &Catalog) -> Result<(), String> {
    limit.check()?;
    match catalog.measures.get(&limit.measure) {
        Some(false) if limit.max_share.is_some() => {
            Err(format!("the measure {:?} takes no `max_share`", limit.measure))
        }
        Some(_) => Ok(()),
        None => {
            let known: Vec<_> = catalog.measures.keys().map(String::as_str).collect();
            Err(format!("{:?} is not a measure; they are {}", limit.measure, known.join(", ")))
        }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use std::time::Duration;

    use super::*;
    use crate::Per;

    pub(crate) fn load(text: &str) -> Result<Policy, PolicyError> {
        let catalog = Catalog::new()
            .command("dns record list", Effect::Read)
            .command("dns record remove", Effect::Remove)
            .command("dns record clear", Effect::Bulk)
            .command("dns zone keys", Effect::Read)
            .command("dns zone keys clear", Effect::Bulk)
            .command("dns zone purge", Effect::Owner)
            .measure("zones")
            .measure_with_share("records")
            .default_limit(Limit::new("zones", Per::Request, 0));
        Policy::parse(text, catalog)
    }

    #[test]
    fn a_mistake_stops_the_policy_from_loading_and_is_named() {
        let limit = |body: &str| format!("limits = [{{ max = 1, {body} }}]");
        for (role, named) in [
            ("alow = []".to_owned(), "unknown field `alow`"),
            ("allow = ['dns record *']".into(), "not a command"),
            ("allow = ['dns record']".into(), "not a command"),
            ("allow = ['DNS record list']".into(), "not a command"),
            ("allow = ['dns record clear']".into(), "only be under `ask`"),
            ("ask = ['dns zone purge']".into(), "never be granted"),
            ("ask = ['dns record list']".into(), "belongs under `allow`"),
            ("allow = ['dns record remove']\nask = ['dns record remove']".into(), "both"),
            (limit("measure = 'zone', per = 'request'"), "not a measure"),
            (limit("measure = 'zones', per = 'day'"), "`per` is"),
            (limit("measure = 'zones', per = 'app'"), "needs a `window`"),
            (limit("measure = 'zones', per = 'request', window = '1h'"), "takes no `window`"),
            (limit("measure = 'zones', per = 'app', window = '0s'"), "`window` is"),
            (limit("measure = 'zones', per = 'app', window = '1d', max_share = 0.5"), "takes no"),
            (limit("measure = 'records', per = 'app', window = '1d', max_share = 25"), "at most 1"),
        ] {
            let error = load(&format!("[roles.agent]\n{role}")).unwrap_err().to_string();
            assert!(error.contains(named), "{role}: {error}");
        }
        assert!(load("[roles.Owner]").unwrap_err().to_string().contains("reserved"));
        assert!(load("[role.agent]").unwrap_err().to_string().contains("unknown field `role`"));
    }

    #[test]
    fn a_default_limit_is_checked_like_a_written_one() {
        let day = Duration::from_hours(24);
        for (limit, named) in [
            (Limit::new("records", Per::Workspace(day), 9).with_share(0.25), "needs per"),
            (Limit::new("records", Per::App(day), 9).with_share(25.0), "at most 1"),
            (Limit::new("records", Per::App(Duration::ZERO), 9), "a window is"),
            (Limit::new("records", Per::App(day * 367), 9), "a window is"),
        ] {
            let catalog = Catalog::new().measure_with_share("records").default_limit(limit);
            let error = Policy::parse("[roles.agent]", catalog).unwrap_err().to_string();
            assert!(error.contains(named), "{error}");
        }
    }

    #[test]
    fn limits_left_out_are_the_defaults_and_an_empty_list_is_none() {
        let policy = load("[roles.a]\n[roles.b]\nlimits = []").unwrap();
        assert_eq!(policy.role("a").unwrap().limits(), [Limit::new("zones", Per::Request, 0)]);
        assert_eq!(policy.role("b").unwrap().limits(), []);
    }

    #[test]
    fn a_standing_limit_binds_each_role_that_does_not_name_its_measure() {
        let standing = Limit::new("mails", Per::Request, 0);
        let catalog =
            Catalog::new().measure("mails").measure("zones").standing_limit(standing.clone());
        let text = "roles.plain = {}
             roles.none.limits = []
             roles.other.limits = [{ measure = 'zones', per = 'request', max = 1 }]
             roles.own.limits = [{ measure = 'mails', per = 'request', max = 5 }]";
        let policy = Policy::parse(text, catalog).unwrap();
        let limits = |role| policy.role(role).unwrap().limits();
        for role in ["plain", "none", "other"] {
            assert_eq!(limits(role).last(), Some(&standing), "{role}");
        }
        assert_eq!(limits("own"), [Limit::new("mails", Per::Request, 5)]);
    }

    #[test]
    fn a_command_neither_granted_nor_recorded_is_unreviewed() {
        let policy = load(
            "roles.a.allow = ['dns record list', 'dns record remove', 'dns zone keys']
             blocked = { 'dns record clear' = 'All at once', 'dns record remove' = 'No' }",
        )
        .unwrap();
        assert!(policy.unreviewed().eq(["dns zone keys clear", "dns zone purge"]));
        assert!(policy.blocked_but_granted().eq(["dns record remove"]));
    }
}
