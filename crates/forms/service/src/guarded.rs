//! Where the forms meet the guard.

use std::time::Duration;

use formgate_base::Result;
use formgate_db::{Location, Tx, WriteTx};
use formgate_guard::mail::{Composed, Mail};
use formgate_guard::{
    Applied, Calls, Commands, Config, DraftCalls, DraftProposal, Guard, Guarded, Permitted,
    Proposal, ProtectionReview, RequestContext, Target,
};
use formgate_model::AppId;
use jiff::Timestamp;

use crate::apps::{protect, purging};
use crate::edit::{AppRef, FormChange, Plan};
use crate::files::sweep;
use crate::invitations::{self, mailings};
use crate::mail::{notices, receipts};
use crate::planning::{self, EditKind, Seed};
use crate::registry::{self, DESCRIPTION};
use crate::responses::marks;
use crate::state::{Context, Forms};
use crate::stored::any_app;
use crate::transfer::{Transfer, staging};
use crate::{images, sharing, stored, unfinished};

impl Forms {
    /// Opens the store, creating or migrating it as need be.
    pub fn open(location: &Location, config: Config) -> Result<Self> {
        Guard::open(location, &DESCRIPTION, config).map(Self::new)
    }
}

impl Guarded for Forms {
    type Edit = EditKind;
    type Seed = Seed;
    type Plan = Plan;
    type Change = FormChange;
    type Attachment<'a> = Transfer<'a>;

    fn guard(&self) -> &Guard {
        &self.guard
    }

    fn commands(&self) -> &Commands<Self> {
        registry::commands()
    }

    fn target(edit: &EditKind) -> Target<'_> {
        let EditKind::Pure(edit) = edit else { return Target::Named };
        match edit.app_ref() {
            AppRef::New(id) => Target::New(id),
            AppRef::Live | AppRef::Trashed => Target::Named,
            AppRef::Every => Target::Every,
        }
    }

    fn parts(edit: &EditKind) -> Vec<&'static str> {
        if let EditKind::Pure(edit) = edit { edit.part_paths() } else { Vec::new() }
    }

    fn prepare(
        &self,
        request: &RequestContext<'_>,
        calls: &Calls<'_, Self>,
        transfer: &Transfer<'_>,
    ) -> Result<Seed> {
        let seed = Seed::draw(request.now)?;
        let Some(EditKind::Import(import)) = calls.edits().next().map(|call| call.edit) else {
            return Ok(seed);
        };
        let (id, additions) = import.stage(self, request, transfer)?;
        Ok(Seed { import: Some(id), additions: Some(additions), ..seed })
    }

    fn measure_ahead(cx: &Context<'_>, calls: &Calls<'_, Self>, seed: &Seed) {
        // Whatever refuses the request does so again in its transaction.
        planning::measure_ahead(cx, calls, seed).ok();
    }

    fn prefetch(cx: &Context<'_>, calls: &Calls<'_, Self>) {
        planning::prefetch(cx, calls);
    }

    fn plan(
        cx: &Context<'_>,
        calls: &Calls<'_, Self>,
        seed: &Seed,
    ) -> Result<Proposal<Plan, FormChange>> {
        planning::propose(cx, calls, seed)
    }

    fn apply(cx: &Context<'_>, plan: Permitted<'_, Plan>) -> Result<Applied> {
        planning::commit(cx, plan)
    }

    fn on_hold(
        cx: &Context<'_>,
        tx: &WriteTx,
        seed: &Seed,
        request: u64,
        until: Timestamp,
    ) -> Result<()> {
        if let Some(import) = seed.import {
            staging::keep(tx, import, cx.now, until, Some(request))?;
        }
        Ok(())
    }

    /// In a write, this cannot change before the commit.
    fn is_protected(cx: &Context<'_>, app: &AppId) -> Result<bool> {
        Ok(stored::find(&cx.service.cache, cx.tx, app)?.is_some_and(|it| it.is_protected))
    }

    fn needs_draft(cx: &Context<'_>, calls: &DraftCalls<'_, Self>) -> Result<bool> {
        planning::needs_draft(cx, calls)
    }

    fn plan_draft(cx: &Context<'_>, calls: &DraftCalls<'_, Self>) -> Result<DraftProposal<Self>> {
        planning::propose_draft(cx, calls)
    }

    fn draft_preview_path(&self, app: &AppId, draft: u64) -> Option<String> {
        Some(sharing::draft_preview_path(&self.guard, app, draft))
    }

    fn review_protection(cx: &Context<'_>) -> Result<Option<ProtectionReview>> {
        protect::review(cx).map(Some)
    }

    /// The salt depends only on the app, so that setting the same password again changes nothing.
    fn hash_password(&self, app: &AppId, password: &str) -> Result<String> {
        self.guard.key().hash_password(&["form password", app.as_str()], password)
    }

    /// What a limit's `max_share` is a share of. Only `answered_fields` takes such a limit.
    fn whole(cx: &Context<'_>, _: &str, app: &AppId, window: Duration) -> Result<u64> {
        planning::answered_fields(cx, app, window)
    }

    fn check_app(cx: &Context<'_>, app: &AppId) -> Result<()> {
        any_app(cx, app).map(drop)
    }

    fn app_name(&self, tx: &Tx, app: &AppId) -> Result<Option<String>> {
        Ok(stored::find(&self.cache, tx, app)?.map(|it| it.app.settings.name.clone()))
    }

    fn app_names(&self, tx: &Tx) -> Result<Vec<(AppId, String)>> {
        Ok(stored::names(tx)?)
    }

    fn compose_mail(&self, tx: &Tx, mail: &Mail) -> Result<Composed> {
        let stored = mail.app.as_ref().map(|app| stored::find(&self.cache, tx, app)).transpose()?;
        let Some(stored) = stored.flatten().filter(|it| it.app.settings.removed.is_none()) else {
            return Ok(Composed::skipped("The form is in the trash"));
        };
        match mail.kind.as_str() {
            notices::KIND => notices::compose(&self.guard, tx, &stored, mail),
            receipts::KIND => receipts::compose(&self.guard, tx, &stored, mail),
            _ => Ok(mailings::compose(&self.guard, tx, &stored.app, mail)?),
        }
    }

    fn tidy(&self) -> Result<()> {
        self.kept_files.tidy(self.guard.now());
        marks::tidy_all(self.guard.store())?;
        purging::finish_all(&self.guard)?;
        let (store, now) = (self.guard.store(), self.guard.now());
        unfinished::store::tidy(store, now)?;
        invitations::store::tidy(store, now)?;
        // It comes after all that gives files up.
        sweep::delete_expired(store, now)?;
        images::tidy(store, now)?;
        mailings::queue_all(store)?;
        staging::discard_abandoned(self)
    }
}
