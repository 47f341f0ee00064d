//! `assess token`: agents' credentials.

use formgate_base::{AppId, Error, Result, command, flag, quoted, text};
use formgate_db::{Tx, WriteTx};
use formgate_gate::{Effect, Impact, OWNER};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use super::token_store::State;
use super::token_store::{self, Token};
use crate::actor::Identity;
use crate::command::layout::{self, Block};
use crate::command::{Command, Outcome, Time, When};
use crate::crypto::{digest, new_credential, random};
use crate::members;
use crate::seam::{Action, Context, Guarded, Permitted, Query};

const MAX_NAME: usize = 100;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TokenView {
    pub id: String,
    pub name: String,
    pub role: String,
    pub state: State,
    pub apps: Vec<AppId>,
    pub created_at: Time,
    pub last_used_at: Option<Time>,
    pub expires_at: Option<Time>,
    /// Whom it was granted to, if by OAuth.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub client: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct NewToken {
    #[serde(flatten)]
    pub details: TokenView,
    /// The secret.
    pub token: String,
}

impl TokenView {
    pub(super) fn new(token: Token, now: Timestamp) -> Self {
        Self {
            state: token.state(now),
            id: token.identity.id,
            name: token.identity.name,
            role: token.identity.role,
            apps: token.apps,
            created_at: Time(token.created_at),
            last_used_at: token.last_used_at.map(Time),
            expires_at: token.expires_at.map(Time),
            client: token.binding.map(|binding| binding.client),
        }
    }
}

/// Make a token. Its secret is shown once, and only a hash is stored.
#[derive(Deserialize, JsonSchema)]
pub struct Create {
    /// What the audit log calls it
    name: String,
    /// A role in the policy, such as agent, reader or analyst
    role: String,
    /// Confine it to this app. Repeat it for several
    #[serde(default)]
    app: Vec<AppId>,
    /// When it stops working: 30d, 12h, a day in UTC, or 2026-03-01T09:00Z
    expires: Option<When>,
}

impl Command for Create {
    const PATH: &str = "assess token create";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--name claude --role agent --expires 90d";
    const SECRET: Option<&str> = Some("token");
    type Output = NewToken;

    fn layout(NewToken { details, token }: &NewToken) -> Vec<Block> {
        let mut members = members!(details => id, expires_at);
        members.insert(1, ("token".into(), token.clone()));
        layout::pairs(members)
    }
}

impl<S: Guarded> Action<S> for Create {
    type Plan = Token;

    fn plan(&self, cx: &Context<'_, S>) -> Result<(Token, Impact)> {
        if self.role != OWNER && cx.policy.role(&self.role).is_none() {
            let roles = Vec::from_iter(cx.policy.roles().map(|(name, _)| name)).join(", ");
            let role = quoted(&self.role);
            let problem = text![flag("role"), " {role} is not in the policy, which has: {roles}"];
            return Err(Error::invalid(problem));
        }
        Ok((self.token(cx.now)?, Impact::default()))
    }

    fn apply(&self, cx: &Context<'_, S>, plan: Permitted<'_, Token>) -> Result<Outcome<NewToken>> {
        let (token, tx) = plan.open();
        Ok(Outcome::new(issue(&tx, token, cx.now)?)
            .say("Save the token now: it is shown only once."))
    }
}

impl Create {
    /// Checks all but whether the policy has the role.
    pub(super) fn token(&self, now: Timestamp) -> Result<Token> {
        for (name, given) in [("name", &self.name), ("role", &self.role)] {
            if given.trim().is_empty() || given.chars().count() > MAX_NAME {
                return Err(Error::invalid(text![flag(name), " takes 1 to {MAX_NAME} characters"]));
            }
        }
        if self.role == OWNER {
            return Err(Error::invalid(text![flag("role"), " owner: no token is an owner"])
                .hint("Owner rights come from a password"));
        }
        let id = format!("t_{}", random(8));
        let token = Token {
            identity: Identity { id, name: self.name.clone(), role: self.role.clone() },
            apps: self.app.clone(),
            created_at: now,
            expires_at: self.expires.map(|when| when.ahead(now)),
            revoked_at: None,
            paused_at: None,
            last_used_at: None,
            binding: None,
        };
        if token.state(now) == State::Expired {
            return Err(Error::invalid(text![flag("expires"), " is in the past"]));
        }
        Ok(token)
    }
}

/// Draws a token's secret, and stores the token under its digest.
pub(super) fn issue(tx: &WriteTx, token: Token, now: Timestamp) -> Result<NewToken> {
    let credential = new_credential();
    token_store::insert(tx, &token, &digest(&[&credential]))?;
    Ok(NewToken { details: TokenView::new(token, now), token: credential })
}

/// List tokens, newest first.
#[derive(Deserialize, JsonSchema)]
pub struct List {}

impl Command for List {
    const PATH: &str = "assess token list";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "";
    type Output = Vec<TokenView>;

    fn layout(tokens: &Self::Output) -> Vec<Block> {
        layout::table(
            tokens,
            |it| members!(it => id, name, role, state, apps, last_used_at, expires_at),
        )
    }
}

impl<S: Guarded> Query<S> for List {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_, S>) -> Result<Outcome<Self::Output>> {
        let tokens = token_store::list(cx.tx)?.into_iter();
        Ok(Outcome::new(tokens.map(|token| TokenView::new(token, cx.now)).collect()))
    }
}

/// Stop a token from working, at once.
#[derive(Deserialize, JsonSchema)]
pub struct Revoke {
    /// The token's id
    id: String,
}

impl Command for Revoke {
    const PATH: &str = "assess token revoke";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--id t_4k7m2x9q";
    type Output = TokenView;
}

impl<S: Guarded> Action<S> for Revoke {
    type Plan = Token;

    fn plan(&self, cx: &Context<'_, S>) -> Result<(Token, Impact)> {
        Ok((find(cx.tx, &self.id)?, Impact::default()))
    }

    fn apply(&self, cx: &Context<'_, S>, plan: Permitted<'_, Token>) -> Result<Outcome<TokenView>> {
        let (token, tx) = plan.open();
        token_store::revoke(&tx, &self.id, cx.now)?;
        let message = format!("Revoked token {}, {}.", self.id, quoted(&token.identity.name));
        let revoked = Token { revoked_at: Some(cx.now), ..token };
        Ok(Outcome::new(TokenView::new(revoked, cx.now)).say(message))
    }
}

pub(super) fn find(tx: &Tx, id: &str) -> Result<Token> {
    token_store::find(tx, id)?.ok_or_else(|| {
        Error::not_found(format!("No token {}", quoted(id)))
            .hint(text![command("token list"), " shows the ids"])
    })
}
