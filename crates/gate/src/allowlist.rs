//! The first decision: is this exact command on the caller's list?

use std::fmt;

use crate::{Consent, Effect, Grant, Limit, Policy};

/// Who is asking. Authenticating them is the service's job.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Caller<'a> {
    /// A human, who may run every command and has no limits.
    Owner,
    /// A token with this role.
    Role(&'a str),
}

/// Proof that a command is on the caller's list.
#[derive(Debug, Clone, Copy)]
pub struct Allowed<'p> {
    command: &'p str,
    effect: Effect,
    grant: Grant,
    /// `None` for an owner.
    pub(crate) limits: Option<&'p [Limit]>,
}

/// A refusal. Its text is the same for unknown and forbidden commands.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("Command not allowed: {name}")]
#[non_exhaustive]
pub struct Blocked {
    /// The known command that the line starts with, or else its first words.
    pub name: String,
    /// What decided it. This is for the log, not for the caller.
    pub rule: Rule,
}

/// Why a command was refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// The catalog has no such command.
    UnknownCommand,
    /// The policy does not define the caller's role.
    UnknownRole,
    /// The role has it under neither `allow` nor `ask`.
    NotGranted,
}

impl Policy {
    /// Checks the command that `line` starts with, and returns the rest of the line too.
    ///
    /// The longest known path decides, so a granted command never admits one nested under it.
    pub fn check_line<'l>(
        &self,
        caller: Caller<'_>,
        line: &'l str,
    ) -> Result<(Allowed<'_>, &'l str), Blocked> {
        let mut words = Vec::new();
        let mut unread = line;
        let mut command = String::new();
        let mut rest = "";
        while words.len() < self.most_words {
            let Some((word, after)) = split_first_word(unread) else { break };
            words.push(word);
            unread = after;

            // If no known path matches, the refusal names as many words as the shortest path has.
            let path = words.join(" ");
            if words.len() <= self.fewest_words || self.catalog().effect(&path).is_some() {
                command = path;
                rest = after;
            }
        }
        Ok((self.check(caller, &command)?, rest))
    }

    /// Checks the command with exactly this path.
    pub fn check(&self, caller: Caller<'_>, path: &str) -> Result<Allowed<'_>, Blocked> {
        let blocked = |rule| Blocked { name: path.to_owned(), rule };
        let (command, &effect) = self
            .catalog()
            .commands
            .get_key_value(path)
            .ok_or_else(|| blocked(Rule::UnknownCommand))?;
        let (grant, limits) = match caller {
            Caller::Owner => (Grant::Allow, None),
            Caller::Role(name) => {
                let role = self.role(name).ok_or_else(|| blocked(Rule::UnknownRole))?;
                (role.grant(path).ok_or_else(|| blocked(Rule::NotGranted))?, Some(role.limits()))
            }
        };
        Ok(Allowed { command, effect, grant, limits })
    }
}

/// The first word of `text`, and all that follows it. `None` if there is only whitespace.
fn split_first_word(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    if text.is_empty() {
        return None;
    }
    let end = text.find(char::is_whitespace).unwrap_or(text.len());
    Some(text.split_at(end))
}

impl<'p> Allowed<'p> {
    /// The command's path. Run this command and no other.
    pub fn command(&self) -> &'p str {
        self.command
    }

    /// The command's effect.
    pub fn effect(&self) -> Effect {
        self.effect
    }

    /// How the caller holds the command.
    pub fn grant(&self) -> Grant {
        self.grant
    }

    /// The power to approve a held request, if the caller is an owner.
    pub fn consent(&self) -> Option<Consent> {
        self.limits.is_none().then_some(Consent(()))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UnknownCommand => "there is no such command",
            Self::UnknownRole => "the policy does not define the role",
            Self::NotGranted => "it is not on the role's allowlist",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::policy::tests::load;

    const AGENT: Caller<'_> = Caller::Role("agent");

    #[test]
    fn only_the_exact_path_is_allowed() {
        let policy = load("roles.agent.allow = ['dns record remove', 'dns zone keys']").unwrap();
        let (allowed, rest) = policy.check_line(AGENT, " dns\trecord\n remove --id 1").unwrap();
        assert_eq!((allowed.command(), rest), ("dns record remove", " --id 1"));

        for (line, name, rule) in [
            ("dns record clear --all", "dns record clear", Rule::NotGranted),
            ("dns zone keys clear", "dns zone keys clear", Rule::NotGranted),
            ("dns zone  keys clear", "dns zone keys clear", Rule::NotGranted),
            ("dns zone keys\u{a0}clear", "dns zone keys clear", Rule::NotGranted),
            ("dns record REMOVE", "dns record REMOVE", Rule::UnknownCommand),
            ("dns record remove-all now", "dns record remove-all", Rule::UnknownCommand),
            ("dns record \"remove\"", "dns record \"remove\"", Rule::UnknownCommand),
            ("dns --id 1 record remove", "dns --id 1", Rule::UnknownCommand),
            ("dns record", "dns record", Rule::UnknownCommand),
            ("", "", Rule::UnknownCommand),
        ] {
            let blocked = policy.check_line(AGENT, line).unwrap_err();
            assert_eq!(blocked, Blocked { name: name.into(), rule });
        }
    }

    #[test]
    fn an_empty_policy_allows_a_token_nothing_and_an_owner_what_exists() {
        let policy = load("").unwrap();
        assert_eq!(policy.check(AGENT, "dns record list").unwrap_err().rule, Rule::UnknownRole);
        assert!(policy.check(Caller::Role("owner"), "dns zone purge").is_err());
        assert!(policy.check(Caller::Owner, "dns zone purge").is_ok());
        assert!(policy.check(Caller::Owner, "dns zone drop").is_err());
    }
}
