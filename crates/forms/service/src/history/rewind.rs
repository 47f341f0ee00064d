//! Reversing some of an app's revisions, which both undo and revert do.

use formgate_base::Result;
use formgate_guard::Actor;
use formgate_model::{App, AppId};

use super::store::Revision;
use crate::edit::{NextVersion, party};
use crate::state::Context;
use crate::stored::{StoredApp, any_app};

/// An app with some of its revisions reversed.
pub struct Rewound {
    pub before: StoredApp,
    pub app: App,
    /// Each change that was left alone because the thing has changed since, in words.
    pub skipped: Vec<String>,
}

impl Rewound {
    /// `revisions` are newest first.
    pub fn new(cx: &Context<'_>, id: &AppId, revisions: &[Revision]) -> Result<Self> {
        let before = any_app(cx, id)?;
        let mut app = App::clone(&before.app);
        let skipped = revisions.iter().flat_map(|revision| app.undo(&revision.changes));
        let skipped = skipped.map(|change| change.describe(&before.app)).collect();
        Ok(Self { before, app, skipped })
    }

    pub fn into_version(mut self, actor: &Actor) -> Result<NextVersion> {
        self.app.sign_removals(&self.before.app, party(actor))?;
        NextVersion::new(Some(self.before), self.app)
    }
}
