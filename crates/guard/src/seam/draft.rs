//! What the guard and a service tell each other about a draft. The guard keeps a draft's calls, and
//! the service replays them.

use formgate_base::{AppId, Error, Result};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{EditCall, Guarded};

/// A draft's calls, and those that a request would add to it. Either list may be empty.
pub struct DraftCalls<'c, S: Guarded> {
    pub app: &'c AppId,
    /// Oldest first.
    pub stored: Vec<(EditCall<'c, S::Edit>, &'c Drafted)>,
    pub new: Vec<EditCall<'c, S::Edit>>,
    /// The seed of the new calls.
    pub seed: &'c S::Seed,
}

/// How things stood when a call was put in a draft.
#[derive(Clone, Serialize, Deserialize)]
pub struct Drafted {
    /// The app's revision.
    pub revision: u64,
    /// The service's names for the parts of the app that the call changed.
    pub parts: Vec<String>,
    /// What it did, in an owner's words.
    pub headline: String,
    pub(crate) seed: Value,
    pub(crate) reason: Option<String>,
}

/// What a request's calls do to a draft.
pub struct Addition<C> {
    /// The revision of the app that the draft was replayed on.
    pub revision: u64,
    pub calls: Vec<CallEffect>,
    pub changes: Vec<C>,
    /// The changes in a line.
    pub summary: String,
}

/// What [`Drafted`] keeps of one call's changes.
pub struct CallEffect {
    pub parts: Vec<String>,
    pub headline: String,
}

/// A drafted call that no longer fits, because the app has changed under it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Clash {
    /// Dropping any of these parts from the draft drops the call.
    pub parts: Vec<String>,
    /// The call's [`Drafted::headline`].
    pub drafted: String,
    /// Why it no longer fits, in a sentence that an owner and an agent can both follow.
    pub cause: String,
}

impl Drafted {
    pub fn seed<S: DeserializeOwned>(&self) -> Result<S> {
        S::deserialize(&self.seed).map_err(Error::internal)
    }
}
