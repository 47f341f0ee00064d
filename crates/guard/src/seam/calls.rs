//! A request's calls once they have passed the allowlist and been parsed. They are parsed once,
//! and what was parsed is what runs.

use formgate_base::{AppId, Error, Result, flag, text};
use formgate_gate::Allowed;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{AnyQuery, Body, Guarded, Target};
use crate::command::{Args, CommandKind, Spec};

/// One call, or several edits of one app.
pub struct Calls<'a, S: Guarded> {
    calls: Vec<Call<'a, S>>,
    /// The proof that the caller may run each command that the calls run in turn.
    parts: Vec<Allowed<'a>>,
}

pub(crate) struct Call<'a, S: Guarded> {
    /// The proof that its caller may make it.
    pub allowed: Allowed<'a>,
    pub spec: &'a Spec,
    pub body: Body<S>,
    /// The app that its `app` argument names. A token's scope is checked against this.
    pub named_app: Option<AppId>,
    /// The checked arguments, with any password masked.
    pub args: Args,
    pub password_hash: Option<String>,
}

pub struct EditCall<'c, E> {
    pub edit: &'c E,
    /// What [`Guarded::hash_password`] made of its `password` argument.
    pub password_hash: Option<&'c str>,
}

/// A call as a held request keeps it.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredCall {
    pub command: String,
    pub args: Args,
    #[serde(rename = "password")]
    pub password_hash: Option<String>,
}

impl<'a, S: Guarded> Calls<'a, S> {
    pub(crate) fn new(calls: Vec<Call<'a, S>>) -> Result<Self> {
        if calls.is_empty() {
            return Err(Error::invalid("`calls` is empty"));
        }
        let calls = Self { calls, parts: Vec::new() };
        if calls.count() > 1 {
            calls.check_one_app()?;
        }
        Ok(calls)
    }

    pub fn count(&self) -> usize {
        self.calls.len()
    }

    /// The app that they are for, if they name one.
    pub fn app(&self) -> Option<&AppId> {
        self.first().app()
    }

    /// The edits, in order. There are none if the request is a query or an action.
    pub fn edits(&self) -> impl Iterator<Item = EditCall<'_, S::Edit>> {
        self.calls.iter().filter_map(|call| match &call.body {
            Body::Edit(edit) => {
                Some(EditCall { edit, password_hash: call.password_hash.as_deref() })
            }
            Body::Query(_) | Body::Action(_) | Body::Approval(_) => None,
        })
    }

    /// The calls without their secrets, for a fingerprint.
    pub fn as_json(&self) -> Value {
        json!(self.stored())
    }

    /// The same, whatever the order of their arguments.
    pub fn as_canonical_json(&self) -> Value {
        json!(self.canonical())
    }

    pub(crate) fn first(&self) -> &Call<'a, S> {
        &self.calls[0]
    }

    pub(crate) fn call_mut(&mut self, index: usize) -> &mut Call<'a, S> {
        &mut self.calls[index]
    }

    pub(crate) fn query(&self) -> Option<&dyn AnyQuery<S>> {
        if let Body::Query(query) = &self.first().body { Some(&**query) } else { None }
    }

    /// Asks `check` about each of the [`Guarded::parts`] of the edits.
    pub(crate) fn allow_parts(
        &mut self,
        check: impl Fn(&str) -> Result<Allowed<'a>>,
    ) -> Result<()> {
        let paths = self.edits().flat_map(|call| S::parts(call.edit));
        self.parts = paths.map(check).collect::<Result<_>>()?;
        Ok(())
    }

    /// The allowlist's proof, for each call and each of its parts, that the caller may run it.
    pub(crate) fn proofs(&self) -> Vec<Allowed<'a>> {
        self.calls.iter().map(|call| call.allowed).chain(self.parts.iter().copied()).collect()
    }

    pub(crate) fn stored(&self) -> Vec<StoredCall> {
        let store = |call: &Call<'_, S>| StoredCall {
            command: call.spec.path.clone(),
            args: call.args.clone(),
            password_hash: call.password_hash.clone(),
        };
        self.calls.iter().map(store).collect()
    }

    /// The stored calls with their arguments sorted, so that a digest ignores the order given.
    pub(crate) fn canonical(&self) -> Vec<StoredCall> {
        let mut stored = self.stored();
        for call in &mut stored {
            call.args.sort_keys();
        }
        stored
    }

    fn check_one_app(&self) -> Result<()> {
        for (index, call) in self.calls.iter().enumerate() {
            let path = &call.spec.path;
            let goes_alone = call.spec.kind != CommandKind::Edit || call.target() == Target::Every;
            let problem = match call.app() {
                _ if goes_alone => {
                    text!["`{path}` goes alone: several calls must be edits of one app"]
                }
                None => {
                    text!["give the new app an ", flag("id"), ", so that later calls can name it"]
                }
                Some(app) if Some(app) != self.first().app() => {
                    text!["several calls must be edits of one app, and {app} is a second one"]
                }
                Some(_) => continue,
            };
            return Err(Error::invalid(problem).in_call(index, self.count()));
        }
        Ok(())
    }
}

impl<S: Guarded> Call<'_, S> {
    pub fn target(&self) -> Target<'_> {
        if let Body::Edit(edit) = &self.body { S::target(edit) } else { Target::Named }
    }

    pub fn app(&self) -> Option<&AppId> {
        if let Target::New(id) = self.target() { id } else { self.named_app.as_ref() }
    }
}
