//! The seam: what a service supplies to be guarded.

mod action_preview;
mod calls;
mod commands;
mod draft;
mod permit;
mod proposal;
mod protection;
mod remote;

use std::ops::Deref;
use std::time::Duration;

pub use action_preview::{ActionDetails, ActionPreview, LetterView};
pub(crate) use calls::{Call, StoredCall};
pub use calls::{Calls, EditCall};
pub use commands::{Action, Commands, Query};
pub(crate) use commands::{AnyQuery, Body};
pub use draft::{Addition, CallEffect, Clash, DraftCalls, Drafted};
use formgate_base::{AppId, Error, Result};
use formgate_db::{Tx, WriteTx};
use formgate_gate::Policy;
use jiff::Timestamp;
pub use permit::{GatedTx, Permitted};
pub(crate) use proposal::Plan;
pub use proposal::{Applied, Intent, Proposal};
pub use protection::{ProtectionReview, UnprotectedApp};
pub use remote::{RemoteCall, RemoteRead};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::command::layout::Block;
use crate::context::RequestContext;
use crate::dispatch::Answer;
use crate::guard::Guard;
use crate::mail::{Composed, Mail};
use crate::review::PolicyCheck;

/// A service behind the guard. It has three kinds of command. A [`Query`] and an [`Action`] each
/// carry their own code. Edits are planned here, together, since one request may hold several.
pub trait Guarded: Sized + Send + Sync + 'static {
    /// One parsed call that edits an app.
    type Edit;
    /// The inputs of a write that are not deterministic, such as the time and random ids. It is
    /// stored with a held request, so that approval reproduces the same change.
    type Seed: Serialize + DeserializeOwned;
    /// All that [`Self::apply`] needs.
    type Plan;
    /// One change, as previews show it.
    type Change: ChangeView;
    /// What a route can pass beside a request, such as a file.
    type Attachment<'a>: Attachment;

    fn guard(&self) -> &Guard;

    fn commands(&self) -> &Commands<Self>;

    /// Which app an edit is for.
    fn target(_edit: &Self::Edit) -> Target<'_> {
        Target::Named
    }

    /// The paths of the other commands that an edit runs, as one that takes a document does. Each
    /// must be on the caller's list, and one that is under `ask` holds the request.
    fn parts(_edit: &Self::Edit) -> Vec<&'static str> {
        Vec::new()
    }

    /// Draws the seed of a write, and does whatever is too slow for its transaction.
    fn prepare(
        &self,
        request: &RequestContext<'_>,
        calls: &Calls<'_, Self>,
        attachment: &Self::Attachment<'_>,
    ) -> Result<Self::Seed>;

    /// The seed with which an owner's approval plans a request. It runs in the owner's transaction, so
    /// slow work goes through [`Chores`](crate::Chores).
    fn prepare_again(
        &self,
        _request: &RequestContext<'_>,
        _calls: &Calls<'_, Self>,
        held_with: Self::Seed,
    ) -> Result<Self::Seed> {
        Ok(held_with)
    }

    /// Looks at its sender's earlier requests for the same edits, before a write is planned. It may
    /// [close](crate::approvals::supersede) those that this one replaces. If one was approved and
    /// sent, and its sender has yet to learn what came of that, its answer is the whole reply.
    fn reconcile(
        _cx: &Context<'_, Self>,
        _tx: &WriteTx,
        _calls: &Calls<'_, Self>,
        _seed: &Self::Seed,
    ) -> Result<Option<Answer>> {
        Ok(None)
    }

    /// Runs on a snapshot just before the write's transaction. It does whatever measuring is slow,
    /// and keeps the results for [`Self::plan`], so that other writes do not wait for it.
    fn measure_ahead(_cx: &Context<'_, Self>, _calls: &Calls<'_, Self>, _seed: &Self::Seed) {}

    /// Locks what the calls are for, and [prefetches](Tx::prefetch) what planning them will read.
    fn prefetch(_cx: &Context<'_, Self>, _calls: &Calls<'_, Self>) {}

    /// Works out what some edits would change, and measures that. It writes nothing.
    fn plan(
        cx: &Context<'_, Self>,
        calls: &Calls<'_, Self>,
        seed: &Self::Seed,
    ) -> Result<Proposal<Self::Plan, Self::Change>>;

    /// Makes the change.
    fn apply(cx: &Context<'_, Self>, plan: Permitted<'_, Self::Plan>) -> Result<Applied>;

    /// Keeps whatever [`Self::prepare`] stored for a request that is now held, `until` it expires.
    fn on_hold(
        _cx: &Context<'_, Self>,
        _tx: &WriteTx,
        _seed: &Self::Seed,
        _request: u64,
        _until: Timestamp,
    ) -> Result<()> {
        Ok(())
    }

    /// Whether an owner has protected an app, so that a token's writes to it wait for an owner.
    fn is_protected(_cx: &Context<'_, Self>, _app: &AppId) -> Result<bool> {
        Ok(false)
    }

    /// Whether a token's new edits of a protected app go to its draft. If not they are planned by
    /// themselves, and run at once unless their proposal [needs an owner](Proposal::needs_owner).
    fn needs_draft(_cx: &Context<'_, Self>, _calls: &DraftCalls<'_, Self>) -> Result<bool> {
        Ok(false)
    }

    /// Replays a draft on its app as that stands, leaving out the stored calls that clash. Only
    /// edits that [take `--draft`](Commands::drafts) are ever in one.
    fn plan_draft(
        _cx: &Context<'_, Self>,
        _calls: &DraftCalls<'_, Self>,
    ) -> Result<DraftProposal<Self>> {
        Err(Error::internal("the service has no drafts"))
    }

    /// Where the draft that began as request `draft` can be tried out.
    fn draft_preview_path(&self, _app: &AppId, _draft: u64) -> Option<String> {
        None
    }

    /// Adds to the policy's review what only the service knows.
    fn amend_review(&self, _policy: &Policy, _check: &mut PolicyCheck) {}

    /// For the policy's review, if the service's apps can be protected.
    fn review_protection(_cx: &Context<'_, Self>) -> Result<Option<ProtectionReview>> {
        Ok(None)
    }

    /// Hashes a call's `password` argument. Nothing after this sees the password itself.
    fn hash_password(&self, _app: &AppId, _password: &str) -> Result<String> {
        Err(Error::internal("the service takes no passwords"))
    }

    /// How many things a measure could count in an app, with those removed within `window`. Only a
    /// limit with `max_share` asks.
    fn whole(_cx: &Context<'_, Self>, _measure: &str, _app: &AppId, _: Duration) -> Result<u64> {
        Ok(0)
    }

    /// Refuses an app that does not exist, for a command of the guard's that names one.
    fn check_app(cx: &Context<'_, Self>, app: &AppId) -> Result<()>;

    /// What people call an app, for an owner's mail and pages.
    fn app_name(&self, tx: &Tx, app: &AppId) -> Result<Option<String>> {
        Ok(self.app_names(tx)?.into_iter().find(|(id, _)| id == app).map(|(_, name)| name))
    }

    /// The id and the name of every app, for a filter that takes either.
    fn app_names(&self, _tx: &Tx) -> Result<Vec<(AppId, String)>> {
        Ok(Vec::new())
    }

    /// Writes a mail that the service has queued, now that its turn has come.
    fn compose_mail(&self, _tx: &Tx, _mail: &Mail) -> Result<Composed> {
        Err(Error::internal("the service sends no mail"))
    }

    /// The service's own housekeeping. It finishes deleting whatever has been erased.
    fn tidy(&self) -> Result<()> {
        Ok(())
    }
}

