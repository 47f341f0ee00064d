//! Stopping a token for a while, without losing it or its requests.

use formgate_base::{Error, Result, quoted};
use formgate_gate::{Effect, Impact};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Deserialize;

use super::token_store::{self, State, Token};
use super::tokens::{TokenView, find};
use crate::command::{Command, Outcome};
use crate::seam::{Action, Context, Guarded, Permitted};

/// Stop a token from working until it is resumed. Its requests and drafts can still be decided.
#[derive(Deserialize, JsonSchema)]
pub struct Pause {
    /// The token's id
    id: String,
}

impl Command for Pause {
    const PATH: &str = "assess token pause";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--id t_4k7m2x9q";
    type Output = TokenView;
}

impl<S: Guarded> Action<S> for Pause {
    type Plan = Token;

    fn plan(&self, cx: &Context<'_, S>) -> Result<(Token, Impact)> {
        plan(cx, &self.id, Some(cx.now))
    }

    fn apply(&self, cx: &Context<'_, S>, plan: Permitted<'_, Token>) -> Result<Outcome<TokenView>> {
        apply(cx, plan, "Paused")
    }
}

/// Let a paused token work again.
#[derive(Deserialize, JsonSchema)]
pub struct Resume {
    /// The token's id
    id: String,
}

impl Command for Resume {
    const PATH: &str = "assess token resume";
    const EFFECT: Effect = Effect::Owner;
    const EXAMPLE: &str = "--id t_4k7m2x9q";
    type Output = TokenView;
}

impl<S: Guarded> Action<S> for Resume {
    type Plan = Token;

    fn plan(&self, cx: &Context<'_, S>) -> Result<(Token, Impact)> {
        plan(cx, &self.id, None)
    }

    fn apply(&self, cx: &Context<'_, S>, plan: Permitted<'_, Token>) -> Result<Outcome<TokenView>> {
        apply(cx, plan, "Resumed")
    }
}

fn plan<S>(cx: &Context<'_, S>, id: &str, paused_at: Option<Timestamp>) -> Result<(Token, Impact)> {
    let token = find(cx.tx, id)?;
    match token.state(cx.now) {
        State::Active | State::Paused => Ok((Token { paused_at, ..token }, Impact::default())),
        lapsed => {
            Err(Error::conflict(format!("Token {id} is {lapsed}, and will never work again")))
        }
    }
}

fn apply<S>(
    cx: &Context<'_, S>,
    plan: Permitted<'_, Token>,
    verb: &str,
) -> Result<Outcome<TokenView>> {
    let (token, tx) = plan.open();
    token_store::set_paused(&tx, &token.identity.id, token.paused_at)?;
    let message = format!("{verb} token {}, {}.", token.identity.id, quoted(&token.identity.name));
    Ok(Outcome::new(TokenView::new(token, cx.now)).say(message))
}
