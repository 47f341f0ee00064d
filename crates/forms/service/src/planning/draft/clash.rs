//! Telling whether a drafted call clashes with what has been done to the live app since.

use std::collections::HashMap;

use formgate_base::Error;
use formgate_guard::{Clash, Drafted};
use formgate_model::App;
use formgate_model::change::{Change, diff};

use super::parts;
use crate::history::store::Revision;
use crate::history::without_undone;

pub struct EditsSince<'a> {
    live: &'a App,
    /// The newest change to each part. A field's place is a part of its own, marked `true`, since
    /// moving a field is not an edit of it.
    newest: HashMap<(String, bool), &'a Change>,
}

impl<'a> EditsSince<'a> {
    /// `history` is newest first. What has been done and undone again does not count.
    pub fn new(live: &'a App, history: &'a [Revision], revision: u64) -> Self {
        let later = without_undone(history.iter().take_while(|it| it.number > revision).collect());
        let mut newest = HashMap::new();
        for change in later.into_iter().rev().flat_map(|revision| &revision.changes) {
            if let Some(part) = parts::name(change, live) {
                newest.insert((part, change.is_move()), change);
            }
        }
        Self { live, newest }
    }

    /// A call that still runs clashes if it would overwrite someone's edit, or if it now changes
    /// another part than it did.
    pub fn overlap(&self, drafted: &Drafted, before: &App, after: &App) -> Option<Clash> {
        if self.newest.is_empty() {
            return None;
        }
        let cause = diff(Some(before), after).iter().find_map(|change| {
            // Whatever the call adds is its own.
            let part = parts::name(change, before)?;
            let is_elsewhere = !drafted.parts.contains(&part);
            self.edit_of(part, change.is_move()).or_else(|| {
                is_elsewhere.then(|| format!("It would now do this: {}", change.headline(after)))
            })
        })?;
        Some(clash(drafted, cause))
    }

    /// For a call that is now refused.
    pub fn explain(&self, drafted: &Drafted, refusal: &Error) -> Clash {
        let edit = drafted.parts.iter().find_map(|part| self.edit_of(part.clone(), false));
        clash(drafted, edit.unwrap_or_else(|| format!("It no longer works: {}", refusal.problem)))
    }

    fn edit_of(&self, part: String, is_move: bool) -> Option<String> {
        let change = self.newest.get(&(part, is_move))?;
        Some(format!("Done in the meantime: {}", change.headline(self.live)))
    }
}

fn clash(drafted: &Drafted, cause: String) -> Clash {
    Clash { parts: drafted.parts.clone(), drafted: drafted.headline.clone(), cause }
}