/// What publishing a whole draft would do, and what its new calls add to that.
pub type DraftProposal<S> =
    (Proposal<<S as Guarded>::Plan, <S as Guarded>::Change>, Addition<<S as Guarded>::Change>);

/// What a command has to work with. It can read, and writes only through a [`Permitted`].
pub struct Context<'a, S> {
    pub service: &'a S,
    pub request: &'a RequestContext<'a>,
    pub tx: &'a Tx<'a>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target<'a> {
    /// The app that the call's `app` argument names, if it has one.
    Named,
    /// A new app, with this id or one that the server chooses.
    New(Option<&'a AppId>),
    /// Every app that the caller reaches.
    Every,
}

pub trait ChangeView: Serialize + DeserializeOwned + JsonSchema + 'static {
    /// Lays out a list of changes for people.
    fn layout(changes: &[Self]) -> Vec<Block>;

    /// The change in a sentence, with what it touches.
    fn brief(&self) -> String;
}

/// Its default is "nothing attached".
pub trait Attachment: Default {
    /// The digest of an attached file. The same calls with another file are another request.
    fn digest(&self) -> Option<&str> {
        None
    }
}

impl Attachment for () {}

impl<'a, S> Deref for Context<'a, S> {
    type Target = RequestContext<'a>;

    fn deref(&self) -> &Self::Target {
        self.request
    }
}
