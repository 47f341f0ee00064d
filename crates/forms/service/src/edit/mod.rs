//! An edit: a pure function from one version of an app to the next.

mod budget;
mod change;
mod version;

pub use budget::{Budget, MAX_CHANGES, MAX_RESULTS, check_draft_growth};
pub use change::FormChange;
use formgate_base::Result;
use formgate_guard::command::{Command, Outcome, Output};
use formgate_guard::{Actor, Site};
use formgate_model::{App, AppId, Party, Tally};
use jiff::Timestamp;
use serde_json::Value;
pub use version::{NextVersion, Plan};

pub trait Edit: Command {
    /// An edit declares `--app` and never reads it. The guard reads that flag, checks the caller's scope
    /// against it, and hands the same id to planning.
    fn app(&self) -> AppRef<'_> {
        AppRef::Live
    }

    /// The paths of the other commands that it runs.
    fn parts(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// Changes a copy of the app. Planning then validates the copy, and works out what changed.
    fn apply(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<Self::Output>>;
}

/// The app that an edit is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AppRef<'a> {
    /// A blank app, with this id or a random one.
    New(Option<&'a AppId>),
    /// The one that `--app` names, which must not be in the trash.
    Live,
    /// The same, but it must be in the trash.
    Trashed,
    /// Each live app in turn. The output is a list, and the lists of all the apps are joined.
    Every,
}

/// All that an edit may depend on, besides its arguments and the app.
pub struct EditContext<'a> {
    pub now: Timestamp,
    pub by: Party,
    /// Which fields and options have answers. A held request whose change depends on this is stale
    /// once that change would be different.
    pub tally: &'a Tally,
    /// The request was held, so answers that came since must not refuse it.
    pub is_replay: bool,
    /// The parts that this call changed when it was put in a draft, if it is being replayed from one.
    pub drafted_parts: &'a [String],
    /// The hash of this call's `--password`.
    pub password_hash: Option<&'a str>,
    pub site: &'a Site,
    pub budget: &'a Budget,
    /// Its output is wanted even if those of the calls before it have filled the reply.
    pub is_last: bool,
}

/// An [`Edit`], with its type erased.
pub trait AnyEdit: Send + Sync {
    fn app_ref(&self) -> AppRef<'_>;
    fn part_paths(&self) -> Vec<&'static str>;
    fn apply_to(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<Output>>;
}

impl<E: Edit> AnyEdit for E {
    fn app_ref(&self) -> AppRef<'_> {
        self.app()
    }

    fn part_paths(&self) -> Vec<&'static str> {
        self.parts()
    }

    fn apply_to(&self, app: &mut App, cx: &EditContext<'_>) -> Result<Outcome<Output>> {
        let outcome = self.apply(app, cx)?.into_json()?;
        cx.budget.spend(app, &outcome.output)?;
        let is_kept = cx.is_last || cx.budget.has_room_for_results();
        Ok(if is_kept { outcome } else { outcome.map(|_| Value::Null.into()) })
    }
}

/// Who a removal by this actor is recorded as being by.
pub fn party(actor: &Actor) -> Party {
    if actor.is_owner() { Party::Owner } else { Party::Token }
}
