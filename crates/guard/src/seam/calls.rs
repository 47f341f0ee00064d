//! A request's calls once they have passed the allowlist and been parsed. They are parsed once,
//! and what was parsed is what runs.

use formgate_base::{AppId, Error, Result, flag, text};
use formgate_gate::Allowed;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{AnyQuery, Body, DraftCalls, Drafted, Guarded, Target};
use crate::command::{Args, CommandKind, Spec};
use crate::request::RawCall;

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
    /// Set if it comes from a draft.
    pub drafted: Option<Drafted>,
}

pub struct EditCall<'c, E> {
    pub edit: &'c E,
    /// What [`Guarded::hash_password`] made of its `password` argument.
    pub password_hash: Option<&'c str>,
}

/// A call as a held request keeps it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredCall {
    pub command: String,
    pub args: Args,
    #[serde(rename = "password")]
    pub password_hash: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub drafted: Option<Drafted>,
}

impl<'a, S: Guarded> Calls<'a, S> {
    pub(crate) fn new(calls: Vec<Call<'a, S>>) -> Result<Self> {
        if calls.is_empty() {
            return Err(Error::invalid("`calls` is empty"));
        }
        let calls = Self { calls, parts: Vec::new() };
        // A draft's calls were checked as they were added, and may have come one at a time.
        if calls.count() > 1 && !calls.is_a_draft() {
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
        self.calls.iter().filter_map(Call::edit)
    }

    /// The calls without their secrets, for a fingerprint.
    pub fn as_json(&self) -> Value {
        json!(self.stored())
    }

    /// The same, whatever the order of their arguments.
    pub fn as_canonical_json(&self) -> Value {
        json!(self.canonical())
    }

    pub(crate) fn is_a_draft(&self) -> bool {
        self.first().drafted.is_some()
    }

    /// The command of the first call that does not take `--draft`.
    pub(crate) fn first_undraftable(&self) -> Option<&str> {
        self.calls.iter().find(|call| !call.spec.drafts).map(|call| call.spec.path.as_str())
    }

    pub(crate) fn first(&self) -> &Call<'a, S> {
        &self.calls[0]
    }

    /// The last call, with its arguments as they are recorded.
    pub(crate) fn last_as_sent(&self) -> Option<RawCall> {
        let call = self.calls.last()?;
        Some(RawCall { command: call.spec.path.clone(), args: call.args.clone() })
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
            drafted: call.drafted.clone(),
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

impl<'c, S: Guarded> DraftCalls<'c, S> {
    pub(crate) fn new(
        stored: Option<&'c Calls<'_, S>>,
        new: Option<&'c Calls<'_, S>>,
        seed: &'c S::Seed,
    ) -> Result<Self> {
        let app = stored.and_then(Calls::app).or(new.and_then(Calls::app));
        let stored = stored.iter().flat_map(|it| &it.calls);
        Ok(Self {
            app: app.ok_or_else(|| Error::internal("a draft is for no app"))?,
            stored: stored.filter_map(|call| call.edit().zip(call.drafted.as_ref())).collect(),
            new: new.iter().flat_map(|it| it.edits()).collect(),
            seed,
        })
    }
}

impl<S: Guarded> Call<'_, S> {
    fn edit(&self) -> Option<EditCall<'_, S::Edit>> {
        let Body::Edit(edit) = &self.body else { return None };
        Some(EditCall { edit, password_hash: self.password_hash.as_deref() })
    }

    pub fn target(&self) -> Target<'_> {
        if let Body::Edit(edit) = &self.body { S::target(edit) } else { Target::Named }
    }

    pub fn app(&self) -> Option<&AppId> {
        if let Target::New(id) = self.target() { id } else { self.named_app.as_ref() }
    }
}
