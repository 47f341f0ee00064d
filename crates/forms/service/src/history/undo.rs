//! Undoing one operation.

use formgate_base::{Error, Result, command, text};
use formgate_gate::Effect;
use formgate_guard::command::{Command, Outcome};
use formgate_model::{App, AppId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::read::no_such_operation;
use super::rewind::{Rewound, without_undone};
use super::store::{self, Revision};
use crate::edit::{NextVersion, Plan};
use crate::state::Context;
use crate::stored::{StoredApp, any_app, in_the_trash};

/// Reverse one operation, as a new one. A token can undo only its own, and no response is lost.
#[derive(Deserialize, JsonSchema)]
pub struct Undo {
    app: AppId,
    /// The operation's id
    id: String,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Undone {
    /// The operation's id.
    pub undone: String,
    /// What undoing it changed.
    pub summary: String,
}

impl Command for Undo {
    const PATH: &str = "assess history undo";
    const EFFECT: Effect = Effect::Write;
    const EXAMPLE: &str = "--app abc123 --id 42";
    type Output = Undone;
}

impl Undo {
    pub(crate) fn plan(&self, cx: &Context<'_>) -> Result<Plan> {
        let id = &self.id;
        let revisions = self.revisions(cx)?;
        let operation = revisions[0].operation;
        let is_plain_undo = revisions[0].undoes.is_none();
        let mut versions = Vec::new();
        for revision in revisions {
            versions.push(self.reverse(cx, any_app(cx, &revision.app)?, revision)?);
        }
        let summary = Vec::from_iter(versions.iter().map(NextVersion::summary)).join("; ");
        let outcome = Outcome::new(Undone { undone: id.clone(), summary })
            .say(format!("Undid operation {id}."));
        Ok(Plan {
            undoes: Some(operation),
            is_plain_undo,
            ..Plan::new(versions, vec![outcome.into_json()?])
        })
    }

    /// Reverses the operation in a draft's version of its app.
    pub(crate) fn in_a_draft(&self, cx: &Context<'_>, drafted: StoredApp) -> Result<App> {
        let Ok([revision]) = <[_; 1]>::try_from(self.revisions(cx)?) else {
            let problem =
                format!("Operation {} changed several apps, and a draft is of one", self.id);
            return Err(Error::invalid(problem));
        };
        Ok(self.reverse(cx, drafted, revision)?.after)
    }

    pub(crate) fn operation(&self) -> Option<u64> {
        self.id.parse().ok()
    }

    pub(crate) fn is_of_several_apps(&self, cx: &Context<'_>) -> Result<bool> {
        Ok(self.revisions(cx)?.len() > 1)
    }

    /// The operation's revision of each app that it changed. There is at least one.
    fn revisions(&self, cx: &Context<'_>) -> Result<Vec<Revision>> {
        let Self { app, id } = self;
        any_app(cx, app)?;
        let revisions =
            self.operation().map_or(Ok(Vec::new()), |id| store::revisions_of(cx.tx, id))?;
        let named = revisions.iter().find(|revision| revision.app == *app);
        let named = named.ok_or_else(|| no_such_operation(app, id))?;
        if cx.actor.token_id().is_some_and(|token| token != named.actor_id) {
            return Err(Error::forbidden(format!(
                "Operation {id} is not this token's own, so only an owner can undo it"
            )));
        }
        Ok(revisions)
    }

    fn reverse(
        &self,
        cx: &Context<'_>,
        before: StoredApp,
        revision: Revision,
    ) -> Result<NextVersion> {
        let operation = revision.operation;
        let mut history =
            without_undone(store::revisions_after(cx.tx, &revision.app, revision.number)?);
        history.push(revision);
        let rewound = Rewound::new(before, &history, |it| it.operation == operation);
        self.check(&rewound)?;
        rewound.into_version(cx.actor)
    }

    /// An undo is whole or not at all, and edits no app that stays in the trash.
    fn check(&self, rewound: &Rewound<'_>) -> Result<()> {
        let Rewound { before, app, .. } = rewound;
        if let Some(skipped) = rewound.skipped().next() {
            let change = skipped.change.describe(&before.app);
            let id = &self.id;
            let problem = format!(
                "Operation {id} cannot be undone, because this has changed since: {change}"
            );
            return Err(Error::conflict(problem).hint(text![
                "See ",
                command("history list"),
                " for the later operations"
            ]));
        }
        if before.app.settings.removed.is_some() && app.settings.removed.is_some() {
            return Err(in_the_trash(&app.id));
        }
        Ok(())
    }
}
