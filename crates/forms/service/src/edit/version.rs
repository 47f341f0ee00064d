//! What a request would store: the next version of each app that it changes.

use std::collections::BTreeSet;
use std::sync::Arc;

use formgate_base::{Result, Text, counted};
use formgate_guard::command::{Outcome, Output};
use formgate_model::change::{Change, Subject, diff, headline_of_all};
use formgate_model::{App, FieldKey, Tally};

use crate::stored::StoredApp;

#[derive(Default)]
pub struct Plan {
    /// One for each app that changes.
    pub versions: Vec<NextVersion>,
    /// One for each call.
    pub outcomes: Vec<Outcome<Output>>,
    /// The operation that this one reverses.
    pub undoes: Option<u64>,
    /// It reverses an operation that was not itself an undo, so it counts as no further edit.
    pub is_plain_undo: bool,
    /// The counts of the responses that an import brings into view.
    pub imported: Tally,
}

pub struct NextVersion {
    /// `None` for a new app.
    pub before: Option<StoredApp>,
    pub after: App,
    pub changes: Vec<Change>,
    pub tally: Arc<Tally>,
}

impl Plan {
    pub fn new(mut versions: Vec<NextVersion>, outcomes: Vec<Outcome<Output>>) -> Self {
        versions.retain(|version| !version.changes.is_empty());
        Self { versions, outcomes, ..Self::default() }
    }

    pub fn changes(&self) -> impl Iterator<Item = (&NextVersion, &Change)> {
        self.versions.iter().flat_map(|it| it.changes.iter().map(move |change| (it, change)))
    }
}

impl NextVersion {
    /// Validates `after`, and works out what changed. Every new version of an app comes through
    /// here, whatever produced it.
    pub fn new(before: Option<StoredApp>, after: App) -> Result<Self> {
        let earlier = before.as_ref().map(|stored| &*stored.app);
        after.validate(earlier)?;
        let changes = diff(earlier, &after);
        let tally = before.as_ref().map(StoredApp::shown_tally).unwrap_or_default();
        Ok(Self { before, after, changes, tally })
    }

    pub fn earlier(&self) -> Option<&App> {
        self.before.as_ref().map(|stored| &*stored.app)
    }

    /// The fields that some respondents who would have seen them now may not.
    pub fn newly_conditional(&self) -> BTreeSet<FieldKey> {
        self.earlier().map(|earlier| self.after.newly_conditional(earlier)).unwrap_or_default()
    }

    /// Sentences about what is newly in the form, and is allowed but can hardly be meant.
    pub fn warnings(&self) -> Vec<Text> {
        let mut warnings = self.after.warnings();
        let Some(earlier) = self.earlier() else { return warnings };
        if !warnings.is_empty() {
            // By ids, so that a new title does not make an old warning new.
            let old = Vec::from_iter(earlier.warnings().iter().map(Text::to_string));
            warnings.retain(|warning| !old.contains(&warning.to_string()));
        }
        warnings.extend(self.after.warnings_of_broken_links(earlier).into_iter().map(Text::from));
        warnings
    }

    /// The changes in a line.
    pub fn summary(&self) -> String {
        let import = self.changes.last().filter(|it| matches!(it.subject(), Subject::Import(_)));
        let Some(main) = import.or(self.changes.first()) else { return String::new() };
        let main = main.describe(&self.after);
        match self.changes.len() - 1 {
            0 => main,
            more => format!("{main}, and {}", counted(more, "more change")),
        }
    }

    /// The same in an owner's words.
    pub fn headline(&self) -> String {
        headline_of_all(&self.changes, self.earlier(), &self.after)
    }
}
