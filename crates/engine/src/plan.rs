//! What a request would change. Planning reads, and writes nothing.

use std::sync::Arc;

use formgate_commands::{Body, Context, Outcome, Target, Upload, view};
use formgate_forms::change::{Change, Subject, diff};
use formgate_forms::{App, AppId, Settings, Tally, counted};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::admit::{Admitted, Step};
use crate::job::{Job, in_the_trash};
use crate::store::{Fault, Stored, Tx};
use crate::{Error, Result, secret};

/// The time and the chance that an edit depends on. A held request keeps them, and so gives the
/// same result when it is approved.
#[derive(Clone, Serialize, Deserialize)]
pub struct Seed {
    now: Timestamp,
    app_id: AppId,
    share_token: String,
    /// The staged import that the request commits.
    pub staging: Option<u64>,
    /// Set on a request that is replayed, so that responses which came since cannot refuse it.
    #[serde(skip)]
    pub replay: bool,
}

/// The next version of one app.
pub struct Draft {
    pub before: Option<Stored>,
    pub after: App,
    pub changes: Vec<Change>,
    pub tally: Arc<Tally>,
}

#[derive(Default)]
pub struct Plan {
    /// One for each app that changes.
    pub drafts: Vec<Draft>,
    /// One for each call. An action has its outcome only once it has run.
    pub outcomes: Vec<Outcome>,
    /// The operation that this one reverses.
    pub undoes: Option<u64>,
    /// It reverses an operation that was not itself an undo.
    pub putting_back: bool,
}

impl Seed {
    pub fn draw(now: Timestamp) -> Result<Self> {
        let app_id = secret::random(8).parse().map_err(Fault::new)?;
        Ok(Self { now, app_id, share_token: secret::random(24), staging: None, replay: false })
    }
}

impl Draft {
    /// Every new version of an app comes through here, whatever produced it.
    pub fn new(before: Option<Stored>, after: App, tally: Arc<Tally>) -> Result<Self> {
        let earlier = before.as_ref().map(|stored| &*stored.app);
        after.validate(earlier)?;
        let changes = diff(earlier, &after);
        Ok(Self { before, after, changes, tally })
    }

    pub fn earlier(&self) -> Option<&App> {
        self.before.as_ref().map(|stored| &*stored.app)
    }

    /// What is allowed, but can hardly be meant, and was not so before.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = self.after.dead_ends();
        if let Some(earlier) = self.earlier().filter(|_| !warnings.is_empty()).map(App::dead_ends) {
            warnings.retain(|it| !earlier.contains(it));
        }
        warnings
    }

    pub fn summary(&self) -> String {
        let import = self.changes.last().filter(|it| matches!(it.subject(), Subject::Import(_)));
        let first = import
            .or(self.changes.first())
            .map(|change| change.describe(&self.after))
            .unwrap_or_default();
        match self.changes.len().saturating_sub(1) as u64 {
            0 => first,
            more => format!("{first}, and {}", counted(more, "more change")),
        }
    }
}

impl Plan {
    pub fn new(mut drafts: Vec<Draft>, outcomes: Vec<Outcome>) -> Self {
        drafts.retain(|draft| !draft.changes.is_empty());
        Self { drafts, outcomes, ..Self::default() }
    }

    pub fn changes(&self) -> impl Iterator<Item = (&Draft, &Change)> {
        self.drafts.iter().flat_map(|draft| draft.changes.iter().map(move |change| (draft, change)))
    }

    pub fn preview(&self) -> Vec<Value> {
        self.changes()
            .map(|(draft, change)| view::change(change, &draft.after, &draft.tally))
            .collect()
    }
}

impl Job<'_> {
    pub fn plan(&self, tx: &Tx, admitted: &Admitted<'_>, seed: &Seed) -> Result<Plan> {
        let edit = match &admitted.first.call.body {
            Body::Edit(edit) => edit,
            Body::Rewind(rewind) => return self.plan_rewind(tx, rewind),
            Body::Upload(Upload::Import(import)) => return self.plan_import(tx, &import.app, seed),
            Body::Query(_) | Body::Action(_) => return Ok(Plan::default()),
        };
        let (draft, outcomes) = match edit.target() {
            Target::New(id) => {
                let id = id.unwrap_or(&seed.app_id);
                if tx.app_id_is_taken(id)? {
                    return Err(id_is_taken(id));
                }
                let blank = App::new(id.clone(), seed.share_token.clone(), Settings::default());
                self.edit(None, blank, Arc::default(), admitted, seed)?
            }
            Target::Live(id) | Target::Trashed(id) => self.edit_stored(tx, id, admitted, seed)?,
            Target::Every => return self.edit_every(tx, admitted, seed),
        };
        Ok(Plan::new(vec![draft], outcomes))
    }

    fn edit_every(&self, tx: &Tx, admitted: &Admitted<'_>, seed: &Seed) -> Result<Plan> {
        let (mut drafts, mut results) = (Vec::new(), Vec::new());
        for app in tx.briefs(false)?.iter().filter(|app| self.actor.reaches(&app.id)) {
            let (draft, outcomes) = self.edit_stored(tx, &app.id, admitted, seed)?;
            drafts.push(draft);
            results.extend(outcomes.into_iter().map(|outcome| outcome.data));
        }
        let message = format!("Changed {}.", counted(drafts.len() as u64, "app"));
        Ok(Plan::new(drafts, vec![Outcome::new(results).say(message)]))
    }

    fn edit_stored(
        &self,
        tx: &Tx,
        id: &AppId,
        admitted: &Admitted<'_>,
        seed: &Seed,
    ) -> Result<(Draft, Vec<Outcome>)> {
        let stored = self.any_app(tx, id)?;
        let copy = App::clone(&stored.app);
        self.edit(Some(stored), copy, tx.tally(id)?, admitted, seed)
    }

    /// Applies each call to `app`. Only the last version has to be valid.
    fn edit(
        &self,
        before: Option<Stored>,
        mut app: App,
        tally: Arc<Tally>,
        admitted: &Admitted<'_>,
        seed: &Seed,
    ) -> Result<(Draft, Vec<Outcome>)> {
        let unanswered = Tally::default();
        let context = Context {
            now: seed.now,
            by: self.actor.party,
            tally: if seed.replay { &unanswered } else { &tally },
            password: None,
            site: &self.engine.site,
        };
        let outcomes = admitted.steps().enumerate().map(|(index, step)| {
            let exists = before.is_some() || index > 0;
            apply(step, &mut app, exists, &context)
                .map_err(|it| it.in_call(index, admitted.count()))
        });
        let outcomes = outcomes.collect::<Result<_>>()?;
        Ok((Draft::new(before, app, tally)?, outcomes))
    }
}

fn apply(step: &Step<'_>, app: &mut App, exists: bool, context: &Context<'_>) -> Result<Outcome> {
    let Body::Edit(edit) = &step.call.body else {
        return Err(Error::Invalid(format!("`{}` is not an edit", step.call.spec.path)));
    };
    match (edit.target(), app.settings.removed) {
        (Target::New(_), _) if exists => Err(id_is_taken(&app.id)),
        (Target::Live(id), Some(_)) => Err(in_the_trash(id)),
        (Target::Trashed(id), None) => {
            Err(Error::Conflict(format!("App {id} is not in the trash")))
        }
        _ => Ok(edit.apply(app, &Context { password: step.password.as_ref(), ..*context })?),
    }
}

fn id_is_taken(id: &AppId) -> Error {
    Error::Conflict(format!("--id {id} is taken: an app's id is never reused, even after removal"))
}
