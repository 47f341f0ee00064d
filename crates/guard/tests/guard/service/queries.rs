//! Commands that only read. The guard checks a token's scope against the argument named `app`.

use std::collections::BTreeSet;

use formgate_base::{AppId, Result};
use formgate_gate::Effect;
use formgate_guard::command::{Command, Outcome};
use formgate_guard::{Context, Query};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{MailingLists, members};

/// Count a list's members.
#[derive(Deserialize, JsonSchema)]
pub struct Count {
    app: AppId,
}

impl Command for Count {
    const PATH: &str = "lists member count";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app news";
    type Output = usize;
}

impl Query<MailingLists> for Count {
    const AUDITED: bool = false;

    fn run(&self, cx: &Context<'_, MailingLists>) -> Result<Outcome<usize>> {
        Ok(Outcome::new(members::of(cx.tx, &self.app)?.len()))
    }
}

/// Show the addresses of a list's members.
#[derive(Deserialize, JsonSchema)]
pub struct List {
    app: AppId,
}

impl Command for List {
    const PATH: &str = "lists member list";
    const EFFECT: Effect = Effect::Read;
    const EXAMPLE: &str = "--app news";
    type Output = BTreeSet<String>;
}

impl Query<MailingLists> for List {
    /// It shows what people sent.
    const AUDITED: bool = true;

    fn run(&self, cx: &Context<'_, MailingLists>) -> Result<Outcome<Self::Output>> {
        Ok(Outcome::new(members::of(cx.tx, &self.app)?))
    }
}
