//! Who is asking.

use formgate_base::{AppId, Error, Result, flag, text};
use formgate_db::{FromRow, Row};
use formgate_gate::Caller;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// An actor as records name them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Identity {
    pub id: String,
    pub name: String,
    pub role: String,
}

/// Someone who has been authenticated. Only the guard can make one.
#[derive(Debug, Clone)]
pub struct Actor {
    identity: Identity,
    /// Comes from the kind of credential, never from the name of a role.
    is_owner: bool,
    scope: Vec<AppId>,
    is_oauth_grant: bool,
    /// The key of the session that an owner's rights come from. `None` for a token, and for an
    /// owner who has only just given their password.
    session: Option<String>,
}

impl Actor {
    pub(crate) fn owner(identity: Identity, session: Option<String>) -> Self {
        Self { identity, is_owner: true, scope: Vec::new(), is_oauth_grant: false, session }
    }

    pub(crate) fn token(identity: Identity, scope: Vec<AppId>, is_oauth_grant: bool) -> Self {
        Self { identity, is_owner: false, scope, is_oauth_grant, session: None }
    }

    /// Someone with no credential. No policy can define their role, so they can run nothing.
    pub(crate) fn unknown(id: &str, name: &str) -> Self {
        let identity = Identity { id: id.into(), name: name.into(), role: String::new() };
        Self::token(identity, Vec::new(), false)
    }

    /// The server itself, for work that no caller has asked for.
    pub(crate) fn server() -> Self {
        Self::unknown("server", "the server")
    }

    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    pub fn is_owner(&self) -> bool {
        self.is_owner
    }

    pub fn is_oauth_grant(&self) -> bool {
        self.is_oauth_grant
    }

    /// The id of the token, if it is one. Tokens see and undo only what is their own.
    pub fn token_id(&self) -> Option<&str> {
        (!self.is_owner).then_some(&self.identity.id)
    }

    /// Identifies an owner's session, for [`is_session_open`](crate::auth::is_session_open). It is
    /// not a credential.
    pub fn session(&self) -> Option<&str> {
        self.session.as_deref()
    }

    /// The apps that a token is confined to, or none for all.
    pub fn scope(&self) -> &[AppId] {
        &self.scope
    }

    pub fn caller(&self) -> Caller<'_> {
        if self.is_owner { Caller::Owner } else { Caller::Role(&self.identity.role) }
    }

    pub fn reaches(&self, app: &AppId) -> bool {
        self.scope.is_empty() || self.scope.contains(app)
    }

    /// `None` stands for a new app whose id the server would choose.
    pub fn check_scope(&self, app: Option<&AppId>) -> Result<()> {
        if self.scope.is_empty() || app.is_some_and(|app| self.reaches(app)) {
            return Ok(());
        }
        let apps = Vec::from_iter(self.scope.iter().map(AppId::as_str)).join(", ");
        Err(Error::forbidden(match app {
            Some(app) => text!["App {app} is outside this token's scope, which is: {apps}"],
            None => text![
                "This token can create only an app whose ",
                flag("id"),
                " is in its scope, which is: {apps}"
            ],
        }))
    }

    /// For reads that an owner's pages make without a command.
    pub fn require_owner(&self) -> Result<()> {
        if self.is_owner { Ok(()) } else { Err(Error::forbidden("Only an owner may see this")) }
    }
}

impl FromRow for Identity {
    fn from_row(row: &mut Row<'_>) -> formgate_db::Result<Self> {
        Ok(Self { id: row.take()?, name: row.take()?, role: row.take()? })
    }
}
